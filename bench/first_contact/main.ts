// Usage: deno task first-contact FOLDER [ROUND or NAME...]
// FOLDER holds an installed copy of each repository, as `owner+name`. DSX names another binary.
// Try a new round's labels first, with labels.ts: they may not change once dsx has run on it.
import { join, resolve } from "node:path";
import { writeJson } from "../../src/system/files/atomic.ts";
import { printMisses, tryRounds } from "./rounds.ts";
import type { Repository } from "./system_uses.ts";
import { tryRepository } from "./try_repository.ts";

const binary = resolve(process.env.DSX ?? "dist/dsx");

await tryRounds<Repository>(
  new URL("repositories.json", import.meta.url),
  async (repository, root, copy) => {
    const result = await tryRepository(repository, root, binary);
    writeJson(join(".cache/first_contact", `${copy}.json`), result);
    const passes = Object.values(result.misses).every((misses) => misses.length === 0);
    console.log(
      `${repository.name}: ${passes ? "passes" : "FAILS"}, ` +
        `${result.resolved} of ${result.elements} elements, ${result.findings.length} findings`,
    );
    printMisses(result.misses);
    return passes;
  },
);
