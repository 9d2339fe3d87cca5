import { count } from "../../../system/text/plain_text.ts";
import { type Outcome, OUTCOMES } from "../../../trial/run.ts";
import { type Markup, markup } from "../../text/markup.ts";
import { decimal } from "../../text/numbers.ts";
import { codeList } from "../../text/phrases.ts";
import type { CorrectionSummary, Report, TrialRow } from "../../report.ts";
import type { Summary } from "../../../stats/summary.ts";
import { correctionTable } from "../../text/tables.ts";
import {
  armColour,
  armLabel,
  bar,
  intro,
  linkTo,
  plotCard,
  prose,
  section,
  table,
  type View,
} from "../parts.ts";
import { spanPlot } from "../plots.ts";
import { taskGrid } from "./tasks.ts";

const MEANINGS: Record<Outcome, string> = {
  "within-system": "fixed with what the system has",
  "ui-modified": "changed a shared component",
  "token-added": "added a token",
  "variant-added": "added a variant",
  "non-convergent": "findings were left",
  "raw-css": "escaped into plain CSS",
  "inline-style": "escaped into inline styles",
  "style-element": "escaped into a style element",
  "ignore-comment": "silenced the check",
};

const BEST_FIRST = OUTCOMES.toReversed();

const colourOf = (outcome: Outcome): string => `var(--${outcome})`;

const swatch = (outcome: Outcome): Markup =>
  markup`<span class="swatch" style="--colour:${colourOf(outcome)}">${outcome}</span>`;

function outcomes(report: Report, arms: CorrectionSummary[]): Markup {
  const seen = BEST_FIRST.filter((outcome) => arms.some((arm) => arm.outcomes[outcome]));
  const row = (arm: CorrectionSummary): Markup => {
    const own = seen.flatMap((outcome) =>
      arm.outcomes[outcome] ? { outcome, size: arm.outcomes[outcome] } : []
    );
    return markup`<li>
      ${armLabel(report, arm.arm)}
      ${bar(own.map(({ outcome, size }) => ({ size, colour: colourOf(outcome) })))}
      <small>${count(arm.trials, "trial")}: ${
      own.map(({ outcome, size }) => `${size} ${outcome}`).join(", ")
    }</small>
    </li>`;
  };
  return markup`<div class="card outcomes">
    <ul>${arms.map(row)}</ul>
    <dl>${
    seen.map((outcome) =>
      markup`<div><dt>${swatch(outcome)}</dt><dd>${MEANINGS[outcome]}</dd></div>`
    )
  }</dl>
  </div>`;
}

function figures(report: Report, arms: CorrectionSummary[]): Markup {
  const card = (
    title: string,
    read: (arm: CorrectionSummary) => Summary | null,
  ): Markup | false => {
    const spans = arms.flatMap((arm) => {
      const summary = read(arm);
      if (!summary) return [];
      const range: [number, number] = [summary.min, summary.max];
      return { label: arm.arm, colour: armColour(report, arm.arm), value: summary.mean, range };
    });
    return spans.length > 0 && plotCard(title, "mean and range", spanPlot(title, spans, decimal));
  };
  return markup`<div class="charts">
    ${card("Blocking findings left", (arm) => arm.findingsAfter)}
    ${card("Rounds", (arm) => arm.rounds)}
    ${card("Fidelity, of 10", (arm) => arm.fidelity)}
  </div>`;
}

export const correction: View = {
  id: "correction",
  label: "Correction",
  render(page) {
    const { report } = page;
    const arms = report.correction;
    if (!arms) return undefined;
    const cell = (trials: TrialRow[]): Markup[] =>
      trials.map(({ id, outcome, status }) =>
        markup`<a class="outcome" href="${linkTo(page, id, { show: "rounds" })}">${
          outcome ? swatch(outcome) : status
        }</a>`
      );
    const tokens = arms.filter(({ newTokens }) => newTokens.length > 0).map(({ arm, newTokens }) =>
      markup`<li>${armLabel(report, arm)} ${prose(codeList(newTokens, 60))}</li>`
    );
    return markup`
      ${
      intro(
        "Correction",
        "Drafts went back to a fresh agent, to be brought into the system. This is how that ended.",
      )
    }
      ${outcomes(report, arms)}
      ${
      section(
        "What it took",
        "Fidelity says whether the look that was asked for survived. It is judged apart from the findings.",
        [
          figures(report, arms),
          table(report, "Correction in figures", correctionTable(arms, { outcomes: false })),
        ],
      )
    }
      ${
      tokens.length > 0 &&
      section(
        "New tokens to review",
        "They blocked nothing.",
        markup`<ul class="cautions">${tokens}</ul>`,
      )
    }
      ${
      section(
        "Task by task",
        "Open an outcome for each round's diff.",
        taskGrid(page, "Outcomes by task", cell),
      )
    }`;
  },
};
