import { relative } from "node:path";
import { count } from "../../system/text/plain_text.ts";
import { SIGNATURE } from "../../trial/files/own_files.ts";
import { checksOf, findingsOf } from "../runs/findings.ts";
import { type Markup, markup } from "../text/markup.ts";
import { forfeits, valueOf } from "../analysis/measures.ts";
import type { PooledTrial } from "../runs/pool.ts";
import type { Report } from "../report.ts";
import {
  evidenceFor,
  failureText,
  lostNeedText,
  metricOf,
  shortfallText,
  titleOf,
} from "../text/wording.ts";
import type { Renderer } from "../renderer.ts";

const SHOWN_SCORES = ["quality", "behaviour", "appearance"];

interface Case {
  suite: string;
  name: string;
  seconds?: number | null;
  scores?: Record<string, number | null>;
  /** A screenshot's path. */
  attachment?: string;
  problem?: { element: "failure" | "error" | "skipped"; message: string; details?: string };
}

function problemOf(trial: PooledTrial, { whatIf, metrics: [primary] }: Report): Case["problem"] {
  const { status, reason } = trial;
  if (status === "error") return { element: "error", message: reason ?? status };
  if (status === "pending") return { element: "skipped", message: reason ?? status };
  if (forfeits(trial)) return { element: "failure", message: reason ?? "It delivered nothing" };
  const errors = findingsOf(trial).filter(({ severity }) => severity === "error");
  if (errors.length === 0) {
    if (valueOf(trial, primary) === null) {
      return { element: "skipped", message: `${primary.label} was not measured` };
    }
    const unchecked = whatIf?.uncheckedByTrial[trial.key];
    return unchecked
      ? { element: "skipped", message: `${count(unchecked, "finding")} no longer checked` }
      : undefined;
  }
  return {
    element: "failure",
    message: count(errors.length, "finding"),
    details: errors.map(({ file, line, rule, message }) => `${file}:${line} ${rule}: ${message}`)
      .join("\n"),
  };
}

function checkCases(trial: PooledTrial, trialName: string): Case[] {
  return checksOf(trial).map(({ name, outcome, screenshot, ...check }) => ({
    suite: trial.arm,
    name: `${trialName}: ${name}`,
    attachment: screenshot && relative(".", trial.source.artifact(trial, screenshot)),
    problem: outcome === "passed"
      ? undefined
      : { element: outcome === "failed" ? "failure" : "skipped", message: failureText(check) },
  }));
}

function gateCases(report: Report): Case[] {
  const { comparisons = [], shortfalls = [], lostNeeds = [], emptyHanded = [] } = report.gate ?? {};
  const suite = "dsx gate";
  const regressions = comparisons.filter(({ primary }) => primary).map((comparison): Case => ({
    suite,
    name: `${comparison.arm} is no worse on ${comparison.metric}`,
    problem: comparison.verdict === "worse"
      ? {
        element: "failure",
        message: evidenceFor(comparison, metricOf(report, comparison.metric)),
      }
      : undefined,
  }));
  const lost = lostNeeds.map((lostNeed): Case => ({
    suite,
    name: `the system still meets the need for ${lostNeed.need}`,
    problem: { element: "failure", message: lostNeedText(lostNeed) },
  }));
  const empty = emptyHanded.map((arm): Case => ({
    suite,
    name: `${arm} delivers something`,
    problem: { element: "failure", message: "Every trial failed or delivered nothing" },
  }));
  return regressions.concat(
    empty,
    lost,
    shortfalls.map((shortfall) => ({
      suite,
      name: `${shortfall.arm} delivers no less on ${shortfall.metric}`,
      problem: { element: "failure", message: shortfallText(shortfall) },
    })),
  );
}

function totals(cases: Case[]): Markup {
  const of = (element: string): number =>
    cases.filter(({ problem }) => problem?.element === element).length;
  return markup`tests="${cases.length}" failures="${of("failure")}" errors="${of("error")}"
    skipped="${of("skipped")}"`;
}

function testCase({ suite, name, seconds, scores = {}, attachment, problem }: Case): Markup {
  const time = typeof seconds === "number" && markup` time="${seconds.toFixed(3)}"`;
  const properties = SHOWN_SCORES.filter((id) => typeof scores[id] === "number")
    .map((id) => markup`<property name="${id}" value="${scores[id]}"/>`);
  const body = [
    properties.length > 0 && markup`<properties>${properties}</properties>`,
    problem &&
    markup`<${problem.element} message="${problem.message}">${problem.details}</${problem.element}>`,
    // The form that Jenkins and GitLab read.
    attachment && markup`<system-out>[[ATTACHMENT|${attachment}]]</system-out>`,
  ];
  return markup`${"\n    "}<testcase classname="${suite}" name="${name}"${time}>${body}</testcase>`;
}

/** A suite for each arm with a case for each trial, which fails on an error finding, and for each check. */
export const render: Renderer = (report, { pool }) => {
  const runOf = ({ batch }: PooledTrial): string =>
    pool.batches.length > 1 ? ` (run ${batch + 1})` : "";
  const cases: Case[] = [
    ...pool.trials.flatMap((trial) => {
      const { arm: suite, scores, usage: { seconds } } = trial;
      const name = `${trial.task} #${trial.repeat}${runOf(trial)}`;
      return [
        { suite, name, seconds, scores, problem: problemOf(trial, report) },
        ...checkCases(trial, name),
      ];
    }),
    ...gateCases(report),
  ];
  const suites = [...Map.groupBy(cases, ({ suite }) => suite)].map(([name, own]) =>
    markup`${"\n  "}<testsuite name="${name}" ${totals(own)}>${
      own.map(testCase)
    }${"\n  "}</testsuite>`
  );
  const root = markup`<testsuites name="${titleOf(report)}" ${
    totals(cases)
  }>${suites}${"\n"}</testsuites>`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root.source}\n${SIGNATURE}\n`;
};
