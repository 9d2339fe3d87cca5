import { posix } from "node:path";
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

export interface Changes {
  /** Files that differ from the earlier state, untracked and deleted ones included. */
  changed: Set<string>;
  earlier: ProjectFiles;
  /** Whether the earlier commit holds a file. */
  wasCommitted(path: string): boolean;
  /** The way from the top of the repository to the project's root. */
  prefix: string;
}

/**
 * Compares the working tree with the commit where it forked from `ref`. That takes in the whole
 * repository, since a project's system and theme may lie in another of its packages.
 */
export function changesSince(ref: string, files: ProjectFiles): Changes {
  const git = new Git(files.root, ref);
  const base = git.forkPoint();
  const prefix = git.prefix();
  const fromRoot = (path: string): string =>
    path.startsWith(prefix) ? path.slice(prefix.length) : posix.relative(`/${prefix}`, `/${path}`);

  /** For each path, the id of the blob that it was then; null for a new file. */
  const origins = new Map<string, string | null>();
  for (
    const path of git.fields(
      "ls-files",
      "--others",
      "--exclude-standard",
      "--full-name",
      "-z",
      ":/",
    )
  ) {
    origins.set(fromRoot(path), null);
  }
  const fields = git.fields(
    "-c",
    "diff.relative=false",
    "diff",
    "--raw",
    "--no-abbrev",
    "--find-renames",
    "-z",
    base,
    "--",
  );
  for (let i = 0; i < fields.length;) {
    const [mode, , blob, , status] = fields[i++].split(" ");
    // A link's blob is its target's name, and a submodule has none.
    const origin = mode.startsWith(":100") ? blob : null;
    origins.set(fromRoot(fields[i++]), origin);
    if (/^[RC]/.test(status)) origins.set(fromRoot(fields[i++]), origin);
  }

  const wanted = [...origins].filter(([path]) => isCheckable(path) || ALSO_READ.test(path));
  const then = new Map<string, string | null>(wanted.map(([path]) => [path, null]));
  const stored = wanted.filter(([, blob]) => blob);
  git.blobs(stored.map(([, blob]) => blob!)).forEach((bytes, index) => {
    const [path] = stored[index];
    if (!bytes) throw git.missingContent(path);
    then.set(path, decodeText(bytes));
  });
  return {
    changed: new Set(origins.keys()),
    earlier: withChanges(files, then),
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
