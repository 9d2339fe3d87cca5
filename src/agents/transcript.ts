import { z } from "zod";

const transcriptEventSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("message"), role: z.enum(["user", "assistant"]), text: z.string() }),
  z.object({ type: z.literal("tool-call"), id: z.string(), name: z.string(), input: z.unknown() }),
  z.object({
    type: z.literal("tool-result"),
    id: z.string(),
    output: z.string(),
    failed: z.boolean(),
  }),
  z.object({
    type: z.literal("todos"),
    items: z.array(z.object({ text: z.string(), done: z.boolean() })),
  }),
  /** Retries, warnings and the like: neither the agent's words nor a tool's. */
  z.object({ type: z.literal("notice"), text: z.string() }),
]);

/** One question to the design system's docs, by CLI or MCP. */
export const lookupSchema = z.object({
  /** `list`, `find`, `show`, `check` and so on, or another server's tool. */
  tool: z.string(),
  query: z.string(),
  /** The answer's size in o200k tokens. */
  tokens: z.number().optional(),
  /** Component names in the answer, best first. */
  results: z.array(z.string()).optional(),
  /** A search had a strong match, or a name was found. */
  answered: z.boolean().optional(),
  /** The name of the help that was asked, as in `helpUse`. */
  source: z.string().optional(),
  /** The team's own CLI or server gave an error. */
  failed: z.boolean().optional(),
});

/** How often each help was called or read, by its name. Null where dsx could not see. */
export const helpUseSchema = z.record(z.string(), z.number().nullable());

/** `input` leaves out what was read from or written to a cache. */
const tokensSchema = z.object({
  input: z.number(),
  cacheRead: z.number(),
  cacheWrite: z.number(),
  output: z.number(),
});

/** Null is unknown. */
export const usageSchema = z.object({
  tokens: tokensSchema.nullable(),
  /** Dollars. */
  cost: z.number().nullable(),
  seconds: z.number().nullable(),
  apiSeconds: z.number().nullable(),
  turns: z.number().nullable(),
  toolCalls: z.number().nullable(),
});

export const transcriptSchema = z.object({
  agent: z.string(),
  agentVersion: z.string(),
  model: z.string().optional(),
  events: z.array(transcriptEventSchema),
  lookups: z.array(lookupSchema),
  helpUse: helpUseSchema.optional(),
  usage: usageSchema,
});

export type TranscriptEvent = z.infer<typeof transcriptEventSchema>;
export type Lookup = z.infer<typeof lookupSchema>;
export type HelpUse = z.infer<typeof helpUseSchema>;
export type Tokens = z.infer<typeof tokensSchema>;
export type Usage = z.infer<typeof usageSchema>;
export type Transcript = z.infer<typeof transcriptSchema>;

/** How a transcript names an MCP server's tool. */
export const mcpToolName = (server: string, tool: string): string => `mcp__${server}__${tool}`;

export const isModelReply = (event: TranscriptEvent): boolean =>
  event.type === "tool-call" || (event.type === "message" && event.role === "assistant");

export function finalReply({ events }: Transcript): string {
  const last = events.findLast((event) => event.type === "message" && event.role === "assistant");
  return last?.type === "message" ? last.text : "";
}
