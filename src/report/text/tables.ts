import type { Tokens } from "../../agents/transcript.ts";
import type { Metric } from "../../grade/grader.ts";
import { DIMENSIONS } from "../../grade/metrics.ts";
import { summarize, type Summary } from "../../stats/summary.ts";
import { count } from "../../system/text/plain_text.ts";
import { OUTCOMES } from "../../trial/run.ts";
import { contextName, systemName } from "../runs/changes.ts";
import { isExpense } from "../runs/expenses.ts";
import {
  compact,
  decimal,
  dollars,
  formatEffect,
  formatEffectInterval,
  formatP,
  formatRange,
  formatTime,
  formatValue,
  hasTellingInterval,
  percent,
} from "./numbers.ts";
import type {
  ArmSummary,
  CorrectionSummary,
  DriftSeries,
  Estimate,
  Report,
  TrendPoint,
  Verdict,
  WhatIf,
} from "../report.ts";
import { metricOf, type Outcome, statusesOf, tasksNeededFor, verdictOf } from "./wording.ts";

export type Tone = "good" | "bad" | "quiet";

export interface RichCell {
  text: string;
  /** Secondary text, shown dimmed after the main text. */
  aside?: string;
  tone?: Tone;
}

export type Cell = string | RichCell;

export const rich = (cell: Cell): RichCell => typeof cell === "string" ? { text: cell } : cell;

/** The first cell of each row is its header. */
export interface Table {
  head: string[];
  rows: Cell[][];
}

export const TONES: Record<Verdict, Tone> = { better: "good", worse: "bad", inconclusive: "quiet" };

const NOT_MEASURED: Cell = { text: "not measured", tone: "quiet" };
const UNKNOWN: Cell = { text: "unknown", tone: "quiet" };

const LITTLE_SUBSTANCE = 0.75;
const MAIN_METRICS: string[] = [
  "quality",
  "behaviour",
  "appearance",
  "findings",
  "overall",
  ...DIMENSIONS,
  "choice",
  "builds",
  "typeErrors",
  "axeViolations",
  "hiddenTestsPassed",
  "planScore",
  "criteriaMet",
  "planRealised",
  "judgedDelivery",
  "judgedOverall",
  "judgedRubric",
];

/** The scores that a reader wants first: the primary one, the scorecard, one or two a grader. */
export function mainScores({ metrics, primary, arms }: Report): Metric[] {
  // A placeholder has no faults, so its high scores are not shown without this.
  const doesLittle = arms.some(({ estimates }) =>
    (estimates.substance?.mean ?? 1) < LITTLE_SUBSTANCE
  );
  const order = [...new Set([primary, ...doesLittle ? ["substance"] : [], ...MAIN_METRICS])];
  return order.flatMap((id) => metrics.find((metric) => metric.id === id) ?? []);
}

export function allScores(report: Report): Metric[] {
  return [...new Set([...mainScores(report), ...report.metrics.filter((m) => !isExpense(m))])];
}

function meanCell(estimate: Estimate | null | undefined, metric: Metric): Cell {
  if (!estimate) return NOT_MEASURED;
  const { mean, interval, runRange } = estimate;
  const asides = [
    interval && interval[0] < interval[1] && formatRange(interval, metric),
    runRange && `runs ${formatRange(runRange, metric)}`,
  ];
  return { text: formatValue(mean, metric), aside: asides.filter(Boolean).join("; ") };
}

function spreadCell(summary: Summary | null | undefined, format: (value: number) => string): Cell {
  if (!summary) return UNKNOWN;
  const { median, min, max } = summary;
  return { text: format(median), aside: min < max ? `${format(min)}–${format(max)}` : "" };
}

const withoutBlankRows = ({ head, rows }: Table): Table => ({
  head,
  rows: rows.filter(([, ...cells]) => cells.some((cell) => cell !== UNKNOWN)),
});

