import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { type ProjectFiles, withChanges } from "../../project/files.ts";
import { CSS_MODULE } from "../../syntax/modules.ts";
import { decodeText } from "../../system/text/encoding.ts";
import { STYLESHEET_FILE } from "../../theme/css/stylesheet_file.ts";
import { isCheckable } from "../facts/read_facts.ts";
import { Git } from "./git.ts";

/** What a check or an index may read, besides what it checks. */
const ALSO_READ = /\.(?:jsonc?|mdx?|[cm]?ts|css)$/i;
const SHARED_CONFIG =
  /(?:^|\/)(?:tailwind[^/]*\.[cm]?[jt]s|(?:[jt]sconfig[^/]*|package|components)\.json)$/;

export const isRead = (path: string): boolean => isCheckable(path) || ALSO_READ.test(path);

export interface Changes {
  /** Files that differ from the earlier state, untracked and deleted ones included. */
  changed: Set<string>;
  earlier: ProjectFiles;
  /** Whether the earlier commit holds a file. */
  wasCommitted(path: string): boolean;
  /** The way from the top of the repository to the project's root. */
  prefix: string;
}

/** The text that a file had then: null for a new one, undefined for a kind that nothing reads. */
type EarlierTexts = Map<string, string | null | undefined>;

interface Difference {
  path: string;
  /** The blob that it was, or for a submodule the commit. Absent for what is new. */
  origin?: string;
  isRepository?: boolean;
}

/** What differs from the commit `base`, by paths from the top of the repository. */
function differencesFrom(base: string, git: Git): Difference[] {
  const differences: Difference[] = [];
  const deleted: Difference[] = [];
  const options = ["--raw", "--no-abbrev", "--find-renames", "--ignore-submodules=none", "-z"];
  const fields = git.fields("-c", "diff.relative=false", "diff", ...options, base, "--");
  for (let i = 0; i < fields.length;) {
    const [modeThen, mode, id, , status] = fields[i++].slice(1).split(" ");
    const isRepository = mode === "160000";
    // A link's blob is its target's name.
    const origin = modeThen.startsWith(isRepository ? "160" : "100") ? id : undefined;
    differences.push({ path: fields[i++], origin, isRepository });
    if (status === "D") deleted.push(differences.at(-1)!);
    if (/^[RC]/.test(status)) differences.push({ path: fields[i++], origin, isRepository });
  }
  // Git sees no move until it is staged.
  const byName = Map.groupBy(deleted, ({ path }) => posix.basename(path));
  const untracked = git.fields(
    "ls-files",
    "--others",
    "--exclude-standard",
    "--full-name",
    "-z",
    ":/",
  );
  return differences.concat(untracked.map((path) => {
    if (path.endsWith("/")) return { path: path.slice(0, -1), isRepository: true };
    const namesakes = byName.get(posix.basename(path));
    return { path, origin: namesakes?.length === 1 ? namesakes.pop()!.origin : undefined };
  }));
}

/** For the repository at `top` and those within it. Without a `base`, all of it is new. */
function earlierTexts(top: string, base: string | undefined, ref: string): EarlierTexts {
  const git = new Git(top, ref);
  const differences: Difference[] = base
    ? differencesFrom(base, git)
    : git.fields("ls-files", "--cached", "--others", "--exclude-standard", "-z").map((path) => ({
      path,
    }));
  const hasText = ({ path, isRepository }: Difference): boolean => !isRepository && isRead(path);
  const texts: EarlierTexts = new Map(
    differences.map((one) => [one.path, hasText(one) ? null : undefined]),
  );
  const stored = differences.filter((one) => one.origin && hasText(one));
  git.blobs(stored.map(({ origin }) => origin!)).forEach((bytes, index) => {
    if (!bytes) throw git.missingContent(stored[index].path);
    texts.set(stored[index].path, decodeText(bytes));
  });
  for (const { path, origin, isRepository } of differences) {
    if (!isRepository || !existsSync(join(top, path, ".git"))) continue;
    for (const [inner, text] of earlierTexts(join(top, path), origin, ref)) {
      texts.set(`${path}/${inner}`, text);
    }
  }
  return texts;
}

/**
 * Compares the working tree with the commit where it forked from `ref`. That takes in the whole
 * repository, since a project's system and theme may lie in another of its packages.
 */
export function changesSinceCommit(ref: string, files: ProjectFiles): Changes {
  const git = new Git(files.root, ref);
  const base = git.forkPoint();
  const { top, prefix } = git.place();
  const fromRoot = (path: string): string =>
    path.startsWith(prefix) ? path.slice(prefix.length) : posix.relative(`/${prefix}`, `/${path}`);
  const texts = [...earlierTexts(top, base, ref)].map(([path, text]) =>
    [fromRoot(path), text] as const
  );
  const known = texts.filter((entry): entry is [string, string | null] => entry[1] !== undefined);
  return {
    changed: new Set(texts.map(([path]) => path)),
    earlier: withChanges(files, new Map(known)),
    wasCommitted: (path) => git.fields("ls-tree", "-z", base, "--", path).length > 0,
    prefix,
  };
}

/** Whether a change can break files that it does not touch: through a stylesheet, a config or an import. */
export function reachesOtherFiles({ changed, earlier }: Changes, files: ProjectFiles): boolean {
  return [...changed].some((path) => {
    if (SHARED_CONFIG.test(path)) return true;
    if (STYLESHEET_FILE.test(path)) return !CSS_MODULE.test(path) || earlier.has(path);
    return isCheckable(path) && !files.has(path);
  });
}
