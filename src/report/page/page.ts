import { gzipSync } from "node:zlib";
import type { Renderer } from "../renderer.ts";
import { Markup, markup } from "../text/markup.ts";
import type { Pool } from "../runs/pool.ts";
import { titleOf } from "../text/wording.ts";
import type { Page, View } from "./parts.ts";
import { trialColumn } from "./trial/column.ts";
import { ScreenshotStore } from "./trial/screenshots.ts";
import { taskTemplates } from "./trial/task.ts";
import { correction } from "./views/correction.ts";
import { drift } from "./views/drift.ts";
import { method } from "./views/method.ts";
import { scores } from "./views/scores.ts";
import { summary } from "./views/summary.ts";
import { tasks } from "./views/tasks.ts";
import { trend } from "./views/trend.ts";
import { whatIf } from "./views/what_if.ts";
import { htmlDocument } from "./document.ts";

const VIEWS: View[] = [summary, whatIf, scores, tasks, correction, drift, trend, method];
const STYLESHEETS = ["base.css", "views.css", "trial.css"];

/** Bytes that the browser does not parse until page.js asks for them. */
function payload(id: string, bytes: Buffer): Markup {
  return new Markup(
    `<script type="application/octet-stream" id="${id}">${bytes.toString("base64")}</script>\n`,
  );
}

/** Each trial is packed by itself, so that the page opens as fast with 2,000 as with 20. */
function payloads(page: Page, pool: Pool): Markup[] {
  const screenshots = new ScreenshotStore();
  // First repeats come first, so that they keep their screenshots if the size limit is reached.
  const trials = pool.trials.toSorted((a, b) => a.batch - b.batch || a.repeat - b.repeat).map((
    trial,
  ) =>
    payload(
      `trial-${page.places.get(trial.key)}`,
      gzipSync(trialColumn(page, trial, screenshots).source),
    )
  );
  return [...trials, ...screenshots.entries.map(([id, png]) => payload(`image-${id}`, png))];
}

export const render: Renderer = (report, { pool }) => {
  const page = { report, places: new Map(report.trials.map(({ id }, index) => [id, index])) };
  const views = VIEWS.map((view) => ({ ...view, body: view.render(page) })).filter(({ body }) =>
    body
  );
  const body = markup`
      <header class="top"><div>
        <p class="brand"><b>dsx</b> <span>${report.name}</span></p>
        <nav aria-label="Views">${
    views.map(({ id, label }) => markup`<a href="#${id}">${label}</a>`)
  }</nav>
        <button type="button" id="theme" aria-label="Switch between light and dark"></button>
      </div></header>
      <main>
        <p class="banner warn" id="not-found" role="alert" hidden>This report has nothing at that
          address, so this is its summary. The link may be for another report.</p>
        ${views.map(({ id, body }) => markup`<div class="view" id="${id}">${body}</div>`)}
        <div class="view" id="task"></div>
      </main>
      <dialog id="enlarged" aria-label="Screenshot"><button type="button">Close</button><div tabindex="0"></div></dialog>
      ${taskTemplates(page, pool)}
      ${payloads(page, pool)}`;
  const title = `${titleOf(report)} · dsx report`;
  return htmlDocument({ title, stylesheets: STYLESHEETS, script: "page.js", body });
};
