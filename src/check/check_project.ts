import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Catalog } from "../model/catalog.ts";
import { UserError } from "../system/errors.ts";
import { isFolder, isInside, portablePath } from "../system/files/paths.ts";
import { staysInProject } from "../project/locate.ts";
import { filesOnDisk, type ProjectFiles, withChanges } from "../project/files.ts";
import type { Baseline, BaselineVerdict } from "./filters/baseline.ts";
import { checkFiles, type CheckRequest, type CheckResult } from "./check.ts";
import { applyFixes, saveFixed } from "./fix.ts";
import { Folders } from "../project/folders.ts";
import { filesUnder } from "../project/walk.ts";
import { isCheckable } from "./facts/read_facts.ts";
import type { CheckSettings } from "./settings.ts";

const MAX_FIX_PASSES = 20;

export interface ProjectRequest {
  catalog: Catalog;
  /** The folder that the catalog's paths are relative to. */
  root: string;
  /** The files under `root`. Left out: they are read from disk. */
  files?: ProjectFiles;
  settings?: CheckSettings;
  /** Files and folders, absolute or from `root`. */
  paths?: string[];
  /** The files under `paths` to check, from `root`, where the caller has listed them already. */
  listed?: string[];
  /** Text to check as if it were saved at `path`. It is never written. */
  unsaved?: { path: string; text: string };
  /** A git commit: only what has come in since is reported. */
  since?: string;
  /** A baseline file. Left out: the one in the settings. */
  baseline?: string;
  /** A file to record the findings in, which accepts them. */
  writeBaseline?: string;
  fix?: boolean;
  runConfig?: boolean;
}

export interface ProjectResult extends CheckResult {
  /** The project as it is now, with fixes and unsaved text. */
  sources: ProjectFiles;
  /** Named files of a kind that cannot be checked. */
  skipped: string[];
  fixed: number;
  baseline?: BaselineVerdict;
}

/** The files that `paths` name, from `root`. Folders are searched; named files are taken as given. */
export function listFiles(files: ProjectFiles, paths: string[]): string[] {
  const { root } = files;
  const folders = new Folders(files);
  return paths.flatMap((path) => {
    const absolute = resolve(root, path);
    const portable = portablePath(root, absolute);
    if (isFolder(absolute)) return filesUnder(folders, portable, isCheckable);
    if (files.has(portable)) return [portable];
    const cause = existsSync(absolute)
      ? "it is not a file or folder"
      : "there is no such file or folder";
    throw new UserError(`Cannot check ${portablePath(process.cwd(), absolute)}: ${cause}`, {
      hint: "Check the path. With no path, the current folder is checked.",
    });
  });
}

/** Checks a project on disk as `dsx check` does: with its ignores, baseline and fixes. */
export async function checkProject(request: ProjectRequest): Promise<ProjectResult> {
  const { catalog, root, settings = {}, unsaved } = request;
  const edited = new Map<string, string>();
  const unsavedPath = unsaved && portablePath(root, resolve(root, unsaved.path));
  if (unsaved) edited.set(unsavedPath!, unsaved.text);
  const files = withChanges(request.files ?? filesOnDisk(root), edited);
  const named = [...edited.keys(), ...request.listed ?? listFiles(files, request.paths ?? [])];

  const baselinePath = request.baseline ??
    (settings.baseline && resolve(settings.folder ?? root, settings.baseline));
  let baseline = baselinePath && !request.writeBaseline
    ? (await import("./filters/baseline.ts")).readBaseline(baselinePath)
    : undefined;
  const changes = request.since === undefined
    ? undefined
    : await (await import("./filters/since.ts")).changesSince(request.since, filesOnDisk(root));
  const check: CheckRequest = {
    files,
    paths: named.filter((path) => !changes || changes.changed.has(path) || path === unsavedPath),
    catalog,
    settings,
    runConfig: request.runConfig,
    earlier: changes?.earlier,
    earlierTokens: baseline?.tokens,
    // Where there is a baseline, it decides what is new, not the earlier commit.
    onlyNew: !!changes && !baseline,
  };

  let result = await checkFiles(check);
  const fixed = request.fix ? await fixAll(result, check, edited) : 0;
  if (fixed > 0) {
    for (const [path, text] of edited) if (path !== unsavedPath) saveFixed(join(root, path), text);
    result = await checkFiles(check);
  }
  const skipped = named.filter((path) => !isCheckable(path));
  const outcome: ProjectResult = { ...result, sources: files, skipped, fixed };
  if (request.writeBaseline) baseline = await recordBaseline(request.writeBaseline, outcome);
  return baseline ? await againstBaseline(outcome, baseline, request) : outcome;
}

/** Fixes into `edited`, pass by pass. A pass that breaks a file is taken back. */
async function fixAll(
  result: CheckResult,
  check: CheckRequest,
  edited: Map<string, string>,
): Promise<number> {
  const { root } = check.files;
  // A link must not lead a write out of the project, or out of the other folder that was named.
  const mayWrite = (file: string): boolean => {
    const path = join(root, file);
    return staysInProject(isInside(root, path) ? root : dirname(path))(path);
  };
  let total = 0;
  for (let pass = 0; pass < MAX_FIX_PASSES; pass++) {
    const fixable = new Set(
      result.findings.filter(({ fix, file }) => fix && mayWrite(file)).map(({ file }) => file),
    );
    if (fixable.size === 0) break;
    const attempts = [...fixable].map((file) => {
      const before = check.files.read(file)!;
      const after = applyFixes(before, result.findings.filter((finding) => finding.file === file));
      edited.set(file, after.text);
      return { file, before, fixed: after.fixed };
    });
    result = await checkFiles({ ...check, paths: fixable });
    for (const { file, before, fixed } of attempts) {
      if (result.checked.includes(file)) total += fixed;
      else edited.set(file, before);
    }
  }
  return total;
}

async function againstBaseline(
  result: ProjectResult,
  baseline: Baseline,
  { root, paths = [] }: ProjectRequest,
): Promise<ProjectResult> {
  const { applyBaseline } = await import("./filters/baseline.ts");
  const checked = new Set(result.checked);
  const { fresh, verdict } = applyBaseline(baseline, result.findings, {
    checked: (file) => checked.has(file),
    gone: (file) =>
      !result.sources.has(file) &&
      paths.some((path) => isInside(resolve(root, path), join(root, file))),
  });
  return { ...result, findings: fresh, baseline: verdict };
}

/** What an existing baseline says of files that were not checked now is kept. */
async function recordBaseline(path: string, result: ProjectResult): Promise<Baseline> {
  const { writeBaseline } = await import("./filters/baseline.ts");
  const checked = new Set(result.checked);
  return writeBaseline(
    path,
    { findings: result.findings, tokens: result.tokenNames() },
    (file) => !checked.has(file) && result.sources.has(file),
  );
}
