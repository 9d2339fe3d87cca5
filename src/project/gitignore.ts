import { basename, posix } from "node:path";
import ignore, { type Ignore } from "ignore";
import { remember, rememberParses } from "../system/collections/remember.ts";
import { childOf } from "./files.ts";
import type { Folders } from "./folders.ts";

/** Tells whether git ignores a path. A folder's path ends in "/". */
export type IsIgnored = (path: string) => boolean;

interface IgnoreFile {
  rules: Ignore;
  /** The path from the file's own folder to the folder that is being asked about. */
  prefix: string;
}

const emptyRules = (): Ignore => ignore({ allowRelativePaths: true });
const rulesOf = rememberParses((_, text) => emptyRules().add(text), 1e5);

function ignoreFileOf(folder: string, text: string | undefined): IgnoreFile[] {
  return text ? [{ rules: rulesOf(folder, text), prefix: "" }] : [];
}

/** `files` are outermost first. The nearest one with a rule for `name` decides, as in git. */
function ignores(files: IgnoreFile[], name: string): boolean {
  for (const { rules, prefix } of files.toReversed()) {
    const { ignored, unignored } = rules.test(prefix + name);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** `files` as they apply inside the folder `name`. */
function descend(files: IgnoreFile[], name: string): IgnoreFile[] {
  const isKept = !ignores(files, name);
  return files.map(({ rules, prefix }) => {
    const folder = prefix + name;
    if (!isKept || !rules.ignores(folder)) return { rules, prefix: folder };
    // A nearer file took the folder back, so this one must not go on ignoring all that is in it.
    const exception = `!/${folder.replace(/[\\*?[\]]/g, "\\$&")}`;
    return { rules: emptyRules().add(rules).add(exception), prefix: folder };
  });
}

function ignoredBelow(
  start: string,
  above: IgnoreFile[],
  read: (path: string) => string | undefined,
): IsIgnored {
  const known = new Map<string, IgnoreFile[]>();
  const filesIn = (folder: string): IgnoreFile[] =>
    remember(known, folder, () => [
      ...folder === start || folder === "."
        ? above
        : descend(filesIn(posix.dirname(folder)), `${posix.basename(folder)}/`),
      ...ignoreFileOf(folder, read(childOf(folder, ".gitignore"))),
    ]);
  return (path) => {
    const cut = path.lastIndexOf("/", path.length - 2);
    return ignores(filesIn(cut < 0 ? "." : path.slice(0, cut)), path.slice(cut + 1));
  };
}

/** What the .gitignore files of a project leave out, where `read` gives a file's text by its path. */
export function ignoredBy(read: (path: string) => string | undefined): IsIgnored {
  return ignoredBelow(".", [], read);
}

/**
 * What git ignores under `start`. The .gitignore files above it count, up to the repository's top or
 * else the project's root, unless they ignore `start` itself: whoever names it wants what is in it.
 */
export function ignoredUnder(folders: Folders, start: string): IsIgnored {
  const read = (path: string): string | undefined =>
    folders.has(path) ? folders.read(path) : undefined;
  const chain = folders.upward(start);
  const repository = chain.findIndex((folder) =>
    folders.has(childOf(folder, ".git")) || folders.list(childOf(folder, ".git")).length > 0
  );
  let above: IgnoreFile[] = [];
  for (let level = repository >= 0 ? repository : chain.indexOf("."); level > 0; level--) {
    const folder = chain[level];
    const name = `${basename(folders.absolute(chain[level - 1]))}/`;
    above.push(...ignoreFileOf(folder, read(childOf(folder, ".gitignore"))));
    if (ignores(above, name)) return ignoredBelow(start, [], read);
    above = descend(above, name);
  }
  return ignoredBelow(start, above, read);
}
