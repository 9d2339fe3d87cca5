import { type Aspect, ASPECTS } from "../../frameworks/measures.ts";
import type { ElementFact } from "../../model/facts.ts";
import { suppressionNotes } from "../findings.ts";
import type { Answer, Grade, Note, Result } from "../grader.ts";
import { DIMENSIONS } from "../metrics.ts";
import { meanOfMeasured } from "../scoring.ts";
import { isBareWrapper, isLocalComponent } from "../analysis/elements.ts";
import { analysisOf, type AnswerAnalysis } from "../analysis/answer_analysis.ts";
import { whyUnmeasurable } from "../analysis/measured_file.ts";
import { accessibility } from "./accessibility.ts";
import { codeQuality } from "./code_quality.ts";
import { correctness } from "./correctness.ts";
import { dimension, type DimensionNote } from "./dimension.ts";
import { efficiency } from "./efficiency.ts";
import { escapeHatches } from "./escape_hatches.ts";
import { maintainability } from "./maintainability.ts";

const STATIC_DIMENSIONS = DIMENSIONS.filter((id) => id !== "design");
/** What each score rests on. Where a file's framework cannot measure that, the score is null. */
const ASPECTS_BEHIND: Record<string, readonly Aspect[]> = {
  overall: ASPECTS,
  correctness: ["code", "components"],
  accessibility: ["accessibility"],
  codeQuality: ["code"],
  efficiency: ["styling"],
  maintainability: ["styling"],
  decisionsPerElement: ["styling"],
  semanticRatio: ["styling"],
  darkMode: ["styling"],
  escapeHatches: ["styling"],
};
const PLAIN_TEXT_TAG = /^(div|span|p|h[1-6]|main|section|article|header|strong|em|b|i|html|body)$/;
const MOST_IN_A_PLACEHOLDER = 3;
const PLACEHOLDER: DimensionNote = {
  kind: "placeholder",
  points: -75,
  text:
    "The answer is a line or two of unstyled text: it has no faults because it has no interface",
};

/** The notes behind a tool's score, or undefined where that was not measured. */
function measured(earlier: readonly Grade[], metric: string): Note[] | undefined {
  return earlier.find(({ scores }) => typeof scores[metric] === "number")
    ?.notes.filter((note) => note.metric === metric);
}

function whyNothingRuns(earlier: readonly Grade[]): string | undefined {
  const failed = ["builds", "renders"].find((id) => earlier.some(({ scores }) => scores[id] === 0));
  if (!failed) return undefined;
  const cause = measured(earlier, failed)?.[0]?.text;
  return failed === "builds" ? `The build fails: ${cause}` : cause ?? "The page is empty";
}

function isPlaceholder({ files }: AnswerAnalysis): boolean {
  if (files.some(({ styles, facts }) => styles.length + facts.tokens.length > 0)) return false;
  const elements = files.flatMap((file) =>
    file.rendered.filter((element) => element.hasSpread || !isBareWrapper(element, file))
  );
  const isTrivial = ({ kind, tag, props, hasSpread, hasChildren }: ElementFact): boolean =>
    !hasSpread && (kind === "html" ? PLAIN_TEXT_TAG.test(tag) : props.length === 0 && !hasChildren);
  // What an imported component of the project holds is not known here.
  const onlyDelegates = elements.length === 1 && isLocalComponent(elements[0]);
  return elements.length <= MOST_IN_A_PLACEHOLDER && elements.every(isTrivial) && !onlyDelegates;
}

function scorecardOf(notesOn: (id: (typeof STATIC_DIMENSIONS)[number]) => DimensionNote[]): Result {
  const dimensions = STATIC_DIMENSIONS.map((id) => ({ id, ...dimension(id, notesOn(id)) }));
  return {
    scores: {
      overall: meanOfMeasured(dimensions.map(({ score }) => score)),
      ...Object.fromEntries(dimensions.map(({ id, score }) => [id, score])),
    },
    notes: dimensions.flatMap(({ notes }) => notes),
  };
}

/** The notes stay: what was found is so, though there may be more. */
function withoutUnmeasurable(result: Result, { files }: AnswerAnalysis): Result {
  const reason = whyUnmeasurable(files, ASPECTS);
  if (!reason) return result;
  const measurable = Object.entries(result.scores)
    .filter(([id]) => !whyUnmeasurable(files, ASPECTS_BEHIND[id]));
  return { ...result, scores: Object.fromEntries(measurable), notMeasured: reason };
}

export async function grade(answer: Answer, earlier: Grade[]): Promise<Result> {
  const analysis = await analysisOf(answer);
  const nothing = analysis.empty ?? whyNothingRuns(earlier);
  if (nothing) return scorecardOf(() => [{ kind: "empty", points: -100, text: nothing }]);

  const hatches = escapeHatches(analysis);
  const density = efficiency(analysis);
  const { semanticRatio, darkMode, ...maintainable } = maintainability(analysis, hatches);
  const byDimension = {
    correctness: correctness(answer, analysis, measured(earlier, "typeErrors")),
    accessibility: accessibility(analysis, measured(earlier, "axeViolations")),
    codeQuality: codeQuality(analysis, suppressionNotes(answer, analysis)),
    efficiency: density.notes,
    maintainability: maintainable.notes,
  };
  const discount = isPlaceholder(analysis) ? [PLACEHOLDER] : [];
  const { scores, notes } = scorecardOf((id) => [...discount, ...byDimension[id]]);
  const [unread] = analysis.check.notMeasured;
  const result = {
    scores: {
      ...scores,
      decisionsPerElement: density.perElement,
      semanticRatio,
      darkMode,
      escapeHatches: hatches.length,
    },
    notes: [...notes, ...hatches.map((hatch) => ({ metric: "escapeHatches", ...hatch }))],
    ...unread && { notMeasured: `Some styling could not be read: ${unread.reason}` },
  };
  return withoutUnmeasurable(result, analysis);
}
