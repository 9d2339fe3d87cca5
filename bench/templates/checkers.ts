// The view of vue-tsc, svelte-check or ngc, which shares no code with dsx's own reading of a file.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import ts from "typescript";
import { benchFolder, installed } from "../measure.ts";
import type { Dialect } from "./seeds.ts";

export interface Rejection {
  file: string;
  line: number;
  column: number;
}

const CHECKERS = ["vue-tsc@3.4.5", "svelte-check@4.8.2", "svelte@5.63.1", "typescript@5.9.3"];
const CONFIGS = [".nuxt/tsconfig.app.json", "tsconfig.app.json", "tsconfig.json", "jsconfig.json"];
const OWN_CONFIG = "tsconfig.oracle.json";

/** Each checker's arguments, and how it prints an error. ngc is the app's own, as it must fit its Angular. */
const COMMANDS: Record<Dialect, [argv: string[], error: RegExp]> = {
  vue: [["vue-tsc", "-p", OWN_CONFIG, "--pretty", "false"], /^(.+)\((\d+),(\d+)\): error/gm],
  svelte: [
    ["svelte-check", "--tsconfig", OWN_CONFIG, "--output", "machine", "--diagnostic-sources", "js"],
    /^\d+ ERROR "(.+?)" (\d+):(\d+)/gm,
  ],
  angular: [["ngc", "-p", OWN_CONFIG], /^(.+):(\d+):(\d+) - error/gm],
};

/** A checker takes minutes on an app, and gives the same for the same files. */
function remembered(root: string, files: string[], compute: () => string): string {
  const installedAt = statSync(join(root, "node_modules")).birthtimeMs;
  const hash = createHash("sha256").update(`${root} ${CHECKERS} ${installedAt}`);
  for (const file of [OWN_CONFIG, "package.json", ...files]) {
    hash.update(readFileSync(join(root, file)));
  }
  const path = join(benchFolder("template-verdicts"), hash.digest("hex"));
  if (!existsSync(path)) writeFileSync(path, compute());
  return readFileSync(path, "utf8");
}

function run(root: string, [program, ...args]: string[]): string {
  const home = program === "ngc" ? root : installed("template-checkers", CHECKERS);
  const { stdout, stderr } = spawnSync(
    "node",
    [join(home, "node_modules/.bin", program), ...args],
    {
      cwd: root,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    },
  );
  return stripVTControlCharacters(stdout + stderr);
}

/** Every error that the framework's checker, at its strictest, finds in `files` of the app whose code is in `source`. */
export function rejections(
  root: string,
  source: string,
  files: string[],
  dialect: Dialect,
): Rejection[] {
  const base = [join(source, ".."), "."].flatMap((folder) =>
    CONFIGS.map((name) => join(folder, name))
  )
    .find((path) => existsSync(join(root, path)))!;
  // In an app without TypeScript, templates are checked only when scripts are.
  const scripts = base.endsWith("jsconfig.json") &&
    {
      allowJs: true,
      checkJs: true,
      module: "esnext",
      moduleResolution: "bundler",
      target: "esnext",
    };
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic(): void {} };
  const declarations = ts.getParsedCommandLineOfConfigFile(join(root, base), undefined, host)!
    .fileNames.filter((file) => file.endsWith(".d.ts"));
  writeFileSync(
    join(root, OWN_CONFIG),
    JSON.stringify({
      extends: `./${base}`,
      compilerOptions: {
        noEmit: true,
        composite: false,
        incremental: false,
        skipLibCheck: true,
        ...scripts,
        // The app's own value may be for a later TypeScript than the checker's.
        ...dialect !== "angular" &&
          readFileSync(join(root, base), "utf8").includes("ignoreDeprecations") &&
          { ignoreDeprecations: "5.0" },
      },
      angularCompilerOptions: { strictTemplates: true },
      vueCompilerOptions: { strictTemplates: true },
      files: [],
      include: [
        ...declarations,
        ...files.map((file) => file.replace(/[[\]]/g, "?").replace(/\.html$/, ".ts")),
      ],
    }),
  );
  try {
    const [argv, pattern] = COMMANDS[dialect];
    const output = remembered(root, files, () => run(root, argv));
    const found = [...output.matchAll(pattern)].map(([, file, line, column]) => (
      { file: relative(root, resolve(root, file)), line: Number(line), column: Number(column) }
    ));
    if (found.length === 0) throw new Error(`The checker rejected no seeded mistake:\n${output}`);
    // TypeScript stops at a fault of settings or syntax, and would then seem to accept all else.
    const stop = /^.*error TS(?:5\d{3}|1(?:00[235]|109|128)):.*/m.exec(output);
    if (stop) throw new Error(`The checker could not run: ${stop[0]}`);
    return found;
  } finally {
    rmSync(join(root, OWN_CONFIG));
  }
}
