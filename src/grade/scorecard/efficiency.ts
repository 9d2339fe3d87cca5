import type { ElementFact, StyleDecision } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { count } from "../../system/text/plain_text.ts";
import { rounded } from "../scoring.ts";
import { hasOwnText, isBareWrapper, isLocalComponent } from "../analysis/elements.ts";
import { type AnalysedFile, type AnswerAnalysis, placeOf } from "../analysis/answer_analysis.ts";
import { cappedAt, COST, type DimensionNote } from "./dimension.ts";

const FREE_DECISIONS = 1;
const POINTS_PER_DECISION = 10;
const MOST_FOR_DECISIONS = 60;
const MOST_FOR_REPETITION = 30;
const FEWEST_WORTH_SHARING = 3;
const FREE_COPIES = 2;
const MOST_CITED = 5;

/** A prop or key that can take several values is still one decision. */
function decisionKey({ medium, text, property, dark, start, element }: StyleDecision): string {
  if (medium === "class") return text;
  return element ? `${medium} ${property ?? text.split(/[:=]/)[0]} ${dark}` : `${start} ${text}`;
}

type DecisionsByElement = Map<ElementFact | undefined, Map<string, StyleDecision>>;

function decisionsByElement({ styles }: AnalysedFile): DecisionsByElement {
  const byElement: DecisionsByElement = new Map();
  for (const style of styles) {
    remember(byElement, style.element, () => new Map()).set(decisionKey(style), style);
  }
  return byElement;
}

function repetition(files: Map<AnalysedFile, DecisionsByElement>): DimensionNote[] {
  const copies = new Map<string, number>();
  const notes: DimensionNote[] = [];
  for (const [file, byElement] of files) {
    for (const [element, decisions] of byElement) {
      if (!element || decisions.size < FEWEST_WORTH_SHARING) continue;
      const written = [...decisions.values()];
      const combination = written.map(({ text }) => text).sort().join(" ");
      const copy = (copies.get(combination) ?? 0) + 1;
      copies.set(combination, copy);
      if (copy <= FREE_COPIES) continue;
      notes.push({
        kind: "repetition",
        points: -COST.minor,
        text: `The same ${written.length} styling decisions, written out ${copy} times`,
        ...placeOf(file.facts, element),
      });
    }
  }
  return cappedAt(MOST_FOR_REPETITION, notes);
}

/** The elements that raise the mean most. */
function heaviest(files: Map<AnalysedFile, DecisionsByElement>): DimensionNote[] {
  return [...files].flatMap(([{ facts }, byElement]) =>
    [...byElement].flatMap(([element, { size }]) =>
      element && size > FREE_DECISIONS ? { facts, element, size } : []
    )
  ).sort((a, b) => b.size - a.size).slice(0, MOST_CITED).map(({ facts, element, size }) => ({
    kind: "many-decisions",
    text: `<${element.tag}> has ${size} of them`,
    ...placeOf(facts, element),
  }));
}

/**
 * A class that the answer's own CSS defines stands for its declarations, so its first use is not a
 * further decision: a page costs the same in a stylesheet as in utility classes.
 */
export function efficiency(
  analysis: AnswerAnalysis,
): { notes: DimensionNote[]; perElement: number | null } {
  const paths = new Set(analysis.files.map(({ facts }) => facts.path));
  const ownClasses = new Set<string>();
  let decisions = 0;
  let elements = 0;
  const files = new Map(analysis.files.map((file) => [file, decisionsByElement(file)]));
  for (const [file, byElement] of files) {
    for (const group of byElement.values()) {
      decisions += group.size;
      for (const { defined, text } of group.values()) {
        if (defined && paths.has(defined.file)) ownClasses.add(`${defined.file} ${text}`);
      }
    }
    // Bare wrappers are not counted, or adding them would lower the decisions per element.
    elements += file.elements.filter((element) =>
      byElement.has(element) || !(isLocalComponent(element) ||
        (isBareWrapper(element, file) && !hasOwnText(element)))
    ).length;
  }
  decisions -= ownClasses.size;
  if (elements === 0) return { notes: [], perElement: null };
  const perElement = rounded(decisions / elements, 2);
  const excess = Math.max(0, perElement - FREE_DECISIONS) * POINTS_PER_DECISION;
  const density = {
    kind: "decisions",
    points: 0 - rounded(Math.min(MOST_FOR_DECISIONS, excess)),
    text: `${count(decisions, "styling decision")} on ${
      count(elements, "element")
    }: ${perElement} each`,
  };
  return { notes: [density, ...heaviest(files), ...repetition(files)], perElement };
}
