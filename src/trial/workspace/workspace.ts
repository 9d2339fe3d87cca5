import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CATALOG } from "../../project/locate.ts";
import { saveCatalog } from "../../catalog/store.ts";
import { fingerprint } from "../../system/hash.ts";
import { isFolder } from "../../system/files/paths.ts";
import { SETTINGS_FILE } from "../../project/settings.ts";
import { copyDependencies, type DependencyPool } from "../dependencies/dependency_copy.ts";
import type { AgentInput } from "../planning/plan.ts";
import { artifactsPath } from "../recording/run_folder.ts";
import type { PlanEntry } from "../recording/run_format.ts";
import type { RunContext } from "../run_context.ts";
import { type HookArgs, hookLog, runStage, type Stage, touchesWorkspace } from "../hooks/hooks.ts";
import { type Layer, stack, writeLayer } from "../files/layer.ts";
import { removeFolder, type TrialFolders } from "../isolation/trial_folders.ts";
import { keepLibraryInstallable, restoreLibraryPath } from "../library/installable.ts";
import { LOCAL_PACKAGES } from "../dependencies/local_packages.ts";
import { changesIn, type Snapshot } from "./snapshot.ts";

/** The script in a hand-off's workspace that runs dsx. */
export const HANDOFF_SCRIPT = "dsx";

/** One round of one trial. */
export interface RoundSpec {
  entry: PlanEntry;
  input: AgentInput;
  round: number;
  /** What earlier tasks of a sequence left. */
  inherited: Layer;
  /** What earlier rounds of this trial changed. */
  changes: Layer;
}

/** A trial's project on disk: the template, the arm's help, the task's set-up, the work so far. */
export class Workspace {
  /** What the task's hooks and folders changed before the agent started. */
  setup: Layer = new Map();
  /** The paths of installed dependencies. */
  installed: string[] = [];
  #takeBack?: () => void;

  constructor(
    readonly runContext: RunContext,
    readonly spec: RoundSpec,
    readonly folders: TrialFolders,
  ) {}

  get #layers(): Layer[] {
    return [this.spec.input.help.files, this.spec.inherited, this.setup];
  }

  /** The project as its first agent finds it. dsx's settings reach only an arm that has dsx. */
  #given(): Layer {
    const { arm, help } = this.spec.input;
    const given = stack(arm.template.files, ...this.#layers);
    if (!help.cli && !help.mcp) given.delete(SETTINGS_FILE);
    return given;
  }

  /** Writes the project and runs its hooks. `keepDependencies` is for one that outlives the run. */
  async prepare({ keepDependencies = false } = {}): Promise<void> {
    const { runContext, spec: { input: { arm, help, task }, changes }, folders: { workspace } } =
      this;
    const hooks = await runContext.hooks(task);
    const pool = await runContext.dependencies(arm);
    await this.hook("prePrepareTrial");
    for (const path of arm.template.emptyFolders) {
      mkdirSync(join(workspace, path), { recursive: true });
    }
    writeLayer(workspace, this.#given());
    this.installed = pool?.installed.entries ?? [];
    if (pool && keepDependencies) await this.#keepDependencies(pool);
    else this.#takeBack = await pool?.lend(workspace);
    if (help.cli || help.mcp) saveCatalog(join(workspace, DEFAULT_CATALOG), arm.catalog);
    await this.hook("postPrepareTrial");
    await this.hook("preExecuteAgent");
    const stages = ["prePrepareTrial", "postPrepareTrial", "preExecuteAgent"] as const;
    if (stages.some((stage) => touchesWorkspace(hooks, task.folder, stage))) {
      this.setup = this.snapshot().changes;
    }
    writeLayer(workspace, changes);
    if (pool) keepLibraryInstallable(workspace, arm.template);
  }

  async #keepDependencies({ installed }: DependencyPool): Promise<void> {
    const { runContext, folders: { workspace } } = this;
    if (!runContext.options.shareDependencies) {
      return void await copyDependencies(installed, workspace);
    }
    const shared = join(runContext.handoffFolder, "dependencies", fingerprint(installed.folder));
    await runContext.once(shared, async () => {
      if (isFolder(join(shared, ".complete"))) return;
      removeFolder(shared);
      await copyDependencies(installed, shared);
      mkdirSync(join(shared, ".complete"), { recursive: true });
    });
    for (const entry of installed.entries) {
      symlinkSync(join(shared, entry), join(workspace, entry), "junction");
    }
  }

  async hook(stage: Stage, more: Partial<HookArgs> = {}): Promise<void> {
    const { runContext, folders, spec: { entry, round, input: { task, arm } } } = this;
    const { listener, signal } = runContext.options;
    const hooks = await runContext.hooks(task);
    if (!touchesWorkspace(hooks, task.folder, stage)) return;
    const { folder } = runContext.recording;
    const results = `${artifactsPath(entry)}/hooks`;
    if (hooks[stage]) mkdirSync(folder.path(results), { recursive: true });
    const args: HookArgs = {
      taskName: task.id,
      taskPath: task.folder,
      projectPath: folders.workspace,
      trialPath: folders.root,
      resultsPath: folder.path(results),
      arm: entry.arm,
      agent: arm.record.agent,
      model: arm.record.model,
      context: arm.record.context,
      repeat: entry.repeat,
      round,
      verbose: !!listener.detail,
      ...more,
    };
    const log = hookLog((text) => {
      folder.append(`${results}/log.jsonl`, { stage, round, text });
      listener.detail?.(folder.scrub(`[${stage}] ${text}`));
    });
    await runStage(hooks, stage, args, log, signal);
  }

  snapshot(): Snapshot {
    const given = this.#given();
    const skipped = [...this.installed, HANDOFF_SCRIPT, LOCAL_PACKAGES];
    const snapshot = changesIn(this.folders.workspace, given, skipped);
    restoreLibraryPath(snapshot.changes, given, this.spec.input.arm.template);
    return snapshot;
  }

  /** Stores the layers of the starting project in the run folder, and gives their ids. */
  saveStart(): string[] {
    const { folder } = this.runContext.recording;
    const added = this.#layers.filter(({ size }) => size > 0).map((layer) =>
      folder.saveLayer(layer)
    );
    return [this.spec.input.arm.template.id, ...added];
  }

  close(): void {
    this.#takeBack?.();
    this.#takeBack = undefined;
    removeFolder(this.folders.root);
  }
}
