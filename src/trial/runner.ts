import { readdirSync } from "node:fs";
import type { Ending } from "../agents/agent.ts";
import { UserError } from "../system/errors.ts";
import { isFolder } from "../system/files/paths.ts";
import type { Experiment } from "./experiment/experiment.ts";
import { applyJudgements, askJudge, contendersOf, type Entrant } from "./grading/judging.ts";
import { requirePrices } from "./planning/estimate.ts";
import { versionsOf } from "./planning/grader_choice.ts";
import { makePlan, type PlannedTrial, warningsOf } from "./planning/plan.ts";
import { blocksOf, inParallel, type Shard } from "./planning/schedule.ts";
import { LOCK_FOLDER, lockFolder } from "./recording/lock.ts";
import { isRunFolder, RUN_FILE, RunFolder } from "./recording/run_folder.ts";
import { recordOf, saveRecord, scrubberFor } from "./planning/run_record.ts";
import { describeStanding, type Standing, standingOf } from "./planning/reuse.ts";
import { isFinished } from "./recording/run_format.ts";
import { isConfined } from "./rounds/agent_call.ts";
import { type Handoff, type RunOptions, Studio } from "./run_context.ts";
import { runTrial } from "./trial.ts";

/** What a run that was killed before it wrote run.json may have left. */
const OWN_FILES = new RegExp(
  `^(${LOCK_FOLDER}|catalogs|layers|images|run\\.json\\..*|\\.DS_Store|\\.git.*|lost\\+found)$`,
);

export interface RunResult {
  waiting: Handoff[];
  /** Judges' requests that have no reply yet. */
  unjudged: Ending[];
}

function requireOwnFolder(out: string): void {
  if (
    isRunFolder(out) || !isFolder(out) || readdirSync(out).every((name) => OWN_FILES.test(name))
  ) return;
  throw new UserError(`Cannot run in ${out}: it holds other files, and no ${RUN_FILE}`, {
    hint: "Give --out a new or empty folder.",
  });
}

/** Everything that can be refused or installed comes before anything is spent. */
async function getReady(studio: Studio, { open, regraded }: Standing): Promise<void> {
  const { plan, recording: { record }, options: { listener } } = studio;
  const arms = [...new Set([...open, ...regraded].map(({ brief }) => brief.arm))];
  const working = new Set(open.flatMap(({ brief, draft }) => [brief, draft]));
  for (const { arm, help } of working) {
    const obstacle = arm.player.obstacle ?? plan.judge?.obstacle ?? help.variables.missing();
    if (obstacle) throw obstacle;
  }
  for (const { brief } of [...open, ...regraded]) await studio.hooks(brief.task);
  let usesTools = false;
  for (const arm of arms) {
    await studio.dependencies(arm);
    const graders = await studio.graders(arm);
    Object.assign(record.graders, versionsOf(graders));
    usesTools ||= graders.some(({ needs }) => needs === "project");
  }
  const players = [...[...working].map(({ arm }) => arm.player), ...plan.judge ? [plan.judge] : []];
  if (!usesTools && !players.some(isConfined)) return;
  await studio.chooseSandbox();
  const { name, reason } = studio.sandbox;
  if (name === "none" && plan.experiment.sandbox === "auto") {
    listener.warn(
      `Running without a sandbox: ${reason}. An agent and its code can reach your files.`,
    );
  }
  for (const { player, record: { id } } of new Set([...working].map(({ arm }) => arm))) {
    if (isConfined(player)) {
      record.sandbox = record.arms.find((arm) => arm.id === id)!.sandbox = name;
    }
  }
}

async function runTrials(studio: Studio, due: Set<PlannedTrial>): Promise<void> {
  const { jobs, signal } = studio.options;
  const started = new Map<PlannedTrial | undefined, Promise<void>>();
  await inParallel(studio.plan.queue.filter((trial) => due.has(trial)), jobs, async (trial) => {
    const work = (async () => {
      await started.get(trial.previous);
      if (!signal.aborted) await runTrial(studio, trial);
    })();
    if (trial.entry.step) started.set(trial, work);
    await work;
    studio.settled++;
    studio.showProgress();
  });
}

/** Judges each task once all its arms have finished. */
async function runJudges(studio: Studio): Promise<RunResult["unjudged"]> {
  const { plan, recording, options: { jobs, signal } } = studio;
  const unjudged: RunResult["unjudged"] = [];
  await inParallel(plan.judge ? blocksOf(plan.queue) : [], jobs, async (planned) => {
    const stored = planned.map(({ entry }) => ({ entry, trial: recording.folder.trial(entry) }));
    if (!stored.every(({ trial }) => isFinished(trial))) return;
    // The order must not depend on which arm happened to start first.
    const block = recording.record.arms.flatMap(({ id }) =>
      stored.filter(({ entry }) => entry.arm === id)
    ) as Entrant[];
    const contenders = await contendersOf(recording, block);
    for (const judge of plan.judges) {
      const label = `${block[0].entry.task} / ${judge.id} judge / ${block[0].entry.repeat}`;
      for (const request of await judge.requests(contenders, recording.record.seed)) {
        const ending = await studio.once(
          `judge ${request.key}`,
          () => askJudge(studio, label, request),
        )
          .catch((error): Ending => {
            if (signal.aborted) return { status: "pending", reason: "cancelled" };
            throw error;
          });
        if (ending.status !== "done") {
          const status = ending.status === "pending" ? "pending" : "error";
          unjudged.push({ status, reason: recording.folder.scrub(ending.reason ?? "") });
        }
      }
    }
    await applyJudgements(recording, plan.judges, block, contenders);
    for (const { entry, trial } of block) recording.folder.saveTrial(entry, trial);
  });
  return unjudged;
}

/** Runs what is left of an experiment in `out`. */
export async function runExperiment(
  experiment: Experiment,
  { out, outputs, shard, ...options }: RunOptions & {
    out: string;
    outputs: string[];
    shard?: Shard;
  },
): Promise<RunResult> {
  const folder = new RunFolder(out);
  const readRecord = (): ReturnType<RunFolder["record"]> | undefined =>
    isRunFolder(out) ? folder.record() : undefined;
  requireOwnFolder(out);
  const plan = await makePlan(experiment, { outputs, shard, earlier: readRecord() });
  if (options.maxCost !== undefined) requirePrices(plan);
  const unlock = await lockFolder(folder.root);
  let studio: Studio | undefined;
  try {
    const earlier = readRecord();
    const record = recordOf(plan, earlier);
    const maxCost = options.maxCost && options.maxCost / (shard?.count ?? 1);
    studio = new Studio(plan, { folder, record }, { ...options, maxCost });
    folder.scrub = scrubberFor(plan, {
      sites: [studio.scratch, studio.handoffFolder],
      out: folder.root,
    });

    const standing = standingOf(plan, folder, earlier);
    for (const text of warningsOf(plan)) options.listener.warn(text);
    await getReady(studio, standing);
    options.listener.inform(describeStanding(plan, standing));
    saveRecord(folder, record, plan);
    if (standing.open.length > 0) studio.reserveSpace();
    studio.settled = standing.reused.length;
    await runTrials(studio, new Set([...standing.open, ...standing.regraded]));
    const unjudged = await runJudges(studio);
    return { waiting: studio.waiting.sort((a, b) => a.label.localeCompare(b.label)), unjudged };
  } finally {
    studio?.close();
    unlock();
  }
}
