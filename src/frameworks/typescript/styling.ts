import ts from "typescript";
import { JOINERS } from "../../syntax/class_reader.ts";
import { declarationsAt, nameText } from "./nodes.ts";
import { entriesOf, type Recipe, recipeOf, valueOf } from "./recipes.ts";

export interface Styling {
  classes: string[];
  recipes: Recipe[];
  /** It has classes that depend on something, or that cannot be read. */
  more: boolean;
}

/** Adds what a class expression holds to `styling`. */
export function readStyling(
  checker: ts.TypeChecker,
  node: ts.Expression,
  styling: Styling,
  depth = 0,
): void {
  const value = valueOf(checker, node);
  const readAll = (nodes: readonly ts.Expression[]): void =>
    nodes.forEach((one) => readStyling(checker, one, styling, depth + 1));
  if (/^(?:[\w$]+\.)?class(?:Name)?$/.test(value.getText())) return;
  if (depth > 8) styling.more = true;
  else if (ts.isStringLiteralLike(value)) styling.classes.push(value.text);
  else if (ts.isArrayLiteralExpression(value)) readAll(value.elements);
  else if (ts.isTemplateExpression(value)) {
    const pieces = [value.head, ...value.templateSpans.map((span) => span.literal)];
    styling.classes.push(pieces.map(({ text }) => text).join("\0").replace(/\S*\0\S*/g, ""));
    readAll(value.templateSpans.map((span) => span.expression));
  } else if (ts.isCallExpression(value)) {
    const recipe = recipeOf(checker, value.expression) ?? slotRecipe(checker, value.expression);
    if (!recipe) {
      if (!JOINERS.has(value.expression.getText())) {
        styling.more = true;
      }
      return readAll(value.arguments);
    }
    styling.recipes.push(recipe);
    styling.classes.push(recipe.base);
    styling.more = true;
  } else {
    styling.more = true;
    // A lookup table, as in tones[tone], is a recipe with one variant.
    if (!ts.isElementAccessExpression(value) || !ts.isIdentifier(value.argumentExpression)) return;
    const table = [...entriesOf(checker, value.expression)].flatMap(([key, classes]) =>
      ts.isStringLiteralLike(classes) ? [[key, classes.text]] : []
    );
    const variants = new Map([[value.argumentExpression.text, Object.fromEntries(table)]]);
    if (table.length > 0) styling.recipes.push({ base: "", variants, defaults: new Map() });
  }
}

/** One slot of a tv recipe: `styles.root` or a destructured `root`, where `styles = card(…)`. */
function slotRecipe(checker: ts.TypeChecker, callee: ts.Expression): Recipe | undefined {
  const binding = ts.isIdentifier(callee) &&
    declarationsAt(checker, callee).find(ts.isBindingElement);
  const [owner, slot] = ts.isPropertyAccessExpression(callee)
    ? [callee.expression, callee.name.text]
    : binding
    ? [binding.parent.parent.initializer, nameText(binding.propertyName ?? binding.name)]
    : [];
  const call = owner && valueOf(checker, owner);
  return call && ts.isCallExpression(call) ? recipeOf(checker, call.expression, slot) : undefined;
}
