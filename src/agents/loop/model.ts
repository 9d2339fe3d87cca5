import { setTimeout as sleep } from "node:timers/promises";
import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { messageOf } from "../../system/errors.ts";
import type { AgentSettings } from "../agent.ts";
import { serverError } from "../endings.ts";
import { variableOf } from "../environment.ts";
import { messageTokens } from "../usage.ts";
import type { Recorder } from "../recorder.ts";

const MAX_RETRIES = 4;
const LONGEST_WAIT_MS = 60_000;

export function connectModel(settings: AgentSettings): Anthropic {
  return new Anthropic({
    apiKey: variableOf("ANTHROPIC_API_KEY", settings),
    authToken: null,
    baseURL: variableOf("ANTHROPIC_BASE_URL", settings),
    // The SDK would not retry a stream that breaks, and its waits would count towards the timeout.
    maxRetries: 0,
    logLevel: "off",
  });
}

function waitBefore(retry: number, error: unknown): number {
  const asked = error instanceof APIError
    ? parseFloat(error.headers?.get("retry-after") ?? "")
    : NaN;
  return Math.min(asked >= 0 ? asked * 1000 : 500 * 2 ** retry, LONGEST_WAIT_MS);
}

/** One reply, with its usage recorded. Undefined means that the recorder has been halted. */
export async function callModel(
  client: Anthropic,
  request: Anthropic.MessageStreamParams,
  recorder: Recorder,
): Promise<Anthropic.Message | undefined> {
  const { signal, usage } = recorder;
  for (let retry = 0; !signal.aborted; retry++) {
    const started = performance.now();
    let reply: Anthropic.Message;
    let begun: Anthropic.Usage | undefined;
    try {
      reply = await client.messages.stream(request, { signal })
        .on("streamEvent", (_, soFar) => begun = soFar.usage).finalMessage();
    } catch (error) {
      // A reply that broke off, or was stopped, is billed as far as it came.
      if (begun) recorder.spend(messageTokens(begun));
      if (signal.aborted) break;
      const ending = serverError(
        error instanceof APIError ? error.status : undefined,
        messageOf(error),
      );
      if (!ending.transient || retry === MAX_RETRIES) {
        recorder.halt(ending);
        break;
      }
      const wait = waitBefore(retry, error);
      recorder.retrying(ending.reason!, performance.now() - started + wait);
      await sleep(wait, undefined, { signal }).catch(() => {});
      continue;
    }
    usage.apiSeconds = (usage.apiSeconds ?? 0) + Math.round(performance.now() - started) / 1000;
    recorder.spend(messageTokens(reply.usage));
    return reply;
  }
}
