import { existsSync, readFileSync, realpathSync } from "node:fs";
import { resolve } from "node:path";

export interface Labelled {
  name: string;
  commit: string;
  /** Where the app is in its repository. */
  folder?: string;
}

/**
 * Tries the repositories that the command line, `FOLDER [ROUND or NAME...]`, chooses from the
 * file `labels`, and sets the exit code. `passes` is given each one's folder and its copy's name.
 */
export async function tryRounds<T extends Labelled>(
  labels: URL,
  passes: (repository: T, root: string, copy: string) => Promise<boolean>,
): Promise<void> {
  const [folder, ...filters] = process.argv.slice(2);
  const rounds: Record<string, T[]> = JSON.parse(readFileSync(labels, "utf8"));
  const chosen = Object.entries(rounds).flatMap(([round, repositories]) =>
    repositories.filter(({ name }) =>
      filters.length === 0 || filters.some((filter) => filter === round || name.includes(filter))
    )
  );
  let passed = 0;
  for (const repository of chosen) {
    const copy = repository.name.replace("/", "+");
    const root = resolve(folder, copy, repository.folder ?? ".");
    if (!existsSync(root)) {
      console.log(`${repository.name}: not tried. Install commit ${repository.commit} in ${root}`);
    } else if (await passes(repository, realpathSync(root), copy)) passed++;
  }
  console.log(`${passed} of ${chosen.length} repositories pass`);
  process.exitCode = passed === chosen.length && passed > 0 ? 0 : 1;
}

/** Prints the first misses of each criterion that has any. */
export function printMisses(misses: Record<string, string[]>): void {
  for (const [criterion, all] of Object.entries(misses).filter(([, all]) => all.length > 0)) {
    console.log(`  ${criterion} (${all.length}):`);
    for (const miss of [...new Set(all)].slice(0, 8)) console.log(`    ${miss.slice(0, 200)}`);
  }
}
