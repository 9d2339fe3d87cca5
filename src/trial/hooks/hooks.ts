import { join } from "node:path";
import { closest } from "../../system/text/closest.ts";
import { Deadline } from "../../system/process/deadline.ts";
import { messageOf, UserError } from "../../system/errors.ts";
import { fingerprint } from "../../system/hash.ts";
import { isFile, isFolder } from "../../system/files/paths.ts";
import { localShellWord } from "../../system/process/shell_word.ts";
import { readBytes } from "../../system/files/read.ts";
import { runPackageManager } from "../dependencies/install.ts";
import { managerFor } from "../dependencies/package_manager.ts";
import { type FallbackModules, importHooks } from "./hook_import.ts";
import { layerFingerprint, readFolder, writeLayer } from "../files/layer.ts";

/** Each stage, with the task's folder that is laid over the workspace just before its hook. */
const STAGES = {
  prePrepareTrial: "pre-prepare-trial",
  postPrepareTrial: "post-prepare-trial",
  preExecuteAgent: "pre-execute-agent",
  postExecuteAgent: "post-execute-agent",
  // pre-grade/ holds the hidden tests, which the graders lay out themselves.
  preGrade: undefined,
  postGrade: undefined,
};
const HOOK_SECONDS = 600;
const LOG_LEVELS = ["message", "info", "step", "success", "warn", "warning", "error"] as const;

export type Stage = keyof typeof STAGES;

export interface HookArgs {
  taskName: string;
  taskPath: string;
  /** The workspace. */
  projectPath: string;
  /** A temporary folder around the workspace. */
  trialPath: string;
  /** What is written here stays with the trial. */
  resultsPath: string;
  arm: string;
  agent: string;
  model?: string;
  context: string[];
  repeat: number;
  round: number;
  verbose: boolean;
  /** The trial's scores, given to postGrade alone. */
  scores?: Record<string, number | null>;
}

type LogLevel = (typeof LOG_LEVELS)[number];
type Say = (text: unknown) => void;
export type HookLog = Say & Record<LogLevel, Say>;
export type Hooks = Partial<Record<Stage, (args: HookArgs, log: HookLog) => unknown>>;

/** Something outside the agent went wrong for one trial. The others go on. */
export class TrialError extends Error {}

const moduleIn = (task: string): string | undefined =>
  ["ts", "mts", "js", "mjs"].map((ending) => join(task, `hooks.${ending}`)).find(isFile);

function overlayOf(task: string, stage: Stage): string | undefined {
  const folder = STAGES[stage] && join(task, STAGES[stage]);
  return folder && isFolder(folder) ? folder : undefined;
}

/** A fingerprint of a task's hooks, and of its folders that are laid over the workspace. */
export function hooksFingerprint(task: string): string {
  const module = moduleIn(task);
  const overlays = (Object.keys(STAGES) as Stage[]).map((stage) => overlayOf(task, stage));
  return fingerprint(
    module ? readBytes(module) : "",
    ...overlays.map((folder) => folder ? layerFingerprint(readFolder(folder)) : ""),
  );
}

export function hookLog(write: (text: string) => void): HookLog {
  const say: Say = (text) => write(String(text));
  const levels = Object.fromEntries(LOG_LEVELS.map((level) => [level, say]));
  return Object.assign(say, levels as Record<LogLevel, Say>);
}

/** What the hooks of Storybook's eval tasks import, for where those packages are not installed. */
function fallbackModules(inform: (text: string) => void): FallbackModules {
  const addDependency = (names: string | string[], { cwd }: { cwd: string }): Promise<void> => {
    const { add, env } = managerFor({ files: new Map(), folders: [cwd] });
    return runPackageManager(
      `${add} ${[names].flat().map((name) => localShellWord(name)).join(" ")}`,
      cwd,
      env,
    );
  };
  return {
    "@clack/prompts": { log: hookLog(inform) },
    nypm: { addDependency, addDevDependency: addDependency },
  };
}

/** A task's hooks, if it has any. This runs the task's code. */
export async function loadHooks(
  task: string,
  scratch: string,
  { inform, warn }: Record<"inform" | "warn", (text: string) => void>,
): Promise<Hooks> {
  const path = moduleIn(task);
  if (!path) return {};
  const hooks = await importHooks(path, scratch, fallbackModules(inform));
  const stages = Object.keys(STAGES);
  if (typeof hooks !== "object" || hooks === null) {
    throw new UserError(`Cannot use ${path}: its default export is not an object`, {
      hint: `Export one with any of: ${stages.join(", ")}`,
    });
  }
  for (const [name, hook] of Object.entries(hooks)) {
    if (stages.includes(name) && typeof hook === "function") continue;
    const meant = closest(name, stages.filter((stage) => stage !== name));
    warn(
      `${path}: dsx never calls "${name}". ${
        meant ? `Did you mean "${meant}"?` : `Hooks are functions named ${stages.join(", ")}.`
      }`,
    );
  }
  return hooks;
}

export const touchesWorkspace = (hooks: Hooks, task: string, stage: Stage): boolean =>
  !!hooks[stage] || !!overlayOf(task, stage);

export async function runStage(
  hooks: Hooks,
  stage: Stage,
  args: HookArgs,
  log: HookLog,
  signal: AbortSignal,
): Promise<void> {
  const overlay = overlayOf(args.taskPath, stage);
  if (overlay) writeLayer(args.projectPath, readFolder(overlay));
  const hook = hooks[stage];
  if (typeof hook !== "function") return;
  const deadline = new Deadline(HOOK_SECONDS);
  const stop = AbortSignal.any([signal, deadline.signal]);
  const stopped = new Promise((_, reject) =>
    stop.addEventListener(
      "abort",
      () => reject(new Error(`it did not finish in ${HOOK_SECONDS} s`)),
    )
  );
  try {
    await Promise.race([stopped, (async () => await hook.call(hooks, args, log))()]);
  } catch (error) {
    signal.throwIfAborted();
    throw new TrialError(`the hook ${stage} failed: ${messageOf(error)}`);
  } finally {
    deadline.cancel();
  }
}
