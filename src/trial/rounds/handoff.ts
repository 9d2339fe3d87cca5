import { join } from "node:path";
import { handoffTranscript } from "../../agents/adapters/handoff.ts";
import type { Transcript } from "../../agents/transcript.ts";
import { writeAtomic } from "../../system/files/atomic.ts";
import { fingerprint } from "../../system/hash.ts";
import { LIMITS } from "../../system/limits.ts";
import { isFile } from "../../system/files/paths.ts";
import { readText, readTextIfPresent } from "../../system/files/read.ts";
import type { ConfiguredAgent } from "../planning/configured_agent.ts";
import type { RunContext } from "../run_context.ts";
import {
  createTrialFolders,
  removeFolder,
  type TrialFolders,
  trialFoldersAt,
} from "../isolation/trial_folders.ts";

export interface HandoffRequest {
  label: string;
  /** Where in the run folder its result will go. */
  path: string;
  agent: ConfiguredAgent;
  prompt: string;
  /** Fills the folders, when the work is first written out. */
  prepare(folders: TrialFolders): Promise<void> | void;
}

/** Writes work out, once. When its reply is there, gives its folders and the transcript to keep. */
export async function handOff(
  runContext: RunContext,
  { label, path, agent, prompt, prepare }: HandoffRequest,
): Promise<{ folders: TrialFolders; transcript: Transcript } | undefined> {
  // The folder's name must not tell the worker which arm this is.
  const folders = trialFoldersAt(
    join(runContext.handoffFolder, fingerprint(runContext.recording.record.id, path).slice(0, 10)),
  );
  const files = { prompt: join(folders.root, "prompt.md"), reply: join(folders.root, "reply.md") };
  if (!isFile(files.prompt) && !isFile(files.reply)) {
    removeFolder(folders.root);
    await prepare(createTrialFolders(folders.root));
    // The prompt is written last, so that a folder which has one is complete.
    writeAtomic(files.prompt, prompt);
  }
  const reply = readTextIfPresent(files.reply, LIMITS.documentBytes);
  if (reply === undefined) {
    runContext.waiting.push({ label, workspace: folders.workspace, ...files });
    return undefined;
  }
  const asked = isFile(files.prompt) ? readText(files.prompt, LIMITS.documentBytes) : prompt;
  return { folders, transcript: handoffTranscript(agent.settings, asked, reply) };
}
