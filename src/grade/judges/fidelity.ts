import { z } from "zod";
import { oneLine } from "../../system/text/plain_text.ts";
import type { JudgedTrial, JudgeRequest, Result } from "../grader.ts";
import { contentOf, delimited, listing, withoutComments } from "./prompt_sections.ts";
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

type Version = NonNullable<JudgedTrial["draft"]> & { role: string };

const verdictSchema = z.object({ score: z.number().min(1).max(10), reason: z.string() });

/** Each pass with its order of the two versions; no passes where the correction changed no code. */
function orderedPasses(trial: JudgedTrial, seed: number): { pass: Pass; order: Version[] }[] {
  const { id, draft, answer: { task, changes }, screenshots } = trial;
  if (!draft) return [];
  const contents = [contentOf(draft.changes), contentOf(changes)];
  if (contents[0] === contents[1]) return [];
  const versions = [
    { ...draft, role: "the draft" },
    { changes, screenshots, role: "the correction" },
  ];
  const passes = passesOf("fidelity", seed, [id, task.prompt, ...contents]);
  return passes.map((pass) => ({ pass, order: orderIn(pass, versions, passes[0].ticket) }));
}

function requestFor(pass: Pass, order: Version[], task: string): JudgeRequest {
  // A picture of one side only would show which is which.
  const images = order.every(({ screenshots }) => screenshots.length > 0)
    ? order.map(({ screenshots }, place) => ({
      name: `version-${place + 1}.png`,
      path: screenshots[0],
    }))
    : [];
  const sections = order.map(({ changes }, place) => ({
    title: `Version ${place + 1}`,
    // Comments could reveal which version is the correction.
    text: listing(changes, withoutComments),
  }));
  const pictures = images.map(({ name }) => name).join(" and ");
  const prompt = [
    "Here are two versions of one user interface, in random order." +
    (pictures && ` Look at their screenshots, ${pictures}.`),
    delimited([{ title: "The task", text: task }, ...sections], pass.ticket),
    "How far do the two give the same look, in the respects that the task asks for? 10: someone " +
    "who asked for that look would accept either. 5: one has lost a noticeable part of it. 1: one " +
    "has none of it. A design token or variant that is near a literal value counts as the same " +
    "look. Do not assess the code's quality, or whether it follows any rules.",
    replyForm(pass.ticket, { score: "<1-10>", reason: "…" }),
  ].join("\n\n");
  return { key: pass.key, prompt, images };
}

export function requests(trials: JudgedTrial[], seed: number): JudgeRequest[] {
  return trials.flatMap((trial) =>
    orderedPasses(trial, seed)
      .map(({ pass, order }) => requestFor(pass, order, trial.answer.task.prompt))
  );
}

function resultOf(ordered: ReturnType<typeof orderedPasses>, replyTo: ReplyTo): Result {
  const read = ordered.flatMap(({ pass, order }) => {
    const verdict = verdictIn(replyTo(pass.key), pass, verdictSchema);
    return verdict ? [{ ...verdict, order }] : [];
  });
  const tooFew = tooFewReplies(read.length, ordered.map(({ pass }) => pass), replyTo);
  if (tooFew) return tooFew;
  const passes = read.map(({ score }) => ({ fidelity: score }));
  const { reason, order } = typical(read, ({ score }) => score);
  const text = oneLine(reason, 1000)
    .replace(/\bVersion ([12])\b/gi, (_, n) => order[n - 1].role);
  return { scores: medians(passes), notes: [{ metric: "fidelity", text }], judgement: { passes } };
}

export function results(
  trials: JudgedTrial[],
  seed: number,
  replyTo: ReplyTo,
): Map<string, Result> {
  return new Map(trials.flatMap((trial) => {
    const ordered = orderedPasses(trial, seed);
    return ordered.length === 0 ? [] : [[trial.id, resultOf(ordered, replyTo)]];
  }));
}
