// Rebuilds tasks/templates/packed: the sample system as a published package, with the lockfile and
// the catalog of the app that installs it. Needs npm.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { DEFAULT_CATALOG } from "../src/project/locate.ts";
import { readJson } from "../src/system/data/json.ts";
import { writeJson } from "../src/system/files/atomic.ts";
import { runBun } from "./toolchain.ts";

const TEMPLATES = resolve("tasks/templates");
const TEMPLATE = join(TEMPLATES, "packed");
const WORK = resolve(".cache/pack_sample");
const [library, app] = ["library", "app"].map((name) => join(WORK, name));
const ENTRIES = { ".": "index", "./labs": "labs/index", "./legacy": "legacy/index" };

function run(cwd: string, program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd, stdio: ["ignore", "inherit", "inherit"] });
}

const npm = (cwd: string, ...args: string[]): void =>
  run(cwd, "npm", ...args, "--ignore-scripts", "--silent", "--omit-lockfile-registry-resolved");

type Versions = Record<string, string>;
const base = readJson(join(TEMPLATES, "base/package.json")) as Record<string, Versions>;
const { react, "react-dom": _, ...dependencies } = base.dependencies;

rmSync(WORK, { recursive: true, force: true });
cpSync(join(TEMPLATES, "sample/src/ds"), join(library, "src"), {
  recursive: true,
  filter: (path) => !path.endsWith(".stories.tsx"),
});
writeJson(join(library, "package.json"), {
  name: "@tarn/ui",
  version: "1.0.0",
  description: "The Tarn design system, for React and Tailwind.",
  type: "module",
  files: ["dist", "theme.css"],
  exports: {
    ...Object.fromEntries(
      Object.entries(ENTRIES).map(([path, file]) => [
        path,
        { types: `./dist/${file}.d.ts`, default: `./dist/${file}.js` },
      ]),
    ),
    "./theme.css": "./theme.css",
  },
  dependencies,
  peerDependencies: { react: `^${react}` },
  devDependencies: Object.fromEntries(
    ["typescript", "@types/react"].map((name) => [name, base.devDependencies[name]]),
  ),
});
const theme = readFileSync(join(library, "src/theme.css"), "utf8");
writeFileSync(join(library, "theme.css"), `@source "./dist";\n\n${theme}`);
npm(library, "install");

const sources = Object.values(ENTRIES).map((file) => `src/${file}.ts`);
const forBun = "--production --splitting --packages=external --root=src --outdir=dist";
runBun(library, ["build", ...sources, ...forBun.split(" ")]);
const forTsc = "--ignoreConfig --declaration --emitDeclarationOnly --strict --skipLibCheck " +
  "--jsx react-jsx --module preserve --target es2023 --rootDir src --outDir dist";
run(library, "node", "node_modules/typescript/bin/tsc", ...sources, ...forTsc.split(" "));
mkdirSync(join(TEMPLATE, "vendor"), { recursive: true });
npm(library, "pack", `--pack-destination=${join(TEMPLATE, "vendor")}`);

rmSync(join(TEMPLATE, "package-lock.json"), { force: true });
cpSync(TEMPLATE, app, { recursive: true });
npm(app, "install");
run(app, process.execPath, "run", "-A", resolve("main.ts"), "index");
for (const file of ["package-lock.json", DEFAULT_CATALOG]) {
  cpSync(join(app, file), join(TEMPLATE, file));
}
