import { count } from "../../system/text/plain_text.ts";
import { code, codeList, listOf } from "../text/phrases.ts";
import { SHAPES_IN_WORDS, SHAPES_TITLE, shapesTable, shapeVerdict } from "../text/shapes.ts";
import type { Evidence, FindingChange, Gate, Report, Shortfall, WhatIf } from "../report.ts";
import {
  allScores,
  comparisonsTable,
  correctionTable,
  driftTable,
  expensesTable,
  helpTable,
  judgesTable,
  mainScores,
  scoresTable,
  type Table,
  type Tone,
  TONES,
  trendTable,
  whatIfTable,
} from "../text/tables.ts";
import {
  affectedBy,
  ANALYSIS_CAVEAT,
  cautionsOf,
  changeEvidence,
  evidenceFor,
  failureText,
  gateBaseline,
  gateHeadline,
  headline,
  howToSettle,
  inSentence,
  isAllTies,
  isDecided,
  metricOf,
  primaryComparisons,
  QUALITY_IN_WORDS,
  regressionsOf,
  scope,
  shortfallText,
  titleOf,
  verdictOf,
  versus,
  whatIfHeadline,
} from "../text/wording.ts";

export interface Item {
  text: string;
  tone?: Tone;
  details?: string[];
  aside?: string;
}

/** A report as a document, which the terminal and Markdown formats both render. */
export type Block =
  | { type: "title"; text: string; aside: string }
  | { type: "heading" | "text"; text: string; tone?: Tone }
  | { type: "list"; items: Item[]; numbered?: boolean }
  | ({ type: "table" } & Table);

const SHORT_LIST = 8;
const RECENT_RUNS = 10;

const heading = (text: string, tone?: Tone): Block => ({ type: "heading", text, tone });
const footnote = (text: string): Block => ({ type: "text", text, tone: "quiet" });
const table = (content: Table): Block[] =>
  content.rows.length > 0 ? [{ type: "table", ...content }] : [];
const list = (items: Item[], numbered?: boolean): Block[] =>
  items.length > 0 ? [{ type: "list", items, numbered }] : [];

const shortfallItem = (shortfall: Shortfall): Item => ({
  text: shortfallText(shortfall),
  tone: "bad",
});

class OutlineBuilder {
  private readonly leftOut: string[] = [];

  constructor(private readonly report: Report, private readonly all: boolean) {}

  blocks(): Block[] {
    const { gate, whatIf, change } = this.report;
    const body = [
      ...whatIf ? this.whatIf(whatIf) : [],
      ...change ? this.verdicts() : [],
      ...gate ? this.gate(gate) : [],
      ...change ? [] : this.verdicts(),
      ...this.shapes(),
      ...this.figures(),
      ...this.designs(),
      ...this.failedChecks(),
      ...this.fixes(),
      ...this.analyses(),
      ...this.cautions(),
    ];
    const rest = `Left out: ${this.leftOut.join(", ")}. Add ${code("--all")} for them, or ` +
      `${code("--html FILE")} for the page with its evidence.`;
    return [
      { type: "title", text: titleOf(this.report), aside: scope(this.report) },
      ...body,
      ...this.leftOut.length > 0 ? [footnote(rest)] : [],
    ];
  }

  /** The short list, unless `--all` was given. The outline's last line names what was left out. */
  private either<Entry>(short: Entry[], whole: Entry[], noun: string, plural?: string): Entry[] {
    if (this.all) return whole;
    const hidden = whole.length - short.length;
    if (hidden > 0) this.leftOut.push(count(hidden, noun, plural));
    return short;
  }

  private place(evidence: Evidence): string {
    const trial = this.report.trials.find(({ id }) => id === evidence.trial)!;
    const target = evidence.file ? `, ${evidence.file}:${evidence.line}` : "";
    const when = [
      this.report.trials.some(({ repeat }) => repeat > 1) && `repeat ${trial.repeat}`,
      evidence.round === 0 ? "draft" : evidence.round && `round ${evidence.round}`,
    ].filter(Boolean).join(", ");
    return `${trial.task} in ${trial.arm}${when && ` (${when})`}${target}`;
  }

  private verdicts(): Block[] {
    const { report } = this;
    const items = primaryComparisons(report).map((comparison) => ({
      text: `${versus(comparison)}: ${verdictOf(comparison)}`,
      tone: isDecided(comparison) ? TONES[comparison.verdict] : undefined,
      details: [evidenceFor(comparison, report.metrics[0]), howToSettle(comparison) ?? []].flat(),
    }));
    return [
      heading(headline(report)),
      ...list([
        ...items,
        ...report.shortfalls.map(shortfallItem),
        ...changeEvidence(report).map((text) => ({ text })),
      ]),
    ];
  }

  private shapes(): Block[] {
    const { shapes } = this.report;
    if (!shapes) return [];
    return [
      heading(SHAPES_TITLE),
      ...list(shapes.map((choice) => ({ text: shapeVerdict(choice) }))),
      ...table(shapesTable(shapes)),
      footnote(SHAPES_IN_WORDS),
    ];
  }

