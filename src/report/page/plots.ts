import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Interval } from "../../stats/wilson.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { Markup } from "../text/markup.ts";

const CARD_WIDTH = 336;
const ROW_HEIGHT = 34;
const LONGEST_LABEL = 16;
const LABEL_PIXELS = 6.8;

const { document } = parseHTML("<!doctype html><html><body></body></html>");

/** Plot's drawing as static SVG, which the page's own stylesheet colours. */
function draw(description: string, options: Plot.PlotOptions): Markup {
  const svg = Plot.plot({ ...options, document, className: "plot" });
  svg.querySelector("style")?.remove();
  for (const group of svg.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  for (const name of ["font-family", "font-size"]) svg.removeAttribute(name);
  svg.setAttribute("role", "img");
  // linkedom leaves an ampersand in an attribute as it is.
  svg.setAttribute("aria-label", oneLine(description).replace(/[&<>"]/g, " "));
  return new Markup(svg.outerHTML);
}

function extentOf(values: number[]): Interval {
  const [low, high] = [
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)),
  ];
  return low < high ? [low, high] : low > 0 ? [0, high] : [low, low + 1];
}

const fixed = (colour: string): Plot.ChannelValueSpec => ({ value: colour, scale: null });

export interface Span {
  label: string;
  colour: string;
  value: number;
  range: Interval | null;
  /** The individual values that the estimate summarises. */
  points?: number[];
}

/** A row for each arm: a dot on its range, over faint ticks for the values behind it. */
export function spanPlot(title: string, spans: Span[], format: (value: number) => string): Markup {
  const rows = spans.map((span, row) => ({
    ...span,
    row,
    label: oneLine(span.label, LONGEST_LABEL),
  }));
  const points = rows.flatMap(({ points = [], row, colour }) =>
    [...new Set(points)].map((value) => ({ value, row, colour }))
  );
  const ranged = rows.flatMap(({ range, ...row }) =>
    range ? { ...row, low: range[0], high: range[1] } : []
  );
  const values = [...rows, ...points].map(({ value }) => value);
  const colour = fixed("colour");
  return draw(
    `${title}: ${spans.map(({ label, value }) => `${label} ${format(value)}`).join(", ")}`,
    {
      width: CARD_WIDTH,
      height: rows.length * ROW_HEIGHT + 28,
      marginTop: 2,
      marginBottom: 26,
      marginLeft: 16 + LABEL_PIXELS * Math.max(...rows.map(({ label }) => label.length)),
      marginRight: 58,
      x: {
        domain: extentOf([...values, ...ranged.flatMap(({ low, high }) => [low, high])]),
        nice: 3,
        inset: 4,
      },
      y: { type: "point", axis: null, padding: 0.5 },
      marks: [
        Plot.gridX({ ticks: 3, strokeOpacity: 1, stroke: "var(--line)" }),
        Plot.axisX({
          ticks: 3,
          tickSize: 0,
          tickFormat: format,
          label: null,
          fill: "var(--muted)",
        }),
        Plot.dot(points, { x: "value", y: "row", r: 2.2, dy: 9, fill: colour, fillOpacity: 0.4 }),
        Plot.ruleY(ranged, {
          x1: "low",
          x2: "high",
          y: "row",
          stroke: colour,
          strokeWidth: 3,
          strokeLinecap: "round",
        }),
        Plot.dot(rows, {
          x: "value",
          y: "row",
          r: 5.5,
          fill: colour,
          stroke: "var(--surface)",
          strokeWidth: 2,
        }),
        Plot.text(rows, {
          y: "row",
          text: "label",
          frameAnchor: "left",
          textAnchor: "end",
          dx: -10,
        }),
        Plot.text(rows, {
          y: "row",
          text: ({ value }) => format(value),
          frameAnchor: "right",
          textAnchor: "end",
          dx: 56,
          fontWeight: 600,
        }),
      ],
    },
  );
}

export interface Effect {
  description: string;
  colour: string;
  /** On a scale where 0 is no effect. */
  value: number;
  range: Interval | null;
  /** The distance from 0 to either edge. */
  reach: number;
}

/** One effect with its interval, against the line of no effect. */
export function effectPlot(
  { description, colour, value, range, reach }: Effect,
  width: number,
): Markup {
  return draw(description, {
    width,
    height: 28,
    margin: 0,
    x: { domain: [-reach, reach], axis: null, inset: 8 },
    marks: [
      Plot.ruleY([0], { y: null, x1: -reach, x2: reach, stroke: "var(--line)" }),
      Plot.ruleX([0], { stroke: "var(--muted)", strokeDasharray: "2 2" }),
      range &&
      Plot.ruleY([0], {
        y: null,
        x1: range[0],
        x2: range[1],
        stroke: colour,
        strokeWidth: 3,
        strokeLinecap: "round",
      }),
      Plot.dotX([value], { r: 5.5, fill: colour, stroke: "var(--surface)", strokeWidth: 2 }),
    ],
  });
}

export interface Series {
  label: string;
  colour: string;
  /** One for each step; null leaves a gap. */
  points: ({ value: number; range?: Interval | null } | null)[];
}

export interface Steps {
  labels: string[];
  /** Steps before which something changed, each with the number of its note. */
  marks?: { step: number; note: number }[];
}

/** A line for each arm over steps or runs, with a band for its interval. */
export function linePlot(
  title: string,
  series: Series[],
  { labels, marks = [] }: Steps,
  format: (value: number) => string,
): Markup {
  const last = labels.length - 1;
  const everyNth = Math.ceil(labels.length / (labels[last].length > 3 ? 4 : 10));
  const ticks = labels.map((_, step) => step).filter((step) => (last - step) % everyNth === 0);
  const lines = series.map(({ colour, points }) => ({
    colour,
    data: points.map((point, x) => ({
      x,
      y: point?.value,
      low: point?.range?.[0],
      high: point?.range?.[1],
    })),
  }));
  const values = series.flatMap(({ points }) =>
    points.flatMap((point) => point ? [point.value, ...point.range ?? []] : [])
  );
  const ends = series.map(({ label, points }) => {
    const known = points.filter((point) => point !== null);
    return known.length > 0
      ? `${label} from ${format(known[0].value)} to ${format(known.at(-1)!.value)}`
      : "";
  });
  const changeAt = ({ step }: { step: number }): number => step - 0.5;
  return draw(`${title}: ${ends.filter(Boolean).join(", ")}`, {
    width: CARD_WIDTH,
    height: 190,
    marginTop: marks.length > 0 ? 22 : 10,
    marginLeft: 42,
    marginRight: 18,
    marginBottom: 26,
    x: { domain: last > 0 ? [0, last] : [-1, 1], inset: 8 },
    y: { domain: extentOf(values.length > 0 ? values : [0]), nice: 4 },
    marks: [
      Plot.gridY({ ticks: 4, strokeOpacity: 1, stroke: "var(--line)" }),
      Plot.axisY({ ticks: 4, tickSize: 0, tickFormat: format, label: null, fill: "var(--muted)" }),
      Plot.axisX(ticks, {
        tickSize: 0,
        tickFormat: (step) => labels[step],
        label: null,
        fill: "var(--muted)",
      }),
      Plot.ruleX(marks, { x: changeAt, stroke: "var(--muted)", strokeDasharray: "3 3" }),
      Plot.dot(marks, { x: changeAt, frameAnchor: "top", dy: -11, r: 8, fill: "var(--ink)" }),
      Plot.text(marks, {
        x: changeAt,
        text: ({ note }) => String(note),
        frameAnchor: "top",
        lineAnchor: "middle",
        dy: -11,
        fill: "var(--surface)",
        fontSize: 10,
        fontWeight: 600,
      }),
      lines.map(({ colour, data }) =>
        Plot.areaY(data, { x: "x", y1: "low", y2: "high", fill: colour, fillOpacity: 0.13 })
      ),
      lines.map(({ colour, data }, index) => {
        // Set a little apart, so that arms with equal values do not hide each other.
        const place = { x: "x", y: "y", dx: 3 * (index - (lines.length - 1) / 2) };
        return [
          Plot.line(data, { ...place, stroke: colour, strokeWidth: 2 }),
          Plot.dot(data, { ...place, r: labels.length > 30 ? 1.5 : 2.5, fill: colour }),
        ];
      }),
    ],
  });
}
