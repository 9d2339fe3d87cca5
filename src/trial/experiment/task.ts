import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { z } from "zod";
import { type Check, checksSchema } from "../../model/checks.ts";
import { UserError } from "../../system/errors.ts";
import { readJson } from "../../system/data/json.ts";
import { LIMITS } from "../../system/limits.ts";
import { isFile, isFolder } from "../../system/files/paths.ts";
import { staysInProject } from "../../project/locate.ts";
import { readText } from "../../system/files/read.ts";
import { requireKnownVersion, validate } from "../../system/data/validate.ts";
import { readYaml } from "../../system/data/yaml.ts";
import { type Layer, readFolder } from "../files/layer.ts";
import { withoutBlankKeys } from "./experiment_schema.ts";

const TASK_VERSION = 1;
const name = z.string().trim().min(1);
const needs = z.array(z.union([name, z.array(name).min(1)]));

const expectSchema = z.strictObject({
  concepts: needs.optional().describe("UI concepts by id. A nested list is alternatives."),
  components: needs.optional().describe("Components by name. A nested list is alternatives."),
  elements: z.array(name).optional().describe("The ground truth of a plan, as family/Name."),
  criteria: z.array(z.strictObject({
    text: name,
    allOf: z.array(name).optional(),
    anyOf: z.array(name).optional(),
  })).optional().describe("Each is met by a plan with all of allOf and one of anyOf."),
});

export const taskSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(TASK_VERSION).optional(),
  title: name.optional(),
  category: name.optional().describe("What --sample spreads over."),
  kind: z.enum(["temptation", "neutral"]).optional(),
  entry: name.optional().describe("The file that the agent is told to write."),
  expect: expectSchema.default({}).describe("No agent sees it."),
  labels: z.string().trim().optional().describe(
    "The words and data that the checks rely on. They join the prompt where behaviour is asked for.",
  ),
  checks: checksSchema.optional(),
  hiddenTests: name.optional()
    .describe("A folder laid over the project for grading. Left out: hidden or pre-grade."),
  idealImage: name.optional().describe("A PNG for the design judge. Left out: ideal.png."),
});

export type Expect = z.output<typeof expectSchema>;

export interface Task {
  id: string;
  folder: string;
  prompt: string;
  category?: string;
  kind?: string;
  entry?: string;
  expect: Expect;
  labels?: string;
  checks?: Check[];
  hiddenTests: Layer;
  idealImage?: string;
}

/** The part of a Storybook eval task's config.json that says what to expect. */
const storybookConfigSchema = z.object({
  expectedImports: z.record(z.string(), z.array(z.string())).optional(),
});

function readPrompt(folder: string): string {
  const files = readdirSync(folder);
  const file = files.find((file) => file.toLowerCase() === "prompt.md");
  const prompt = file && readText(join(folder, file), LIMITS.documentBytes).trim();
  if (prompt) return prompt;
  const variant = files.find((file) => /^prompt\..+\.md$/i.test(file));
  throw new UserError(
    `Cannot use the task ${folder}: ${file ? `its ${file} is empty` : "it has no prompt.md"}`,
    {
      hint: variant
        ? `Copy the variant that you want, such as ${variant}, to prompt.md.`
        : "Write what the agent should build in prompt.md.",
    },
  );
}

function readSettings(folder: string): z.output<typeof taskSchema> {
  const file = readdirSync(folder).find((file) => /^task\.ya?ml$/i.test(file));
  if (file) {
    const path = join(folder, file);
    const data = readYaml(path, ["checks"]) ?? {};
    requireKnownVersion(data, TASK_VERSION, path);
    const settings = withoutBlankKeys(data);
    // In a check a blank is a slip, such as an unquoted comma, and must not vanish.
    const { checks } = data as { checks?: unknown };
    return validate(taskSchema, checks ? { ...settings as object, checks } : settings, path);
  }
  const path = join(folder, "config.json");
  if (!isFile(path)) return { expect: {} };
  const { expectedImports } = validate(storybookConfigSchema, readJson(path), path);
  return { expect: expectedImports ? { components: Object.values(expectedImports).flat() } : {} };
}

/** Refuses paths that lead out of the project: a task's files reach agents and the run folder. */
function requireInProject(folder: string, names: string[]): void {
  const isInProject = staysInProject(folder);
  const stray = names.find((name) => name !== "node_modules" && !isInProject(join(folder, name)));
  if (!stray) return;
  throw new UserError(`Cannot use the task ${folder}: ${stray} leads outside its project`, {
    hint: "Copy it into the task's folder.",
  });
}

/** The path that task.yaml gives, which must exist, or else the first usual one that does. */
function locate(
  folder: string,
  given: string | undefined,
  usual: string[],
  exists: (path: string) => boolean,
): string | undefined {
  if (given) requireInProject(folder, [given]);
  const found = (given ? [given] : usual).map((path) => join(folder, path)).find(exists);
  if (found || !given) return found;
  throw new UserError(`Cannot use the task ${folder}: task.yaml names ${given}, which is missing`, {
    hint: "Paths in task.yaml are relative to the task's folder.",
  });
}

export function loadTask(folder: string, id: string = basename(folder)): Task {
  const entries = readdirSync(folder, { withFileTypes: true });
  requireInProject(
    folder,
    entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => name),
  );
  const prompt = readPrompt(folder);
  const { category, kind, entry, expect, labels, checks, hiddenTests, idealImage } = readSettings(
    folder,
  );
  const tests = locate(folder, hiddenTests, ["hidden", "pre-grade"], isFolder);
  return {
    id,
    folder,
    prompt,
    category,
    kind,
    entry,
    expect,
    labels: labels || undefined,
    checks: checks?.length ? checks : undefined,
    hiddenTests: tests ? readFolder(tests) : new Map(),
    idealImage: locate(folder, idealImage, ["ideal.png"], isFile),
  };
}
