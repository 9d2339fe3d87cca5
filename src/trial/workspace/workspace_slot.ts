import type { Studio } from "../run_context.ts";
import { type Job, Workspace } from "./workspace.ts";

/** Holds a trial's latest workspace, so that its hooks meet the same one again at grading. */
export class Desk {
  workspace?: Workspace;

  constructor(readonly studio: Studio) {}

  async open(job: Job): Promise<Workspace> {
    this.clear();
    const workspace = this.workspace = new Workspace(this.studio, job, this.studio.newSite());
    await workspace.prepare();
    return workspace;
  }

  clear(): void {
    this.workspace?.close();
    this.workspace = undefined;
  }
}
