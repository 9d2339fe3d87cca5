import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { ROOT } from "./support/project.ts";

const LEVELS = [
  ["cli"],
  ["mcp", "lsp"],
  ["report"],
  ["trial", "eval"],
  ["grade"],
  ["agents", "setup"],
  ["engine"],
  ["lookups", "usage"],
  ["check"],
  ["search"],
  ["catalog"],
  ["frameworks"],
  ["theme"],
  ["model"],
  ["syntax"],
  ["project"],
  ["stats", "system"],
];
const topOf = (path) => path.split("/")[0];
const levelOf = (path) => LEVELS.findIndex((level) => level.includes(topOf(path)));
const sources = globSync("**/*.ts", { cwd: join(ROOT, "src") })
  .map((path) => ({ path, text: readFileSync(join(ROOT, "src", path), "utf8") }));
const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:from |import\(\s*)"(\.[^"]+\.ts)"/g)]
    .map(([, specifier]) => [path, join(dirname(path), specifier)])
);
const matching = (pattern, isAllowed = (_path) => false) =>
  sources.filter(({ path, text }) => !isAllowed(path) && pattern.test(text)).map(({ path }) =>
    path
  );

/** The subfolders that, through their siblings, import themselves. */
function subfoldersInCycles(edges) {
  const next = new Map();
  for (const [from, to] of edges) {
    const [a, b] = [from.split("/"), to.split("/")];
    const fork = a.findIndex((name, i) => name !== b[i]) + 1;
    const [one, other] = [a, b].map((parts) => parts.slice(0, fork).join("/"));
    if (fork > 1) next.set(one, (next.get(one) ?? new Set()).add(other));
  }
  return [...next.keys()].filter((start) => {
    const reached = new Set(next.get(start));
    for (const node of reached) for (const after of next.get(node) ?? []) reached.add(after);
    return !start.endsWith(".ts") && reached.has(start);
  }).sort();
}

Deno.test("imports point down", () => {
  assert.ok(imports.length > sources.length);
  assert.deepEqual(sources.filter(({ path }) => levelOf(path) === -1).map(({ path }) => path), []);
  const wrong = imports.filter(([from, to]) =>
    topOf(from) !== topOf(to) && levelOf(to) <= levelOf(from)
  );
  assert.deepEqual(wrong, []);
});

Deno.test("imports point one way between the subfolders of a folder", () => {
  const tied = [["a/x/1.ts", "a/main.ts"], ["a/main.ts", "a/y/2.ts"], ["a/y/3.ts", "a/x/4.ts"]];
  assert.deepEqual(subfoldersInCycles(tied), ["a/x", "a/y"]);
  assert.deepEqual(subfoldersInCycles(imports), []);
});

Deno.test("a framework is reached only through the list of frameworks", () => {
  const wrong = imports.filter(([from, to]) =>
    topOf(from) !== "frameworks" &&
    /^frameworks\/(react|html|vue|svelte|astro|angular|template)\//.test(to)
  );
  assert.deepEqual(wrong, []);
});

Deno.test("graders read no syntax tree", () => {
  const isElsewhere = (path) => topOf(path) !== "grade";
  assert.deepEqual(matching(/"oxc-parser"|syntax\/walk\.ts|"JSX[A-Z]/, isElsewhere), []);
});

Deno.test("tests/ mirrors src/", () => {
  const foldersOf = (path) =>
    readdirSync(join(ROOT, path), { withFileTypes: true })
      .filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const [inSource, inTests] = [foldersOf("src"), foldersOf("tests")];
  const notOfSource = ["docs", "fixtures", "release", "slow", "support", "tasks"];
  assert.deepEqual(inSource.filter((name) => !inTests.includes(name)), []);
  assert.deepEqual(inTests.filter((name) => ![...inSource, ...notOfSource].includes(name)), []);
});

Deno.test("the source uses no runtime's own API", () => {
  assert.deepEqual(matching(/\b(Deno|Bun)\.[a-zA-Z]/), []);
});

Deno.test("only the CLI prints or chooses an exit code", () => {
  const printing =
    /\bconsole\.(log|error|warn)\(|process\.(stdout\.write|stderr\.write|exit\(|exitCode)/;
  assert.deepEqual(matching(printing, (path) => topOf(path) === "cli"), []);
});
