import { existsSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import { type Command, Option } from "commander";
import { agentNamed, AGENTS } from "../agents/agents.ts";
import { writeAtomic } from "../system/files/atomic.ts";
import { UserError } from "../system/errors.ts";
import { plainText } from "../system/text/plain_text.ts";
import { type Design, DESIGNS, experimentText } from "../trial/authoring/designs.ts";
import { armsFor, designFor, type Subject } from "../trial/authoring/questions.ts";
import { coverageOf } from "../trial/authoring/review.ts";
import { reviewExperiment } from "../trial/authoring/review_experiment.ts";
import { prepareProject, tryLibrary } from "../trial/init.ts";
import { type Rendering, renderingError, renderingWarnings } from "../trial/render_check.ts";
import { exitWith } from "./exit.ts";
import { interruptible } from "./interrupt.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { inform, print, printJson, warn } from "./output.ts";

interface Flags extends Subject {
  design?: Design;
  agent?: string;
  model?: string;
  command?: string;
  catalog?: string;
  sample?: boolean;
  out: string;
  render: boolean;
  renderOnly?: boolean;
  force?: boolean;
  yes?: boolean;
  json?: boolean;
}

const DEFAULT_FILE = "experiment.yaml";

const say = (text: string): void => inform(plainText(text));

/** Fills in what the flags left open, by asking. */
async function ask(flags: Flags): Promise<Flags> {
  const { isCancel, select, text } = await import("@clack/prompts");
  async function answer<T>(question: Promise<T | symbol>): Promise<T> {
    const given = await question;
    if (!isCancel(given)) return given as T;
    throw new UserError("Cancelled: nothing was written", {
      hint: "For the defaults: dsx init --yes",
    });
  }
  const design = flags.design ?? designFor(flags) ?? await answer<Design>(select({
    message: "What do you want to find out?",
    options: Object.entries(DESIGNS).map(([value, label]) => ({ value: value as Design, label })),
    output: process.stderr,
  }));
  const offered = AGENTS.filter((agent) => design === "composition" || !agent.seesGroundTruth);
  const agent = flags.agent ?? await answer<string>(select({
    message: "Which agent does the work?",
    options: offered.map(({ id }) => ({ value: id })),
    initialValue: "claude-code",
    output: process.stderr,
  }));
  const command = flags.command ?? (agent !== "command" ? undefined : await answer<string>(text({
    message: "Its command, which gets the prompt on stdin:",
    validate: (value) => value?.trim() ? undefined : "Give a command.",
    output: process.stderr,
  })));
  const rename = design !== "arbitration" || designFor(flags) ? flags.rename : [
    await answer<string>(text({
      message: "What would be renamed? As in Modal:Dialog or Button.color:tone",
      validate: (value) => value?.includes(":") ? undefined : "Give OLD:NEW.",
      output: process.stderr,
    })),
  ];
  return { ...flags, design, agent, command, rename };
}

/** The experiment is written all the same, so what would stop its run is a warning here. */
async function showLibrary(file: string): Promise<Rendering | undefined> {
  const warnOf = ({ message, hint }: UserError): void =>
    warn(`${message}\n${hint} Until then, dsx run refuses to start.`);
  try {
    const rendering = await interruptible(
      "Stopping.",
      (signal) => tryLibrary(file, { inform: say, signal }),
    );
    if (!rendering) return undefined;
    const error = renderingError(rendering);
    if (error) warnOf(error);
    else renderingWarnings(rendering).forEach(warn);
    if (rendering.renders) {
      const verdict = rendering.problems.length > 0
        ? "It does not render as it should. The page has"
        : "It renders:";
      say(`${verdict} ${rendering.shown.join(", ")}.`);
    }
    if (rendering.problems.length > 0) {
      say(
        `After mending the app, run: dsx init --render-only${
          file === DEFAULT_FILE ? "" : ` --out ${file}`
        }`,
      );
    }
    if (rendering.screenshot) say(`See for yourself: ${rendering.screenshot}`);
    return rendering;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    warnOf(error);
    return { renders: null, shown: [], problems: [error.message] };
  }
}

/** Says how much of the battery the project's system has components for, before anything is spent. */
async function showCoverage(file: string): Promise<void> {
  try {
    const { systems, sample } = await reviewExperiment(file);
    for (const system of systems.slice(0, 1)) say(coverageOf(system, sample));
  } catch (error) {
    // The dry run says what is wrong with the experiment.
    if (!(error instanceof UserError)) throw error;
  }
}

async function renderOnly({ out, json }: Flags): Promise<void> {
  const rendering = await showLibrary(out);
  if (!rendering) {
    throw new UserError(`${out} has no library to render`, {
      hint: "`dsx init` in a library's repository writes an experiment that has one.",
    });
  }
  if (json) printJson({ file: out, rendering });
  if (rendering.problems.length > 0) exitWith("findings");
}

async function init(given: Flags): Promise<void> {
  if (given.renderOnly) return await renderOnly(given);
  if (existsSync(given.out) && !given.force) {
    throw new UserError(`${given.out} exists already`, {
      hint:
        "Choose another with --out, or replace it with --force. For a new screenshot: --render-only",
    });
  }
  const flags = !given.yes && process.stdin.isTTY && process.stderr.isTTY
    ? await ask(given)
    : given;
  const { design = designFor(flags) ?? "context", command, model, out } = flags;
  const agent = agentNamed(flags.agent ?? (command ? "command" : "claude-code")).id;
  if (agent === "command" && !command) {
    throw new UserError("The command agent has no command", {
      hint: 'Add one: --command "sh my-agent.sh"',
    });
  }
  const project = flags.sample ? undefined : await prepareProject(openEngine(flags), say);
  const folder = dirname(resolve(out));
  const arms = await armsFor(design, flags, { folder, project, inform: say });
  writeAtomic(out, experimentText({ design, agent, model, command, project, folder, arms }));
  const rendering = project?.libraries && flags.render ? await showLibrary(out) : undefined;
  if (project && !flags.json) await showCoverage(out);
  if (flags.json) return printJson({ file: out, design, agent, sample: !project, rendering });
  print([
    `Wrote ${out}: ${DESIGNS[design]}`,
    `  dsx tasks ${out}             review what each task expects`,
    `  dsx run ${out} --dry-run     see the prompts and an estimate, at no cost`,
    design === "nightly"
      ? `  dsx run ${out} --out nights/$(date +%F) --gate nights`
      : `  dsx run ${out} --out runs/${out === DEFAULT_FILE ? 1 : parse(out).name}  run it`,
  ].join("\n"));
}

export function define(command: Command): void {
  command
    .description("Write a ready-made experiment for this project")
    .addOption(
      new Option("--design <name>", "what to find out (default: context)").choices(
        Object.keys(DESIGNS),
      ),
    )
    .option("--agent <id>", `${AGENTS.map(({ id }) => id).join(", ")} (default: claude-code)`)
    .option("--model <id>", "the agent's model")
    .option("--command <line>", "for the command agent: the program to run")
    .option("--docs <path>", "try your own docs: a file or a folder")
    .option("--skill <folder>", "try your own skill")
    .option("--cli <program>", "try your own CLI")
    .option("--mcp <file>", "try your own MCP server: its config")
    .option(
      "--rename <old:new...>",
      "try new names: Modal:Dialog, Button.color:tone or Button.color=critical:danger",
    )
    .option("--against <folder>", "try another build of the library")
    .addOption(catalogOption())
    .option("--sample", "use the sample design system, not this project's")
    .option("--out <file>", "where to write it", DEFAULT_FILE)
    .option("--no-render", "for a library: do not install it and see that it renders")
    .option("--render-only", "for a library: write nothing, and see again that it renders")
    .option("--force", "replace the file if it exists")
    .option("-y, --yes", "ask nothing, and take the defaults")
    .addOption(jsonOption())
    .addHelpText(
      "after",
      examples(
        "dsx init",
        "dsx init --rename Modal:Dialog",
        "dsx init --yes --design correction --agent codex",
      ),
    )
    .action(init);
}
