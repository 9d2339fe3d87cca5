import { markup } from "../../text/markup.ts";
import { decimal } from "../../text/numbers.ts";
import { driftTable } from "../../text/tables.ts";
import { armColour, intro, legend, plotCard, section, table, type View } from "../parts.ts";
import { linePlot } from "../plots.ts";

const CHARTS = [
  { field: "findingsBefore", title: "Findings before feedback", caption: "in each task" },
  { field: "findingsAfter", title: "Findings after feedback", caption: "in each task" },
  { field: "variants", title: "Variants", caption: "in the project" },
  { field: "tokens", title: "Tokens", caption: "in the project" },
] as const;

export const drift: View = {
  id: "drift",
  label: "Drift",
  render({ report }) {
    const arms = report.drift;
    if (!arms) return undefined;
    const numbers = [...new Set(arms.flatMap(({ steps }) => steps.map(({ step }) => step)))].sort((
      a,
      b,
    ) => a - b);
    const cards = CHARTS.map(({ field, title, caption }) => {
      const series = arms.map(({ arm, steps }) => ({
        label: arm,
        colour: armColour(report, arm),
        points: numbers.map((number) => {
          const value = steps.find(({ step }) => step === number)?.[field] ?? null;
          return value === null ? null : { value };
        }),
      }));
      return plotCard(
        title,
        caption,
        linePlot(title, series, { labels: numbers.map(String) }, decimal),
      );
    });
    return markup`
      ${
      intro(
        "Drift",
        "Tasks done one after another in one project: what each step broke, and how the system grew.",
      )
    }
      ${legend(report, arms.map(({ arm }) => arm))}
      <div class="charts pairs">${cards}</div>
      ${
      section(
        "Step by step",
        "Means over the repeats.",
        table(report, "Drift by step", driftTable(arms)),
      )
    }`;
  },
};
