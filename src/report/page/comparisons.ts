import type { Metric } from "../../grade/grader.ts";
import { type Content, type Markup } from "../text/markup.ts";
import { formatEffect, formatEffectInterval } from "../text/numbers.ts";
import type { Report } from "../report.ts";
import { comparisonsTable, TONES } from "../text/tables.ts";
import { metricOf, type Outcome, verdictOf } from "../text/wording.ts";
import { cellContent, grid, pill } from "./parts.ts";
import { effectPlot } from "./plots.ts";

export const verdictPill = (outcome: Outcome): Markup =>
  pill(verdictOf(outcome), TONES[outcome.verdict]);

/** The effect and its interval, on a scale where 0 is no effect and more is better. */
function gains({ effect, interval, scale }: Outcome, { better }: Metric): number[] {
  return [effect, ...interval ?? []]
    .map((value) => (scale === "ratio" ? Math.log(value) : value) * (better === "higher" ? 1 : -1));
}

/** Better is always to the right. `peers` of the same metric share the scale. */
export function effectStrip(
  outcome: Outcome,
  metric: Metric,
  peers: Outcome[],
  width: number,
): Markup {
  const [value, ...ends] = gains(outcome, metric);
  const alike = peers.filter((peer) =>
    peer.metric === outcome.metric && peer.scale === outcome.scale
  );
  return effectPlot({
    description: `${formatEffect(outcome, metric)}, interval ${
      formatEffectInterval(outcome, metric)
    }`,
    colour: `var(--${TONES[outcome.verdict]})`,
    value,
    range: ends.length > 0 ? [ends[0], ends[1]] : null,
    reach: Math.max(...alike.flatMap((peer) => gains(peer, metric)).map(Math.abs)) || 1,
  }, width);
}

/** The table of comparisons, with each effect drawn. */
export function comparisonsGrid<Row extends Outcome>(
  report: Report,
  label: string,
  outcomes: Row[],
  whose: (row: Row) => string,
): Markup {
  const { head: [metric, arms, verdict, ...figures], rows } = comparisonsTable(
    report,
    outcomes,
    whose,
  );
  const drawn = rows.map(([name, who, , ...rest], index): Content[] => {
    const outcome = outcomes[index];
    const strip = effectStrip(outcome, metricOf(report, outcome.metric), outcomes, 140);
    return [
      cellContent(name),
      cellContent(who),
      verdictPill(outcome),
      strip,
      ...rest.map(cellContent),
    ];
  });
  return grid(label, [metric, arms, verdict, "Worse ← → better", ...figures], drawn);
}
