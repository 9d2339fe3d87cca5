import type { Analysis } from "../../../grade/judges/analysis.ts";
import { count } from "../../../system/text/plain_text.ts";
import type { FailedCheck } from "../../report.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { helpTable } from "../../text/tables.ts";
import { ANALYSIS_CAVEAT, failureText } from "../../text/wording.ts";
import { armLabel, evidenceList, more, type Page, prose, section, table } from "../parts.ts";

const OPEN_CHECKS = 5;
const MOST_CHECKS = 200;

function failedCheck(
  { task, name, trials, failures }: FailedCheck,
  rank: number,
  page: Page,
): Markup {
  const evidence = failures.map((failure) => ({
    trial: failure.trial,
    check: failure.check,
    text: failureText(failure),
  }));
  return markup`<li class="fix">
    <span class="rank" aria-hidden="true">${rank}</span>
    <div>
      <p class="kind">${task}</p>
      <h3>${name}</h3>
      <p>${prose(failures[0].seen)}</p>
      ${
    more(
      `Failed in ${failures.length} of ${count(trials, "trial")}`,
      evidenceList(page, evidence, "checks"),
    )
  }
    </div>
  </li>`;
}

export function failedChecksSection(page: Page): Content {
  const items = page.report.failedChecks.slice(0, MOST_CHECKS)
    .map((check, index) => failedCheck(check, index + 1, page));
  const rest = items.slice(OPEN_CHECKS);
  return items.length > 0 && section(
    "What did not work",
    "What a task asked for and a page did not do, tried in a browser. Open a line to see it.",
    markup`<div class="card fixes">
      <ol>${items.slice(0, OPEN_CHECKS)}</ol>
      ${
      rest.length > 0 &&
      more(`${rest.length} more`, markup`<ol start="${OPEN_CHECKS + 1}">${rest}</ol>`)
    }
    </div>`,
  );
}

export function helpSection({ report }: Page): Content {
  return report.help.length > 0 && section(
    "Was the help used?",
    "A use is a call to a tool, or a read of a skill or of docs. Help that is never opened explains a tie.",
    table(report, "Use of help", helpTable(report)),
  );
}

export function analysisSection({ summary, arms, advice }: Analysis, { report }: Page): Markup {
  const points = (lead: string, texts: string[]): Content =>
    texts.map((text) => markup`<li><b>${lead}</b> ${prose(text)}</li>`);
  const ofArms = arms.map(({ arm, strengths, weaknesses }) =>
    markup`<h3>${armLabel(report, arm)}</h3><ul>${points("Strong:", strengths)}${
      points("Weak:", weaknesses)
    }</ul>`
  );
  return section(
    "The judge's analysis across tasks",
    ANALYSIS_CAVEAT,
    markup`<div class="card analysis"><p>${prose(summary)}</p>${ofArms}<ul>${
      points("Advice:", advice)
    }</ul></div>`,
  );
}
