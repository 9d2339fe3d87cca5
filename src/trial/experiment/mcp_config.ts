import { resolve } from "node:path";
import { z } from "zod";
import type { McpServer } from "../../agents/agent.ts";
import { fingerprint } from "../../system/hash.ts";
import { isFile } from "../../system/files/paths.ts";
import { readBytes } from "../../system/files/read.ts";
import { validate } from "../../system/data/validate.ts";
import { isScript, type Variables } from "./variables.ts";

const word = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const serverSchema = z.object({
  command: z.string().min(1).optional(),
  args: z.array(word).default([]),
  env: z.record(z.string(), word).default({}),
  url: z.string().min(1).optional(),
  headers: z.record(z.string(), word).default({}),
}).refine(({ command, url }) => !command !== !url, "a server needs either a command or a url");

const serversSchema = z.record(
  z.string().regex(/^[\w-]+$/, "a server's name holds letters, digits, - and _ only"),
  serverSchema,
).refine((servers) => Object.keys(servers).length > 0, "it names no server");

export interface McpConfig {
  servers: Record<string, McpServer>;
  /** A fingerprint of the config as written, and the scripts that it starts. */
  fingerprint: string;
}

/**
 * Reads servers in any of the usual forms: bare, or under `mcpServers` or `servers`. They start in
 * the workspace, so a file that is named relative to `folder` gets its full path.
 */
export function parseMcpConfig(
  data: unknown,
  source: string,
  folder: string,
  variables: Variables,
): McpConfig {
  const wrapped = data as { mcpServers?: unknown; servers?: unknown } | null;
  const declared = validate(serversSchema, wrapped?.mcpServers ?? wrapped?.servers ?? data, source);
  const scripts: Uint8Array[] = [];
  const locate = (text: string): string => {
    const word = variables.expand(text);
    const path = resolve(folder, word);
    if (!/[./]/.test(word) || !isFile(path)) return word;
    if (isScript(path)) scripts.push(readBytes(path));
    return path;
  };
  const expandAll = (values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(values).map(([key, value]) => [key, variables.expand(value, key)]),
    );
  const servers = Object.entries(declared).map(([name, { command, args, env, url, headers }]) => [
    name,
    command
      ? { command: locate(command), args: args.map(locate), env: expandAll(env) }
      : { url: variables.expand(url!), headers: expandAll(headers) },
  ]);
  return {
    servers: Object.fromEntries(servers),
    fingerprint: fingerprint(JSON.stringify(declared), ...scripts),
  };
}
