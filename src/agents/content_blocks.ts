/** The text of a tool's result, which is a string or a list of content blocks. */
export function textOfBlocks(content: unknown): string {
  if (typeof content === "string") return content;
  if (!Array.isArray(content)) return "";
  return content.map((block) => typeof block?.text === "string" ? block.text : `[${block?.type}]`)
    .join("\n");
}
