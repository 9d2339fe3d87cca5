import { Buffer } from "node:buffer";
import { chmodSync, copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { STAGE, type Staged } from "./stage.ts";
import { runBun } from "./toolchain.ts";

export const NPM_BUNDLE = "dist/npm";

/** Its main file is UMD, whose requires a bundler cannot follow. */
const ES_MODULE_BUILDS = { "jsonc-parser": ["./node_modules/jsonc-parser/lib/esm/main.js"] };

/** Bundles dsx for Node. The assets go in one archive, as npm drops files such as .gitignore. */
export function bundleForNode({ assets, stamp }: Staged): void {
  rmSync(NPM_BUNDLE, { recursive: true, force: true });
  runBun(".", [
    "build",
    "scripts/npm_entry.ts",
    "--target=node",
    "--minify",
    "--splitting",
    `--define=STAMP="${stamp}"`,
    `--tsconfig-raw=${JSON.stringify({ compilerOptions: { paths: ES_MODULE_BUILDS } })}`,
    "--entry-naming=bundle.js",
    `--outdir=${NPM_BUNDLE}`,
  ]);
  copyFileSync("scripts/launcher.js", join(NPM_BUNDLE, "dsx.js"));
  chmodSync(join(NPM_BUNDLE, "dsx.js"), 0o755);
  const archive = [...assets].map((
    [path, content],
  ) => [path, Buffer.from(content).toString("base64")]);
  writeFileSync(join(NPM_BUNDLE, "assets.json.gz"), gzipSync(JSON.stringify(archive)));
  copyFileSync(
    join(STAGE, "assets/THIRD_PARTY_NOTICES.txt"),
    join(NPM_BUNDLE, "THIRD_PARTY_NOTICES.txt"),
  );
}
