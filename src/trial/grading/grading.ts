import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { gradeWithTools } from "../../grade/grade_answer.ts";
import type { Grade, Grader } from "../../grade/grader.ts";
import { writeAtomic } from "../../system/files/atomic.ts";
import { changesOf } from "../recording/open_run.ts";
import { artifactsPath } from "../recording/run_folder.ts";
import type { RoundFile } from "../recording/run_format.ts";
import { gradingKey } from "../planning/reuse.ts";
import { confinerFor, siteVariables } from "../workspace/agent_environment.ts";
import type { Desk } from "../workspace/workspace_slot.ts";
import { bytesOf, readFolder } from "../files/layer.ts";
import type { Job, Workspace } from "../workspace/workspace.ts";
import { answerOf } from "./answer.ts";
import { assess, endingOf } from "./assessment.ts";

export const screenshotsIn = (grades: Grade[]): string[] =>
  grades.flatMap(({ artifacts = [] }) => artifacts).filter(({ kind }) => kind === "screenshot")
    .map(({ path }) => path);

/** Tools run the agent's code, so they are confined too, and their output is scrubbed. */
async function runTools(
  workspace: Workspace,
  graders: Grader[],
  round: RoundFile,
  prefix = "",
): Promise<Grade[]> {
  const { studio, site, job: { entry } } = workspace;
  const { folder } = studio.recording;
  const artifacts = join(site.root, "artifacts");
  mkdirSync(artifacts, { recursive: true });
  const grades = await gradeWithTools(graders, await answerOf(studio.recording, entry, round), {
    folder: site.workspace,
    artifacts,
    env: { ...siteVariables(site), HOME: site.home },
    confine: confinerFor(studio, site),
    signal: studio.options.signal,
  });
  for (const [path, content] of readFolder(artifacts)) {
    const target = folder.path(`${artifactsPath(entry)}/${prefix}${path}`);
    writeAtomic(target, typeof content === "string" ? folder.scrub(content) : bytesOf(content!));
  }
  return grades;
}

/** Grades a trial whose rounds are all on disk, and makes the result durable. */
export async function gradeTrial(desk: Desk, job: Job, rounds: RoundFile[]): Promise<void> {
  const { studio } = desk;
  const { recording, plan } = studio;
  const { entry, brief } = job;
  const graders = await studio.graders(brief.arm);
  const hooks = await studio.hooks(brief.task);
  const wroteSomething = job.changes.size > 0;
  const tools = wroteSomething ? graders.filter(({ needs }) => needs === "project") : [];

  // The agent may have tampered with node_modules. Hooks may have added to it, and come first.
  if (Object.keys(hooks).length === 0) desk.clear();
  const needsWorkspace = tools.length > 0 || hooks.preGrade || hooks.postGrade;
  const workspace = needsWorkspace ? desk.workspace ?? await desk.open(job) : undefined;
  await workspace?.hook("preGrade");
  const measured = tools.length > 0 ? await runTools(workspace!, tools, rounds.at(-1)!) : [];
  const trial = await assess(recording, entry, rounds, graders, measured);
  await workspace?.hook("postGrade", { scores: trial.scores });

  const page = tools.filter(({ id }) => id === "page");
  const comparesLooks = plan.judges.some(({ id }) => id === "fidelity") && page.length > 0;
  if (comparesLooks && rounds.length > 1 && endingOf(rounds).status === "done") {
    const draft = await desk.open({ ...job, round: 0, changes: changesOf(rounds[0]) });
    const grades = await runTools(draft, page, rounds[0], "draft/");
    trial.draftScreenshots = screenshotsIn(grades).map((path) => `draft/${path}`);
  }
  recording.folder.saveTrial(entry, { ...trial, gradedWith: gradingKey(plan, brief) });
}
