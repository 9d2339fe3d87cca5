import { join } from "node:path";
import { project } from "./project.ts";

export function assignment(settings, { files = {}, limits = {}, ...rest } = {}) {
  return {
    settings,
    prompt: "- Write Hello.tsx.",
    workspace: project(files),
    home: project(),
    env: { PATH: process.env.PATH },
    mcpServers: {},
    limits: { seconds: 120, ...limits },
    signal: new AbortController().signal,
    onEvent() {},
    ...rest,
  };
}

/** By default, an MCP server with one tool, `lookup`. */
export const lookupServer = (file = "lookup_server.ts") => ({
  command: Deno.execPath(),
  args: ["run", "-A", "--no-check", join(import.meta.dirname, file)],
});
