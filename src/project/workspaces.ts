import { posix } from "node:path";
import picomatch from "picomatch";
import { z } from "zod";
import { validate } from "../system/data/validate.ts";
import { parseYaml } from "../system/data/yaml.ts";
import { portablePath } from "../system/files/paths.ts";
import { asObject, asStrings, type Folders, foldersOnDisk } from "./folders.ts";
import { PNPM_WORKSPACE } from "./members.ts";
import { textOf } from "./packages.ts";
import { filesUnder, WHOLE_PACKAGE } from "./walk.ts";

/** Where to look for members in a workspace that names none. */
export const USUAL_MEMBERS = ["*", "*/*", "*/*/*"];

const versions = z.record(z.string(), z.coerce.string());
const pnpmSchema = z.object({
  packages: z.array(z.string()).nullish(),
  catalog: versions.nullish(),
  catalogs: z.record(z.string(), versions).nullish(),
});

/** A monorepo of npm, Yarn, Bun or pnpm. */
export interface Workspace {
  folder: string;
  /** The folders of its members, sorted. */
  members: string[];
  /** The folders of the members that have a name, by that name. */
  packages: Map<string, string>;
  /** pnpm's shared versions, by catalog and package. */
  catalogs: Record<string, Record<string, string> | null | undefined>;
}

function membersOf(folders: Folders, folder: string, patterns: string[]): string[] {
  const manifestOf = (pattern: string): string => posix.join(pattern, "package.json");
  const ignore = patterns.filter((pattern) => pattern.startsWith("!"))
    .map((pattern) => manifestOf(pattern.slice(1)));
  const members = patterns.filter((pattern) => !pattern.startsWith("!")).flatMap((pattern) => {
    const { base, glob } = picomatch.scan(manifestOf(pattern));
    const start = folders.pathTo(glob ? base : pattern, folder);
    const depth = glob.includes("**") ? Infinity : glob.split("/").length - 1;
    const matches = picomatch(manifestOf(pattern), { ignore });
    return filesUnder(folders, start, (name) => name === "package.json", {
      ...WHOLE_PACKAGE,
      depth,
    })
      .filter((path) => matches(portablePath(folders.absolute(folder), folders.absolute(path))))
      .map((path) => folders.pathTo(posix.dirname(path)));
  });
  return [...new Set(members)].sort();
}

/** The workspace whose top is `folder`. `otherwise` are the patterns to use if it declares none. */
export function workspaceIn(
  folders: Folders,
  folder: string,
  otherwise: string[] = [],
): Workspace | undefined {
  const file = posix.join(folder, PNPM_WORKSPACE);
  const name = folders.absolute(file);
  const pnpm = folders.has(file)
    ? validate(pnpmSchema, parseYaml(folders.read(file) ?? "", name) ?? {}, name)
    : undefined;
  const declared = folders.manifest(folder).workspaces;
  if (!pnpm && !declared) return undefined;
  const patterns = pnpm?.packages ??
    asStrings(Array.isArray(declared) ? declared : asObject(declared).packages);
  const members = membersOf(folders, folder, patterns.length > 0 ? patterns : otherwise);
  const packages = new Map<string, string>();
  for (const member of members) {
    const name = textOf(folders.manifest(member).name);
    if (name) packages.set(name, member);
  }
  return { folder, members, packages, catalogs: { default: pnpm?.catalog, ...pnpm?.catalogs } };
}

/** The nearest workspace at or above `start`, whether or not its members are installed. */
export function workspaceAround(
  folders: Folders,
  start: string,
  otherwise?: string[],
): Workspace | undefined {
  for (const folder of folders.upward(start)) {
    const workspace = workspaceIn(folders, folder, otherwise);
    if (workspace) return workspace;
  }
}

/** The absolute folders of the packages in the monorepo around the folder `root`, by name. */
export function workspacePackages(root: string): Map<string, string> {
  const folders = foldersOnDisk(root);
  const packages = workspaceAround(folders, ".", USUAL_MEMBERS)?.packages ?? [];
  return new Map([...packages].map(([name, folder]) => [name, folders.absolute(folder)]));
}

/** The version that one of pnpm's `catalog:` specifiers stands for. Undefined for any other. */
export function sharedVersion(
  workspace: Workspace | undefined,
  name: string,
  specifier: string,
): string | undefined {
  const catalog = specifier.match(/^catalog:(.*)/)?.[1];
  return catalog === undefined
    ? undefined
    : workspace?.catalogs[catalog || "default"]?.[name] ?? "*";
}
