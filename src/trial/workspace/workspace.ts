import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { DEFAULT_CATALOG } from "../../project/locate.ts";
import { saveCatalog } from "../../catalog/store.ts";
import { fingerprint } from "../../system/hash.ts";
import { isFolder } from "../../system/files/paths.ts";
import { SETTINGS_FILE } from "../../project/settings.ts";
import { copyDependencies, type DependencyPool } from "../dependencies/dependency_copy.ts";
import type { Brief } from "../planning/plan.ts";
import { artifactsPath } from "../recording/run_folder.ts";
import type { PlanEntry } from "../recording/run_format.ts";
import type { Studio } from "../run_context.ts";
import { type HookArgs, hookLog, runStage, type Stage, touchesWorkspace } from "../hooks/hooks.ts";
import { type Layer, stack, writeLayer } from "../files/layer.ts";
import { discard, type Site } from "../isolation/trial_folders.ts";
import { changesIn, type Snapshot } from "./snapshot.ts";

/** Where a hand-off's workspace keeps its way of calling dsx. */
export const HANDOFF_SCRIPT = "dsx";

/** One round of one trial. */
export interface Job {
  entry: PlanEntry;
  brief: Brief;
  round: number;
  /** What earlier tasks of a sequence left. */
  inherited: Layer;
  /** What earlier rounds of this trial changed. */
  changes: Layer;
}

/** A trial's project on disk: the template, the arm's help, the task's set-up, the work so far. */
export class Workspace {
  /** What the task's hooks and folders changed before the agent came. */
  setup: Layer = new Map();
  /** The paths of installed dependencies. */
  installed: string[] = [];
  #takeBack?: () => void;

  constructor(readonly studio: Studio, readonly job: Job, readonly site: Site) {}

  get #layers(): Layer[] {
    return [this.job.brief.help.files, this.job.inherited, this.setup];
  }

  /** The project as its first agent finds it. dsx's settings reach only an arm that has dsx. */
  #given(): Layer {
    const { arm, help } = this.job.brief;
    const given = stack(arm.template.files, ...this.#layers);
    if (!help.cli && !help.mcp) given.delete(SETTINGS_FILE);
    return given;
  }

  /** Fills the site. One that must `outlast` this process gets dependencies to keep. */
  async prepare({ outlast = false } = {}): Promise<void> {
    const { studio, job: { brief: { arm, help, task }, changes }, site: { workspace } } = this;
    const hooks = await studio.hooks(task);
    const pool = await studio.dependencies(arm);
    await this.hook("prePrepareTrial");
    for (const path of arm.template.emptyFolders) {
      mkdirSync(join(workspace, path), { recursive: true });
    }
    writeLayer(workspace, this.#given());
    this.installed = pool?.installed.entries ?? [];
    if (pool && outlast) await this.#keepDependencies(pool);
    else this.#takeBack = await pool?.lend(workspace);
    if (help.cli || help.mcp) saveCatalog(join(workspace, DEFAULT_CATALOG), arm.catalog);
    await this.hook("postPrepareTrial");
    await this.hook("preExecuteAgent");
    const stages = ["prePrepareTrial", "postPrepareTrial", "preExecuteAgent"] as const;
    if (stages.some((stage) => touchesWorkspace(hooks, task.folder, stage))) {
      this.setup = this.snapshot().changes;
    }
    writeLayer(workspace, changes);
  }

  async #keepDependencies({ installed }: DependencyPool): Promise<void> {
    const { studio, site: { workspace } } = this;
    if (!studio.options.shareDependencies) return void await copyDependencies(installed, workspace);
    const shared = join(studio.handoffFolder, "dependencies", fingerprint(installed.folder));
    await studio.once(shared, async () => {
      if (isFolder(join(shared, ".complete"))) return;
      discard(shared);
      await copyDependencies(installed, shared);
      mkdirSync(join(shared, ".complete"), { recursive: true });
    });
    for (const entry of installed.entries) {
      symlinkSync(join(shared, entry), join(workspace, entry), "junction");
    }
  }

  async hook(stage: Stage, more: Partial<HookArgs> = {}): Promise<void> {
    const { studio, site, job: { entry, round, brief: { task, arm } } } = this;
    const { listener, signal } = studio.options;
    const hooks = await studio.hooks(task);
    if (!touchesWorkspace(hooks, task.folder, stage)) return;
    const { folder } = studio.recording;
    const results = `${artifactsPath(entry)}/hooks`;
    if (hooks[stage]) mkdirSync(folder.path(results), { recursive: true });
    const args: HookArgs = {
      taskName: task.id,
      taskPath: task.folder,
      projectPath: site.workspace,
      trialPath: site.root,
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
    return changesIn(this.site.workspace, this.#given(), [...this.installed, HANDOFF_SCRIPT]);
  }

  /** Stores the layers of the starting project in the run folder, and gives their ids. */
  saveStart(): string[] {
    const { folder } = this.studio.recording;
    const added = this.#layers.filter(({ size }) => size > 0).map((layer) =>
      folder.saveLayer(layer)
    );
    return [this.job.brief.arm.template.id, ...added];
  }

  close(): void {
    this.#takeBack?.();
    this.#takeBack = undefined;
    discard(this.site.root);
  }
}
