import { resolve } from "node:path";
import { repositoryAround } from "../../project/locate.ts";
import { isInside, portablePath } from "../../system/files/paths.ts";

/** Turns a report's paths into those that a code host knows: from the top of the repository. */
export function repositoryPaths(cwd: string = process.cwd()): (file: string) => string {
  // A checkout that was downloaded as an archive has no .git.
  const workspace = process.env.GITHUB_WORKSPACE;
  const top = repositoryAround(cwd) ?? (workspace && isInside(workspace, cwd) ? workspace : cwd);
  return (file) => top === cwd ? file : portablePath(top, resolve(cwd, file));
}
