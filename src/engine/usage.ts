import { join, resolve } from "node:path";
import { isCheckable } from "../check/facts/read_facts.ts";
import { uncataloguedNote } from "../check/formats/coverage_text.ts";
import { checkSettings } from "../check/settings.ts";
import { filesOnDisk, type ProjectFiles } from "../project/files.ts";
import { Folders } from "../project/folders.ts";
import { filesUnder } from "../project/walk.ts";
import { isInside, portablePath } from "../system/files/paths.ts";
import { countProject, type ProjectUsage } from "../usage/counts/count_project.ts";
import { summarize } from "../usage/counts/summary.ts";
import { appFilesOf, totalsOf } from "../usage/counts/totals.ts";
import type { Grouping, HistoryPoint, Usage } from "../usage/counts/usage.ts";
import { listed } from "../system/text/plain_text.ts";
import { type Context, currentFiles, filesNamed } from "./current_files.ts";
import { groupByProject, pathsShownFrom, type ProjectGroup } from "./projects.ts";

export interface UsageJob {
  /** Files and folders. */
  paths: string[];
  by?: Grouping;
  /** How many earlier commits to count as well. */
  history?: number;
}

function countGroup(
  { project, root, files }: ProjectGroup,
  source: ProjectFiles,
  cwd: string,
): Promise<ProjectUsage> {
  return countProject(source, files.map((file) => portablePath(root, file)), {
    catalog: project.catalog,
    settings: checkSettings(project.settings),
    shown: pathsShownFrom(cwd, root),
  });
}

function pointOf(projects: ProjectUsage[], commit: string | null, date: string): HistoryPoint {
  const unparsed = projects.flatMap((project) => project.unparsed).length;
  return { commit, date, ...totalsOf(appFilesOf(projects)), unparsed };
}

/** Earlier commits, each held to today's catalog and settings. Nothing is checked out. */
async function historyOf(
  groups: ProjectGroup[],
  { paths, history }: Required<Omit<UsageJob, "by">>,
  { cwd, listener }: Context,
  warnings: string[],
): Promise<HistoryPoint[]> {
  const [{ Git }, { committedFiles }, { sampleCommits }] = await Promise.all([
    import("../check/filters/git.ts"),
    import("../check/filters/committed_files.ts"),
    import("../usage/counts/history.ts"),
  ]);
  const git = new Git(cwd, "HEAD");
  const commits = sampleCommits(git, paths, history);
  if (git.isShallow()) {
    warnings.push("This clone is shallow, so the history is cut short. Run: git fetch --unshallow");
  }
  const nearestFirst = groups.toSorted((a, b) => b.root.length - a.root.length);
  const points: HistoryPoint[] = [];
  for (const { id, date } of commits) {
    listener.progress(`Counting ${date.slice(0, 10)} (${points.length + 1} of ${commits.length})`);
    const projects: ProjectUsage[] = [];
    const taken = new Set<string>();
    for (const group of nearestFirst) {
      const source = committedFiles(new Git(group.root, id), id, filesOnDisk(group.root));
      const files = filesUnder(new Folders(source), ".", isCheckable)
        .map((path) => join(group.root, path))
        .filter((file) => !taken.has(file) && paths.some((path) => isInside(path, file)));
      for (const file of files) taken.add(file);
      projects.push(await countGroup({ ...group, files }, source, cwd));
    }
    points.push(pointOf(projects, id, date));
  }
  return points;
}

export async function usage(job: UsageJob, context: Context): Promise<Usage> {
  const { cwd, loader } = context;
  const paths = job.paths.map((path) => resolve(cwd, path));
  const { groups, uncatalogued } = await groupByProject(filesNamed(paths, context), cwd, loader);
  const projects: ProjectUsage[] = [];
  for (const group of groups) {
    projects.push(await countGroup(group, await currentFiles(group.root, context), cwd));
  }
  const result = summarize(projects, job.by);
  const { warnings, unparsed, files } = result;
  if (files === 0) warnings.push("Found no app code to count.");
  if (uncatalogued.length > 0) {
    warnings.push(uncataloguedNote(uncatalogued));
  }
  for (const { file, line, reason } of unparsed) {
    warnings.push(`${file}:${line} is not counted, as it cannot be read: ${reason}`);
  }
  const tagsUnread = projects.flatMap(({ tagsUnread, shown }) => tagsUnread.map(shown));
  if (tagsUnread.length > 0) {
    warnings.push(
      `The tags in these files cannot be read, and are not counted: ${listed(tagsUnread)}.`,
    );
  }
  if (!job.history) return result;
  const earlier = await historyOf(groups, { paths, history: job.history }, context, warnings);
  const now = pointOf(projects, null, new Date().toISOString());
  return { ...result, history: [...earlier, now] };
}
