import { isFinished } from "../../agents/endings.ts";
import { gradeStatically, scoresOf } from "../../grade/grade_answer.ts";
import { ALWAYS_RUN } from "../../grade/graders.ts";
import { openRecording } from "../recording/open_run.ts";
import type { Run, Trial } from "../run.ts";

/**
 * A run from before a grader that every experiment now has, with that grader's scores added in
 * memory. Its recorded scores stay as they are.
 */
export async function withMissingGrades(run: Run): Promise<Run> {
  const missing = ALWAYS_RUN.filter(({ id }) => !(id in run.record.graders));
  if (missing.length === 0) return run;
  const { answerOf } = await import("./answer.ts");
  const recording = openRecording(run.folder);
  const entries = new Map(recording.record.plan.map((entry) => [entry.id, entry]));
  const trials: Trial[] = [];
  for (const trial of run.trials) {
    const entry = entries.get(trial.id)!;
    const round = isFinished(trial) ? recording.folder.rounds(entry).at(-1) : undefined;
    const added = round
      ? await gradeStatically(missing, await answerOf(recording, entry, round))
      : [];
    trials.push({
      ...trial,
      grades: [...trial.grades, ...added],
      scores: { ...trial.scores, ...scoresOf(added) },
    });
  }
  return { ...run, trials };
}
