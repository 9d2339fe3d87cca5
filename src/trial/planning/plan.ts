import { join, resolve } from "node:path";
import type { Grader, Judge } from "../../grade/grader.ts";
import { UserError } from "../../system/errors.ts";
import { fingerprint } from "../../system/hash.ts";
import { loadPins } from "../experiment/pins.ts";
import {
  type Experiment,
  experimentPath,
  loadTasks,
  selectTasks,
} from "../experiment/experiment.ts";
import { draftPrompt, withLabels } from "../experiment/prompts.ts";
import type { PlanEntry, RunFile } from "../recording/run_format.ts";
import { arbitrate, arbitrationWarnings, pickTasks, withRenamedHelp } from "./arbitration.ts";
import { planArms, type PlannedArm } from "./arm.ts";
import { type Help, helpFingerprint, helpFor } from "./context.ts";
import { asksForBehaviour, chooseGrading } from "./grader_choice.ts";
import { billingWarning, configureAgent, type ConfiguredAgent } from "./configured_agent.ts";
import { type PlannedTask, resolveTasks } from "./resolve_tasks.ts";
import { sampleTasks } from "./sample.ts";
import { inRunningOrder, type Shard } from "./schedule.ts";
import { templateFaults } from "./template_faults.ts";

const MAX_TRIALS = 100_000;
const SHOWN_SKIPS = 3;
const UNTRIED_ON_WINDOWS =
  "Trials have not been exercised on Windows, and have no sandbox there. " +
  "Try one with --sample 1 before you pay for more, or use WSL.";
const PRIVATE_TO_TASK = ["task.yaml", "task.yml", "hidden", "pre-grade", "ideal.png"];

/** All that one arm's agent is given for one task. */
export interface AgentInput {
  task: PlannedTask;
  arm: PlannedArm;
  help: Help;
  prompt: string;
  /** A fingerprint of everything that the agent receives. */
  fingerprint: string;
}

export interface PlannedTrial {
  entry: PlanEntry;
  input: AgentInput;
  /** The input of round 0: `input`, or the first arm's where all arms share its draft. */
  draftInput: AgentInput;
  /** In a sequence, the trial whose project it continues. */
  previous?: PlannedTrial;
}

export interface Plan {
  experiment: Experiment;
  arms: PlannedArm[];
  tasks: PlannedTask[];
  /** The folders of every task that the experiment names, chosen or not. */
  taskFolders: string[];
  skipped: RunFile["skipped"];
  choices?: RunFile["choices"];
  /** Every shard's trials, ordered by repeat, task and arm. */
  trials: PlannedTrial[];
  /** This shard's trials, in the order to start them. */
  queue: PlannedTrial[];
  shard?: Shard;
  /** Where the experiment names none, `RunContext.graders` adds the project's own tools. */
  graders: Grader[];
  judges: Judge[];
  judge?: ConfiguredAgent;
}

async function inputFor(
  task: PlannedTask,
  arm: PlannedArm,
  experiment: Experiment,
): Promise<AgentInput> {
  const { declared, agent: { adapter }, catalog, template } = arm;
  const help = withRenamedHelp(
    await helpFor({
      arm: declared,
      adapter,
      catalog,
      task,
      template: template.files,
      folder: experiment.folder,
    }),
    arm,
  );
  const prompt = draftPrompt({
    task,
    arm: declared,
    template: template.files,
    catalog,
    help: help.texts,
    inSequence: experiment.design === "drift",
  });
  const parts = [JSON.stringify(arm.record.parts), task.record.fingerprint, helpFingerprint(help)];
  return { task, arm, help, prompt, fingerprint: fingerprint(prompt, ...parts) };
}

const slug = (text: string): string =>
  text.replace(/[^\w-]+/g, "_").replace(/^-/, "_").slice(0, 60);

/** A trial's id ends in a fingerprint of all that it depends on, so its folder can be reused. */
function trialsOf(inputs: AgentInput[][], { design, repeats }: Experiment): PlannedTrial[] {
  const trials: PlannedTrial[] = [];
  for (let repeat = 1; repeat <= repeats; repeat++) {
    for (const [step, row] of inputs.entries()) {
      for (const input of row) {
        const [task, arm] = [input.task.id, input.arm.record.id];
        const draftInput = design === "correction" ? row[0] : input;
        const previous = design === "drift" && step > 0 ? trials.at(-row.length) : undefined;
        const name = (parts: string[], ...basis: string[]): string =>
          [...parts.map(slug), repeat, fingerprint(...parts, ...basis).slice(0, 10)].join(".");
        const entry = {
          id: name(
            [task, arm],
            input.fingerprint,
            draftInput.fingerprint,
            previous?.entry.id ?? "",
          ),
          task,
          arm,
          repeat,
          draft: design === "correction" ? name([task], draftInput.fingerprint) : undefined,
          step: design === "drift" ? step + 1 : undefined,
        };
        trials.push({ entry, input, draftInput, previous });
      }
    }
  }
  return trials;
}

