// The parts that a component has while it runs, and that its type does not show.
import ts from "typescript";
import { isComponentName } from "../../../model/status.ts";
import { declarationsBehind } from "../../typescript/component_doc.ts";
import type { Described } from "../../typescript/modules.ts";
import { declarationsAt, nameText, walk } from "../../typescript/nodes.ts";
import type { Compiled } from "../../typescript/program.ts";
import { remember } from "../../../system/collections/remember.ts";
import { layersOf } from "./prop_types.ts";
import { componentSignatures } from "./signatures.ts";
import { JAVASCRIPT_FILE } from "../../../syntax/script.ts";

const MAKES_OBJECT = /(?:^|\.)(?:mapValues|fromEntries|reduce)$/;
const TAKES_KEYS = /(?:^|\.)mapValues$|^Object\.(?:entries|keys)$/;

export const unknownPart = (name: string): Described => ({
  name,
  description: "",
  status: "current",
  propsComplete: false,
  parts: [],
  partsComplete: false,
  examples: [],
});

function assignedValue(node: ts.Node): ts.Expression | undefined {
  if (ts.isBinaryExpression(node)) return node.right;
  if (ts.isPropertyAccessExpression(node)) return assignedValue(node.parent);
  return (node as ts.VariableDeclaration).initializer;
}

/**
 * The parts of an object that is made by wrapping each member of another, as in
 * `mapValues(fields, withLabel)`. Its type has lost the names, and their props are unknown.
 */
export function mappedParts(checker: ts.TypeChecker, name: string, symbol: ts.Symbol): Described[] {
  const value = symbol.valueDeclaration && assignedValue(symbol.valueDeclaration);
  if (!value || !ts.isCallExpression(value) || !MAKES_OBJECT.test(value.expression.getText())) {
    return [];
  }
  let original: ts.Expression | undefined;
  walk(value, (node) => {
    if (ts.isCallExpression(node) && TAKES_KEYS.test(node.expression.getText())) {
      original ??= node.arguments[0];
    }
  });
  const members = original ? checker.getTypeAtLocation(original).getProperties() : [];
  return members.filter((member) =>
    isComponentName(member.name) &&
    componentSignatures(checker, checker.getTypeOfSymbol(member)).length > 0
  ).map((member) => unknownPart(`${name}.${member.name}`));
}

/** Parts by name. The symbol is absent where a part's value has no name. */
type Parts = Map<string, ts.Symbol | undefined>;

/** The holder and the members of `Table.Row = Row` or `Object.assign(Table, { Row })`. */
function assignmentIn(
  node: ts.Expression,
): { holder: ts.Node; members: [string, ts.Node][] } | undefined {
  if (ts.isBinaryExpression(node) && ts.isPropertyAccessExpression(node.left)) {
    return { holder: node.left.expression, members: [[node.left.name.text, node.right]] };
  }
  if (!ts.isCallExpression(node) || node.expression.getText() !== "Object.assign") return undefined;
  const [holder, ...objects] = node.arguments;
  const members = objects.filter(ts.isObjectLiteralExpression).flatMap(({ properties }) =>
    properties.map((
      one,
    ): [string, ts.Node] => [
      nameText(one.name) ?? "",
      ts.isPropertyAssignment(one) ? one.initializer : one,
    ])
  );
  return holder && { holder, members };
}

/**
 * What JavaScript gives a component by assignment, in its own file or in one that imports it.
 * The compiler sees that only on a plain function, and in the same file.
 */
export class AssignedParts {
  readonly #byDeclaration = new Map<ts.Node, Parts>();
  readonly #checker: ts.TypeChecker;

  constructor({ program, checker }: Compiled) {
    this.#checker = checker;
    const statements = program.getSourceFiles().filter(({ fileName }) =>
      JAVASCRIPT_FILE.test(fileName)
    )
      .flatMap(({ statements }) => statements.filter(ts.isExpressionStatement));
    for (
      const { holder, members } of statements.flatMap(({ expression }) =>
        assignmentIn(expression) ?? []
      )
    ) {
      const parts = members.filter(([name]) => isComponentName(name));
      if (parts.length === 0 || !ts.isIdentifier(holder)) continue;
      for (const declaration of declarationsAt(checker, holder)) {
        const known = remember(this.#byDeclaration, declaration, () => new Map());
        for (const [name, value] of parts) {
          known.set(
            name,
            ts.isShorthandPropertyAssignment(value)
              ? checker.getShorthandAssignmentValueSymbol(value)
              : checker.getSymbolAtLocation(value),
          );
        }
      }
    }
  }

  of(symbol: ts.Symbol): Parts {
    if (this.#byDeclaration.size === 0) return new Map();
    const { layers } = layersOf(this.#checker, declarationsBehind(this.#checker, symbol));
    return new Map(
      layers.toReversed().flatMap((layer) => [...this.#byDeclaration.get(layer) ?? []]),
    );
  }
}
