import { ASPECTS } from "../../frameworks/measures.ts";
import { mean, sum } from "../../stats/summary.ts";
import { count } from "../../system/text/plain_text.ts";
import type { AnswerAnalysis } from "../analysis/answer_analysis.ts";
import { nativeTo, whyUnmeasurable } from "../analysis/measured_file.ts";
import { notesOn, scoreIn } from "../analysis/tool_results.ts";
import type { Answer, Grade } from "../grader.ts";

/** One finding outweighs this many uses of the system that are in order. */
const FINDING_WEIGHT = 3;

/** From 0 to 1, with what it rests on. */
export interface Share {
  share: number;
  text: string;
}

/** A rate, not a count of findings, so that neither a shorter page nor raw HTML does better. */
function conformity({ files, check, tests }: AnswerAnalysis): Share {
  const uses = sum(
    files.map(({ elements, styles }) =>
      elements.filter(({ target }) => target).length +
      styles.filter(({ source, medium }) => source === "token" && medium !== "prop").length
    ),
  );
  const findings = check.findings.filter(({ file }) => !tests.has(file)).length;
  // Styling that cannot be read could hide any finding.
  const unread = check.notMeasured.filter(({ file }) => !tests.has(file)).length;
  return {
    share: uses && uses / (uses + FINDING_WEIGHT * (findings + unread)),
    text:
      `${count(uses, "use")} of its components and tokens against ${count(findings, "finding")}` +
      (unread > 0 ? ` and ${count(unread, "place")} where styling cannot be read` : ""),
  };
}

function componentChoice(earlier: Grade[]): Share[] {
  const share = scoreIn(earlier, "choice");
  if (share === undefined) return [];
  const needs = notesOn(earlier, "strictRecall")!.length;
  const met = Math.round(scoreIn(earlier, "strictRecall")! * needs);
  return [{ share, text: `${met} of ${count(needs, "need")} met with the expected component` }];
}

/** How well an answer keeps to the design system, or why that is not known. */
export function systemShare(
  answer: Answer,
  analysis: AnswerAnalysis,
  earlier: Grade[],
): Share | { notMeasured: string } {
  const unread = whyUnmeasurable(analysis.files, ASPECTS);
  if (unread) {
    const notMeasured = whyUnmeasurable(nativeTo(answer.before, analysis.files), ASPECTS);
    return notMeasured ? { notMeasured } : { share: 0, text: unread };
  }
  if (answer.catalog.components.length === 0) {
    const text = "there is no system of components, so this is the share of values that are tokens";
    return { share: scoreIn(earlier, "semanticRatio") ?? 0, text };
  }
  const parts = [conformity(analysis), ...componentChoice(earlier)];
  return {
    share: mean(parts.map(({ share }) => share)),
    text: parts.map(({ text }) => text).join("; "),
  };
}
