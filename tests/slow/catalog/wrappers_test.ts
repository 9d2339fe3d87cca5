import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { runCase } from "../../support/cases.ts";
import { writeFiles } from "../../support/project.ts";

Deno.test("a bare index takes a library and its wrappers, and prefers the wrappers", async () => {
  const { cwd, results: [index, table], dsx } = await runCase("wrappers-over-a-library", {
    installs: true,
  });
  assert.match(index.stderr, /Chose \.\/src\/components\/ui: [^]*Chose @chakra-ui\/react: /);
  assert.match(table.stdout, /^import \{ Table \} from "@chakra-ui\/react"/);

  rmSync(join(cwd, ".dsx"), { recursive: true });
  writeFiles(cwd, { "src/raw.tsx": "export const Raw = () => <button />;" });
  assert.deepEqual((await dsx("index", "--json")).json.warnings, []);
  assert.equal((await dsx("show", "Button", "--json")).json.import, "@/components/ui/button");
  for (const [intent, name] of [["a button to save", "button"], ["Field", "field"]]) {
    const [best] = (await dsx("find", intent, "--json")).json.matches;
    assert.equal(best.import, `@/components/ui/${name}`);
  }
  assert.match((await dsx("check", "src/raw.tsx")).stdout, /from "@\/components\/ui\/button"/);
});
