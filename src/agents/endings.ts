import type { Ending } from "./agent.ts";

export const CANCELLED: Ending = { status: "pending", reason: "cancelled" };
export const AWAITING_HANDBACK: Ending = { status: "pending", reason: "waiting to be handed back" };

/** Whether a round or trial has an outcome that is the agent's own doing, so is not run again. */
export const isFinished = (ending: Pick<Ending, "status"> | undefined): boolean =>
  ending?.status === "done" || ending?.status === "failed";

/** The model's server did not answer. `status` is undefined where no HTTP reply came. */
export function serverError(status: number | undefined, detail: string): Ending {
  const cause = status === 429
    ? "rate limited (HTTP 429)"
    : status === 401 || status === 403
    ? `the key was refused (HTTP ${status})`
    : `the model's server failed${status ? ` (HTTP ${status})` : ""}`;
  const transient = !status || status === 408 || status === 409 || status === 429 || status >= 500;
  return { status: "error", reason: `${cause}: ${detail}`, transient };
}

export function mcpError(server: string, detail?: string): Ending {
  return {
    status: "error",
    reason: `the MCP server "${server}" did not start${detail ? `: ${detail}` : ""}`,
  };
}

export function denialError(tool: string): Ending {
  return { status: "error", reason: `the agent was denied the tool ${tool}` };
}
