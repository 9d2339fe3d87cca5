import ts from "typescript";
import type { Prop } from "../../model/catalog.ts";
import { RECIPES } from "../../syntax/class_reader.ts";
import { declarationsAt, nameText, unwrapped } from "./nodes.ts";

/** What a cva or tv call says. */
export interface Recipe {
  base: string;
  variants: Map<string, Record<string, string>>;
  defaults: Map<string, string>;
}

const MAX_HOPS = 6;

/** The expression that a constant stands for, or `node` itself. */
export function valueOf(checker: ts.TypeChecker, node: ts.Expression, hops = 0): ts.Expression {
  const value = unwrapped(node);
  if (!ts.isIdentifier(value) || hops > MAX_HOPS) return value;
  const initializer = declarationsAt(checker, value).find(ts.isVariableDeclaration)?.initializer;
  return initializer ? valueOf(checker, initializer, hops + 1) : value;
}

export function entriesOf(
  checker: ts.TypeChecker,
  node: ts.Expression | undefined,
): Map<string, ts.Expression> {
  const object = node && valueOf(checker, node);
  const entries = new Map<string, ts.Expression>();
  for (const property of object && ts.isObjectLiteralExpression(object) ? object.properties : []) {
    const name = nameText(property.name);
    if (name && ts.isPropertyAssignment(property)) entries.set(name, property.initializer);
    if (name && ts.isShorthandPropertyAssignment(property)) entries.set(name, property.name);
  }
  return entries;
}

export const joinClasses = (classes: string[]): string =>
  classes.join(" ").trim().split(/\s+/).join(" ");

/** The classes that an expression always holds. In a recipe with slots, those of `slot`. */
function classesOf(
  checker: ts.TypeChecker,
  node: ts.Expression | undefined,
  slot: string,
  depth = 0,
): string {
  const value = node && depth < MAX_HOPS && valueOf(checker, node);
  if (!value) return "";
  const all = (nodes: readonly ts.Expression[]): string =>
    joinClasses(nodes.map((one) => classesOf(checker, one, slot, depth + 1)));
  if (ts.isObjectLiteralExpression(value)) {
    return classesOf(checker, entriesOf(checker, value).get(slot), "base", depth + 1);
  }
  if (ts.isStringLiteralLike(value)) return slot === "base" ? joinClasses([value.text]) : "";
  if (ts.isArrayLiteralExpression(value)) return all(value.elements);
  if (!ts.isCallExpression(value)) return "";
  const callee = value.expression;
  return all(ts.isPropertyAccessExpression(callee) ? [callee.expression] : value.arguments);
}

/** Reads `node` as a recipe, if it is one or names one. */
export function recipeOf(
  checker: ts.TypeChecker,
  node: ts.Expression,
  slot = "base",
): Recipe | undefined {
  const call = valueOf(checker, node);
  if (!ts.isCallExpression(call) || !RECIPES.has(call.expression.getText())) return undefined;
  const [first, second] = call.arguments;
  const configIsFirst = !!first && ts.isObjectLiteralExpression(valueOf(checker, first));
  const config = entriesOf(checker, configIsFirst ? first : second);
  const base = [configIsFirst ? config.get("base") : first, config.get("slots")];
  const recipe: Recipe = {
    base: joinClasses(base.map((one) => classesOf(checker, one, slot))),
    variants: new Map(),
    defaults: new Map(),
  };
  for (const [name, choices] of entriesOf(checker, config.get("variants"))) {
    const classes = [...entriesOf(checker, choices)].map((
      [value, node],
    ) => [value, classesOf(checker, node, slot)]);
    recipe.variants.set(name, Object.fromEntries(classes));
  }
  for (const [name, value] of entriesOf(checker, config.get("defaultVariants"))) {
    recipe.defaults.set(name, nameText(value) ?? value.getText());
  }
  return recipe;
}

/** `prop` with the classes and the default that a recipe has for it, and its values if it has no type. */
export function withRecipe(prop: Prop, recipes: Recipe[]): Prop {
  const recipe = recipes.find(({ variants }) => variants.has(prop.name));
  if (!recipe) return prop;
  const classes = recipe.variants.get(prop.name)!;
  const values = Object.keys(classes).filter((value) => value !== "true" && value !== "false");
  const choices = /^(?:unknown|any)$/.test(prop.type) && values.length > 0 &&
    { type: values.map((value) => JSON.stringify(value)).join(" | "), values };
  return { ...prop, ...choices, default: recipe.defaults.get(prop.name) ?? prop.default, classes };
}
