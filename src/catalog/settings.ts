import { z } from "zod";
import type { Settings } from "../project/settings.ts";
import { validate } from "../system/data/validate.ts";
import { fitsPattern } from "../system/text/wildcards.ts";

export const indexSettingsSchema = z.strictObject({
  sources: z.array(z.string().min(1)).min(1).optional().describe(
    "What a bare `dsx index` reads: package names, paths from this file, and URLs.",
  ),
  name: z.string().min(1).optional().describe("What to call the design system."),
  exclude: z.array(z.string().min(1)).optional().describe(
    "Components to leave out of the catalog, by name. `*` stands for any text.",
  ),
}).describe("How `dsx index` builds the catalog.");

export type IndexSettings = z.output<typeof indexSettingsSchema>;

export function indexSettings({ sections, path }: Settings): IndexSettings {
  return validate(indexSettingsSchema, sections.index ?? {}, `"index" in ${path}`);
}

export function isExcluded(component: string, { exclude = [] }: IndexSettings): boolean {
  return exclude.some((glob) => fitsPattern(glob, component));
}
