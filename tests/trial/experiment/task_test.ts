import assert from "node:assert/strict";
import { join } from "node:path";
import { loadTasks } from "../../../src/trial/experiment/experiment.ts";
import { project } from "../../support/project.ts";

Deno.test("tasks of one name in two folders stay apart, and files read as people save them", () => {
  const folder = project({
    "[odd] (name)/a/form/prompt.md": "\uFEFFOne\r\nline\r\n",
    "[odd] (name)/a/form/task.yaml": "# nothing yet\nexpect:\n",
    "[odd] (name)/b/form/PROMPT.md": "Two",
    "[odd] (name)/b/notes/readme.md": "",
  });
  const tasks = loadTasks({ folder: join(folder, "[odd] (name)"), tasks: ["*/*"] });
  assert.deepEqual(tasks.map(({ id, prompt }) => [id, prompt]), [["a/form", "One\nline"], [
    "b/form",
    "Two",
  ]]);
});
