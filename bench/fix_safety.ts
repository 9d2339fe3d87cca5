// Holds `check --fix` to the compilers of real apps: deno task fixes APP[=SOURCE]...
// An app is copied, seeded with mistakes, built, fixed and built again. Its own compilers must be
// installed in it, and they run its Tailwind config. SOURCE is what to index, where a bare index will not do.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { diffArrays } from "diff";
import { loadCatalog } from "../src/catalog/store.ts";
import { listFiles } from "../src/check/check_project.ts";
import { withoutEarlier } from "../src/check/compare.ts";
import type { Finding } from "../src/check/finding.ts";
import { filesOnDisk } from "../src/project/files.ts";
import { STYLESHEET_FILE } from "../src/theme/css/stylesheet_file.ts";
import { CONFIG_NAMES } from "../src/theme/tailwind/config.ts";
import { build, packageCss } from "./fix/compilers.ts";
import { withMistakes, withRawValues } from "./fix/seeds.ts";
import { benchFolder, DSX } from "./measure.ts";

interface Checked {
  fixed: number;
  findings: (Finding & { fixable: boolean })[];
}

function dsx<Result>(cwd: string, ...args: string[]): Result {
  const { status, stdout, stderr } = spawnSync(DSX, [...args, "--json"], {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status === 2) throw new Error(stderr);
  return JSON.parse(stdout);
}

function copyOf(source: string): string {
  const copy = join(benchFolder("fixes"), basename(source));
  rmSync(copy, { recursive: true, force: true });
  cpSync(source, copy, {
    recursive: true,
    filter: (path) => !/[\\/](?:node_modules|\.git|\.dsx)$/.test(path),
  });
  symlinkSync(join(source, "node_modules"), join(copy, "node_modules"));
  // The copy lies in an ignored folder; this makes it a repository of its own.
  spawnSync("git", ["init"], { cwd: copy });
  return copy;
}

/** The words that `after` has in place of, or besides, those of `before`. */
function wordsWritten(before: string, after: string): string[] {
  const words = (text: string): string[] => text.split(/[\s"'`;,]+/);
  return diffArrays(words(before), words(after)).filter(({ added }) => added).flatMap(({ value }) =>
    value
  );
}

async function measure(source: string, indexed: string[]): Promise<boolean> {
  const app = copyOf(source);
  const read = (path: string): string => readFileSync(join(app, path), "utf8");
  dsx(app, "index", ...indexed);
  const catalog = loadCatalog(join(app, ".dsx/catalog.json"));
  const paths = listFiles(filesOnDisk(app), ["."]);
  const sheets = paths.filter((path) => STYLESHEET_FILE.test(path));
  const natural =
    dsx<Checked>(app, "check", "--strict").findings.filter(({ fixable }) => fixable).length;

  const config = CONFIG_NAMES.find((name) => existsSync(join(app, name)));
  const prefix = config && /prefix: ["'](.+?)["']/.exec(read(config))?.[1];
  const seeded = new Map(paths.map((path) => [
    path,
    sheets.includes(path)
      ? withRawValues(read(path), catalog).replace(
        /@apply.*/g,
        (line) => withMistakes(line, catalog, prefix),
      )
      : withMistakes(read(path), catalog, prefix),
  ]));
  for (const [path, text] of seeded) writeFileSync(join(app, path), text);

  const offered = dsx<Checked>(app, "check", "--strict").findings.filter(({ fixable }) => fixable);
  const before = await build(app, sheets);
  const { fixed, findings } = dsx<Checked>(app, "check", "--strict", "--fix");
  const again = dsx<Checked>(app, "check", "--strict", "--fix").fixed;
  const classes = new Set(
    offered.filter(({ rule, subject }) => rule === "unknown-class" || /-\[/.test(subject)).map((
      { suggestion },
    ) => suggestion!),
  );
  // A class in `@apply` gets no selector, unless Tailwind also finds it in a script.
  if (existsSync(join(app, "src"))) {
    writeFileSync(join(app, "src/written.ts"), `export {}; // ${[...classes].join(" ")}\n`);
  }
  const after = await build(app, sheets);
  after.css += packageCss(app, paths.map(read));

  const written = paths.flatMap((path) => wordsWritten(seeded.get(path)!, read(path)));
  const variables = new Set(written.flatMap((word) => /var\((--[\w-]+)/.exec(word)?.[1] ?? []));
  const selectors = after.css.replaceAll("\\", "");
  const problems = [
    ...withoutEarlier(after.errors, before.errors, [(error) => error]).map((error) =>
      `new error: ${error}`
    ),
    ...[...variables].filter((name) => !after.css.includes(`${name}:`)).map((name) =>
      `undefined: ${name}`
    ),
    ...[...classes].filter((name) => !selectors.includes(`.${name}`)).map((name) =>
      `no CSS: ${name}`
    ),
    ...fixed === 0 ? ["nothing was fixed"] : [],
    ...again > 0 ? [`a second run fixed ${again}`] : [],
  ];
  const byRule = [...Map.groupBy(offered, ({ rule }) => rule)].map(([rule, all]) =>
    `${all.length} ${rule}`
  );
  const cells = [
    basename(source),
    [...after.compilers].join(", "),
    `${fixed} (${byRule.join(", ")}); ${natural} without seeds`,
    findings.filter(({ notFixed }) => notFixed).length,
    `${before.errors.length}, then ${after.errors.length}`,
    `${variables.size}, ${classes.size}`,
    problems.length,
  ];
  console.log(`| ${cells.join(" | ")} |`);
  for (const problem of problems) console.error(problem);
  return problems.length === 0;
}

console.log(
  "| App | Compilers | Fixed | Declined | Errors | Variables and classes written | Problems |",
);
console.log(`|${" --- |".repeat(7)}`);
for (const argument of process.argv.slice(2)) {
  const [folder, ...indexed] = argument.split("=");
  if (!await measure(resolve(folder), indexed)) process.exitCode = 1;
}
