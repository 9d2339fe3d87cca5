import type { StyleDecision } from "../../model/facts.ts";
import type { RuleId } from "../../check/finding.ts";
import { DYNAMIC } from "../../theme/css/css_value.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { remember } from "../../system/collections/remember.ts";
import { type AnalysedFile, type AnswerAnalysis, placeOf } from "../analysis/answer_analysis.ts";
import type { DimensionNote } from "./dimension.ts";

export type EscapeHatch = DimensionNote & { kind: string };

const HARD_CODED: Record<string, string> = {
  color: "hard-coded-color",
  spacing: "hard-coded-spacing",
  text: "hard-coded-type",
  font: "hard-coded-type",
  "font-weight": "hard-coded-type",
  leading: "hard-coded-type",
  tracking: "hard-coded-type",
};

/** Check's rules whose findings are escape hatches, though no styling decision shows them. */
const FROM_FINDINGS: Partial<Record<RuleId, string>> = {
  "raw-element": "raw-element",
  "new-token": "new-token",
};

/** `!important`, a negative margin, a float or a very high z-index. */
function isWorkaround({ medium, text, property = "", value = "" }: StyleDecision): boolean {
  if (medium === "class") {
    return /(^|:)(!|-m[trblxyse]?-|float-(left|right)$|z-\[?\d{3})|!$/.test(text);
  }
  return /!important/.test(text) ||
    (property.startsWith("margin") && /(^|\s)-[\d.]*[1-9]/.test(value)) ||
    (property === "float" && value !== "none") || (property === "z-index" && Number(value) >= 100);
}

function kindsOf(style: StyleDecision, hasSystem: boolean): string[] {
  const kinds = style.raw.map(({ kind }) => HARD_CODED[kind] ?? "hard-coded-value");
  // Handing a run-time value to CSS through a custom property is no escape hatch.
  if (style.medium === "inline" && !style.property?.startsWith("--")) kinds.push("inline-style");
  if (hasSystem && style.rule) kinds.push("extra-css");
  if (isWorkaround(style)) kinds.push("layout-workaround");
  return kinds;
}

/** One for each kind on each element or CSS rule, however many values it has. */
function hatchesIn(
  { facts, styles }: AnalysedFile,
  { catalog, check }: AnswerAnalysis,
): EscapeHatch[] {
  const restyled = new Set(
    check.findings.filter(({ file, rule }) => file === facts.path && rule === "restyle")
      .map(({ line, column }) => `${line}:${column}`),
  );
  const places = new Map<string, { kind: string; styles: Set<string>; first: StyleDecision }>();
  for (const style of styles) {
    const kinds = kindsOf(style, catalog.components.length > 0);
    const at = style.styles && facts.locate(style.start);
    if (at && restyled.has(`${at.line}:${at.column}`)) kinds.push("restyle");
    for (const kind of kinds) {
      const key = `${kind} ${(style.element ?? style.rule ?? style).start}`;
      remember(places, key, () => ({ kind, styles: new Set<string>(), first: style }))
        .styles.add(style.text);
    }
  }
  // The same styles are one hatch, under the last of their kinds, which says most.
  const alike = groupsOf(
    [...places.values()],
    ({ first, styles }) => `${first.start} ${[...styles]}`,
  );
  return alike.map((same) => {
    const { kind, styles, first } = same.at(-1)!;
    const kinds = same.map((one) => one.kind.replace(/-(?!coded)/g, " ")).join(", ");
    const owner = first.element
      ? `<${first.element.tag}> `
      : first.rule
      ? `${first.rule.selector} `
      : "";
    const written = [...styles].join("; ").replaceAll(DYNAMIC, "…");
    return { kind, text: `${oneLine(owner + written, 160)} (${kinds})`, ...placeOf(facts, first) };
  });
}

/** Where the answer bypasses the design system. With no system, own CSS and tokens do not count. */
export function escapeHatches(analysis: AnswerAnalysis): EscapeHatch[] {
  const { files, check, catalog, tests } = analysis;
  const hasSystem = catalog.components.length > 0;
  const found = check.findings.flatMap(({ rule, file, line, message }) => {
    const kind = FROM_FINDINGS[rule];
    return kind && hasSystem && !tests.has(file) ? [{ kind, file, line, text: message }] : [];
  });
  return [...files.flatMap((file) => hatchesIn(file, analysis)), ...found];
}
