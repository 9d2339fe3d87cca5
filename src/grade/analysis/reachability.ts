import { basename } from "node:path";
import type { ReachableMarkup } from "../../frameworks/reachable_markup.ts";
import { foldName } from "../../system/text/names.ts";
import { isRootFile } from "../../frameworks/frameworks.ts";
import { ALL_EXPORTS, importedSpecifiers } from "../../syntax/reachable_code.ts";
import type { MeasuredFile } from "./measured_file.ts";

/** Uses each file that a tag with no import may name, as `<HomeChart>` names `home/Chart.vue`. */
function useNamedByTags(
  reachable: Map<string, ReachableMarkup>,
  use: (file: ReachableMarkup) => void,
): void {
  const tags = [...reachable.values()].flatMap(({ globalTags }) => [...globalTags].map(foldName));
  const named = [...reachable].filter(([path, file]) =>
    !file.isImported &&
    tags.some((tag) =>
      tag.endsWith(foldName(basename(path.replace(/\/index\.\w+$/, "")).split(".")[0]))
    )
  );
  for (const [, file] of named) use(file);
  if (named.length > 0) useNamedByTags(reachable, use);
}

/**
 * What can run in each script among `files`. It starts from the app's root where the answer put
 * something there. Otherwise it starts from each file that no other imports, as with a new route.
 */
export function reachableIn(
  files: readonly MeasuredFile[],
  resolveImport: (importer: string, specifier: string) => string | undefined,
  existed: (path: string) => boolean,
): Map<string, ReachableMarkup> {
  const reachable = new Map<string, ReachableMarkup>();
  // With one script there is nothing that an import could reach, and resolving is not free.
  const resolve = (path: string, specifier: string): string | undefined =>
    reachable.size > 1 ? resolveImport(path, specifier) : undefined;
  for (const { facts: { path, script }, measures } of files) {
    if (!script || !measures.reachable) continue;
    const onImport = (specifier: string, name?: string) =>
      reachable.get(resolve(path, specifier) ?? "")?.use(name);
    reachable.set(path, measures.reachable(script, onImport));
  }
  const useMain = (file: ReachableMarkup) =>
    file.use(file.hasExport("default") ? "default" : ALL_EXPORTS);

  for (const [path, file] of reachable) if (isRootFile(path)) useMain(file);
  const pageShows = [...reachable.values()].some(({ rendersAnything }) => rendersAnything);
  for (const [path, file] of reachable) {
    // Files that the answer left alone may use any export of one that was already there.
    if (existed(path) && !isRootFile(path)) file.use(ALL_EXPORTS);
  }
  useNamedByTags(reachable, useMain);
  if (pageShows) return reachable;

  const imported = new Set(
    files.flatMap(({ facts: { path, script } }) =>
      script ? importedSpecifiers(script).map((specifier) => resolve(path, specifier)) : []
    ),
  );
  for (const [path, file] of reachable) if (!imported.has(path)) useMain(file);
  return reachable;
}
