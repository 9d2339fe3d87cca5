import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, UserError } from "../../system/errors.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { Project } from "../../check/project/project.ts";

/** Runs the Tailwind configs that hold for `paths`. Only a flag asks for this, never a project's own file. */
export async function runConfigs(paths: string[], project: Project): Promise<void> {
  for (const config of new Set(paths.map((path) => project.stylingOf(path).setup?.config))) {
    if (!config) continue;
    try {
      const loaded = await import(pathToFileURL(join(project.folders.files.root, config)).href);
      project.ranConfigs.set(config, loaded.default);
    } catch (error) {
      throw new UserError(`Cannot run ${config}: ${oneLine(messageOf(error), 300)}`, {
        hint: "Install what it imports, or leave out --run-config to read it without running it.",
      });
    }
  }
}
