import type { Catalog } from "../../model/catalog.ts";
import { causesSkip, type Need, needsOf, type SkipRule } from "../experiment/expectation.ts";
import type { Task } from "../experiment/task.ts";
import { type PinnedSystems, pinOf, type Pins } from "../experiment/pins.ts";
import { lintTask, type TaskProblem } from "./task_lint.ts";
import { type Trap, trapsFor } from "./traps.ts";

export interface TaskReview {
  id: string;
  category?: string;
  kind?: string;
  needs: Need[];
  /** The catalog has nothing for one of the needs, and the experiment does not ignore that. */
  skipped: boolean;
  pinned: boolean;
  traps: Trap[];
}

/** What each task expects of one design system. */
export interface SystemReview {
  /** Its key in the pins file: the catalog's name, or the arm's id where two share a name. */
  name: string;
  tasks: TaskReview[];
}

export interface Review {
  systems: SystemReview[];
  problems: TaskProblem[];
}

type Target = { id: string; catalog: Catalog };

type ReviewOptions = { pins: Pins; ruleFor(task: Task): SkipRule };

function reviewTask(
  task: Task,
  { id: arm, catalog }: Target,
  { pins, ruleFor }: ReviewOptions,
): TaskReview {
  const pinned = pins.needs(task.id, arm, catalog);
  const needs = pinned ?? needsOf(task.expect, catalog);
  const { id, category, kind } = task;
  const skipped = needs.some((need) => causesSkip(need, ruleFor(task)));
  return { id, category, kind, needs, skipped, pinned: !!pinned, traps: trapsFor(needs, catalog) };
}

export function reviewTasks(tasks: Task[], arms: Target[], options: ReviewOptions): Review {
  const withComponents = arms.filter(({ catalog }) => catalog.components.length > 0);
  const isAmbiguous = ({ catalog }: Target): boolean =>
    arms.some((other) => other.catalog !== catalog && other.catalog.name === catalog.name);
  const targets = new Map(
    withComponents.map((arm) => [isAmbiguous(arm) ? arm.id : arm.catalog.name, arm]),
  );
  const catalogs = new Set(arms.map(({ catalog }) => catalog));
  const problems = tasks.flatMap((task) =>
    [...catalogs].flatMap((catalog) => lintTask(task, catalog))
  );
  return {
    systems: [...targets].map(([name, arm]) => ({
      name,
      tasks: tasks.map((task) => reviewTask(task, arm, options)),
    })),
    problems: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()],
  };
}

export function pinsOf({ systems }: Review): PinnedSystems {
  return Object.fromEntries(
    systems.map((
      { name, tasks },
    ) => [name, Object.fromEntries(tasks.map(({ id, needs }) => [id, pinOf(needs)]))]),
  );
}
