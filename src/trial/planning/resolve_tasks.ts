import type { Catalog } from "../../model/catalog.ts";
import { renamed } from "../../model/renames.ts";
import { readBytes } from "../../system/files/read.ts";
import { fingerprint } from "../../system/hash.ts";
import {
  type Need,
  needsOf,
  resolveExpectations,
  type SkipRule,
} from "../experiment/expectation.ts";
import type { Experiment } from "../experiment/experiment.ts";
import type { Pins } from "../experiment/pins.ts";
import type { Task } from "../experiment/task.ts";
import { layerFingerprint } from "../files/layer.ts";
import { hooksFingerprint } from "../hooks/hooks.ts";
import type { RunFile } from "../recording/run_format.ts";
import type { ArmRecord } from "../run.ts";
import type { PlannedArm } from "./arm.ts";
import { asksForBehaviour } from "./grader_choice.ts";

export interface PlannedTask extends Task {
  record: RunFile["tasks"][number];
}

export interface ResolvedTasks {
  tasks: PlannedTask[];
  skipped: RunFile["skipped"];
  /** By arm. */
  needs: Record<string, NonNullable<ArmRecord["needs"]>>;
}

/** When a task is skipped. `earlier` is the run that is being resumed. */
export function skipRuleFor(
  { id, checks }: Task,
  { unmet, sample, design, primary }: Experiment,
  earlier?: RunFile,
): SkipRule {
  if (unmet === "ignore") return "never";
  // One more task would shift a sample or a sequence, or add to the bill of a finished run.
  if (sample || design === "drift" || earlier?.skipped.some(({ task }) => task === id)) {
    return "without-component";
  }
  return !unmet && checks?.length && asksForBehaviour({ primary }) ? "never" : "unmet";
}

/** Tasks and pins name components as they were before an arm's renames. */
const namedCatalog = ({ renaming, catalog }: PlannedArm): Catalog => renaming?.original ?? catalog;

function renamedNeed(need: Need, { renaming }: PlannedArm): Need {
  if (!renaming) return need;
  const rename = (component: string): string => renamed({ component }, renaming.renames).component;
  return { ...need, strict: need.strict.map(rename), valid: need.valid.map(rename) };
}

/** The tasks that can run in every arm, with what they expect of each. */
export function resolveTasks(
  tasks: Task[],
  arms: PlannedArm[],
  { experiment, pins, earlier }: { experiment: Experiment; pins: Pins; earlier?: RunFile },
): ResolvedTasks {
  const result: ResolvedTasks = {
    tasks: [],
    skipped: [],
    needs: Object.fromEntries(arms.map(({ record }) => [record.id, {}])),
  };
  for (const task of tasks) {
    const pinned = arms.map((arm) => pins.needs(task.id, arm.record.id, namedCatalog(arm)));
    const targets = arms.map((arm, i) => {
      const { record, catalog } = arm;
      // Plain HTML has no components to choose from, so choice is not measured there.
      const needs = catalog.components.length === 0
        ? []
        : (pinned[i] ?? needsOf(task.expect, namedCatalog(arm))).map((need) =>
          renamedNeed(need, arm)
        );
      for (const { need, valid, ways } of needs) {
        result.needs[record.id][need] ??= { components: valid, ways };
      }
      return { catalog, needs };
    });
    const rule = skipRuleFor(task, experiment, earlier);
    const resolved = resolveExpectations(task.expect, targets, rule);
    if ("skip" in resolved) {
      result.skipped.push({ task: task.id, reason: resolved.skip });
      continue;
    }
    const { id, category, kind, prompt, entry, labels, checks, hiddenTests, idealImage } = task;
    const record = {
      id,
      category,
      kind,
      prompt,
      fingerprint: fingerprint(prompt, entry ?? "", hooksFingerprint(task.folder)),
      expectations: Object.fromEntries(
        arms.map((arm, i) => [arm.record.id, resolved.expectations[i]]),
      ),
      pinned: pinned.some(Boolean) &&
        arms.every(({ catalog }, i) => pinned[i] || catalog.components.length === 0),
      checks,
      labelsWithheld: labels ? true : undefined,
      hiddenTests: hiddenTests.size > 0 ? layerFingerprint(hiddenTests) : undefined,
      idealImage: idealImage && `${fingerprint(readBytes(idealImage))}.png`,
    };
    result.tasks.push({ ...task, record });
  }
  return result;
}
