import ts from "typescript";
import type { Token } from "../../model/catalog.ts";
import { memberText, nameOf } from "../../theme/scripts/leaves.ts";
import { COMPUTED, tokenKind } from "../../theme/token_kind.ts";
import { type EntryModule, valueBehind } from "./exports.ts";
import { presentMembers } from "./nodes.ts";

const HOOK = /^use(?:[A-Z][a-z]{1,9})?Theme$|^useStyletron$/;
/** Members that style components, or repeat the theme for one mode. */
const NO_TOKENS = /^(?:components|overrides|variants|styles|icons?|LIGHT|DARK)$/;
const MAX_DEPTH = 4;
const MAX_VISITS = 4000;
const MIN_TOKENS = 10;

/** The theme in what a hook returns, and what code calls it. */
function themeIn(checker: ts.TypeChecker, result: ts.Type): { root: string; type: ts.Type } {
  if (checker.isTupleType(result)) {
    const items = checker.getTypeArguments(result as ts.TypeReference);
    return { root: "theme", type: items.find((one) => !one.getCallSignatures().length) ?? result };
  }
  const holder = result.getProperties().find(({ name }) => /^theme$|^[a-z]+Theme$/.test(name));
  const type = holder && checker.getTypeOfSymbol(holder);
  return type?.getProperties().length && !(type.flags & ts.TypeFlags.StringLike)
    ? { root: holder!.name, type }
    : { root: "theme", type: result };
}

function pathsIn(checker: ts.TypeChecker, theme: ts.Type): string[][] {
  const paths: string[][] = [];
  let visits = 0;
  function visit(type: ts.Type, path: string[]): void {
    if (++visits > MAX_VISITS) return;
    const members = presentMembers(type);
    const isPlain = ({ flags }: ts.Type): boolean =>
      !!(flags & (ts.TypeFlags.String | ts.TypeFlags.Number));
    if (members.some((one) => isPlain(one) || one.isIntersection() && one.types.some(isPlain))) {
      paths.push(path);
    } else if (members.length === 1 && path.length < MAX_DEPTH && !checker.isArrayType(type)) {
      const isObject = members[0].flags & ts.TypeFlags.StructuredType;
      for (const member of isObject ? members[0].getProperties() : []) {
        if (!NO_TOKENS.test(member.name)) {
          visit(checker.getTypeOfSymbol(member), [...path, member.name]);
        }
      }
    }
  }
  visit(theme, []);
  return paths;
}

/** The tokens that a library's theme hook returns. Its type gives their names, and no values. */
export function tokensOfThemeHook(
  checker: ts.TypeChecker,
  { exports }: EntryModule,
  source: string,
): Token[] {
  for (const exported of exports.filter(({ name }) => HOOK.test(name))) {
    const hook = valueBehind(checker, exported);
    const [signature] = hook ? checker.getTypeOfSymbol(hook).getCallSignatures() : [];
    if (!signature) continue;
    // A type parameter for the app's additions keeps the theme's own members from being listed.
    const result = checker.getApparentType(checker.getReturnTypeOfSignature(signature));
    const { root, type } = themeIn(checker, result);
    const tokens = pathsIn(checker, type).map((path): Token => {
      const name = nameOf(path);
      const written = { theme: memberText([root, ...path]) };
      return { name, value: COMPUTED, kind: tokenKind(name, ""), written, source };
    }).filter(({ name, kind }) => kind !== "other" || /^siz(?:es?|ing)\./.test(name));
    if (tokens.length >= MIN_TOKENS) return tokens;
  }
  return [];
}