function requireOneProject([first, ...others]: PlannedArm[]): void {
  const different = others.find(({ template, record }) =>
    template.id !== first.template.id ||
    record.system.fingerprint !== first.record.system.fingerprint
  );
  if (!different) return;
  throw new UserError(
    `The arm "${different.record.id}" cannot correct a draft of another project`,
    {
      hint: "In the correction design, all arms have the same template and catalog.",
    },
  );
}

/** What the user should know of a plan before it runs. */
export function warningsOf({ skipped, arms }: Plan): string[] {
  const others = skipped.slice(SHOWN_SKIPS).map(({ task }) => task);
  const stray = [...new Set(arms.flatMap(({ template }) => template.strayLinks))];
  const mentioningDsx = [...new Set(arms.flatMap(({ template }) => template.mentionsDsx))];
  return [
    ...skipped.slice(0, SHOWN_SKIPS).map(({ task, reason }) =>
      `Skipping ${task} in every arm: ${reason}`
    ),
    ...others.length > 0
      ? [
        `Also skipping ${others.join(", ")}. See why with \`dsx tasks\`; ` +
        "to run them anyway, add `unmet: ignore`.",
      ]
      : [],
    ...new Set(arms.flatMap(({ agent }) => billingWarning(agent) ?? [])),
    ...process.platform === "win32" ? [UNTRIED_ON_WINDOWS] : [],
    ...templateFaults(arms),
    ...arms.flatMap(arbitrationWarnings),
    ...stray.map((path) =>
      `The template's ${path} is left out: it links outside the project. If it is needed, copy it in.`
    ),
    ...mentioningDsx.map((path) =>
      `The template's ${path} speaks of dsx in your own words, and reaches every arm.`
    ),
  ];
}

/**
 * Works out every trial. It reads, and asks agents their version; it writes and spends nothing.
 * `outputs` are what the command will write, which no template may take in.
 */
export async function makePlan(
  experiment: Experiment,
  { outputs = [], shard, earlier }: { outputs?: string[]; shard?: Shard; earlier?: RunFile } = {},
): Promise<Plan> {
  const { graders, judges } = chooseGrading(experiment);
  const named = loadTasks(experiment);
  const taskFolders = named.map(({ folder }) => folder);
  const { file, folder, sample, seed, repeats } = experiment;
  const pins = experiment.pins && experimentPath(folder, experiment.pins);
  const excluded = [
    // A task's folder may itself be the template.
    ...taskFolders.flatMap((task) => ["", ...PRIVATE_TO_TASK].map((name) => join(task, name))),
    ...outputs.map((path) => resolve(path)),
    file,
    pins,
  ];
  const arms = await planArms(
    experiment,
    named,
    excluded.flatMap((path) => path ?? []),
    earlier,
  );
  if (experiment.design === "correction") requireOneProject(arms);

  const choices = experiment.design === "arbitration" ? await arbitrate(arms) : undefined;

  const selected = selectTasks(named, experiment);
  const { tasks: possible, skipped, needs } = resolveTasks(
    asksForBehaviour(experiment) ? selected.map(withLabels) : selected,
    arms,
    { experiment, pins: loadPins(pins), earlier },
  );
  for (const { record } of arms) record.needs = needs[record.id];
  if (possible.length === 0) {
    throw new UserError(`No task can run. ${skipped[0].task}: ${skipped[0].reason}`, {
      hint: "See what each task needs with `dsx tasks`. To run them anyway, add `unmet: ignore`.",
    });
  }
  const tasks = choices
    ? pickTasks(possible, choices, arms, experiment)
    : sample
    ? sampleTasks(possible, sample, seed)
    : possible;
  if (tasks.length * arms.length * repeats > MAX_TRIALS) {
    throw new UserError(`The experiment has over ${MAX_TRIALS} trials`, {
      hint: "Lower `repeats`, or add `sample`.",
    });
  }
  const inputs: AgentInput[][] = [];
  for (const task of tasks) {
    inputs.push(await Promise.all(arms.map((arm) => inputFor(task, arm, experiment))));
  }
  const trials = trialsOf(inputs, experiment);
  const queue = inRunningOrder(trials, { ...experiment, judged: judges.length > 0, shard });
  const judge = experiment.judge && judges.length > 0
    ? await configureAgent(experiment.judge, folder, new Map())
    : undefined;
  return {
    experiment,
    arms,
    tasks,
    taskFolders,
    skipped,
    choices,
    trials,
    queue,
    shard,
    graders,
    judges,
    judge,
  };
}
