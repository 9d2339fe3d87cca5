import { join } from "node:path";
import { asObject } from "../../project/folders.ts";
import { readJson } from "../../system/data/json.ts";
import { isFile } from "../../system/files/paths.ts";

interface App {
  name: string;
  root: unknown;
  options: Record<string, unknown>;
  configurations: Record<string, unknown>;
}

/** The application of the angular.json in `folder`: the one at the root, or else the first. */
export function appIn(folder: string): App | undefined {
  const path = join(folder, "angular.json");
  const apps = Object.entries(asObject(asObject(isFile(path) && readJson(path)).projects))
    .filter(([, project]) => asObject(project).projectType === "application")
    .map(([name, project]) => {
      const { root, architect, targets = architect } = asObject(project);
      const { options, configurations } = asObject(asObject(targets).build);
      return { name, root, options: asObject(options), configurations: asObject(configurations) };
    });
  return apps.find(({ root }) => !root) ?? apps[0];
}

export function ngBuild(folder: string, site: string): string[] {
  const app = appIn(folder);
  return [
    ...["ng", "build", ...app ? [app.name] : []],
    // A production build downloads the app's fonts, and fails on the size of a stylesheet.
    ...app?.configurations.development ? ["--configuration", "development"] : [],
    ...["--output-path", site, "--base-href", "/", "--source-map"],
  ];
}
