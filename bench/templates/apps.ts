// Usage: deno task template-apps FOLDER [ROUND or NAME...]
// FOLDER holds an installed copy of each app, as `owner+name`. DSX names another binary.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeJson } from "../../src/system/files/atomic.ts";
import { DSX, ROOT } from "../measure.ts";
import { type App, tryApp } from "./try_app.ts";

const SHOWN = 8;
const LEAST = { resolved: 0.95, caught: 0.9 };

const [folder, ...filters] = process.argv.slice(2);
const rounds: Record<string, App[]> = JSON.parse(
  readFileSync(new URL("apps.json", import.meta.url), "utf8"),
);
const chosen = Object.entries(rounds).flatMap(([round, apps]) =>
  apps.filter(({ name }) =>
    filters.length === 0 || filters.some((one) => one === round || name.includes(one))
  )
);
let passed = 0;
for (const app of chosen) {
  const copy = app.name.replace("/", "+");
  const root = resolve(folder, copy, app.folder ?? ".");
  if (!existsSync(root)) {
    console.log(`${app.name}: not tried. Install commit ${app.commit} in ${root}`);
    continue;
  }
  const result = await tryApp(app, realpathSync(root), process.env.DSX ?? DSX);
  writeJson(join(ROOT, ".cache/template_apps", `${copy}.json`), result);
  const { files, elements, seeds, misses } = result;
  const [resolved, caught] = [elements - misses.elements.length, seeds - misses.seeds.length];
  const passes = resolved >= LEAST.resolved * elements && caught >= LEAST.caught * seeds &&
    seeds > 0 &&
    misses.imports.length + misses.tokens.length + misses.falseErrors.length === 0;
  if (passes) passed++;
  console.log(
    `${app.name}: ${
      passes ? "passes" : "FAILS"
    }, ${files} files, ${resolved} of ${elements} elements, ` +
      `${misses.falseErrors.length} false errors, ${caught} of ${seeds} mistakes caught`,
  );
  for (const [criterion, all] of Object.entries(misses).filter(([, all]) => all.length > 0)) {
    console.log(`  ${criterion} (${all.length}):`);
    for (const miss of [...new Set(all)].slice(0, SHOWN)) console.log(`    ${miss.slice(0, 200)}`);
  }
}
console.log(`${passed} of ${chosen.length} apps pass`);
process.exitCode = passed === chosen.length && passed > 0 ? 0 : 1;
