import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Catalog } from "../model/catalog.ts";
import { remember } from "../system/collections/remember.ts";
import { UserError } from "../system/errors.ts";
import {
  isBehindClosedFolder,
  isFile,
  isFolder,
  isInside,
  portablePath,
} from "../system/files/paths.ts";
import { filesOnDisk, type ProjectFiles, withChanges } from "../project/files.ts";
import type { Baseline, BaselineVerdict } from "./filters/baseline.ts";
import { checkFiles, type CheckRequest, type CheckResult } from "./check.ts";
import type { Changes } from "./filters/since.ts";
import { fixFiles, withdrawFixes } from "./fix.ts";
import { countMdx, MDX_FILE } from "./mdx_files.ts";
import { Unread } from "./unread.ts";
import { Folders } from "../project/folders.ts";
import { filesUnder } from "../project/walk.ts";
import { isCheckable } from "./facts/read_facts.ts";
import type { CheckSettings } from "./settings.ts";

const USUAL_BASELINE = "dsx-baseline.json";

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
  /** With `since`: the catalog as it was then, or nothing where it is the same. */
  catalogBefore?(changes: Changes): Promise<Catalog | undefined>;
  /** A baseline file. Left out: the one in the settings. */
  baseline?: string;
  /** Where no baseline is named, use `USUAL_BASELINE` if the root has one. */
  usualBaseline?: boolean;
  /** Also warn of the minor findings that the last commit did not have. */
  warnsOfUncommitted?: boolean;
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

/**
 * The files that `paths` name, from `root`. Folders are searched; named files are taken as given.
 * A folder that cannot be read is listed itself, for `checkProject` to report.
 */
export function listFiles(files: ProjectFiles, paths: string[]): string[] {
  const { root } = files;
  const folders = new Folders(files);
  return paths.flatMap((path) => {
    const absolute = resolve(root, path);
    const portable = portablePath(root, absolute);
    if (isFolder(absolute)) {
      const isWanted = (name: string): boolean => isCheckable(name) || MDX_FILE.test(name);
      return filesUnder(folders, portable, isWanted, { listsClosedFolders: true });
    }
    if (files.has(portable)) return [portable];
    if (isBehindClosedFolder(absolute)) return [portable];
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
  const snippet = new Map(
    unsaved && [[portablePath(root, resolve(root, unsaved.path)), unsaved.text]],
  );
  const unread = new Unread();
  const files = unread.watch(withChanges(request.files ?? filesOnDisk(root), snippet));
  const named = [...snippet.keys(), ...request.listed ?? listFiles(files, request.paths ?? [])];

  const baselinePath = baselinePathOf(request);
  let baseline = baselinePath && !request.writeBaseline
    ? (await import("./filters/baseline.ts")).readBaseline(baselinePath)
    : undefined;
  const since = await sinceScope(request, files);
  const isChanged = (path: string): boolean =>
    !since || since.changed.has(path) || snippet.has(path);
  const check: CheckRequest = {
    files: readingOnce(files),
    paths: since?.reachesAll ? named : named.filter(isChanged),
    catalog,
    settings,
    runConfig: request.runConfig,
    earlier: since?.earlier,
    earlierCatalog: since?.catalog,
    earlierTokens: baseline?.tokens,
    accepted: baseline?.findings,
    // Where there is a baseline, it decides what is new, not the earlier commit.
    onlyNew: !!since && !baseline,
  };

  let result = await checkFiles(check);
  const { fixed = 0, left } = request.fix ? await fixFiles(result.findings, check) : {};
  if (fixed > 0 || left?.size) result = await checkFiles({ ...check, files: readingOnce(files) });
  withdrawFixes(result.findings, root, left);
  // What could not be read in a file that the branch has not touched is not the branch's doing.
  result.unparsed = result.unparsed.filter(({ file }) => isChanged(file));
  result.notMeasured = result.notMeasured.filter(({ file }) => isChanged(file));
  const isAskedFor = (path: string): boolean =>
    snippet.has(path) || !!request.paths?.some((one) => resolve(root, one) === resolve(root, path));
  const skipped = named.filter((path) =>
    !isCheckable(path) && !unread.isClosedFolder(path, files) &&
    (!MDX_FILE.test(path) || isAskedFor(path))
  );
  countMdx(result.coverage, named.filter(isChanged), check);
  result.unparsed.push(...unread.remarks(result, request));

  const outcome: ProjectResult = { ...result, sources: files, skipped, fixed };
  if (request.writeBaseline) baseline = await recordBaseline(request, outcome);
  const judged = baseline ? await againstBaseline(outcome, baseline, request) : outcome;
  if (!request.warnsOfUncommitted) return judged;
  const more = await (await import("./uncommitted_minor.ts")).uncommittedMinor(check, result);
  return { ...judged, findings: [...judged.findings, ...more], minor: judged.minor - more.length };
}

function baselinePathOf(
  { baseline, settings = {}, root, usualBaseline }: ProjectRequest,
): string | undefined {
  if (baseline) return baseline;
  if (settings.baseline) return resolve(settings.folder ?? root, settings.baseline);
  const usual = join(root, USUAL_BASELINE);
  return usualBaseline && isFile(usual) ? usual : undefined;
}

/** What has changed since the request's commit, and whether that can break any file. */
async function sinceScope(
  { since, root, catalogBefore }: ProjectRequest,
  files: ProjectFiles,
): Promise<Changes & { catalog?: Catalog; reachesAll: boolean } | undefined> {
  if (since === undefined) return undefined;
  const { changesSinceCommit, reachesOtherFiles } = await import("./filters/since.ts");
  const changes = changesSinceCommit(since, filesOnDisk(root));
  const catalog = await catalogBefore?.(changes);
  return { ...changes, catalog, reachesAll: !!catalog || reachesOtherFiles(changes, files) };
}

/**
 * A file is asked for when it is checked, imported and searched for classes. And fixes are offsets
 * into the text that was checked, so it must not be read anew for them.
 */
function readingOnce(files: ProjectFiles): ProjectFiles {
  const texts = new Map<string, string | undefined>();
  return { ...files, read: (path) => remember(texts, path, () => files.read(path)) };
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
async function recordBaseline(
  { writeBaseline: path, root, paths = [], since }: ProjectRequest,
  result: ProjectResult,
): Promise<Baseline> {
  const { writeBaseline } = await import("./filters/baseline.ts");
  const checked = new Set(result.checked);
  const isPart = since !== undefined || !paths.some((one) => isInside(resolve(root, one), root));
  return writeBaseline(
    path!,
    { findings: result.findings, tokens: result.tokenNames(), isPart },
    (file) => !checked.has(file) && result.sources.has(file),
  );
}
