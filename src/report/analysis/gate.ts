import { METRICS_OF } from "../../grade/metrics.ts";
import { fewestDecidingTasks } from "../../stats/sample_size.ts";
import { UserError } from "../../system/errors.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { count } from "../../system/text/plain_text.ts";
import type { Run } from "../../trial/run.ts";
import { changedGraders, changesBetween, rewrittenTasks } from "../runs/changes.ts";
import { regradeHint, requireSameProvenance, sameRubric } from "../runs/comparable.ts";
import { decide, decideFamily, type SamplePair } from "./compare.ts";
import { isCorrectionMetric } from "../runs/correction_metrics.ts";
import { deliveryEvidence, shortfallOf, withheld } from "./delivery.ts";
import { findingsOf } from "../runs/findings.ts";
import { forfeits, metricsOf, observeAll, type Observed } from "./measures.ts";
import { lostNeeds, weakenedNeeds } from "../runs/lost_needs.ts";
import { baselineOf } from "../runs/older_runs.ts";
import { isScripted, type Pool, type PooledTrial, poolOf } from "../runs/pool.ts";
import type { Gate, Shortfall } from "../report.ts";

const EARLIER = "the earlier run";

/** The ids of metrics whose grader changed, so that their values do not compare. */
function regradedMetrics(then: Pool, now: Pool): Set<string> {
  const graders = changedGraders(then, now);
  return new Set(
    Object.entries(METRICS_OF).filter(([grader]) => graders.includes(grader))
      .flatMap(([, metrics]) => metrics.map(({ id }) => id)),
  );
}

/** Each arm then and now. Both runs are observed together, so that a failure counts the same. */
function samplesBetween(observed: Observed, now: Pool): SamplePair<{ arm: string }>[] {
  const current = new Set(now.counted);
  return [...observed].flatMap(([metric, byArm]) =>
    [...byArm]
      .filter(([, seen]) => new Set(seen.map(({ trial }) => isScripted(trial))).size === 1)
      .map(([arm, seen]) => ({
        metric,
        first: seen.filter(({ trial }) => !current.has(trial)),
        second: seen.filter(({ trial }) => current.has(trial)),
        about: { arm },
      }))
  );
}

/** The arms that deliver less than they did. Each metric is corrected for the number of arms. */
function shortfallsIn(samples: SamplePair<{ arm: string }>[]): Shortfall[] {
  return groupsOf(samples, ({ metric }) => metric.id).flatMap((family) =>
    decideFamily(family, false).filter(({ verdict }) => verdict === "worse")
      .map((row) => shortfallOf(row, family[0].metric, [EARLIER, row.arm])!)
  );
}

/** Fewer findings are no progress if a rule has stopped working. */
function silentRules(then: Pool, now: Pool): string[] {
  const tasksByRule = (trials: PooledTrial[]): Map<string, number> => {
    const hits = trials.flatMap((trial) =>
      findingsOf(trial).map(({ rule }) => ({ rule, task: trial.task }))
    );
    return new Map(
      [...Map.groupBy(hits, ({ rule }) => rule)]
        .map(([rule, group]) => [rule, new Set(group.map(({ task }) => task)).size]),
    );
  };
  const firing = tasksByRule(now.counted);
  return [...tasksByRule(then.counted)]
    .filter(([rule, tasks]) => tasks >= fewestDecidingTasks() && !firing.has(rule))
    .map(([rule, tasks]) =>
      `Rule ${rule} fired on ${tasks} tasks then and on none now. Before you call that progress, ` +
      "replay the earlier run with --catalog and today's catalog: if its findings go too, " +
      "the checking changed and not the code."
    );
}

function unmeasuredNotes(now: Pool, deciding: Gate["comparisons"]): string[] {
  const fewest = fewestDecidingTasks(deciding.length);
  return now.arms.flatMap(({ id }) => {
    const tasks = deciding.find(({ arm }) => arm === id)?.tasks ?? 0;
    if (tasks >= fewest) return [];
    return `Arm ${id} shares ${count(tasks, "graded task")} with the earlier run, and it takes ` +
      `${fewest} to show a regression: the gate cannot fail on its scores.`;
  });
}

/** Tests each arm against the same arm of an earlier run, on the tasks that have not changed. */
export function gateOf(now: Pool, earlier: Run[]): Gate {
  const then = poolOf(baselineOf(earlier, now.batches.flat()));
  // Rounds hold convergence too, and do not vary from night to night as cost does.
  const primary = isCorrectionMetric(now.primary) ? "correctionRounds" : now.primary;
  const [baseline] = then.batches[0];
  requireSameProvenance([baseline, now.batches[0][0]]);
  const refusal = (reason: string, hint: string): UserError =>
    new UserError(`Cannot gate against ${baseline.folder}: ${reason}`, { hint });
  const unusable = regradedMetrics(then, now);
  if (!sameRubric(baseline, now.batches[0][0])) unusable.add("judgedRubric");
  if (unusable.has(primary)) {
    throw refusal(`another version of the grader measured ${primary}`, regradeHint(baseline));
  }
  const rewritten = new Set(rewrittenTasks(then, now).map(({ id }) => id));
  const trials = [...then.counted, ...now.counted].filter(({ task }) => !rewritten.has(task));
  const samplesOf = (observed: Observed) =>
    samplesBetween(observed, now).filter(({ metric }) => !unusable.has(metric.id));
  const shortfalls = shortfallsIn(samplesOf(deliveryEvidence(trials, primary)));
  const comparisons = decide(
    samplesOf(observeAll(trials, metricsOf(now.counted, primary))),
    primary,
  )
    .map((row) =>
      withheld(row, shortfalls.filter(({ arm }) => row.verdict === "better" && arm === row.arm))
    );
  const deciding = comparisons.filter(({ primary }) => primary);
  const lost = lostNeeds(then, now);
  if (deciding.length === 0 && lost.length === 0) {
    throw refusal(
      `no arm has ${primary} measured on the same task in both runs`,
      "Give an earlier run of the same experiment: the same arm ids, and tasks that have not changed.",
    );
  }
  const emptyHanded = [...Map.groupBy(now.counted, ({ arm }) => arm)]
    .filter(([, own]) => own.every(forfeits)).map(([arm]) => arm);
  const isSameRun = baseline.folder === now.batches[0][0].folder;
  return {
    passed: shortfalls.length + lost.length + emptyHanded.length === 0 &&
      deciding.every(({ verdict }) => verdict !== "worse"),
    metric: primary,
    against: { name: baseline.record.name, started: baseline.record.started },
    changes: changesBetween(then, now),
    comparisons,
    shortfalls,
    lostNeeds: lost,
    emptyHanded,
    warnings: [
      ...isSameRun ? ["There is no earlier run: this one was compared with itself."] : [],
      ...unmeasuredNotes(now, deciding),
      ...silentRules(then, now),
      ...weakenedNeeds(then, now),
    ],
  };
}
