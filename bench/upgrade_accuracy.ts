// Holds `dsx diff` to the compiler: deno task upgrade BEFORE AFTER PACKAGE
// BEFORE and AFTER are one app with two versions of PACKAGE installed.
import { join, resolve } from "node:path";
import { Engine } from "../src/engine/engine.ts";
import { Compiler, type Rejection, tagsIn } from "./upgrade/compiler.ts";

const [before, after] = process.argv.slice(2, 4).map((path) => resolve(path));
const name = process.argv[4];
const keyOf = ({ file, line }: { file: string; line: number }): string => `${file}:${line}`;
const covers = ({ lines }: Pick<Rejection, "lines">, line: number): boolean =>
  lines[0] <= line && line <= lines[1];

const diff = await new Engine({ cwd: after })
  .diff({ old: join(before, "node_modules", name), paths: ["src"] });
// No compiler knows a token's name.
const breaking = diff.changes.filter(({ breaking, kind }) => breaking && !kind.startsWith("token"));
const named = new Map(
  breaking.flatMap(({ uses, message }) => uses.map((use) => [keyOf(use), { ...use, message }])),
);

const compiler = new Compiler(after);
const known = new Set(
  new Compiler(before).rejections().map(({ file, start }) => `${file} ${start}`),
);
const isNew = ({ file, start }: Rejection): boolean => !known.has(`${file} ${start}`);
const rejections = compiler.rejections().filter(isNew);
const wanted = new Map(
  rejections.filter(({ about }) => about !== "other").map((one) => [keyOf(one), one]),
);

// Where the compiler blames a whole tag, import or value, any line of it is the place.
const isNamed = (one: Rejection): boolean =>
  [...named.values()].some(({ file, line }) =>
    file === one.file &&
    (one.about === "import" && !/Cannot find module/.test(one.text)
      ? line === one.line
      : covers(one, line))
  );
const missed = [...wanted.values()].filter((one) => !isNamed(one));

/**
 * The compiler reports one fault of a tag at a time. So each other named line is tried with the
 * tag's remaining named lines blanked, and is at fault if blanking it too changes the verdict.
 */
function hiddenFaults(lines: { file: string; line: number }[]): Set<string> {
  const trials = lines.flatMap(({ file, line }) => {
    const tag = tagsIn(compiler.source(file))
      .find(({ attributes }) => attributes.some((one) => one.line === line));
    return tag ? { file, line, tag } : [];
  });
  const faults = new Set<string>();
  const queues = [...Map.groupBy(trials, ({ file, tag }) => `${file} ${tag.lines}`).values()];
  for (let round; (round = queues.flatMap((queue) => queue.shift() ?? [])).length > 0;) {
    const batch = round;
    const [alone, without] = [false, true].map((blanksOwn) => {
      const texts = new Map(batch.map(({ file }) => [file, compiler.source(file).text]));
      for (const { file, line, tag } of batch) {
        for (const { line: at, span: [start, end] } of tag.attributes) {
          if (!named.has(keyOf({ file, line: at })) || at === line && !blanksOwn) continue;
          const text = texts.get(file)!;
          const blank = text.slice(start, end).replace(/[^\n]/g, " ");
          texts.set(file, text.slice(0, start) + blank + text.slice(end));
        }
      }
      return compiler.rejections(texts).filter(isNew);
    });
    for (const { file, line, tag } of batch) {
      const verdict = (all: Rejection[]): string =>
        all.filter((one) => one.file === file && covers(tag, one.line))
          .map(({ start, text }) => `${start} ${text}`).join();
      const isRejected = verdict(alone) !== "" && verdict(alone) !== verdict(without);
      if (isRejected) faults.add(keyOf({ file, line }));
    }
  }
  return faults;
}

const unconfirmed = [...named.values()].filter((use) =>
  !rejections.some((one) =>
    one.file === use.file &&
    (one.line === use.line || /Cannot find module/.test(one.text) && covers(one, use.line))
  )
);
const hidden = hiddenFaults(unconfirmed);
const wrong = unconfirmed.filter((use) => !hidden.has(keyOf(use)));

const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${(100 * part / whole).toFixed(1)}%)`;
for (const one of missed) console.log(`missed ${keyOf(one)} ${one.text.slice(0, 240)}`);
for (const one of wrong) console.log(`compiles ${keyOf(one)} ${one.message}`);
const exact = [...wanted.keys()].filter((key) => named.has(key)).length;
console.log(`${diff.old} to ${diff.new}`);
console.log(`Rejected lines that diff names: ${share(wanted.size - missed.length, wanted.size)}`);
console.log(`  on the compiler's very line: ${share(exact, wanted.size)}`);
console.log(`Named lines that still compile: ${share(wrong.length, named.size)}`);
console.log(`  with those hidden behind another fault: ${share(unconfirmed.length, named.size)}`);
