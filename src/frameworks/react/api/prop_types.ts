import ts from "typescript";
import { defaultText, propNotes } from "../../../model/prose.ts";
import { typeFromText } from "../../../model/type_text.ts";
import type { Prop } from "../../../model/catalog.ts";
import { entriesOf, valueOf } from "../../typescript/recipes.ts";
import { docOfNode, nameText } from "../../typescript/nodes.ts";

const NAMES = new Map([["bool", "boolean"], ["func", "function"], ["node", "ReactNode"]]);

function typeTextOf(checker: ts.TypeChecker, node: ts.Expression): string {
  const validator = ts.isCallExpression(node) ? node.expression : node;
  const name = validator.getText().split(".").at(-1)!;
  const list = ts.isCallExpression(node) && node.arguments[0] &&
    valueOf(checker, node.arguments[0]);
  if (!list || !ts.isArrayLiteralExpression(list)) {
    return NAMES.get(name) ?? name.replace(/\W[^]*/, "");
  }
  return list.elements.map((one) => name === "oneOf" ? one.getText() : typeTextOf(checker, one))
    .join(" | ");
}

/** The props in `Name.propTypes = {…}`, for a component that is declared at `declarations`. */
export function readPropTypes(checker: ts.TypeChecker, declarations: readonly ts.Node[]): Prop[] {
  const assigned = (member: string): Map<string, ts.Expression> => {
    const values = declarations.flatMap((node) => {
      if (ts.isClassDeclaration(node)) {
        const field = node.members.filter(ts.isPropertyDeclaration).find((one) =>
          nameText(one.name) === member
        );
        if (field) return field.initializer;
      }
      const target = `${nameText(ts.getNameOfDeclaration(node as ts.Declaration))}.${member}`;
      return node.getSourceFile().statements.filter(ts.isExpressionStatement).map((
        { expression },
      ) => expression)
        .filter(ts.isBinaryExpression).filter(({ left }) => left.getText() === target).map((
          { right },
        ) => right);
    });
    return entriesOf(checker, values[0]);
  };
  const defaults = assigned("defaultProps");
  return [...assigned("propTypes")].map(([name, node]) => {
    const isRequired = ts.isPropertyAccessExpression(node) && node.name.text === "isRequired";
    const notes = propNotes(docOfNode(node.parent));
    const fallback = defaults.get(name);
    return {
      name,
      ...typeFromText(typeTextOf(checker, isRequired ? node.expression : node)),
      ...notes,
      required: isRequired && !fallback || undefined,
      default: fallback ? defaultText(fallback.getText()) : notes.default,
    };
  });
}
