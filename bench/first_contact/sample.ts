// Usage: deno run -A bench/first_contact/sample.ts FOLDER OWNER+NAME...
// Prints a seeded sample of the findings that `first-contact` last recorded, for a reader to label.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom, shuffled } from "../../src/stats/random.ts";
import { readText } from "../../src/system/files/read.ts";
import type { Result } from "./try_repository.ts";

const SAMPLE = 100;
const LINES_AROUND = 2;

const [folder, ...copies] = process.argv.slice(2);
const findings = copies.flatMap((copy) => {
  const result: Result = JSON.parse(readFileSync(`.cache/first_contact/${copy}.json`, "utf8"));
  return result.findings.map((finding) => ({ ...finding, file: join(copy, finding.file) }));
});
console.log(`${Math.min(SAMPLE, findings.length)} of ${findings.length} findings\n`);
const sample = shuffled(findings, seededRandom("first contact")).slice(0, SAMPLE);
sample.forEach(({ file, line, severity, message }, i) => {
  const code = readText(join(folder, file)).split("\n")
    .slice(Math.max(0, line - 1 - LINES_AROUND), line + LINES_AROUND)
    .map((text) => `    ${text.trim().slice(0, 240)}`);
  console.log([`${i + 1}. ${file}:${line}`, `${severity}: ${message}`, ...code, ""].join("\n"));
});
