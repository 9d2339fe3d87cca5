import { z } from "zod";
import { hasFramework } from "../../frameworks/frameworks.ts";
import { isScript, writtenSources } from "../changed_files.ts";
import type { Answer, Result, ToolContext } from "../grader.ts";
import { unmeasured } from "../scoring.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { causedByAnswer, type Problem } from "./project.ts";
import { didNotRun, keepLog, projectPath, runTool, withoutLocation } from "./run_tool.ts";

const reportSchema = z.array(z.object({
  filePath: z.string(),
  messages: z.array(z.object({
    ruleId: z.string().nullish(),
    severity: z.number(),
    message: z.string(),
    line: z.number().optional(),
  })),
}));

async function lint(context: ToolContext, paths: string[]) {
  const files = paths.map((path) => `./${path}`);
  const run = await runTool(context, "eslint", ["eslint", "--format", "json", ...files]);
  const json = run.code === 0 || run.code === 1 ? run.stdout.match(/^\[\{.*\]\s*$/m) : null;
  if (!json) return { run };
  const linted = reportSchema.parse(JSON.parse(json[0])).filter(({ messages }) =>
    !messages.some(({ ruleId, message }) => !ruleId && message.startsWith("File ignored"))
  );
  const problems = linted.flatMap(({ filePath, messages }) =>
    messages.map(({ ruleId, severity, message, line }): Problem & { metric: string } => ({
      metric: severity === 2 ? "eslintErrors" : "eslintWarnings",
      file: projectPath(filePath, context),
      line: line ?? 1,
      kind: ruleId ?? "parse",
      text: oneLine(withoutLocation(message.split("\n")[0], context.folder), 300),
    }))
  );
  return { run, problems, files: linted.length };
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const written = writtenSources(answer.changes).map(([path]) => path);
  const unread = written.find((path) =>
    hasFramework(path) && !isScript(path) && !/\.html?$/i.test(path)
  );
  if (unread) return unmeasured(`dsx does not lint ${unread}`);
  const paths = written.filter(isScript);
  if (paths.length === 0) return unmeasured("The answer has no script to lint");
  const { run, problems, files } = await lint(context, paths);
  const artifacts = [keepLog(context, "eslint.log", "ESLint", run.output)];
  if (!problems) return didNotRun("ESLint", run, artifacts);
  if (files === 0) {
    return { ...unmeasured("The ESLint config covers none of the answer's scripts"), artifacts };
  }
  const edited = paths.filter((path) => answer.before.has(path));
  const earlier = async () => (await lint(context, edited)).problems ?? [];
  const notes = await causedByAnswer(problems, answer, context, earlier);
  const eslintErrors = notes.filter(({ metric }) => metric === "eslintErrors").length;
  return {
    scores: { eslintErrors, eslintWarnings: notes.length - eslintErrors },
    notes,
    artifacts,
  };
}
