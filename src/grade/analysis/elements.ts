import type { Node } from "oxc-parser";
import type { ElementFact, FileFacts, PropFact } from "../../model/facts.ts";
import { mayHoldText } from "../../syntax/template.ts";

const SHOWS_ITSELF = new Set(
  "img input select textarea button svg canvas video audio iframe progress meter embed object path"
    .split(" "),
);
const NEVER_SHOWN = new Set("head title meta link script style template".split(" "));
const GROUPING = /^(div|span|Box|View|(React\.)?(Fragment|StrictMode|Suspense))$/;

export function propOf(element: ElementFact, name: string): PropFact | undefined {
  for (const prop of element.props) {
    // HTML ignores case, and Vue writes a computed attribute as `:alt`.
    const written = prop.name[0] === ":" ? prop.name.slice(1) : prop.name;
    if (written.length === name.length && written.toLowerCase() === name.toLowerCase()) return prop;
  }
}

/** The prop's value, where it has just one. */
export function valueOf(element: ElementFact, name: string): string | number | boolean | undefined {
  const prop = propOf(element, name);
  return prop?.complete && prop.values.length === 1 ? prop.values[0].value : undefined;
}

/** The HTML tag that it becomes, in whatever system it is written, where that is known. */
export function htmlTagOf(element: ElementFact): string | undefined {
  if (element.as) return element.as.tag ?? element.as.target?.api.element;
  if (element.children.some(({ slotted }) => slotted)) return undefined;
  if (element.kind === "html") return element.tag;
  return element.host ?? element.target?.api.element;
}

/** A component that the project defines, whose own elements are counted where they are written. */
export function isLocalComponent(element: ElementFact): boolean {
  return element.kind === "component" && !element.target && !element.missingPart &&
    !element.external && !element.host;
}

/** It directly holds text, or an expression that may give some. */
export function hasOwnText(element: ElementFact, file: FileFacts): boolean {
  if (element.node) return mayHoldText(element.template.children) || !!propOf(element, "children");
  if (!element.hasChildren) return false;
  if (element.children.length === 0) return true;
  const closing = file.text.indexOf(`</${element.tag}`, element.children.at(-1)!.openingEnd);
  const inner = file.text.slice(element.openingEnd, closing < 0 ? undefined : closing);
  return /\S/.test(inner.replace(/<(script|style|title)\b[^]*?<\/\1>|<[^>]*>/gi, ""));
}

/** It only groups what is inside it, so adding or removing it changes nothing on the page. */
export function isBareWrapper(element: ElementFact): boolean {
  return GROUPING.test(element.tag) && element.props.every(({ name }) => name === "key");
}

/** A component that spreads its props onto an element is filled by whoever uses it. */
export function mayReceiveChildren({ hasSpread, hasChildren }: ElementFact): boolean {
  return hasSpread && !hasChildren;
}

/** It would put something on the page even if everything inside it were taken away. */
export function showsContent(element: ElementFact, file: FileFacts): boolean {
  if (NEVER_SHOWN.has(element.tag)) return false;
  if (hasOwnText(element, file)) return true;
  // An editor or a map draws into its element from a script.
  if (propOf(element, "ref") || propOf(element, "dangerouslySetInnerHTML")) return true;
  if (mayReceiveChildren(element)) return true;
  if (element.kind === "html" || element.host) return SHOWS_ITSELF.has(htmlTagOf(element) ?? "");
  return !GROUPING.test(element.tag);
}

/** Elements that are hidden whatever the state and the screen, and so is all inside them. */
export function hiddenElements(file: FileFacts): Set<ElementFact> {
  const hidden = new Set<ElementFact>();
  const shown = new Set<ElementFact>();
  for (const { element, text, property, value } of file.styles) {
    if (!element) continue;
    if (
      text === "hidden" || (property === "display" && value === "none" && !/^\S+:\S/.test(text))
    ) {
      hidden.add(element);
    } else if (property === "display" || /:(block|flex|grid|inline|table|contents)/.test(text)) {
      shown.add(element);
    }
  }
  for (const element of hidden) {
    const classes = propOf(element, "className");
    const style = propOf(element, "style")?.node;
    const varies = (classes && valueOf(element, "className") === undefined) ||
      (style && isConditional(style));
    if (shown.has(element) || varies) hidden.delete(element);
  }
  for (const element of file.elements) {
    const value = valueOf(element, "hidden");
    const always = value === true || (value === "" && !!element.node);
    if (always || (element.parent && hidden.has(element.parent))) hidden.add(element);
  }
  return hidden;
}

function isConditional(node: Node): boolean {
  if (node.type !== "ObjectExpression") return node.type !== "Literal";
  return node.properties.some((item) => item.type !== "Property" || isConditional(item.value));
}
