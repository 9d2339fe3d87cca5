import { closest } from "../system/text/closest.ts";
import { messageOf, UserError } from "../system/errors.ts";
import type { Answer, Grade, Grader, Result, ToolContext } from "./grader.ts";
import { GRADERS, JUDGES } from "./graders.ts";
import { DIMENSIONS, type Scores } from "./metrics.ts";
import { gradeFrom, meanOfMeasured, unmeasured } from "./scoring.ts";

function refuse(id: string): never {
  const known = GRADERS.map((grader) => grader.id);
  const meant = closest(id, known);
  throw new UserError(`There is no grader "${id}"${meant ? `; did you mean "${meant}"?` : ""}`, {
    hint: JUDGES.some((judge) => judge.id === id)
      ? `"${id}" is a judge, and needs a model: see docs/grading.md.`
      : `Choose from: ${known.join(", ")}.`,
  });
}

/**
 * The graders that `ids` names, in running order. With no ids: all static ones, and the tool
 * graders that can run in `folder`, a project with its dependencies installed.
 */
export function chooseGraders(ids: readonly string[] | undefined, folder?: string): Grader[] {
  if (!ids) {
    return GRADERS.filter((grader) =>
      grader.needs === "nothing" || (folder !== undefined && !grader.missing(folder))
    );
  }
  for (const id of ids) if (!GRADERS.some((grader) => grader.id === id)) refuse(id);
  const used = GRADERS.flatMap((grader) =>
    grader.needs === "nothing" && ids.includes(grader.id) && grader.uses || []
  );
  return GRADERS.filter(({ id }) => ids.includes(id) || used.includes(id));
}

/** Why each tool grader that cannot run in `folder` cannot, by its id. */
export function missingTools(folder: string): Map<string, string> {
  return new Map(GRADERS.flatMap((grader) => {
    const why = grader.needs === "project" && grader.missing(folder);
    return why ? [[grader.id, why]] : [];
  }));
}

const faultOf = (grader: Grader, error: unknown): Grade =>
  gradeFrom(grader, { ...unmeasured(messageOf(error)), faulty: true });

async function attempt(grader: Grader, run: () => Result | Promise<Result>): Promise<Grade> {
  try {
    return gradeFrom(grader, await run());
  } catch (error) {
    // A grader that throws gives "not measured", so that the paid trial is still recorded.
    return faultOf(grader, error);
  }
}

/**
 * Runs the tool graders among `graders`. Meanwhile `context.folder` has the configs that the agent
 * received, and at times the hidden tests; the agent's files are put back at the end.
 */
export async function gradeWithTools(
  graders: readonly Grader[],
  answer: Answer,
  given: ToolContext,
): Promise<Grade[]> {
  const tools = graders.filter((grader) => grader.needs === "project")
    .filter((grader) => grader.applies?.(answer) !== false);
  if (tools.length === 0) return [];
  const { withOriginalConfigs } = await import("./tools/project.ts");
  // The build is cached for each context object, so a copy keeps answers from sharing one.
  const context = { ...given };
  const gradeAll = async (): Promise<Grade[]> => {
    const grades: Grade[] = [];
    for (const grader of tools) {
      const missing = grader.missing(context.folder);
      const run = () => missing ? unmeasured(missing) : grader.grade(answer, context);
      grades.push(await attempt(grader, run));
      context.signal.throwIfAborted();
    }
    return grades;
  };
  try {
    return await withOriginalConfigs(answer, context, gradeAll);
  } catch (error) {
    context.signal.throwIfAborted();
    return tools.map((grader) => faultOf(grader, error));
  }
}

/** `recorded`, the grades of tools and judges, followed by those of the static graders. */
export async function gradeStatically(
  graders: readonly Grader[],
  answer: Answer,
  recorded: readonly Grade[] = [],
): Promise<Grade[]> {
  const grades = recorded.filter(({ grader }) =>
    !GRADERS.some(({ id, needs }) => id === grader && needs === "nothing")
  );
  for (const grader of graders) {
    if (grader.needs !== "nothing" || grader.applies?.(answer) === false) continue;
    grades.push(await attempt(grader, () => grader.grade(answer, grades)));
  }
  if (!grades.some(({ checks }) => checks)) return grades;
  const { withTracedChecks } = await import("./analysis/trace_checks.ts");
  // An answer that cannot be analysed has that fault in its static grades already.
  return await Promise.all(
    grades.map((grade) => withTracedChecks(grade, answer).catch(() => grade)),
  );
}

/** A trial's scores. Where the design judge gave a score, it counts towards `overall`. */
export function scoresOf(grades: readonly Grade[]): Scores {
  const scores: Scores = Object.assign({}, ...grades.map((grade) => grade.scores));
  if (typeof scores.overall === "number" && typeof scores.design === "number") {
    scores.overall = meanOfMeasured(DIMENSIONS.map((id) => scores[id]));
  }
  return scores;
}
