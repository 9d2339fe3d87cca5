import { clusteredRate } from "../../stats/clustered_rate.ts";
import { passAtLeastOnce, passEveryTime } from "../../stats/reliability.ts";
import { mean, sum } from "../../stats/summary.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import type { Trial } from "../../trial/run.ts";
import { estimatesOf, forfeits, type Observed } from "./measures.ts";
import type { Pool } from "../runs/pool.ts";
import type { ArmSummary, CleanRate } from "../report.ts";

const isChecked = ({ scores }: Trial): boolean => typeof scores.findings === "number";

function cleanRate(trials: Trial[]): CleanRate | null {
  const known = trials.filter((trial) => forfeits(trial) || isChecked(trial));
  if (known.length === 0) return null;
  const tasks = groupsOf(known, ({ task }) => task).map((repeats) => ({
    passes: repeats.filter((trial) => !forfeits(trial) && trial.scores.findings === 0).length,
    runs: repeats.length,
  }));
  const { rate, interval } = clusteredRate(tasks);
  const k = Math.min(...tasks.map(({ runs }) => runs));
  return {
    rate,
    interval,
    k,
    atLeastOnce: mean(tasks.map(({ passes, runs }) => passAtLeastOnce(passes, runs, k)!)),
    everyTime: mean(tasks.map(({ passes, runs }) => passEveryTime(passes, runs, k)!)),
  };
}

function spent(trials: Trial[]): number | null {
  const costs = trials.filter(({ status }) => status !== "pending").map(({ usage }) => usage.cost);
  return costs.length > 0 && costs.every((cost) => cost !== null) ? sum(costs) : null;
}

export function summarizeArms(pool: Pool, observed: Observed): ArmSummary[] {
  const checkRan = pool.counted.some(isChecked);
  return pool.arms.map(({ id, agent, agentVersion, model, context, system, persona, feedback }) => {
    const trials = pool.trials.filter(({ arm }) => arm === id);
    const statuses = { done: 0, failed: 0, error: 0, pending: 0 };
    for (const { status } of trials) statuses[status]++;
    return {
      id,
      agent,
      agentVersion,
      model,
      context,
      system,
      persona,
      feedback,
      provenance: [...new Set(trials.map(({ provenance }) => provenance))],
      statuses,
      estimates: estimatesOf(observed, id),
      clean: checkRan ? cleanRate(pool.counted.filter(({ arm }) => arm === id)) : null,
      spent: spent(trials),
    };
  });
}
