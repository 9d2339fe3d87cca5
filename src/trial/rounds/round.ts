import { join } from "node:path";
import { z } from "zod";
import type { Ending } from "../../agents/agent.ts";
import { AWAITING_HANDBACK, isFinished } from "../../agents/endings.ts";
import { writeMcpConfig } from "../../agents/mcp_config.ts";
import type { Transcript } from "../../agents/transcript.ts";
import { writeJson } from "../../system/files/atomic.ts";
import { selfCommand } from "../../system/runtime/build.ts";
import { readJson } from "../../system/data/json.ts";
import { isFolder } from "../../system/files/paths.ts";
import { count } from "../../system/text/plain_text.ts";
import { shellCommand } from "../../system/process/process.ts";
import { requireKnownVersion, validate } from "../../system/data/validate.ts";
import { paragraphs, promptText } from "../experiment/prompts.ts";
import type { Help } from "../planning/context.ts";
import { roundPath } from "../recording/run_folder.ts";
import type { RunContext } from "../run_context.ts";
import { TrialError } from "../hooks/hooks.ts";
import { storedForm, storedLayerSchema } from "../files/layer.ts";
import type { TrialFolders } from "../isolation/trial_folders.ts";
import { type Server, startServer } from "../../system/process/server.ts";
import { HANDOFF_SCRIPT, type RoundSpec, Workspace } from "../workspace/workspace.ts";
import type { WorkspaceSlot } from "../workspace/workspace_slot.ts";
import { type AttemptSetup, callAgent } from "./agent_call.ts";
import {
  confinerFor,
  dsxServers,
  dsxVariables,
  toolVariables,
  writeDsxScript,
  writeProgramScripts,
} from "../workspace/agent_environment.ts";
import { handOff } from "./handoff.ts";
import { watchReads } from "../help_use/access_times.ts";
import { filesOfReading, helpUseOf } from "../help_use/help_use.ts";
import { recordedPrograms, recordedServers } from "../help_use/recorded_servers.ts";

/** What a later `dsx run` needs in order to tell the work that is handed back from its set-up. */
const HANDOFF_STATE = "state.json";
const STATE_VERSION = 1;
const stateSchema = z.object({
  version: z.literal(STATE_VERSION),
  setup: storedLayerSchema,
  installed: z.array(z.string()),
});

function labelOf({ entry, round }: Pick<RoundSpec, "entry" | "round">): string {
  const arm = round === 0 && entry.draft ? "draft" : entry.arm;
  return `${entry.task} / ${arm} / ${entry.repeat}${round > 0 ? `, correction ${round}` : ""}`;
}

async function saveRound(
  workspace: Workspace,
  { status, reason }: Ending,
  transcript: Transcript,
): Promise<void> {
  const { runContext, spec: { entry, round, input }, folders } = workspace;
  const use = await helpUseOf(input, folders, transcript.events);
  const { changes, leftOut } = workspace.snapshot();
  const events = [...transcript.events];
  if (leftOut.length > 0) {
    const text = `${count(leftOut.length, "path")} could not be recorded: ${
      leftOut.slice(0, 10).join(", ")
    }`;
    events.push({ type: "notice", text });
    runContext.options.listener.warn(`${labelOf(workspace.spec)}: ${text}`);
  }
  const asked = events.find((event) => event.type === "message");
  runContext.keepPaidWork(() =>
    runContext.recording.folder.write(roundPath(entry, round), {
      status,
      reason,
      prompt: asked?.text ?? "",
      start: workspace.saveStart(),
      changes: storedForm(changes),
      transcript: { ...transcript, events, ...use },
    })
  );
}

async function setUpAttempt({ runContext, folders, spec }: Workspace): Promise<AttemptSetup> {
  const { help, task, arm: { agent } } = spec.input;
  const prepared: AttemptSetup = { folders, env: {}, mcpServers: dsxServers(help, folders) };
  if (help.cli) {
    writeDsxScript(join(folders.bin, "dsx"), folders);
    prepared.env = dsxVariables(folders);
    prepared.dsxCommand = selfCommand();
  }
  writeProgramScripts(help, folders);
  prepared.programs = help.programs.map(({ name }) => name);
  prepared.scripts = help.programs.flatMap(({ script }) => script ?? []);
  if (agent.adapter.id === "command") {
    const where = {
      DSX_TASK: task.id,
      DSX_REPEAT: `${spec.entry.repeat}`,
      DSX_ROUND: `${spec.round}`,
    };
    prepared.env = { ...prepared.env, ...where };
  }
  // The tokenizer loads slowly, and must not delay saving the agent's work once it has ended.
  const tools = help.programs.length +
    Object.keys({ ...prepared.mcpServers, ...help.servers }).length;
  if (help.cli || help.storybook || tools > 0) {
    await import("../../system/text/token_count.ts");
  }
  if (agent.adapter.seesGroundTruth) prepared.groundTruth = task.expect.elements;
  const storybook = help.storybook
    ? await startStorybook(runContext, folders, help.storybook)
    : undefined;
  const others = {
    ...help.servers,
    ...storybook && { storybook: { url: `${storybook.url}/mcp` } },
  };
  // An external agent leaves no transcript, so its use of its help is watched from outside.
  const recorded = agent.adapter.external ? await recordedServers(others, folders) : undefined;
  if (recorded) watchReadings(help, folders);
  return {
    ...prepared,
    mcpServers: { ...others, ...recorded?.servers, ...prepared.mcpServers },
    cleanUp() {
      recorded?.stop();
      return storybook?.stop();
    },
  };
}

