import { type Content, type Markup, markup } from "../../text/markup.ts";
import { formatTime } from "../../text/numbers.ts";
import type { Fix, FixKind, Report } from "../../report.ts";
import {
  affectedBy,
  cautionsOf,
  changeEvidence,
  gateHeadline,
  headline,
  shortfallText,
  unitOf,
  whatIfHeadline,
} from "../../text/wording.ts";
import {
  armColour,
  bar,
  evidenceList,
  more,
  type Page,
  pill,
  prose,
  section,
  type View,
} from "../parts.ts";
import { analysisSection, failedChecksSection, helpSection } from "./summary_sections.ts";
import { shapesSection } from "./shapes_section.ts";
import { experimentInWords, verdicts } from "./verdicts.ts";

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
  "failed-check": "Broke a check",
  "page-error": "Empty page",
  inaccessible: "Accessibility",
  unsure: "Agents' doubt",
  workaround: "Agents' workaround",
};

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
  const isInTranscript = ["dead-search", "costly-docs", "unsure", "workaround"].includes(fix.kind);
  return markup`<li class="fix">
    <span class="rank" aria-hidden="true">${rank}</span>
    <div>
      <p class="kind">${KINDS[fix.kind]}</p>
      <h3>${prose(fix.problem)}</h3>
      <p>${prose(fix.advice)}</p>
      ${
    more(
      affectedBy(fix, report),
      evidenceList(page, fix.evidence, isInTranscript ? "transcript" : "code"),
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
    selfCheck && pill("Scripts answered: not a measurement", "warn"),
    has("contamination") && pill("An arm may have known more than it was given", "warn"),
    (has("pending") || has("missing-shards")) && pill("Incomplete", "warn"),
  ];
}

export const summary: View = {
  id: "summary",
  label: "Summary",
  render(page) {
    const { report } = page;
    const cautions = cautionsOf(report).map((text) => markup`<li>${prose(text)}</li>`);
    return markup`
      <div class="intro hero">
        <p class="eyebrow"><span>${formatTime(report.runs.at(-1)!.started)} UTC</span>${
      flags(report)
    }</p>
        <h1 tabindex="-1">${headline(report)}</h1>
        ${experimentInWords(report)}
      </div>
      ${banners(report)}
      ${verdicts(report)}
      ${helpSection(page)}
      ${shapesSection(page)}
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
        "What these figures do and do not show.",
        markup`<ul class="cautions">${cautions}</ul>`,
      )
    }
      </div>
      ${report.analyses.map((analysis) => analysisSection(analysis, page))}`;
  },
};
