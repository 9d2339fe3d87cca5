import { z } from "zod";
import { seededRandom, shuffled } from "../../stats/random.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { Grade, JudgeRequest } from "../grader.ts";
import { scoreIn } from "../analysis/tool_results.ts";
import { browserResults } from "./evidence.ts";
import { type Pass, passesOf, replyForm, type ReplyTo, verdictIn } from "./passes.ts";
import { anonymousAccount, delimited } from "./prompt_sections.ts";

const MOST_CHARACTERS = 200_000;
const MOST_POINTS = 5;
const SCORES = [
  "quality",
  "behaviour",
  "findings",
  "overall",
  "judgedDelivery",
  "judgedOverall",
  "design",
  "fidelity",
];

export interface GradedTrial {
  id: string;
  task: string;
  arm: string;
  /** Why it failed, if it did. */
  reason?: string;
  grades: Grade[];
}

/** A judge's reading of a whole run. It is one model's opinion, and decides nothing. */
export interface Analysis {
  summary: string;
  arms: { arm: string; strengths: string[]; weaknesses: string[] }[];
  advice: string[];
}

const points = z.array(z.string());
const labelAt = (place: number): string => `Arm ${place + 1}`;

function subjectOf(trials: GradedTrial[], seed: number): { pass: Pass; arms: string[] } {
  // The judges' marks stand for the answers, so grading a run again does not pay for this again.
  const subject = trials.map(({ id, grades }) =>
    id + JSON.stringify(grades.flatMap(({ judgement }) => judgement?.passes ?? []))
  );
  const arms = [...new Set(trials.map(({ arm }) => arm))].sort();
  return {
    pass: passesOf("analysis", seed, subject.sort())[0],
    arms: shuffled(arms, seededRandom(String(seed))),
  };
}

function linesOn({ reason, grades }: GradedTrial): string[] {
  if (reason) return [`It failed: ${reason}`];
  const rules = grades.flatMap(({ findings = [] }) => findings.map(({ rule }) => rule));
  return [
    SCORES.flatMap((id) => scoreIn(grades, id) === undefined ? [] : `${id} ${scoreIn(grades, id)}`)
      .join(", "),
    ...browserResults(grades).filter((line) => !line.startsWith("passed")),
    ...rules.length > 0 ? [`Rules broken: ${[...new Set(rules)].join(", ")}`] : [],
    ...grades.flatMap(({ judgement, notes }) => judgement ? notes.map(({ text }) => text) : []),
  ];
}

export function analysisRequest(trials: GradedTrial[], seed: number): JudgeRequest {
  const { pass, arms } = subjectOf(trials, seed);
  const each = Math.floor(MOST_CHARACTERS / trials.length);
  const sections = [...Map.groupBy(trials, ({ task }) => task)].map(([task, own]) => ({
    title: `Task ${task}`,
    text: own.map((trial) => {
      const text = anonymousAccount(linesOn(trial).join(" | "), arms);
      return `${labelAt(arms.indexOf(trial.arm))}: ${oneLine(text, each)}`;
    }).sort().join("\n"),
  }));
  const prompt = [
    "Coding agents built a user interface for each of these tasks, and each answer was measured " +
    "and reviewed. An arm is one way of setting the agent up. Find the patterns across tasks.",
    delimited(sections, pass.ticket),
    `Give each arm's strengths and weaknesses, at most ${MOST_POINTS} of each, and what the design ` +
    "system's team should change. Name the tasks that show each point, and leave out what one " +
    "task alone shows. Name no winner: statistics decide that.",
    replyForm(pass.ticket, {
      summary: "…",
      arms: Object.fromEntries(
        arms.map((_, place) => [labelAt(place), { strengths: ["…"], weaknesses: ["…"] }]),
      ),
      advice: ["…"],
    }),
  ].join("\n\n");
  return { key: pass.key, prompt, images: [] };
}

/** Undefined where there is no reply in the form that was asked for. */
export function readAnalysis(
  trials: GradedTrial[],
  seed: number,
  replyTo: ReplyTo,
): Analysis | undefined {
  const { pass, arms } = subjectOf(trials, seed);
  const labels = arms.map((_, place) => labelAt(place));
  const schema = z.object({
    summary: z.string(),
    arms: z.record(z.enum(labels), z.object({ strengths: points, weaknesses: points })),
    advice: points,
  });
  const reply = verdictIn(replyTo(pass.key), pass, schema);
  const withArms = (text: string): string =>
    oneLine(text, 1000).replace(/\bArm (\d+)\b/gi, (label, n) => arms[n - 1] ?? label);
  const listed = (texts: string[]): string[] => texts.slice(0, MOST_POINTS).map(withArms);
  return reply && {
    summary: withArms(reply.summary),
    arms: arms.toSorted().map((arm) => {
      const { strengths, weaknesses } = reply.arms[labels[arms.indexOf(arm)]];
      return { arm, strengths: listed(strengths), weaknesses: listed(weaknesses) };
    }),
    advice: listed(reply.advice),
  };
}
