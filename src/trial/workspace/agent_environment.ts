import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { McpServer } from "../../agents/agent.ts";
import { homeVariables, passedVariables } from "../../agents/environment.ts";
import { DEFAULT_CATALOG } from "../../project/locate.ts";
import { saveCatalog } from "../../catalog/store.ts";
import { selfCommand } from "../../system/runtime/build.ts";
import { shellWord } from "../../system/process/shell_word.ts";
import type { Help } from "../planning/context.ts";
import type { RunContext } from "../run_context.ts";
import type { TrialFolders } from "../isolation/trial_folders.ts";

/** Without these, programs do not start or do not find a browser. None is a secret. */
const BASIC_VARIABLES = ["LANG", "SystemRoot", "ComSpec", "PATHEXT", "DSX_CHROMIUM"];

const TEMPORARY_VARIABLES = [
  "TMPDIR",
  ...process.platform === "win32" ? ["TEMP", "TMP"] : [],
  ...process.platform === "darwin" ? ["MAC_CHROMIUM_TMPDIR"] : [],
];

/** The variables that every process of a trial sees. */
export function trialVariables(folders: TrialFolders): Record<string, string> {
  return {
    ...passedVariables(BASIC_VARIABLES),
    PATH: [folders.bin, process.env.PATH || "/usr/local/bin:/usr/bin:/bin"].join(delimiter),
    ...Object.fromEntries(TEMPORARY_VARIABLES.map((name) => [name, folders.temporary])),
    NO_COLOR: "1",
  };
}

/** The variables for a project's own tools. An agent's adapter sets HOME itself. */
export function toolVariables(folders: TrialFolders): Record<string, string> {
  return { ...trialVariables(folders), ...homeVariables(folders.home) };
}

export function dsxVariables(folders: TrialFolders): Record<string, string> {
  return {
    DSX_CATALOG: join(folders.workspace, DEFAULT_CATALOG),
    DSX_LOOKUP_LOG: folders.lookupLog,
    // The agent's own check must find what the graders will count.
    DSX_STRICT: "all",
  };
}

/** A script that runs this same dsx on the workspace's catalog, and logs what it is asked. */
export function writeDsxScript(path: string, folders: TrialFolders): void {
  const variables = Object.entries(dsxVariables(folders));
  const settings = variables.map(([name, value]) => `${name}=${shellWord(value)}`).join(" ");
  const self = selfCommand();
  writeFileSync(path, `#!/bin/sh\n${settings} exec ${self.map(shellWord).join(" ")} "$@"\n`, {
    mode: 0o755,
  });
  if (process.platform === "win32") {
    writeFileSync(`${path}.cmd`, `@${self.map((word) => `"${word}"`).join(" ")} %*\r\n`);
  }
}

/** The MCP servers of an arm's contexts, other than a Storybook that has yet to start. */
export function serversFor(help: Help, folders: TrialFolders): Record<string, McpServer> {
  const [command, ...args] = selfCommand();
  const serving = (DSX_CATALOG: string): McpServer => ({
    command,
    args: [...args, "mcp"],
    env: { ...dsxVariables(folders), DSX_CATALOG },
  });
  const servers = { ...help.servers };
  if (help.mcp) servers.dsx = serving(dsxVariables(folders).DSX_CATALOG);
  if (help.manifest) {
    const path = join(folders.home, "storybook-catalog.json");
    saveCatalog(path, help.manifest);
    servers.storybook = serving(path);
  }
  return servers;
}

/** Wraps a command so that it can write to the trial's folders and `writable` alone. */
export function confinerFor(
  runContext: RunContext,
  folders: TrialFolders,
  { writable = [], servers = {} }: { writable?: string[]; servers?: Record<string, McpServer> } =
    {},
): ((command: string[]) => string[]) | undefined {
  if (runContext.sandbox.name === "none") return undefined;
  const started = Object.values(servers).flatMap((server) =>
    "command" in server ? [server.command, ...server.args ?? []] : []
  );
  const programs = [
    ...selfCommand(),
    ...started,
    ...(process.env.PATH ?? "").split(delimiter),
    process.env.DSX_CHROMIUM ?? "",
  ];
  return (command) =>
    runContext.sandbox.wrap(command, {
      writable: [folders.root, ...writable],
      temporary: folders.temporary,
      hidden: runContext.hiddenPaths(),
      needed: programs.filter((path) => path.startsWith("/")),
    });
}
