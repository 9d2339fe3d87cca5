import { posix } from "node:path";
import ignore, { type Ignore } from "ignore";
import { portablePath } from "../system/files/paths.ts";
import { rememberParses } from "../system/collections/remember.ts";
import type { Folders } from "./folders.ts";

const NEVER = /^(?:\.(?!storybook\/).*|node_modules\/|storybook-static\/|bower_components\/)$/;
/** Output, when it stands beside a package.json. */
const BUILT = /^(?:dist|build|out|coverage|vendor)\/$/;

interface IgnoreFile {
  rules: Ignore;
  /** The path from the ignore file's folder to the folder being listed. */
  prefix: string;
}

const rulesOf = rememberParses((_, text) => ignore({ allowRelativePaths: true }).add(text), 1e5);

function ignoreFileIn(folders: Folders, folder: string, prefix: string): IgnoreFile[] {
  const text = folders.read(posix.join(folder, ".gitignore"));
  return text ? [{ rules: rulesOf(folder, text), prefix }] : [];
}

/** The .gitignore files above `start`, outermost first, up to the repository's root or the project's. */
function ignoreFilesAbove(folders: Folders, start: string): IgnoreFile[] {
  const { root } = folders.files;
  const chain = folders.upward(start);
  const top = chain.findIndex((folder) =>
    folders.has(posix.join(folder, ".git/HEAD")) || folders.has(posix.join(folder, ".git"))
  );
  const files = chain.slice(1, (top >= 0 ? top : chain.indexOf(".")) + 1).reverse().flatMap((
    folder,
  ) => ignoreFileIn(folders, folder, `${portablePath(`${root}/${folder}`, `${root}/${start}`)}/`));
  // Whoever names an ignored folder wants what is in it.
  return files.filter(({ rules, prefix }) => !rules.ignores(prefix));
}

function isIgnored(name: string, ignoreFiles: IgnoreFile[]): boolean {
  let ignored = false;
  for (const { rules, prefix } of ignoreFiles) {
    const verdict = rules.test(prefix + name);
    ignored = verdict.ignored || (ignored && !verdict.unignored);
  }
  return ignored;
}

/** The wanted files under `start`, sorted, without dependencies, output and what git ignores. */
export function filesUnder(
  folders: Folders,
  start: string,
  wanted: (name: string) => boolean,
): string[] {
  const found: string[] = [];
  const visit = (folder: string, inherited: IgnoreFile[]): void => {
    const names = folders.list(folder);
    const ignoreFiles = names.includes(".gitignore")
      ? [...inherited, ...ignoreFileIn(folders, folder, "")]
      : inherited;
    for (const name of names) {
      const isFolder = name.endsWith("/");
      if (!(isFolder || wanted(name)) || NEVER.test(name)) continue;
      if (BUILT.test(name) && names.includes("package.json")) continue;
      if (isIgnored(name, ignoreFiles)) continue;
      const path = folder === "." ? name : `${folder}/${name}`;
      if (!isFolder) found.push(path);
      else {
        const below = ignoreFiles.map(({ rules, prefix }) => ({ rules, prefix: prefix + name }));
        visit(path.slice(0, -1), below);
      }
    }
  };
  visit(start, ignoreFilesAbove(folders, start));
  return found;
}
