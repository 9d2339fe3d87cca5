import { join } from "node:path";
import type { PackageCommand } from "../../frameworks/app_layout.ts";
import { isFile } from "../../system/files/paths.ts";
import { shellCommand } from "../../system/process/process.ts";
import { remember } from "../../system/collections/remember.ts";
import type { Answer, Result, ToolContext } from "../grader.ts";
import { unmeasured } from "../scoring.ts";
import { builderIn } from "./builder.ts";
import { pageSettingsIn } from "./page_settings.ts";
import { SCRATCH, withoutAnswer } from "./project.ts";
import { causeIn, keepLog, runCommand, runTool, type ToolRun } from "./run_tool.ts";

export type Build =
  & { run: ToolRun }
  & ({ outcome: "built"; site: string } | { outcome: "broken" | "unknown"; why: string });

const outputOf = ({ folder }: ToolContext): string => join(folder, SCRATCH, "site");

/** The built files. Angular's CLI puts them in `browser`, beside those for a server. */
export function siteOf(context: ToolContext): string {
  const output = outputOf(context);
  return isFile(join(output, "index.html")) ? output : join(output, "browser");
}

/** Runs one of the builder's commands. No trial gets the app's .env, so the variables that it needs are empty. */
export async function runBuilder(context: ToolContext, own: PackageCommand): Promise<ToolRun> {
  const names = await builderIn(context.folder).variables?.(context.folder) ?? [];
  const env = { ...Object.fromEntries(names.map((name) => [name, ""])), ...context.env };
  return runTool({ ...context, env }, own.package, own.command);
}

/** The template's own build command, or else its builder's. */
export function runBuild(context: ToolContext): Promise<ToolRun> {
  const { build } = pageSettingsIn(context.folder);
  if (build) return runCommand(context, shellCommand(build));
  return runBuilder(context, builderIn(context.folder).build(context.folder, outputOf(context)));
}

export function isSameFailure(cause: string, other: string): boolean {
  const withoutNumbers = (text: string): string => text.replace(/\w*\d\w*/g, "");
  return withoutNumbers(cause) === withoutNumbers(other);
}

async function build(answer: Answer, context: ToolContext): Promise<Build> {
  const run = await runBuild(context);
  if (run.code === 0) return { run, outcome: "built", site: siteOf(context) };
  const why = causeIn(run);
  if (run.timedOut) return { run, outcome: "unknown", why: `The build did not finish: ${why}` };
  const original = await withoutAnswer(answer, context, () => runBuild(context));
  return original.code !== 0 && isSameFailure(causeIn(original), why)
    ? { run, outcome: "unknown", why: `The project fails to build without the answer too: ${why}` }
    : { run, outcome: "broken", why };
}

const builds = new WeakMap<ToolContext, Promise<Build>>();

/** Builds once for all the graders that share `context`. */
export function buildOf(answer: Answer, context: ToolContext): Promise<Build> {
  return remember(builds, context, () => build(answer, context));
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const built = await buildOf(answer, context);
  const command = pageSettingsIn(context.folder).build;
  const builder = builderIn(context.folder);
  const label = command ?? builder.build(context.folder, "").command.slice(0, 2).join(" ");
  const artifacts = [keepLog(context, "build.log", label, built.run.output)];
  if (built.outcome === "unknown") return { ...unmeasured(built.why), artifacts };
  const text = built.outcome === "built"
    ? `${command ?? builder.name} built the project`
    : built.why;
  return {
    scores: { builds: built.outcome === "built" ? 1 : 0 },
    notes: [{ metric: "builds", text }],
    artifacts,
  };
}
