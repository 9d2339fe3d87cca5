import ts from "typescript";
import { type PropType, tidyType } from "../../model/type_text.ts";
import { compareText } from "../../system/text/names.ts";
import {
  ABSENT,
  declarationsAt,
  isPlatform,
  isTypeParameterNode,
  membersOf,
  nameText,
} from "./nodes.ts";

/** Past this, the suggestions of an open type are a list of CSS keywords, of use to nobody. */
const MAX_OPEN_VALUES = 60;
const { TypeFlags: Flag } = ts;
const PLAIN = Flag.String | Flag.Number | Flag.BooleanLiteral | Flag.Null;

/** Names and literals as the source lists them: the checker forgets that `sm` came before `lg`. */
function writtenOrder(checker: ts.TypeChecker, declarations: readonly ts.Node[]): string[] {
  const words: string[] = [];
  const seen = new Set<ts.Node>();
  function visit(node: ts.Node): void {
    if (ts.isStringLiteralLike(node) || ts.isNumericLiteral(node)) {
      return void words.push(node.text);
    }
    if (ts.isPropertyAssignment(node) || ts.isPropertySignature(node)) {
      words.push(nameText(node.name) ?? "");
    }
    const reference = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isTypeQueryNode(node) && node.exprName;
    if (reference && seen.size < 12) declarationsAt(checker, reference).forEach(follow);
    ts.forEachChild(node, visit);
  }
  function follow(declaration: ts.Node): void {
    if (seen.has(declaration) || isPlatform(declaration)) return;
    seen.add(declaration);
    ts.forEachChild(declaration, visit);
  }
  declarations.forEach(follow);
  return words;
}

function sortedAsWritten(values: string[], written: string[]): string[] {
  const present = new Set(values);
  const size = (value: string): number => Number.isNaN(Number(value)) ? Infinity : Number(value);
  const rest = values.toSorted((a, b) => size(a) - size(b) || compareText(a, b));
  return [...new Set([...written.filter((word) => present.has(word)), ...rest])];
}

/** A type by its name. The checker's own printer expands types, which can take most of a run. */
function printed(checker: ts.TypeChecker, type: ts.Type, depth = 0): string {
  const inner = (one: ts.Type): string => depth < 2 ? printed(checker, one, depth + 1) : "…";
  if (type.aliasSymbol && !(type.flags & Flag.Any)) return type.aliasSymbol.name;
  if (type.isUnion()) {
    const { origin } = type as { origin?: ts.Type };
    const members = (origin?.isUnion() ? origin : type).types.filter((one) =>
      !(one.flags & ABSENT)
    );
    return [...new Set(members.slice(0, 30).map(inner))].join(" | ").replace(
      "false | true",
      "boolean",
    );
  }
  if (type.isIntersection()) return type.types.map(inner).join(" & ");
  if (type.flags & (Flag.Conditional | Flag.IndexedAccess | Flag.Substitution)) return "unknown";
  if (!(type.flags & Flag.Object)) return checker.typeToString(type);
  if (checker.isArrayType(type)) {
    const item = inner(checker.getTypeArguments(type as ts.TypeReference)[0]);
    return item.includes(" ") ? `(${item})[]` : `${item}[]`;
  }
  const declaration = type.symbol?.declarations?.[0];
  if (declaration && (ts.isFunctionTypeNode(declaration) || ts.isTypeLiteralNode(declaration))) {
    return declaration.getText();
  }
  if (declaration && ts.isFunctionLike(declaration)) {
    return `(${declaration.parameters.map((one) => one.getText()).join(", ")}) => ${
      declaration.type?.getText() ?? "unknown"
    }`;
  }
  return type.symbol && !type.symbol.name.startsWith("__") ? type.symbol.name : "object";
}

