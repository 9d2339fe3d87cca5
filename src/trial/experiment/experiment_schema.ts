import { z } from "zod";
import { DESIGNS } from "../run.ts";

export const EXPERIMENT_VERSION = 1;
export const PERSONAS = ["naive", "experienced", "adversarial"] as const;
export const NAMED_CONTEXTS = [
  "none",
  "cli",
  "mcp",
  "skill",
  "docs",
  "index",
  "ontology",
  "storybook-manifest",
  "storybook-dev",
  "task-mcp",
  "extra-prompts",
] as const;

/** The command of the storybook-dev context, where it names none. */
export const STORYBOOK_DEV =
  "node_modules/.bin/storybook dev --ci --quiet --disable-telemetry --port $PORT";

const DAY = 24 * 60 * 60;

const text = z.string().trim().min(1);
const oneOrMore = z.union([text, z.array(text).min(1)]);
const variableName = z.string().regex(/^[A-Za-z_]\w*$/, "expected the name of a variable");
const scalar = z.union([z.string(), z.number(), z.boolean()]);

const contextSchema = z.union([
  z.enum(NAMED_CONTEXTS),
  z.strictObject({
    mcp: z.union([text, z.record(z.string(), z.unknown())]).optional()
      .describe("An MCP config: its file, or servers by name."),
    prompt: oneOrMore.optional()
      .describe("Files added to the prompt, from the task's folder or else beside the experiment."),
    docs: text.optional().describe("Your own docs, a file or a folder, placed in the workspace."),
    skill: oneOrMore.optional().describe("Your own skill: its folder, or a folder of skills."),
    cli: z.union([text, z.record(z.string().regex(/^\w[\w.-]*$/), text)]).optional()
      .describe("Your own CLI: a program or script, or commands by the name that agents type."),
    "storybook-manifest": text.optional()
      .describe("A Storybook manifest or its folder, served over MCP."),
    "storybook-dev": text.optional()
      .describe("The command that starts Storybook on $PORT, or the URL of a running one."),
  }),
]);

const agentFields = {
  agent: text.describe("anthropic, claude-code, copilot, codex, command or handoff."),
  model: text.optional(),
  effort: text.optional().describe("The reasoning effort, in the agent's own terms."),
  // YAML reads the shell's `true` and `false` as booleans.
  command: z.union([text, z.boolean()]).optional()
    .describe("For the command agent: runs in the workspace, with the prompt on stdin."),
  price: z.strictObject({
    input: z.number().nonnegative(),
    output: z.number().nonnegative(),
    cacheRead: z.number().nonnegative().optional(),
    cacheWrite: z.number().nonnegative().optional(),
  }).optional().describe("Dollars per million tokens, where the model's price is not known."),
  scripted: z.boolean().optional().describe("A script answers, not a model: a self-check."),
  env: z.union([z.array(variableName), z.record(variableName, scalar)]).optional()
    .describe("Variables that the agent sees: names to pass on, or values, which may use ${NAME}."),
  timeout: z.number().positive().max(DAY).optional().describe("Seconds for one agent round."),
  maxTurns: z.int().positive().optional().describe("Model calls in one round."),
  maxRoundCost: z.number().positive().optional().describe("Dollars for one round."),
};

