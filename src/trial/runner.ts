import { readdirSync } from "node:fs";
import type { Ending } from "../agents/agent.ts";
import { UserError } from "../system/errors.ts";
import { isFolder } from "../system/files/paths.ts";
import type { Experiment } from "./experiment/experiment.ts";
import { runJudges } from "./grading/run_judges.ts";
import { notBuilt } from "./library/pack.ts";
import type { PlannedArm } from "./planning/arm.ts";
import { requirePrices } from "./planning/estimate.ts";
import { versionsOf } from "./planning/grader_choice.ts";
import { gradingGaps } from "./planning/grading_gaps.ts";
import { makePlan, type PlannedTrial, warningsOf } from "./planning/plan.ts";
import { inParallel, type Shard } from "./planning/schedule.ts";
import { LOCK_FOLDER, lockFolder } from "./recording/lock.ts";
import { isRunFolder, RUN_FILE, RunFolder } from "./recording/run_folder.ts";
import { recordOf, saveRecord, scrubberFor } from "./planning/run_record.ts";
import { describeReuse, type Reuse, reuseOf } from "./planning/reuse.ts";
import {
  checkRendering,
  needsRenderCheck,
  renderingError,
  renderingWarnings,
} from "./render_check.ts";
import { type Handoff, RunContext, type RunOptions } from "./run_context.ts";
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

async function requireRendering(runContext: RunContext, arm: PlannedArm): Promise<void> {
  const { signal, listener } = runContext.options;
  const unbuilt = notBuilt(arm.template.packages);
  if (unbuilt) throw unbuilt;
  const pool = await runContext.dependencies(arm);
  const rendering = await checkRendering(arm, pool?.installed, signal);
  const error = renderingError(rendering);
  if (error) throw error;
  for (const text of renderingWarnings(rendering)) listener.warn(text);
}

async function recordInstalledStyles(runContext: RunContext, arm: PlannedArm): Promise<void> {
  const pool = await runContext.dependencies(arm);
  if (!pool) return;
  const { folder, record } = runContext.recording;
  const key = `styles ${arm.template.id} ${pool.installed.folder} ${arm.record.system.fingerprint}`;
  const saved = await runContext.once(key, async () => {
    const { installedStylesOf } = await import("./dependencies/installed_styles.ts");
    const styles = installedStylesOf(arm.template.files, pool.installed.folder, arm.catalog);
    return styles.size > 0 ? folder.saveLayer(styles) : undefined;
  });
  record.arms.find(({ id }) => id === arm.record.id)!.installedStyles = saved;
}

/** Checks agents, loads hooks, installs and picks a sandbox, all before anything is spent. */
async function prepareRun(runContext: RunContext, { toRun, regraded }: Reuse): Promise<void> {
  const { plan, recording: { record }, options: { listener } } = runContext;
  const arms = [...new Set([...toRun, ...regraded].map(({ input }) => input.arm))];
  const dueInputs = new Set(toRun.flatMap(({ input, draftInput }) => [input, draftInput]));
  for (const { arm, help } of dueInputs) {
    const setupError = arm.agent.setupError ?? plan.judge?.setupError ?? help.variables.missing();
    if (setupError) throw setupError;
  }
  for (const { input } of [...toRun, ...regraded]) await runContext.hooks(input.task);
  let usesTools = false;
  for (const arm of arms) {
    if (needsRenderCheck(arm)) {
      await runContext.once(`render ${arm.template.id}`, () => requireRendering(runContext, arm));
    }
    await recordInstalledStyles(runContext, arm);
    const graders = await runContext.graders(arm);
    Object.assign(record.graders, versionsOf(graders));
    usesTools ||= graders.some(({ needs }) => needs === "project");
  }
  for (const gap of await gradingGaps(plan, arms, (arm) => runContext.missingTools(arm))) {
    listener.warn(gap);
  }
  const agents = [...[...dueInputs].map(({ arm }) => arm.agent), ...plan.judge ? [plan.judge] : []];
  if (!usesTools && agents.every(({ adapter }) => adapter.external)) return;
  await runContext.chooseSandbox();
  const { name, reason } = runContext.sandbox;
  if (name === "none" && plan.experiment.sandbox === "auto") {
    listener.warn(
      `Running without a sandbox: ${reason}. An agent and its code can reach your files.`,
    );
  }
  for (const { agent, record: { id } } of new Set([...dueInputs].map(({ arm }) => arm))) {
    if (!agent.adapter.external) {
      record.sandbox = record.arms.find((arm) => arm.id === id)!.sandbox = name;
    }
  }
}

async function runTrials(runContext: RunContext, due: Set<PlannedTrial>): Promise<void> {
  const { jobs, signal } = runContext.options;
  const started = new Map<PlannedTrial | undefined, Promise<void>>();
  await inParallel(runContext.plan.queue.filter((trial) => due.has(trial)), jobs, async (trial) => {
    const work = (async () => {
      await started.get(trial.previous);
      if (!signal.aborted) await runTrial(runContext, trial);
    })();
    if (trial.entry.step) started.set(trial, work);
    await work;
    runContext.settled++;
    runContext.showProgress();
  });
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
  let runContext: RunContext | undefined;
  try {
    const earlier = readRecord();
    const record = recordOf(plan, earlier);
    const maxCost = options.maxCost && options.maxCost / (shard?.count ?? 1);
    runContext = new RunContext(plan, { folder, record }, { ...options, maxCost });
    folder.scrub = scrubberFor(plan, {
      trialParents: [runContext.scratch, runContext.handoffFolder],
      out: folder.root,
    });

    const reuse = reuseOf(plan, folder, earlier);
    for (const text of warningsOf(plan)) options.listener.warn(text);
    await prepareRun(runContext, reuse);
    options.listener.inform(describeReuse(plan, reuse));
    saveRecord(folder, record, plan);
    if (reuse.toRun.length > 0) runContext.reserveSpace();
    runContext.settled = reuse.reused.length;
    await runTrials(runContext, new Set([...reuse.toRun, ...reuse.regraded]));
    const unjudged = await runJudges(runContext);
    return { waiting: runContext.waiting.sort((a, b) => a.label.localeCompare(b.label)), unjudged };
  } finally {
    runContext?.close();
    unlock();
  }
}
