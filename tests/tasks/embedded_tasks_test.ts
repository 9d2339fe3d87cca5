import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { globSync } from "tinyglobby";
import { readConcepts } from "../../src/search/concepts/lexicon.ts";
import { lintTask } from "../../src/trial/authoring/task_lint.ts";
import { loadTask } from "../../src/trial/experiment/task.ts";
import { ROOT } from "../support/project.ts";

const TASKS = join(ROOT, "tasks");
const read = (path) => readFileSync(join(TASKS, path), "utf8");
const tasksIn = (folder) =>
  readdirSync(join(TASKS, folder)).map((id) => loadTask(join(TASKS, folder, id)));

const battery = tasksIn("battery");
const ontology = JSON.parse(read("composition/ontology.json"));

Deno.test("the battery covers six categories evenly, with temptations and neutral pages in each", () => {
  const categories = Map.groupBy(battery, ({ category }) => category);
  assert.deepEqual([...categories.values()].map(({ length }) => length), [8, 8, 8, 8, 8, 8]);
  for (const kind of ["temptation", "neutral"]) {
    const tasks = battery.filter((task) => task.kind === kind);
    assert.equal(tasks.length, 8, kind);
    assert.equal(new Set(tasks.map(({ category }) => category)).size, 6, kind);
  }
});

Deno.test("every battery task has two to five needs, all in the lexicon", () => {
  const known = new Set(readConcepts().map(({ id }) => id));
  for (const { id, expect: { concepts } } of battery) {
    assert.ok(concepts.length >= 2 && concepts.length <= 5, id);
    assert.deepEqual(concepts.flat().filter((concept) => !known.has(concept)), [], id);
  }
});

Deno.test("no battery prompt or label has the words of an expected concept or of a shipped component", () => {
  const shipped = globSync(["sample/src/ds/*/*.stories.tsx", "rival/src/components/ui/*"], {
    cwd: join(TASKS, "templates"),
  }).map((path) => basename(path).split(".")[0]);
  assert.ok(shipped.length > 80);
  for (const { id, prompt, labels, expect } of battery) {
    const leaked = [...shipped, ...expect.concepts.flat()].filter((name) => {
      const words = name.split(/(?<=[a-z])(?=[A-Z])|-/).join("[ -]?");
      return new RegExp(`\\b${words}s?\\b`, "i").test(`${prompt}\n${labels}`);
    });
    assert.deepEqual(leaked, [], id);
  }
});

Deno.test("every battery task has labels and four to eight checks, and lints clean", () => {
  const catalogs = ["sample", "rival"].map((name) =>
    JSON.parse(read(`templates/${name}/.dsx/catalog.json`))
  );
  for (const { id, labels, checks } of battery) {
    assert.ok(labels && checks.length >= 4 && checks.length <= 8, id);
  }
  const problems = catalogs.flatMap((catalog) =>
    battery.flatMap((task) => lintTask(task, catalog))
  );
  assert.deepEqual(problems, []);
});

Deno.test("the ontology's references resolve", () => {
  const ids = new Set(ontology.elements.map(({ id }) => id));
  const families = new Set(ontology.families.map(({ id }) => id));
  assert.equal(ids.size, ontology.elements.length);
  assert.ok(ontology.elements.some(({ composesWith }) => composesWith.length > 0));
  for (const { id, family, composesWith } of ontology.elements) {
    assert.ok(families.has(family), id);
    assert.deepEqual(composesWith.filter((other) => !ids.has(other)), [], id);
  }
});

Deno.test("each scenario's ground truth and criteria need each other", () => {
  const scenarios = tasksIn("composition/scenarios");
  assert.equal(scenarios.length, 6);
  assert.deepEqual(scenarios.flatMap((task) => lintTask(task, { components: [], ontology })), []);
});

Deno.test("the base lockfile names no registry", () => {
  assert.doesNotMatch(read("templates/base/package-lock.json"), /"resolved":/);
});
