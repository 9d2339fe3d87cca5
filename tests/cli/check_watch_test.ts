import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { BINARY, dsx, TEST_PATH } from "../support/dsx.ts";
import { writeFiles } from "../support/project.ts";
import { appWith, catalogWith, known } from "../usage/support.ts";

const CATALOG = catalogWith([known("Button")]);
const WRONG = 'import { Button } from "@acme/ui";\nexport default () => <Button wrong />;';

Deno.test("--watch follows new folders, removals and settings", async () => {
  const cwd = appWith(CATALOG, { "src/a.tsx": WRONG });
  const child = spawn(BINARY, ["check", "--watch", "--json"], { cwd, env: { PATH: TEST_PATH } });
  const limit = setTimeout(() => child.kill(), 120_000);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function until(...files) {
    for (let line; !(line = await lines.next()).done;) {
      if (`${JSON.parse(line.value).findings.map(({ file }) => file)}` === `${files}`) return;
    }
    assert.fail(`It never reported just: ${files}`);
  }
  try {
    await until("src/a.tsx");
    writeFiles(cwd, { "src/new/deep/b.tsx": WRONG });
    await until("src/a.tsx", "src/new/deep/b.tsx");
    writeFiles(cwd, { "src/new/deep/b.tsx": "" });
    await until("src/a.tsx");
    rmSync(join(cwd, "src"), { recursive: true });
    writeFiles(cwd, { "src/c.tsx": WRONG });
    await until("src/c.tsx");
    writeFiles(cwd, { "src/d.tsx": WRONG });
    await until("src/c.tsx", "src/d.tsx");
    writeFiles(cwd, { "dsx.json": { check: { ignore: ["src"] } } });
    await until();
  } finally {
    clearTimeout(limit);
    child.kill();
    await once(child, "close");
  }
});

Deno.test("--watch ends at once on a mistake in the command", async () => {
  const cwd = appWith(CATALOG, {});
  for (const more of ["nowhere", "--fix"]) {
    assert.equal((await dsx(["check", "--watch", more], { cwd })).code, 2);
  }
});
