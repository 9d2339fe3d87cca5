import type { Catalog } from "../../model/catalog.ts";
import { count } from "../../system/text/plain_text.ts";
import {
  candidatesFor,
  causesSkip,
  isUnmet,
  type Need,
  needsOf,
  type SkipRule,
} from "../experiment/expectation.ts";
import type { Task } from "../experiment/task.ts";
import { type PinnedSystems, pinOf, type Pins } from "../experiment/pins.ts";
import { lintTask, type TaskProblem } from "./task_lint.ts";
import { type Trap, trapsFor } from "./traps.ts";

const SHOWN_CANDIDATES = 4;

export interface TaskReview {
  id: string;
  category?: string;
  kind?: string;
  /** `perhaps` holds what may serve, where nothing is sure to. */
  needs: (Need & { perhaps?: string[] })[];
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
  /** How many of the tasks a run takes, where the experiment says. */
  sample?: number;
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
  const reviewed = pinned ?? needs.map((need) => {
    const perhaps = candidatesFor(need, catalog);
    return perhaps.length > 0 ? { ...need, perhaps } : need;
  });
  return {
    id,
    category,
    kind,
    needs: reviewed,
    skipped,
    pinned: !!pinned,
    traps: trapsFor(needs, catalog),
  };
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

/** How many of the tasks a system has everything for, and what becomes of the others. */
export function coverageOf({ name, tasks }: SystemReview, sample?: number): string {
  const skipped = tasks.filter((task) => task.skipped).map(({ id }) => id);
  const met = tasks.filter(({ needs }) => !needs.some(isUnmet)).length;
  const running = tasks.length - skipped.length;
  const isSampled = !!sample && sample < running;
  const perhaps = new Set(tasks.flatMap(({ needs }) => needs.flatMap((one) => one.perhaps ?? [])));
  const all = isSampled ? "" : `, so all ${tasks.length} run`;
  return [
    `${name} can meet ${met} of ${count(tasks.length, "task")}.`,
    skipped.length > 0
      ? `Skipped in every arm: ${skipped.join(", ")}.`
      : met < tasks.length && `The others run too, without the needs that it lacks${all}.`,
    isSampled && `A run takes a sample of ${sample}.`,
    perhaps.size > 0 &&
    `Pin what else serves, perhaps ${[...perhaps].slice(0, SHOWN_CANDIDATES).join(", ")}.`,
  ].filter(Boolean).join(" ");
}

export function pinsOf({ systems }: Review): PinnedSystems {
  return Object.fromEntries(
    systems.map((
      { name, tasks },
    ) => [name, Object.fromEntries(tasks.map(({ id, needs }) => [id, pinOf(needs)]))]),
  );
}