/** A row for each label, and a column for each item. */
function across<Item>(
  items: Item[],
  names: string[],
  rows: [label: string, cell: (item: Item) => Cell][],
): Table {
  return { head: names, rows: rows.map(([label, cell]) => [label, ...items.map(cell)]) };
}

type ArmRow = [string, (arm: ArmSummary) => Cell];

const byArm = ({ arms }: Report, corner: string, rows: ArmRow[]): Table =>
  across(arms, [corner, ...arms.map(({ id }) => id)], rows);

function cleanRows({ arms }: Report): ArmRow[] {
  if (!arms.some(({ clean }) => clean)) return [];
  const rate: ArmRow = [
    "Clean trials",
    ({ clean }) =>
      clean
        ? { text: percent(clean.rate), aside: clean.interval.map(percent).join("–") }
        : NOT_MEASURED,
  ];
  if (!arms.some(({ clean }) => clean && clean.k > 1)) return [rate];
  const reliability = (field: "atLeastOnce" | "everyTime") => ({ clean }: ArmSummary): Cell =>
    clean ? { text: percent(clean[field]), aside: `k = ${clean.k}` } : NOT_MEASURED;
  return [
    rate,
    ["Clean once in k", reliability("atLeastOnce")],
    ["Clean all k times", reliability("everyTime")],
  ];
}

export function scoresTable(report: Report, metrics: Metric[]): Table {
  return byArm(report, "Mean (95% interval)", [
    ["Trials", statusesOf],
    ...metrics.map((metric): ArmRow => [
      metric.label,
      ({ estimates }) => meanCell(estimates[metric.id], metric),
    ]),
    ...cleanRows(report),
  ]);
}

const TOKEN_KINDS = [["input", "Tokens, input"], ["cacheRead", "Tokens, cache read"], [
  "cacheWrite",
  "Tokens, cache write",
], ["output", "Tokens, output"]] as const;

function tokensOfKind({ trials }: Report, arm: ArmSummary, kind: keyof Tokens): Cell {
  const used = trials.flatMap((trial) => trial.arm === arm.id && trial.tokens || []);
  return spreadCell(summarize(used.map((tokens) => tokens[kind])), compact);
}

export function expensesTable(report: Report, { tokenKinds = true } = {}): Table {
  const rows = report.metrics.filter(isExpense).flatMap((metric): ArmRow[] => [
    [
      metric.label,
      ({ estimates }) => spreadCell(estimates[metric.id], (value) => formatValue(value, metric)),
    ],
    ...TOKEN_KINDS.filter(() => tokenKinds && metric.id === "tokens")
      .map(([kind, label]): ArmRow => [label, (arm) => tokensOfKind(report, arm, kind)]),
  ]);
  rows.push(["Spent in all", ({ spent }) => spent === null ? UNKNOWN : dollars(spent)]);
  return withoutBlankRows(byArm(report, "Median (range)", rows));
}

export function comparisonsTable<Row extends Outcome>(
  report: Report,
  rows: Row[],
  whose: (row: Row) => string,
): Table {
  return {
    head: [
      "Metric",
      "Arms",
      "Verdict",
      "Effect (95% interval)",
      "p",
      "Won/tied/lost",
      "Tasks needed",
    ],
    rows: rows.map((row) => {
      const metric = metricOf(report, row.metric);
      return [
        metric.label,
        whose(row),
        { text: verdictOf(row), tone: TONES[row.verdict] },
        {
          text: formatEffect(row, metric),
          aside: hasTellingInterval(row, metric) ? formatEffectInterval(row, metric) : "",
        },
        formatP(row.p),
        `${row.wins}/${row.ties}/${row.losses}`,
        tasksNeededFor(row),
      ];
    }),
  };
}

