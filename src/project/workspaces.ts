import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { foldersUpward, isFile } from "../system/files/paths.ts";
import { readPackageJson, textOf } from "./packages.ts";

const isWorkspaceRoot = (folder: string): boolean =>
  isFile(join(folder, "pnpm-workspace.yaml")) || !!readPackageJson(folder)?.workspaces;

/** The folders of the packages in the monorepo around `start`, by name, installed or not. */
export function workspacePackages(start: string): Map<string, string> {
  const root = [...foldersUpward(start)].find(isWorkspaceRoot);
  const manifests = root
    ? globSync("**/package.json", {
      cwd: root,
      absolute: true,
      deep: 4,
      ignore: ["**/node_modules", "**/dist"],
    })
    : [];
  return new Map(
    manifests.sort().flatMap((path): [string, string][] => {
      const name = textOf(readPackageJson(dirname(path))?.name);
      return name ? [[name, dirname(path)]] : [];
    }),
  );
}
