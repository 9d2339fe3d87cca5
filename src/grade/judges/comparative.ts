import { z } from "zod";
import { oneLine } from "../../system/text/plain_text.ts";
import type { JudgedTrial, JudgeRequest, Result, Rubric } from "../grader.ts";
import { meanOfMeasured } from "../scoring.ts";
import { browserResults, screenshotsFor } from "./evidence.ts";
import {
  anonymousAccount,
  contentOf,
  delimited,
  listing,
  type PromptSection,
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

const DIMENSIONS = {
  correctness: "does what the task asks, with components, props and values that plausibly exist",
  accessibility: "names, labels, semantics, keyboard use and focus",
  codeQuality: "clear structure and types, with no needless complexity",
  efficiency: "few styling decisions and little repetition for what it achieves",
  maintainability: "tokens and shared components over raw values; would survive a change of theme",
};
/** It stays out of `judgedOverall`, where five marks for clean code would drown it. */
const DELIVERY = "does what was asked: how much of the task a person can see and do on the page. " +
  "Judge this by itself, whatever the code is like. A placeholder gets 1";
const NO_WINNER = "none";

const metricOf = (id: string): string => `judged${id[0].toUpperCase()}${id.slice(1)}`;
const labelAt = (place: number): string => `Answer ${place + 1}`;

/** The team's questions, under keys that cannot be a dimension's. */
const teamQuestions = (rubric: Rubric = {}): Rubric =>
  Object.fromEntries(Object.entries(rubric).map(([name, asks]) => [`team: ${name}`, asks]));

const mark = z.object({ score: z.number().min(1).max(5), reason: z.string() });

function verdictSchema(labels: string[], rubric?: Rubric) {
  const required = Object.keys({ ...DIMENSIONS, ...teamQuestions(rubric) });
  // Recorded replies may be from before `delivery` was asked for.
  const marks = z.record(z.string(), mark).refine((given) => required.every((id) => id in given));
  return z.object({
    answers: z.record(z.enum(labels), marks),
    best: z.enum([...labels, NO_WINNER]),
    recommendation: z.string(),
  });
}

function orderedPasses(
  trials: JudgedTrial[],
  seed: number,
  rubric: Rubric = {},
): { pass: Pass; order: JudgedTrial[] }[] {
  if (trials.length === 0) return [];
  const sorted = trials.toSorted((a, b) => a.id < b.id ? -1 : 1);
  const passes = passesOf("comparative", seed, [
    sorted[0].answer.task.prompt,
    ...sorted.flatMap(({ id, answer }) => [id, contentOf(answer.changes), answer.reply]),
    ...Object.entries(rubric).sort().flat(),
  ]);
  return passes.map((pass) => ({ pass, order: orderIn(pass, sorted, passes[0].ticket) }));
}

function sectionsOf(
  { answer, grades }: JudgedTrial,
  label: string,
  arms: string[],
): PromptSection[] {
  const results = withoutOrigin(browserResults(grades).join("\n"));
  return [
    { title: `${label}: code`, text: listing(answer.changes, (_, text) => withoutOrigin(text)) },
    ...results ? [{ title: `${label}: what a browser found`, text: results }] : [],
    { title: `${label}: its author's account`, text: anonymousAccount(answer.reply, arms) },
  ];
}

function requestFor(pass: Pass, order: JudgedTrial[], rubric?: Rubric): JudgeRequest {
  const arms = order.map(({ arm }) => arm);
  const labels = order.map((_, place) => labelAt(place));
  const sections = order.flatMap((trial, place) => sectionsOf(trial, labels[place], arms));
  const questions = { delivery: DELIVERY, ...DIMENSIONS, ...teamQuestions(rubric) };
  const marks = Object.fromEntries(
    Object.keys(questions).map((id) => [id, { score: "<1-5>", reason: "…" }]),
  );
  const images = screenshotsFor(order);
  const [subject, choice] = order.length === 1
    ? ["one answer to a user-interface task. Length earns nothing.", "if you would not ship it"]
    : [
      `${order.length} answers to one user-interface task. Their order is random. They may use ` +
      "different libraries: favour none for being familiar, and none for being longer.",
      "if none is clearly ahead",
    ];
  const prompt = [
    `You are reviewing ${subject} An account is its author's claim; believe the code, and what a browser found.`,
    ...images.length > 0
      ? [
        `Look at the screenshots of the page as it loads: ${
          images.map(({ name }) => name).join(", ")
        }.`,
      ]
      : [],
    delimited([{ title: "The task", text: order[0].answer.task.prompt }, ...sections], pass.ticket),
    "Score every answer from 1 (poor) to 5 (excellent) on each dimension, with a one-sentence " +
    "reason that points at the evidence. An answer that shows nothing gets 1 throughout.",
    Object.entries(questions).map(([id, asks]) => `- ${id}: ${oneLine(asks)}`).join("\n"),
    `Then name the answer that you would ship, or "${NO_WINNER}" ${choice}, and say why.`,
    replyForm(pass.ticket, {
      answers: Object.fromEntries(labels.map((label) => [label, marks])),
      best: `${labels.join(", ")} or ${NO_WINNER}`,
      recommendation: "…",
    }),
  ].join("\n\n");
  return { key: pass.key, prompt, images };
}

export function requests(trials: JudgedTrial[], seed: number, rubric?: Rubric): JudgeRequest[] {
  return orderedPasses(trials, seed, rubric).map(({ pass, order }) =>
    requestFor(pass, order, rubric)
  );
}

type Marks = Record<string, z.infer<typeof mark>>;

function readPass(pass: Pass, order: JudgedTrial[], replyTo: ReplyTo, rubric?: Rubric) {
  const labels = order.map((_, place) => labelAt(place));
  const verdict = verdictIn(replyTo(pass.key), pass, verdictSchema(labels, rubric));
  if (!verdict) return [];
  const withArms = (text: string): string =>
    oneLine(text, 1000).replace(/\bAnswer (\d+)\b/gi, (label, n) => order[n - 1]?.arm ?? label);
  return [{
    best: order[labels.indexOf(verdict.best)] as JudgedTrial | undefined,
    recommendation: withArms(verdict.recommendation),
    marksOf: (trial: JudgedTrial): Marks =>
      Object.fromEntries(
        Object.entries(verdict.answers[labels[order.indexOf(trial)]])
          .map(([id, { score, reason }]) => [id, { score, reason: withArms(reason) }]),
      ),
  }];
}

/** One trial's scores and reasons, from each usable pass's marks. */
function resultOf(given: Marks[], rubric?: Rubric): Result & { passes: Record<string, number>[] } {
  const own = [
    ...given.every((marks) => marks.delivery) ? ["delivery"] : [],
    ...Object.keys(DIMENSIONS),
  ];
  const team = Object.keys(teamQuestions(rubric));
  const passes = given.map((marks) =>
    Object.fromEntries([...own, ...team].map((id) => [metricOf(id), marks[id].score]))
  );
  const scores = medians(passes);
  const meanOf = (ids: string[]) => meanOfMeasured(ids.map((id) => scores[metricOf(id)]));
  const reasonFor = (id: string): string => typical(given, (marks) => marks[id].score)[id].reason;
  return {
    scores: {
      ...scores,
      judgedOverall: meanOf(Object.keys(DIMENSIONS)),
      judgedRubric: meanOf(team),
    },
    notes: [
      ...own.map((id) => ({ metric: metricOf(id), text: reasonFor(id) })),
      ...Object.keys(rubric ?? {}).map((name, index) => ({
        metric: "judgedRubric",
        text: `${name} ${scores[metricOf(team[index])]}/5: ${reasonFor(team[index])}`,
      })),
    ],
    passes,
  };
}

export function results(
  trials: JudgedTrial[],
  seed: number,
  replyTo: ReplyTo,
  rubric?: Rubric,
): Map<string, Result> {
  const ordered = orderedPasses(trials, seed, rubric);
  const read = ordered.flatMap(({ pass, order }) => readPass(pass, order, replyTo, rubric));
  const tooFew = tooFewReplies(read.length, ordered.map(({ pass }) => pass), replyTo);
  if (tooFew) return new Map(trials.map(({ id }) => [id, tooFew]));

  const majority = read.find(({ best }) =>
    read.filter((other) => other.best === best).length * 2 > read.length
  );
  const recommendation = majority?.recommendation ?? "The passes did not agree on a best answer.";
  return new Map(trials.map((trial) => {
    const { scores, notes, passes } = resultOf(read.map(({ marksOf }) => marksOf(trial)), rubric);
    return [trial.id, {
      scores: { ...scores, recommended: majority?.best === trial ? 1 : 0 },
      notes,
      judgement: { passes, recommendation },
    }];
  }));
}
