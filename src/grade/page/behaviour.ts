import type { Answer, CheckResult, Note, Result, ToolContext } from "../grader.ts";
import { shareOf, unmeasured } from "../scoring.ts";
import type { Artifact } from "../tools/run_tool.ts";
import { visitOf } from "./visit.ts";

function noteOn({ name, outcome, step, seen }: CheckResult): Note {
  const where = step ? ` at step ${step}` : "";
  const verb = outcome === "failed" ? "Fails" : "Not measured";
  const text = outcome === "passed"
    ? name
    : `${verb}: ${name},${where}: ${seen}`.replace(",:", ":");
  return { metric: "behaviour", kind: outcome, text };
}

function resultOf(checks: CheckResult[]): Result {
  const passed = checks.filter(({ outcome }) => outcome === "passed");
  // A share of the checks that happened to run could not be compared with another trial's.
  const fault = checks.find(({ outcome }) => outcome === "not-measured");
  return {
    scores: { behaviour: fault ? null : shareOf(passed.length, checks.length) },
    notMeasured: fault && `The check "${fault.name}" could not be run: ${fault.seen}`,
    faulty: fault && true,
    notes: checks.map(noteOn),
    checks,
    artifacts: checks.flatMap(({ name, outcome, screenshot: path }): Artifact[] =>
      path ? [{ kind: "screenshot", label: `${outcome} "${name}"`, path }] : []
    ),
  };
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const visit = await visitOf(answer, context);
  if (visit.outcome === "unknown") return unmeasured(visit.why);
  if (visit.outcome === "loaded" && visit.visible > 0) return resultOf(visit.checks);
  const seen = visit.outcome === "loaded" ? "The page is empty" : visit.why;
  return {
    ...resultOf(answer.task.checks!.map(({ name }) => ({ name, outcome: "failed", seen }))),
    notes: [{ metric: "behaviour", kind: "failed", text: `No check can pass. ${seen}` }],
  };
}
