import { posix } from "node:path";
import { type ProjectFiles, withChanges } from "../../project/files.ts";
import { decodeText } from "../../system/text/encoding.ts";
import type { Git } from "./git.ts";
import { isRead } from "./since.ts";

const isInstalled = (path: string): boolean => /(?:^|\/)node_modules(?:\/|$)/.test(path);

export interface CommittedFiles extends ProjectFiles {
  /** Every file that was read from the commit. */
  paths: string[];
}

/** The repository as a commit has it, seen from `disk.root`, with today's installed packages. */
export function committedFiles(git: Git, commit: string, disk: ProjectFiles): CommittedFiles {
  const { prefix } = git.place();
  const entries = git.fields("ls-tree", "-r", "-z", "--full-tree", commit).flatMap((line) => {
    // Links and submodules have other modes.
    const [, id, path] = /^100\d+ blob (\w+)\t(.*)$/s.exec(line) ?? [];
    return id && isRead(path) && !isInstalled(path) ? { id, path } : [];
  });
  const texts = new Map(
    git.blobs(entries.map(({ id }) => id)).map((bytes, index) => {
      const { path } = entries[index];
      if (!bytes) throw git.missingContent(path);
      return [posix.relative(`/${prefix}`, `/${path}`), decodeText(bytes)];
    }),
  );
  const installed: ProjectFiles = {
    root: disk.root,
    has: (path) => isInstalled(path) && disk.has(path),
    read: (path) => isInstalled(path) ? disk.read(path) : undefined,
    list: (folder) => isInstalled(folder) ? disk.list(folder) : [],
  };
  return { ...withChanges(installed, texts), paths: [...texts.keys()] };
}
