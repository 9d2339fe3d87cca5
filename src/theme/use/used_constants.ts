import { posix } from "node:path";
import type { Token, UsedDefinition } from "../../model/catalog.ts";
import { isUnreadable, memberOf } from "../../syntax/folding/data.ts";
import type { Mode } from "../../syntax/folding/folding.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { leavesOf } from "../scripts/leaves.ts";
import type { ThemeReader } from "../scripts/theme_reader.ts";
import { isScaleName, isTokenFile, OTHER_USE } from "../scripts/token_constants.ts";
import { kindsByUse, memberTokens } from "./member_tokens.ts";
import type { PackageUse } from "./package_use.ts";
import type { Reference } from "./reference.ts";
import { TokenNames } from "./token_names.ts";

/** With fewer in use, they are settings and no scale. */
const FEWEST_MEMBERS = 2;
const FEWEST_VALUES = 3;

function valueOf({ from, name }: UsedDefinition, mode: Mode, home: string, reader: ThemeReader) {
  const specifier = reader.sources.folders.has(from) ? `./${posix.relative(home, from)}` : from;
  return reader[mode].bindings.imported(specifier, name!, posix.join(home, "package.json"));
}

export const constantTokens = (one: UsedDefinition, home: string, reader: ThemeReader): Token[] =>
  memberTokens(one, (mode) => valueOf(one, mode, home, reader));

/** The import that a reference reads. `tokens.colors.ink`, of a namespace, reads its export `colors`. */
function importOf(reference: Reference, { sources }: ThemeReader) {
  const { root, file, text, path } = reference;
  const from = sources.resolver.resolve(root!.specifier!, file) ?? root!.specifier!;
  const isMember = root!.name === "*" && path.length > 0;
  const name = isMember ? path[0] : root!.name;
  const as = [/^(?:default|\*)$/.test(name) ? /^[\w$]*/.exec(text)![0] : name];
  const definition: UsedDefinition = { kind: "constant", from, name, as };
  return { definition, reference: { ...reference, path: path.slice(Number(isMember)) } };
}

/**
 * The constants that a package's code uses as style values and `known` lacks. With them come the
 * references to what is named like tokens, and cannot be folded.
 */
export function usedConstants(
  use: PackageUse,
  known: Token[],
  reader: ThemeReader,
): { definitions: UsedDefinition[]; read: Reference[]; unread: Reference[] } {
  const { home } = use.owner;
  const names = new TokenNames(known);
  const values = new Set(known.map(({ value }) => value));
  // Where style props take steps, a bare number may be one, and no length.
  const hasSteps = known.some(({ written }) => written?.prop);
  const imports = use.references.filter(({ kind }) => kind === "constant")
    .map((reference) => importOf(reference, reader));
  const [read, unread]: Reference[][] = [[], []];
  const found = groupsOf(imports, ({ definition: { from, name } }) => `${from} ${name}`).flatMap(
    (same) => {
      const { definition } = same[0];
      const { from, as } = definition;
      const isNamedSo = isScaleName(as![0]) || /theme$/i.test(as![0]) || isTokenFile(from);
      const isListed = ({ path }: Reference): boolean =>
        names.has({ kind: "constant", path: [...as!, ...path] });
      const references = same.map(({ reference }) => reference);
      read.push(...references.filter(isListed));
      const open = references.filter((one) => !isListed(one));
      // Folding a package's every export would open much of it.
      const mayHold = reader.sources.folders.has(from) || isNamedSo || /colou?rs/.test(from);
      if (open.length === 0 || !mayHold || OTHER_USE.test(`${from} ${as}`)) return [];
      const value = valueOf(definition, "light", home, reader);
      if (typeof value === "number" && hasSteps) return [];
      definition.kinds = kindsByUse(open, definition, value);
      const tokens = constantTokens(definition, home, reader);
      if (Object(value) !== value && tokens[0]?.kind === "other") return [];
      const own = new TokenNames(tokens);
      // A record, such as a vendor with its colour, is mostly something else.
      const isScale = isNamedSo || tokens.length * 1.5 >= leavesOf(value, "light").length;
      const fresh = open.filter((one) => {
        const path = [...as!, ...one.path];
        const token = tokens.find(({ name }) => name.startsWith(path.join(".")));
        // The object that a provider is given is listed already, as the theme.
        const variable = /^var\((.*)\)$/.exec(token?.value ?? "")?.[1];
        const isAlias = variable && names.has({ kind: "property", path: [variable] });
        if (isAlias || names.has(one) && (!token || values.has(token.value))) {
          read.push(one);
          return false;
        }
        if (isScale && own.has({ kind: "constant", path })) return true;
        if (isNamedSo && isUnreadable(one.path.reduce(memberOf, value))) unread.push(one);
        return false;
      });
      return fresh.length > 0 ? { definition, fresh } : [];
    },
  );
  const areShared = (references: Reference[], fewest: number): boolean =>
    new Set(references.map(({ text }) => text)).size >= fewest && use.areWidespread(references);
  // Values that are exported one by one make a scale together.
  const shared = groupsOf(found, ({ definition }) => definition.from).flatMap((ofFile) => {
    const single = ofFile.filter(({ fresh }) => fresh.every(({ path }) => path.length === 0));
    const isScale = areShared(single.flatMap(({ fresh }) => fresh), FEWEST_VALUES);
    return ofFile.filter((one) =>
      single.includes(one) ? isScale : areShared(one.fresh, FEWEST_MEMBERS)
    );
  });
  read.push(...shared.flatMap(({ fresh }) => fresh));
  return { definitions: shared.map(({ definition }) => definition), read, unread };
}
