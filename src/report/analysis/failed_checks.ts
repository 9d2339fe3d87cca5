import { groupsOf } from "../../system/collections/groups.ts";
import { artifactsPath } from "../../trial/recording/run_folder.ts";
import { checksOf } from "../runs/findings.ts";
import type { Pool } from "../runs/pool.ts";
import type { FailedCheck } from "../report.ts";
import { forfeits } from "./measures.ts";

/** A page that never loaded fails every check for one reason, which its notice gives. */
export function failedChecksOf({ counted }: Pool): FailedCheck[] {
  const results = counted.filter((trial) => !forfeits(trial)).flatMap((trial) =>
    checksOf(trial).filter(({ outcome }) => outcome !== "not-measured").map((check) => ({
      trial,
      check,
    }))
  );
  return groupsOf(results, ({ trial, check }) => `${trial.task}\n${check.name}`)
    .map((own) => ({
      task: own[0].trial.task,
      name: own[0].check.name,
      trials: own.length,
      failures: own.filter(({ check }) => check.outcome === "failed").map((
        { trial, check: { step = "", seen = "", screenshot } },
      ) => ({
        trial: trial.key,
        check: checksOf(trial).findIndex(({ name }) => name === own[0].check.name),
        step,
        seen,
        screenshot: screenshot && `${artifactsPath(trial)}/${screenshot}`,
      })),
    }))
    .filter(({ failures }) => failures.length > 0)
    .sort((a, b) => b.failures.length - a.failures.length);
}
