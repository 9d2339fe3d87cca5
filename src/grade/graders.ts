import { whyUncheckable } from "../model/checks.ts";
import type { Grader, Judge, JudgeRequest, Result, StaticGrader, ToolGrader } from "./grader.ts";
import { METRICS_OF } from "./metrics.ts";
import { gradeFrom } from "./scoring.ts";
import { MISSING } from "./tools/requirements.ts";

export { DIMENSIONS, forfeitValue, isEmptyAnswer, METRICS } from "./metrics.ts";

function withTools(
  id: keyof typeof MISSING,
  version: number,
  load: () => Promise<Pick<ToolGrader, "grade">>,
): ToolGrader {
  return {
    id,
    version,
    needs: "project",
    metrics: METRICS_OF[id],
    missing: MISSING[id],
    grade: async (...given) => (await load()).grade(...given),
  };
}

function builtIn(
  id: keyof typeof METRICS_OF,
  version: number,
  load: () => Promise<Pick<StaticGrader, "grade">>,
): StaticGrader {
  let code: ReturnType<typeof load> | undefined;
  return {
    id,
    version,
    needs: "nothing",
    metrics: METRICS_OF[id],
    grade: async (...given) => (await (code ??= load())).grade(...given),
  };
}

/** In the order they run. Each loads its code on first use. */
export const GRADERS: Grader[] = [
  withTools("build", 1, () => import("./tools/build.ts")),
  withTools("types", 1, () => import("./tools/types.ts")),
  withTools("eslint", 1, () => import("./tools/eslint.ts")),
  withTools("tests", 1, () => import("./tools/tests.ts")),
  withTools("page", 1, () => import("./page/page.ts")),
  {
    ...withTools("behaviour", 1, () => import("./page/behaviour.ts")),
    applies: ({ task }) => !whyUncheckable(task),
  },
  withTools("appearance", 1, () => import("./page/appearance.ts")),
  builtIn("check", 1, () => import("./findings.ts")),
  { ...builtIn("delivery", 1, () => import("./delivery.ts")), always: true },
  builtIn("choice", 3, () => import("./choice.ts")),
  {
    ...builtIn("plan", 2, () => import("./plan/plan.ts")),
    applies: ({ task }) => !!task.expectation.elements?.length,
  },
  builtIn("scorecard", 2, () => import("./scorecard/scorecard.ts")),
  {
    ...builtIn("quality", 1, () => import("./quality/quality.ts")),
    uses: ["build", "page", "behaviour", "appearance", "check", "choice", "scorecard"],
    applies: ({ task }) => !whyUncheckable(task),
  },
];

/** The graders that every experiment has, so that no verdict goes without them. */
export const ALWAYS_RUN: Grader[] = GRADERS.filter((one) => one.needs === "nothing" && one.always);

interface JudgeCode {
  requests(...given: Parameters<Judge["requests"]>): JudgeRequest[];
  results(...given: Parameters<Judge["grades"]>): Map<string, Result>;
}

function judge(
  id: keyof typeof METRICS_OF,
  version: number,
  load: () => Promise<JudgeCode>,
): Judge {
  const entry = { id, version, metrics: METRICS_OF[id] };
  return {
    ...entry,
    needs: "model",
    requests: async (...given) => (await load()).requests(...given),
    async grades(...given) {
      const results = (await load()).results(...given);
      return new Map([...results].map(([trial, result]) => [trial, gradeFrom(entry, result)]));
    },
  };
}

export const JUDGES: Judge[] = [
  judge("comparative", 1, () => import("./judges/comparative.ts")),
  judge("design", 1, () => import("./judges/design.ts")),
  judge("fidelity", 1, () => import("./judges/fidelity.ts")),
];
