import { buildReport } from "../report/build.ts";
import { poolOf } from "../report/runs/pool.ts";
import type { Report } from "../report/report.ts";
import {
  evidenceFor,
  headline,
  primaryComparisons,
  scope,
  titleOf,
} from "../report/text/wording.ts";
import { plainText } from "../system/text/plain_text.ts";
import { embeddedRecordings, replay } from "../trial/replay.ts";

/** Grades each run that dsx ships again, for the end of a bare `dsx eval`. */
async function replayShipped(): Promise<Report[]> {
  const reports: Report[] = [];
  for (const path of embeddedRecordings().values()) {
    reports.push(buildReport(poolOf([await replay(path)]), {}));
  }
  return reports;
}

export async function replaySummaries(): Promise<object[]> {
  return (await replayShipped()).map((report) => ({
    name: report.name,
    trials: report.trials.length,
    provenance: [...new Set(report.trials.map((trial) => trial.provenance))],
    selfCheck: report.selfCheck,
    comparisons: primaryComparisons(report),
  }));
}

export async function replayText(): Promise<string> {
  const sections = (await replayShipped()).map((report) =>
    [
      `${titleOf(report)}: ${scope(report)}`,
      headline(report),
      ...primaryComparisons(report).map((comparison) => evidenceFor(comparison, report.metrics[0])),
    ].join("\n  ")
  );
  return plainText([
    "Recorded runs, graded again just now with no model. Handed-off answers are model-written.",
    ...sections,
    "These runs are small, and the plan score is tuned on. Methods, limits and fix lists: dsx replay",
  ].join("\n\n"));
}
