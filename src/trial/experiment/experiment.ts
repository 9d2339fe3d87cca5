import { existsSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import { globSync, isDynamicPattern } from "tinyglobby";
import { assetFolder, assetPath } from "../../system/runtime/assets.ts";
import { UserError } from "../../system/errors.ts";
import { isFile, isFolder, portablePath } from "../../system/files/paths.ts";
import { requireKnownVersion, validate } from "../../system/data/validate.ts";
import { readYaml } from "../../system/data/yaml.ts";
import {
  type AgentFile,
  ARM_KEYS,
  type ArmFile,
  asList,
  EXPERIMENT_VERSION,
  type ExperimentFile,
  experimentSchema,
  withoutBlankKeys,
} from "./experiment_schema.ts";
import { loadTask, type Task } from "./task.ts";

/** An arm with the experiment's defaults filled in. */
export type Arm = ArmFile & AgentFile & { id: string };

export interface Experiment extends Omit<ExperimentFile, "arms" | "name"> {
  name: string;
  /** Undefined for an experiment that was given by flags. */
  file?: string;
  /** What its paths are relative to. */
  folder: string;
  arms: Arm[];
}

const EMBEDDED = "dsx:";

/** A path of an experiment: relative to `folder`, or after `dsx:` to the embedded tasks/. */
export function experimentPath(folder: string, path: string): string {
  if (!path.startsWith(EMBEDDED)) return resolve(folder, path.replaceAll("\\", "/"));
  const [top, ...rest] = path.slice(EMBEDDED.length).split("/");
  if (!existsSync(assetPath(`tasks/${top}`))) {
    throw new UserError(`Cannot find ${path}: dsx ships no "${top}"`, {
      hint: "Try dsx:battery/*, dsx:composition/scenarios/* or dsx:templates/base.",
    });
  }
  return join(assetFolder(`tasks/${top}`), ...rest);
}

function armProblem(arm: Partial<Arm>, earlier: Partial<Arm>[]): [string, string] | undefined {
  if (earlier.some(({ id }) => id === arm.id)) {
    return ["appears twice", "Give each arm its own id."];
  }
  if (!arm.agent) return ["has no agent", "Add one, such as: agent: claude-code"];
  if (arm.agent === "command" && arm.command === undefined) {
    return ["has no command", "Add the program to run, such as: command: sh my-agent.sh"];
  }
}

/**
 * Validates an experiment's data. `source` is its name in messages; `overrides` overrule every
 * arm.
 */
export function parseExperiment(
  data: unknown,
  folder: string,
  source: string,
  overrides: Record<string, unknown> = {},
): Experiment {
  requireKnownVersion(data, EXPERIMENT_VERSION, source);
  const written = validate(experimentSchema, withoutBlankKeys(data), source);
  const inheriting = written.arms.map((arm) =>
    Object.fromEntries(Object.entries(arm).filter(([key]) => !(key in overrides)))
  );
  const parsed = validate(
    experimentSchema,
    { ...written, ...overrides, arms: inheriting },
    "the flags",
    "See: dsx run --help",
  );
  const defaults = Object.fromEntries(
    ARM_KEYS.filter((key) => parsed[key] !== undefined).map((key) => [key, parsed[key]]),
  );
  const arms = parsed.arms.map((arm) => ({ ...defaults, ...arm, id: String(arm.id) }));
  arms.forEach((arm, i) => {
    const [problem, hint] = armProblem(arm, arms.slice(0, i)) ?? [];
    if (hint) throw new UserError(`Cannot use ${source}: the arm "${arm.id}" ${problem}`, { hint });
  });
  if (parsed.design === "correction" && arms.every((arm) => (arm.feedback ?? "none") === "none")) {
    throw new UserError(`Cannot use ${source}: no arm corrects the draft`, {
      hint: "Give an arm `feedback: diagnostics`, and its control `feedback: rules`.",
    });
  }
  const name = parsed.name ?? basename(source, extname(source));
  return { ...parsed, name, folder, arms: arms as Arm[] };
}

/** A run folder as the user gave it, or else one that dsx ships. */
export const runPath = (given: string): string =>
  isFolder(given) ? given : experimentPath(".", given);

export function loadExperiment(path: string, overrides?: Record<string, unknown>): Experiment {
  const file = experimentPath(".", path);
  if (!isFile(file) && !isFolder(file)) {
    throw new UserError(`Cannot read ${path}: there is no such file`, {
      hint: "Check the path, or write an experiment with: dsx init",
    });
  }
  const data = readYaml(file);
  if (data === null) {
    throw new UserError(`Cannot use ${path}: it is empty`, { hint: "Write one with: dsx init" });
  }
  return { ...parseExperiment(data, dirname(file), path, overrides), file };
}

function taskFolders(folder: string, pattern: string): string[] {
  const path = experimentPath(folder, pattern);
  if (isFolder(path)) return [path];
  if (isFile(path) && /^prompt\.md$/i.test(basename(path))) return [dirname(path)];
  // The folders above the pattern may hold characters that mean something in a glob.
  let base = dirname(path);
  while (!isFolder(base) && base !== dirname(base)) base = dirname(base);
  const glob = portablePath(base, path);
  const found = isDynamicPattern(glob)
    ? globSync(`${glob}/[pP][rR][oO][mM][pP][tT].[mM][dD]`, {
      cwd: base,
      ignore: ["**/node_modules/**"],
    })
    : [];
  if (found.length > 0) return found.map((file) => join(base, dirname(file))).sort();
  throw new UserError(`No task matches ${pattern} in ${folder}`, {
    hint: "A task is a folder that holds prompt.md. Paths are relative to the experiment's file.",
  });
}

/** The experiment's tasks in the order given, before `select` and any sample. */
export function loadTasks({ folder, tasks }: Pick<Experiment, "folder" | "tasks">): Task[] {
  const folders = [...new Set(asList(tasks).flatMap((pattern) => taskFolders(folder, pattern)))];
  const names = folders.map((path) => basename(path));
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return folders.map((path) =>
    loadTask(path, isShared(basename(path)) ? portablePath(folder, path) : undefined)
  );
}

/** The tasks that fit `select`. */
export function selectTasks(tasks: Task[], { select = {} }: Experiment): Task[] {
  const fits = (wanted: string | string[] | undefined, value = ""): boolean =>
    !wanted || asList(wanted).some((one) => one.toLowerCase() === value.toLowerCase());
  const kept = tasks.filter(({ category, kind }) =>
    fits(select.category, category) && fits(select.kind, kind)
  );
  if (kept.length > 0) return kept;
  throw new UserError(`None of the ${tasks.length} tasks fits "select"`, {
    hint: "It compares with `category` and `kind` in each task.yaml.",
  });
}
