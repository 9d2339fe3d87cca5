import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { McpServer } from "../../agents/agent.ts";
import { passedVariables } from "../../agents/endpoint.ts";
import { DEFAULT_CATALOG } from "../../project/locate.ts";
import { saveCatalog } from "../../catalog/store.ts";
import { selfCommand } from "../../system/runtime/build.ts";
import { shellWord } from "../../system/process/shell_word.ts";
import type { Help } from "../planning/context.ts";
import type { Studio } from "../run_context.ts";
import type { Site } from "../isolation/trial_folders.ts";

/** Without these, programs do not start or do not find a browser. None is a secret. */
const BASIC_VARIABLES = ["LANG", "SystemRoot", "ComSpec", "PATHEXT", "DSX_CHROMIUM"];

/** The variables that everything in a site sees. */
export function siteVariables(site: Site): Record<string, string> {
  return {
    ...passedVariables(BASIC_VARIABLES),
    PATH: [site.bin, process.env.PATH || "/usr/local/bin:/usr/bin:/bin"].join(delimiter),
    TMPDIR: site.temporary,
    NO_COLOR: "1",
  };
}

export function dsxVariables(site: Site): Record<string, string> {
  return { DSX_CATALOG: join(site.workspace, DEFAULT_CATALOG), DSX_LOOKUP_LOG: site.lookupLog };
}

/** A script that runs this same dsx on the site's catalog, and logs what it is asked. */
export function writeDsxScript(path: string, site: Site): void {
  const variables = Object.entries(dsxVariables(site));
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
export function serversFor(help: Help, site: Site): Record<string, McpServer> {
  const [command, ...args] = selfCommand();
  const serving = (DSX_CATALOG: string): McpServer => ({
    command,
    args: [...args, "mcp"],
    env: { ...dsxVariables(site), DSX_CATALOG },
  });
  const servers = { ...help.servers };
  if (help.mcp) servers.dsx = serving(dsxVariables(site).DSX_CATALOG);
  if (help.manifest) {
    const path = join(site.home, "storybook-catalog.json");
    saveCatalog(path, help.manifest);
    servers.storybook = serving(path);
  }
  return servers;
}

/** Wraps a command so that it can write to its site and `writable` alone. */
export function confinerFor(
  studio: Studio,
  site: Site,
  { writable = [], servers = {} }: { writable?: string[]; servers?: Record<string, McpServer> } =
    {},
): ((command: string[]) => string[]) | undefined {
  if (studio.sandbox.name === "none") return undefined;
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
    studio.sandbox.wrap(command, {
      writable: [site.root, ...writable],
      temporary: site.temporary,
      hidden: studio.hidden(),
      needed: programs.filter((path) => path.startsWith("/")),
    });
}
