import { type Content, type Markup, markup } from "../text/markup.ts";
import { splitCode } from "../text/phrases.ts";
import type { Evidence, Report } from "../report.ts";
import { type Cell, rich, type Table, type Tone } from "../text/tables.ts";

const ARM_COLOURS = 8;
const MOST_EVIDENCE = 24;

export type Panel = "checks" | "screenshots" | "code" | "rounds" | "grades" | "transcript";

/** What every view draws from. */
export interface Page {
  report: Report;
  /** A trial's place in `report.trials`, by id. Links and element ids use it. */
  places: Map<string, number>;
}

/** A tab of the page. It is left out where `render` gives nothing. */
export interface View {
  id: string;
  label: string;
  render(page: Page): Markup | undefined;
}

/** A sentence with its code in backticks. */
export function prose(text: string): Content {
  return splitCode(text).map((piece, index) => index % 2 ? markup`<code>${piece}</code>` : piece);
}

export function armColour({ arms }: Report, arm: string): string {
  const index = arms.findIndex(({ id }) => id === arm);
  return `var(--arm-${index < 0 ? ARM_COLOURS - 1 : index % ARM_COLOURS})`;
}

export function armLabel(report: Report, arm: string): Markup {
  return markup`<span class="arm" style="--colour:${armColour(report, arm)}">${arm}</span>`;
}

export function legend(report: Report, arms: string[]): Markup {
  return markup`<p class="legend">${arms.map((arm) => armLabel(report, arm))}</p>`;
}

export const pill = (text: string, tone: Tone | "warn" = "quiet"): Markup =>
  markup`<span class="pill ${tone}">${text}</span>`;

export function intro(title: string, lead?: Content): Markup {
  return markup`<div class="intro"><h1 tabindex="-1">${title}</h1>${
    lead && markup`<p>${lead}</p>`
  }</div>`;
}

export function section(title: string, lead: Content, body: Content): Markup {
  return markup`<section><h2>${title}</h2>${
    lead && markup`<p class="lead">${lead}</p>`
  }${body}</section>`;
}

/** A box that may scroll sideways, which a keyboard must be able to reach. */
export function scroller(label: string, body: Content): Markup {
  return markup`<div class="card scroller" tabindex="0" role="group" aria-label="${label}">${body}</div>`;
}

export function cellContent(cell: Cell): Content {
  const { text, aside, tone } = rich(cell);
  return markup`<span class="${tone}">${text}</span>${aside && markup` <small>${aside}</small>`}`;
}

export function grid(label: string, head: Content[], rows: Content[][]): Markup {
  const row = ([name, ...cells]: Content[]): Markup =>
    markup`<tr><th scope="row">${name}</th>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  return scroller(
    label,
    markup`<table>
      <thead><tr>${head.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>`,
  );
}

export function table(report: Report, label: string, { head, rows }: Table): Markup {
  const isArm = (name: string, column: number): boolean =>
    column > 0 && report.arms.some(({ id }) => id === name);
  return grid(
    label,
    head.map((name, column) => isArm(name, column) ? armLabel(report, name) : name),
    rows.map((row) => row.map(cellContent)),
  );
}

/** A stacked bar. Screen readers skip it, so the text beside it must repeat the figures. */
export function bar(parts: { size: number; colour: string }[], whole?: number): Markup {
  const rest = (whole ?? 0) - parts.reduce((total, { size }) => total + size, 0);
  const segments = [...parts, { size: rest, colour: "transparent" }].filter(({ size }) => size > 0)
    .map(({ size, colour }) => markup`<i style="flex:${size};background:${colour}"></i>`);
  return markup`<span class="bar" aria-hidden="true">${segments}</span>`;
}

export function plotCard(title: string, caption: Content, plot: Markup): Markup {
  return markup`<figure class="card chart"><figcaption><b>${title}</b> <small>${caption}</small></figcaption>${plot}</figure>`;
}

export function more(summary: string, body: Content): Markup {
  return markup`<details class="more"><summary>${summary}</summary>${body}</details>`;
}

interface LinkTarget extends Pick<Evidence, "file" | "line" | "round" | "lookup" | "check"> {
  show?: Panel;
  score?: string;
}

/** The address of a trial beside the other arms', as page.js reads it. */
export function linkTo({ places }: Page, trial: string, target: LinkTarget = {}): string {
  const fields = Object.entries({ trial: places.get(trial), ...target })
    .filter(([, value]) => value !== undefined).map(([name, value]) => [name, String(value)]);
  return `#${new URLSearchParams(fields)}`;
}

export function evidenceList(page: Page, evidence: Evidence[], otherwise: Panel): Markup {
  const entry = ({ trial: id, text, ...place }: Evidence, index: number): Markup => {
    const { file, line, round } = place;
    const { task, arm, repeat } = page.report.trials[page.places.get(id)!];
    const show = round !== undefined ? "rounds" : file ? "code" : otherwise;
    return markup`<li>
      <a href="${linkTo(page, id, { show, ...place })}">${task}${repeat > 1 && ` #${repeat}`}</a>
      ${armLabel(page.report, arm)}
      ${file && markup`<code>${file}:${line}</code>`}
      ${text !== evidence[index - 1]?.text && markup`<p>${text}</p>`}
    </li>`;
  };
  const hidden = evidence.length - MOST_EVIDENCE;
  return markup`<ul class="evidence">
    ${evidence.slice(0, MOST_EVIDENCE).map(entry)}
    ${hidden > 0 && markup`<li><p>And ${hidden} more, which <code>--json</code> lists.</p></li>`}
  </ul>`;
}
