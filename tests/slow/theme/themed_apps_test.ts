import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { installed } from "../../../bench/measure.ts";
import { projectWithKit, tokensIn } from "../../theme/support.ts";
import { APPS, CURRENT, missesIn } from "./themed_apps.ts";

for (const [name, packages, files, expected] of APPS) {
  Deno.test(`an app's tokens are listed where it themes ${name}`, async () => {
    const code = Object.values(files).join();
    const used = packages.map((one) => one.split(/(?!^)@/))
      .filter(([name]) => new RegExp(`["~]${name}["/]`).test(code));
    const root = projectWithKit({
      "package.json": { name: "app", dependencies: Object.fromEntries(used) },
      ...files,
    });
    const home = installed(packages === CURRENT ? "themed-apps" : "themed-apps-older", packages);
    symlinkSync(join(home, "node_modules"), join(root, "node_modules"));
    const { catalog, warnings } = await tokensIn(root);
    assert.deepEqual([missesIn(catalog.tokens, expected), warnings], [[], []]);
  });
}
