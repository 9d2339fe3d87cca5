import type { Node } from "oxc-parser";

/** Visits `node` and all that it holds, parents first. Where `visit` gives false, it goes no deeper. */
export function walkTree(node: Node | undefined, visit: (node: Node) => boolean | void): void {
  if (node && visit(node) !== false) eachChild(node, (child) => walkTree(child, visit));
}

/** Visits what a node holds directly. A JSX element holds its attributes and children, not its tags. */
export function eachChild(node: Node, visit: (child: Node, key: string) => void): void {
  // Most of a page is these few kinds, and going through their fields is most of a walk's time.
  switch (node.type) {
    case "Literal":
    case "JSXText":
      return;
    case "Identifier":
      return void (node.typeAnnotation && visit(node.typeAnnotation, "typeAnnotation"));
    case "JSXAttribute":
      return void (node.value && visit(node.value, "value"));
    case "JSXExpressionContainer":
      return visit(node.expression, "expression");
    case "MemberExpression":
      visit(node.object, "object");
      return visit(node.property, "property");
    case "Property":
      visit(node.key, "key");
      return visit(node.value, "value");
    case "JSXElement": {
      const { typeArguments, attributes } = node.openingElement;
      if (typeArguments) visit(typeArguments, "typeArguments");
      for (const attribute of attributes) visit(attribute, "attributes");
      for (const child of node.children) visit(child, "children");
      return;
    }
  }
  const fields = node as unknown as Record<string, Node | (Node | null)[] | null>;
  for (const key in fields) {
    const value = fields[key];
    if (typeof value !== "object" || value === null) continue;
    if (Array.isArray(value)) {
      for (const item of value) if (item) visit(item, key);
    } else if (value.type) visit(value, key);
  }
}

/** The names that a parameter or the left side of a declaration binds. */
export function boundNames(pattern: Node | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "AssignmentPattern":
      return boundNames(pattern.left);
    case "RestElement":
      return boundNames(pattern.argument);
    case "ArrayPattern":
      return pattern.elements.flatMap(boundNames);
    case "ObjectPattern":
      return pattern.properties.flatMap((item) =>
        boundNames(item.type === "Property" ? item.value : item)
      );
    default:
      return [];
  }
}
