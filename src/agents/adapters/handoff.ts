import { type Agent, type AgentSettings, USUAL_READS } from "../agent.ts";
import { AWAITING_HANDBACK } from "../endings.ts";
import type { Transcript, TranscriptEvent } from "../transcript.ts";
import { UNKNOWN_USAGE } from "../usage.ts";

const VERSION = "1";

/** All that dsx sees of work that is done elsewhere: the prompt and, once it is back, the reply. */
export function handoffTranscript(
  { model }: AgentSettings,
  prompt: string,
  reply?: string,
): Transcript {
  const events: TranscriptEvent[] = [{ type: "message", role: "user", text: prompt }];
  if (reply !== undefined) events.push({ type: "message", role: "assistant", text: reply.trim() });
  return {
    agent: "handoff",
    agentVersion: VERSION,
    model,
    events,
    lookups: [],
    usage: UNKNOWN_USAGE,
  };
}

/** Somebody else does the work: the runner writes it out, and grades it once it is handed back. */
export const handoff: Agent = {
  id: "handoff",
  variables: [],
  reads: USUAL_READS,
  external: true,
  prepare: () => Promise.resolve(VERSION),
  provenance: ({ scripted }) => scripted ? "scripted" : "handed-off",
  run: ({ prompt, settings }) =>
    Promise.resolve({ ...AWAITING_HANDBACK, transcript: handoffTranscript(settings, prompt) }),
};
