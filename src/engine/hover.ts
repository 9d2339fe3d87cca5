import { Project } from "../check/project/project.ts";
import { readFiles } from "../check/read_files.ts";
import { checkSettings } from "../check/settings.ts";
import { type Hover, hoverView } from "../lookups/views/hover.ts";
import type { FileFacts } from "../model/facts.ts";
import { portablePath } from "../system/files/paths.ts";
import { type Context, currentFiles } from "./current_files.ts";
import { groupByProject } from "./projects.ts";

/** `file` is absolute. */
export async function hover(
  file: string,
  offset: number,
  context: Context,
): Promise<Hover | undefined> {
  const { groups: [{ project, root }] } = await groupByProject([file], context.cwd, context.loader);
  const files = await currentFiles(root, context);
  const read: FileFacts[] = [];
  await readFiles(
    new Project(files, project.catalog, checkSettings(project.settings)),
    [portablePath(root, file)],
    (facts) => read.push(facts),
  );
  return read[0] && await hoverView(project, read[0], offset);
}