function watchReadings(help: Help, folders: TrialFolders): void {
  watchReads(folders, help.readings.flatMap((reading) => filesOfReading(help, reading)));
}

async function startStorybook(
  runContext: RunContext,
  folders: TrialFolders,
  line: string,
): Promise<Server> {
  const command = shellCommand(line);
  const server = await startServer({
    command: confinerFor(runContext, folders)?.(command) ?? command,
    cwd: folders.workspace,
    env: toolVariables(folders),
    signal: runContext.options.signal,
  });
  runContext.options.signal.throwIfAborted();
  if ("failure" in server) throw new TrialError(`Storybook did not start: ${server.failure}`);
  return server;
}

async function prepareHandoff(
  runContext: RunContext,
  spec: RoundSpec,
  folders: TrialFolders,
): Promise<void> {
  const workspace = new Workspace(runContext, spec, folders);
  await workspace.prepare({ keepDependencies: true });
  const { help } = spec.input;
  if (help.cli) writeDsxScript(join(folders.workspace, HANDOFF_SCRIPT), folders);
  writeProgramScripts(help, folders);
  watchReadings(help, folders);
  const mcpServers = {
    ...help.servers,
    ...recordedPrograms(help.servers, folders),
    ...dsxServers(help, folders),
  };
  if (Object.keys(mcpServers).length > 0) writeMcpConfig(folders.root, mcpServers);
  const { setup, installed } = workspace;
  writeJson(join(folders.root, HANDOFF_STATE), {
    version: STATE_VERSION,
    setup: storedForm(setup),
    installed,
  });
}

async function runByHandoff(
  runContext: RunContext,
  spec: RoundSpec,
  prompt: string,
): Promise<Ending> {
  const { help, arm: { agent } } = spec.input;
  const hasServers = help.mcp || !!help.manifest || Object.keys(help.servers).length > 0;
  const returned = await handOff(runContext, {
    label: labelOf(spec),
    path: roundPath(spec.entry, spec.round),
    agent,
    prompt: paragraphs(
      help.cli && promptText("handoff-cli"),
      ...help.programs.map(({ name }) => promptText("handoff-own-cli", { name })),
      hasServers && promptText("handoff-mcp"),
      prompt,
    ),
    prepare: (folders) => prepareHandoff(runContext, spec, folders),
  });
  if (!returned) return AWAITING_HANDBACK;
  if (!isFolder(returned.folders.workspace)) {
    throw new TrialError("it was handed back without its workspace");
  }
  const path = join(returned.folders.root, HANDOFF_STATE);
  const state = readJson(path);
  requireKnownVersion(state, STATE_VERSION, path);
  const { setup, installed } = validate(stateSchema, state, path);
  const workspace = new Workspace(runContext, spec, returned.folders);
  workspace.setup = new Map(Object.entries(setup));
  workspace.installed = installed;
  await saveRound(workspace, { status: "done" }, returned.transcript);
  await workspace.hook("postExecuteAgent").finally(() => workspace.close());
  return { status: "done" };
}

/** Has a fresh agent do one round. Unless it ends in `error` or `pending`, the round is on disk. */
export async function runRound(
  slot: WorkspaceSlot,
  spec: RoundSpec,
  prompt: string,
): Promise<Ending> {
  const { agent } = spec.input.arm;
  if (agent.adapter.id === "handoff") return await runByHandoff(slot.runContext, spec, prompt);
  const unset = spec.input.help.variables.missing();
  if (unset) throw unset;
  const ending = await callAgent(slot.runContext, {
    label: labelOf(spec),
    path: roundPath(spec.entry, spec.round),
    agent,
    prompt,
    setUp: async () => await setUpAttempt(await slot.open(spec)),
    saveResult: (attempt) => saveRound(slot.workspace!, attempt, attempt.transcript),
  });
  if (isFinished(ending)) {
    await slot.workspace!.hook("postExecuteAgent");
  }
  return ending;
}
