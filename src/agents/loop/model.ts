import { setTimeout as sleep } from "node:timers/promises";
import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { messageOf } from "../../system/errors.ts";
import { serverError } from "../endings.ts";
import type { Recorder } from "../recorder.ts";

const MAX_RETRIES = 4;
const LONGEST_WAIT_MS = 60_000;

export function connectModel(): Anthropic {
  return new Anthropic({
    apiKey: process.env.ANTHROPIC_API_KEY,
    authToken: null,
    baseURL: process.env.ANTHROPIC_BASE_URL || undefined,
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
    try {
      reply = await client.messages.stream(request, { signal }).finalMessage();
    } catch (error) {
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
    recorder.spend({
      input: reply.usage.input_tokens,
      cacheRead: reply.usage.cache_read_input_tokens ?? 0,
      cacheWrite: reply.usage.cache_creation_input_tokens ?? 0,
      output: reply.usage.output_tokens,
    });
    return reply;
  }
}
