import type { Agent } from "../agent.ts";
import { UNKNOWN_USAGE } from "../recorder.ts";

const VERSION = "1";

/** Somebody else does the work: the runner writes it out, and grades it once it is handed back. */
export const handoff: Agent = {
  id: "handoff",
  variables: [],
  reads: { instructions: "AGENTS.md", skills: ".agents/skills" },
  prepare: () => Promise.resolve(VERSION),
  provenance: ({ scripted }) => scripted ? "scripted" : "handed-off",
  run: ({ prompt, settings }) =>
    Promise.resolve({
      status: "pending",
      reason: "waiting to be handed back",
      transcript: {
        agent: "handoff",
        agentVersion: VERSION,
        model: settings.model,
        events: [{ type: "message", role: "user", text: prompt }],
        lookups: [],
        usage: UNKNOWN_USAGE,
      },
    }),
};
