import ts from "typescript";
import { defaultText } from "../../../model/prose.ts";
import { isMeaningfulRole } from "../../../model/roles.ts";
import { joinClasses, type Recipe, valueOf } from "../../typescript/recipes.ts";
import { readStyling, type Styling } from "../../typescript/styling.ts";
import { isTypedByFirstProp } from "./doc_params.ts";
import { declarationsAt, nameText, typeNodeOf, unwrapped, walk } from "../../typescript/nodes.ts";

/** What the source of a component says beyond its types. */
export interface Implementation {
  /** Where its props are annotated. */
  propsNode?: ts.TypeNode;
  /** Nothing gives its props a type, so the checker has only guessed them. */
  untyped: boolean;
  /** The props that it takes apart by name, with their defaults. */
  destructured: Map<string, string | undefined>;
  /** It gathers the props that it does not name. */
  takesRest: boolean;
  /** The component that gets the rest of its props, and those that it is given besides. */
  forwards?: { to: ts.Node; given: string[] };
  element?: string;
  classes?: string;
  recipes: Recipe[];
  roles: string[];
}

type Tag = ts.JsxOpeningElement | ts.JsxSelfClosingElement;

interface Definition {
  render: ts.FunctionLikeDeclaration;
  propsNode?: ts.TypeNode;
  typed: boolean;
}

/** Whether `node` is `styled(Box)` or `styled.div`, whose argument gives styles and renders nothing. */
function isStyledFactory(node: ts.Expression): boolean {
  if (ts.isCallExpression(node) || ts.isPropertyAccessExpression(node)) {
    return /styled$/i.test(node.expression.getText()) || isStyledFactory(node.expression);
  }
  return false;
}

/** The function behind a declaration, through forwardRef, memo, Object.assign and constants. */
function definitionOf(
  checker: ts.TypeChecker,
  node: ts.Node | undefined,
  hops = 0,
): Definition | undefined {
  if (!node || hops > 10) return undefined;
  const inner = (
    next: ts.Node | undefined,
    propsNode?: ts.TypeNode,
    typed = !!propsNode,
  ): Definition | undefined => {
    const found = definitionOf(checker, next, hops + 1);
    return found &&
      { ...found, propsNode: found.propsNode ?? propsNode, typed: found.typed || typed };
  };
  if (ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node) || ts.isArrowFunction(node)) {
    const [first] = node.parameters;
    const typed = !first || !!first.type || !!ts.getJSDocType(first) && !isTypedByFirstProp(first);
    return node.body && { render: node, propsNode: first?.type, typed };
  }
  if (ts.isVariableDeclaration(node) || ts.isPropertyAssignment(node)) {
    const annotation = (typeNodeOf(node) ?? ts.getJSDocType(node)) as
      | ts.TypeReferenceNode
      | undefined;
    return inner(node.initializer, annotation?.typeArguments?.[0], !!annotation);
  }
  if (ts.isShorthandPropertyAssignment(node)) return inner(node.name);
  if (ts.isExportAssignment(node)) return inner(node.expression);
  if (
    ts.isPropertyAccessExpression(node) && ts.isBinaryExpression(node.parent) &&
    node.parent.left === node
  ) {
    return inner(node.parent.right);
  }
  if (ts.isCallExpression(node)) {
    if (isStyledFactory(node.expression)) return undefined;
    return inner(node.arguments[0], node.typeArguments?.at(-1));
  }
  if (ts.isIdentifier(node)) {
    // In JavaScript each `Name.x = …` declares `Name` again, and following those grows exponentially.
    return declarationsAt(checker, node).filter((one) => !ts.isIdentifier(one))
      .map((one) => inner(one)).find(Boolean);
  }
  return ts.isExpression(node) && unwrapped(node) !== node ? inner(unwrapped(node)) : undefined;
}

function attributeOf(tag: Tag, name: string): ts.Expression | undefined {
  const value = tag.attributes.properties.filter(ts.isJsxAttribute)
    .find((attribute) => attribute.name.getText() === name)?.initializer;
  return value && ts.isJsxExpression(value) ? value.expression : value;
}

