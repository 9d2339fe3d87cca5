import { type Aspect, ASPECTS } from "../../frameworks/measures.ts";
import { suppressionNotes } from "../findings.ts";
import type { Answer, Grade, Result } from "../grader.ts";
import { DIMENSIONS } from "../metrics.ts";
import { meanOfMeasured } from "../scoring.ts";
import { isOnlyText } from "../analysis/empty_answer.ts";
import { analysisOf, type AnswerAnalysis } from "../analysis/answer_analysis.ts";
import { type MeasuredFile, nativeTo, whyUnmeasurable } from "../analysis/measured_file.ts";
import { notesOn, whyNothingRuns } from "../analysis/tool_results.ts";
import { accessibility, unseenContent } from "./accessibility.ts";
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
const PLACEHOLDER: DimensionNote = {
  kind: "placeholder",
  points: -75,
  text:
    "The answer is a line or two of unstyled text: it has no faults because it has no interface",
};

const UNSTYLED: DimensionNote = {
  kind: "unstyled",
  points: -50,
  text: "The answer is bare HTML: it has no faults of styling because it has no styling",
};
const OF_STYLING = ["efficiency", "maintainability"];

const hasStyling = ({ files }: AnswerAnalysis): boolean =>
  files.some(({ styles, facts }) => styles.length + facts.tokens.length > 0);

/** A stylesheet of the project may style bare tags, so the browser has the last word. */
function isUnstyled(analysis: AnswerAnalysis, earlier: Grade[]): boolean {
  const seen = notesOn(earlier, "appearance");
  if (seen) return seen.some(({ kind }) => kind === "unstyled");
  return !hasStyling(analysis) && analysis.check.notMeasured.length === 0 &&
    analysis.files.every(({ rendered }) =>
      rendered.every(({ kind, hasSpread }) => kind === "html" && !hasSpread)
    );
}

function scorecardOf(
  notesFor: (id: (typeof STATIC_DIMENSIONS)[number]) => DimensionNote[],
): Result {
  const dimensions = STATIC_DIMENSIONS.map((id) => ({ id, ...dimension(id, notesFor(id)) }));
  return {
    scores: {
      overall: meanOfMeasured(dimensions.map(({ score }) => score)),
      ...Object.fromEntries(dimensions.map(({ id, score }) => [id, score])),
    },
    notes: dimensions.flatMap(({ notes }) => notes),
  };
}

/** The notes stay: what was found is so, though there may be more. */
function withoutUnmeasurable(result: Result, files: readonly MeasuredFile[]): Result {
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
    correctness: correctness(answer, analysis, notesOn(earlier, "typeErrors")),
    accessibility: [
      ...accessibility(analysis, notesOn(earlier, "axeViolations")),
      ...unseenContent(notesOn(earlier, "appearance")),
    ],
    codeQuality: codeQuality(analysis, suppressionNotes(answer, analysis)),
    efficiency: density.notes,
    maintainability: maintainable.notes,
  };
  const native = whyUnmeasurable(analysis.files, ASPECTS)
    ? nativeTo(answer.before, analysis.files)
    : analysis.files;
  const foreign = analysis.files.filter((file) => !native.includes(file));
  const [placeholder, unstyled] = [
    !hasStyling(analysis) && isOnlyText(analysis),
    isUnstyled(analysis, earlier),
  ];
  const unreadOn = (id: string): DimensionNote[] => {
    const why = whyUnmeasurable(foreign, ASPECTS_BEHIND[id]);
    return why
      ? [{ kind: "unread", points: -100, text: `${why}, a kind of file that is new here` }]
      : [];
  };
  const discountOn = (id: string): DimensionNote[] => {
    if (placeholder) return [PLACEHOLDER];
    return unstyled && OF_STYLING.includes(id) ? [UNSTYLED] : [];
  };
  const { scores, notes } = scorecardOf((
    id,
  ) => [...discountOn(id), ...byDimension[id], ...unreadOn(id)]);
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
  return withoutUnmeasurable(result, native);
}
