import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf, UserError } from "../../system/errors.ts";
import { oneLine } from "../../system/text/plain_text.ts";

/** The default export of each config, by path. Only a flag asks for this, never a project's own file. */
export async function runConfigs(configs: string[], root: string): Promise<Map<string, unknown>> {
  const results = new Map<string, unknown>();
  for (const config of new Set(configs)) {
    try {
      const loaded = await import(pathToFileURL(join(root, config)).href);
      results.set(config, loaded.default);
    } catch (error) {
      throw new UserError(`Cannot run ${config}: ${oneLine(messageOf(error), 300)}`, {
        hint: "Install what it imports, or leave out --run-config to read it without running it.",
      });
    }
  }
  return results;
}
