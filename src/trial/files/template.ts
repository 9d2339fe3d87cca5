import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { foldersOnDisk } from "../../project/folders.ts";
import { ignoredUnder } from "../../project/gitignore.ts";
import { UserError } from "../../system/errors.ts";
import { fingerprint } from "../../system/hash.ts";
import { MEGABYTE } from "../../system/limits.ts";
import { isFile, isFolder, portablePath } from "../../system/files/paths.ts";
import { staysInProject } from "../../project/locate.ts";
import { withoutDsxSetup } from "./dsx_setup.ts";
import { isProjectPath, type Layer, layerFingerprint, readContent, stack } from "./layer.ts";
import { belongsToAnExperiment, isOwnOutput } from "./own_files.ts";

const TEMPLATE_LIMITS = { files: 50_000, bytes: 512 * MEGABYTE, storedBytes: 96 * MEGABYTE };

/** Larger pictures, fonts and the like reach the workspace, and stay out of the run folder. */
const STORED_BINARY_BYTES = MEGABYTE / 4;

/** Tool state and whatever may hold a key. Neither copied to a workspace nor recorded from one. */
export const NEVER_COPIED =
  /^(node_modules|\.git|\.dsx|\.env(\..*|rc)?|\.npmrc|\.yarnrc(\.yml)?|\.netrc|\.DS_Store|settings\.local\.json|CLAUDE\.local\.md)$/;

/** A package as its consumers get it. */
export interface PackedPackage {
  name: string;
  version?: string;
  /** The folder that it was packed from. */
  source: string;
  files: Layer;
  /** The app depends on it, and not only another of the packages. */
  direct: boolean;
  /** Where it has not been built: the file that its package.json names in vain. */
  missing?: string;
}

export interface Template {
  /** Its layers on disk, lowest first. */
  folders: string[];
  files: Layer;
  emptyFolders: string[];
  /** What the run folder keeps of `files`. */
  stored: Layer;
  id: string;
  /** Agents' files that tell every arm about dsx. */
  mentionsDsx: string[];
  /** Links that were left out, since they lead out of the project. */
  strayLinks: string[];
  /** By name: the packages that are installed from these files, whatever package.json says. */
  packages?: Map<string, PackedPackage>;
}

function storedOf(files: Layer): Layer {
  return new Map(
    [...files].filter(([, content]) =>
      typeof content === "string" || !content || !("base64" in content) ||
      content.base64.length * 0.75 <= STORED_BINARY_BYTES
    ),
  );
}

/** The template with other files or packages, and so with another id. */
export function withFiles(
  template: Template,
  files: Layer,
  packages: Template["packages"],
): Template {
  const own = layerFingerprint(files);
  const parts = [...packages ?? []].flatMap(([name, { files }]) => [name, layerFingerprint(files)]);
  const id = packages ? fingerprint(own, ...parts) : own;
  return { ...template, files, stored: storedOf(files), packages, id };
}

function tooLarge(root: string, what: string): UserError {
  return new UserError(`Cannot use the template ${root}: it holds over ${what}`, {
    hint: "Point `template` at a smaller project, or add what is generated to its .gitignore.",
  });
}

function readProject(
  root: string,
  excluded: ReadonlySet<string>,
  { emptyFolders, strayLinks }: Pick<Template, "emptyFolders" | "strayLinks">,
): Layer {
  const isInProject = staysInProject(root);
  const isIgnored = ignoredUnder(foldersOnDisk(root), ".");
  const files: Layer = new Map();
  let bytes = 0;
  const visit = (folder: string, ancestors: string[]): void => {
    const real = realpathSync(folder);
    if (ancestors.includes(real)) return;
    const names = readdirSync(folder);
    if (names.length === 0) emptyFolders.push(portablePath(root, folder));
    for (const name of names) {
      const path = join(folder, name);
      if (NEVER_COPIED.test(name) || !isProjectPath(name) || excluded.has(path)) continue;
      // Links are followed, so that the copy stands on its own.
      const asFolder = isFolder(path);
      if (!asFolder && !isFile(path)) continue;
      if (isIgnored(portablePath(root, path) + (asFolder ? "/" : ""))) continue;
      if (belongsToAnExperiment(path, asFolder) || isOwnOutput(path)) continue;
      if (lstatSync(path).isSymbolicLink()) {
        if (!isInProject(path)) {
          strayLinks.push(portablePath(root, path));
          continue;
        }
        const target = realpathSync(path);
        if (NEVER_COPIED.test(basename(target)) || excluded.has(target)) continue;
      }
      if (asFolder) {
        visit(path, [...ancestors, real]);
        continue;
      }
      bytes += statSync(path).size;
      if (bytes > TEMPLATE_LIMITS.bytes) {
        throw tooLarge(root, `${TEMPLATE_LIMITS.bytes / MEGABYTE} MB`);
      }
      if (files.size >= TEMPLATE_LIMITS.files) {
        throw tooLarge(root, `${TEMPLATE_LIMITS.files} files`);
      }
      files.set(portablePath(root, path), readContent(path));
    }
  };
  visit(root, []);
  return files;
}

/** Reads a template once, so that an edit during the run reaches no trial. */
export function loadTemplate(
  folders: string[],
  excluded: ReadonlySet<string>,
  base: Layer = new Map(),
): Template {
  const missing = folders.find((folder) => !isFolder(folder));
  if (missing) {
    throw new UserError(`Cannot use the template ${missing}: there is no such folder`, {
      hint: "`template` is a project's folder, relative to the experiment's file.",
    });
  }
  const noted: Pick<Template, "emptyFolders" | "strayLinks"> = { emptyFolders: [], strayLinks: [] };
  const layers = folders.map((folder) => readProject(folder, excluded, noted));
  const { files, remaining } = withoutDsxSetup(stack(base, ...layers), folders.at(-1) ?? ".");
  const stored = storedOf(files);
  const size = [...stored.values()].reduce(
    (sum, content) => sum + JSON.stringify(content).length,
    0,
  );
  if (size > TEMPLATE_LIMITS.storedBytes) {
    throw tooLarge(folders.join(", "), `${TEMPLATE_LIMITS.storedBytes / MEGABYTE} MB of source`);
  }
  return {
    folders,
    files,
    ...noted,
    stored,
    id: layerFingerprint(files),
    mentionsDsx: remaining,
  };
}
