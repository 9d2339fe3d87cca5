import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { missingTools } from "../grade/grade_answer.ts";
import { GRADERS } from "../grade/graders.ts";
import type { Grader } from "../grade/grader.ts";
import { repositoryAround } from "../project/locate.ts";
import { assetPath } from "../system/runtime/assets.ts";
import { writeAtomic } from "../system/files/atomic.ts";
import { bundle } from "../system/runtime/build.ts";
import { cacheFolder } from "../system/runtime/cache.ts";
import { remember } from "../system/collections/remember.ts";
import { UserError } from "../system/errors.ts";
import { DependencyPool } from "./dependencies/dependency_copy.ts";
import { installOnce, ownDependencies } from "./dependencies/install.ts";
import type { Task } from "./experiment/task.ts";
import type { PlannedArm } from "./planning/arm.ts";
import type { Plan } from "./planning/plan.ts";
import type { Recording } from "./recording/open_run.ts";
import { isRunFolder } from "./recording/run_folder.ts";
import { Budget } from "./recording/budget.ts";
import { type Hooks, loadHooks } from "./hooks/hooks.ts";
import { writeLayer } from "./files/layer.ts";
import { noSandbox, probeSandbox, type Sandbox } from "./isolation/sandbox.ts";
import {
  createScratch,
  createTrialFolders,
  removeFolder,
  scratchFolders,
  type TrialFolders,
} from "./isolation/trial_folders.ts";
import { experimentPath } from "./experiment/experiment.ts";

const RESERVE = ".reserve";
const RESERVE_BYTES = 512 * 1024;

/** Work for somebody else: read `prompt`, work in `workspace`, then write `reply`. */
export interface Handoff {
  /** Which trial and round, or which judge. The worker should not be told. */
  label: string;
  prompt: string;
  workspace: string;
  reply: string;
}

export interface RunListener {
  inform(text: string): void;
  warn(text: string): void;
  /** `working` names the agent calls under way. */
  progress(state: { settled: number; total: number; working: string[]; spent: number }): void;
  /** Each step of an agent or hook, for --verbose. */
  detail?(text: string): void;
}

export interface RunOptions {
  jobs: number;
  /** The most dollars that this run folder may cost, earlier runs in it included. */
  maxCost?: number;
  /** Where hand-offs are written out. */
  handoffFolder?: string;
  /** Hand-offs link to one copy of the dependencies. */
  shareDependencies?: boolean;
  signal: AbortSignal;
  listener: RunListener;
}

/** What the trials of one `dsx run` share. Each costly part is made when first needed, and once. */
export class RunContext {
  readonly scratch: string = createScratch();
  readonly budget: Budget;
  readonly handoffFolder: string;
  /** Work that was written out and has not come back. */
  readonly waiting: Handoff[] = [];
  /** The labels of the agent calls under way. */
  readonly working = new Set<string>();
  sandbox: Sandbox = noSandbox("no agent here is confined");
  /** How many trials need nothing more from this run, for the progress line. */
  settled = 0;
  /** After a rate limit, no agent starts before this time. */
  pausedUntil = 0;
  #foldersMade = 0;
  readonly #made = new Map<string, Promise<unknown>>();

  constructor(readonly plan: Plan, readonly recording: Recording, readonly options: RunOptions) {
    this.budget = new Budget(recording.folder, options.maxCost, options.jobs);
    this.handoffFolder = options.handoffFolder ?? join(cacheFolder("handoff"), recording.record.id);
  }

