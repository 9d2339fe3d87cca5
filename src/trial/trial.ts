import type { Ending } from "../agents/agent.ts";
import { CANCELLED, isFinished } from "../agents/endings.ts";
import { findingsText } from "../check/formats/agent.ts";
import { rulesText } from "../check/rules/rules_text.ts";
import { checkSettingsIn } from "../check/settings.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { correctionPrompt } from "./experiment/prompts.ts";
import { answerOf } from "./grading/answer.ts";
import { endingOf, usageAndLookupsOf } from "./grading/assessment.ts";
import { hiddenCheck } from "./grading/correction.ts";
import { gradeTrial } from "./grading/grading.ts";
import type { PlannedTrial } from "./planning/plan.ts";
import { changesOf, ungraded } from "./recording/open_run.ts";
import type { RoundFile } from "./recording/run_format.ts";
import { runRound } from "./rounds/round.ts";
import type { RunContext } from "./run_context.ts";
import { TrialError } from "./hooks/hooks.ts";
import { type Layer, stack } from "./files/layer.ts";
import type { RoundSpec } from "./workspace/workspace.ts";
import { WorkspaceSlot } from "./workspace/workspace_slot.ts";

const LISTED_FILES = 30;

/** What the earlier tasks of a sequence left, or undefined while one of them is unfinished. */
function earlierTasksChanges(
  { recording: { folder } }: RunContext,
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
  runContext: RunContext,
  { entry, input }: PlannedTrial,
  rounds: RoundFile[],
): Promise<string | undefined> {
  if (rounds.length > input.arm.rounds || endingOf(rounds).status === "failed") return undefined;
  const answer = await answerOf(runContext.recording, entry, rounds.at(-1)!);
  const found = await hiddenCheck(answer);
  if (found.count === 0) return undefined;
  return correctionPrompt({
    task: input.task,
    arm: input.arm.declared,
    help: input.help.texts,
    files: [...answer.changes].filter(([, text]) => text !== null).slice(0, LISTED_FILES).map((
      [path],
    ) => oneLine(path)),
    rules: rulesText(answer.catalog, checkSettingsIn(answer.before)),
    findings: findingsText(found, { limit: 200 }),
  });
}

/** Runs the rounds that are not on disk yet, then grades. Gives why it stopped short, if it did. */
async function runAndGrade(slot: WorkspaceSlot, trial: PlannedTrial): Promise<Ending | undefined> {
  const { runContext } = slot;
  const { folder } = runContext.recording;
  const { entry, input, draftInput } = trial;
  const inherited = earlierTasksChanges(runContext, trial);
  if (!inherited) return { status: "pending", reason: "waiting for the task before it" };
  if (!folder.round(entry, 0)) {
    const spec = { entry, input: draftInput, round: 0, inherited, changes: new Map() };
    const write = (): Promise<Ending> => runRound(slot, spec, draftInput.prompt);
    const ending = await (entry.draft ? runContext.once(`draft ${entry.draft}`, write) : write());
    if (!isFinished(ending)) return ending;
  }
  for (;;) {
    const rounds = folder.rounds(entry);
    const spec: RoundSpec = {
      entry,
      input,
      round: rounds.length,
      inherited,
      changes: changesOf(rounds.at(-1)!),
    };
    const prompt = await nextCorrection(runContext, trial, rounds);
    if (!prompt) return void await gradeTrial(slot, { ...spec, round: rounds.length - 1 }, rounds);
    const ending = await runRound(slot, spec, prompt);
    if (!isFinished(ending)) return ending;
  }
}

/** Takes one trial as far as it can go, and records its status. */
export async function runTrial(runContext: RunContext, trial: PlannedTrial): Promise<void> {
  const { recording, options: { signal } } = runContext;
  const slot = new WorkspaceSlot(runContext);
  let stop: Ending | undefined;
  try {
    stop = await runAndGrade(slot, trial);
  } catch (error) {
    if (signal.aborted) stop = CANCELLED;
    else if (error instanceof TrialError) stop = { status: "error", reason: error.message };
    else throw error;
  } finally {
    slot.clear();
  }
  if (!stop) return;
  recording.folder.saveTrial(trial.entry, {
    ...ungraded(recording, trial.entry, stop.status, stop.reason ?? ""),
    ...usageAndLookupsOf(recording.folder.rounds(trial.entry)),
  });
}
