import type { Metric } from "../../../grade/grader.ts";
import { fewestDecidingTasks } from "../../../stats/sample_size.ts";
import { count } from "../../../system/text/plain_text.ts";
import type { ArmSummary, Comparison, Report } from "../../report.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { directionOf, meaningOf } from "../../text/meanings.ts";
import {
  formatEffect,
  formatEffectInterval,
  formatValue,
  hasTellingInterval,
} from "../../text/numbers.ts";
import { listOf } from "../../text/phrases.ts";
import { howToSettle, inSentence, primaryComparisons } from "../../text/wording.ts";
import { systemName } from "../../runs/changes.ts";
import { effectStrip, verdictPill } from "../comparisons.ts";
import { armLabel, bar } from "../parts.ts";

const HELP: Record<string, string> = {
  cli: "dsx's commands",
  mcp: "dsx's MCP server",
  skill: "a skill",
  docs: "a folder of docs",
  index: "an index of the components",
  ontology: "the system's vocabulary",
};
const FEEDBACK = { rules: "the rules", diagnostics: "the rules and its findings" };

/** What tells an arm from the others. */
function setupOf(arm: ArmSummary, arms: ArmSummary[]): string {
  const distinct = (of: (one: ArmSummary) => string | undefined): string | undefined =>
    arms.length === 1 || arms.some((other) => of(other) !== of(arm)) ? of(arm) : undefined;
  const helpOf = ({ context }: ArmSummary): string =>
    `with ${listOf(context.map((id) => Object.hasOwn(HELP, id) ? HELP[id] : id)) || "no help"}`;
  return [
    distinct(({ agent }) => agent),
    distinct(({ model }) => model),
    distinct(({ system }) => `on ${systemName(system)}`),
    distinct(helpOf),
    distinct(({ persona }) => persona && `asked as a ${persona} user`),
    distinct(({ feedback }) => feedback && `corrected with ${FEEDBACK[feedback]}`),
  ].filter(Boolean).join(", ");
}

/** What was done, with the words that the rest of the page uses. */
export function experimentInWords(report: Report): Markup {
  const { arms, tasks, metrics: [metric] } = report;
  const named = arms.map((arm, index) => {
    const setup = setupOf(arm, arms);
    const joiner = index === 0 ? "" : index === arms.length - 1 ? " and " : ", ";
    return markup`${joiner}${armLabel(report, arm.id)}${setup && ` (${setup})`}`;
  });
  const setups = arms.length === 1 ? "one setup, or arm" : `${arms.length} setups, or arms`;
  const who = report.selfCheck ? "A script" : "A coding agent";
  const ofChecks = metric.id === "quality" && meaningOf({ id: "behaviour" });
  return markup`<p>${who} was given ${count(tasks.length, "task")} in ${setups}: ${named}.
    Each attempt is a trial. <a href="#tasks">See what each one built</a>.</p>
    <p>${meaningOf(metric)} ${ofChecks} ${directionOf(metric)}</p>`;
}

/** A p-value as a chance. */
function luck(p: number): string {
  const often = p < 0.001
    ? "less than 1 time in 1,000"
    : p < 0.01
    ? `about ${Math.round(p * 1000)} in 1,000 times`
    : p < 0.095
    ? `about ${Math.round(p * 100)} in 100 times`
    : p < 0.95
    ? `about ${Math.round(p * 10)} in 10 times`
    : "nearly always";
  return `If the arms were equally good, luck would give a gap this large ${often}.`;
}

function verdict(comparison: Comparison, metric: Metric, report: Report): Markup {
  const { arms: [first, second], means, wins, ties, losses, interval, tasks, p } = comparison;
  const spread = hasTellingInterval(comparison, metric)
    ? `The true gap is likely ${formatEffectInterval(comparison, metric)}`
    : interval
    ? "These tasks cannot show how large the true gap is"
    : "One task cannot show how sure this is";
  const side = (arm: string, mean: number): Markup =>
    markup`${armLabel(report, arm)} <b>${formatValue(mean, metric)}</b>`;
  const tally = [
    { size: wins, colour: "var(--good)" },
    { size: ties, colour: "var(--line-strong)" },
    { size: losses, colour: "var(--bad)" },
  ];
  return markup`<li class="verdict">
    <div>
      <p class="pair">${side(second, means[1])} <span class="quiet">against</span> ${
    side(first, means[0])
  }</p>
      <p>${verdictPill(comparison)}</p>
    </div>
    <div>
      <p class="effect">${formatEffect(comparison, metric)} <span>${inSentence(metric)}</span></p>
      <p><small>${spread}</small></p>
    </div>
    <div class="strip">
      ${effectStrip(comparison, metric, primaryComparisons(report), 272)}
      <p><small>worse</small><small>no difference</small><small>better</small></p>
    </div>
    <div class="tally">${bar(tally)}<p><small>Better on ${wins} of ${count(tasks, "task")},
      the same on ${ties}, worse on ${losses}</small></p></div>
    <p class="settle">${wins + losses >= fewestDecidingTasks() && luck(p)} ${
    howToSettle(comparison)
  }</p>
  </li>`;
}

export function verdicts(report: Report): Content {
  const items = primaryComparisons(report).map((one) => verdict(one, report.metrics[0], report));
  return items.length > 0 && markup`<ul class="card verdicts">${items}</ul>`;
}
