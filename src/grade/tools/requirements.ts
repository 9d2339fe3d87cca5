import { readdirSync } from "node:fs";
import { join } from "node:path";
import { APP_LAYOUTS } from "../../frameworks/frameworks.ts";
import { filesOnDisk } from "../../project/files.ts";
import { findInstalled } from "../../project/packages.ts";
import { SETTINGS_FILE, settingsIn } from "../../project/settings.ts";
import { isFile } from "../../system/files/paths.ts";
import { findProgram } from "../../system/process/process.ts";
import { builderIn, VITE } from "./builder.ts";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const CHROME_ON_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

export function findChromium(): string | undefined {
  const chosen = process.env.DSX_CHROMIUM;
  if (chosen) return isFile(chosen) ? chosen : findProgram(chosen);
  return CHROMIUM_NAMES.map((name) => findProgram(name)).find(Boolean) ??
    (isFile(CHROME_ON_MAC) ? CHROME_ON_MAC : undefined);
}

function lacksPackage(name: string, folder: string): string | undefined {
  if (!findInstalled(name, folder)) return `${name} is not installed in the project`;
  if (!findProgram("node")) return "Node is not on PATH";
}

function lacksFile(name: string, folder: string): string | undefined {
  return isFile(join(folder, name)) ? undefined : `The project has no ${name}`;
}

/** One framework's type checker is enough. */
function lacksTypeChecker(folder: string): string | undefined {
  const reasons = APP_LAYOUTS.flatMap(({ typeChecker }) => typeChecker ?? [])
    .map((checker) => lacksPackage(checker.package, folder) ?? lacksFile(checker.config, folder));
  return reasons.includes(undefined) ? undefined : reasons[0];
}

function lacksEslintConfig(folder: string): string | undefined {
  const found = readdirSync(folder).some((name) => /^(eslint\.config\.|\.eslintrc)/.test(name));
  return found ? undefined : "The project has no ESLint config";
}

function lacksChromium(): string | undefined {
  if (findChromium()) return undefined;
  return process.env.DSX_CHROMIUM
    ? `DSX_CHROMIUM names ${process.env.DSX_CHROMIUM}, which is not there`
    : "Chromium is not on PATH; install it, or set DSX_CHROMIUM to it";
}

function lacksBuilder(folder: string): string | undefined {
  const builder = builderIn(folder);
  return lacksPackage(builder.package, folder) ??
    (builder === VITE ? lacksFile("index.html", folder) : undefined);
}

/** A template's own command takes the builder's place. */
function lacksCommand(key: "build" | "serve", folder: string): string | undefined {
  const page = Object(settingsIn(filesOnDisk(folder)).sections.page);
  const reason = page[key] ? undefined : lacksBuilder(folder);
  return reason && `${reason}, and ${SETTINGS_FILE} names no page.${key} command`;
}

const lacksPage = (folder: string) => lacksCommand("serve", folder) ?? lacksChromium();

/** For each tool grader: what keeps it from running in a project, if anything. */
export const MISSING = {
  build: (folder) => lacksCommand("build", folder),
  types: lacksTypeChecker,
  eslint: (folder) => lacksPackage("eslint", folder) ?? lacksEslintConfig(folder),
  tests: (folder) => lacksPackage("vitest", folder),
  page: lacksPage,
  behaviour: lacksPage,
  appearance: lacksPage,
} satisfies Record<string, (folder: string) => string | undefined>;
