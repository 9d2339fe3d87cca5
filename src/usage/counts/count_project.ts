import { unreadMdxPages } from "../../check/mdx_files.ts";
import { Project } from "../../check/project/project.ts";
import { readFiles, type Remark } from "../../check/read_files.ts";
import type { CheckSettings } from "../../check/settings.ts";
import type { Catalog } from "../../model/catalog.ts";
import type { ProjectFiles } from "../../project/files.ts";
import { Duplicates } from "./duplicates.ts";
import { type FileUsage, usageOf } from "./file_usage.ts";

export interface ProjectUsage {
  catalog: Catalog;
  /** Those that were asked for. Paths start at the project's root. */
  files: FileUsage[];
  duplicates: Duplicates;
  unparsed: Remark[];
  /** Files whose tags could not be read, such as MDX pages and Pug templates. */
  tagsUnread: string[];
  /** A path from the project's root as the user would write it. */
  shown(path: string): string;
}

export async function countProject(
  source: ProjectFiles,
  paths: string[],
  { catalog, settings, shown }: Pick<ProjectUsage, "catalog" | "shown"> & {
    settings: CheckSettings;
  },
): Promise<ProjectUsage> {
  const project = new Project(source, catalog, settings);
  const read: FileUsage[] = [];
  const readAll = (some: string[]): Promise<Remark[]> =>
    readFiles(project, some, (facts) => read.push(usageOf(facts, project)));
  const unparsed = await readAll(paths);
  const files = [...read];
  // A folder's figures must not depend on whether the components that it uses were asked for too.
  const tried = new Set(paths);
  for (let done = 0; done < read.length;) {
    const homes = read.slice(done).flatMap(({ elements }) =>
      elements.flatMap(({ other }) => other?.isOwn && !tried.has(other.from) ? other.from : [])
    );
    done = read.length;
    for (const home of homes) tried.add(home);
    await readAll(homes);
  }
  const tagsUnread = [
    ...unreadMdxPages(paths, project),
    ...files.filter((file) => file.kind === "app" && file.hasUnreadTags).map(({ path }) => path),
  ];
  return { catalog, files, duplicates: new Duplicates(catalog, read), unparsed, tagsUnread, shown };
}
