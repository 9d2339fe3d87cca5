import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { readJson } from "../../system/data/json.ts";
import { isFolder } from "../../system/files/paths.ts";
import { isScript, writtenSources } from "../changed_files.ts";
import type { Answer, Result, ToolContext } from "../grader.ts";
import { unmeasured } from "../scoring.ts";
import { causedByAnswer, type Problem, SCRATCH } from "./project.ts";
import { didNotRun, keepLog, projectPath, runTool, type ToolRun } from "./run_tool.ts";

const DIAGNOSTIC = /^(?:(.+)\((\d+),\d+\): )?error (TS\d+): (.*)$/gm;
const LISTED_FILE = /^(?:\/|[A-Za-z]:\/).*$/gm;

const configSchema = z.object({
  files: z.array(z.string()).optional(),
  include: z.array(z.string()).optional(),
  references: z.array(z.object({ path: z.string() })).default([]),
});

/** Vite's own starter has a root config that only lists others; checking it would check nothing. */
function configsFrom(path: string, seen = new Set<string>()): string[] {
  const file = isFolder(path) ? join(path, "tsconfig.json") : path;
  if (seen.has(file)) return [];
  seen.add(file);
  const { files, include, references } = configSchema.parse(readJson(file));
  if (files?.length !== 0 || include?.length) return [file];
  return references.flatMap((item) => configsFrom(resolve(dirname(file), item.path), seen));
}

interface TypeCheck {
  errors: Problem[];
  checked: Set<string>;
  log: string;
  /** The run that ended without checking the code. */
  failed?: ToolRun;
}

async function typeCheck(context: ToolContext): Promise<TypeCheck> {
  const result: TypeCheck = { errors: [], checked: new Set(), log: "" };
  const seen = new Set<string>();
  for (const [index, config] of configsFrom(context.folder).entries()) {
    const state = ["--incremental", "--tsBuildInfoFile", join(SCRATCH, `${index}.tsbuildinfo`)];
    const options = ["--noEmit", "--pretty", "false", "--listFiles", ...state];
    const run = await runTool(context, "typescript", ["tsc", "--project", config, ...options]);
    const listed = run.stdout.match(LISTED_FILE) ?? [];
    for (const path of listed) result.checked.add(projectPath(path.trim(), context));
    result.log += `${run.output.replace(/^(?:\.?\/|[A-Za-z]:\/)\S*\n?/gm, "")}\n`;
    const diagnostics = [...run.output.matchAll(DIAGNOSTIC)];
    const badConfig = diagnostics.some(([, file]) => !file || /[tj]sconfig.*\.json$/.test(file));
    if (badConfig || listed.length === 0 || (run.code !== 0 && diagnostics.length === 0)) {
      return { ...result, failed: run };
    }
    for (const [whole, file, line, kind, text] of diagnostics) {
      if (!seen.has(whole)) result.errors.push({ file, line: Number(line), kind, text });
      seen.add(whole);
    }
  }
  return result;
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const { errors, checked, log, failed } = await typeCheck(context);
  const artifacts = [keepLog(context, "types.log", "tsc", log.trim() || "No errors.")];
  if (failed) return didNotRun("tsc", failed, artifacts);
  const scripts = writtenSources(answer.changes).map(([path]) => path).filter(isScript);
  const unchecked = scripts.filter((path) => !checked.has(path));
  if (unchecked.length === scripts.length) {
    return { ...unmeasured("The answer has no script that tsconfig.json covers"), artifacts };
  }
  const earlier = async () => (await typeCheck(context)).errors;
  const caused = await causedByAnswer(errors, answer, context, earlier);
  return {
    scores: { typeErrors: caused.length },
    notes: caused.map((error) => ({ metric: "typeErrors", ...error })),
    ...unchecked.length > 0 && { notMeasured: `tsconfig.json leaves out ${unchecked.join(", ")}` },
    artifacts,
  };
}
