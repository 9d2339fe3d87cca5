import { packageAround, projectRootOf } from "../../project/locate.ts";
import { isInside } from "../../system/files/paths.ts";
import { appsIn } from "./app.ts";

/** The folder that trials should build in, and in a monorepo the members that it was chosen from. */
export function chooseApp(catalogPath: string, cwd: string): { root: string; members: string[] } {
  // In a monorepo the catalog may sit above the app that the command was run in.
  const catalogRoot = projectRootOf(catalogPath);
  const app = packageAround(cwd) ?? cwd;
  const appIsOutside = !isInside(catalogRoot, app) && isInside(catalogRoot, cwd);
  const root = appIsOutside ? catalogRoot : app;
  const members = appsIn(root);
  return { root: members[0] ?? root, members };
}
