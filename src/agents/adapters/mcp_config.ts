import { join } from "node:path";
import { writeJson } from "../../system/files/atomic.ts";
import type { Assignment } from "../agent.ts";

/** Writes the arm's servers in the `mcpServers` form that most agents read, and gives the path. */
export function writeMcpConfig({ home, mcpServers }: Assignment): string {
  const path = join(home, "mcp.json");
  const typed = Object.entries(mcpServers)
    .map((
      [name, server],
    ) => [name, "url" in server ? { type: "http", ...server } : { args: [], ...server }]);
  writeJson(path, { mcpServers: Object.fromEntries(typed) });
  return path;
}
