import { z } from "zod";
import {
  type Lookup,
  lookupSchema,
  mcpToolName,
  type TranscriptEvent,
} from "../../agents/transcript.ts";
import { parseJsonLine } from "../../system/data/json_line.ts";
import { isFile } from "../../system/files/paths.ts";
import { readText } from "../../system/files/read.ts";

const loggedSchema = lookupSchema.extend({ text: z.string().default("") });

/** An agent's lookups: dsx's `log`, then its calls to `otherServers`, which keep none. */
export async function lookupsOf(
  log: string,
  events: TranscriptEvent[],
  otherServers: string[],
): Promise<Lookup[]> {
  const lines = isFile(log) ? readText(log).split("\n") : [];
  const asked = lines.flatMap((line) => parseJsonLine(line, loggedSchema) ?? []);
  for (const call of events) {
    if (call.type !== "tool-call") continue;
    const prefix = otherServers.map((name) => mcpToolName(name, "")).find((p) =>
      call.name.startsWith(p)
    );
    if (!prefix) continue;
    const result = events.find((event) => event.type === "tool-result" && event.id === call.id);
    const text = result?.type === "tool-result" ? result.output : "";
    asked.push({
      tool: call.name.slice(prefix.length),
      query: JSON.stringify(call.input ?? {}),
      text,
    });
  }
  if (asked.length === 0) return [];
  const { countTokens } = await import("../../system/text/token_count.ts");
  return asked.map(({ text, ...lookup }) => ({ ...lookup, tokens: countTokens(text) }));
}
