import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { isFile } from "../../system/files/paths.ts";
import { manifestAt } from "../dependencies/package_manager.ts";

/** Where React apps keep their first page. */
export const ENTRIES = [
  "src/App.tsx",
  "src/App.jsx",
  "src/app/page.tsx",
  "app/page.tsx",
  "app/routes/home.tsx",
  "app/routes/_index.tsx",
  "src/routes/index.tsx",
  "src/pages/index.tsx",
  "pages/index.tsx",
];

export function entryIn(folder: string): string | undefined {
  return ENTRIES.find((path) => isFile(join(folder, path)));
}

/** The members of a monorepo that have a page to build on; none if `root` is itself an app. */
export function appsIn(root: string): string[] {
  const isMonorepo = isFile(join(root, "pnpm-workspace.yaml")) || !!manifestAt(root)?.workspaces;
  if (!isMonorepo || entryIn(root)) return [];
  return globSync(["*/package.json", "*/*/package.json"], {
    cwd: root,
    ignore: ["**/node_modules"],
  }).sort().map((path) => join(root, dirname(path))).filter(entryIn);
}
