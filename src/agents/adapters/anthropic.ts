import { VERSION } from "../../system/runtime/build.ts";
import { UserError } from "../../system/errors.ts";
import { type Agent, USUAL_READS } from "../agent.ts";
import { provenanceAt, variableOf } from "../environment.ts";
import { recorded } from "../recorder.ts";

const DEFAULT_MODEL = "claude-sonnet-5-5";

/** The built-in agent: a small tool loop with no shell, confined to its workspace. */
export const anthropic: Agent = {
  id: "anthropic",
  variables: ["ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "ANTHROPIC_CUSTOM_HEADERS"],
  reads: USUAL_READS,
  defaultModel: DEFAULT_MODEL,
  prepare(settings) {
    if (variableOf("ANTHROPIC_API_KEY", settings)) return Promise.resolve(VERSION);
    const hint =
      "Set ANTHROPIC_API_KEY. Calls to the model cost money; dsx run --dry-run needs no key.";
    return Promise.reject(new UserError("The anthropic agent has no API key", { hint }));
  },
  provenance: (settings) => provenanceAt(variableOf("ANTHROPIC_BASE_URL", settings), settings),
  run: (assignment) =>
    recorded(assignment, VERSION, async (recorder) => {
      const { runLoop } = await import("../loop/loop.ts");
      recorder.model ??= DEFAULT_MODEL;
      return runLoop(assignment, recorder, USUAL_READS);
    }),
};