export function armsTable(report: Report): Table {
  return byArm(report, "Setup", [
    ["Agent", ({ agent, agentVersion }) => `${agent} ${agentVersion}`],
    ["Model", ({ model }) => model ?? { text: "not named", tone: "quiet" }],
    ["Context", ({ context }) => contextName(context)],
    ["Persona", ({ persona }) => persona ?? "none"],
    ["Feedback", ({ feedback }) => feedback ?? "none"],
    ["Design system", ({ system }) => systemName(system)],
    ["Answers", ({ provenance }) => provenance.join(", ")],
  ]);
}

export function correctionTable(arms: CorrectionSummary[], { outcomes = true } = {}): Table {
  type Row = [string, (arm: CorrectionSummary) => Cell];
  const seen = OUTCOMES.filter((outcome) => outcomes && arms.some((arm) => arm.outcomes[outcome]));
  return withoutBlankRows(across(arms, ["Correction", ...arms.map(({ arm }) => arm)], [
    ["Trials", ({ trials }) => String(trials)],
    ["Blocking findings before, mean", ({ findingsBefore }) => decimal(findingsBefore.mean)],
    ["Blocking findings after, mean", ({ findingsAfter }) => decimal(findingsAfter.mean)],
    ["Rounds, median", ({ rounds }) => spreadCell(rounds, decimal)],
    ["Cost, median", ({ cost }) => spreadCell(cost, dollars)],
    [
      "Fidelity of 10, median",
      ({ fidelity }) => fidelity ? spreadCell(fidelity, decimal) : NOT_MEASURED,
    ],
    ...seen.toReversed().map((outcome): Row => [
      `Ended ${outcome}`,
      (arm) => String(arm.outcomes[outcome] ?? 0),
    ]),
  ]));
}

export function driftTable(series: DriftSeries[]): Table {
  const figure = (value: number | null): Cell => value === null ? NOT_MEASURED : decimal(value);
  return {
    head: ["Arm", "Step", "Findings before", "After feedback", "Variants", "Tokens"],
    rows: series.flatMap(({ arm, steps }) =>
      steps.map(({ step, task, findingsBefore, findingsAfter, variants, tokens }) => [
        arm,
        `${step}. ${task}`,
        ...[findingsBefore, findingsAfter, variants, tokens].map(figure),
      ])
    ),
  };
}

export const armsOver = (trend: TrendPoint[]): string[] => [
  ...new Set(trend.flatMap(({ arms }) => Object.keys(arms))),
];

export function trendTable(trend: TrendPoint[], metric: Metric): Table {
  const arms = armsOver(trend);
  return {
    head: [metric.label, ...arms, "Changed before it"],
    rows: trend.map((point) => [
      formatTime(point.started),
      ...arms.map((arm) => meanCell(point.arms[arm]?.[metric.id], metric)),
      point.changes.map(({ text }) => text).join("; "),
    ]),
  };
}

export function judgesTable({ judges }: Report): Table {
  return {
    head: ["Judge", "Passes that agree", "Cohen's kappa", "Pairs of marks"],
    rows: judges.map(({ judge, raw, kappa, n }) => [
      judge,
      percent(raw),
      kappa === null ? { text: "undefined", tone: "quiet" } : decimal(kappa),
      String(n),
    ]),
  };
}

export function whatIfTable({ arms }: WhatIf): Table {
  return {
    head: ["Findings", "As recorded", "With this catalog", "No longer checked"],
    rows: arms.map((
      { arm, before, after, unchecked },
    ) => [arm, ...[before, after, unchecked].map(String)]),
  };
}

export function helpTable({ help: summaries }: Report): Table {
  return {
    head: ["Help", "Arm", "Used in", "Uses a trial"],
    rows: summaries.map(({ help, arm, trials, usedIn, uses, failed }) =>
      trials === 0 ? [help, arm, NOT_MEASURED, ""] : [
        help,
        arm,
        {
          text: `${usedIn} of ${count(trials, "trial")}`,
          tone: usedIn * 2 < trials ? "bad" : undefined,
        },
        { text: decimal(uses / trials), aside: failed > 0 ? `${failed} of ${uses} failed` : "" },
      ]
    ),
  };
}
