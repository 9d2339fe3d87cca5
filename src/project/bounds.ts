import { join } from "node:path";
import { remember } from "../system/collections/remember.ts";
import { UserError } from "../system/errors.ts";
import { followLinks, isInside } from "../system/files/paths.ts";
import type { ProjectFiles } from "./files.ts";
import { Folders } from "./folders.ts";
import { repositoryAround, staysInProject } from "./locate.ts";
import { workspaceAround } from "./workspaces.ts";

/** The folder that holds the nearest node_modules, and the package in it. */
const IN_PACKAGE = /^(.*?)[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/**
 * `files` without what lies outside their repository, or workspace, and its installed packages:
 * for a caller that may not read the rest of the machine, by an import or through a link.
 */
export function withinBounds(files: ProjectFiles): ProjectFiles {
  const { root } = files;
  const folders = new Folders(files);
  const top = repositoryAround(root) ??
    folders.absolute(workspaceAround(folders, ".")?.folder ?? ".");
  const staysIn = staysInProject(top);
  const verdicts = new Map<string, boolean>();
  const isWithin = (file: string): boolean =>
    remember(verdicts, file, () => {
      const path = join(root, file);
      if (staysIn(path)) return true;
      // An installed package may be hoisted above the repository, or linked from a store.
      const [installed, holder] = IN_PACKAGE.exec(path) ?? [];
      if (!installed || !(isInside(top, holder) || isInside(holder, top))) return false;
      const home = followLinks(installed);
      return folders.has(`${folders.pathTo(installed)}/package.json`) &&
        isInside(home, followLinks(path));
    });
  return {
    root,
    has: (path) => files.has(path) && isWithin(path),
    list: (folder) => isWithin(folder) ? files.list(folder) : [],
    read(path) {
      if (isWithin(path)) return files.read(path);
      throw new UserError(`Refusing to read ${path}: it leads outside the project`, {
        hint: "Use a path inside it, with no link that leaves it.",
      });
    },
  };
}
