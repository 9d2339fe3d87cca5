import { join } from "node:path";
import { z } from "zod";
import { readJson } from "../system/data/json.ts";
import { someText } from "../system/data/lenient.ts";
import { isFile, isFolder } from "../system/files/paths.ts";
import { foldersOnDisk } from "./folders.ts";
import { FROM_ROOT, Resolver } from "./resolver.ts";

const configSchema = z.object({
  aliases: z.object({ components: someText, ui: someText, lib: someText, hooks: someText }),
});

export interface ShadcnProject {
  /** What its components are imported from, such as `@/components/ui`. */
  alias: string;
  /** All that its components.json gives. */
  aliases: z.output<typeof configSchema>["aliases"];
  /** Where they are, if any have been added. */
  folder?: string;
}

export const isShadcnConfig = (data: unknown): boolean => configSchema.safeParse(data).success;

/** What the components.json in `root` says, if it is shadcn's. */
export function shadcnProjectIn(root: string): ShadcnProject | undefined {
  const path = join(root, "components.json");
  const config = isFile(path) ? configSchema.safeParse(readJson(path)).data : undefined;
  if (!config) return undefined;
  const alias = config.aliases.ui ?? `${config.aliases.components ?? "@/components"}/ui`;
  const plain = alias.replace(/^[@~#$]\w*\//, "");
  const places = [
    ...new Resolver(foldersOnDisk(root)).places(alias, FROM_ROOT),
    ...["src", ".", "app"].map((top) => join(top, plain)),
  ];
  return {
    alias,
    aliases: config.aliases,
    folder: places.map((place) => join(root, place)).find(isFolder),
  };
}
