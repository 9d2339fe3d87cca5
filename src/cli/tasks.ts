import type { Command } from "commander";
import { loadCatalog } from "../catalog/store.ts";
import type { Catalog } from "../model/catalog.ts";
import { plainText } from "../system/text/plain_text.ts";
import { addPins, loadPins } from "../trial/experiment/pins.ts";
import {
  coverageOf,
  pinsOf,
  type Review,
  reviewTasks,
  type TaskReview,
} from "../trial/authoring/review.ts";
import { reviewExperiment } from "../trial/authoring/review_experiment.ts";
import { experimentPath, loadTasks } from "../trial/experiment/experiment.ts";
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
    ...needs.map(({ need, strict, valid, ways, perhaps }) => {
      const others = valid.filter((name) => !strict.includes(name));
      const none = perhaps
        ? `perhaps ${perhaps.join(" or ")}, which counts once pinned`
        : "nothing";
      return `  ${need}: ${(ways ?? strict).join(", ") || none}${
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

function reviewText({ systems, problems, sample }: Review): string {
  const texts = systems.map((system) =>
    [...system.tasks.flatMap(taskLines), "", coverageOf(system, sample)].join("\n")
  );
  const lines = problems.map(({ task, severity, rule, message }) =>
    `${task}: ${severity} ${rule}: ${message}`
  );
  return plainText(
    [...texts, lines.join("\n") || "The tasks have no problems."].join("\n\n"),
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