function elementOf(
  checker: ts.TypeChecker,
  tag: Tag,
  defaults: Implementation["destructured"],
): string | undefined {
  const name = tag.tagName.getText();
  if (/^[a-z][a-z\d]*$/.test(name)) return name;
  if (!ts.isIdentifier(tag.tagName)) return undefined;
  // As in: const Tag = asChild ? Slot : "button"
  const value = valueOf(checker, tag.tagName);
  const binding = declarationsAt(checker, tag.tagName).find(ts.isBindingElement);
  const choices = ts.isConditionalExpression(value)
    ? [value.whenFalse, value.whenTrue]
    : [ts.isBinaryExpression(value) ? value.right : binding?.initializer ?? value];
  return choices.find(ts.isStringLiteralLike)?.text ??
    defaults.get(value.getText())?.match(/^[a-z\d]+$/)?.[0];
}

/** The first component that one of `names` is spread onto. */
function forwarding(tags: Tag[], names: (string | undefined)[]): Implementation["forwards"] {
  const tag = tags.find(({ tagName, attributes }) =>
    /^[A-Z]|\./.test(tagName.getText()) &&
    attributes.properties.some((one) =>
      ts.isJsxSpreadAttribute(one) && names.includes(one.expression.getText())
    )
  );
  const given = tag?.attributes.properties.flatMap(({ name }) => name?.getText() ?? []) ?? [];
  return tag && { to: tag.tagName, given };
}

export function readImplementation(
  checker: ts.TypeChecker,
  declarations: readonly ts.Node[],
): Implementation | undefined {
  const definition = declarations.map((one) => definitionOf(checker, one)).find(Boolean);
  if (!definition) return undefined;
  const { render, propsNode, typed } = definition;
  const parameter = render.parameters[0]?.name;
  const patterns = parameter && ts.isObjectBindingPattern(parameter) ? [parameter] : [];
  const tags: Tag[] = [];
  walk(render, (node) => {
    if (ts.isJsxOpeningElement(node) || ts.isJsxSelfClosingElement(node)) tags.push(node);
    if (!ts.isVariableDeclaration(node) || !ts.isObjectBindingPattern(node.name)) return;
    if (parameter && node.initializer?.getText() === nameText(parameter)) patterns.push(node.name);
  });
  const destructured: Implementation["destructured"] = new Map();
  for (
    const { name, propertyName, initializer, dotDotDotToken } of patterns.flatMap((
      one,
    ) => [...one.elements])
  ) {
    const prop = !dotDotDotToken && nameText(propertyName ?? name);
    if (prop) destructured.set(prop, initializer && defaultText(initializer.getText()));
  }

  const spreading = tags.find((tag) => tag.attributes.properties.some(ts.isJsxSpreadAttribute));
  const styled =
    tags.find((tag) => /\bclassName\b/.test(attributeOf(tag, "className")?.getText() ?? "")) ??
      spreading ?? tags[0];
  const className = styled && attributeOf(styled, "className");
  const styling: Styling = { classes: [], recipes: [], more: false };
  if (className) readStyling(checker, className, styling);
  const classes = joinClasses(styling.classes);
  // A wrapper of another of the system's components has that one's styles, so it is not unstyled.
  const wrapsOwn = styled && /^[A-Z]/.test(styled.tagName.getText()) &&
    declarationsAt(checker, styled.tagName).some((one) =>
      !one.getSourceFile().isDeclarationFile && !!definitionOf(checker, one)
    );
  const isUnstyled = !!styled && !styling.more && !wrapsOwn &&
    !["style", "css", "sx"].some((name) => attributeOf(styled, name)) &&
    !/stylex|styled/.test(render.getSourceFile().text);
  const roles = tags.flatMap((tag) => {
    const role = attributeOf(tag, "role");
    const choices = role && ts.isConditionalExpression(role)
      ? [role.whenTrue, role.whenFalse]
      : [role];
    return choices.flatMap((one) => one && ts.isStringLiteralLike(one) ? [one.text] : []);
  });
  const main = spreading ?? styled;
  return {
    propsNode,
    untyped: !typed,
    destructured,
    takesRest: patterns.some(({ elements }) => elements.some((one) => one.dotDotDotToken)),
    forwards: forwarding(tags, [
      nameText(parameter),
      ...patterns.flatMap(({ elements }) => elements.filter((one) => one.dotDotDotToken))
        .map(({ name }) => nameText(name)),
    ]),
    element: main && elementOf(checker, main, destructured),
    classes: classes || (isUnstyled ? "" : undefined),
    recipes: styling.recipes,
    roles: [...new Set(roles)].filter(isMeaningfulRole),
  };
}
