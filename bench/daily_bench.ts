import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listFiles } from "../src/check/check_project.ts";
import { filesOnDisk } from "../src/project/files.ts";
import { preparedCopy, typicalFile } from "./check_corpus.ts";
import { Editor } from "./daily/editor.ts";
import { scannerCommand } from "./daily/scanner.ts";
import { benchFolder, describe, DSX, type Row, timeSideBySide } from "./measure.ts";

const EDITS = 5000;
/** Memory is compared between two stretches of this many edits: the second, and the last. */
const STRETCH = 1000;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Types into one file. No text comes twice, and each has a finding of its own to wait for. */
async function typing(app: string, file: string) {
  const editor = await new Editor([DSX, "lsp"], app).start();
  const text = readFileSync(join(app, file), "utf8");
  const read = (name: string): string => readFileSync(`/proc/${editor.child.pid}/${name}`, "utf8");
  const cpuMs = (): number =>
    10 * read("stat").split(" ").slice(13, 15).reduce((total, ticks) => total + Number(ticks), 0);
  const [times, sizes]: number[][] = [[], []];
  for (let edit = 0; edit < EDITS; edit++) {
    const colour = `#${(0x100000 + edit).toString(16)}`;
    const start = performance.now();
    await editor.type(
      file,
      `${text}\nexport const Edit = () => <p className="bg-[${colour}]">${
        "x".repeat(edit % 400)
      }</p>;`,
    );
    const diagnostics = await editor.diagnostics(file);
    times.push(performance.now() - start);
    if (!JSON.stringify(diagnostics).includes(colour)) {
      throw new Error(`Edit ${edit} had no finding`);
    }
    sizes.push(Number(/VmRSS:\s*(\d+)/.exec(read("status"))![1]) / 1024);
  }
  const cpu = cpuMs() / EDITS;
  await editor.stop();
  const [early, late] = [sizes.slice(STRETCH, 2 * STRETCH), sizes.slice(-STRETCH)].map(median);
  return { ms: median(times), cpu, early, late };
}

export async function run(): Promise<Row[]> {
  const source = process.env.DSX_BENCH_APP;
  if (!source || !existsSync(source)) {
    console.error("daily: skipped. Set DSX_BENCH_APP to a shadcn app of 200 or more files.");
    return [];
  }
  const app = preparedCopy("daily", [source]);
  // The copy lies in an ignored folder; this makes it a repository of its own.
  mkdirSync(join(app, ".git"));
  writeFileSync(join(app, ".git/HEAD"), "ref: refs/heads/main\n");
  const files = listFiles(filesOnDisk(app), ["."]);
  const file = typicalFile(app, files);
  const shared = { cwd: app, accept: [0, 1], env: { DSX_NO_CACHE: "1" } };
  const [usage, scanner, one] = timeSideBySide([
    { ...shared, argv: [DSX, "usage", "src", "--json"] },
    scannerCommand(join(app, "src"), join(benchFolder("usage"), "scanned.json")),
    { ...shared, argv: [DSX, "check", file, "--json"] },
  ]);
  const edits = await typing(app, file);
  const withCpu = (timing: typeof one): string =>
    `${describe(timing)}, ${timing.cpuMs.toFixed(0)} ms CPU`;
  return [
    {
      name: `usage, ${files.length} files`,
      detail: `dsx ${withCpu(usage)}; react-scanner ${withCpu(scanner)}`,
      value: scanner.ms / usage.ms,
      unit: "×",
      goal: { atLeast: 5 },
    },
    {
      name: "lsp, an edit's findings against a one-file check",
      detail: `${edits.ms.toFixed(1)} ms, ${edits.cpu.toFixed(1)} ms CPU; check ${withCpu(one)}`,
      value: edits.ms / one.ms,
      unit: "×",
      goal: { atMost: 0.5 },
    },
    {
      name: `lsp, memory over ${EDITS} edits`,
      detail: `${edits.late.toFixed(0)} MB in the last thousand, ${
        edits.early.toFixed(0)
      } MB in the second`,
      value: edits.late / edits.early,
      unit: "×",
      goal: { atMost: 1.1 },
    },
  ];
}
