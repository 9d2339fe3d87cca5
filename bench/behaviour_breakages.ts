// Breaks answers that pass all their checks, one edit at a time, and lists each breakage that loses
// no check. Some of those break nothing that the task asks for: name them, each with its reason, in
// FOLDER/results/not-asked.json. Run behaviour_accuracy.ts on the folder first.
//
//   deno task breakages FOLDER [FILTER...] [--each N] [--seed N] [--jobs N]
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { parseArgs } from "node:util";
import { runChecks } from "../src/grade/behaviour/run_checks.ts";
import type { CheckResult } from "../src/grade/grader.ts";
import { writeAtomic } from "../src/system/files/atomic.ts";
import { fingerprint } from "../src/system/hash.ts";
import { oneLine } from "../src/system/text/plain_text.ts";
import { answersIn, inBrowser, siteOf } from "./behaviour/answers.ts";
import { breakagesOf } from "./behaviour/breakages.ts";

const { values: flags, positionals: [folder, ...filters] } = parseArgs({
  allowPositionals: true,
  options: {
    jobs: { type: "string", default: "1" },
    each: { type: "string", default: "2" },
    seed: { type: "string", default: "1" },
  },
});
const pathOf = (name: string): string => join(folder, "results", `${name}.json`);
const stored = <T>(name: string): Record<string, T> =>
  existsSync(pathOf(name)) ? JSON.parse(readFileSync(pathOf(name), "utf8")) : {};
const results = stored<CheckResult[]>("results");
const notAsked = stored<string>("not-asked");
/** The check that each breakage lost. Such a breakage is not run again. */
const caught = stored<string>("caught");

const seeded = answersIn(folder, filters)
  .filter(({ id }) => results[id]?.every(({ outcome }) => outcome === "passed"))
  .flatMap((answer) => {
    const source = readFileSync(answer.file, "utf8");
    return breakagesOf(answer.file, source)
      .map((breakage) => ({ ...breakage, answer, source, id: `${answer.id}@${breakage.start}` }))
      .map((one) => ({ ...one, lot: fingerprint(`${flags.seed} ${one.id}`) }))
      .sort((a, b) => a.lot < b.lot ? -1 : 1).slice(0, Number(flags.each));
  });

await inBrowser(seeded.filter(({ id }) => !caught[id] && !notAsked[id]), async (one, browser) => {
  const { id, answer, source, kind, start, end, replacement } = one;
  const { dir, ext } = parse(answer.file);
  const file = join(dir, `broken-${one.lot}${ext}`);
  writeFileSync(file, source.slice(0, start) + replacement + source.slice(end));
  const site = await siteOf(file);
  rmSync(file);
  if (!site) throw new Error(`${id} does not build`);
  let hasFailed = false;
  const found = await runChecks(
    browser,
    { folder: site },
    answer.checks.values().filter(() => !hasFailed),
    {
      keepScreenshot() {
        hasFailed = true;
        return "";
      },
    },
  );
  const lost = found.find(({ outcome }) => outcome === "failed");
  if (lost) caught[id] = `${lost.name}: ${lost.seen}`;
  writeAtomic(pathOf("caught"), JSON.stringify(caught, null, 1));
  rmSync(site, { recursive: true });
  const [before, edited] = [
    source.slice(Math.max(start - 110, 0), start),
    source.slice(start, end),
  ];
  if (!caught[id]) console.log(`${id} ${kind}: ${oneLine(before, 200)} «${oneLine(edited, 140)}»`);
}, Number(flags.jobs));

console.log("\n| Breakage | Seeded | Not asked for | Lost a check |\n| --- | --- | --- | --- |");
for (const [kind, some] of [...Map.groupBy(seeded, (one) => one.kind), ["all", seeded] as const]) {
  const asked = some.filter(({ id }) => caught[id] || !notAsked[id]);
  const lost = asked.filter(({ id }) => caught[id]).length;
  console.log(
    `| ${kind} | ${some.length} | ${some.length - asked.length} | ${lost} of ${asked.length} |`,
  );
}
