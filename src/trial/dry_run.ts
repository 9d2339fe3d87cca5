import { tooSmallToDecide } from "../stats/sample_size.ts";
import type { Experiment } from "./experiment/experiment.ts";
import { notBuilt } from "./library/pack.ts";
import { type Estimate, estimateOf, requirePrices } from "./planning/estimate.ts";
import { gradingGaps, missingOnceInstalled } from "./planning/grading_gaps.ts";
import { type AgentInput, makePlan, type Plan, warningsOf } from "./planning/plan.ts";
import { type Reuse, reuseOf } from "./planning/reuse.ts";
import type { Shard } from "./planning/schedule.ts";
import { isRunFolder, RunFolder } from "./recording/run_folder.ts";
import {
  earlierRendering,
  needsRenderCheck,
  renderingError,
  renderingWarnings,
} from "./render_check.ts";

export interface DryRunOptions {
  /** The run folder, which may hold trials to reuse. */
  out?: string;
  outputs: string[];
  shard?: Shard;
  maxCost?: number;
}

export interface DryRun {
  plan: Plan;
  reuse: Reuse;
  estimate: Estimate;
  /** Each distinct first prompt of this shard, in the experiment's order. */
  inputs: AgentInput[];
  warnings: string[];
}

/** What a run would do. It needs no agent or key, and writes nothing. */
export async function dryRun(
  experiment: Experiment,
  { out, outputs, shard, maxCost }: DryRunOptions,
): Promise<DryRun> {
  const folder = out && isRunFolder(out) ? new RunFolder(out) : undefined;
  const earlier = folder?.record();
  const plan = await makePlan(experiment, { outputs, shard, earlier });
  if (maxCost !== undefined) requirePrices(plan);
  const reuse = reuseOf(plan, folder, earlier);
  const estimate = estimateOf(plan, reuse, folder);
  const queued = new Set(plan.queue.map(({ draftInput }) => draftInput));
  const inputs = [...new Set(plan.trials.map(({ draftInput }) => draftInput))].filter((input) =>
    queued.has(input)
  );
  const renderings = plan.arms.filter(needsRenderCheck).flatMap((arm) =>
    earlierRendering(arm) ?? []
  );
  const refusals = [
    ...plan.arms.map(({ template }) => notBuilt(template.packages)),
    ...renderings.map(renderingError),
  ].map((error) => error && `The run will refuse to start. ${error.message}. ${error.hint}`);
  const setupErrors = [
    ...plan.arms.map(({ agent }) => agent.setupError),
    plan.judge?.setupError,
    ...inputs.map(({ help }) => help.variables.missing()),
  ];
  const [least] = estimate.cost ?? estimate.guess ?? [0];
  const overLimit = maxCost !== undefined && least > maxCost
    ? `The estimate is above --max-cost, so the run may stop after about ${
      Math.round(100 * maxCost / least)
    }% of the trials. Raise the limit, or take out arms.`
    : undefined;
  const warnings = [
    ...new Set([
      ...refusals,
      ...warningsOf(plan),
      ...renderings.filter(({ renders }) => renders).flatMap(renderingWarnings),
      ...await gradingGaps(plan, plan.arms, missingOnceInstalled),
      ...setupErrors.map((setupError) => setupError && `${setupError.message}. ${setupError.hint}`),
      overLimit,
      tooSmallToDecide({ tasks: plan.tasks.length, arms: plan.arms.length }),
    ].flatMap((text) => text ?? [])),
  ];
  return { plan, reuse, estimate, inputs, warnings };
}
