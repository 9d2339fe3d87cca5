import type { FileFacts } from "../../model/facts.ts";
import { ALL_EXPORTS, LiveFile } from "./live_file.ts";

export type Resolve = (from: string, specifier: string) => string | undefined;

/** Where a single-page project starts. What it does not reach is on no screen. */
const ENTRY = /^(src\/)?(App|main)\.[jt]sx?$/i;

export function specifiersIn({ script }: FileFacts): string[] {
  return (script?.program.body ?? []).flatMap((statement) =>
    "source" in statement && statement.source ? [statement.source.value] : []
  );
}

/**
 * What can run in each script among `files`. It starts from the page's entry where the answer put
 * something there. Otherwise it starts from each file that no other imports, as with a new route.
 */
export function liveFiles(
  files: readonly FileFacts[],
  resolve: Resolve,
  existed: (path: string) => boolean,
): Map<string, LiveFile> {
  const live = new Map<string, LiveFile>();
  for (const { path, script } of files) {
    const program = script?.program;
    if (!program) continue;
    const onImport = (specifier: string, name?: string) =>
      live.size > 1 && live.get(resolve(path, specifier) ?? "")?.use(name);
    live.set(path, new LiveFile(program, onImport));
  }
  const useMain = (file: LiveFile) =>
    file.use(file.exportNames.includes("default") ? "default" : ALL_EXPORTS);

  for (const [path, file] of live) if (ENTRY.test(path)) useMain(file);
  const pageShows = [...live.values()].some(({ elements }) => elements.size > 0);
  for (const [path, file] of live) {
    // Files that the answer left alone may use any export of one that was already there.
    if (existed(path) && !ENTRY.test(path)) file.use(ALL_EXPORTS);
  }
  if (pageShows) return live;

  const imported = new Set(
    live.size > 1
      ? files.flatMap((file) => specifiersIn(file).map((name) => resolve(file.path, name)))
      : [],
  );
  for (const [path, file] of live) if (!imported.has(path)) useMain(file);
  return live;
}
