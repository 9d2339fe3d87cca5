import type { Ending } from "../agents/agent.ts";
import { findingsText } from "../check/formats/agent.ts";
import { rulesText } from "../check/rules_text.ts";
import { checkSettingsIn } from "../check/settings.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { correctionPrompt } from "./experiment/prompts.ts";
import { answerOf } from "./grading/answer.ts";
import { effortOf, endingOf } from "./grading/assessment.ts";
import { review } from "./grading/correction.ts";
import { gradeTrial } from "./grading/grading.ts";
import type { PlannedTrial } from "./planning/plan.ts";
import { changesOf, ungraded } from "./recording/open_run.ts";
import { isFinished, type RoundFile } from "./recording/run_format.ts";
import { playRound } from "./rounds/round.ts";
import type { Studio } from "./run_context.ts";
import { TrialError } from "./hooks/hooks.ts";
import { type Layer, stack } from "./files/layer.ts";
import type { Job } from "./workspace/workspace.ts";
import { Desk } from "./workspace/workspace_slot.ts";

const LISTED_FILES = 30;

/** What the earlier tasks of a sequence left, or undefined while one of them is unfinished. */
function inheritance(
  { recording: { folder } }: Studio,
  { previous }: PlannedTrial,
): Layer | undefined {
  const layers: Layer[] = [];
  if (previous && !isFinished(folder.trial(previous.entry))) return undefined;
  for (let step = previous; step; step = step.previous) {
    layers.unshift(changesOf(folder.rounds(step.entry).at(-1)!));
  }
  return stack(...layers);
}

/** The prompt for one more correction, or undefined where none is due. */
async function nextCorrection(
  studio: Studio,
  { entry, brief }: PlannedTrial,
  rounds: RoundFile[],
): Promise<string | undefined> {
  if (rounds.length > brief.arm.rounds || endingOf(rounds).status === "failed") return undefined;
  const answer = await answerOf(studio.recording, entry, rounds.at(-1)!);
  const found = await review(answer);
  if (found.count === 0) return undefined;
  return correctionPrompt({
    task: brief.task,
    arm: brief.arm.declared,
    help: brief.help.texts,
    files: [...answer.changes].filter(([, text]) => text !== null).slice(0, LISTED_FILES).map((
      [path],
    ) => oneLine(path)),
    rules: rulesText(answer.catalog, checkSettingsIn(answer.before)),
    findings: findingsText(found, { limit: 200 }),
  });
}

const isRecorded = ({ status }: Ending): boolean => status === "done" || status === "failed";

/** Plays the rounds that are not on disk yet, then grades. Gives why it stopped short, if it did. */
async function advance(desk: Desk, trial: PlannedTrial): Promise<Ending | undefined> {
  const { studio } = desk;
  const { folder } = studio.recording;
  const { entry, brief, draft } = trial;
  const inherited = inheritance(studio, trial);
  if (!inherited) return { status: "pending", reason: "waiting for the task before it" };
  if (!folder.round(entry, 0)) {
    const job = { entry, brief: draft, round: 0, inherited, changes: new Map() };
    const write = (): Promise<Ending> => playRound(desk, job, draft.prompt);
    const ending = await (entry.draft ? studio.once(`draft ${entry.draft}`, write) : write());
    if (!isRecorded(ending)) return ending;
  }
  for (;;) {
    const rounds = folder.rounds(entry);
    const job: Job = {
      entry,
      brief,
      round: rounds.length,
      inherited,
      changes: changesOf(rounds.at(-1)!),
    };
    const prompt = await nextCorrection(studio, trial, rounds);
    if (!prompt) return void await gradeTrial(desk, { ...job, round: rounds.length - 1 }, rounds);
    const ending = await playRound(desk, job, prompt);
    if (!isRecorded(ending)) return ending;
  }
}

/** Takes one trial as far as it can go, and records where it stands. */
export async function runTrial(studio: Studio, trial: PlannedTrial): Promise<void> {
  const { recording, options: { signal } } = studio;
  const desk = new Desk(studio);
  let stop: Ending | undefined;
  try {
    stop = await advance(desk, trial);
  } catch (error) {
    if (signal.aborted) stop = { status: "pending", reason: "cancelled" };
    else if (error instanceof TrialError) stop = { status: "error", reason: error.message };
    else throw error;
  } finally {
    desk.clear();
  }
  if (!stop) return;
  recording.folder.saveTrial(trial.entry, {
    ...ungraded(recording, trial.entry, stop.status, stop.reason ?? ""),
    ...effortOf(recording.folder.rounds(trial.entry)),
  });
}
