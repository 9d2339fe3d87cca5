import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { gradeWithTools } from "../../grade/grade_answer.ts";
import type { Grade, Grader } from "../../grade/grader.ts";
import { scrubBytes } from "../../system/text/secrets.ts";
import { writeAtomic } from "../../system/files/atomic.ts";
import { changesOf } from "../recording/open_run.ts";
import { artifactsPath } from "../recording/run_folder.ts";
import type { RoundFile } from "../recording/run_format.ts";
import { gradingKey } from "../planning/reuse.ts";
import { confinerFor, toolVariables } from "../workspace/agent_environment.ts";
import type { WorkspaceSlot } from "../workspace/workspace_slot.ts";
import { bytesOf, readFolder } from "../files/layer.ts";
import type { RoundSpec, Workspace } from "../workspace/workspace.ts";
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
  const { runContext, folders, spec: { entry } } = workspace;
  const { folder } = runContext.recording;
  const artifacts = join(folders.root, "artifacts");
  mkdirSync(artifacts, { recursive: true });
  const grades = await gradeWithTools(graders, await answerOf(runContext.recording, entry, round), {
    folder: folders.workspace,
    artifacts,
    env: toolVariables(folders),
    confine: confinerFor(runContext, folders),
    signal: runContext.options.signal,
  });
  for (const [path, content] of readFolder(artifacts)) {
    const target = folder.path(`${artifactsPath(entry)}/${prefix}${folder.scrub(path)}`);
    writeAtomic(
      target,
      typeof content === "string"
        ? folder.scrub(content)
        : scrubBytes(bytesOf(content!), folder.scrub),
    );
  }
  return grades;
}

/** Grades a trial whose rounds are all on disk, and makes the result durable. */
export async function gradeTrial(
  slot: WorkspaceSlot,
  spec: RoundSpec,
  rounds: RoundFile[],
): Promise<void> {
  const { runContext } = slot;
  const { recording, plan } = runContext;
  const { entry, input } = spec;
  const graders = await runContext.graders(input.arm);
  const hooks = await runContext.hooks(input.task);
  const wroteSomething = spec.changes.size > 0;
  const tools = wroteSomething ? graders.filter(({ needs }) => needs === "project") : [];

  // Grading takes a fresh workspace, as the agent may have tampered with node_modules. A task with
  // hooks keeps the same one, as they may have installed packages in it.
  if (Object.keys(hooks).length === 0) slot.clear();
  const needsWorkspace = tools.length > 0 || hooks.preGrade || hooks.postGrade;
  const workspace = needsWorkspace ? slot.workspace ?? await slot.open(spec) : undefined;
  await workspace?.hook("preGrade");
  const measured = tools.length > 0 ? await runTools(workspace!, tools, rounds.at(-1)!) : [];
  const trial = await assess(recording, entry, rounds, graders, measured);
  await workspace?.hook("postGrade", { scores: trial.scores });

  const page = tools.filter(({ id }) => id === "page");
  const comparesScreenshots = plan.judges.some(({ id }) => id === "fidelity") && page.length > 0;
  if (comparesScreenshots && rounds.length > 1 && endingOf(rounds).status === "done") {
    const draftWorkspace = await slot.open({ ...spec, round: 0, changes: changesOf(rounds[0]) });
    const grades = await runTools(draftWorkspace, page, rounds[0], "draft/");
    trial.draftScreenshots = screenshotsIn(grades).map((path) => `draft/${path}`);
  }
  recording.folder.saveTrial(entry, { ...trial, gradedWith: gradingKey(plan, input) });
}
