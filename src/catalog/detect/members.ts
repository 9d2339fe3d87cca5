import { posix } from "node:path";
import { childOf } from "../../project/files.ts";
import { pascalCase } from "../../system/text/names.ts";
import { isDecoration, isForComponents, isGenericName, isOtherFolder } from "./names.ts";
import { elementsIn, type Use } from "./survey.ts";

/** A file of components, with the files that render them. */
export interface Member {
  file: string;
  isGeneric: boolean;
  users: Set<string>;
  /** How often they render it. */
  elements: number;
  /** The index of a folder of components passes it on to them. */
  isGathered: boolean;
}

/** The name that a file's path gives its component. */
export function nameOfFile(file: string): string {
  const stem = posix.basename(file).split(".")[0];
  return pascalCase(stem === "index" ? posix.basename(posix.dirname(file)) : stem);
}

export function membersOf(home: string, files: string[], uses: Use[]): Member[] {
  const byOrigin = Map.groupBy(uses, ({ origin }) => origin!);
  const foldersOf = (file: string): string[] =>
    posix.dirname(file.slice(childOf(home, "").length)).split("/");
  const tops = Map.groupBy(files, (file) => foldersOf(file)[0]);
  // Some server frameworks keep the whole app in `assets`.
  const holdsAll = (name: string): boolean => tops.get(name)?.length === files.length;
  return [...new Set([...files, ...byOrigin.keys()])].sort().flatMap((file) => {
    if (foldersOf(file).some((name) => isOtherFolder(name) && !holdsAll(name))) return [];
    const own = byOrigin.get(file) ?? [];
    const names = [nameOfFile(file), ...own.map(({ name }) => name)];
    const isGeneric = names.some(isGenericName);
    if (!isGeneric && (own.length > 0 ? names.slice(1) : names).every(isDecoration)) return [];
    // A feature's file may also export an icon that many others render.
    const counted = isGeneric ? own : own.filter(({ name }) => !isDecoration(name));
    const users = new Set(counted.map((use) => use.file));
    const isGathered = own.some(({ target = file }) =>
      target !== file && isForComponents(posix.basename(posix.dirname(target)))
    );
    return { file, isGeneric, users, elements: elementsIn(counted), isGathered };
  });
}
