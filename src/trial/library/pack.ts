import { realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isTest } from "../../grade/changed_files.ts";
import { asObject, foldersOnDisk } from "../../project/folders.ts";
import { isLinked, readPackageJson, textOf } from "../../project/packages.ts";
import { mainFilesOf, publishedFiles, publishedPackage } from "../../project/published.ts";
import { sharedVersion, type Workspace, workspaceAround } from "../../project/workspaces.ts";
import { UserError } from "../../system/errors.ts";
import { isFolder } from "../../system/files/paths.ts";
import { MEGABYTE } from "../../system/limits.ts";
import { remember } from "../../system/collections/remember.ts";
import { managerFor } from "../dependencies/package_manager.ts";
import { type Layer, readContent, textOf as textIn } from "../files/layer.ts";
import { belongsToAnExperiment, holdsGoldenAnswers } from "../files/own_files.ts";
import type { PackedPackage } from "../files/template.ts";

const MOST_BYTES = 256 * MEGABYTE;
const NEEDED = ["dependencies", "peerDependencies", "optionalDependencies"];

function filesOf(folder: string, paths: string[]): Layer {
  const files: Layer = new Map();
  const verdicts = new Map<string, boolean>();
  const isOfExperiment = (path: string, asFolder = false): boolean =>
    remember(verdicts, path, () => {
      const parent = path.slice(0, Math.max(0, path.lastIndexOf("/")));
      return (parent !== "" && isOfExperiment(parent, true)) ||
        belongsToAnExperiment(join(folder, path), asFolder);
    });
  let bytes = 0;
  for (const path of paths.filter((path) => !isTest(path) && !isOfExperiment(path))) {
    bytes += statSync(join(folder, path)).size;
    if (bytes > MOST_BYTES) {
      throw new UserError(`Cannot pack ${folder}: it holds over ${MOST_BYTES / MEGABYTE} MB`, {
        hint: "Name what it publishes under `files` in its package.json.",
      });
    }
    const content = readContent(join(folder, path));
    if (!holdsGoldenAnswers(path, () => textIn(content) ?? "")) files.set(path, content);
  }
  return files;
}

/** The folder of a dependency that lies beside the package and is in no registry yet. */
function siblingFolder(name: string, specifier: string, source: string, workspace?: Workspace) {
  const path = specifier.match(/^(?:file:|link:|portal:|workspace:(?=\.))(.+)/)?.[1];
  const member = path ?? (specifier.startsWith("npm:") ? undefined : workspace?.packages.get(name));
  return member && isFolder(resolve(source, member)) ? resolve(source, member) : undefined;
}

/** Adds the package in `source` to `packed`, and then the packages beside it that it needs. */
function pack(source: string, packed: Map<string, PackedPackage>, direct: boolean): void {
  const published = isFolder(source) ? publishedPackage(source) : undefined;
  const name = textOf(published?.manifest.name);
  if (!published || !name) {
    throw new UserError(`Cannot pack the library ${source}: it has no package.json with a name`, {
      hint: "`library` is a package's folder, relative to the experiment's file.",
    });
  }
  if (packed.has(name) && !direct) return;
  const { folder, manifest } = published;
  const files = isFolder(folder) ? filesOf(folder, publishedFiles(folder, manifest)) : new Map();
  const mains = mainFilesOf(manifest);
  const isBuilt = files.size > 0 && (mains.length === 0 ||
    mains.some((path) => ["", ".js", "/index.js"].some((end) => files.has(path + end))));
  const missing = isBuilt ? undefined : mains[0] ?? folder;
  packed.set(name, { name, source, version: textOf(manifest.version), files, direct, missing });

  const { devDependencies: _, scripts: _scripts, files: _files, workspaces: _w, ...kept } =
    manifest;
  const workspace = isLinked(realpathSync(source))
    ? workspaceAround(foldersOnDisk(source), ".")
    : undefined;
  for (const field of NEEDED.filter((field) => field in kept)) {
    const wanted = kept[field] = { ...asObject(kept[field]) };
    for (const [other, specifier] of Object.entries(wanted)) {
      wanted[other] = sharedVersion(workspace, other, String(specifier)) ?? specifier;
      const sibling = siblingFolder(other, String(specifier), source, workspace);
      if (!sibling) continue;
      wanted[other] = "*";
      pack(sibling, packed, false);
    }
  }
  files.set("package.json", `${JSON.stringify(kept, null, 2)}\n`);
}

/**
 * The packages in `folders` as their consumers would get them, without stories, tests and dsx's own
 * files. No script of theirs is run, so they must have been built.
 */
export function packLibrary(folders: string[]): Map<string, PackedPackage> {
  const packed = new Map<string, PackedPackage>();
  for (const folder of folders) pack(folder, packed, true);
  return packed;
}

/** The error for a library that has not been built, if one has not. */
export function notBuilt(packages?: Map<string, PackedPackage>): UserError | undefined {
  const unbuilt = [...packages?.values() ?? []].find(({ missing }) => missing);
  if (!unbuilt) return undefined;
  const { name, missing, source } = unbuilt;
  const top = foldersOnDisk(source).absolute(
    workspaceAround(foldersOnDisk(source), ".")?.folder ?? ".",
  );
  const home = [top, source].find((folder) =>
    "build" in asObject(readPackageJson(folder)?.scripts)
  );
  const manager = managerFor({ files: new Map(), folders: [source] }).name;
  return new UserError(`${name} is not built: it has no ${missing}`, {
    hint: home ? `Run \`${manager} run build\` in ${home}.` : "Build it first.",
  });
}
