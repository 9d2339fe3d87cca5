import { judgeAgreement } from "../grade/judges/agreement.ts";
import type { Run } from "../trial/run.ts";
import { summarizeArms } from "./analysis/arms.ts";
import { compareArms } from "./analysis/compare_arms.ts";
import { contaminationOf } from "./analysis/contamination.ts";
import { summarizeCorrection, summarizeDrift } from "./analysis/correction.ts";
import { failedChecksOf } from "./analysis/failed_checks.ts";
import { helpNotices, summarizeHelp } from "./analysis/help_use.ts";
import { fixesOf } from "./fixes/list.ts";
import { gateOf } from "./analysis/gate.ts";
import { comparedMeans, metricsOf, type Observation, observeAll } from "./analysis/measures.ts";
import { isSelfCheck, noticesOf } from "./analysis/notices.ts";
import type { Pool, PooledTrial } from "./runs/pool.ts";
import {
  type Report,
  REPORT_VERSION,
  type RunSummary,
  type TaskSummary,
  type TrialRow,
} from "./report.ts";
import { shapeChoicesOf } from "./analysis/shapes.ts";
import { changeOf, trendOf } from "./analysis/trend.ts";
import { whatIfOf } from "./analysis/what_if.ts";

/** Other runs to set beside the reported one. */
export interface Context {
  /** The runs to show over time. */
  history?: Run[];
  /** The run to gate against, or a history that holds it. */
  earlier?: Run[];
  /** The run as it was recorded, where the reported one is graded against another catalog. */
  recorded?: Run;
}

function rowOf(trial: PooledTrial, scoreIds: string[]): TrialRow {
  const { task, arm, repeat, status, reason, provenance } = trial;
  const { cost, seconds, tokens, turns, toolCalls } = trial.usage;
  return {
    id: trial.key,
    run: trial.batch,
    task,
    arm,
    repeat,
    status,
    reason,
    provenance,
    cost,
    seconds,
    tokens,
    turns,
    toolCalls,
    scores: Object.fromEntries(scoreIds.map((id) => [id, trial.scores[id] ?? null])),
    outcome: trial.correction?.outcome,
  };
}

function summarizeRun([{ record }]: Run[]): RunSummary {
  const { name, started, dsxVersion, graders, sandbox, notes } = record;
  return { name, started, dsxVersion, graders, sandbox, notes };
}

function summarizeTasks(pool: Pool, primaryByArm: Map<string, Observation[]>): TaskSummary[] {
  const arms = pool.arms.map(({ id }) => ({
    arm: id,
    means: comparedMeans(primaryByArm.get(id) ?? []),
  }));
  return pool.tasks.map(({ id, category, pinned }) => ({
    id,
    category,
    pinned,
    means: Object.fromEntries(arms.map(({ arm, means }) => [arm, means.get(id) ?? null])),
  }));
}

export function buildReport(pool: Pool, { history, earlier, recorded }: Context = {}): Report {
  const metrics = metricsOf(pool.counted, pool.primary);
  const observed = observeAll(pool.counted, metrics);
  const { comparisons, shortfalls } = compareArms(pool, observed);
  const runs = pool.batches.map(summarizeRun);
  const skipped = pool.batches.flat().flatMap(({ record }) => record.skipped);
  const scoreIds = [
    ...new Set([
      "findings",
      "overall",
      ...pool.trials.flatMap(({ scores }) => Object.keys(scores)),
    ]),
  ];
  const correction = summarizeCorrection(pool);
  const help = summarizeHelp(pool);
  const drift = summarizeDrift(pool);
  return {
    version: REPORT_VERSION,
    name: [...new Set(runs.map(({ name }) => name))].join(" + "),
    primary: pool.primary,
    selfCheck: isSelfCheck(pool),
    runs,
    notices: [
      ...noticesOf(pool, comparisons),
      ...helpNotices(help),
      ...contaminationOf(pool, comparisons),
    ],
    metrics,
    arms: summarizeArms(pool, observed),
    help,
    tasks: summarizeTasks(pool, observed.get(metrics[0])!),
    skipped: [...new Map(skipped.map((entry) => [entry.task, entry])).values()],
    trials: pool.trials.map((trial) => rowOf(trial, scoreIds)),
    comparisons,
    shortfalls,
    fixes: fixesOf(pool),
    judges: judgeAgreement(pool.counted.flatMap(({ grades }) => grades)).filter(({ n }) => n > 0),
    analyses: pool.batches.flat().flatMap(({ record }) => record.analysis ?? []),
    failedChecks: failedChecksOf(pool),
    correction: correction.length > 0 ? correction : undefined,
    drift: drift.length > 0 ? drift : undefined,
    shapes: shapeChoicesOf(pool),
    trend: history && trendOf(history, pool.primary),
    change: changeOf(pool, earlier ?? history),
    gate: earlier && gateOf(pool, earlier),
    whatIf: recorded && whatIfOf(pool, recorded),
  };
}
