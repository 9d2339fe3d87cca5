import type { Metric } from "../../../grade/grader.ts";
import { type Markup, markup } from "../../text/markup.ts";
import { isExpense } from "../../runs/expenses.ts";
import { meaningOf } from "../../text/meanings.ts";
import { formatValue } from "../../text/numbers.ts";
import type { Report } from "../../report.ts";
import { allScores, expensesTable, mainScores, scoresTable } from "../../text/tables.ts";
import { isDecided, versus } from "../../text/wording.ts";
import { comparisonsGrid } from "../comparisons.ts";
import { armColour, intro, more, pill, plotCard, section, table, type View } from "../parts.ts";
import { type Span, spanPlot } from "../plots.ts";

function metricCard(report: Report, metric: Metric): Markup | undefined {
  const isPrimary = metric.id === report.primary;
  const spans = report.arms.flatMap(({ id, estimates }): Span | Span[] => {
    const estimate = estimates[metric.id];
    if (!estimate) return [];
    const arm = { label: id, colour: armColour(report, id) };
    if (isExpense(metric)) {
      return { ...arm, value: estimate.median, range: [estimate.min, estimate.max] };
    }
    const points = isPrimary ? report.tasks.flatMap(({ means }) => means[id] ?? []) : [];
    return { ...arm, value: estimate.mean, range: estimate.interval, points };
  });
  if (spans.length === 0) return undefined;
  const caption = markup`${metric.better} is better ${isPrimary && pill("decides")}`;
  return plotCard(
    metric.label,
    caption,
    markup`${spanPlot(metric.label, spans, (value) => formatValue(value, metric))}
      <p><small>${meaningOf(metric)}</small></p>`,
  );
}

function cards(report: Report, metrics: Metric[]): Markup {
  return markup`<div class="charts">${metrics.map((metric) => metricCard(report, metric))}</div>`;
}

function comparisons(report: Report): Markup | false {
  const all = report.comparisons;
  // With a few rows, hiding some would only add a click.
  const notable = all.length <= 12 ? all : all.filter((row) => row.primary || isDecided(row));
  const rest = all.filter((row) => !notable.includes(row));
  return all.length > 0 && section(
    "Comparisons",
    "Arms are compared task by task. p is how often luck alone would give such a gap, and a " +
      "verdict needs 0.05 or less. One score decides. The others are held to a stricter p, since " +
      "among many one is likely to be lucky.",
    [
      comparisonsGrid(report, "Comparisons", notable, versus),
      rest.length > 0 &&
      more(
        `${rest.length} more, all inconclusive`,
        comparisonsGrid(report, "Inconclusive comparisons", rest, versus),
      ),
    ],
  );
}

function costAndEffort(report: Report): Markup | false {
  const expenses = expensesTable(report);
  return expenses.rows.length > 0 &&
    section("Cost and effort", "The median trial, with the range from least to most.", [
      cards(report, report.metrics.filter(isExpense)),
      table(report, "Cost and effort", expenses),
    ]);
}

export const scores: View = {
  id: "scores",
  label: "Scores",
  render: ({ report }) =>
    markup`
      ${
      intro(
        "Scores",
        "Each arm's average over the tasks. The line through it is where the true average likely " +
          "lies: its 95% interval. Small dots are single tasks.",
      )
    }
      ${cards(report, mainScores(report).filter((metric) => !isExpense(metric)))}
      ${comparisons(report)}
      ${costAndEffort(report)}
      ${
      section(
        "Every figure",
        "A clean trial finished with no finding.",
        table(report, "Every figure", scoresTable(report, allScores(report))),
      )
    }`,
};
