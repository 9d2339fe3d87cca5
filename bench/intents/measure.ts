// Installs and indexes the libraries of a round, measures its sets again, and pools the counts.
// Usage: [DSX=BINARY] deno task intents ROUND [LIBRARY...]. Without DSX, it compiles first.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { SetResult } from "../../src/eval/measure.ts";
import { sum } from "../../src/stats/summary.ts";
import { wilson } from "../../src/stats/wilson.ts";
import { DSX, installed, ROOT } from "../measure.ts";

const HERE = import.meta.dirname!;
const PEERS = ["react", "react-dom", "@types/react", "@types/react-dom", "vue", "svelte"];
const ANGULAR_PEERS = [
  ...["cdk", "common", "core", "forms", "platform-browser", "router"]
    .map((name) => `@angular/${name}@21`),
  "rxjs@7",
];
const ON_ANGULAR = ["zorro"];
const BINARY = resolve(process.env.DSX ?? DSX);
const PACKAGES: Record<string, string[]> = JSON.parse(
  readFileSync(join(HERE, "libraries.json"), "utf8"),
);

function measure(round: string, library: string): SetResult {
  const peers = ON_ANGULAR.includes(library) ? ANGULAR_PEERS : PEERS;
  const cwd = installed(`intents-${library}`, [...PACKAGES[library], ...peers]);
  const dsx = (...args: string[]): string =>
    execFileSync(BINARY, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  dsx("index", ...PACKAGES[library].map((pinned) => pinned.replace(/@\d[^@]*$/, "")));
  return JSON.parse(dsx("eval", join(HERE, round, `${library}.jsonl`), "--json")).sets[0];
}

function row(name: string, sets: SetResult[]): string {
  function rate(hits: (set: SetResult) => number, of: (set: SetResult) => number): string {
    const [count, n] = [sum(sets.map(hits)), sum(sets.map(of))];
    const [low, high] = wilson(count, n).map((bound) => Math.round(100 * bound));
    return `${count}/${n} (${low} to ${high}%)`;
  }
  const strong = (set: SetResult): number => set.strong.hit + set.strong.miss;
  const cells = [
    name,
    [...new Set(sets.map(({ label }) => label))].join(", "),
    rate((set) => set.top1, (set) => set.answerable),
    rate((set) => set.top3, (set) => set.answerable),
    rate(strong, (set) => set.answerable),
    rate((set) => set.strong.hit, strong),
    rate((set) => set.unmet.noStrongMatch, (set) => set.unmet.intents),
  ];
  return `| ${cells.join(" | ")} |`;
}

const [round = "round5", ...chosen] = process.argv.slice(2);
if (!process.env.DSX) execFileSync(join(ROOT, "compile.sh"), { cwd: ROOT, stdio: "inherit" });
const all = readdirSync(join(HERE, round)).filter((file) => file.endsWith(".jsonl"))
  .map((file) => basename(file, ".jsonl")).sort();
console.log(
  "| Library | Standing | Top 1 | Top 3 | Strong | Right when strong | Unmet, none strong |",
);
console.log(`|${" --- |".repeat(7)}`);
const results = (chosen.length > 0 ? chosen : all).map((library) => {
  const result = measure(round, library);
  console.log(row(library, [result]));
  return result;
});
console.log(row("all", results));
