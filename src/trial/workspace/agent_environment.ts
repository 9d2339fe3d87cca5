import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { McpServer } from "../../agents/agent.ts";
import { homeVariables, passedVariables } from "../../agents/environment.ts";
import { DEFAULT_CATALOG } from "../../project/locate.ts";
import { saveCatalog } from "../../catalog/store.ts";
import { selfCommand } from "../../system/runtime/build.ts";
import { localShellWord, shellWord } from "../../system/process/shell_word.ts";
import { findProgram } from "../../system/process/process.ts";
import { TrialError } from "../hooks/hooks.ts";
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

const userPath = (): string => process.env.PATH || "/usr/local/bin:/usr/bin:/bin";

/** The variables that every process of a trial sees. */
export function trialVariables(folders: TrialFolders): Record<string, string> {
  return {
    ...passedVariables(BASIC_VARIABLES),
    PATH: [folders.bin, userPath()].join(delimiter),
    ...Object.fromEntries(TEMPORARY_VARIABLES.map((name) => [name, folders.temporary])),
    NO_COLOR: "1",
  };
}

/** The variables for a project's own tools. An agent's adapter sets HOME itself. */
export function toolVariables(folders: TrialFolders): Record<string, string> {
  return { ...trialVariables(folders), ...homeVariables(folders.home) };
}

export const DSX_CLI = "dsx CLI";
export const cliName = (program: string): string => `${program} CLI`;
export const serverName = (server: string): string => `${server} MCP server`;

/** The variables by which a call to the help called `source` is written to the trial's log. */
export function logVariables(folders: TrialFolders, source: string): Record<string, string> {
  return { DSX_LOOKUP_LOG: folders.lookupLog, DSX_LOOKUP_SOURCE: source };
}

export function dsxVariables(folders: TrialFolders, source = DSX_CLI): Record<string, string> {
  return {
    DSX_CATALOG: join(folders.workspace, DEFAULT_CATALOG),
    ...logVariables(folders, source),
    // The agent's own check must find what the graders will count.
    DSX_STRICT: "all",
  };
}

/** A script that runs this same dsx with `args`, and then its own arguments. */
function writeScript(path: string, variables: Record<string, string>, args: string[] = []): void {
  const [settings, command] = [Object.entries(variables), [...selfCommand(), ...args]];
  const words = [
    ...settings.map(([name, value]) => `${name}=${shellWord(value)}`),
    "exec",
    ...command.map(shellWord),
  ];
  writeFileSync(path, `#!/bin/sh\n${words.join(" ")} "$@"\n`, { mode: 0o755 });
  if (process.platform !== "win32") return;
  const lines = [
    "setlocal",
    ...settings.map(([name, value]) => `set "${name}=${value}"`),
    `${command.map((word) => localShellWord(word)).join(" ")} %*`,
  ];
  writeFileSync(`${path}.cmd`, lines.map((line) => `@${line}\r\n`).join(""));
}

/** A script that runs dsx on the workspace's catalog, and logs what it is asked. */
export function writeDsxScript(path: string, folders: TrialFolders): void {
  writeScript(path, dsxVariables(folders));
}

/** Puts each of the team's own CLIs on the agent's PATH, behind a script that logs its calls. */
export function writeProgramScripts({ programs }: Help, folders: TrialFolders): void {
  const PATH = [join(folders.workspace, "node_modules/.bin"), userPath()].join(delimiter);
  for (const { name, command } of programs) {
    const [program] = command.match(/^[\w.-]+(?= |$)/) ?? [];
    if (program && !findProgram(program, PATH)) {
      throw new TrialError(
        `the CLI "${program}" is neither on PATH nor in the template's packages`,
      );
    }
    writeScript(
      join(folders.bin, name),
      { ...logVariables(folders, cliName(name)), PATH },
      ["record", "--name", name, "--shell", "--", command],
    );
  }
}

/** The MCP servers of an arm's contexts that are dsx itself. */
export function dsxServers(help: Help, folders: TrialFolders): Record<string, McpServer> {
  const [command, ...args] = selfCommand();
  const serving = (name: string, DSX_CATALOG: string): McpServer => ({
    command,
    args: [...args, "mcp"],
    env: { ...dsxVariables(folders, serverName(name)), DSX_CATALOG },
  });
  const servers: Record<string, McpServer> = {};
  if (help.mcp) servers.dsx = serving("dsx", dsxVariables(folders).DSX_CATALOG);
  if (help.manifest) {
    const path = join(folders.home, "storybook-catalog.json");
    saveCatalog(path, help.manifest);
    servers.storybook = serving("storybook", path);
  }
  return servers;
}

/** Wraps a command so that it can write to the trial's folders and `writable` alone. */
export function confinerFor(
  runContext: RunContext,
  folders: TrialFolders,
  { writable = [], servers = {}, scripts = [] }: {
    writable?: string[];
    servers?: Record<string, McpServer>;
    scripts?: string[];
  } = {},
): ((command: string[]) => string[]) | undefined {
  if (runContext.sandbox.name === "none") return undefined;
  const started = Object.values(servers).flatMap((server) =>
    "command" in server ? [server.command, ...server.args ?? []] : []
  );
  const programs = [
    ...selfCommand(),
    ...started,
    ...scripts,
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
