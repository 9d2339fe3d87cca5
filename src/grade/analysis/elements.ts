import type { ElementFact, PropFact } from "../../model/facts.ts";
import { mayHoldText } from "../../syntax/template.ts";
import type { MeasuredFile } from "./measured_file.ts";

const SHOWS_ITSELF = new Set(
  "img input select textarea button svg canvas video audio iframe progress meter embed object path"
    .split(" "),
);
const NEVER_SHOWN = new Set("head title meta link script style template".split(" "));
const GROUPING = new Set(["div", "span", "Box", "View"]);

export function propOf(element: ElementFact, name: string): PropFact | undefined {
  for (const prop of element.props) {
    // HTML ignores letter case.
    const written = prop.binds ?? prop.name;
    if (written.length === name.length && written.toLowerCase() === name.toLowerCase()) return prop;
  }
}

export function hasProp(element: ElementFact, ...names: string[]): boolean {
  return names.some((name) => propOf(element, name));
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
export function hasOwnText(element: ElementFact): boolean {
  const { contentProp } = element.conventions;
  return mayHoldText(element.template.children) || (!!contentProp && hasProp(element, contentProp));
}

function isGroupingTag(tag: string, { measures }: MeasuredFile): boolean {
  return GROUPING.has(tag) || measures.wrapperTags.has(tag);
}

/** It only groups what is inside it, so adding or removing it changes nothing on the page. */
export function isBareWrapper({ tag, props }: ElementFact, file: MeasuredFile): boolean {
  const { bookkeeping } = file.measures.props;
  return isGroupingTag(tag, file) && props.every(({ name }) => bookkeeping.includes(name));
}

/** A component that spreads its props onto an element is filled by whoever uses it. */
export function mayReceiveChildren({ hasSpread, hasChildren }: ElementFact): boolean {
  return hasSpread && !hasChildren;
}

/** It would put something on the page even if everything inside it were taken away. */
export function showsContent(element: ElementFact, file: MeasuredFile): boolean {
  if (NEVER_SHOWN.has(element.tag)) return false;
  if (hasOwnText(element)) return true;
  // An editor or a map draws into its element from a script.
  if (hasProp(element, ...file.measures.props.filledByScript)) return true;
  if (mayReceiveChildren(element)) return true;
  if (element.kind === "html" || element.host) return SHOWS_ITSELF.has(htmlTagOf(element) ?? "");
  return !isGroupingTag(element.tag, file);
}

/** Elements that are hidden whatever the state and the screen, and so is all inside them. */
export function hiddenElements({ facts, measures }: MeasuredFile): Set<ElementFact> {
  const hidden = new Set<ElementFact>();
  const shown = new Set<ElementFact>();
  for (const { element, text, property, value } of facts.styles) {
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
    if (shown.has(element) || measures.stylingVaries(element)) hidden.delete(element);
  }
  for (const element of facts.elements) {
    // HTML's `hidden` has the value "", and is left to count: the page's script may remove it.
    const always = valueOf(element, "hidden") === true;
    if (always || (element.parent && hidden.has(element.parent))) hidden.add(element);
  }
  return hidden;
}
