import { resolve } from "node:path";
import { checkProject, type ProjectRequest } from "../check/check_project.ts";
import type { Report } from "../check/formats/report.ts";
import { type CheckSettings, checkSettings } from "../check/settings.ts";
import { UserError } from "../system/errors.ts";
import { portablePath } from "../system/files/paths.ts";
import { type Context, currentFiles, filesNamed, requireAllSaved } from "./current_files.ts";
import { groupByProject } from "./projects.ts";
import { joinReports, reportFrom } from "./reports.ts";

export interface CheckJob extends
  Pick<
    ProjectRequest,
    | "since"
    | "baseline"
    | "writeBaseline"
    | "fix"
    | "runConfig"
    | "usualBaseline"
    | "warnsOfUncommitted"
  > {
  /** Files and folders. */
  paths?: string[];
  /** Report minor findings too, whatever the settings say. */
  strict?: boolean;
  /** Text to check, in this call only, as if it were saved at `path`. */
  snippet?: { path: string; text: string };
}

export interface CheckOutcome {
  report: Report;
  /** The same, with a report for each project that the files belong to. */
  byProject: Report[];
  /** How many files the job named, itself or through folders. */
  named: number;
  /** Named files of a kind that cannot be checked, each from its project's root. */
  skipped: string[];
  /** Files that were not checked because no catalog is above them. */
  uncatalogued: string[];
}

/** Checks each file against the catalog and settings nearest to it. */
export async function check(job: CheckJob, context: Context): Promise<CheckOutcome> {
  const { cwd, loader } = context;
  if (job.fix) requireAllSaved(context);
  const absolute = (path: string): string => resolve(cwd, path);
  const paths = (job.paths ?? []).map(absolute);
  const snippet = job.snippet && { ...job.snippet, path: absolute(job.snippet.path) };
  const named = [
    ...snippet ? [snippet.path] : [],
    ...filesNamed(paths, context),
  ];
  const { groups, uncatalogued } = await groupByProject(named, cwd, loader);
  if (groups.length > 1 && (job.baseline || job.writeBaseline)) {
    throw new UserError(`Cannot use one baseline for ${groups.length} projects`, {
      hint: 'Run this in each project, or name a "baseline" under "check" in each dsx.json.',
    });
  }
  const level = process.env.DSX_STRICT ?? "";
  const stricter: CheckSettings = {
    ...(job.strict || /^(?:1|all)$/.test(level)) && { strict: true },
    ...level === "all" && { kinds: { app: ["**"] } },
  };
  const byProject: Report[] = [];
  const skipped = new Set<string>();
  for (const { project, root, files } of groups) {
    const result = await checkProject({
      ...job,
      catalog: project.catalog,
      root,
      files: await currentFiles(root, context),
      catalogBefore: async (changes) =>
        (await import("./earlier_catalog.ts")).earlierCatalog(
          project,
          changes,
          context.listener.warn,
        ),
      settings: { ...checkSettings(project.settings), ...stricter },
      paths,
      listed: files.map((file) => portablePath(root, file)),
      unsaved: snippet && files.includes(snippet.path) ? snippet : undefined,
    });
    byProject.push(reportFrom(cwd, result));
    for (const path of result.skipped) skipped.add(path);
  }
  const report = joinReports(byProject);
  return { report, byProject, named: named.length, skipped: [...skipped], uncatalogued };
}
