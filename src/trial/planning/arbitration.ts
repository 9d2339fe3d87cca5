import { keyOf } from "../../model/renames.ts";
import { tasksExercising } from "../arbitration/pick_tasks.ts";
import { renamedText } from "../arbitration/renamed_text.ts";
import type { Experiment } from "../experiment/experiment.ts";
import type { Shape } from "../run.ts";
import type { PlannedArm } from "./arm.ts";
import type { Help } from "./context.ts";
import type { PlannedTask } from "./resolve_tasks.ts";
import { sampleTasks } from "./sample.ts";

/** Contexts that dsx makes from the catalog, or whose text it can rewrite. */
const FOLLOWING = /^(cli|mcp|skill|docs|prompt|ontology|extra-prompts|own-skill)$/;

/** What the arms of an arbitration choose between. It refuses arms that disagree with themselves. */
export async function arbitrate(arms: PlannedArm[]): Promise<Shape[][]> {
  const { choicesOf, requireAgreement } = await import("../arbitration/choices.ts");
  const contenders = arms.map(({ record: { id }, template, catalog, renaming }) => ({
    id,
    template,
    catalog,
    declared: renaming?.declared ?? [],
    renames: renaming?.renames ?? [],
    built: renaming?.built,
  }));
  await requireAgreement(contenders);
  return choicesOf(contenders);
}

/** The tasks that exercise the choices, in their order. A sample takes the likeliest first. */
export function pickTasks(
  tasks: PlannedTask[],
  choices: Shape[][],
  arms: PlannedArm[],
  { sample = Infinity, seed }: Experiment,
): PlannedTask[] {
  const catalogs = arms.map(({ catalog, renaming }) => renaming?.original ?? catalog);
  const [likeliest, others] = tasksExercising(tasks, choices, [...new Set(catalogs)]);
  const first = sampleTasks(likeliest, sample, seed);
  const chosen = new Set([...first, ...sampleTasks(others, sample - first.length, seed)]);
  return tasks.filter((task) => chosen.has(task));
}

/** A team's own docs, skills and prompts follow an arm's renames. */
export function withRenamedHelp(help: Help, { renaming }: PlannedArm): Help {
  if (!renaming) return help;
  const { renames } = renaming;
  const about = (path: string): string | undefined =>
    renames.find(({ component }) =>
      path.toLowerCase().split(/[/.]/).includes(component.toLowerCase())
    )?.component;
  return {
    ...help,
    texts: help.texts.map((text) => renamedText(text, renames)),
    files: new Map([...help.files].map(([path, content]) => [
      path,
      typeof content === "string" ? renamedText(content, renames, about(path)) : content,
    ])),
  };
}

export function arbitrationWarnings({ renaming, record: { id, context } }: PlannedArm): string[] {
  if (!renaming) return [];
  const shared = renaming.renames.filter((one) => !renaming.declared.includes(one)).map(keyOf);
  const fixed = context.filter((name) => !FOLLOWING.test(name));
  return [
    shared.length > 0 &&
    `In the arm "${id}", these share a renamed declaration, and change too: ${shared.join(", ")}.`,
    fixed.length > 0 &&
    `In the arm "${id}", ${
      fixed.join(" and ")
    } will go on giving the old names: dsx cannot rewrite a program.`,
  ].flatMap((text) => text || []);
}
