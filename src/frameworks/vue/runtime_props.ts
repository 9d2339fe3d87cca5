import ts from "typescript";
import type { Prop } from "../../model/catalog.ts";
import { defaultText, propNotes } from "../../model/prose.ts";
import { type PropType, typeFromText } from "../../model/type_text.ts";
import { docOfNode, walk } from "../typescript/nodes.ts";
import { typeOfNode } from "../typescript/declared_props.ts";
import { type Read, staticEntries, staticList, staticValue } from "../typescript/static_values.ts";

// Props that are declared by values, as in `props: { size: { type: String, default: "md" } }`.

const PRIMITIVES = /^(?:String|Number|Boolean|Symbol|Object|Function)$/;

/** `String`, `[String, Number]`, or either as a `PropType<…>`. */
function typeOf(checker: ts.TypeChecker, node: ts.Expression): PropType {
  const cast = ts.isAsExpression(node) ? node.type : undefined;
  const exact = cast && ts.isFunctionTypeNode(cast)
    ? cast.type
    : cast && ts.isTypeReferenceNode(cast)
    ? cast.typeArguments?.[0]
    : undefined;
  if (exact) return typeOfNode(checker, exact);
  const value = staticValue(checker, node);
  const names = (ts.isArrayLiteralExpression(value) ? value.elements : [node]).map((one) => {
    const name = ts.isIdentifier(one) ? one.text : "unknown";
    return name === "Array" ? "unknown[]" : PRIMITIVES.test(name) ? name.toLowerCase() : name;
  });
  return { type: names.join(" | ") };
}

/** The choices of a validator that does nothing but look its value up in a list. */
function choicesOf(checker: ts.TypeChecker, validator: ts.Node): PropType | undefined {
  const lookUps: ts.PropertyAccessExpression[] = [];
  walk(validator, (node) => {
    if (ts.isPropertyAccessExpression(node) && /^(?:includes|indexOf)$/.test(node.name.text)) {
      lookUps.push(node);
    }
  });
  const { items, whole } = lookUps.length === 1
    ? staticList(checker, lookUps[0].expression)
    : { items: [], whole: false };
  if (items.length === 0) return undefined;
  const isAll = whole &&
    !/\|\||&&|\bif\b|\?|!(?!=)|\)\s*\)\s*\)|\bto[A-Z]/.test(validator.getText());
  const members = items.map((item) => JSON.stringify(item));
  return typeFromText(members.join(" | "), isAll ? members : [...members, "string"]);
}

export function defaultOf(node: ts.Expression | undefined): string | undefined {
  if (!node || !ts.isExpression(node) || ts.isMethodDeclaration(node.parent)) return undefined;
  const value = ts.isArrowFunction(node) && !ts.isBlock(node.body) ? node.body : node;
  return defaultText(value.getText().replace(/^\((.*)\)$/s, "$1"));
}

/** One prop, by a constructor or by an object of options. */
export function runtimeProp(checker: ts.TypeChecker, name: string, node: ts.Expression): Prop {
  const notes = propNotes(docOfNode(node.parent));
  const object = staticValue(checker, node);
  if (!ts.isObjectLiteralExpression(object)) return { name, ...typeOf(checker, node), ...notes };
  const { items } = staticEntries(checker, object);
  const [type, validator] = [items.get("type"), items.get("validator")];
  const typed = type ? typeOf(checker, type) : { type: "unknown" };
  const required = items.get("required")?.kind === ts.SyntaxKind.TrueKeyword;
  return {
    name,
    ...!typed.values && validator && choicesOf(checker, validator.parent) || typed,
    ...notes,
    default: defaultOf(items.get("default")) ?? notes.default,
    required: required && !items.has("default") || undefined,
  };
}

/** A list of names, or an object with an entry for each. */
export function namedIn(
  checker: ts.TypeChecker,
  node: ts.Expression,
): Read<Map<string, ts.Expression | undefined>> {
  if (!ts.isArrayLiteralExpression(staticValue(checker, node))) return staticEntries(checker, node);
  const { items, whole } = staticList(checker, node);
  return { items: new Map(items.map((name) => [String(name), undefined])), whole };
}
