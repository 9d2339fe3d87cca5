import { basename, dirname, posix } from "node:path";
import type { EntryPoint } from "../../../frameworks/typescript/modules.ts";
import { moduleOf } from "../../../project/resolver.ts";
import { importsIn } from "../../../syntax/imports.ts";
import { portablePath } from "../../../system/files/paths.ts";
import { readText } from "../../../system/files/read.ts";
import { foldName } from "../../../system/text/names.ts";
import { isStoryFile } from "../../local_files.ts";
import type { Context, Usage } from "../../source.ts";
import { mayExportComponents } from "../read_components.ts";
import type { SourceAliases } from "./source_aliases.ts";

/** Files at these paths are no entry points; a barrel may still export their components. */
const PRIVATE_PATH =
  /(?:^|\/)(?:_[^/]*|internals?|private|examples?|demos?|tests?|fixtures|mocks?)\/|[.-](?:demos?|examples?)\.\w+$|\.(?:config|fixture|mock)\.\w+$/;

/** The files that code may import components from, the preferred ones first. */
export function entryFiles(
  files: string[],
  folder: string,
  { entry, specifierFor }: SourceAliases,
  { indexers }: Context,
): EntryPoint[] {
  const rank = (file: string): number =>
    file === entry ? 0 : /^index\./.test(basename(file)) ? file.split("/").length : Infinity;
  return files.filter((file) => {
    const path = `/${portablePath(folder, file)}`;
    return mayExportComponents(file, indexers) && !isStoryFile(path) && !PRIVATE_PATH.test(path);
  }).sort((a, b) => rank(a) === rank(b) ? 0 : rank(a) - rank(b)).map((file) => ({
    file,
    specifier: specifierFor(file),
    subpath: portablePath(folder, dirname(file)),
  }));
}

/** `Alert/index.js` and `Alert/Alert.tsx`. */
function isMainFile(file: string): boolean {
  const stem = basename(file).replace(/\.\w+$/, "");
  return stem === "index" || foldName(stem) === foldName(basename(dirname(file)));
}

/**
 * Leaves out the pieces of a component that has a folder of its own: the files that its main file
 * leads to, and that no code outside that folder imports. What the main file passes on is still listed.
 */
export function withoutPieces(
  entries: EntryPoint[],
  { specifiers, importedFiles = [] }: Usage,
  { root }: Context,
): EntryPoint[] {
  // Without a look at the project's code, any file may be in use.
  if (!specifiers) return entries;
  const inUse = new Set([...specifiers, ...importedFiles]);
  const files = new Map(entries.map(({ file }) => [moduleOf(file), file]));
  const piecesOf = (file: string): string[] =>
    importsIn(readText(file)).flatMap(({ from }) => {
      const home = dirname(file);
      // An alias may lead back into the same folder.
      const rest = from.startsWith("./") ? from : from.split(`/${basename(home)}/`)[1];
      return rest && files.get(moduleOf(posix.join(home, rest))) || [];
    });
  const pieces = new Set(
    entries.filter(({ file, subpath }) => subpath !== "." && isMainFile(file))
      .flatMap(({ file }) => piecesOf(file)),
  );
  for (const piece of pieces) for (const inner of piecesOf(piece)) pieces.add(inner);
  return entries.filter(({ file, specifier }) =>
    !pieces.has(file) || isMainFile(file) || inUse.has(specifier) ||
    inUse.has(portablePath(root, file))
  );
}
