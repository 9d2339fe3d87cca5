import { copyFileSync } from "node:fs";
import type { Ending } from "../../agents/agent.ts";
import { AWAITING_HANDBACK } from "../../agents/endings.ts";
import { finalReply, type Transcript } from "../../agents/transcript.ts";
import { scoresOf } from "../../grade/grade_answer.ts";
import type { Judge, JudgedTrial, JudgeRequest } from "../../grade/grader.ts";
import { resolveInside } from "../../system/files/paths.ts";
import { changesOf, type Recording } from "../recording/open_run.ts";
import { artifactsPath } from "../recording/run_folder.ts";
import type { PlanEntry, TrialFile } from "../recording/run_format.ts";
import { callAgent } from "../rounds/agent_call.ts";
import { handOff } from "../rounds/handoff.ts";
import type { RunContext } from "../run_context.ts";
import { textsOf } from "../files/layer.ts";
import { removeFolder, type TrialFolders } from "../isolation/trial_folders.ts";
import { answerOf } from "./answer.ts";
import { screenshotsIn } from "./grading.ts";

/** One arm's trial in a block: the trials of one task and repeat. */
export interface StoredTrial {
  entry: PlanEntry;
  trial: TrialFile;
}

const replyName = ({ record }: Recording, key: string): string =>
  `${record.judge?.fingerprint}-${key}`;

export const repliesIn = (recording: Recording) => (key: string): string | undefined =>
  recording.folder.judgeReply(replyName(recording, key));

export async function judgedTrialsOf(
  recording: Recording,
  block: StoredTrial[],
): Promise<JudgedTrial[]> {
  const { folder } = recording;
  const judgedTrials: JudgedTrial[] = [];
  for (const { entry, trial } of block) {
    if (trial.status !== "done") continue;
    const rounds = folder.rounds(entry);
    const located = (paths: string[]): string[] =>
      paths.map((path) => folder.path(`${artifactsPath(entry)}/${path}`));
    judgedTrials.push({
      id: entry.id,
      arm: entry.arm,
      answer: await answerOf(recording, entry, rounds.at(-1)!, rounds[0]),
      screenshots: located(screenshotsIn(trial.grades)),
      grades: trial.grades,
      draft: rounds.length > 1
        ? {
          changes: textsOf(changesOf(rounds[0])),
          screenshots: located(trial.draftScreenshots ?? []),
        }
        : undefined,
    });
  }
  return judgedTrials;
}

/** Puts the grades that the stored replies give into the block's trials. It asks no model. */
export async function applyJudgements(
  recording: Recording,
  judges: Judge[],
  block: StoredTrial[],
  judgedTrials: JudgedTrial[],
): Promise<void> {
  const { seed, judge: settings } = recording.record;
  for (const judge of judges) {
    const grades = await judge.grades(judgedTrials, seed, repliesIn(recording), settings?.rubric);
    for (const { entry, trial } of block) {
      const grade = grades.get(entry.id);
      if (!grade) continue;
      trial.grades = [...trial.grades.filter(({ grader }) => grader !== judge.id), grade];
      trial.scores = { ...trial.scores, ...scoresOf(trial.grades) };
    }
  }
}

/** Has a fresh agent answer one request in an empty workspace, unless its reply is stored. */
export async function askJudge(
  runContext: RunContext,
  label: string,
  { key, prompt, images }: JudgeRequest,
): Promise<Ending> {
  const { folder } = runContext.recording;
  const path = `judgements/${replyName(runContext.recording, key)}.json`;
  if (folder.has(path)) return { status: "done" };
  const agent = runContext.plan.judge!;
  const prepare = ({ workspace }: TrialFolders): void => {
    for (const image of images) copyFileSync(image.path, resolveInside(workspace, image.name));
  };
  const save = (transcript: Transcript): void =>
    runContext.keepPaidWork(() =>
      folder.write(path, { reply: finalReply(transcript), usage: transcript.usage })
    );

  if (agent.adapter.id === "handoff") {
    const returned = await handOff(runContext, { label, path, agent, prompt, prepare });
    if (!returned) return AWAITING_HANDBACK;
    save(returned.transcript);
    removeFolder(returned.folders.root);
    return { status: "done" };
  }
  return await callAgent(runContext, {
    label,
    path,
    agent,
    prompt,
    setUp() {
      const folders = runContext.newTrialFolders();
      prepare(folders);
      return Promise.resolve({
        folders,
        images: images.map(({ name }) => name),
        cleanUp: () => removeFolder(folders.root),
      });
    },
    // A judge that timed out gave no verdict, and is asked again by the next run.
    saveResult: ({ status, transcript }) =>
      Promise.resolve(status === "done" ? save(transcript) : undefined),
  });
}
