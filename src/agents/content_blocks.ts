import { z } from "zod";

const block = z.object({
  type: z.string().optional(),
  text: z.string().optional(),
  uri: z.string().optional(),
  resource: z.object({ text: z.string().optional(), uri: z.string().optional() }).optional(),
}).catch({});

function textOfBlock(content: unknown): string {
  const { type, text, resource, uri = resource?.uri } = block.parse(content);
  return text ?? resource?.text ?? `[${[type, uri].filter(Boolean).join(" ")}]`;
}

/** The text of a tool's result, which is a string or a list of content blocks. */
export function textOfBlocks(content: unknown): string {
  if (typeof content === "string") return content;
  return Array.isArray(content) ? content.map(textOfBlock).join("\n") : "";
}
