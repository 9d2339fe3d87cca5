import { sum } from "../stats/summary.ts";
import { count, oneLine, plainText } from "../system/text/plain_text.ts";
import type { Experiment } from "../trial/experiment/experiment.ts";
import { dryRun, type DryRunOptions } from "../trial/dry_run.ts";
import type { PlannedArm } from "../trial/planning/arm.ts";
import { ASSUMED_PRICE, ASSUMED_ROUND, type Estimate } from "../trial/planning/estimate.ts";
import type { AgentInput } from "../trial/planning/plan.ts";
import { describeReuse } from "../trial/planning/reuse.ts";
import { paint, print, printJson, warn } from "./output.ts";

const SHOWN_TASKS = 3;

const range = ([low, high]: [number, number], show: (n: number) => string): string =>
  show(low) === show(high) ? show(low) : `${show(low)} to ${show(high)}`;

function estimateText(
  { rounds, cost, guess, basis, longestSeconds }: Estimate,
  jobs: number,
): string {
  const assumed = `${sum(Object.values(ASSUMED_ROUND)) / 1000}k tokens a round, mostly cached`;
  const dollars = cost
    ? `about ${range(cost, (n) => `$${n.toFixed(2)}`)} (${
      basis === "measured" ? "from the finished trials" : `assuming ${assumed}`
    })`
    : guess
    ? `perhaps ${
      range(guess, (n) => `$${n.toFixed(2)}`)
    } (assuming ${assumed}, at $${ASSUMED_PRICE.input} a million in and $${ASSUMED_PRICE.output} out)`
    : "cost unknown";
  const minutes = Math.ceil(longestSeconds / 60 / Math.max(1, Math.min(jobs, rounds[0])));
  return `Estimate: ${range(rounds, String)} agent ${
    rounds[1] === 1 ? "round" : "rounds"
  }, ${dollars}; ` +
    `at most ${count(minutes, "minute")} of agent time with ${count(jobs, "job")}.`;
}

function armText(
  { record: { id, model, context }, agent: { adapter, settings } }: PlannedArm,
): string {
  const [credential] = adapter.credentials?.(settings) ?? [];
  return oneLine([
    `Arm ${id}: ${[adapter.id, model].filter(Boolean).join(", ")}`,
    `context: ${context.join(", ") || "none"}`,
    ...credential ? [`billed through ${credential}`] : [],
  ].join("; "));
}

function promptsText(inputs: AgentInput[], all: boolean): string[] {
  const tasks = [...new Set(inputs.map(({ task }) => task))];
  const shown = all ? tasks : tasks.slice(0, SHOWN_TASKS);
  const sections = inputs.filter(({ task }) => shown.includes(task)).map(({ task, arm, prompt }) =>
    `${paint.bold(oneLine(`--- ${task.id} / ${arm.record.id}`))}\n${plainText(prompt)}`
  );
  const left = tasks.length - shown.length;
  return left > 0
    ? [
      ...sections,
      `The prompts of ${count(left, "more task")} are left out; add --all to see them.\n`,
    ]
    : sections;
}

/** Prints what `run` would do. */
export async function preview(
  experiment: Experiment,
  options: DryRunOptions & { jobs: number; json?: boolean; all?: boolean },
): Promise<void> {
  const { shard, jobs, json, all = false } = options;
  const { plan, reuse, estimate, inputs, warnings } = await dryRun(experiment, options);
  if (json) {
    const actions = new Map(
      (["reused", "regraded", "toRun"] as const).flatMap((action) =>
        reuse[action].map((trial) => [trial, action === "toRun" ? "run" : action])
      ),
    );
    printJson({
      trials: plan.queue.map((trial) => {
        const { task, arm, repeat } = trial.entry;
        return { task, arm, repeat, action: actions.get(trial) };
      }),
      prompts: inputs.map(({ task, arm, prompt }) => ({
        task: task.id,
        arm: arm.record.id,
        prompt,
      })),
      skipped: plan.skipped,
      estimate,
      warnings,
    });
  } else {
    const lacksPrice = !estimate.cost && plan.arms.every(({ agent }) => !agent.adapter.external);
    const size = [
      count(plan.tasks.length, "task"),
      count(plan.arms.length, "arm"),
      count(experiment.repeats, "repeat"),
    ];
    print([
      ...promptsText(inputs, all),
      paint.bold(
        oneLine(
          `${experiment.name}: ${size.join(" × ")}${
            shard ? `, shard ${shard.index} of ${shard.count}` : ""
          }`,
        ),
      ),
      oneLine(`Tasks: ${plan.tasks.map(({ id }) => id).join(", ")}`),
      ...plan.arms.map(armText),
      plainText(describeReuse(plan, reuse)),
      estimateText(estimate, jobs) + (plan.judge ? " Judges come on top." : ""),
      ...lacksPrice ? ["For a closer estimate, give each arm a `model`, or a `price`."] : [],
    ].join("\n"));
  }
  warnings.forEach(warn);
}
