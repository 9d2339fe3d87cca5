import assert from "node:assert/strict";
import { join } from "node:path";
import * as fc from "fast-check";
import { loadExperiment } from "../../../src/trial/experiment/experiment.ts";
import { makePlan } from "../../../src/trial/planning/plan.ts";
import { sampleTasks } from "../../../src/trial/planning/sample.ts";
import { inRunningOrder } from "../../../src/trial/planning/schedule.ts";
import { experimentProject, shellArm } from "../../support/experiment.ts";

const SEEDED = { seed: 7, numRuns: 100 };
const upTo = (max) => fc.integer({ min: 1, max });

Deno.test("a sample has its size, reaches the categories evenly and depends on the seed alone", async () => {
  await fc.assert(
    fc.property(
      fc.array(upTo(6), { minLength: 1, maxLength: 7 }),
      upTo(30),
      fc.nat(),
      (sizes, size, seed) => {
        const tasks = sizes.flatMap((n, category) =>
          Array.from({ length: n }, (_, i) => ({ id: `${category}-${i}`, category }))
        );
        const sample = sampleTasks(tasks, size, seed);
        assert.equal(sample.length, Math.min(size, tasks.length));
        assert.deepEqual(sampleTasks(tasks.toReversed(), size, seed).reverse(), sample);
        const taken = sizes.map((_, category) =>
          sample.filter((task) => task.category === category).length
        );
        assert.ok(
          taken.every((n, category) => n === sizes[category] || n >= Math.max(...taken) - 1),
        );
      },
    ),
    SEEDED,
  );
  const tasks = ["a", "b", "c"].map((id) => ({ id, category: id }));
  assert.equal(
    new Set(Array.from({ length: 20 }, (_, seed) => sampleTasks(tasks, 1, seed)[0])).size,
    3,
  );
});

Deno.test("shards hold every trial once, and never split a shared draft or a sequence", async () => {
  const designs = fc.constantFrom("independent", "correction", "drift");
  await fc.assert(
    fc.property(
      upTo(4),
      upTo(3),
      upTo(3),
      upTo(6),
      designs,
      (tasks, arms, repeats, count, design) => {
        const trials = Array.from({ length: tasks * arms * repeats }, (_, i) => ({
          entry: {
            arm: i % arms,
            task: Math.floor(i / arms) % tasks,
            repeat: Math.floor(i / arms / tasks),
          },
        }));
        const shards = Array.from(
          { length: count },
          (_, i) =>
            inRunningOrder(trials, { design, judged: false, shard: { index: i + 1, count } }),
        );
        assert.deepEqual([shards.flat().length, new Set(shards.flat()).size], [
          trials.length,
          trials.length,
        ]);
        const unit = { independent: 1, correction: arms, drift: arms * tasks }[design];
        assert.ok(shards.every(({ length }) => length % unit === 0));
      },
    ),
    SEEDED,
  );
});

async function idsOf(arm, files = {}, top = {}) {
  const { folder } = experimentProject({ ...top, arms: [shellArm("a", "true", arm)] }, { files });
  return (await makePlan(loadExperiment(join(folder, "experiment.yaml")))).trials.map(({ entry }) =>
    entry.id
  );
}

Deno.test("a trial's id is the same in another folder, and moves with all that its agent receives", async () => {
  const [plain] = await idsOf({});
  assert.equal((await idsOf({}, {}, { repeats: 2, seed: 5, primary: "seconds" }))[0], plain);
  assert.equal(
    (await idsOf({}, { "tasks/t1/task.yaml": "expect: {components: [Button]}" }))[0],
    plain,
  );
  const notes = { context: { prompt: "notes.md" } };
  const server = { context: { mcp: { s: { command: "node", args: ["s.mjs"] } } } };
  const others = await Promise.all([
    idsOf({ command: "false" }),
    idsOf({ model: "m" }),
    idsOf({ effort: "high" }),
    idsOf({ timeout: 5 }),
    idsOf({ persona: "naive" }),
    idsOf({ referenceOnly: true }),
    idsOf({ context: "cli" }),
    idsOf({ env: { A: 1 } }),
    idsOf({ install: "true" }),
    idsOf({ feedback: "rules" }),
    idsOf(notes, { "notes.md": "One" }),
    idsOf(notes, { "notes.md": "Two" }),
    idsOf(server, { "s.mjs": "1" }),
    idsOf(server, { "s.mjs": "2" }),
    idsOf({}, { "app/new.txt": "" }),
    idsOf({}, { "tasks/t1/prompt.md": "Other" }),
    idsOf({}, { "tasks/t1/hooks.ts": "export default {}" }),
    idsOf({}, { "tasks/t1/post-prepare-trial/a.txt": "" }),
  ]);
  assert.equal(new Set([plain, ...others.flat()]).size, others.length + 1);
});
