import type { Ending } from "../../agents/agent.ts";
import { CANCELLED, isFinished } from "../../agents/endings.ts";
import type { JudgeRequest } from "../../grade/grader.ts";
import { analysisRequest, readAnalysis } from "../../grade/judges/analysis.ts";
import type { PlannedTrial } from "../planning/plan.ts";
import { blocksOf, inParallel } from "../planning/schedule.ts";
import { RUN_FILE } from "../recording/run_folder.ts";
import type { RunContext } from "../run_context.ts";
import {
  applyJudgements,
  askJudge,
  judgedTrialsOf,
  repliesIn,
  type StoredTrial,
} from "./judging.ts";

/** Gives why there is no reply, if there is none. */
async function ask(
  runContext: RunContext,
  label: string,
  request: JudgeRequest,
): Promise<Ending[]> {
  const ending = await runContext.once(
    `judge ${request.key}`,
    () => askJudge(runContext, label, request),
  )
    .catch((error): Ending => {
      if (runContext.options.signal.aborted) return CANCELLED;
      throw error;
    });
  if (ending.status === "done") return [];
  const status = ending.status === "pending" ? "pending" : "error";
  return [{ status, reason: runContext.recording.folder.scrub(ending.reason ?? "") }];
}

/** The trials as they are stored, or undefined while one is unfinished. */
function finished({ recording }: RunContext, planned: PlannedTrial[]): StoredTrial[] | undefined {
  const stored = planned.map(({ entry }) => ({ entry, trial: recording.folder.trial(entry) }));
  return stored.every(({ trial }) => isFinished(trial)) ? stored as StoredTrial[] : undefined;
}

async function judgeBlock(runContext: RunContext, stored: StoredTrial[]): Promise<Ending[]> {
  const { plan, recording } = runContext;
  const { arms, seed, judge: settings } = recording.record;
  // Judges see the trials in the arms' order, so that which arm started first cannot matter.
  const block = arms.flatMap(({ id }) => stored.filter(({ entry }) => entry.arm === id));
  const judgedTrials = await judgedTrialsOf(recording, block);
  const unjudged: Ending[] = [];
  for (const judge of plan.judges) {
    const label = `${block[0].entry.task} / ${judge.id} judge / ${block[0].entry.repeat}`;
    for (const request of await judge.requests(judgedTrials, seed, settings?.rubric)) {
      unjudged.push(...await ask(runContext, label, request));
    }
  }
  await applyJudgements(recording, plan.judges, block, judgedTrials);
  for (const { entry, trial } of block) recording.folder.saveTrial(entry, trial);
  return unjudged;
}

async function analyse(runContext: RunContext, stored: StoredTrial[]): Promise<Ending[]> {
  const { recording, options: { listener } } = runContext;
  const { folder, record } = recording;
  const trials = stored.map(({ entry, trial: { reason, grades } }) => ({
    ...entry,
    reason,
    grades,
  }));
  const unjudged = await ask(
    runContext,
    "analysis across tasks",
    analysisRequest(trials, record.seed),
  );
  record.analysis = readAnalysis(trials, record.seed, repliesIn(recording));
  if (record.analysis) folder.write(RUN_FILE, record);
  else if (unjudged.length === 0) {
    listener.warn("The judge's analysis was not in the form that was asked for, and is left out.");
  }
  return unjudged;
}

/** Judges each task once all its arms have finished, and then the run. Gives what has no reply. */
export async function runJudges(runContext: RunContext): Promise<Ending[]> {
  const { plan, recording: { record }, options: { jobs } } = runContext;
  if (!plan.judge) return [];
  const unjudged: Ending[] = [];
  await inParallel(blocksOf(plan.queue), jobs, async (planned) => {
    const stored = finished(runContext, planned);
    if (stored) unjudged.push(...await judgeBlock(runContext, stored));
  });
  const all = record.judge?.analyses && unjudged.length === 0 && finished(runContext, plan.queue);
  return all && all.length > 0 ? await analyse(runContext, all) : unjudged;
}
