import { posix } from "node:path";
import { shadcnProjectIn } from "../../../project/shadcn.ts";

/** What a registry's placeholders stand for in one project, and what its other files' imports start with. */
export type Aliases = Record<"components" | "ui" | "lib" | "hooks" | "root", string>;

export function shadcnAliasesIn(root: string): Aliases {
  const project = shadcnProjectIn(root);
  const { components = "@/components", lib, hooks } = project?.aliases ?? {};
  const start = components.match(/^[@~#$]\//)?.[0] ?? "@/";
  return {
    components,
    ui: project?.alias ?? `${components}/ui`,
    lib: lib ?? `${start}lib`,
    hooks: hooks ?? `${start}hooks`,
    root: start,
  };
}

function installedPath(
  { path, target }: { path: string; target?: string },
  type: string,
  aliases: Aliases,
): string {
  const [, placeholder, rest] = target?.match(/^@(components|ui|lib|hooks)\/(.+)/) ?? [];
  if (placeholder) return `${aliases[placeholder as keyof Aliases]}/${rest}`;
  if (target) return aliases.root + target.replace(/^(?:~\/|\.\/)?(?:src\/)?/, "");
  const folder = type.endsWith("ui") ? aliases.ui : aliases.components;
  // The folders below one that is named as the destination are kept.
  const steps = path.split("/");
  const shared = steps.slice(0, -1).indexOf(posix.basename(folder));
  return `${folder}/${steps.slice(shared < 0 ? -1 : shared + 1).join("/")}`;
}

/** The import of a registry's file once `shadcn add` has copied it into the project. */
export const installedImport: typeof installedPath = (file, type, aliases) =>
  installedPath(file, type, aliases).replace(/(?:\/index)?\.\w+$/, "");