/** What an arm may declare. At the top of the file, each is the default for every arm. */
const armFields = {
  ...agentFields,
  agent: agentFields.agent.optional(),
  catalog: text.optional()
    .describe("A catalog file, or none. Left out: the template's, else the nearest upward."),
  ontology: text.optional().describe("An ontology file to add to the catalog."),
  template: oneOrMore.optional()
    .describe("The project that is copied afresh for each trial: a folder, or layers of them."),
  library: oneOrMore.optional()
    .describe("The folder of a built package. Each run packs it, and installs it in the template."),
  rename: z.record(text, text).optional()
    .describe("New names, by Component, Component.prop or Component.prop=value."),
  install: z.union([text, z.boolean()]).optional()
    .describe("The command that installs the template's dependencies, or false for none."),
  entry: z.union([text, z.literal(false)]).optional()
    .describe("The file that the agent is told to write. Left out: src/App.tsx, if there is one."),
  persona: z.enum(PERSONAS).optional().describe("Who is asking."),
  context: z.union([z.array(contextSchema), contextSchema]).optional()
    .describe("The help that the agent gets. They combine."),
  instructions: text.optional().describe("Text added to each of this arm's prompts."),
  referenceOnly: z.boolean().optional()
    .describe("Tell the agent that its reference is all that it may use."),
  account: z.boolean().optional()
    .describe("Ask for the agent's own account of its work. Left out: true."),
  feedback: z.enum(["none", "rules", "diagnostics"]).optional()
    .describe("What a fresh agent is given to correct the draft: the rules, or also the findings."),
  rounds: z.int().min(1).max(10).optional().describe("The most correction rounds. Left out: 3."),
  forbidWorkarounds: z.boolean().optional()
    .describe("Add the sentence that forbids workarounds to each correction."),
};

const armSchema = z.strictObject({
  id: z.union([text, z.number()]).describe("The arm's name in reports."),
  ...armFields,
});

export const experimentSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(EXPERIMENT_VERSION).optional(),
  name: text.optional().describe("Left out: the file's name."),
  notes: text.optional().describe("The method and its limits, shown with every report."),
  design: z.enum(DESIGNS).default("independent")
    .describe(
      "correction: all arms start from the first arm's draft. drift: tasks build on each other. " +
        "arbitration: the arms differ in their API, and the tasks that exercise that are picked.",
    ),
  tasks: oneOrMore.describe("Folders that hold a prompt.md. Globs work."),
  select: z.strictObject({ category: oneOrMore.optional(), kind: oneOrMore.optional() }).optional()
    .describe("Keep only the tasks whose task.yaml says one of these."),
  sample: z.int().positive().optional().describe("Run this many tasks, spread over categories."),
  seed: z.int().default(1).describe("Decides the sample, and the order that judges see."),
  pins: text.optional().describe("A file of reviewed expectations, as dsx tasks writes it."),
  unmet: z.enum(["skip", "ignore"]).optional().describe(
    "Where a catalog has nothing for a task's need: skip the task, or run it and ignore that need.",
  ),
  repeats: z.int().min(1).max(10_000).default(1),
  primary: text.default("findings").describe("The one metric that decides."),
  graders: z.array(text).optional()
    .describe("Left out: every grader that needs no model and can run here."),
  judge: z.strictObject({
    ...agentFields,
    rubric: z.record(text.max(60), text.max(1000))
      .refine((rubric) => Object.keys(rubric).length <= 20, "give at most 20 questions").optional()
      .describe("Your own questions, by name. The comparative judge marks each from 1 to 5."),
    analysis: z.boolean().optional()
      .describe("End with an analysis across tasks. Left out: yes, in a new run of several tasks."),
  }).optional().describe("The agent that judges the answers."),
  retries: z.int().min(0).max(10).default(3)
    .describe("How often a round is tried again after a passing error, such as a rate limit."),
  sandbox: z.enum(["auto", "required", "off"]).default("auto"),
  ...armFields,
  arms: z.array(armSchema).min(1),
});

export type ExperimentFile = z.output<typeof experimentSchema>;
export type ArmFile = z.output<typeof armSchema>;
export type AgentFile = Omit<NonNullable<ExperimentFile["judge"]>, "rubric" | "analysis">;
export type ContextFile = z.output<typeof contextSchema>;

export const ARM_KEYS = Object.keys(armFields) as (keyof typeof armFields)[];

export function asList<T>(value: T | T[] | undefined): T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

/** In YAML a key with nothing after it reads as null. People mean it as left out. */
export function withoutBlankKeys(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(withoutBlankKeys);
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).filter(([, value]) => value !== null)
      .map(([key, value]) => [key, key === "env" ? value : withoutBlankKeys(value)]),
  );
}
