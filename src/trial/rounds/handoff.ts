import { join } from "node:path";
import { UNKNOWN_USAGE } from "../../agents/recorder.ts";
import type { Transcript } from "../../agents/transcript.ts";
import { writeAtomic } from "../../system/files/atomic.ts";
import { fingerprint } from "../../system/hash.ts";
import { LIMITS } from "../../system/limits.ts";
import { isFile } from "../../system/files/paths.ts";
import { readText, readTextIfPresent } from "../../system/files/read.ts";
import type { Player } from "../planning/configured_agent.ts";
import type { Studio } from "../run_context.ts";
import { createSite, discard, type Site, siteAt } from "../isolation/trial_folders.ts";

export const WAITING = "waiting to be handed back";

export interface HandoffRequest {
  label: string;
  /** Where in the run folder its result will go. */
  path: string;
  player: Player;
  prompt: string;
  /** Fills a new site. */
  prepare(site: Site): Promise<void> | void;
}

/** Writes work out, once. When its reply is there, gives the site and the transcript to keep. */
export async function handOff(
  studio: Studio,
  { label, path, player, prompt, prepare }: HandoffRequest,
): Promise<{ site: Site; transcript: Transcript } | undefined> {
  // The name must not tell the worker which arm this is.
  const site = siteAt(
    join(studio.handoffFolder, fingerprint(studio.recording.record.id, path).slice(0, 10)),
  );
  const files = { prompt: join(site.root, "prompt.md"), reply: join(site.root, "reply.md") };
  if (!isFile(files.prompt) && !isFile(files.reply)) {
    discard(site.root);
    await prepare(createSite(site.root));
    // Last, so that a folder with a prompt is a complete one.
    writeAtomic(files.prompt, prompt);
  }
  const reply = readTextIfPresent(files.reply, LIMITS.documentBytes);
  if (reply === undefined) {
    studio.waiting.push({ label, workspace: site.workspace, ...files });
    return undefined;
  }
  const asked = isFile(files.prompt) ? readText(files.prompt, LIMITS.documentBytes) : prompt;
  const transcript: Transcript = {
    agent: player.agent.id,
    agentVersion: player.version,
    model: player.settings.model,
    events: [
      { type: "message", role: "user", text: asked },
      { type: "message", role: "assistant", text: reply.trim() },
    ],
    lookups: [],
    usage: UNKNOWN_USAGE,
  };
  return { site, transcript };
}
