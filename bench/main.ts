import { readdirSync } from "node:fs";
import type { Row } from "./measure.ts";

// Each bench/NAME_bench.ts exports `run`. Arguments pick some by NAME.
const all = readdirSync(import.meta.dirname!).flatMap((file) =>
  file.match(/^(.+)_bench\.ts$/)?.[1] ?? []
);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all.sort();

console.log("| Benchmark | Result | Goal | Measured |\n| --- | --- | --- | --- |");
for (const name of chosen) {
  const { run }: { run(): Iterable<Row> | Promise<Row[]> } = await import(`./${name}_bench.ts`);
  for (const { name, detail, value, unit, goal } of await run()) {
    const show = (n: number): string =>
      `${Number(n.toPrecision(3))}${/^\w/.test(unit) ? " " : ""}${unit}`;
    const [met, wanted] = "atLeast" in goal
      ? [value >= goal.atLeast, `≥ ${show(goal.atLeast)}`]
      : [value <= goal.atMost, `≤ ${show(goal.atMost)}`];
    console.log(`| ${name} | ${show(value)} | ${wanted}${met ? "" : " (missed)"} | ${detail} |`);
  }
}
