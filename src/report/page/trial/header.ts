import { count } from "../../../system/text/plain_text.ts";
import { forfeits, valueOf } from "../../analysis/measures.ts";
import type { PooledTrial } from "../../runs/pool.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { formatValue } from "../../text/numbers.ts";
import { listOf } from "../../text/phrases.ts";
import { linkTo, type Page, pill } from "../parts.ts";
import { roundName } from "./transcript.ts";

const METRICS = ["quality", "behaviour", "findings", "overall", "fidelity", "cost", "seconds"];
const MOST_MISSES = 6;

function figures(page: Page, trial: PooledTrial): Content {
  const { primary, metrics } = page.report;
  return [...new Set([primary, ...METRICS])].map((id) => {
    const metric = metrics.find((known) => known.id === id);
    const value = metric ? valueOf(trial, metric) : null;
    if (value === null) return undefined;
    const shown = formatValue(value, metric!);
    const link = linkTo(page, trial.key, { show: "grades", score: id });
    return markup`<div><dt>${metric!.label}</dt><dd>${
      trial.scores[id] === value ? markup`<a href="${link}">${shown}</a>` : shown
    }</dd></div>`;
  });
}

/** What the plan left out, and the components that the answer did without. */
function misses({ grades }: PooledTrial): Content {
  const ofPlan = grades.flatMap(({ notes }) => notes).filter(({ kind }) => kind === "not-planned")
    .map(({ subject, text }) => subject ?? text);
  const ofChoice = grades.flatMap(({ choice }) => choice?.missed ?? [])
    .map(({ expected }) => expected);
  return Object.entries({ "Missing from its plan": ofPlan, "Did not use": ofChoice })
    .filter(([, names]) => names.length > 0)
    .map(([lead, names]) => markup`<p><small>${lead}:</small> ${listOf(names, MOST_MISSES)}</p>`);
}

function roundLinks(page: Page, { key, rounds }: PooledTrial): Content {
  const links = rounds.map(({ round, findings }) =>
    markup`<span><a href="${linkTo(page, key, { show: "rounds", round })}">${roundName(round)}</a>${
      findings !== null && markup` <small>${count(findings, "finding")} left</small>`
    }</span>`
  );
  return rounds.length > 1 && markup`<p class="round-links">${links}</p>`;
}

/** What a reader should know of a trial whichever panel is open. */
export function trialHeader(page: Page, trial: PooledTrial): Markup {
  const { status, reason, correction } = trial;
  const trouble = status !== "done" ? status : forfeits(trial) ? "delivered nothing" : undefined;
  return markup`<div class="trial-header">
    <dl>${figures(page, trial)}${
    correction && markup`<div><dt>Outcome</dt><dd>${correction.outcome}</dd></div>`
  }</dl>
    ${trouble && markup`<p>${pill(trouble, forfeits(trial) ? "bad" : "warn")} ${reason}</p>`}
    ${misses(trial)}${roundLinks(page, trial)}
  </div>`;
}
