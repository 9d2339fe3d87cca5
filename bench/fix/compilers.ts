import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "../../src/system/errors.ts";

/** What an app's own compilers make of it. */
export interface Build {
  compilers: Set<string>;
  /** Each names its file, and no line, which a fix may move. */
  errors: string[];
  css: string;
}

type Load = ReturnType<typeof createRequire>;

/** Where the bundler would find `~package/…`, `~own-name/…` or `@/…`. */
function aliased(specifier: string, app: string): string {
  const { name } = JSON.parse(readFileSync(join(app, "package.json"), "utf8"));
  const own = new RegExp(`^(?:@/|~${name}[/-])`).exec(specifier)?.[0];
  return own
    ? join(app, "src", specifier.slice(own.length))
    : join(app, "node_modules", specifier.replace(/^~/, ""));
}

function compileSass(path: string, app: string, load: Load): string {
  const sass = load("sass");
  const findFileUrl = (url: string): URL => pathToFileURL(aliased(url, app));
  return sass.compile(path, { importers: [{ findFileUrl }], logger: sass.Logger.silent }).css;
}

async function compileLess(path: string, app: string, load: Load): Promise<string> {
  const less = load("less");
  class Aliases extends less.FileManager {
    supports(name: string): boolean {
      return /^(?:~|@\/)/.test(name);
    }
    loadFile(name: string, ...rest: unknown[]): unknown {
      return super.loadFile(aliased(name, app), ...rest);
    }
  }
  const install = (_: unknown, plugins: { addFileManager(manager: unknown): void }): void =>
    plugins.addFileManager(new Aliases());
  const config = join(app, "vite.config.ts");
  const prelude = existsSync(config) &&
    /additionalData: `(.*)`/.exec(readFileSync(config, "utf8"))?.[1];
  const options = { filename: path, javascriptEnabled: true, plugins: [{ install }] };
  return (await less.render((prelude || "") + readFileSync(path, "utf8"), options)).css;
}

/** Tailwind 4's own compiler and scanner, as its bundler plugins call them. */
const TAILWIND_4 = `
  const [, plugin, path] = process.argv;
  const load = require("node:module").createRequire(plugin);
  const options = { base: require("node:path").dirname(path), onDependency() {} };
  const sources = [{ base: process.cwd(), pattern: "**/*", negated: false }];
  load("@tailwindcss/node").compile(require("node:fs").readFileSync(path, "utf8"), options).then((compiler) =>
    console.log(compiler.build(new (load("@tailwindcss/oxide").Scanner)({ sources }).scan())));`;

/** On Node, which Tailwind needs to load an app's plugins. */
function compileTailwind(path: string, app: string, load: Load): string {
  const plugin = ["vite", "postcss"].map((name) =>
    join(app, "node_modules/@tailwindcss", name, "package.json")
  ).find(existsSync);
  const args = plugin
    ? ["-e", TAILWIND_4, realpathSync(plugin), path]
    : [load.resolve("tailwindcss/lib/cli.js"), "-i", path];
  const { status, stdout, stderr } = spawnSync("node", args, {
    cwd: app,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

function typeErrors(app: string): string[] {
  const project = ["tsconfig.app.json", "tsconfig.json"].find((name) =>
    existsSync(join(app, name))
  )!;
  const args = [
    "node_modules/typescript/bin/tsc",
    "-p",
    project,
    "--noEmit",
    "--skipLibCheck",
    "--pretty",
    "false",
  ];
  const { stdout, stderr } = spawnSync("node", args, {
    cwd: app,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (stderr) throw new Error(stderr);
  return Array.from(
    stdout.matchAll(/^(\S.*?)\(\d+,\d+\): error (TS\d+)/gm),
    ([, file, code]) => `${file} ${code}`,
  );
}

function compilerFor(path: string): [string, typeof compileLess | typeof compileSass] | undefined {
  if (/\.s[ac]ss$/.test(path)) {
    return basename(path).startsWith("_") ? undefined : ["sass", compileSass];
  }
  if (path.endsWith(".less")) return ["less", compileLess];
  const text = readFileSync(path, "utf8");
  return /^@(?:tailwind |import ["']tailwindcss)/m.test(text)
    ? ["tailwindcss", compileTailwind]
    : ["", () => /@theme/.test(text) ? "" : text];
}

/** Runs the compilers that the app has installed. `sheets` are its stylesheets. */
export async function build(app: string, sheets: string[]): Promise<Build> {
  const load = createRequire(join(app, "package.json"));
  const built: Build = { compilers: new Set(), errors: [], css: "" };
  for (const sheet of sheets) {
    const [name, compile] = compilerFor(join(app, sheet)) ?? [];
    if (name) built.compilers.add(name);
    try {
      built.css += await compile?.(join(app, sheet), app, load) ?? "";
    } catch (error) {
      built.errors.push(`${sheet} ${messageOf(error).split("\n")[0]}`);
    }
  }
  if (existsSync(join(app, "node_modules/typescript"))) {
    built.compilers.add("tsc");
    built.errors.push(...typeErrors(app));
  }
  return built;
}

/** The stylesheets of packages that `scripts` import, which a bundler adds to the built CSS. */
export function packageCss(app: string, scripts: string[]): string {
  return scripts.flatMap((text) => [...text.matchAll(/^import ["']([^.][^"']*\.css)["']/gm)])
    .map(([, specifier]) => aliased(specifier, app)).filter((path) => existsSync(path))
    .map((path) => readFileSync(path, "utf8")).join("\n");
}
