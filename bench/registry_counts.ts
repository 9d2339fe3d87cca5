import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Finding, RULE_IDS } from "../src/check/finding.ts";
import { preparedCopy } from "./check_corpus.ts";
import { DSX, ROOT } from "./measure.ts";

// Holds check's counts on the shadcn registry steady. A fall fails too: a broken rule looks like progress.
const COUNTS = join(ROOT, "bench/registry_counts.json");
const [checkout, flag] = process.argv.slice(2);
const recorded = JSON.parse(readFileSync(COUNTS, "utf8"));
if (!checkout) {
  console.error(
    `Give the path of a checkout of ${recorded.corpus}, then --write to accept its counts.`,
  );
  process.exit(2);
}

const cwd = preparedCopy("registry", [join(checkout, "apps/v4")]);
const { stdout } = spawnSync(DSX, ["check", recorded.folder, "--strict", "--json"], {
  cwd,
  encoding: "utf8",
  maxBuffer: 1e9,
});
const { files, findings }: { files: number; findings: Finding[] } = JSON.parse(stdout);
const counts: Record<string, number> = { files };
for (const id of RULE_IDS) counts[id] = findings.filter(({ rule }) => rule === id).length;

if (flag === "--write") {
  writeFileSync(COUNTS, `${JSON.stringify({ ...recorded, counts }, null, 2)}\n`);
} else {
  const changed = Object.keys(counts).filter((key) => counts[key] !== recorded.counts[key]);
  for (const key of changed) {
    console.log(`${key}: ${recorded.counts[key]} before, ${counts[key]} now`);
  }
  console.log(
    changed.length > 0
      ? "The counts have changed."
      : `The counts hold: ${findings.length} findings in ${files} files.`,
  );
  process.exitCode = Number(changed.length > 0);
}
