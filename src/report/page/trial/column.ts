import { count, oneLine } from "../../../system/text/plain_text.ts";
import type { RoundDetail } from "../../../trial/run.ts";
import { findingsOf, subjectOf } from "../../runs/findings.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { dollars } from "../../text/numbers.ts";
import type { PooledTrial } from "../../runs/pool.ts";
import { linkTo, more, type Page, type Panel } from "../parts.ts";
import { checkStory } from "./checks.ts";
import { codeListing, diffListing } from "./code.ts";
import { gradesOf } from "./grades.ts";
import { trialHeader } from "./header.ts";
import { screenshotsOf, type ScreenshotStore } from "./screenshots.ts";
import { roundName, transcriptOf } from "./transcript.ts";

const MOST_FILES = 40;
const MOST_INDEXED = 100;

/** Listings of the files, those with findings first. */
function listings(
  paths: string[],
  flagged: { file: string }[],
  listing: (path: string) => Markup,
): Content {
  const withFindings = new Set(flagged.map(({ file }) => file));
  const ordered = paths.toSorted((a, b) =>
    Number(withFindings.has(b)) - Number(withFindings.has(a))
  );
  const hidden = paths.length - MOST_FILES;
  return [
    ordered.slice(0, MOST_FILES).map(listing),
    hidden > 0 &&
    markup`<p><small>And ${count(hidden, "more file")} in the run folder.</small></p>`,
  ];
}

function codeOf(page: Page, trial: PooledTrial, { changes }: RoundDetail): Content {
  const findings = findingsOf(trial);
  const index = findings.slice(0, MOST_INDEXED).map((finding) => {
    const { file, line, rule } = finding;
    const link = linkTo(page, trial.key, { show: "code", file, line });
    return markup`<li><a href="${link}">Line ${line}</a> <span>${rule} <code>${
      oneLine(subjectOf(finding), 80)
    }</code></span></li>`;
  });
  return changes.size > 0 && [
    index.length > 0 &&
    more(count(findings.length, "finding"), markup`<ul class="notes">${index}</ul>`),
    listings(
      [...changes.keys()],
      findings,
      (path) => codeListing(path, changes.get(path)!, findings),
    ),
  ];
}

function roundOf(trial: PooledTrial, rounds: RoundDetail[], round: number): Markup {
  const textAfter = (index: number, path: string): string => {
    const changes = rounds[index]?.changes;
    return (changes?.has(path) ? changes.get(path) : trial.source.original(trial, path)) ?? "";
  };
  const touched = new Set([
    ...rounds[round].changes.keys(),
    ...rounds[round - 1]?.changes.keys() ?? [],
  ]);
  const paths = [...touched].filter((path) =>
    textAfter(round - 1, path) !== textAfter(round, path)
  );
  const { found, findings, usage } = trial.rounds[round] ?? {};
  const flagged = found ?? (round === rounds.length - 1 ? findingsOf(trial) : []);
  const facts = [
    typeof findings === "number" &&
    `${count(findings, found ? "blocking finding" : "finding")} after it`,
    typeof usage?.cost === "number" && dollars(usage.cost),
  ];
  const diffs = listings(
    paths,
    flagged,
    (path) => diffListing(path, textAfter(round - 1, path), textAfter(round, path), flagged),
  );
  // A draft is long, and would push the corrections out of sight.
  const open = round > 0 || rounds.length === 1;
  return markup`<details data-round="${round}" ${open && "open"}>
    <summary><b>${roundName(round)}</b> <small>${
    facts.filter(Boolean).join(" · ")
  }</small></summary>
    ${paths.length > 0 ? diffs : markup`<p class="empty">It changed nothing.</p>`}
  </details>`;
}

/** One trial, as a column beside the other arms'. trial.css shows one panel at a time. */
export function trialColumn(page: Page, trial: PooledTrial, screenshots: ScreenshotStore): Markup {
  const rounds = trial.source.roundDetails(trial);
  const ran = rounds.length > 0;
  const shots = screenshotsOf(trial).map((shot) => screenshots.figure(trial, shot));
  const panel = (name: Panel, body: Content, otherwise: string): Markup =>
    markup`<div class="aspect ${name}">${body || markup`<p class="empty">${otherwise}</p>`}</div>`;
  return markup`${[
    trialHeader(page, trial),
    panel("screenshots", shots.length > 0 && shots, "No screenshot was taken."),
    panel("checks", checkStory(trial, screenshots), "No check was run."),
    panel("code", ran && codeOf(page, trial, rounds[rounds.length - 1]), "No file was changed."),
    panel(
      "rounds",
      ran && rounds.map((_, round) => roundOf(trial, rounds, round)),
      "No round ended.",
    ),
    panel(
      "grades",
      trial.grades.length > 0 && gradesOf(page, trial, rounds.at(-1)?.changes),
      "It was not graded.",
    ),
    panel("transcript", ran && transcriptOf(trial, rounds), "Nothing was recorded."),
  ]}`;
}
