import { count } from "../../../system/text/plain_text.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { formatEffect, formatEffectInterval, formatTime, formatValue } from "../../text/numbers.ts";
import type { Comparison, Fix, FixKind, Report } from "../../report.ts";
import {
  affectedBy,
  cautionsOf,
  changeEvidence,
  gateHeadline,
  headline,
  howToSettle,
  inSentence,
  primaryComparisons,
  pValue,
  QUALITY_IN_WORDS,
  scope,
  shortfallText,
  unitOf,
  whatIfHeadline,
  winsAndLosses,
} from "../../text/wording.ts";
import { effectStrip, verdictPill } from "../comparisons.ts";
import {
  armColour,
  armLabel,
  bar,
  evidenceList,
  more,
  type Page,
  pill,
  prose,
  section,
  type View,
} from "../parts.ts";
import { analysisSection, failedChecksSection } from "./summary_sections.ts";

const OPEN_FIXES = 8;
const MOST_FIXES = 200;

const KINDS: Record<FixKind, string> = {
  "invented-name": "Invented name",
  "invented-prop": "Invented prop",
  "invented-value": "Invented value",
  "invented-class": "Invented class",
  "wrong-import": "Wrong import",
  "omitted-prop": "Required prop left out",
  rebuilt: "Rebuilt by hand",
  missed: "Missed",
  confused: "Confused",
  "dead-search": "Search led nowhere",
  "missing-variant": "Missing variant",
  "missing-token": "Missing token",
  deprecated: "Deprecated",
  "costly-docs": "Costly docs",
};

function verdict(comparison: Comparison, report: Report): Markup {
  const { arms: [first, second], means, wins, ties, losses, interval } = comparison;
  const [metric] = report.metrics;
  const settle = howToSettle(comparison);
  const spread = interval
    ? `95% interval ${formatEffectInterval(comparison, metric)}`
    : "one task, so no interval";
  const side = (arm: string, mean: number): Markup =>
    markup`${armLabel(report, arm)} <small>(${formatValue(mean, metric)})</small>`;
  const tally = [
    { size: wins, colour: "var(--good)" },
    { size: ties, colour: "var(--line-strong)" },
    { size: losses, colour: "var(--bad)" },
  ];
  return markup`<li class="verdict">
    <div>
      <p class="pair">${side(second, means[1])} <span class="quiet">vs</span> ${
    side(first, means[0])
  }</p>
      <p>${verdictPill(comparison)} <small>${pValue(comparison.p)}</small></p>
    </div>
    <div>
      <p class="effect">${formatEffect(comparison, metric)} <span>${inSentence(metric)}</span></p>
      <p><small>${spread}</small></p>
    </div>
    <div class="strip">
      ${effectStrip(comparison, metric, primaryComparisons(report), 272)}
      <p><small>worse</small><small>no difference</small><small>better</small></p>
    </div>
    <div class="tally">${bar(tally)}<p><small>${winsAndLosses(comparison)} in ${
    count(comparison.tasks, "task")
  }</small></p></div>
    ${settle && markup`<p class="settle">${settle}</p>`}
  </li>`;
}

function banners(report: Report): Content {
  const { gate, whatIf } = report;
  const banner = (tone: string, text: string, view: string): Markup =>
    markup`<p class="banner ${tone}">${text}. <a href="#${view}">See the details</a></p>`;
  return [
    gate && banner(gate.passed ? "good" : "bad", gateHeadline(gate, report), "trend"),
    report.shortfalls.map((less) => markup`<p class="banner warn">${shortfallText(less)}</p>`),
    changeEvidence(report).map((text) => markup`<p class="lead">${text}</p>`),
    whatIf &&
    banner(
      whatIf.unchecked.length + whatIf.lostComponents.length > 0 ? "warn" : "",
      whatIfHeadline(whatIf),
      "what-if",
    ),
  ];
}

function fixItem(fix: Fix, rank: number, page: Page): Markup {
  const { report } = page;
  const shares = fix.sharedDrafts
    ? [{ size: fix.trials, colour: "var(--line-strong)" }]
    : report.arms.filter(({ id }) => Object.hasOwn(fix.arms, id))
      .map(({ id }) => ({ size: fix.arms[id], colour: armColour(report, id) }));
  const isLookup = fix.kind === "dead-search" || fix.kind === "costly-docs";
  return markup`<li class="fix">
    <span class="rank" aria-hidden="true">${rank}</span>
    <div>
      <p class="kind">${KINDS[fix.kind]}</p>
      <h3>${prose(fix.problem)}</h3>
      <p>${prose(fix.advice)}</p>
      ${
    more(
      affectedBy(fix, report),
      evidenceList(page, fix.evidence, isLookup ? "transcript" : "code"),
    )
  }
    </div>
    <div class="reach" aria-hidden="true"><b>${fix.trials}</b> <small>${
    unitOf(fix) + (fix.trials === 1 ? "" : "s")
  }</small>${bar(shares, report.fixes[0].trials)}</div>
  </li>`;
}

function fixList(page: Page): Markup {
  const { fixes } = page.report;
  if (fixes.length === 0) {
    return markup`<p class="card empty">These trials point to nothing in the design system.</p>`;
  }
  const items = fixes.slice(0, MOST_FIXES).map((fix, index) => fixItem(fix, index + 1, page));
  const rest = items.slice(OPEN_FIXES);
  const beyond = fixes.length > MOST_FIXES
    ? ` (of ${fixes.length} in all, which --json lists)`
    : "";
  return markup`<div class="card fixes">
    <ol>${items.slice(0, OPEN_FIXES)}</ol>
    ${
    rest.length > 0 &&
    more(`${rest.length} more${beyond}`, markup`<ol start="${OPEN_FIXES + 1}">${rest}</ol>`)
  }
  </div>`;
}

function flags({ selfCheck, notices }: Report): Content {
  const has = (wanted: string): boolean => notices.some(({ kind }) => kind === wanted);
  return [
    selfCheck && pill("Self-check, not a measurement", "warn"),
    has("contamination") && pill("Possible contamination", "warn"),
    (has("pending") || has("missing-shards")) && pill("Incomplete", "warn"),
  ];
}

export const summary: View = {
  id: "summary",
  label: "Summary",
  render(page) {
    const { report } = page;
    const verdicts = primaryComparisons(report).map((comparison) => verdict(comparison, report));
    const cautions = cautionsOf(report).map((text) => markup`<li>${prose(text)}</li>`);
    return markup`
      <div class="intro hero">
        <p class="eyebrow"><span>${formatTime(report.runs.at(-1)!.started)} UTC · ${
      scope(report)
    }</span>${flags(report)}</p>
        <h1 tabindex="-1">${headline(report)}</h1>
      </div>
      ${banners(report)}
      ${verdicts.length > 0 && markup`<ul class="card verdicts">${verdicts}</ul>`}
      ${
      report.primary === "quality" && markup`<p class="lead"><small>${QUALITY_IN_WORDS}</small></p>`
    }
      ${failedChecksSection(page)}
      <div class="split">
        ${
      section(
        "What to fix",
        "Ranked by the trials affected. Open a line for its evidence.",
        fixList(page),
      )
    }
        ${
      cautions.length > 0 &&
      section(
        "Keep in mind",
        "What qualifies these figures.",
        markup`<ul class="cautions">${cautions}</ul>`,
      )
    }
      </div>
      ${report.analyses.map((analysis) => analysisSection(analysis, page))}`;
  },
};
