import type { TypeChecker } from "../../frameworks/app_layout.ts";
import { APP_LAYOUTS, appLayoutOf } from "../../frameworks/frameworks.ts";
import { dependenciesOf, findInstalled, readPackageJson } from "../../project/packages.ts";
import { writtenSources } from "../changed_files.ts";
import type { Answer, Result, ToolContext } from "../grader.ts";
import { unmeasured } from "../scoring.ts";
import { analysisOf } from "../analysis/answer_analysis.ts";
import { whyUnmeasurable } from "../analysis/measured_file.ts";
import { runBuilder } from "./build.ts";
import { builderIn } from "./builder.ts";
import { causedByAnswer, type Problem, SCRATCH } from "./project.ts";
import { didNotRun, keepLog, projectPath, runTool, type ToolRun } from "./run_tool.ts";

interface TypeCheck {
  errors: Problem[];
  /** Undefined where the checker does not list what it read. */
  checked?: Set<string>;
  log: string;
  /** The run that ended without checking the code. */
  failed?: ToolRun;
}

async function typeCheck(checker: TypeChecker, context: ToolContext): Promise<TypeCheck> {
  const { argumentsFor, read } = await checker.load();
  const result: TypeCheck = { errors: [], log: "" };
  // Generated declarations name the project's routes and components, the answer's among them.
  const { prepare } = builderIn(context.folder);
  const prepared = prepare && await runBuilder(context, prepare);
  if (prepared && prepared.code !== 0) return { ...result, log: prepared.output, failed: prepared };
  const seen = new Set<string>();
  for (const args of argumentsFor(context.folder, SCRATCH)) {
    const run = await runTool(context, checker.package, [checker.program, ...args]);
    const { failed, files, errors, log } = read(run);
    for (const path of files ?? []) (result.checked ??= new Set()).add(projectPath(path, context));
    result.log += `${log}\n`;
    if (failed) return { ...result, failed: run };
    for (const { column, ...error } of errors) {
      // Two configs can cover one file.
      const key = JSON.stringify([column, error]);
      if (!seen.has(key)) result.errors.push(error);
      seen.add(key);
    }
  }
  return result;
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const { files } = await analysisOf(answer);
  const checkerOf = (path: string): TypeChecker | undefined =>
    appLayoutOf(path, files.find(({ facts }) => facts.path === path)?.facts.framework)?.typeChecker;
  const unmeasurable = whyUnmeasurable(files.filter(({ facts }) => !checkerOf(facts.path)), [
    "code",
  ]);
  if (unmeasurable) return unmeasured(unmeasurable);
  const scripts = writtenSources(answer.changes).map(([path]) => path).filter(checkerOf);
  if (scripts.length === 0) return unmeasured("The answer has no script to type check");

  // Plain tsc cannot follow a script's imports of a Vue or Svelte file.
  const declared = dependenciesOf(readPackageJson(context.folder));
  const own = APP_LAYOUTS.findLast((app) =>
    app.typeChecker && declared.includes(app.typeChecker.package)
  );
  const [usual, ...others] = APP_LAYOUTS.map(({ typeChecker }) => typeChecker);
  const checker = scripts.map(checkerOf).find((one) => others.includes(one)) ?? own?.typeChecker ??
    usual!;
  if (!findInstalled(checker.package, context.folder)) {
    return unmeasured(`${checker.package} is not installed in the project`);
  }
  const { program, config } = checker;
  const { errors, checked, log, failed } = await typeCheck(checker, context);
  const artifacts = [keepLog(context, "types.log", program, log.trim() || "No errors.")];
  if (failed) return didNotRun(program, failed, artifacts);
  const unchecked = scripts.filter((path) => checked && !checked.has(path));
  if (unchecked.length === scripts.length) {
    return { ...unmeasured(`The answer has no script that ${config} covers`), artifacts };
  }
  const earlier = async () => (await typeCheck(checker, context)).errors;
  const caused = await causedByAnswer(errors, answer, context, earlier);
  return {
    scores: { typeErrors: caused.length },
    notes: caused.map((error) => ({ metric: "typeErrors", ...error })),
    ...unchecked.length > 0 && { notMeasured: `${config} leaves out ${unchecked.join(", ")}` },
    artifacts,
  };
}
