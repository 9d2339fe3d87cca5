import { join, resolve } from "node:path";
import { listFiles } from "../check/check_project.ts";
import { filesOnDisk, type ProjectFiles, withChanges } from "../project/files.ts";
import { UserError } from "../system/errors.ts";
import { portablePath } from "../system/files/paths.ts";
import type { FileMemo } from "./file_memo.ts";
import type { Listener } from "./listener.ts";
import type { ProjectLoader } from "./project_loader.ts";

/** What one call of the engine reads code with. */
export interface Context {
  cwd: string;
  loader: ProjectLoader;
  memo: FileMemo;
  /** By absolute path. */
  unsaved: ReadonlyMap<string, string>;
  listener: Listener;
  confined?: boolean;
}

/** The absolute paths of the files that `paths` name, themselves or through folders. */
export function filesNamed(paths: string[], { cwd, unsaved }: Context): string[] {
  return listFiles(withUnsaved(filesOnDisk(cwd), unsaved), paths).map((path) => resolve(cwd, path));
}

/** The files under `root` with unsaved text laid over them. One that has not changed is read once. */
export async function currentFiles(
  root: string,
  { memo, unsaved, confined }: Context,
): Promise<ProjectFiles> {
  const disk = filesOnDisk(root);
  const read = (path: string): string | undefined => {
    const file = join(root, path);
    return memo(`text ${file}`, () => [file], () => disk.read(path));
  };
  const files = { ...disk, read };
  return withUnsaved(
    confined ? (await import("../project/bounds.ts")).withinBounds(files) : files,
    unsaved,
  );
}

/** Fixes are written to the disk, and would carry unsaved text there. */
export function requireAllSaved({ unsaved }: Context): void {
  if (unsaved.size === 0) return;
  throw new UserError("Cannot fix files while some have unsaved text", {
    hint: "Save them first, or apply each finding's fix in the editor.",
  });
}

function withUnsaved(files: ProjectFiles, unsaved: Context["unsaved"]): ProjectFiles {
  const changes = [...unsaved].map(([path, text]) =>
    [portablePath(files.root, path), text] as const
  );
  return changes.length === 0 ? files : withChanges(files, new Map(changes));
}
