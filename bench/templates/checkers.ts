// The view of vue-tsc or svelte-check, which shares no code with dsx's own reading of a file.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import ts from "typescript";
import { installed } from "../measure.ts";

export interface Rejection {
  file: string;
  line: number;
  column: number;
}

const CHECKERS = ["vue-tsc@3.4.5", "svelte-check@4.8.2", "svelte@5.63.1", "typescript@5.9.3"];
const CONFIGS = [".nuxt/tsconfig.app.json", "tsconfig.app.json", "tsconfig.json"];
const OWN_CONFIG = "tsconfig.oracle.json";

function run(root: string, program: string, args: string[]): string {
  const path = join(installed("template-checkers", CHECKERS), "node_modules/.bin", program);
  return spawnSync("node", [path, ...args], { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28 })
    .stdout;
}

/** Every error that the framework's checker, at its strictest, finds in `files` of the app in `root`. */
export function rejections(root: string, files: string[], isVue: boolean): Rejection[] {
  const base = CONFIGS.find((name) => existsSync(join(root, name)))!;
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic(): void {} };
  const declarations = ts.getParsedCommandLineOfConfigFile(join(root, base), undefined, host)!
    .fileNames.filter((file) => file.endsWith(".d.ts"));
  writeFileSync(
    join(root, OWN_CONFIG),
    JSON.stringify({
      extends: `./${base}`,
      compilerOptions: { noEmit: true, composite: false, incremental: false, skipLibCheck: true },
      vueCompilerOptions: { strictTemplates: true },
      include: [...declarations, ...files.map((file) => file.replace(/[[\]]/g, "?"))],
    }),
  );
  try {
    const [output, pattern] = isVue
      ? [
        run(root, "vue-tsc", ["-p", OWN_CONFIG, "--pretty", "false"]),
        /^(.+)\((\d+),(\d+)\): error/gm,
      ]
      : [
        run(root, "svelte-check", [
          "--tsconfig",
          OWN_CONFIG,
          "--output",
          "machine",
          "--diagnostic-sources",
          "js",
        ]),
        /^\d+ ERROR "(.+?)" (\d+):(\d+)/gm,
      ];
    const found = [...output.matchAll(pattern)].map(([, file, line, column]) => (
      { file: relative(root, resolve(root, file)), line: Number(line), column: Number(column) }
    ));
    if (found.length === 0) throw new Error(`The checker rejected no seeded mistake:\n${output}`);
    return found;
  } finally {
    rmSync(join(root, OWN_CONFIG));
  }
}
