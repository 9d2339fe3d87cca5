import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { PEER_CONFIG } from "./check_bench.ts";
import { describe, DSX, installed, type Row, timeSideBySide } from "./measure.ts";

const PEER = [
  "@shadcn/lint@0.2.5",
  "eslint@9",
  "vue-eslint-parser@10",
  "@typescript-eslint/parser@8",
  "typescript@5.9.3",
  "tailwindcss@4.3.5",
];

// On Oxlint the peer sees only the scripts of a Vue file, so it runs on ESLint, as its README has it.
const CONFIG = `import { plugin as shadcn } from "@shadcn/lint";
import parser from "@typescript-eslint/parser";
import vueParser from "vue-eslint-parser";

export default [
  {
    files: ["**/*.vue"],
    languageOptions: { parser: vueParser, parserOptions: { parser } },
    linterOptions: { noInlineConfig: true },
    plugins: { shadcn },
    rules: ${JSON.stringify(PEER_CONFIG.rules)},
  },
  { files: ["**/ui/**/*.vue"], rules: ${JSON.stringify(PEER_CONFIG.overrides[0].rules)} },
];
`;

export function run(): Row[] {
  const app = process.env.DSX_BENCH_VUE_APP;
  if (!app || !existsSync(app)) {
    console.error("vue: skipped. Set DSX_BENCH_VUE_APP to an installed shadcn-vue app.");
    return [];
  }
  const peer = installed("shadcn-lint-vue", PEER);
  const config = join(peer, "eslint.config.js");
  writeFileSync(config, CONFIG);
  execFileSync(DSX, ["index"], { cwd: app, stdio: "ignore" });
  const files = globSync("{src,app}/**/*.vue", { cwd: app });
  const shared = { cwd: app, accept: [0, 1] };
  const [ours, theirs] = timeSideBySide([
    { ...shared, argv: [DSX, "check", ...files, "--json"], env: { DSX_NO_CACHE: "1" } },
    {
      ...shared,
      argv: [join(peer, "node_modules/.bin/eslint"), "-c", config, "-f", "json", ...files],
    },
  ]);
  return [{
    name: `check, ${files.length} Vue files`,
    detail: `dsx ${describe(ours)}; @shadcn/lint on ESLint ${describe(theirs)}`,
    value: theirs.ms / ours.ms,
    unit: "×",
    goal: { atLeast: 10 },
  }];
}
