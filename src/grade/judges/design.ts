import { z } from "zod";
import { sum } from "../../stats/summary.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { JudgedTrial, JudgeRequest, Result } from "../grader.ts";
import { rounded, unmeasured } from "../scoring.ts";
import { contentOf, delimited } from "./prompt_sections.ts";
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
  layout: { weight: 0.25, asks: "the same regions, in the same arrangement and proportions" },
  hierarchy: { weight: 0.25, asks: "the same things stand out, by size, weight and position" },
  spacing: { weight: 0.2, asks: "even rhythm, alignment and density like the ideal's" },
  components: { weight: 0.15, asks: "the same kinds of control, which look usable" },
  colour: { weight: 0.15, asks: "colour has the same roles, with enough contrast" },
};
type Aspect = keyof typeof RUBRIC;
const ASPECTS = Object.keys(RUBRIC) as Aspect[];

const verdictSchema = z.object({
  aspects: z.record(
    z.enum(ASPECTS),
    z.object({ score: z.number().min(0).max(100), reason: z.string() }),
  ),
});

const passesFor = ({ id, answer }: JudgedTrial, seed: number): Pass[] =>
  passesOf("design", seed, [id, answer.task.prompt, contentOf(answer.changes)]);

function promptFor(pass: Pass, task: string, seed: string): string {
  const aspects = orderIn(pass, ASPECTS, seed);
  return [
    "You are a product designer. Look at two images: ideal.png shows what a task should look " +
    "like, and page.png is a screenshot of one attempt at it.",
    delimited([{ title: "The task", text: task }], pass.ticket),
    "Score the attempt against the ideal from 0 (nothing of it) to 100 (as good), on each aspect, " +
    "with a one-sentence reason. Different sample data, or another brand's hues and typeface, " +
    "cost nothing. A blank page gets 0 throughout.",
    aspects.map((id) => `- ${id}: ${RUBRIC[id].asks}`).join("\n"),
    replyForm(pass.ticket, {
      aspects: Object.fromEntries(aspects.map((id) => [id, { score: "<0-100>", reason: "…" }])),
    }),
  ].join("\n\n");
}

export function requests(trials: JudgedTrial[], seed: number): JudgeRequest[] {
  return trials.flatMap((trial) => {
    const { answer: { task }, screenshots: [screenshot] } = trial;
    if (!task.idealImage || !screenshot) return [];
    const images = [
      { name: "ideal.png", path: task.idealImage },
      { name: "page.png", path: screenshot },
    ];
    return passesFor(trial, seed).map((pass) => ({
      key: pass.key,
      prompt: promptFor(pass, task.prompt, `${seed} ${task.id}`),
      images,
    }));
  });
}

function resultFor(trial: JudgedTrial, seed: number, replyTo: ReplyTo): Result {
  const asked = passesFor(trial, seed);
  const read = asked.flatMap((pass) => verdictIn(replyTo(pass.key), pass, verdictSchema) ?? [])
    .map(({ aspects }) => ({
      aspects,
      design: rounded(sum(ASPECTS.map((id) => aspects[id].score * RUBRIC[id].weight))),
    }));
  if (read.length === 0 && trial.screenshots.length === 0) {
    return unmeasured("The page grader took no screenshot");
  }
  const tooFew = tooFewReplies(read.length, asked, replyTo);
  if (tooFew) return tooFew;
  const passes = read.map(({ design }) => ({ design }));
  const { aspects } = typical(read, ({ design }) => design);
  return {
    scores: medians(passes),
    notes: ASPECTS.map((id) => ({
      metric: "design",
      kind: id,
      points: rounded(aspects[id].score * RUBRIC[id].weight),
      text: `${id} ${aspects[id].score}/100: ${oneLine(aspects[id].reason, 1000)}`,
    })),
    judgement: { passes },
  };
}

export function results(
  trials: JudgedTrial[],
  seed: number,
  replyTo: ReplyTo,
): Map<string, Result> {
  return new Map(
    trials.filter(({ answer }) => answer.task.idealImage)
      .map((trial) => [trial.id, resultFor(trial, seed, replyTo)]),
  );
}
