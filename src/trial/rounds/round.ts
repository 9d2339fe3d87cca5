import { join } from "node:path";
import { z } from "zod";
import type { Ending } from "../../agents/agent.ts";
import type { Transcript } from "../../agents/transcript.ts";
import { writeJson } from "../../system/files/atomic.ts";
import { selfCommand } from "../../system/runtime/build.ts";
import { readJson } from "../../system/data/json.ts";
import { isFolder } from "../../system/files/paths.ts";
import { count } from "../../system/text/plain_text.ts";
import { shellCommand } from "../../system/process/process.ts";
import { requireKnownVersion, validate } from "../../system/data/validate.ts";
import { paragraphs, promptText } from "../experiment/prompts.ts";
import { roundPath } from "../recording/run_folder.ts";
import type { Studio } from "../run_context.ts";
import { TrialError } from "../hooks/hooks.ts";
import { storedForm, storedLayerSchema } from "../files/layer.ts";
import type { Site } from "../isolation/trial_folders.ts";
import { startServer } from "../workspace/dev_server.ts";
import { HANDOFF_SCRIPT, type Job, Workspace } from "../workspace/workspace.ts";
import type { Desk } from "../workspace/workspace_slot.ts";
import { callAgent, type Setting } from "./agent_call.ts";
import {
  confinerFor,
  dsxVariables,
  serversFor,
  siteVariables,
  writeDsxScript,
} from "../workspace/agent_environment.ts";
import { handOff, WAITING } from "./handoff.ts";
import { lookupsOf } from "./lookups.ts";

const HANDOFF_STATE = "state.json";
const STATE_VERSION = 1;
const stateSchema = z.object({
  version: z.literal(STATE_VERSION),
  setup: storedLayerSchema,
  installed: z.array(z.string()),
});

function labelOf({ entry, round }: Pick<Job, "entry" | "round">): string {
  const arm = round === 0 && entry.draft ? "draft" : entry.arm;
  return `${entry.task} / ${arm} / ${entry.repeat}${round > 0 ? `, correction ${round}` : ""}`;
}

async function saveRound(
  workspace: Workspace,
  { status, reason }: Ending,
  transcript: Transcript,
): Promise<void> {
  const { studio, job: { entry, round, brief: { help } }, site } = workspace;
  const { changes, leftOut } = workspace.snapshot();
  const events = [...transcript.events];
  if (leftOut.length > 0) {
    const text = `${count(leftOut.length, "path")} could not be recorded: ${
      leftOut.slice(0, 10).join(", ")
    }`;
    events.push({ type: "notice", text });
    studio.options.listener.warn(`${labelOf(workspace.job)}: ${text}`);
  }
  const others = [...Object.keys(help.servers), ...help.storybook ? ["storybook"] : []];
  const lookups = await lookupsOf(site.lookupLog, events, others);
  const asked = events.find((event) => event.type === "message");
  studio.keepPaidWork(() =>
    studio.recording.folder.write(roundPath(entry, round), {
      status,
      reason,
      prompt: asked?.text ?? "",
      start: workspace.saveStart(),
      changes: storedForm(changes),
      transcript: { ...transcript, events, lookups },
    })
  );
}

async function equip({ studio, site, job }: Workspace): Promise<Setting> {
  const { help, task, arm: { player } } = job.brief;
  const setting: Setting = { site, env: {}, mcpServers: serversFor(help, site) };
  if (help.cli) {
    writeDsxScript(join(site.bin, "dsx"), site);
    setting.env = dsxVariables(site);
    setting.dsxCommand = selfCommand();
  }
  if (player.agent.id === "command") {
    const where = {
      DSX_TASK: task.id,
      DSX_REPEAT: `${job.entry.repeat}`,
      DSX_ROUND: `${job.round}`,
    };
    setting.env = { ...setting.env, ...where };
  }
  // Loaded now, so that nothing slow comes between the agent's end and saving its work.
  if (help.cli || help.storybook || Object.keys(setting.mcpServers!).length > 0) {
    await import("../../system/text/token_count.ts");
  }
  if (player.agent.seesGroundTruth) setting.groundTruth = task.expect.elements;
  if (!help.storybook) return setting;
  const command = shellCommand(help.storybook);
  const server = await startServer({
    command: confinerFor(studio, site)?.(command) ?? command,
    cwd: site.workspace,
    env: { ...siteVariables(site), HOME: site.home },
    signal: studio.options.signal,
  });
  studio.options.signal.throwIfAborted();
  if ("failure" in server) throw new TrialError(`Storybook did not start: ${server.failure}`);
  const storybook = { url: `${server.url}/mcp` };
  return { ...setting, mcpServers: { ...setting.mcpServers, storybook }, leave: server.stop };
}

async function prepareHandoff(studio: Studio, job: Job, site: Site): Promise<void> {
  const workspace = new Workspace(studio, job, site);
  await workspace.prepare({ outlast: true });
  const { help } = job.brief;
  if (help.cli) writeDsxScript(join(site.workspace, HANDOFF_SCRIPT), site);
  const mcpServers = serversFor(help, site);
  if (Object.keys(mcpServers).length > 0) writeJson(join(site.root, "mcp.json"), { mcpServers });
  const { setup, installed } = workspace;
  writeJson(join(site.root, HANDOFF_STATE), {
    version: STATE_VERSION,
    setup: storedForm(setup),
    installed,
  });
}

async function playByHandoff(studio: Studio, job: Job, prompt: string): Promise<Ending> {
  const { help, arm: { player } } = job.brief;
  const hasServers = help.mcp || !!help.manifest || Object.keys(help.servers).length > 0;
  const back = await handOff(studio, {
    label: labelOf(job),
    path: roundPath(job.entry, job.round),
    player,
    prompt: paragraphs(
      help.cli && promptText("handoff-cli"),
      hasServers && promptText("handoff-mcp"),
      prompt,
    ),
    prepare: (site) => prepareHandoff(studio, job, site),
  });
  if (!back) return { status: "pending", reason: WAITING };
  if (!isFolder(back.site.workspace)) {
    throw new TrialError("it was handed back without its workspace");
  }
  const path = join(back.site.root, HANDOFF_STATE);
  const state = readJson(path);
  requireKnownVersion(state, STATE_VERSION, path);
  const { setup, installed } = validate(stateSchema, state, path);
  const workspace = new Workspace(studio, job, back.site);
  workspace.setup = new Map(Object.entries(setup));
  workspace.installed = installed;
  await saveRound(workspace, { status: "done" }, back.transcript);
  await workspace.hook("postExecuteAgent").finally(() => workspace.close());
  return { status: "done" };
}

/** Has a fresh agent do one round. Unless it ends in `error` or `pending`, the round is on disk. */
export async function playRound(desk: Desk, job: Job, prompt: string): Promise<Ending> {
  const { player } = job.brief.arm;
  if (player.agent.id === "handoff") return await playByHandoff(desk.studio, job, prompt);
  const unset = job.brief.help.variables.missing();
  if (unset) throw unset;
  const ending = await callAgent(desk.studio, {
    label: labelOf(job),
    path: roundPath(job.entry, job.round),
    player,
    prompt,
    setUp: async () => await equip(await desk.open(job)),
    keep: (attempt) => saveRound(desk.workspace!, attempt, attempt.transcript),
  });
  if (ending.status === "done" || ending.status === "failed") {
    await desk.workspace!.hook("postExecuteAgent");
  }
  return ending;
}
