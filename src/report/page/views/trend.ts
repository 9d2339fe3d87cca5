import type { Metric } from "../../../grade/grader.ts";
import { type Markup, markup } from "../../text/markup.ts";
import { isExpense } from "../../runs/expenses.ts";
import { formatTime, formatValue } from "../../text/numbers.ts";
import type { Gate, Report, TrendPoint } from "../../report.ts";
import { armsOver, mainScores, trendTable } from "../../text/tables.ts";
import { gateBaseline, gateHeadline, isDecided, regressionsOf } from "../../text/wording.ts";
import { comparisonsGrid } from "../comparisons.ts";
import { armColour, intro, legend, plotCard, section, table, type View } from "../parts.ts";
import { linePlot } from "../plots.ts";

const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

function overTime(report: Report, trend: TrendPoint[]): Markup {
  const arms = armsOver(trend);
  const days = trend.map(({ started }) => DAY.format(new Date(started)));
  const oneDay = trend.length > 1 && new Set(days).size === 1;
  const labels = oneDay ? trend.map(({ started }) => formatTime(started).slice(11)) : days;
  const changed = trend.flatMap((point, step) =>
    point.changes.length > 0 ? { ...point, step } : []
  );
  const marks = changed.map(({ step }, index) => ({ step, note: index + 1 }));
  const card = (metric: Metric): Markup => {
    const series = arms.map((arm) => ({
      label: arm,
      colour: armColour(report, arm),
      points: trend.map((point) => {
        const estimate = point.arms[arm]?.[metric.id];
        return estimate ? { value: estimate.mean, range: estimate.interval } : null;
      }),
    }));
    const plot = linePlot(
      metric.label,
      series,
      { labels, marks },
      (value) => formatValue(value, metric),
    );
    return plotCard(metric.label, `${metric.better} is better`, plot);
  };
  const metrics = new Set([...mainScores(report), ...report.metrics.filter(isExpense).slice(0, 3)]);
  const notes = changed.map(({ started, changes }) =>
    markup`<li><span><b>${formatTime(started)}</b> ${
      changes.map(({ text }) => text).join("; ")
    }</span></li>`
  );
  return markup`
    ${legend(report, arms)}
    ${notes.length > 0 && markup`<ol class="changes" aria-label="What changed">${notes}</ol>`}
    <div class="charts">${[...metrics].map(card)}</div>`;
}

function gateSection(report: Report, gate: Gate): Markup {
  const rows = gate.comparisons.filter((row) => row.primary || isDecided(row));
  return section(gateHeadline(gate, report), gateBaseline(gate), [
    comparisonsGrid(report, "Against the earlier run", rows, ({ arm }) => arm),
    regressionsOf(gate).map((text) => markup`<p class="banner bad">${text}</p>`),
    gate.warnings.map((text) => markup`<p class="banner warn">${text}</p>`),
  ]);
}

export const trend: View = {
  id: "trend",
  label: "Trend",
  render({ report }) {
    const { trend, gate, metrics: [primary] } = report;
    if (!trend && !gate) return undefined;
    return markup`
      ${intro("Trend", "This run against earlier ones.")}
      ${gate && gateSection(report, gate)}
      ${
      trend &&
      section(
        "By arm and dimension",
        "Each run's means, with their 95% intervals. A numbered line marks a change between two runs.",
        overTime(report, trend),
      )
    }
      ${
      trend &&
      section(
        "Run by run",
        "The latest first.",
        table(report, "Runs over time", trendTable(trend.toReversed(), primary)),
      )
    }`;
  },
};
