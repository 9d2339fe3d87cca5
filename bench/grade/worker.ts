// Usage: worker.ts grade|check PROJECT COUNT. Both read the same pages, and print their findings.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadCatalog } from "../../src/catalog/store.ts";
import { checkFiles } from "../../src/check/check.ts";
import { chooseGraders, gradeStatically, scoresOf } from "../../src/grade/grade_answer.ts";
import { filesOnDisk, type ProjectFiles, withChanges } from "../../src/project/files.ts";
import { pageFor } from "./pages.ts";

const [job, root, count] = process.argv.slice(2);
const catalog = loadCatalog(join(root, ".dsx/catalog.json"));
const pages = Array.from({ length: Number(count) }, (_, seed) => pageFor(seed));

function once<T>(load: (path: string) => T): (path: string) => T {
  const known = new Map<string, T>();
  return (path) => (known.has(path) ? known : known.set(path, load(path))).get(path)!;
}

// A run's template is held in memory.
const disk = filesOnDisk(root);
const before: ProjectFiles = {
  root,
  has: once(disk.has),
  read: once(disk.read),
  list: once(disk.list),
};

async function check(): Promise<number> {
  const changes = new Map(pages.map((text, seed) => [`src/Page${seed}.tsx`, text]));
  const files = withChanges(before, changes);
  return (await checkFiles({ files, paths: changes.keys(), catalog })).findings.length;
}

async function grade(): Promise<number> {
  const components = ["Avatar", "Badge", "Table"]
    .map((name) => ({ need: name, strict: [name], valid: [name] }));
  const prompt = readFileSync(
    join(import.meta.dirname!, "../../tasks/battery/crew-directory/prompt.md"),
    "utf8",
  );
  const checks = [{ name: "it opens", steps: [{ press: "Open" }] }];
  const task = { id: "task", prompt, checks, expectation: { components }, hiddenTests: new Map() };
  const seen = { behaviour: 1, appearance: 100, axeViolations: 0 };
  const recorded = [{ grader: "page", version: 1, scores: seen, notes: [] }];
  const graders = chooseGraders(undefined);
  let findings = 0;
  for (const text of pages) {
    const changes = new Map([["src/App.tsx", text]]);
    const answer = { task, catalog, before, changes, reply: "", sawOntology: false };
    const scores = scoresOf(await gradeStatically(graders, answer, recorded));
    if (!scores.overall || !scores.choice || !scores.quality) {
      throw new Error("A page was not graded");
    }
    findings += scores.findings!;
  }
  return findings;
}

console.log(await (job === "grade" ? grade() : check()));
