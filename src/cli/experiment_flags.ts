import { type Command, Option } from "commander";
import { UserError } from "../system/errors.ts";
import { isFolder } from "../system/files/paths.ts";
import {
  type Experiment,
  experimentPath,
  loadExperiment,
  parseExperiment,
} from "../trial/experiment/experiment.ts";
import { NAMED_CONTEXTS, PERSONAS } from "../trial/experiment/experiment_schema.ts";
import { positiveInteger, positiveNumber } from "./options.ts";

export interface ExperimentFlags {
  agent?: string;
  model?: string;
  command?: string;
  context?: string[];
  persona?: string;
  template?: string[];
  catalog?: string;
  install?: string | false;
  graders?: string[];
  repeats?: number;
  sample?: number;
  seed?: number;
  timeout?: number;
}

const list = (
  text: string,
  earlier: string[] = [],
): string[] => [...earlier, ...text.split(",").map((item) => item.trim()).filter(Boolean)];

/** The flags that make an experiment of one task, or overrule an experiment's file. */
export function addExperimentFlags(command: Command): Command {
  return command.optionsGroup("For one task, or to overrule the experiment in every arm:")
    .option("--agent <name>", "anthropic, claude-code, copilot, codex, command or handoff")
    .option("--model <name>", "the agent's model")
    .option("--command <line>", "your own agent: runs in the workspace, with the prompt on stdin")
    .option(
      "--context <names>",
      `${NAMED_CONTEXTS.join(", ")}, or an MCP config (.json) or prompt (.md) file`,
      list,
    )
    .addOption(new Option("--persona <name>", "who is asking").choices(PERSONAS))
    .option(
      "--template <folders>",
      "the project to copy for each trial (one task: this folder)",
      list,
    )
    .option("--catalog <file>", "the catalog, or none")
    .option("--install <command>", "how to install the template's dependencies")
    .option("--no-install", "run without them")
    .option("--graders <ids>", "the graders, separated by commas", list)
    .option("--repeats <n>", "trials for each task and arm", positiveInteger)
    .option("--sample <n>", "run this many tasks, spread over their categories", positiveInteger)
    .option("--seed <n>", "decides the sample", Number)
    .option("--timeout <seconds>", "for one agent round", positiveNumber);
}

function contextOf(word: string): unknown {
  if (/\.json$/i.test(word)) return { mcp: experimentPath(".", word) };
  return /\.md$/i.test(word) ? { prompt: word } : word;
}

/** The experiment in a file, or one arm on a task's folder, with the flags applied. */
export function experimentFrom(target: string, flags: ExperimentFlags): Experiment {
  const { model, command, persona, install, graders, repeats, sample, seed, timeout } = flags;
  const here = (path: string): string => path === "none" ? path : experimentPath(".", path);
  const overrides = Object.fromEntries(
    Object.entries({
      agent: flags.agent ?? (command && "command"),
      context: flags.context?.map(contextOf),
      template: flags.template?.map(here),
      catalog: flags.catalog && here(flags.catalog),
      ...{ model, command, persona, install, graders, repeats, sample, seed, timeout },
    }).filter(([, value]) => value !== undefined),
  );
  if (!isFolder(here(target)) && !/(^|[\\/])prompt\.md$/i.test(target)) {
    return loadExperiment(target, overrides);
  }
  if (!overrides.agent) {
    throw new UserError(`${target} is a task, not an experiment, and no agent is named`, {
      hint: `Add one, as in: dsx run ${target} --agent claude-code --out runs/first`,
    });
  }
  const id = String(overrides.agent);
  const name = target.replace(/[\\/]*(prompt\.md)?$/i, "").split(/[\\/:]/).at(-1) || "task";
  const data = { name, tasks: target, template: ".", ...overrides, arms: [{ id }] };
  return parseExperiment(data, process.cwd(), "the flags");
}
