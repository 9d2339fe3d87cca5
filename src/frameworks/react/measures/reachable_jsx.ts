import type { JSXElementName, Node } from "oxc-parser";
import { ReachableMarkup } from "../../reachable_markup.ts";

const isJsx = ({ type }: Node): boolean => type === "JSXElement" || type === "JSXFragment";

/** Follows a script's JSX as well as its code. */
export class ReachableJsx extends ReachableMarkup {
  protected override visit(node: Node): void {
    switch (node.type) {
      case "JSXText":
        return void this.phrases.push(node.value);
      case "JSXElement":
        this.rendered.add(node);
        this.#visitTag(node.openingElement.name);
        break;
      case "JSXAttribute":
        if (node.name.type === "JSXIdentifier") this.phrases.push(node.name.name);
        break;
      case "JSXFragment":
        this.showsLooseText ||= node.children.some((child) =>
          child.type === "JSXText" && child.value.trim() !== ""
        );
        break;
      // JSX whose value is thrown away is never rendered.
      case "ExpressionStatement":
        return this.visitIf(!isJsx(node.expression), node.expression);
      case "UnaryExpression":
        return this.visitIf(node.operator !== "void" || !isJsx(node.argument), node.argument);
    }
    super.visit(node);
  }

  #visitTag(tag: JSXElementName): void {
    let head = tag;
    for (; head.type === "JSXMemberExpression"; head = head.object) {
      this.phrases.push(head.property.name);
    }
    if (head.type !== "JSXIdentifier" || head.name === "this") return;
    const { name, start } = head;
    if (head === tag && /^[a-z]/.test(name)) this.phrases.push(name);
    else if (!this.refer(name, start)) this.undeclaredTags.push({ name, start });
  }
}
