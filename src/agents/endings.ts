import type { Ending } from "./agent.ts";

export const CANCELLED: Ending = { status: "pending", reason: "cancelled" };
export const AWAITING_HANDBACK: Ending = { status: "pending", reason: "waiting to be handed back" };

/** Whether a round or trial has an outcome that is the agent's own doing, so is not run again. */
export const isFinished = (ending: Pick<Ending, "status"> | undefined): boolean =>
  ending?.status === "done" || ending?.status === "failed";

export const REFUSED: Ending = { status: "failed", reason: "the model refused" };

export const overCost = (dollars?: number): Ending => ({
  status: "failed",
  reason: `reached ${dollars ? `the limit of $${+dollars.toFixed(4)}` : "its limit of cost"}`,
  overCost: true,
});

// The CLIs pass these on as prose, often with no HTTP status.
const OVERFLOW =
  /context[ _](window|length|limit)|(prompt|input) (is |as )?too long|request[ _]too[ _]large|output token maximum/i;
const REFUSAL = /usage polic|safeguards flagged|content[ _](filter|polic)|flagged (as|for)/i;
const NO_QUOTA =
  /quota|credit balance|billing|out of credits|(usage|spend(ing)?|weekly|monthly) (limit|cap)|hit your \w* ?limit/i;
/** Google's clouds call their rate limit a quota. */
const PER_MINUTE = /per[ _](min|sec)/i;

/** A model call that failed. `status` is undefined where no HTTP reply came. */
export function serverError(status: number | undefined, detail: string): Ending {
  const isAboutRequest = !status || [400, 413, 422].includes(status);
  if (isAboutRequest && (status === 413 || OVERFLOW.test(detail))) {
    return { status: "failed", reason: `ran out of context: ${detail}` };
  }
  if (isAboutRequest && REFUSAL.test(detail)) {
    return { ...REFUSED, reason: `${REFUSED.reason}: ${detail}` };
  }
  if (
    status === 402 || ((status ?? 0) < 500 && NO_QUOTA.test(detail) && !PER_MINUTE.test(detail))
  ) {
    return { status: "error", reason: `the quota is used up: ${detail}`, transient: false };
  }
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
