import { z } from "zod";
import { mean } from "../../stats/summary.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { JudgedTrial, JudgeRequest, Result } from "../grader.ts";
import { rounded } from "../scoring.ts";
import {
  anonymousAccount,
  contentOf,
  delimited,
  listing,
  withoutOrigin,
} from "./prompt_sections.ts";
import {
  medians,
  orderIn,
  type Pass,
  passesOf,
  replyForm,
  type ReplyTo,
  tooFewReplies,
  typical,
  verdictIn,
} from "./passes.ts";

const RUBRIC = {
  correctness: "does what the task asks, with components, props and values that plausibly exist",
  accessibility: "names, labels, semantics, keyboard use and focus",
  codeQuality: "clear structure and types, with no needless complexity",
  efficiency: "few styling decisions and little repetition for what it achieves",
  maintainability: "tokens and shared components over raw values; would survive a change of theme",
};
type Dimension = keyof typeof RUBRIC;
const DIMENSIONS = Object.keys(RUBRIC) as Dimension[];
const NO_WINNER = "none";

const metricOf = (dimension: Dimension): string =>
  `judged${dimension[0].toUpperCase()}${dimension.slice(1)}`;
const labelAt = (place: number): string => `Answer ${place + 1}`;

const mark = z.object({ score: z.number().min(1).max(5), reason: z.string() });

function verdictSchema(labels: string[]) {
  return z.object({
    answers: z.record(z.enum(labels), z.record(z.enum(DIMENSIONS), mark)),
    best: z.enum([...labels, NO_WINNER]),
    recommendation: z.string(),
  });
}

function orderedPasses(
  trials: JudgedTrial[],
  seed: number,
): { pass: Pass; order: JudgedTrial[] }[] {
  if (trials.length < 2) return [];
  const sorted = trials.toSorted((a, b) => a.id < b.id ? -1 : 1);
  const subject = sorted.flatMap(({ id, answer }) => [id, contentOf(answer.changes), answer.reply]);
  const passes = passesOf("comparative", seed, [sorted[0].answer.task.prompt, ...subject]);
  return passes.map((pass) => ({ pass, order: orderIn(pass, sorted, passes[0].ticket) }));
}

function promptFor(pass: Pass, order: JudgedTrial[]): string {
  const arms = order.map(({ arm }) => arm);
  const sections = order.flatMap(({ answer }, place) => [
    {
      title: `${labelAt(place)}: code`,
      text: listing(answer.changes, (_, text) => withoutOrigin(text)),
    },
    {
      title: `${labelAt(place)}: its author's account`,
      text: anonymousAccount(answer.reply, arms),
    },
  ]);
  const marks = Object.fromEntries(DIMENSIONS.map((id) => [id, { score: "<1-5>", reason: "…" }]));
  return [
    `You are reviewing ${order.length} answers to one user-interface task. Their order is random. ` +
    "They may use different libraries: favour none for being familiar, and none for being longer. " +
    "An account is its author's claim; believe the code.",
    delimited([{ title: "The task", text: order[0].answer.task.prompt }, ...sections], pass.ticket),
    "Score every answer from 1 (poor) to 5 (excellent) on each dimension, with a one-sentence " +
    "reason that points at the code. An answer that shows nothing gets 1 throughout.",
    DIMENSIONS.map((id) => `- ${id}: ${RUBRIC[id]}`).join("\n"),
    `Then name the answer that you would ship, or "${NO_WINNER}" if none is clearly ahead, and say why.`,
    replyForm(pass.ticket, {
      answers: Object.fromEntries(order.map((_, place) => [labelAt(place), marks])),
      best: `${labelAt(0)}, ${labelAt(1)}, … or ${NO_WINNER}`,
      recommendation: "…",
    }),
  ].join("\n\n");
}

export function requests(trials: JudgedTrial[], seed: number): JudgeRequest[] {
  return orderedPasses(trials, seed)
    .map(({ pass, order }) => ({ key: pass.key, prompt: promptFor(pass, order), images: [] }));
}

function readPass(pass: Pass, order: JudgedTrial[], replyTo: ReplyTo) {
  const labels = order.map((_, place) => labelAt(place));
  const verdict = verdictIn(replyTo(pass.key), pass, verdictSchema(labels));
  if (!verdict) return [];
  const withArms = (text: string): string =>
    oneLine(text, 1000).replace(/\bAnswer (\d+)\b/gi, (label, n) => order[n - 1]?.arm ?? label);
  return [{
    best: order[labels.indexOf(verdict.best)] as JudgedTrial | undefined,
    recommendation: withArms(verdict.recommendation),
    markOf(trial: JudgedTrial, dimension: Dimension) {
      const { score, reason } = verdict.answers[labels[order.indexOf(trial)]][dimension];
      return { score, reason: withArms(reason) };
    },
  }];
}

export function results(
  trials: JudgedTrial[],
  seed: number,
  replyTo: ReplyTo,
): Map<string, Result> {
  const ordered = orderedPasses(trials, seed);
  if (ordered.length === 0) return new Map();
  const read = ordered.flatMap(({ pass, order }) => readPass(pass, order, replyTo));
  const tooFew = tooFewReplies(read.length, ordered.map(({ pass }) => pass), replyTo);
  if (tooFew) return new Map(trials.map(({ id }) => [id, tooFew]));

  const majority = read.find(({ best }) =>
    read.filter((other) => other.best === best).length * 2 > read.length
  );
  const recommendation = majority?.recommendation ?? "The passes did not agree on a best answer.";
  return new Map(trials.map((trial) => {
    const passes = read.map(({ markOf }) =>
      Object.fromEntries(DIMENSIONS.map((id) => [metricOf(id), markOf(trial, id).score]))
    );
    const scores = medians(passes);
    const notes = DIMENSIONS.map((id) => ({
      metric: metricOf(id),
      text: typical(read.map(({ markOf }) => markOf(trial, id)), ({ score }) => score).reason,
    }));
    return [trial.id, {
      scores: {
        ...scores,
        judgedOverall: rounded(mean(Object.values(scores))),
        recommended: majority?.best === trial ? 1 : 0,
      },
      notes,
      judgement: { passes, recommendation },
    }];
  }));
}