  private figures(): Block[] {
    const { report } = this;
    const scores = this.either(mainScores(report), allScores(report), "metric");
    const others = report.comparisons.filter(({ primary }) => !primary);
    const shown = this.either(others.filter(isDecided), others, "inconclusive comparison");
    const title = `Other metrics, with p corrected for ${count(others.length, "comparison")}`;
    const expenses = table(expensesTable(report, { tokenKinds: this.all }));
    const ties = [...Map.groupBy(shown.filter(isAllTies), versus)].map(([arms, rows]) => {
      const labels = rows.map(({ metric }) => inSentence(metricOf(report, metric)));
      return footnote(`Every task was a tie for ${arms} on ${listOf(labels)}.`);
    });
    return [
      ...table(scoresTable(report, scores)),
      ...scores.some(({ id }) => id === "quality") ? [footnote(QUALITY_IN_WORDS)] : [],
      ...expenses.length > 0 ? expenses : [footnote("Cost, time and tokens are unknown.")],
      ...table(helpTable(report)),
      ...shown.length > 0 ? [heading(title)] : [],
      ...table(comparisonsTable(report, shown.filter((row) => !isAllTies(row)), versus)),
      ...ties,
      ...table(judgesTable(report)),
    ];
  }

  private designs(): Block[] {
    const { correction = [], drift, trend, metrics } = this.report;
    const blocks: Block[] = [];
    if (correction.length > 0) blocks.push(...table(correctionTable(correction)));
    for (const { arm, newTokens } of correction.filter((own) => own.newTokens.length > 0)) {
      const text = `New tokens to review in ${arm}: ${codeList(newTokens, 12)}.`;
      blocks.push({ type: "text", text });
    }
    if (drift) blocks.push(heading("Drift"), ...table(driftTable(drift)));
    if (trend) {
      const points = this.either(trend.slice(-RECENT_RUNS), trend, "older run");
      const dimensions = this.either([metrics[0]], mainScores(this.report), "trend");
      const tables = dimensions.flatMap((metric) => table(trendTable(points, metric)));
      blocks.push(heading("Trend"), ...tables);
    }
    return blocks;
  }

  private failedChecks(): Block[] {
    const { failedChecks: all } = this.report;
    const checks = this.either(all.slice(0, SHORT_LIST), all, "failed check");
    const items = checks.map(({ task, name, trials, failures }) => ({
      text: `${task}: ${name} (failed in ${failures.length} of ${count(trials, "trial")})`,
      details: failures.slice(0, this.all ? undefined : 1).flatMap((failure) => [
        `In ${this.report.trials.find(({ id }) => id === failure.trial)!.arm}. ${
          failureText(failure)
        }`,
        ...failure.screenshot ? [code(failure.screenshot)] : [],
      ]),
    }));
    if (items.length === 0) return [];
    return [
      heading("Failed checks, with their screenshots in the run folder"),
      ...list(items, true),
    ];
  }

  private analyses(): Block[] {
    return this.report.analyses.flatMap(({ summary, arms, advice }): Block[] => [
      heading("The judge's analysis across tasks"),
      { type: "text", text: summary },
      ...list([
        ...arms.map(({ arm, strengths, weaknesses }) => ({
          text: arm,
          details: [
            ...strengths.map((text) => `Strong: ${text}`),
            ...weaknesses.map((text) => `Weak: ${text}`),
          ],
        })),
        ...advice.map((text) => ({ text: `Advice: ${text}` })),
      ]),
      footnote(ANALYSIS_CAVEAT),
    ]);
  }

  private fixes(): Block[] {
    const { fixes } = this.report;
    if (fixes.length === 0) return [];
    const items = this.either(fixes.slice(0, SHORT_LIST), fixes, "fix", "fixes").map((fix) => ({
      text: fix.problem,
      details: [fix.advice],
      aside: `${affectedBy(fix, this.report)}. See ${this.place(fix.evidence[0])}`,
    }));
    return [heading("What to fix"), ...list(items, true)];
  }

  private cautions(): Block[] {
    const items = cautionsOf(this.report).map((text) => ({ text }));
    return items.length > 0 ? [heading("Keep in mind"), ...list(items)] : [];
  }

  private gate(gate: Gate): Block[] {
    const notable = gate.comparisons.filter((row) => row.primary || isDecided(row) || row.withheld);
    const rows = this.either(notable, gate.comparisons, "gate comparison");
    return [
      heading(gateHeadline(gate, this.report), gate.passed ? "good" : "bad"),
      footnote(gateBaseline(gate)),
      ...table(comparisonsTable(this.report, rows, ({ arm }) => arm)),
      ...list([
        ...regressionsOf(gate).map((text): Item => ({ text, tone: "bad" })),
        ...gate.warnings.map((text) => ({ text })),
      ]),
    ];
  }

  private whatIf(whatIf: WhatIf): Block[] {
    const section = (changes: FindingChange[], verb: string, tone: Tone): Item[] => {
      const noun = `more that would ${verb}`;
      return this.either(changes.slice(0, SHORT_LIST), changes, noun, noun).map((change) => ({
        text: `Would ${verb}: ${change.rule} ${code(change.subject)}`,
        tone,
        aside: `${count(change.findings, "finding")} in ${count(change.trials, "trial")}. ` +
          `See ${this.place(change.evidence[0])}`,
      }));
    };
    return [
      heading(whatIfHeadline(whatIf)),
      ...table(whatIfTable(whatIf)),
      ...list([
        ...section(whatIf.gone, "go", "good"),
        ...section(whatIf.unchecked, "no longer be checked", "bad"),
        ...section(whatIf.appeared, "appear", "bad"),
      ]),
    ];
  }
}

export const outline = (report: Report, all: boolean): Block[] =>
  new OutlineBuilder(report, all).blocks();
