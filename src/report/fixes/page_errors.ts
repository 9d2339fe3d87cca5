import { groupsOf } from "../../system/collections/groups.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { quoted } from "../text/phrases.ts";
import { type FixProposal, type FixSource, type Occurrence, recurs } from "./fix_source.ts";

function pageError(occurrences: Occurrence[], trialCount: number): FixProposal {
  const [{ text }] = occurrences;
  const isInAll = new Set(occurrences.map(({ trial }) => trial.key)).size === trialCount;
  return {
    kind: "page-error",
    subject: text,
    problem: `The page stayed empty, with the error ${quoted(text)}.`,
    advice: isInAll
      ? "Every answer had it, so the template is the likely cause, and the scores say nothing of " +
        "the agents. Make a page with one of the system's components render there, and run again."
      : "If the system throws it, show the set-up that avoids it in the first example of that component.",
    occurrences,
  };
}

/** An error that left several pages empty, which no one answer is likely to have caused. */
export const pageErrors: FixSource = (trials) => {
  const errors = trials.flatMap((trial) =>
    trial.grades.filter(({ scores }) => scores.renders === 0).flatMap(({ notes }) => notes)
      .filter(({ metric }) => metric === "pageErrors").slice(0, 1)
      .map(({ text }) => ({ trial, text: oneLine(text, 160) }))
  );
  return groupsOf(errors, ({ text }) => text).filter(recurs)
    .map((same) => pageError(same, trials.length));
};
