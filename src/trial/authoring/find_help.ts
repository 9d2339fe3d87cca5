import { join } from "node:path";
import { asObject, foldersOnDisk } from "../../project/folders.ts";
import { dependenciesOf, readPackageJson, textOf } from "../../project/packages.ts";
import { filesUnder } from "../../project/walk.ts";
import { workspacePackages } from "../../project/workspaces.ts";
import { isFile, isFolder, portablePath } from "../../system/files/paths.ts";

export const HELP_KINDS = ["docs", "skill", "cli", "mcp"] as const;

/** By kind: a context's value, as an experiment writes it. */
export type OwnHelp = Partial<Record<(typeof HELP_KINDS)[number], unknown>>;

const DOCS = ["llms-full.txt", "llms.txt", "public/llms-full.txt", "public/llms.txt", "docs"];
const MCP_SDK = /^@modelcontextprotocol\/|^(fastmcp|tmcp)$/;

const holds = (folder: string, wanted: RegExp): boolean =>
  isFolder(folder) &&
  filesUnder(foldersOnDisk(folder), ".", (name) => wanted.test(name), { depth: 2 }).length > 0;

/** The built programs of the package in `folder`. */
function programsIn(folder: string): [name: string, path: string][] {
  const { bin, name } = readPackageJson(folder) ?? {};
  const named = typeof bin === "string"
    ? { [String(name).replace(/.*\//, "")]: bin }
    : asObject(bin);
  return Object.entries(named).map((
    [name, path],
  ): [string, string] => [name, join(folder, textOf(path) ?? "")])
    .filter(([, path]) => isFile(path));
}

/**
 * The help that the repository at `root` has for its users' agents, with paths from `folder`. What
 * lies in hidden folders is for those who work on the repository, and is passed over.
 */
export function findHelp(root: string, libraries: string[], folder: string): OwnHelp {
  const homes = [...libraries, root];
  const members = [...new Set([...homes, ...workspacePackages(root).values()])];
  const from = (path: string): string =>
    `./${portablePath(folder, path)}`.replace(/^\.\/\.\./, "..");
  const isServer = (home: string): boolean =>
    dependenciesOf(readPackageJson(home)).some((name) => MCP_SDK.test(name));
  const docs = homes.flatMap((home) => DOCS.map((name) => join(home, name)))
    .find((path) => isFile(path) || holds(path, /\.mdx?$/));
  const skills = homes.map((home) => join(home, "skills")).find((path) =>
    holds(path, /^SKILL\.md$/)
  );
  const [cli] = members.filter((home) => libraries.includes(home) || /(^|[\\/-])cli$/.test(home))
    .flatMap(programsIn);
  const [server] = members.filter(isServer).flatMap(programsIn).filter(([name, path]) =>
    /mcp/i.test(name + portablePath(root, path))
  );
  return {
    ...docs && { docs: from(docs) },
    ...skills && { skill: from(skills) },
    ...cli && { cli: { [cli[0]]: `node ${from(cli[1])}` } },
    ...server && { mcp: { [server[0]]: { command: "node", args: [from(server[1])] } } },
  };
}