/** The type as its author wrote it, where that says enough. */
function typeText(checker: ts.TypeChecker, type: ts.Type, node: ts.TypeNode | undefined): string {
  const members = membersOf(type).filter((member) => !(member.flags & ABSENT));
  const isPlain = members.length < 8 && members.every((member) => member.flags & PLAIN);
  const isIndirect = (one: ts.TypeNode): boolean =>
    ts.isUnionTypeNode(one)
      ? one.types.some(isIndirect)
      : ts.isArrayTypeNode(one)
      ? isIndirect(one.elementType)
      : ts.isIndexedAccessTypeNode(one) || ts.isConditionalTypeNode(one) ||
        isTypeParameterNode(checker, one);
  if (node && (type.flags & Flag.Any || !isPlain && !isIndirect(node))) return node.getText();
  const text = isPlain
    ? members.toSorted((a, b) => (a.flags & Flag.Null) - (b.flags & Flag.Null)).map((one) =>
      printed(checker, one)
    ).join(" | ").replace("false | true", "boolean")
    : printed(checker, type);
  return node && /^(unknown|object)$/.test(text) ? node.getText() : text;
}

const isTemplate = (type: ts.Type): type is ts.TemplateLiteralType =>
  !!(type.flags & Flag.TemplateLiteral);

const patternOf = ({ texts, types }: ts.TemplateLiteralType): string =>
  texts[0] +
  types.map((type, i) => (type.flags & Flag.Number ? "${number}" : "${string}") + texts[i + 1])
    .join("");

/** The types of one prop, from each set of props that has it, as text and choices. */
export function describeTypes(
  checker: ts.TypeChecker,
  types: readonly ts.Type[],
  declarations: readonly ts.Node[],
  isTransformed: boolean,
): PropType {
  const members = [...new Set(types.flatMap(membersOf))].flatMap((member) =>
    member.flags & Flag.Instantiable
      ? membersOf(checker.getBaseConstraintOfType(member) ?? checker.getUnknownType())
      : member
  ).filter((member) => !(member.flags & ABSENT));
  const literals = new Map<string, string>();
  const others: ts.Type[] = [];
  for (const member of members) {
    if (member.isStringLiteral() || member.isNumberLiteral()) {
      // An enum's value does not compile as a plain literal.
      const isEnum = member.flags & Flag.EnumLiteral;
      literals.set(
        String(member.value),
        isEnum ? checker.typeToString(member) : JSON.stringify(member.value),
      );
    } else others.push(member);
  }
  const text = (): string => {
    const useful = types.filter((type) => !(type.flags & ABSENT));
    const written = declarations.filter(ts.isPropertySignature).flatMap((one) => one.type ?? [])
      .filter((node) => !/^(never|undefined)$/.test(node.getText()));
    const node = isTransformed || useful.length > 1 && written.length > 1
      ? undefined
      : written.find((one) => !isPlatform(one)) ?? written[0];
    const texts = useful.map((type) => tidyType(typeText(checker, type, node)));
    return tidyType([...new Set(texts)].join(" | ")) || "never";
  };
  const isAnyTag = literals.has("abbr") && literals.has("blockquote") && literals.size > 100;
  if (literals.size === 0 || isAnyTag) return { type: text() };

  const accepts = (primitive: ts.Type, kind: ts.TypeFlags, among = others): boolean =>
    among.some((other) =>
      (other.isIntersection() ? other.types : [other]).some((piece) => piece.flags & kind) ||
      checker.isTypeAssignableTo(primitive, other)
    );
  const strings = accepts(checker.getStringType(), Flag.StringLike);
  const numbers = accepts(checker.getNumberType(), Flag.NumberLike);
  if (strings && literals.size > MAX_OPEN_VALUES) return { type: text() };

  const templates = others.filter(isTemplate);
  const isPatterned = strings && templates.length <= MAX_OPEN_VALUES &&
    !accepts(checker.getStringType(), Flag.StringLike, others.filter((one) => !isTemplate(one)));
  const values = sortedAsWritten([...literals.keys()], writtenOrder(checker, declarations));
  const isSimple = others.every((other) =>
    other.flags & (Flag.BooleanLiteral | Flag.Null | Flag.Number)
  );
  const booleans = others.filter((other) => other.flags & Flag.BooleanLiteral);
  const spelled = (): string =>
    [
      ...values.map((value) => literals.get(value)),
      ...new Set(booleans.map((one) => booleans.length > 1 ? "boolean" : printed(checker, one))),
      ...numbers ? ["number"] : [],
    ].join(" | ");
  return {
    type: isSimple ? tidyType(spelled()) : text(),
    values,
    open: strings || numbers || undefined,
    openToNumbersOnly: numbers && !strings || undefined,
    patterns: isPatterned ? [...new Set(templates.map(patternOf))].sort() : undefined,
  };
}
