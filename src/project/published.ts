import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import picomatch from "picomatch";
import { isFile } from "../system/files/paths.ts";
import { readTextIfPresent } from "../system/files/read.ts";
import { asObject, asStrings } from "./folders.ts";
import { ignoredBy } from "./gitignore.ts";
import {
  exportTargets,
  type PackageJson,
  readPackageJson,
  subpathsIn,
  textOf,
} from "./packages.ts";

/** The fields that pnpm and Yarn take from `publishConfig` when they pack. */
const OVERRIDDEN = ["main", "module", "types", "typings", "exports", "browser", "bin", "type"];
const ALWAYS_PUBLISHED = /^(package\.json|(readme|licen[cs]e)(\.\w+)?)$/i;

export type PublishedManifest = PackageJson & Record<string, unknown>;

/** The folder that a package is published from, and its package.json as consumers get it. */
export function publishedPackage(
  source: string,
): { folder: string; manifest: PublishedManifest } | undefined {
  const own: PublishedManifest | undefined = readPackageJson(source);
  if (!own) return undefined;
  const config = asObject(own.publishConfig);
  const folder = join(source, textOf(config.directory) ?? ".");
  const overrides = Object.entries(config).filter(([key]) => OVERRIDDEN.includes(key));
  return {
    folder,
    manifest: { ...readPackageJson(folder) ?? own, ...Object.fromEntries(overrides) },
  };
}

/** The files that `import "name"` may lead to, from the package's folder. Types are left out. */
export function mainFilesOf({ exports, main, module }: PackageJson): string[] {
  const root = subpathsIn(exports)["."];
  const { source: _, ...conditions } = asObject(root);
  const targets = exports === undefined
    ? exportTargets([module, main])
    : exportTargets(typeof root === "string" ? root : conditions);
  return targets.filter((path) => !/\.d\.[cm]?ts$/.test(path)).map((path) => posix.normalize(path));
}

function listedIn(patterns: string[]): (path: string) => boolean {
  const rules = patterns.map((pattern) => {
    const glob = pattern.replace(/^!?(\.?\/)?|\/$/g, "") || "**";
    return {
      keeps: !pattern.startsWith("!"),
      matches: picomatch([glob, `${glob}/**`], { dot: true }),
    };
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.keeps ?? false;
}

/** The files that `npm pack` would take, by portable path. Hidden files and folders are left out. */
export function publishedFiles(folder: string, manifest: PublishedManifest): string[] {
  const isListed = Array.isArray(manifest.files) && listedIn(asStrings(manifest.files));
  const isIgnored = ignoredBy((path) =>
    readTextIfPresent(join(folder, path.replace(/gitignore$/, "npmignore"))) ??
      readTextIfPresent(join(folder, path))
  );
  // Without `files`, a build is usually ignored by git, and is needed all the same.
  const built = new Set(mainFilesOf(manifest).map((path) => path.split("/")[0]));
  const visit = (prefix: string): string[] =>
    readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) => {
      const path = prefix + entry.name;
      if (entry.name.startsWith(".") || path === "node_modules") return [];
      const isNeeded = built.has(path.split("/")[0]);
      if (entry.isDirectory()) {
        const isSkipped = entry.name === "node_modules" || (!isListed && isIgnored(`${path}/`));
        return isNeeded || !isSkipped ? visit(`${path}/`) : [];
      }
      const isKept = isListed ? isListed(path) : isNeeded || !isIgnored(path);
      return entry.isFile() && (isKept || ALWAYS_PUBLISHED.test(path)) ? [path] : [];
    });
  const mains = mainFilesOf(manifest).filter((path) =>
    !path.startsWith("..") && isFile(join(folder, path))
  );
  return [...new Set([...visit(""), ...mains])].sort();
}
