import { withoutEarlier } from "../../check/compare.ts";
import type { ElementFact } from "../../model/facts.ts";
import type { Note, Severity } from "../grader.ts";
import { hasOwnText, hasProp, htmlTagOf, valueOf } from "../analysis/elements.ts";
import type { MeasuredFile } from "../analysis/measured_file.ts";
import { type AnswerAnalysis, placeOf } from "../analysis/answer_analysis.ts";
import { type DimensionNote, type Problem, withCosts } from "./dimension.ts";

interface Rule {
  /** Axe's id where it has the same rule, so that a problem which both see is counted once. */
  kind: string;
  severity: Severity;
  text: string;
  broken(element: ElementFact, tag: string | undefined, file: MeasuredFile): boolean;
}

const FIELD = /^(input|select|textarea)$/;
const FOCUSABLE = /^(a|button|input|select|textarea|summary)$/;
const INERT = /^(div|span|p|li|td|tr|img|svg|section|article|header|footer|h[1-6])$/;
const FAULTY_WHEN_BARE = /^(a|button|input|select|textarea|summary|img|iframe|table)$/;
const NAMING_PROP = /label|^(title|alt|text|legend|tooltip|content)$/i;
const ICON = /icon|^svg$/i;
const ARIA_ATTRIBUTES = new Set(
  `activedescendant atomic autocomplete braillelabel brailleroledescription busy checked colcount
  colindex colindextext colspan controls current describedby description details disabled
  dropeffect errormessage expanded flowto grabbed haspopup hidden invalid keyshortcuts label
  labelledby level live modal multiline multiselectable orientation owns placeholder posinset
  pressed readonly relevant required roledescription rowcount rowindex rowindextext rowspan selected
  setsize sort valuemax valuemin valuenow valuetext`.split(/\s+/).map((name) => `aria-${name}`),
);

const isTrue = (element: ElementFact, name: string): boolean =>
  String(valueOf(element, name)) === "true";

/** A spread may supply the name, so an element with one is not reported. */
function isNamedByProp(element: ElementFact): boolean {
  return element.hasSpread ||
    element.props.some(({ name }) => NAMING_PROP.test(name) && valueOf(element, name) !== "");
}

