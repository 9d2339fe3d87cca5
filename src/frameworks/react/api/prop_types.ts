import ts from "typescript";
import { defaultText, propNotes } from "../../../model/prose.ts";
import { typeFromText } from "../../../model/type_text.ts";
import type { Prop } from "../../../model/catalog.ts";
import { declarationsAt, docOfNode, unwrapped, wrappedArgument } from "../../typescript/nodes.ts";
import {
  assignedMember,
  staticEntries,
  staticList,
  staticValue,
} from "../../typescript/static_values.ts";

const NAMES = new Map([["bool", "boolean"], ["func", "function"], ["node", "ReactNode"]]);
/** Validators that let no string or number through. */
const NO_LITERAL = /^(?:function|object|array|element|shape|exact|(?:array|object|instance)Of)$/;
/** Calls that give back a component with the props of the one that they were given. */
const KEEPS_PROPS = /(?:^|\.)(?:memo|forwardRef|observer|assign|freeze)$/;
const MAX_DEPTH = 8;

/** What `propTypes` and `defaultProps` say of a component. */
export interface Statics {
  props: Prop[];
  defaults: ReadonlyMap<string, ts.Expression>;
  /** It has been through a function, such as `connect`, that may supply props or take others. */
  enhanced: boolean;
  /** That function was made by another, as in `connect(…)(Inner)` or `@inject(…)`. Its types often fail to tell what it supplies. */
  connected: boolean;
}

/** A validator without its `isRequired`, through the constants that name it. */
function validatorOf(
  checker: ts.TypeChecker,
  node: ts.Expression,
): { validator: ts.Expression; isRequired: boolean } {
  const isRequired = (one: ts.Expression): one is ts.PropertyAccessExpression =>
    ts.isPropertyAccessExpression(one) && one.name.text === "isRequired";
  const value = isRequired(node) ? node : staticValue(checker, node);
  return isRequired(value)
    ? { validator: staticValue(checker, value.expression), isRequired: true }
    : { validator: value, isRequired: false };
}

/** The members of the union that a validator stands for, as text. */
function membersOf(checker: ts.TypeChecker, node: ts.Expression, depth = 0): string[] {
  const { validator } = validatorOf(checker, node);
  const callee = ts.isCallExpression(validator) ? validator.expression : validator;
  const isNamed = ts.isIdentifier(callee) || ts.isPropertyAccessExpression(callee);
  if (!isNamed || depth > MAX_DEPTH) return ["unknown"];
  const name = callee.getText().split(".").at(-1)!;
  const [argument] = ts.isCallExpression(validator) ? validator.arguments : [];
  if (argument && name === "oneOf") {
    const { items, whole } = staticList(checker, argument);
    return [...items.map((item) => JSON.stringify(item)), ...whole ? [] : ["unknown"]];
  }
  if (argument && name === "oneOfType") {
    const list = staticValue(checker, argument);
    return ts.isArrayLiteralExpression(list)
      ? list.elements.flatMap((one) => membersOf(checker, one, depth + 1))
      : ["unknown"];
  }
  return [NAMES.get(name) ?? name];
}

/** The declarations that a component is made from, the outermost first, through calls and base classes. */
export function layersOf(
  checker: ts.TypeChecker,
  declarations: readonly ts.Node[],
): { layers: ts.Node[] } & Pick<Statics, "enhanced" | "connected"> {
  const layers = new Set(declarations.filter((one) => !one.getSourceFile().isDeclarationFile));
  let enhanced = false;
  let connected = false;
  for (const node of layers) {
    connected ||= ts.isClassLike(node) &&
      !!ts.getDecorators(node)?.some((one) => /^@(?:inject|connect)\(/.test(one.getText()));
    let inner = ts.isVariableDeclaration(node)
      ? node.initializer
      : ts.isExportAssignment(node)
      ? node.expression
      : ts.isClassLike(node)
      ? node.heritageClauses?.[0].types[0]?.expression
      : undefined;
    while (inner && ts.isCallExpression(inner = unwrapped(inner))) {
      enhanced ||= !KEEPS_PROPS.test(inner.expression.getText());
      connected ||= ts.isCallExpression(inner.expression) &&
        !/styled|forwardRef|memo/i.test(inner.expression.expression.getText());
      inner = wrappedArgument(inner);
    }
    if (inner && ts.isClassExpression(inner)) layers.add(inner);
    for (const one of inner && ts.isIdentifier(inner) ? declarationsAt(checker, inner) : []) {
      if (!one.getSourceFile().isDeclarationFile) layers.add(one);
    }
  }
  return { layers: [...layers], enhanced, connected };
}

export function readStatics(checker: ts.TypeChecker, declarations: readonly ts.Node[]): Statics {
  const { layers, ...wrapping } = layersOf(checker, declarations);
  const assigned = (member: string): Map<string, ts.Expression> => {
    const value = assignedMember(layers, member);
    return value ? staticEntries(checker, value).items : new Map();
  };
  const defaults = assigned("defaultProps");
  const props = [...assigned("propTypes")].map(([name, node]): Prop => {
    const members = [...new Set(membersOf(checker, node))];
    const notes = propNotes(docOfNode(node.parent));
    const fallback = defaults.get(name);
    return {
      name,
      ...typeFromText(members.join(" | "), members.filter((one) => !NO_LITERAL.test(one))),
      ...notes,
      required: validatorOf(checker, node).isRequired && !fallback || undefined,
      default: fallback ? defaultText(staticValue(checker, fallback).getText()) : notes.default,
    };
  });
  return { props, defaults, ...wrapping };
}
