import { join } from "node:path";
import type { Answer, Result, ToolContext } from "../grader.ts";
import { unmeasured } from "../scoring.ts";
import { SCRATCH, withoutAnswer } from "./project.ts";
import { causeIn, keepLog, runTool, type ToolRun } from "./run_tool.ts";

export type Build =
  & { run: ToolRun }
  & ({ outcome: "built"; site: string } | { outcome: "broken" | "unknown"; why: string });

function viteBuild(context: ToolContext, outDir: string): Promise<ToolRun> {
  const output = ["--outDir", outDir, "--emptyOutDir", "--base", "/", "--sourcemap", "hidden"];
  return runTool(context, "vite", ["vite", "build", ...output]);
}

async function build(answer: Answer, context: ToolContext): Promise<Build> {
  const site = join(context.folder, SCRATCH, "site");
  const run = await viteBuild(context, site);
  if (run.code === 0) return { run, outcome: "built", site };
  const why = causeIn(run);
  if (run.timedOut) return { run, outcome: "unknown", why: `Vite did not finish: ${why}` };
  const original = await withoutAnswer(answer, context, () => viteBuild(context, site));
  const withoutNumbers = (cause: string): string => cause.replace(/\w*\d\w*/g, "");
  return original.code !== 0 && withoutNumbers(causeIn(original)) === withoutNumbers(why)
    ? { run, outcome: "unknown", why: `The project fails to build without the answer too: ${why}` }
    : { run, outcome: "broken", why };
}

const builds = new WeakMap<ToolContext, Promise<Build>>();

/** Builds once for all the graders that share `context`. */
export function buildOf(answer: Answer, context: ToolContext): Promise<Build> {
  if (!builds.has(context)) builds.set(context, build(answer, context));
  return builds.get(context)!;
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const built = await buildOf(answer, context);
  const artifacts = [keepLog(context, "build.log", "vite build", built.run.output)];
  if (built.outcome === "unknown") return { ...unmeasured(built.why), artifacts };
  const text = built.outcome === "built" ? "Vite built the project" : built.why;
  return {
    scores: { builds: built.outcome === "built" ? 1 : 0 },
    notes: [{ metric: "builds", text }],
    artifacts,
  };
}
