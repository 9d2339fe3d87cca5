import type { Command } from "commander";
import { loadCatalog } from "../catalog/store.ts";
import type { Catalog } from "../model/catalog.ts";
import { count, plainText } from "../system/text/plain_text.ts";
import { addPins, loadPins } from "../trial/experiment/pins.ts";
import {
  pinsOf,
  type Review,
  reviewTasks,
  type SystemReview,
  type TaskReview,
} from "../trial/authoring/review.ts";
import { isUnmet } from "../trial/experiment/expectation.ts";
import {
  experimentPath,
  loadExperiment,
  loadTasks,
  selectTasks,
} from "../trial/experiment/experiment.ts";
import { armCatalogs } from "../trial/planning/arm_catalog.ts";
import { makePlan } from "../trial/planning/plan.ts";
import { skipRuleFor } from "../trial/planning/resolve_tasks.ts";
import { exitWith } from "./exit.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { inform, print, printJson } from "./output.ts";

const BATTERY = "dsx:battery/*";
const SAMPLE_CATALOG = "dsx:templates/sample/.dsx/catalog.json";

interface Flags {
  catalog?: string;
  pin?: string;
  json?: boolean;
}

async function reviewExperiment(path: string): Promise<Review> {
  const experiment = loadExperiment(path);
  const { folder, pins } = experiment;
  const tasks = experiment.design === "arbitration"
    ? (await makePlan(experiment)).tasks
    : selectTasks(loadTasks(experiment), experiment);
  return reviewTasks(
    tasks,
    await armCatalogs(experiment, tasks),
    {
      pins: loadPins(pins && experimentPath(folder, pins)),
      ruleFor: (task) => skipRuleFor(task, experiment),
    },
  );
}

async function catalogHere(flags: Flags): Promise<Catalog> {
  const engine = openEngine(flags);
  if (engine.hasCatalog()) return (await engine.project()).catalog;
  inform("There is no catalog here, so this is for the sample design system. For yours: dsx index");
  return loadCatalog(experimentPath(".", SAMPLE_CATALOG));
}

async function reviewFolders(patterns: string[], flags: Flags): Promise<Review> {
  const tasks = loadTasks({
    folder: process.cwd(),
    tasks: patterns.length > 0 ? patterns : BATTERY,
  });
  const catalog = await catalogHere(flags);
  return reviewTasks(tasks, [{ id: catalog.name, catalog }], {
    pins: loadPins(undefined),
    // The battery is shown as the experiments of `dsx init` run it.
    ruleFor: () => patterns.length > 0 ? "unmet" : "never",
  });
}

function taskLines({ id, category, kind, needs, skipped, pinned, traps }: TaskReview): string[] {
  const labels = [category, kind, pinned && "pinned", skipped && "skipped"].filter(Boolean);
  return [
    labels.length > 0 ? `${id} (${labels.join(", ")})` : id,
    ...needs.map(({ need, strict, valid, ways }) => {
      const others = valid.filter((name) => !strict.includes(name));
      return `  ${need}: ${(ways ?? strict).join(", ") || "nothing"}${
        others.length > 0 ? `; also ${others.join(", ")}` : ""
      }`;
    }),
    ...traps.map((trap) =>
      `  trap, ${trap.status}${
        trap.kind === "deprecated-namesake" ? " namesake" : ""
      }: ${trap.name} from ${trap.import}`
    ),
  ];
}

function systemText({ name, tasks }: SystemReview): string {
  const skipped = tasks.filter((task) => task.skipped).map(({ id }) => id);
  const met = tasks.filter(({ needs }) => !needs.some(isUnmet)).length;
  const summary = [`${name} can meet ${met} of ${count(tasks.length, "task")}.`];
  if (skipped.length > 0) summary.push(`Skipped in every arm: ${skipped.join(", ")}.`);
  else if (met < tasks.length) {
    summary.push(
      `The others run too, without the needs that it lacks, so all ${tasks.length} run.`,
    );
  }
  return [...tasks.flatMap(taskLines), "", summary.join(" ")].join("\n");
}

function reviewText({ systems, problems }: Review): string {
  const lines = problems.map(({ task, severity, rule, message }) =>
    `${task}: ${severity} ${rule}: ${message}`
  );
  return plainText(
    [...systems.map(systemText), lines.join("\n") || "The tasks have no problems."].join("\n\n"),
  );
}

async function review(paths: string[], flags: Flags): Promise<void> {
  const isExperiment = paths.length === 1 && /\.(ya?ml|json)$/i.test(paths[0]);
  const result = await (isExperiment ? reviewExperiment(paths[0]) : reviewFolders(paths, flags));
  if (flags.pin) addPins(flags.pin, pinsOf(result));
  if (flags.json) printJson(result);
  else print(reviewText(result));
  if (flags.pin) {
    inform(`Wrote ${flags.pin}. Review it, then name it in the experiment: pins: ${flags.pin}`);
  }
  if (result.problems.some(({ severity }) => severity === "error")) exitWith("findings");
}

export function define(command: Command): void {
  command
    .description("Print what each task expects of a design system, lint the tasks, and pin them")
    .argument("[path...]", "an experiment, or task folders (default: the shipped battery)")
    .option("--pin <file>", "write the expectations there for review; what the file holds stays")
    .addOption(catalogOption())
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples("dsx tasks", "dsx tasks tasks/*", "dsx tasks experiment.yaml --pin pins.yaml"),
    )
    .action(review);
}
