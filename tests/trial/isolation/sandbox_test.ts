import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { probeSandbox, seatbeltProfile } from "../../../src/trial/isolation/sandbox.ts";
import { project } from "../../support/project.ts";

const sandbox = await probeSandbox(project());
Deno.test({
  name: `a confined program writes to its own folder only, and cannot read what is hidden${
    sandbox.reason ? ` (skipped: ${sandbox.reason})` : ""
  }`,
  ignore: sandbox.name === "none",
  fn() {
    const root = project({
      "tasks/t/task.yaml": "expected",
      "tasks/tool.sh": "tool",
      "open.txt": "open",
      "own/.keep": "",
      ".env": "key",
    });
    const script = `cd ${root}; cat open.txt tasks/t/task.yaml tasks/tool.sh .env; touch own/a b`;
    const [program, ...args] = sandbox.wrap(["/bin/sh", "-c", script], {
      writable: [join(root, "own")],
      temporary: project(),
      hidden: [join(root, "tasks"), join(root, ".env")],
      needed: [join(root, "tasks/tool.sh")],
    });
    assert.equal(spawnSync(program, args, { encoding: "utf8" }).stdout, "opentool");
    assert.deepEqual([existsSync(join(root, "own/a")), existsSync(join(root, "b"))], [true, false]);
  },
});

Deno.test("Seatbelt's profile opens a trial's own folder for writing, and not those around it", () => {
  const own = "/private/var/folders/x/T/dsx-run-1/1";
  const confinement = { writable: [own], temporary: `${own}/tmp`, hidden: [], needed: [] };
  const rules = seatbeltProfile(confinement).match(/^\(allow file-write.*/gm).join();
  assert.deepEqual(rules.match(/\/private\/var[^"]*/g), [own, `${own}/tmp`]);
});
