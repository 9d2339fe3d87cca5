// Runs the battery's checks on a folder of written answers, and lists each check that does not pass,
// to be read and labelled. See bench/behaviour/answers.ts for the folder's layout.
//
//   deno task behaviour FOLDER [FILTER...] [--new | --failed] [--runs N] [--jobs N]
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runChecks } from "../src/grade/behaviour/run_checks.ts";
import type { CheckResult } from "../src/grade/grader.ts";
import { writeAtomic } from "../src/system/files/atomic.ts";
import { answersIn, inBrowser, siteOf } from "./behaviour/answers.ts";

const { values: flags, positionals: [folder, ...filters] } = parseArgs({
  allowPositionals: true,
  options: {
    new: { type: "boolean" },
    failed: { type: "boolean" },
    jobs: { type: "string", default: "1" },
    runs: { type: "string", default: "1" },
  },
});
const file = join(folder, "results", "results.json");
const results: Record<string, CheckResult[]> = existsSync(file)
  ? JSON.parse(readFileSync(file, "utf8"))
  : {};
const didNotPass = ({ outcome }: CheckResult): boolean => outcome !== "passed";

const chosen = answersIn(folder, filters);
const due = chosen.filter(({ id }) =>
  flags.new ? !results[id] : !flags.failed || results[id]?.some(didNotPass)
);
const unsteady = new Set<string>();
for (let run = 0; run < Number(flags.runs); run++) {
  await inBrowser(due, async ({ id, file: source, checks }, browser) => {
    const site = await siteOf(source);
    const keepScreenshot = (index: number, png: Uint8Array): string => {
      const path = join(folder, "results", `${id}-${index + 1}.png`);
      writeAtomic(path, png);
      return path;
    };
    const found = site
      ? await runChecks(browser, { folder: site }, checks, { keepScreenshot })
      : checks.map(({ name }): CheckResult => ({ name, outcome: "failed", seen: "no build" }));
    if (run > 0 && JSON.stringify(found) !== JSON.stringify(results[id])) unsteady.add(id);
    results[id] = found;
    writeAtomic(file, JSON.stringify(results, null, 1));
    for (const [i, { outcome, name, step, seen }] of found.entries()) {
      if (outcome === "passed" || (run > 0 && !unsteady.has(id))) continue;
      console.log(`${id}-${i + 1} ${outcome}: ${name}\n    ${step}\n    ${seen}`);
    }
  }, Number(flags.jobs));
}

console.log("\n| Library | Answers | Checks | Not passed |\n| --- | --- | --- | --- |");
for (
  const [library, answers] of [
    ...Map.groupBy(chosen, (one) => one.library),
    ["all", chosen] as const,
  ]
) {
  const checks = answers.flatMap(({ id }) => results[id] ?? []);
  console.log(
    `| ${library} | ${answers.length} | ${checks.length} | ${checks.filter(didNotPass).length} |`,
  );
}
if (Number(flags.runs) > 1) {
  console.log(
    `\n${unsteady.size} of ${due.length} answers differed between ${flags.runs} runs`,
    ...unsteady,
  );
}
