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
import { listOf } from "../report/text/phrases.ts";
import { plainText } from "../system/text/plain_text.ts";
import { openRun } from "../trial/recording/open_run.ts";
import { embeddedRecordings, LEADING_RECORDING, replay } from "../trial/replay.ts";

async function reportOn(name: string, path: string): Promise<Report> {
  const run = name === LEADING_RECORDING ? await replay(path) : openRun(path);
  return buildReport(poolOf([run]), {});
}

/** Each run that dsx ships. Only the leading one is graded again, which keeps `dsx eval` quick. */
export async function replaySummaries(): Promise<object[]> {
  const summaries: object[] = [];
  for (const [name, path] of embeddedRecordings()) {
    const report = await reportOn(name, path);
    summaries.push({
      name: report.name,
      trials: report.trials.length,
      provenance: [...new Set(report.trials.map((trial) => trial.provenance))],
      selfCheck: report.selfCheck,
      gradedAgain: name === LEADING_RECORDING,
      comparisons: primaryComparisons(report),
    });
  }
  return summaries;
}

export async function replayText(): Promise<string> {
  const recordings = embeddedRecordings();
  const report = await reportOn(LEADING_RECORDING, recordings.get(LEADING_RECORDING)!);
  const others = [...recordings.keys()].filter((name) => name !== LEADING_RECORDING);
  return plainText([
    "Does dsx help? A recorded run of model-written answers, graded again just now with no model.",
    [
      `${titleOf(report)}: ${scope(report)}`,
      headline(report),
      ...primaryComparisons(report).map((comparison) => evidenceFor(comparison, report.metrics[0])),
    ].join("\n  "),
    "See the pages that were built: dsx replay --html report.html\n" +
    `Also the recordings ${listOf(others)}: dsx replay`,
  ].join("\n\n"));
}
