import { posix } from "node:path";
import { compareText } from "../../system/text/names.ts";
import type { ProjectUsage } from "./count_project.ts";
import type { ElementUse, FileUsage } from "./file_usage.ts";
import type { ElementCounts, Grouping, Totals, Usage } from "./usage.ts";

/** A file of app code, with the project that it is in. */
export interface AppFile extends FileUsage {
  project: ProjectUsage;
  /** Its path as it is shown. */
  file: string;
}

export function appFilesOf(projects: ProjectUsage[]): AppFile[] {
  return projects.flatMap((project) =>
    project.files.filter(({ kind }) => kind === "app")
      .map((one) => ({ ...one, project, file: project.shown(one.path) }))
  );
}

/** Rounded down, so that 100 means all. */
function percentage(part: number, whole: number): number | null {
  return whole === 0 ? null : Math.floor(1000 * part / whole) / 10;
}

export function classOf(
  { target, other, raw }: ElementUse,
  { duplicates }: ProjectUsage,
): keyof ElementCounts {
  if (target) return other ? "wrappers" : "system";
  if (other && duplicates.of(other)) return other.isOwn ? "duplicates" : "otherLibraries";
  return raw ? "raw" : "rest";
}

export const adopted = ({ system, wrappers }: ElementCounts): number => system + wrappers;

export const deciding = (counts: ElementCounts): number =>
  adopted(counts) + counts.raw + counts.duplicates + counts.otherLibraries;

export function styleTotals(styles: FileUsage["styles"]): Totals["styles"] {
  const raw = styles.filter((style) => style.raw).length;
  const tokens = styles.length - raw;
  return { tokens, raw, share: percentage(tokens, styles.length) };
}

export function totalsOf(files: AppFile[]): Totals {
  const elements = { system: 0, wrappers: 0, raw: 0, duplicates: 0, otherLibraries: 0, rest: 0 };
  for (const file of files) for (const use of file.elements) elements[classOf(use, file.project)]++;
  return {
    adoption: percentage(adopted(elements), deciding(elements)),
    files: files.length,
    elements,
    deprecatedUses: files.flatMap(({ deprecated }) => deprecated).length,
    styles: styleTotals(files.flatMap(({ styles }) => styles)),
  };
}

/** The folders directly in the deepest one that holds nine in ten of the files. */
function folderNamer(files: AppFile[]): (file: AppFile) => string {
  const upTo = (depth: number) => ({ file }: AppFile): string =>
    posix.dirname(file).split("/").slice(0, depth).join("/");
  for (let depth = 1;; depth++) {
    const isDeeper = ({ file }: AppFile): boolean => file.split("/").length > depth + 1;
    const groups = [...Map.groupBy(files, upTo(depth)).values()];
    const main = groups.find((group) => group.length >= 0.9 * files.length);
    if (!main?.some(isDeeper)) return upTo(depth);
  }
}

/** With no `by`, a monorepo is split by workspace and any other project by folder. */
export function groupsOf(all: AppFile[], by?: Grouping): Pick<Usage, "by" | "groups"> {
  const files = all.filter(({ elements, styles }) => elements.length + styles.length > 0);
  const workspaceOf = ({ project, workspace }: AppFile): string => project.shown(workspace);
  by ??= new Set(files.map(workspaceOf)).size > 1 ? "workspace" : "folder";
  const groups = [...Map.groupBy(files, by === "workspace" ? workspaceOf : folderNamer(files))]
    .map(([name, own]) => ({ name, ...totalsOf(own) }))
    .filter(({ adoption, styles }) => adoption !== null || styles.share !== null)
    .sort((a, b) => deciding(b.elements) - deciding(a.elements) || compareText(a.name, b.name));
  return { by, groups };
}
