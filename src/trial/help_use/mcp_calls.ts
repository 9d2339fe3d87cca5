import { z } from "zod";
import { textOfBlocks } from "../../agents/content_blocks.ts";
import { logLookup } from "../../lookups/lookup_log.ts";
import { parseJsonLine } from "../../system/data/json_line.ts";

const message = z.object({
  id: z.union([z.string(), z.number()]),
  method: z.string().optional(),
  params: z.object({
    name: z.string().optional(),
    uri: z.string().optional(),
    arguments: z.unknown().optional(),
  }).optional().catch(undefined),
  result: z.object({
    content: z.unknown().optional(),
    contents: z.unknown().optional(),
    isError: z.boolean().optional(),
  }).optional().catch(undefined),
  error: z.object({ message: z.string().default("") }).optional(),
});

const batch = z.union([message.transform((one) => [one]), z.array(message)]);

const LOOKUP_METHODS = ["tools/call", "resources/read", "prompts/get"];

/** Reads the messages between an agent and an MCP server, and logs each question with its answer. */
export class McpCalls {
  readonly #asked = new Map<string | number, [tool: string, query: string]>();

  /** `variables` name the log. */
  constructor(readonly variables?: Record<string, string>) {}

  fromClient(json: string): void {
    for (const { id, method = "", params } of parseJsonLine(json, batch) ?? []) {
      if (!LOOKUP_METHODS.includes(method)) continue;
      const query = params?.uri ?? JSON.stringify(params?.arguments ?? {});
      this.#asked.set(id, [params?.name ?? method, query]);
    }
  }

  fromServer(json: string): void {
    for (const { id, method, result, error } of parseJsonLine(json, batch) ?? []) {
      const question = this.#asked.get(id);
      if (method || !question) continue;
      this.#asked.delete(id);
      const text = error?.message ?? textOfBlocks(result?.content ?? result?.contents);
      logLookup(
        ...question,
        { text, failed: !!error || result?.isError || undefined },
        this.variables,
      );
    }
  }
}
