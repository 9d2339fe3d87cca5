import { type Interval, wilson } from "../stats/wilson.ts";
import { count, oneLine } from "../system/text/plain_text.ts";
import { alignColumns } from "../system/text/columns.ts";
import type { ChooserResult } from "./chooser.ts";
import type { Ablation, Comparison, Shift } from "./contrast.ts";
import type { Entry } from "./ledger.ts";
import type { LookupCost } from "./lookup_cost.ts";
import type { Miss, SetResult } from "./measure.ts";
import { DEPTH, type Scores } from "./metrics.ts";

const INTENT_LENGTH = 120;

const percent = (share: number): string => `${Math.round(share * 100)}%`;
const span = ([low, high]: Interval, show: (n: number) => string): string =>
  `(${show(low)} to ${show(high)})`;
const rankText = (rank: number | null): string => rank ? `rank ${rank}` : `not in the top ${DEPTH}`;

function rate(hits: number, n: number): string {
  if (n === 0) return "not measured";
  return `${hits} of ${n}, ${percent(hits / n)} ${span(wilson(hits, n), percent)}`;
}

function shiftText({ gained, lost, p }: Shift): string {
  return gained + lost === 0 ? "no change" : `+${gained} -${lost}, p = ${Number(p.toPrecision(2))}`;
}

const aligned = (rows: string[][]): string[] => alignColumns(rows).map((line) => `  ${line}`);

function scoreRows(scores: Scores): string[][] {
  const { answerable, strong, weak, unmet, reciprocalRank, intervals } = scores;
  const decimal = (n: number): string => n.toFixed(2);
  const around = intervals.reciprocalRank ? ` ${span(intervals.reciprocalRank, decimal)}` : "";
  const rows = [
    ["Top 1", rate(scores.top1, answerable)],
    ["Top 3", rate(scores.top3, answerable)],
    [
      "Reciprocal rank",
      reciprocalRank === null ? "not measured" : decimal(reciprocalRank) + around,
    ],
    ["First match is strong", rate(strong.hit + strong.miss, answerable)],
    ["  right when strong", rate(strong.hit, strong.hit + strong.miss)],
    ["  right when weak", rate(weak.hit, weak.hit + weak.miss)],
  ];
  const refusals = ["Unmet needs, none strong", rate(unmet.noStrongMatch, unmet.intents)];
  return unmet.intents > 0 ? [...rows, refusals] : rows;
}

function costText({ find, show, source, intents, tokenizer }: LookupCost): string {
  const against = source ? `the component's source is ${source}` : "no source at hand to compare";
  return `${
    find + show
  } (find ${find}, show ${show}); ${against} (${tokenizer}, mean of ${intents})`;
}

function missLines(misses: Miss[]): string[] {
  return [
    misses.length > 0 ? "Misses:" : "No misses.",
    ...misses.flatMap(({ id, intent, golden, found, rank, strong }) => {
      const wanted = golden.length > 0 ? `${golden.join(" or ")} (${rankText(rank)})` : "nothing";
      const got = `${found.join(", ") || "nothing"}${strong ? " [strong]" : ""}`;
      return [
        `  ${oneLine(`${id}: ${intent}`, INTENT_LENGTH)}`,
        `    ${oneLine(`wanted ${wanted}; found ${got}`)}`,
      ];
    }),
  ];
}

function ablationLines(ablation: Ablation[]): string[] {
  const rows = ablation.map((row) => [row.without, `${row.top1}`, `${row.top3}`, shiftText(row)]);
  return ["Ablation:", ...aligned([["Without", "Top 1", "Top 3", "Change in top 3"], ...rows])];
}

function comparisonLines(before: Comparison | null, now: Scores): string[] {
  if (!before) return ["Before: the ledger has no earlier measurement of this set."];
  return [
    `Before (${oneLine(before.at)}; changed since: ${before.changed.join(", ") || "nothing"}):`,
    `  top 1 ${before.top1} -> ${now.top1}, top 3 ${before.top3} -> ${now.top3} (${
      shiftText(before)
    })`,
    ...before.flipped.map(({ id, intent, before, after }) =>
      `  ${oneLine(`${id}: ${intent}`, INTENT_LENGTH)}: ${rankText(before)} -> ${rankText(after)}`
    ),
  ];
}

function chooserLines(chooser: ChooserResult): string[] {
  if (chooser.status === "pending") {
    return [
      `Chooser: pending. Give ${chooser.prompt} to a fresh agent,`,
      `save its reply as ${chooser.reply}, then run the same command again.`,
    ];
  }
  const { agent, model, provenance, summaries, answerable, unmet, unanswered } = chooser;
  const origin = provenance === "scripted" ? "scripted, so a self-check" : provenance;
  return [
    oneLine(
      `Chooser (${model ?? agent}; ${origin}; names ${summaries ? "and summaries" : "only"}):`,
    ),
    ...aligned([
      ["Top 1", rate(chooser.top1, answerable)],
      ["Top 3", rate(chooser.top3, answerable)],
      ["Top 3 against find", shiftText(chooser.againstFind)],
      ...unmet.intents > 0
        ? [["Unmet needs, said none", rate(unmet.noStrongMatch, unmet.intents)]]
        : [],
      ...unanswered > 0 ? [["Left unanswered", `${unanswered}, counted as misses`]] : [],
    ]),
  ];
}

export function resultText(result: SetResult): string {
  const { name, intents, label, note, enriched, tokens, misses, ablation, before, chooser } =
    result;
  return [
    oneLine(`${name}: ${count(intents, "intent")}, ${label} (${note})`),
    ...aligned([
      ...scoreRows(result),
      ...tokens ? [["Tokens a lookup", costText(tokens)]] : [],
      ...enriched ? [["Catalog", "holds model-written search phrases"]] : [],
    ]),
    ...before !== undefined ? comparisonLines(before, result) : [],
    ...ablation ? ablationLines(ablation) : [],
    ...chooser ? chooserLines(chooser) : [],
    ...misses ? missLines(misses) : [],
  ].join("\n");
}

export function historyText(entries: Entry[]): string {
  const rows = entries.map((entry) => {
    const when = entry.at.slice(0, 16).replace("T", " ");
    if (entry.event === "registered") return [when, "", "", "", "", "", "", "registered"];
    const { top1, top3, answerable, heldOut, missesShown, fingerprints } = entry;
    const notes = [heldOut ? "held out" : "not held out", ...missesShown ? ["misses shown"] : []];
    const versions = Object.values(fingerprints).map((each) => each.slice(0, 7));
    return [when, `${top1}/${answerable}`, `${top3}/${answerable}`, ...versions, notes.join(", ")];
  });
  const header = ["When (UTC)", "Top 1", "Top 3", "Ranker", "Lexicon", "Aliases", "Catalog", ""];
  return aligned([header, ...rows.map((row) => row.map((cell) => oneLine(cell)))]).join("\n");
}
