// The page's controls, and what each is called.
import { derived, isShown, piecesIn, shownTextIn, snapshot } from "./shown.ts";
import { childrenOf, enclosing, parentOf, pathOf, referredTo } from "../../tools/drawn_tree.ts";

export type Kind = "button" | "option" | "check" | "text" | "dropdown" | "slider" | "segment";

export function kindOfControl(element: Element): Kind | undefined {
  const is = (selector: string): boolean => element.matches(selector);
  if (is("input[type=hidden], input[type=file], [aria-hidden=true][tabindex='-1']")) return;
  if (is("input[type=range], [role=slider]")) return "slider";
  if (is("input[type=checkbox], [role=checkbox], [role=switch], [role=menuitemcheckbox]")) {
    return "check";
  }
  if (
    is("input[type=radio], [role=radio], [role=tab], [role=option], [role=treeitem]") ||
    is("[role=menuitem], [role=menuitemradio]")
  ) return "option";
  if (is("select, input[list], [role=combobox], [aria-haspopup=listbox]")) return "dropdown";
  if (is("input:is([type=submit], [type=button], [type=reset], [type=image])")) return "button";
  if (is("[role=spinbutton]:not(input)")) return "segment";
  if (is("input, textarea, [role=textbox], [contenteditable]:not([contenteditable=false])")) {
    return "text";
  }
  if (is("button, a[href], summary, [role=button], [role=link]")) return "button";
  if (is("[tabindex='0'][title]:not([role]), [tabindex='0'][aria-label]:not([role])")) {
    return "button";
  }
}

export function isField(element: Element): boolean {
  return /text|dropdown|slider|segment/.test(kindOfControl(element) ?? "");
}

export function labelsOf(element: Element): Element[] {
  const root = element.getRootNode() as ParentNode;
  const pointing = element.id
    ? root.querySelectorAll(`label[for="${CSS.escape(element.id)}"]`)
    : [];
  const around = enclosing(element, "label:not([for])");
  const own = (element as HTMLInputElement).labels ?? [];
  return [...new Set([...own, ...pointing, ...around ? [around] : []])];
}

/** A hidden input counts where its label, or what is drawn in its place, is shown. */
export function isControlShown(element: Element): boolean {
  if (isShown(element)) return true;
  if (!element.matches("input, select")) return piecesIn(element).length > 0;
  const isDrawnByOthers = /check|option|slider|dropdown/.test(kindOfControl(element) ?? "");
  if (!isDrawnByOthers) return false;
  if (element.matches("[type=checkbox], [type=radio]") && labelsOf(element).some(isShown)) {
    return true;
  }
  return snapshot().order.has(element) && getComputedStyle(element).visibility === "visible" &&
    pathOf(element).slice(1, element.matches("select") ? 2 : 3).some(isShown);
}

/** Those that are shown, and those that may show under the pointer. */
export function controls(): Element[] {
  return derived("controls", () => {
    const laidOut = [...snapshot().order.keys()].filter((node) => node instanceof Element)
      .flatMap((one) => one instanceof HTMLLabelElement && one.control ? [one.control] : [one]);
    return [...new Set(laidOut)].filter((element) => {
      const kind = kindOfControl(element);
      if (!kind) return false;
      return isControlShown(element) || (kind === "button" && waitsForPointer(element));
    });
  });
}

/** It is see-through in a row that is shown, as opposed to being part of a closed layer. */
export function waitsForPointer(element: Element): boolean {
  const faded = pathOf(element).find((one) => Number(getComputedStyle(one).opacity) <= 0.05);
  return snapshot().transparent.has(element) && !!faded &&
    getComputedStyle(faded).position !== "fixed" && isShown(parentOf(faded)!);
}

/** What a screen reader makes of an element's content. */
export function spokenTextOf(node: Node, isRoot: boolean = true): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  const { display, visibility } = getComputedStyle(node);
  if (!isRoot) {
    if (node.matches("select, textarea, input, style, script, [aria-hidden=true]")) return " ";
    if (node.localName !== "title" && (display === "none" || visibility === "hidden")) return "";
  }
  const label = node.getAttribute("aria-label") ?? node.getAttribute("alt");
  return ` ${label ?? childrenOf(node).map((child) => spokenTextOf(child, false)).join("")} `;
}

/** The names that the page gives to `element`, other than its content. */
export function givenNamesOf(element: Element): string[] {
  const referred = referredTo(element, "aria-labelledby");
  const labels = [...referred, ...labelsOf(element)];
  const host = (element.getRootNode() as ShadowRoot).host;
  return [
    element.getAttribute("aria-label"),
    host?.getAttribute("aria-label"),
    referred.map((one) => spokenTextOf(one)).join(" "),
    ...labels.flatMap((label) => [spokenTextOf(label), piecesIn(label)[0]?.text]),
    element.matches("fieldset") ? element.querySelector("legend")?.textContent : undefined,
  ].filter((name): name is string => !!name?.trim());
}

export function namesOf(element: Element): string[] {
  const hints = ["title", "placeholder", "aria-placeholder", "alt"]
    .map((name) => element.getAttribute(name));
  const content = element.matches("textarea, select, [contenteditable]") ? [] : [
    shownTextIn(element),
    spokenTextOf(element),
    element.querySelector("[title]")?.getAttribute("title"),
  ];
  return [...givenNamesOf(element), ...content, ...hints]
    .filter((name): name is string => !!name?.trim());
}

/** The names of the groups and wrappers around a control, which may stand for its own. */
export function outerNamesOf(element: Element): string[] {
  return pathOf(element).slice(1, 7)
    .filter((one) =>
      !one.matches("form, main, nav, section, dialog, [role$=dialog], [role=tabpanel]")
    )
    .flatMap(givenNamesOf);
}

export function isDisabled(element: Element): boolean {
  const owner = pathOf(element).slice(0, 4);
  return element.matches(":disabled, [data-disabled]:not([data-disabled=false])") ||
    owner.some((one) => one.matches("[aria-disabled=true], button:disabled"));
}

export function nameForPeople(element: Element): string {
  return (namesOf(element)[0] ?? "").replace(/\s+/g, " ").trim();
}
