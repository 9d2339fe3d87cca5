import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { benchFolder, DSX, installed } from "./measure.ts";

/** The peer, and what the corpora's stylesheets and components import. */
const PACKAGES = [
  "@shadcn/lint@0.2.5",
  "oxlint@1",
  "tailwindcss@4.3.5",
  "tw-animate-css@1",
  "tailwindcss-animate@1",
  "@tailwindcss/typography@0.5",
  "class-variance-authority@0.7",
  "radix-ui@1",
  "@types/react@19",
];

/** A copy of a shadcn project, with packages linked and its components indexed. Nothing in it is run. */
export function preparedCopy(name: string, sources: string[]): string {
  const copy = join(benchFolder("check"), name);
  rmSync(copy, { recursive: true, force: true });
  const wanted = (path: string): boolean => !/[\\/](node_modules|\.git|\.dsx|public)$/.test(path);
  for (const source of sources) cpSync(source, copy, { recursive: true, filter: wanted });
  symlinkSync(join(installed("shadcn-lint", PACKAGES), "node_modules"), join(copy, "node_modules"));
  const { aliases } = JSON.parse(readFileSync(join(copy, "components.json"), "utf8"));
  const ui = aliases.ui.replace("@/", "");
  execFileSync(DSX, ["index", existsSync(join(copy, ui)) ? ui : join("src", ui)], {
    cwd: copy,
    stdio: "ignore",
  });
  return copy;
}

/** The app's own file of median size among those that set a class. */
export function typicalFile(app: string, files: string[]): string {
  const pages = files.filter((file) =>
    file.endsWith(".tsx") && !file.includes("/ui/") &&
    readFileSync(join(app, file), "utf8").includes("className=")
  );
  const size = (file: string): number => statSync(join(app, file)).size;
  return pages.sort((a, b) => size(a) - size(b))[pages.length >> 1];
}
