import { join } from "node:path";
import { writeJson } from "../system/files/atomic.ts";
import type { McpServer } from "./agent.ts";

/** Writes mcp.json in `folder`, in the form that most agents read, and gives its path. */
export function writeMcpConfig(folder: string, mcpServers: Record<string, McpServer>): string {
  const path = join(folder, "mcp.json");
  const typed = Object.entries(mcpServers)
    .map((
      [name, server],
    ) => [name, "url" in server ? { type: "http", ...server } : { args: [], ...server }]);
  writeJson(path, { mcpServers: Object.fromEntries(typed) });
  return path;
}
