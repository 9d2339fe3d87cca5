import { count } from "../../system/text/plain_text.ts";
import {
  ELEMENT_LABELS,
  headline,
  percent,
  propsTable,
  scopeText,
  type Table,
  tablesOf,
} from "../../usage/counts/tables.ts";
import { deciding } from "../../usage/counts/totals.ts";
import type { ElementCounts, HistoryPoint, Usage } from "../../usage/counts/usage.ts";
import { bar, grid, more, plotCard, section } from "../page/parts.ts";
import { linePlot } from "../page/plots.ts";
import { type Content, type Markup, markup } from "../text/markup.ts";
import { htmlDocument } from "../page/document.ts";

const MOST_ROWS = 12;
const STYLESHEETS = ["base.css", "views.css", "usage.css"];

const COLOURS: [keyof ElementCounts, string][] = [
  ["system", "var(--arm-1)"],
  ["wrappers", "var(--arm-4)"],
  ["raw", "var(--arm-3)"],
  ["duplicates", "var(--arm-5)"],
  ["otherLibraries", "var(--arm-6)"],
];
const [[, SYSTEM], [, WRAPPED], [, RAW]] = COLOURS;

const elementsBar = (elements: ElementCounts): Markup =>
  bar(COLOURS.map(([kind, colour]) => ({ size: elements[kind], colour })));

/** A table whose later rows are folded away. `barOf` adds a column after the first. */
function folded({ title, head, rows }: Table, barOf?: (row: number) => Markup): Content {
  const top = barOf ? head.toSpliced(1, 0, "Chart") : head;
  const cells = rows.map((row, at): Content[] =>
    barOf ? [row[0], barOf(at), ...row.slice(1)] : row
  );
  const rest = cells.slice(MOST_ROWS);
  return rows.length > 0 && [
    grid(title, top, cells.slice(0, MOST_ROWS)),
    rest.length > 0 && more(`${rest.length} more`, grid(`${title}, the rest`, top, rest)),
  ];
}

function summary(usage: Usage): Markup {
  const { elements, styles, components, unused } = usage;
  const figure = (term: string, value: Content, note: string): Markup =>
    markup`<div class="card"><dt>${term}</dt><dd><b>${value}</b>${note}</dd></div>`;
  const swatches = COLOURS.filter(([kind]) => elements[kind] > 0).map(([kind, colour]) =>
    markup`<span class="swatch" style="--colour:${colour}">${elements[kind]} ${
      ELEMENT_LABELS[kind]
    }</span>`
  );
  return markup`
    <div class="intro hero"><h1>${headline(usage)}</h1><p>${usage.definition} ${
    scopeText(usage)
  }</p></div>
    ${usage.warnings.map((text) => markup`<p class="banner warn">${text}</p>`)}
    ${
    deciding(elements) > 0 &&
    markup`<div class="card make-up">${elementsBar(elements)}<p class="legend">${swatches}
      <span>${elements.rest} more have no counterpart in the system</span></p></div>`
  }
    <dl class="terms figures">
      ${figure("Components and parts in use", components.length, `${unused.length} never used`)}
      ${
    figure("Tokens", percent(styles.share), `${styles.tokens} against ${styles.raw} raw values`)
  }
      ${figure("Deprecated uses", usage.deprecatedUses, "of components, props and tokens")}
    </dl>`;
}

function trend(history: HistoryPoint[]): Markup {
  const isLong = Date.parse(history.at(-1)!.date) - Date.parse(history[0].date) > 300 * 864e5;
  const day = new Intl.DateTimeFormat("en-GB", {
    ...isLong ? { year: "numeric" } : { day: "numeric" },
    month: "short",
    timeZone: "UTC",
  });
  const labels = history.map(({ commit, date }) => commit ? day.format(new Date(date)) : "today");
  const card = (
    title: string,
    unit: string,
    valueOf: (point: HistoryPoint) => number | null,
  ): Markup => {
    const points = history.map(valueOf).map((value) => value === null ? null : { value });
    const series = [{ label: title, colour: SYSTEM, points }];
    const format = (value: number): string =>
      unit || Number.isInteger(value) ? `${value}${unit}` : "";
    return plotCard(title, "", linePlot(title, series, { labels }, format));
  };
  return markup`<div class="charts">
    ${card("Adoption", "%", ({ adoption }) => adoption)}
    ${card("Tokens", "%", ({ styles }) => styles.share)}
    ${card("Deprecated uses", "", ({ deprecatedUses }) => deprecatedUses)}
  </div>`;
}

function propsFolds({ components }: Usage): Content {
  const folds = components.filter(({ props }) => Object.keys(props).length > 0).map((one) => {
    const { title, head, rows } = propsTable(one);
    const unused = one.unusedProps.join(", ");
    return markup`<details class="props"><summary>${one.name} <small>${
      count(rows.length, "prop")
    }</small></summary>${grid(title, head, rows)}${
      unused && markup`<p><small>Never given: ${unused}</small></p>`
    }</details>`;
  });
  return folds.length > 0 &&
    more("Props and values of each component", markup`<div class="card">${folds}</div>`);
}

/** One file that needs no script and no network. */
export function render(usage: Usage): string {
  const tables = tablesOf(usage);
  const { components, stylesByCategory, unused, usedBySystem, history } = usage;
  const most = components[0]?.uses + components[0]?.wrapped;
  const part = (table: Table, lead: string, body = folded(table)): Content =>
    table.rows.length > 0 && section(table.title, lead, body);
  const body = [
    summary(usage),
    history &&
    part(
      tables.history,
      "A point for each commit counted, held to today's catalog. The time before the system had its present package or folder reads as low adoption.",
      [
        trend(history),
        more("Commit by commit", folded(tables.history)),
      ],
    ),
    part(tables.groups, "", folded(tables.groups, (at) => elementsBar(usage.groups[at].elements))),
    part(tables.components, "Through aliases, barrels and the project's wrappers.", [
      folded(tables.components, (at) =>
        bar([
          { size: components[at].uses, colour: SYSTEM },
          { size: components[at].wrapped, colour: WRAPPED },
        ], most)),
      propsFolds(usage),
    ]),
    part(tables.alternatives, "Replacing these raises adoption."),
    part(tables.deprecated, ""),
    part(tables.candidates, "The project's own components that three or more files use."),
    part(tables.styles, "", [
      folded(tables.styles, (at) =>
        bar([
          { size: stylesByCategory[at].tokens, colour: SYSTEM },
          { size: stylesByCategory[at].raw, colour: RAW },
        ])),
      tables.rawValues.rows.length > 0 && more("The raw values", folded(tables.rawValues)),
    ]),
    unused.length > 0 && section(
      "Never used",
      usedBySystem.length > 0 && "A star marks those that the system itself needs.",
      markup`<p class="card names">${
        unused.map((name) => markup`<code>${name}${usedBySystem.includes(name) && "*"}</code>`)
      }</p>`,
    ),
  ];
  return htmlDocument({
    title: `${usage.system} · dsx usage`,
    stylesheets: STYLESHEETS,
    body: markup`
      <header class="top"><div><p class="brand"><b>dsx</b> <span>usage</span></p></div></header>
      <main class="view">${body}</main>`,
  });
}