function ancestorsOf({ parent }: ElementFact): ElementFact[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

function isIcon({ tag, external }: ElementFact): boolean {
  return ICON.test(tag) || /icon|lucide/i.test(external?.specifier ?? "");
}

function hasName(element: ElementFact): boolean {
  if (isNamedByProp(element) || hasOwnText(element)) return true;
  return element.children.some((child) => {
    if (isTrue(child, "aria-hidden")) return false;
    const mayHoldText = child.kind !== "html" && !isIcon(child);
    return mayHoldText || hasName(child);
  });
}

function sameValue(a: ElementFact, aProp: string, b: ElementFact, bProp: string): boolean {
  if (!hasProp(a, aProp) || !hasProp(b, bProp)) return false;
  const values = [valueOf(a, aProp), valueOf(b, bProp)];
  return values[0] === values[1] || values.includes(undefined);
}

function isLabelled(element: ElementFact, file: MeasuredFile): boolean {
  if (isNamedByProp(element)) return true;
  if (/^(hidden|submit|reset|button|image)$/.test(String(valueOf(element, "type")))) return true;
  if (element.kind !== "html" && element.hasChildren && htmlTagOf(element) === "input") return true;
  const { labelFor } = file.measures.props;
  const wrapped = ancestorsOf(element).some((outer) =>
    htmlTagOf(outer) === "label" ||
    // A field component hands its label to the control inside it.
    (outer.kind !== "html" && (/label|field$|control$/i.test(outer.tag) ||
      outer.props.some(({ name }) => name === "label" || labelFor.includes(name)) ||
      outer.children.some(({ tag, kind }) => kind !== "html" && /label$/i.test(tag))))
  );
  return wrapped ||
    file.facts.elements.some((other) =>
      labelFor.some((name) => sameValue(other, name, element, "id"))
    );
}

function isUnnamed(element: ElementFact, file: MeasuredFile): boolean {
  // An element in its parent's slot (`asChild`, `render`) gets its name from the parent's text.
  if (element.slotted && element.parent && hasOwnText(element.parent)) return false;
  if (hasName(element) || isLabelled(element, file)) return false;
  // A component with nothing inside it, such as a close button, may bring its own name.
  return element.kind === "html" || element.children.length > 0 || hasProp(element, "icon");
}

function headerCellsIn(element: ElementFact): boolean {
  return element.children.some((child) =>
    child.kind !== "html" || child.tag === "th" ||
    (/^(thead|tr)$/.test(child.tag) && hasOwnText(child)) || headerCellsIn(child)
  );
}

const RULES: Rule[] = [
  {
    kind: "image-alt",
    severity: "critical",
    text: "has no alt text",
    broken: (element, tag) =>
      tag === "img" && !element.hasSpread && !isTrue(element, "aria-hidden") &&
      !hasProp(element, "alt", "role") && !isNamedByProp(element) &&
      (element.kind === "html" || !hasProp(element, "name")),
  },
  {
    kind: "label",
    severity: "critical",
    text: "has no label; a placeholder is not one",
    broken: (element, tag, file) => FIELD.test(tag ?? "") && !isLabelled(element, file),
  },
  {
    kind: "button-name",
    severity: "critical",
    text: "has no text or label that names it",
    broken: (element, tag, file) => tag === "button" && isUnnamed(element, file),
  },
  {
    kind: "link-name",
    severity: "moderate",
    text: "has no text or label that names it",
    broken: (element, tag, file) => tag === "a" && isUnnamed(element, file),
  },
  {
    kind: "frame-title",
    severity: "moderate",
    text: "has no title",
    broken: (element, tag) => tag === "iframe" && !isNamedByProp(element),
  },
  {
    kind: "keyboard",
    severity: "moderate",
    text: "can be clicked, but not used from the keyboard",
    broken: (element, tag = "", { measures: { props: { click, keyboard } } }) =>
      hasProp(element, ...click) && !element.hasSpread && !isTrue(element, "aria-hidden") &&
      (INERT.test(tag) || (tag === "a" && !hasProp(element, "href", "to"))) &&
      !(element.target && (element.target.component.roles?.length ||
        element.target.api.props?.some(({ name }) => click.includes(name)))) &&
      !/^(presentation|none|option|dialog)$/.test(String(valueOf(element, "role"))) &&
      !(hasProp(element, "tabindex") && hasProp(element, ...keyboard)),
  },
  {
    kind: "tabindex",
    severity: "moderate",
    text: "has a positive tabindex, which reorders the keyboard's path",
    broken: (element) => Number(valueOf(element, "tabindex")) > 0,
  },
  {
    kind: "aria-hidden-focus",
    severity: "moderate",
    text: "can take focus, but is hidden from screen readers",
    broken: (element, tag) =>
      FOCUSABLE.test(tag ?? "") && !hasProp(element, "disabled", "tabindex") &&
      [element, ...ancestorsOf(element)].some((one) => isTrue(one, "aria-hidden")),
  },
  {
    kind: "aria-valid-attr",
    severity: "critical",
    text: "has an aria- attribute that does not exist",
    broken: ({ props }) =>
      props.some(({ name }) => name.startsWith("aria-") && !ARIA_ATTRIBUTES.has(name)),
  },
  {
    kind: "table-headers",
    severity: "minor",
    text: "has no header cells",
    broken: (element) =>
      element.tag === "table" && element.children.length > 0 && !hasProp(element, "role") &&
      !hasOwnText(element) && !headerCellsIn(element),
  },
];

function problemsIn(elements: readonly ElementFact[], file: MeasuredFile): Problem[] {
  return elements.flatMap((element) => {
    const tag = htmlTagOf(element);
    if (element.props.length === 0 && !FAULTY_WHEN_BARE.test(tag ?? "")) return [];
    return RULES.filter((rule) => rule.broken(element, tag, file)).map((rule) => ({
      kind: rule.kind,
      severity: rule.severity,
      text: `<${element.tag}> ${rule.text}`,
      ...placeOf(file.facts, element),
    }));
  });
}

/** `axe` is undefined where it did not run. */
export function accessibility({ files }: AnswerAnalysis, axe?: Note[]): DimensionNote[] {
  const problems = files.flatMap(({ facts, measures, before, rendered }) =>
    withoutEarlier(
      problemsIn(rendered, { facts, measures }),
      before ? problemsIn(before.elements, { facts: before, measures }) : [],
      [
        ({ text }) => text,
      ],
    )
  );
  if (!axe) return [...withCosts(problems), { text: "From the code alone: axe did not run" }];
  const known = new Set(problems.map(({ kind }) => kind));
  if (known.has("label")) known.add("select-name");
  const further = axe.filter(({ kind = "" }) => !known.has(kind))
    .map(({ kind = "axe", severity = "minor", text }) => ({
      kind,
      severity,
      text: `axe: ${text}`,
    }));
  return withCosts([...problems, ...further]);
}

/** What the browser showed to be unreadable or out of reach costs what it costs `appearance`. */
export function unseenContent(appearance: Note[] = []): DimensionNote[] {
  return appearance.filter(({ kind, points }) => points && kind !== "unstyled")
    .map(({ metric: _, ...note }) => note);
}
