import { isFinished } from "../../agents/endings.ts";
import { GRADERS } from "../../grade/graders.ts";
import { fingerprint } from "../../system/hash.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import { versionsOf } from "./grader_choice.ts";
import type { AgentInput, Plan, PlannedTrial } from "./plan.ts";
import { difference, type Layer } from "../files/layer.ts";
import type { Template } from "../files/template.ts";
import { roundPath, type RunFolder } from "../recording/run_folder.ts";
import type { RunFile } from "../recording/run_format.ts";

/** A fingerprint of what decides a trial's grades besides its own work. */
export function gradingKey(
  { experiment, graders, judges }: Plan,
  { task, arm }: AgentInput,
): string {
  const { expectations, hiddenTests, idealImage, checks, labelsWithheld } = task.record;
  return fingerprint(JSON.stringify([
    versionsOf([...experiment.graders ? graders : GRADERS, ...judges]),
    arm.record.system.fingerprint,
    expectations[arm.record.id],
    hiddenTests,
    idealImage,
    // Checks that cannot run change no grade.
    ...checks && !labelsWithheld ? [checks] : [],
  ]));
}

/** The plan's trials, by how much of each a run folder already holds. */
export interface Reuse {
  /** Finished, and nothing about them has changed. */
  reused: PlannedTrial[];
  /** Their agents' work is reused; only their grades are out of date. */
  regraded: PlannedTrial[];
  /** Trials that still need an agent. */
  toRun: PlannedTrial[];
  /** Why trials in `toRun` run again, with a count for each reason. */
  reasons: Map<string, number>;
}

function changedFiles(earlier: Layer, { stored }: Template): string {
  const paths = [...difference(earlier, stored).keys()];
  return paths.length > 0 ? ` (${oneLine(paths.join(", "), 120)})` : "";
}

function whatChanged({ entry, input }: PlannedTrial, earlier: RunFile, folder: RunFolder): string {
  const arm = earlier.arms.find(({ id }) => id === entry.arm);
  const task = earlier.tasks.find(({ id }) => id === entry.task);
  const parts = Object.entries(input.arm.record.parts).filter(([name, part]) =>
    arm?.parts[name] !== part
  )
    .map(([name]) => name);
  if (parts.length > 0) {
    const files = arm?.template && parts.includes("template")
      ? changedFiles(folder.layer(arm.template), input.arm.template)
      : "";
    return `the ${parts.join(" and ")} of the arm "${entry.arm}" changed${files}`;
  }
  if (task && task.labelsWithheld && !input.task.record.labelsWithheld) {
    return "their prompts now hold the labels that the checks need";
  }
  if (task?.fingerprint !== input.task.record.fingerprint) return `the task ${entry.task} changed`;
  return `what the arm "${entry.arm}" is given, or builds on, changed`;
}

export function reuseOf(plan: Plan, folder?: RunFolder, earlier?: RunFile): Reuse {
  const reuse: Reuse = { reused: [], regraded: [], toRun: [], reasons: new Map() };
  const placeOf = ({ task, arm, repeat }: PlannedTrial["entry"]): string =>
    JSON.stringify([task, arm, repeat]);
  const before = new Map(earlier?.plan.map((entry) => [placeOf(entry), entry]));
  for (const trial of plan.queue) {
    const stored = folder?.trial(trial.entry);
    if (isFinished(stored)) {
      const current = stored!.gradedWith === gradingKey(plan, trial.input) &&
        !stored!.grades.some(({ faulty }) => faulty);
      reuse[current ? "reused" : "regraded"].push(trial);
      continue;
    }
    reuse.toRun.push(trial);
    const old = before.get(placeOf(trial.entry));
    const reason = stored?.status === "error"
      ? "they ended in an error"
      : old && old.id !== trial.entry.id && folder?.has(roundPath(old, 0)) &&
        whatChanged(trial, earlier!, folder);
    if (reason) reuse.reasons.set(reason, (reuse.reasons.get(reason) ?? 0) + 1);
  }
  return reuse;
}

/** What is reused and why the rest is not, in a line or a few. */
export function describeReuse(
  { queue }: Plan,
  { reused, regraded, toRun, reasons }: Reuse,
): string {
  const parts = [
    `${toRun.length} to run`,
    reused.length > 0 && `${reused.length} finished and reused`,
    regraded.length > 0 && `${regraded.length} reused and graded again`,
  ];
  const why = [...reasons].map(([reason, n]) => `  ${n} run again because ${reason}`);
  return [`${count(queue.length, "trial")}: ${parts.filter(Boolean).join(", ")}.`, ...why].join(
    "\n",
  );
}
