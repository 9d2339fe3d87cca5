import { existsSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";
import { foldersOnDisk } from "../../../project/folders.ts";
import { filesUnder, WHOLE_PACKAGE } from "../../../project/walk.ts";
import { exportTargets, isRecord, type PackageJson } from "../../../project/packages.ts";
import { compareText } from "../../../system/text/names.ts";

const SCRIPT = /(?:\.d)?\.[cm]?[jt]sx?$/;
const NOT_FOR_USE =
  /(?:^|\/)(?:_[^/]*|internals?|private[\w-]*|node_modules|tests?|testing|test-[\w-]+|[\w-]+-test-utils|stories|codemods?|scripts|bin|locales?|i18n|translations|jsx-(?:dev-)?runtime)(?:\/|$)|\.(?:test|spec|stories)$/;
/** Folders of built files, which repeat what the main entry exports. */
const BUILD_FOLDER =
  /^(?:dist|src|source|build[\w-]*|lib|libs|es|esm|es\d+|esnext|cjs|commonjs|umd|node|modern|types|typings|dts)(?:\/|$)/;

/** A copy of the library for another module system. */
const OTHER_FORMAT = /^(?:(?:lib|dist)[-/])?(?:cjs|commonjs|amd|umd)(?:\/|$)/;

const isModule = (path: string): boolean => SCRIPT.test(path) || /\.(?:vue|svelte)$/.test(path);

/** `Button.js` for `Button.d.ts`, and `Button.vue` for `Button.vue.d.ts`. */
const importedAs = (declarations: string): string =>
  declarations.replace(/(?<=\.(?:vue|svelte))\.d\.ts$/, "").replace(/\.d\.([cm]?)ts$/, ".$1js");

/** The subpaths that a pattern such as `./*` stands for. */
function expand(folder: string, key: string, target: string): string[] {
  const [before, after] = target.replace(/^\.\//, "").split("*");
  if (after === undefined || before.includes("..")) return [];
  const start = posix.dirname(`${before}*`);
  return filesUnder(foldersOnDisk(folder), start, isModule, WHOLE_PACKAGE)
    .filter((file) => file.startsWith(before) && file.endsWith(after))
    .map((file) => file.slice(before.length, file.length - after.length))
    .filter((match) => !/\.d\.(?:vue|svelte)\.ts$/.test(match))
    .filter((match) => after !== "" || /\.d\.[cm]?ts$|\.(?:tsx|vue|svelte)$/.test(match))
    .map((match) => key.replace("*", after ? match : importedAs(match)));
}

function fromExportMap(
  folder: string,
  map: Record<string, unknown>,
): { named: string[]; found: string[] } {
  const named: string[] = [];
  const found: string[] = [];
  for (const [key, value] of Object.entries(map)) {
    const subpath = key.replace(/^\.\/?/, "");
    const targets = exportTargets(value).filter((target) =>
      isModule(target) || !/\.\w+$/.test(target)
    );
    if (!key.includes("*")) named.push(...targets.length > 0 ? [subpath] : []);
    else {
      const typed = targets.find((target) => /\.[cm]?tsx?$/.test(target)) ?? targets[0];
      if (typed) found.push(...expand(folder, subpath, typed));
    }
  }
  return { named, found };
}

/** Without an export map: stub folders, folders with an index, and declarations at the top. */
function fromFolders(folder: string, deep: boolean): string[] {
  const patterns = ["*.d.ts", "*/{package.json,index.d.ts}", "*/*/package.json"];
  if (deep) patterns.push("*/*.d.ts", "*/*/index.d.ts", "*/*/*/index.d.ts");
  return globSync(patterns, { cwd: folder, ignore: ["**/node_modules"] })
    .map((file) => file.replace(/\/?(?:package\.json|index\.d\.ts)$|\.d\.ts$/, ""));
}

/** Whether a compiler that does not read `exports` finds a subpath too. */
export const isFoundWithoutExports = (
  subpath: string,
  folder: string,
  manifest: PackageJson,
): boolean =>
  subpath === "" || "typesVersions" in manifest ||
  ["", ".d.ts"].some((ending) =>
    existsSync(posix.join(folder, subpath.replace(/\.js$/, "") + ending))
  );

/** The subpaths that a package offers to its users, the main entry ("") first. */
export function subpathsOf(folder: string, manifest: PackageJson, hasMain: boolean): string[] {
  const { exports } = manifest;
  const isMap = isRecord(exports) && Object.keys(exports).some((key) => key.startsWith("."));
  const { named, found } = isMap
    ? fromExportMap(folder, exports)
    : { named: [""], found: exports ? [] : fromFolders(folder, !hasMain) };
  const depth = (subpath: string): number => subpath.split("/").length;
  const guessed = found.filter((subpath) =>
    !hasMain || !BUILD_FOLDER.test(subpath) && depth(subpath) <= 3
  );
  const outsideBuild = guessed.filter((subpath) => !BUILD_FOLDER.test(subpath));
  return [
    ...new Set([
      ...named.filter((subpath) => !hasMain || !BUILD_FOLDER.test(subpath) || depth(subpath) < 3),
      ...outsideBuild.length > 0 ? outsideBuild : guessed,
    ]),
  ]
    .filter((subpath) => !NOT_FOR_USE.test(subpath) && !subpath.endsWith("/"))
    .filter((subpath) => !hasMain || !OTHER_FORMAT.test(subpath))
    .sort((a, b) => Number(!!a) - Number(!!b) || depth(a) - depth(b) || compareText(a, b));
}
