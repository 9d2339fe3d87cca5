import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import denoConfig from "../deno.json" with { type: "json" };

const BUN_VERSION = "1.5.0";
/** The addon must be of the package's own version, whose code reads the addon's memory. */
const PARSER_VERSION = denoConfig.imports["oxc-parser"].split("@")[1];

/** Each system's Bun runtime and oxc-parser addon, by their npm package suffixes. */
export const TARGETS: Record<string, { bun: string; parser: string }> = {
  "linux-x64": { bun: "linux-x64", parser: "linux-x64-gnu" },
  "linux-arm64": { bun: "linux-aarch64", parser: "linux-arm64-gnu" },
  "darwin-x64": { bun: "darwin-x64", parser: "darwin-x64" },
  "darwin-arm64": { bun: "darwin-aarch64", parser: "darwin-arm64" },
  "windows-x64": { bun: "windows-x64", parser: "win32-x64-msvc" },
};

export const HOST = `${process.platform.replace("win32", "windows")}-${process.arch}`;

export const executableName = (name: string, target: string): string =>
  target.startsWith("windows") ? `${name}.exe` : name;

/** Writes the archive of a package or folder into `destination`, and gives the archive's name. */
export function npmPack(what: string, destination: string): string {
  // Inside `npm pack` or `npm install`, the outer command's flags arrive through the environment.
  const flags = ["--silent", "--no-json", "--no-dry-run", "--pack-destination=."];
  return execFileSync("npm", ["pack", ...flags, what], {
    cwd: destination,
    encoding: "utf8",
    shell: process.platform === "win32",
  }).trim();
}

/** Unpacks an npm package under .cache once. `npm install` refuses another system's package. */
function unpacked(name: string, version: string): string {
  const folder = join(".cache/toolchain", `${name.replace("/", "+")}@${version}`);
  if (existsSync(folder)) return folder;
  const draft = `${folder}.tmp`;
  mkdirSync(draft, { recursive: true });
  execFileSync("tar", ["xzf", npmPack(`${name}@${version}`, draft)], { cwd: draft });
  renameSync(join(draft, "package"), folder);
  rmSync(draft, { recursive: true });
  return folder;
}

export function bunFor(target: string): string {
  const folder = unpacked(`@oven/bun-${TARGETS[target].bun}`, BUN_VERSION);
  return join(folder, "bin", executableName("bun", target));
}

/** Its many remarks are shown only if it fails, as part of the error. */
export function runBun(cwd: string, args: string[]): void {
  execFileSync(resolve(bunFor(HOST)), args, { cwd, stdio: ["ignore", "ignore", "pipe"] });
}

export function parserAddonFor(target: string): string {
  const { parser } = TARGETS[target];
  return join(unpacked(`@oxc-parser/binding-${parser}`, PARSER_VERSION), `parser.${parser}.node`);
}
