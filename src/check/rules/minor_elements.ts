// Raw elements that do as well as the system's component would.
import { posix } from "node:path";
import type { ElementFact, FileFacts, StyleDecision } from "../../model/facts.ts";
import { sameWord } from "../../search/guess/words.ts";
import { remember } from "../../system/collections/remember.ts";
import { FILES_FOR_A_WAY, HABITS } from "../../theme/habits.ts";
import type { Styling } from "../../theme/styling.ts";
import { namesOtherBrand } from "../../theme/token_purpose.ts";
import type { Project } from "../project/project.ts";
import { opaqueClass } from "../styles/decisions.ts";
import { classesOf, isShippedClass, stylesOf, UNTHEMED_FILE } from "./idioms.ts";

const FILES_FOR_A_CHOICE = 15;
const TIMES_AS_USUAL = 8;
const DRAWS_CONTROL =
  /^!?(?:btn|bg-(?!transparent|inherit|none)|border(?!-(?:none|0|transparent))|shadow(?!-none)|ring-\d|underline)/;
const RECIPE_CALL = /\b(?:button|input)\w*(?:Variants|Styles)\(/;
const FILLS = /^!?bg-(?!transparent|inherit|none)/;
const DRAWS_LINK = /^(?:hover:)?underline$|^bg-|^btn/;
/** What only a row, a tile, a chip, a segment or a handle has. */
const OTHER_SHAPE =
  /^(?:text-(?:left|start|\[(?:\d|1[01])px\])|justify-(?:start|between|end)|p-0|border-dashed|absolute|fixed|border-[trbl](?:-\d)?|rounded-[trbl]-.*|(?:position: (?:absolute|fixed)|text-align: left|display: none).*)$/;
const NO_BOX = /^(?:border-(?:0|none)|border: (?:none|0).*)$/;
const FIELD = /^(?:input (?!checkbox|radio)|textarea|select)/;
const DRAWN_TO_ORDER = /^(?:table|dialog|role (?:tablist|menu|dialog))$/;
const OWN_WIDTH = /^(?:w-(?:\d|1\d|2[0-4])|width: \d\dpx)$/;
/** Props by which a button says that it is a tab, a toggle or a menu's trigger. */
const OTHER_CONTROL = /^(?:role|aria-(?:pressed|selected|expanded|current|haspopup|hidden))$/;
/** A file that makes a control of its own, such as PhoneInput.tsx or date-picker.tsx. */
const MAKES_FIELD = /(?:input|picker|select|field|search|editor)(?:s|bar|box)?(?:\/index)?\.\w+$/i;

const withDeclarations = (one: StyleDecision): StyleDecision[] =>
  one.defined ? [one, ...one.defined.declarations] : [one];

const hasLabel = ({ template }: ElementFact): boolean =>
  template.children.some(({ type }) => type === "text");

/** It has a label in a padded box. */
function isDrawnAsButton(element: ElementFact, styles: StyleDecision[]): boolean {
  const always = styles.filter(({ text, medium }) => medium !== "class" || !text.includes(":"));
  const sets = (pattern: RegExp): boolean =>
    always.some(({ property = "", text }) => pattern.test(property) && !NO_BOX.test(text));
  return hasLabel(element) && sets(/^padding/) && sets(/^(?:background|border(?!.*radius))/);
}

/** A look that changes with the state marks the chosen one of several. */
function hasTwoLooks(classes: StyleDecision[]): boolean {
  const colors = classes.filter(({ category, text }) =>
    category === "color" && !text.includes(":")
  );
  return new Set(colors.map(({ text }) => text)).size >
    new Set(colors.map(({ property }) => property)).size;
}

/** A button that holds more than a label, or is shaped otherwise, is an icon, a row, a tile or a tab. */
function isOtherThanButton(element: ElementFact, styles: StyleDecision[]): boolean {
  const { children, props } = element;
  const classes = styles.filter(({ medium, element }) => medium === "class" && element);
  const has = (pattern: RegExp): boolean => classes.some(({ text }) => pattern.test(text));
  if (children.some(({ tag }) => /^(?:div|p|h[1-6]|img)$/.test(tag))) return true;
  // In such a form it only closes a dialog, as a backdrop does.
  const method = element.parent?.props.find(({ name }) => name === "method");
  if (method?.values[0]?.value === "dialog" && styles.length === 0) return true;
  // A part of another control is given its props whole.
  if (element.hasSpread || props.some(({ name }) => OTHER_CONTROL.test(name))) return true;
  if (styles.some(({ text }) => OTHER_SHAPE.test(text))) return true;
  // A box of one size, with no padding, holds an icon or a sign.
  if (has(/^(?:size|w)-\d+$/) && !has(/^p[xy]?-/) || hasTwoLooks(classes)) return true;
  if (!element.hasChildren) return styles.length > 0 && !has(FILLS) || has(/^rounded-full$/);
  const isIcon = children.length > 0 && !hasLabel(element);
  if (isIcon && has(/^rounded-full$/)) return true;
  if (has(FILLS) || has(/button/i)) return false;
  // The app's own class names some other thing, such as a tag or a handle.
  if (classes.length > 0 && classes.every(({ defined }) => defined && !defined.module)) return true;
  return children.length > 0 && (isIcon || classes.length > 0 && !has(DRAWS_CONTROL));
}

/** A field that has no box of its own, is cut to a few characters, leaves room for an icon, or lies in a control that the file draws. */
function isInnerField(element: ElementFact, styles: StyleDecision[], path: string): boolean {
  const has = (pattern: RegExp): boolean => styles.some(({ text }) => pattern.test(text));
  const isDrawn = styles.some(({ text }) => !text.includes(":") && DRAWS_CONTROL.test(text));
  const isHeld = element.props.some(({ name }) => name === "ref");
  return has(NO_BOX) || has(/^(?:absolute|border-b(?:-\d)?|p[lrse]-(?:[89]|1\d))$/) ||
    has(/outline-(?:none|hidden|0)$/) && !isDrawn ||
    has(OWN_WIDTH) || styles.length > 0 && (isHeld || MAKES_FIELD.test(path)) ||
    /^(?:Text)?Input$/.test(element.parent?.target?.api.name ?? "");
}

/** A table of the system's own rows leaves out only its frame, and a styled one with no head is a layout. */
const isOtherTable = ({ children, props }: ElementFact): boolean =>
  children.some(({ target }) => target) ||
  props.length > 0 && children.length > 0 && !children.some(({ tag }) => tag === "thead");

const firstUsesByFile = new WeakMap<FileFacts, Map<string, ElementFact>>();

const firstUses = (facts: FileFacts): Map<string, ElementFact> =>
  remember(
    firstUsesByFile,
    facts,
    () => new Map(facts.elements.toReversed().map((one) => [one.tag, one])),
  );

/** Whether it is the file's job to render the element. */
function isRenderer({ tag }: ElementFact, component: string, path: string): boolean {
  return UNTHEMED_FILE.test(path) || /(?:mdx|markdown)[^/]*$/i.test(path) ||
    [tag, component].some((name) => sameWord(posix.parse(path).name, name)) &&
      /\/components\//.test(path);
}

/** Whether a library gives the element its look: by a recipe, by a class of its own, or by filling it. */
function isStyledByLibrary(
  element: ElementFact,
  kind: string,
  facts: FileFacts,
  project: Project,
): boolean {
  const { props, start, end } = element;
  if (RECIPE_CALL.test(facts.text.slice(start, element.openingEnd))) return true;
  const [first] = String(props.find((prop) => prop.kind === "class")?.values[0]?.value ?? "")
    .split(" ");
  if (kind === "table") {
    return isShippedClass(opaqueClass(first, { start, end, verbatim: false }), facts.path, project);
  }
  // A control with no handler, and a class under a library's short prefix, is a place that it fills.
  return /^(?:button|select)$/.test(kind) && props.every(({ kind }) => kind !== "event") &&
    /^(?!btn|bg|p[xy]?-|m[a-z]?-)[a-z]{2}-[a-z-]+$/.test(first);
}

/** Whether more of the package's files write this kind of element than render the component for it. */
function isUsualWay(kind: string, component: string, styling: Styling): boolean {
  const [tag, type] = kind.split(" ");
  if (!/^(?:a|button|input|select|textarea|table)$/.test(tag)) return false;
  // The commonest controls are left to a team only if it has all but passed the component by.
  if (tag === "button" || type === "text") {
    return styling.filesRendering(tag) >= FILES_FOR_A_CHOICE &&
      styling.filesRendering(component) * TIMES_AS_USUAL < styling.filesRendering(tag);
  }
  const files = styling.filesRendering(tag, type);
  return files >= FILES_FOR_A_WAY && files > styling.filesRendering(component);
}

/** `kind` is a tag, `input TYPE` or `role ROLE`, and `component` names what replaces it. */
export function isMinorElement(
  element: ElementFact,
  kind: string,
  component: string,
  facts: FileFacts,
  project: Project,
): boolean {
  const { props, host, tag } = element;
  const { path } = facts;
  // A role is often put on a whole row or card.
  if (/^(?:role button|role tooltip|input file|hr|details)$/.test(kind)) return true;
  if (isRenderer(element, component, path) || isStyledByLibrary(element, kind, facts, project)) {
    return true;
  }
  // One change to a styled element's definition mends all its uses.
  if (host && !tag.includes(".") && (element.imported || firstUses(facts).get(tag) !== element)) {
    return true;
  }
  if (kind === "a") {
    const isDrawn = !!host || classesOf(element, facts).some(({ text }) => DRAWS_LINK.test(text));
    const isInPage = String(props.find(({ name }) => name === "href")?.values[0]?.value).startsWith(
      "#",
    );
    return !isDrawn || isInPage || isUsualWay(kind, component, project.stylingOf(path)) ||
      props.some(({ name }) => name === "target" || name === "download");
  }
  const styles = stylesOf(element, facts).flatMap(withDeclarations);
  const isStyled = !!host || props.some(({ kind }) => kind === "class" || kind === "style");
  // What the app's own stylesheet draws is no copy of the system's component.
  const isOwn = isStyled && (styles.length === 0 || styles.some(({ defined }) => defined));
  // A team that draws its own controls has given these a look that the system's lack.
  if (
    isStyled && DRAWN_TO_ORDER.test(kind) && project.stylingOf(path).hasHabit(HABITS.styledButtons)
  ) return true;
  if (kind.startsWith("role ") || kind === "input submit") return isOwn;
  // A CSS framework draws a field by a class of that name.
  const isByClass = kind !== "button" &&
    styles.some(({ text }) => kind.split(" ").includes(text) && text !== "table");
  if (isByClass || isUsualWay(kind, component, project.stylingOf(path))) return true;
  if (kind === "button") {
    // A CSS framework's class, or the app's own, is a way that the team has chosen.
    const byClass = styles.find(({ text }) => text === "btn" || text === "button");
    if (byClass && project.stylingOf(path).hasHabit(HABITS.buttonsByClass)) return true;
    if (byClass?.text === "btn") return false;
    if (isOtherThanButton(element, styles)) return true;
    // Another company's button, as for signing in, has that company's look.
    const written = facts.text.slice(element.openingEnd, element.template.node?.end ?? 0);
    if (element.children.length > 0 && namesOtherBrand(written)) return true;
    const habit = isStyled ? HABITS.styledButtons : HABITS.unstyledButtons;
    return !isDrawnAsButton(element, styles) && (isOwn || project.stylingOf(path).hasHabit(habit));
  }
  if (kind === "table") {
    return element.hasSpread || styles.some(({ defined }) => defined) || isOtherTable(element);
  }
  if (
    kind.startsWith("input") && !isStyled && project.stylingOf(path).hasHabit(HABITS.unstyledFields)
  ) return true;
  return FIELD.test(kind) && isInnerField(element, styles, path);
}
