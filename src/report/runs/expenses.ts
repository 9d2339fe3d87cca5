import type { USAGE_METRICS } from "../../agents/usage.ts";
import type { Metric } from "../../grade/grader.ts";
import { sum } from "../../stats/summary.ts";
import type { Trial } from "../../trial/run.ts";

/** A metric of what a trial used up, which comes from its usage and from no grader. */
interface Expense extends Metric {
  id: (typeof USAGE_METRICS)[number];
  of(trial: Trial): number | null;
  /** Compared as a ratio, since one long task would drown the rest in a difference. */
  ratio?: true;
}

export const EXPENSES: Expense[] = [
  { id: "cost", label: "Cost", better: "lower", ratio: true, of: ({ usage }) => usage.cost },
  { id: "seconds", label: "Time", better: "lower", ratio: true, of: ({ usage }) => usage.seconds },
  {
    id: "tokens",
    label: "Tokens",
    better: "lower",
    ratio: true,
    of: ({ usage }) => usage.tokens && sum(Object.values(usage.tokens)),
  },
  { id: "turns", label: "Turns", better: "lower", of: ({ usage }) => usage.turns },
  { id: "toolCalls", label: "Tool calls", better: "lower", of: ({ usage }) => usage.toolCalls },
];

export const expenseOf = (metric: Metric): Expense | undefined =>
  EXPENSES.find(({ id }) => id === metric.id);

export const isExpense = (metric: Metric): boolean => !!expenseOf(metric);

export const isComparedAsRatio = (metric: Metric): boolean => !!expenseOf(metric)?.ratio;
