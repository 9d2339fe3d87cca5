import { USAGE_METRICS } from "../../agents/usage.ts";
import { chooseGraders } from "../../grade/grade_answer.ts";
import type { Grader, Judge } from "../../grade/grader.ts";
import { ALWAYS_RUN, GRADERS, JUDGES } from "../../grade/graders.ts";
import { closestOrAll } from "../../system/text/closest.ts";
import { UserError } from "../../system/errors.ts";
import type { Experiment } from "../experiment/experiment.ts";
import { CONVERGENCE } from "../run.ts";

function requireMeasured(primary: string, measuring: (Grader | Judge)[]): void {
  const metricsOf = (graders: (Grader | Judge)[]): string[] =>
    graders.flatMap(({ metrics }) => metrics.map(({ id }) => id));
  const measured: string[] = [...metricsOf(measuring), ...USAGE_METRICS];
  if (measured.includes(primary)) return;
  const owner = [...GRADERS, ...JUDGES].find((grader) => metricsOf([grader]).includes(primary));
  throw new UserError(`Nothing in this experiment measures the primary metric "${primary}"`, {
    hint: owner
      ? `Add "${owner.id}" to \`graders\`, or choose another \`primary\`.`
      : closestOrAll(primary, measured),
  });
}

/** The graders and judges that an experiment asks for. */
export function chooseGrading(
  { graders: ids, judge, primary, design }: Experiment,
): { graders: Grader[]; judges: Judge[] } {
  const named = JUDGES.filter(({ id }) => ids?.includes(id));
  if (named.length > 0 && !judge) {
    throw new UserError(`The judge "${named[0].id}" needs an agent`, {
      hint: "Add one to the experiment, such as: judge: {agent: codex}",
    });
  }
  const graders = chooseGraders(
    ids && [
      ...ids.filter((id) => !named.some((judge) => judge.id === id)),
      ...ALWAYS_RUN.map(({ id }) => id),
      ...primary === "quality" ? [primary] : [],
    ],
  );
  const judges = judge && named.length === 0 ? JUDGES : named;
  if (primary !== CONVERGENCE) requireMeasured(primary, [...ids ? graders : GRADERS, ...judges]);
  else if (design !== "correction") {
    throw new UserError(`Only a correction can be decided by ${CONVERGENCE}`, {
      hint: "Add `design: correction`, or choose another `primary`.",
    });
  }
  return { graders, judges };
}

/**
 * Whether the experiment asks for what a task's checks measure. The default graders do not count:
 * labels would change the prompts of experiments that have run, and they would be paid for again.
 */
export function asksForBehaviour(
  { primary, graders = [] }: Pick<Experiment, "primary" | "graders">,
): boolean {
  return [primary, ...graders].some((id) => id === "behaviour" || id === "quality");
}

export function versionsOf(graders: (Grader | Judge)[]): Record<string, number> {
  return Object.fromEntries(graders.map(({ id, version }) => [id, version]));
}
