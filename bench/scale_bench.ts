import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { saveCatalog } from "../src/catalog/store.ts";
import type { Component } from "../src/model/catalog.ts";
import {
  benchFolder,
  type Command,
  DSX,
  type Row,
  timeSideBySide,
  type Timing,
} from "./measure.ts";

const BINARY = process.env.DSX_BENCH_BINARY ?? DSX;
const ROUNDS = 5;
const TONE = { name: "tone", type: "string", values: ["calm", "loud"] };
const THEME = '@import "tailwindcss";\n@theme static { --color-brand: #2458b3; }\n';
const IMPORT = 'import { Button } from "@acme/ui";\n';

type Files = Record<string, string>;

const times = <Item>(count: number, make: (i: number) => Item): Item[] =>
  Array.from({ length: count }, (_, i) => make(i));

const component = (name: string, fields: Partial<Component> = {}): Component => ({
  name,
  import: "@acme/ui",
  description: "",
  status: "current",
  propsComplete: false,
  parts: [],
  partsComplete: false,
  examples: [],
  sources: [],
  ...fields,
});

function write(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** A repository of its own, as the folder around it is ignored. */
function project(
  name: string,
  files: Files,
  components = [component("Button", { props: [TONE] })],
): string {
  const folder = join(benchFolder("scale"), name);
  rmSync(folder, { recursive: true, force: true });
  write(folder, { "package.json": "{}", "src/app.css": THEME, ...files });
  saveCatalog(join(folder, ".dsx/catalog.json"), {
    name: "@acme/ui",
    sources: [],
    components,
    modules: {},
    tokens: [],
    guides: [],
  });
  git(folder, "init");
  return folder;
}

function git(cwd: string, ...args: string[]): void {
  execFileSync("git", ["-c", "user.name=b", "-c", "user.email=b@example.com", ...args], {
    cwd,
    stdio: "ignore",
  });
}

const check = (cwd: string, ...args: string[]): Command => ({
  argv: [BINARY, "check", "--json", ...args],
  cwd,
  env: { DSX_NO_CACHE: "1" },
  accept: [0, 1],
});

const spent = ({ cpuMs, peakMb }: Timing): string =>
  `${cpuMs.toFixed(0)} ms, ${peakMb.toFixed(0)} MB`;

/** The median processor time, or memory, of the second command against the first. */
function ratio(
  name: string,
  commands: Command[],
  atMost: number,
  of: "cpuMs" | "peakMb" = "cpuMs",
): Row {
  const rounds = times(ROUNDS, () => timeSideBySide(commands, 0));
  const [base, large] = commands.map((_, i) =>
    rounds.map((round) => round[i]).sort((a, b) => a[of] - b[of])[ROUNDS >> 1]
  );
  const detail = `${spent(large)} against ${spent(base)}`;
  return { name, detail, value: large[of] / base[of], unit: "×", goal: { atMost } };
}

/** Components in `groups` barrels, imported five to a file by a fifth as many files. */
function barrels(count: number, { groups = 1, unknown = 0 } = {}): Command {
  const fileOf = (i: number): string => `src/ds/g${i % groups}/part${i}.tsx`;
  const stars = (names: string[]): string =>
    names.map((name) => `export * from "./${name}";\n`).join("");
  const page = (names: string[]): string =>
    `import { ${names.join(", ")} } from "../ds";\n${
      names.map((name) => `<${name} tone="calm" />;\n`).join("")
    }`;
  const files = Object.fromEntries([
    ...times(
      count,
      (
        i,
      ) => [
        fileOf(i),
        `export const Widget${i} = (p: { tone?: "calm" | "loud" }) => <b>{p.tone}</b>;\n`,
      ],
    ),
    ...times(
      groups,
      (
        g,
      ) => [`src/ds/g${g}/index.ts`, stars(times(count / groups, (i) => `part${i * groups + g}`))],
    ),
    ["src/ds/index.ts", stars(times(groups, (g) => `g${g}`))],
    ...times(
      count / 5,
      (n) => [`src/pages/p${n}.tsx`, page(times(5, (i) => `Widget${n * 5 + i}`))],
    ),
    ...times(unknown, (n) => [`src/pages/u${n}.tsx`, page([`Missing${n}`])]),
  ]);
  const components = times(
    count,
    (i) => component(`Widget${i}`, { props: [TONE], file: fileOf(i), import: "./src/ds" }),
  );
  return check(project(`barrels-${count}-${groups}-${unknown}`, files, components));
}

function fixing(name: string, files: Files): Command {
  const cwd = project(name, files);
  return { ...check(cwd, "--fix"), prepare: () => write(cwd, files) };
}

const FIXABLE = '<Button tone="Loud"><p className="m-[16px]" /></Button>;\n';
const fixLines = (count: number): Command =>
  fixing(`fix-lines-${count}`, { "src/page.tsx": IMPORT + FIXABLE.repeat(count) });
const fixRules = (count: number): Command =>
  fixing(`fix-rules-${count}`, {
    "src/main.ts": 'import "./app.css";\nimport "./page.module.scss";\n',
    "src/page.module.scss": times(count, (i) => `.c${i} { color: #2458b3; }\n`).join(""),
  });
const pages = (count: number, body: string): Files =>
  Object.fromEntries(times(count, (i) => [`src/f${i >> 2}/p${i}.tsx`, IMPORT + body]));
const fixFiles = (count: number): Command => fixing(`fix-files-${count}`, pages(count, FIXABLE));

/** Each file has an old finding, so that its earlier text has to be checked too. */
function sinceAgainstFull(): Command[] {
  const body = `<Button tone="old" />;\n${'<p className="flex p-4">text</p>;\n'.repeat(10)}`;
  const cwd = project("since", pages(2000, body));
  git(cwd, "add", "-A");
  git(cwd, "commit", "-m", "start");
  write(cwd, pages(2000, `${body}// edited\n`));
  return [check(cwd), check(cwd, "--since", "HEAD")];
}

function oneLargeFile(): Row {
  const view = (i: number): string =>
    `export const View${i} = () => <div className="flex p-4"><Button tone="calm">Save ${i}</Button></div>;\n`;
  const cwd = project("large", { "src/page.tsx": IMPORT + times(52_000, view).join("") });
  const [timing] = timeSideBySide([check(cwd)], 0);
  return {
    name: "check, memory for one file of 5 MB",
    detail: spent(timing),
    value: timing.peakMb,
    unit: "MB",
    goal: { atMost: 280 },
  };
}

function finding(count: number): Command {
  const cwd = project(
    `find-${count}`,
    {},
    ["Button", "Dialog", "Table"].map((name) => component(name)),
  );
  write(cwd, { "intents.txt": times(count, (i) => `confirm before deleting row ${i}\n`).join("") });
  // Through a pipe, as a reader that is slower than dsx makes answers pile up.
  return { argv: ["sh", "-c", `"$0" find - --json < intents.txt | (sleep 2; cat)`, BINARY], cwd };
}

const ROWS: Record<string, () => Row> = {
  barrel: () =>
    ratio("check, 5,000 components behind one `export *` barrel, against 1,000", [
      barrels(1000),
      barrels(5000),
    ], 5),
  nested: () =>
    ratio(
      "The same in 50 barrels under one",
      [1000, 5000].map((count) => barrels(count, { groups: 50 })),
      5,
    ),
  unknown: () =>
    ratio(
      "Memory with 50 unknown imports from 5,000 components, against none",
      [barrels(5000), barrels(5000, { unknown: 50 })],
      1.25,
      "peakMb",
    ),
  lines: () =>
    ratio("check --fix, 20,000 lines of one script against 5,000", [5000, 20_000].map(fixLines), 4),
  rules: () =>
    ratio(
      "check --fix, 20,000 rules of one stylesheet against 5,000",
      [5000, 20_000].map(fixRules),
      4,
    ),
  files: () => ratio("check --fix, 4,000 files against 1,000", [1000, 4000].map(fixFiles), 4),
  since: () =>
    ratio("check --since on 2,000 changed files, against a full check", sinceAgainstFull(), 3),
  large: oneLargeFile,
  find: () =>
    ratio(
      "find -, memory for 100,000 intents against 10,000",
      [10_000, 100_000].map(finding),
      1.25,
      "peakMb",
    ),
};

/** DSX_BENCH_ROWS picks some rows by their keys, and DSX_BENCH_BINARY measures another build. */
export function* run(): Iterable<Row> {
  for (const key of process.env.DSX_BENCH_ROWS?.split(",") ?? Object.keys(ROWS)) yield ROWS[key]();
}
