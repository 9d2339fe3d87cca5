// Usage: deno task template-apps FOLDER [ROUND or NAME...]
// FOLDER holds an installed copy of each app, as `owner+name`. DSX names another binary.
import { join } from "node:path";
import { writeJson } from "../../src/system/files/atomic.ts";
import { printMisses, tryRounds } from "../first_contact/rounds.ts";
import { DSX, ROOT } from "../measure.ts";
import { type App, tryApp } from "./try_app.ts";

/** Shares. Few seeds mean that the checker could not judge the app. */
const LEAST = { resolved: 0.95, caught: 0.9, seeded: 0.25 };

await tryRounds<App>(new URL("apps.json", import.meta.url), async (app, root, copy) => {
  const result = await tryApp(app, root, process.env.DSX ?? DSX);
  writeJson(join(ROOT, ".cache/template_apps", `${copy}.json`), result);
  const { files, elements, seeds, misses } = result;
  const [resolved, caught] = [elements - misses.elements.length, seeds - misses.seeds.length];
  const passes = resolved >= LEAST.resolved * elements && caught >= LEAST.caught * seeds &&
    seeds > LEAST.seeded * elements && app.tokens.length > 0 &&
    misses.imports.length + misses.tokens.length + misses.falseErrors.length === 0;
  console.log(
    `${app.name}: ${passes ? "passes" : "FAILS"}, ${files} files, ` +
      `${resolved} of ${elements} elements, ${misses.falseErrors.length} false errors, ` +
      `${caught} of ${seeds} mistakes caught`,
  );
  printMisses(misses);
  return passes;
});
