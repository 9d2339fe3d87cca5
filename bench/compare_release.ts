// Prints where dist/dsx answers otherwise than an earlier binary, and exits 1 if it does.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadCatalog } from "../src/catalog/store.ts";
import type { Catalog } from "../src/model/catalog.ts";
import { writeAtomic } from "../src/system/files/atomic.ts";
import { fingerprint } from "../src/system/hash.ts";
import { differences } from "./compare/differences.ts";
import { type Subject, subjects } from "./compare/subjects.ts";
import { benchFolder, DSX, ROOT } from "./measure.ts";

const SHOWN = 8;
const INTENTS = readFileSync(join(ROOT, "bench/lookups/needs.txt"), "utf8");

const { positionals: [earlier, ...filters], values: { all, fresh } } = parseArgs({
  allowPositionals: true,
  options: { all: { type: "boolean" }, fresh: { type: "boolean" } },
});
if (!earlier) {
  throw new Error("Usage: deno task compare BINARY [PART_OF_A_NAME...] [--all] [--fresh]");
}
const kept = benchFolder(`compare/${fingerprint(readFileSync(earlier))}`);
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "dsx-compare-")));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

interface Answer {
  exit: number | null;
  /** A value for each line of JSON, or the error where it could not run. */
  output: unknown;
}
/** By command. */
type Answers = Record<string, Answer>;

function ask(binary: string, cwd: string, args: string[], input = ""): Answer {
  const env = { PATH: process.env.PATH, HOME: scratch, DSX_NO_CACHE: "1" };
  const options = {
    cwd,
    env,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 300_000,
  } as const;
  const { status, stdout, stderr, error } = spawnSync(binary, [...args, "--json"], options);
  if (error) throw error;
  if (!stdout) return { exit: status, output: stderr.replaceAll(cwd, ".") };
  const values = stdout.replaceAll(cwd, ".").trim().split("\n").map((line) => JSON.parse(line));
  return { exit: status, output: input ? values : values[0] };
}

/** For each component, its first example and a use with several kinds of mistake. */
function codeFor({ components }: Catalog): string[] {
  return components.flatMap(({ name, import: from, props = [], examples = [] }) => {
    const head = `import { ${name} } from "${from}";\n`;
    const wrong = props.filter(({ values }) => values?.length).slice(0, 3)
      .map((prop) => `${prop.name}="wrong"`).join(" ");
    const styled = 'className="bg-red-600 p-[7px]" style={{ color: "#d1242f" }}';
    return [
      `${head}export default <${name} ${wrong} invented ${styled}><${name}.Invented /></${name}>;\n`,
      ...examples.slice(0, 1).map(({ code }) => /^import /m.test(code) ? code : head + code),
    ];
  });
}

/** Both binaries check the same code: that which was written from the earlier one's catalog. */
function answersOn(
  subject: Subject,
  binary: string,
  code?: string[],
): { answers: Answers; code: string[] } {
  const cwd = mkdtempSync(join(scratch, "project-"));
  subject.copyTo(cwd);
  const indexed = ask(binary, cwd, ["index", ...subject.sources]);
  if (indexed.exit !== 0) {
    throw new Error(`${binary} cannot index ${subject.name}: ${indexed.output}`);
  }
  const catalog = loadCatalog(join(cwd, ".dsx/catalog.json"));
  code ??= subject.hasCode ? [] : codeFor(catalog);
  code.forEach((text, i) => writeFileSync(join(cwd, `page${i}.tsx`), text));
  const answers = {
    index: { exit: 0, output: JSON.parse(JSON.stringify({ printed: indexed.output, ...catalog })) },
    find: ask(binary, cwd, ["find", "-"], INTENTS),
    check: ask(binary, cwd, ["check", "--verbose"]),
  };
  rmSync(cwd, { recursive: true });
  return { answers, code };
}

function keptOr<T>(name: string, make: () => T): T {
  const path = join(kept, `${name.replace(/\W+/g, "-")}.json`);
  if (fresh || !existsSync(path)) writeAtomic(path, JSON.stringify(make()));
  return JSON.parse(readFileSync(path, "utf8"));
}

function print(name: string, before: Answers, after: Answers): void {
  for (const [command, { exit, output }] of Object.entries(before)) {
    if (typeof output === "string") throw new Error(`${name}: ${command} did not run: ${output}`);
    const found = [
      ...differences(exit, after[command].exit, "exit"),
      ...differences(output, after[command].output),
    ];
    console.log(
      `${name} ${command}: ${found.length === 0 ? "same" : `${found.length} differences`}`,
    );
    for (const line of all ? found : found.slice(0, SHOWN)) console.log(`  ${line}`);
    if (found.length > 0) process.exitCode = 1;
  }
}

const isChosen = (name: string): boolean =>
  filters.length === 0 || filters.some((filter) => name.includes(filter));
const chosen = subjects().filter(({ name }) => isChosen(name));
const recordings = readdirSync(join(ROOT, "tasks/recordings")).map((name) => `recordings/${name}`)
  .filter(isChosen);
if (chosen.length + recordings.length === 0) {
  throw new Error(`Choose from: ${subjects().map(({ name }) => name).join(", ")}, recordings`);
}

for (const subject of chosen) {
  if (subject.missing) {
    console.log(`${subject.name}: not compared: ${subject.missing}`);
    process.exitCode = 1;
    continue;
  }
  const before = keptOr(subject.name, () => answersOn(subject, earlier));
  print(subject.name, before.answers, answersOn(subject, DSX, before.code).answers);
}
for (const name of recordings) {
  const replay = (binary: string): Answers => ({
    replay: ask(binary, scratch, ["replay", `dsx:${name}`]),
  });
  print(name, keptOr(name, () => replay(earlier)), replay(DSX));
}
