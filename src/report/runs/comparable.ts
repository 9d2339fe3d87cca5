import { isDeepStrictEqual } from "node:util";
import { UserError } from "../../system/errors.ts";
import type { Run } from "../../trial/run.ts";
import { armChanges, changedGraders, rewrittenTasks } from "./changes.ts";

interface Mismatch {
  reason: string;
  hint: string;
}

const SIDE_BY_SIDE =
  "To see them over time, add --trend; to test one against the other, use --gate.";

function kindsOf(run: Run): Set<"scripted" | "measured"> {
  const ended = run.trials.filter(({ status }) => status !== "pending");
  return new Set(
    ended.map(({ provenance }) => provenance === "scripted" ? "scripted" : "measured"),
  );
}

function mixedProvenance(a: Run, b: Run): Mismatch | undefined {
  const [ofA, ofB] = [kindsOf(a), kindsOf(b)];
  if (ofA.size === 0 || ofB.size === 0 || [...ofA].some((kind) => ofB.has(kind))) return;
  return {
    reason: `the first is ${[...ofA]} and the second ${[...ofB]}, and the two never mix`,
    hint: "A scripted run is a self-check, not a measurement. Report each by itself.",
  };
}

function sameTrials(a: Run, b: Run): Mismatch | undefined {
  const ids = new Set(a.trials.map(({ id }) => id));
  if (a.record.started !== b.record.started || !b.trials.some(({ id }) => ids.has(id))) return;
  return {
    reason: "they hold the same trials, which would count twice",
    hint: "Give each run once. A copy or a replay of a run is the same run.",
  };
}

function otherPrimary({ record: a }: Run, { record: b }: Run): Mismatch | undefined {
  if (a.primary === b.primary) return;
  return {
    reason: `their primary metrics differ (${a.primary} and ${b.primary})`,
    hint: "The metric that decides is declared before a run. Report each by itself.",
  };
}

export function regradeHint(run: Run): string {
  return `Grade the older one again with this dsx: dsx replay ${run.folder} --out NEW_DIR`;
}

function otherGrader(a: Run, b: Run): Mismatch | undefined {
  const [id] = changedGraders(a.record, b.record);
  if (!id) return;
  const [ofA, ofB] = [a.record.graders[id], b.record.graders[id]];
  return {
    reason: `grader ${id} is version ${ofA} in one and ${ofB} in the other`,
    hint: regradeHint(ofA < ofB ? a : b),
  };
}

export const sameRubric = ({ record: a }: Run, { record: b }: Run): boolean =>
  isDeepStrictEqual(a.judge?.rubric, b.judge?.rubric);

function otherRubric(a: Run, b: Run): Mismatch | undefined {
  return sameRubric(a, b)
    ? undefined
    : { reason: "their judges had different rubrics", hint: SIDE_BY_SIDE };
}

function otherTask(a: Run, b: Run): Mismatch | undefined {
  const [task] = rewrittenTasks(a.record, b.record);
  return task &&
    { reason: `task ${task.id} has another prompt or other files`, hint: SIDE_BY_SIDE };
}

function otherArm(a: Run, b: Run): Mismatch | undefined {
  for (const arm of b.record.arms) {
    const namesake = a.record.arms.find(({ id }) => id === arm.id);
    if (!namesake) continue;
    const changes = armChanges(namesake, arm).map(({ text }) => text);
    if (changes.length === 0 && namesake.fingerprint === arm.fingerprint) continue;
    const how = changes.join("; ") || "its command, template, prompts or limits changed";
    return { reason: `arm ${arm.id} differs (${how})`, hint: SIDE_BY_SIDE };
  }
}

function requireAll(
  runs: Run[],
  action: string,
  checks: ((a: Run, b: Run) => Mismatch | undefined)[],
): void {
  runs.forEach((later, index) => {
    for (const earlier of runs.slice(0, index)) {
      for (const check of checks) {
        const obstacle = check(earlier, later);
        if (!obstacle) continue;
        throw new UserError(
          `Cannot ${action} ${earlier.folder} and ${later.folder}: ${obstacle.reason}`,
          { hint: obstacle.hint },
        );
      }
    }
  });
}

/** Refuses runs whose trials cannot be pooled. */
export function requireComparable(runs: Run[]): void {
  const checks = [
    sameTrials,
    mixedProvenance,
    otherPrimary,
    otherGrader,
    otherRubric,
    otherArm,
    otherTask,
  ];
  requireAll(runs, "merge", checks);
}

/** Refuses to set scripted runs beside measured ones, as a trend or a gate would. */
export function requireSameProvenance(runs: Run[]): void {
  requireAll(runs, "compare", [mixedProvenance]);
}