  once<T>(key: string, make: () => Promise<T>): Promise<T> {
    return remember(this.#made, key, make) as Promise<T>;
  }

  newTrialFolders(): TrialFolders {
    return createTrialFolders(join(this.scratch, String(++this.#foldersMade)));
  }

  showProgress(): void {
    const { settled, plan, working, budget } = this;
    this.options.listener.progress({
      settled,
      total: plan.queue.length,
      working: [...working],
      spent: budget.spent,
    });
  }

  async chooseSandbox(): Promise<void> {
    const { sandbox: wanted } = this.plan.experiment;
    const folder = join(this.scratch, "probe");
    mkdirSync(folder);
    this.sandbox = wanted === "off" ? noSandbox("it is turned off") : await probeSandbox(folder);
    if (wanted === "required" && this.sandbox.name === "none") {
      throw new UserError(`The experiment requires a sandbox, and ${this.sandbox.reason}`, {
        hint: "On Linux, install bubblewrap. To run without one, set: sandbox: auto",
      });
    }
  }

  hooks({ folder }: Task): Promise<Hooks> {
    return this.once(
      `hooks ${folder}`,
      () => loadHooks(folder, this.scratch, this.options.listener),
    );
  }

  dependencies(
    { template, declared: { install } }: PlannedArm,
  ): Promise<DependencyPool | undefined> {
    const { signal, listener } = this.options;
    return this.once(`template ${template.id} ${install}`, async () => {
      const onStart = (command: string): void =>
        listener.inform(`Installing the template's dependencies, once: ${command}`);
      const installed = await installOnce(template, { install, signal, onStart }).catch((error) => {
        const own = typeof install !== "string" && error instanceof UserError &&
          ownDependencies(template);
        if (!own) throw error;
        listener.warn(`${error.message}\nUsing a copy of the template's own node_modules instead.`);
        return own;
      });
      return installed &&
        this.once(
          `pool ${installed.folder}`,
          () => Promise.resolve(new DependencyPool(installed, this.scratch)),
        );
    });
  }

  /** Why each tool grader that cannot run in this arm's project cannot. */
  missingTools(arm: PlannedArm): Promise<Map<string, string>> {
    return this.once(`tools ${arm.template.id} ${arm.declared.install}`, async () => {
      const pool = await this.dependencies(arm);
      const { root, workspace } = this.newTrialFolders();
      writeLayer(workspace, arm.template.files);
      const takeBack = await pool?.lend(workspace);
      const missing = missingTools(workspace);
      takeBack?.();
      removeFolder(root);
      return missing;
    });
  }

  /** The graders that the experiment names, or else all that can run in this arm's project. */
  async graders(arm: PlannedArm): Promise<Grader[]> {
    if (this.plan.experiment.graders) return this.plan.graders;
    const missing = await this.missingTools(arm);
    return GRADERS.filter(({ id }) => !missing.has(id));
  }

  /** What a sandbox keeps from an agent: expected answers, others' work and the user's keys. */
  hiddenPaths(): string[] {
    const { experiment, taskFolders, arms } = this.plan;
    const { file, folder, pins } = experiment;
    const projects = [folder, ...arms.flatMap(({ template }) => template.folders)];
    const privateFiles = [...new Set(projects)].flatMap((project) =>
      readdirSync(project).filter((name) => /^\.(env|npmrc|dsx$)/.test(name)).map((name) =>
        join(project, name)
      )
    );
    const parent = dirname(this.recording.folder.root);
    const runFolders = readdirSync(parent).map((name) => join(parent, name)).filter(isRunFolder);
    const repository = repositoryAround(folder);
    const shipped = bundle?.embedded
      ? [cacheFolder("assets")]
      : ["battery", "composition", "recordings"].map((name) => assetPath(`tasks/${name}`));
    return [
      ...taskFolders,
      ...privateFiles,
      ...shipped,
      ...scratchFolders(),
      ...runFolders,
      this.handoffFolder,
      cacheFolder("handoff"),
      file,
      pins && experimentPath(folder, pins),
      repository && join(repository, ".git"),
      ...arms.map(({ catalogPath }) => catalogPath),
    ].flatMap((path) => path ?? []);
  }

  /** Sets disk space aside, so that work which is under way when the disk fills can be saved. */
  reserveSpace(): void {
    writeAtomic(this.recording.folder.path(RESERVE), new Uint8Array(RESERVE_BYTES));
  }

  /** Calls `save`. If that fails, frees the reserved space and saves again before the run stops. */
  keepPaidWork(save: () => void): void {
    try {
      save();
    } catch (error) {
      rmSync(this.recording.folder.path(RESERVE), { force: true });
      save();
      throw error;
    }
  }

  close(): void {
    rmSync(this.recording.folder.path(RESERVE), { force: true });
    removeFolder(this.scratch);
  }
}
