import type { RunContext } from "../run_context.ts";
import { type RoundSpec, Workspace } from "./workspace.ts";

/** Holds a trial's latest workspace, so that grading hooks run in the one that the agent used. */
export class WorkspaceSlot {
  workspace?: Workspace;

  constructor(readonly runContext: RunContext) {}

  async open(spec: RoundSpec): Promise<Workspace> {
    this.clear();
    const workspace = this.workspace = new Workspace(
      this.runContext,
      spec,
      this.runContext.newTrialFolders(),
    );
    await workspace.prepare();
    return workspace;
  }

  clear(): void {
    this.workspace?.close();
    this.workspace = undefined;
  }
}
