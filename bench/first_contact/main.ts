// Usage: deno task first-contact FOLDER [ROUND or NAME...]
// FOLDER holds an installed copy of each repository, as `owner+name`. DSX names another binary.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeJson } from "../../src/system/files/atomic.ts";
import { type Repository, tryRepository } from "./try_repository.ts";

const SHOWN = 6;

const [folder, ...filters] = process.argv.slice(2);
const binary = resolve(process.env.DSX ?? "dist/dsx");
const rounds: Record<string, Repository[]> = JSON.parse(
  readFileSync(new URL("repositories.json", import.meta.url), "utf8"),
);
const chosen = Object.entries(rounds).flatMap(([round, repositories]) =>
  repositories.filter(({ name }) =>
    filters.length === 0 || filters.some((filter) => filter === round || name.includes(filter))
  )
);
let passed = 0;
for (const repository of chosen) {
  const copy = repository.name.replace("/", "+");
  const root = resolve(folder, copy);
  if (!existsSync(root)) {
    console.log(`${repository.name}: not tried. Install commit ${repository.commit} in ${root}`);
    continue;
  }
  const result = await tryRepository(repository, realpathSync(root), binary);
  writeJson(join(".cache/first_contact", `${copy}.json`), result);
  const failed = Object.entries(result.misses).filter(([, misses]) => misses.length > 0);
  if (failed.length === 0) passed++;
  console.log(
    `${repository.name}: ${failed.length === 0 ? "passes" : "FAILS"}, ` +
      `${result.resolved} of ${result.elements} elements, ${result.findings.length} findings`,
  );
  for (const [criterion, misses] of failed) {
    console.log(`  ${criterion} (${misses.length}):`);
    for (const miss of misses.slice(0, SHOWN)) console.log(`    ${miss.slice(0, 200)}`);
  }
}
console.log(`${passed} of ${chosen.length} repositories pass`);
process.exitCode = passed === chosen.length && passed > 0 ? 0 : 1;
