import { join } from "node:path";
import type { Builder } from "../../frameworks/app_layout.ts";
import { APP_LAYOUTS } from "../../frameworks/frameworks.ts";
import { dependenciesOf, readPackageJson } from "../../project/packages.ts";
import { isFile } from "../../system/files/paths.ts";

export const VITE: Builder = {
  name: "Vite",
  package: "vite",
  build: (_, site) => ({
    package: "vite",
    command: [
      ...["vite", "build", "--outDir", site, "--emptyOutDir"],
      ...["--base", "/", "--sourcemap", "hidden"],
    ],
  }),
};

/** What builds the app in `folder`. Only an app on plain Vite has an index.html at its root. */
export function builderIn(folder: string): Builder {
  if (isFile(join(folder, "index.html"))) return VITE;
  const declared = dependenciesOf(readPackageJson(folder));
  return APP_LAYOUTS.flatMap(({ builder }) => builder ?? [])
    .find((builder) => declared.includes(builder.package)) ?? VITE;
}
