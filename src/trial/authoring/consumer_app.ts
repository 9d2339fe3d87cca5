import { join, posix } from "node:path";
import type { ConsumerApp } from "../../frameworks/consumer_app.ts";
import type { Catalog } from "../../model/catalog.ts";
import { asObject } from "../../project/folders.ts";
import { exportTargets, installedVersion, readPackageJson } from "../../project/packages.ts";
import { isFolder, portablePath } from "../../system/files/paths.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import { compareText, packageNameOf } from "../../system/text/names.ts";
import { manifestIn } from "../dependencies/package_manager.ts";
import { type Layer, layerFingerprint, writeLayer } from "../files/layer.ts";
import { loadTemplate, type PackedPackage } from "../files/template.ts";
import { packLibrary } from "../library/pack.ts";
import type { Library } from "./find_library.ts";
import { setupFromDocs } from "./library_setup.ts";

/** Beside the catalog, where the library's own tools and workspace patterns do not look. */
export const CONSUMER_APP = ".dsx/app";
/** The fingerprint of the app as it was written, which tells whether anyone has edited it. */
const WRITTEN = ".dsx/app.fingerprint";

const TOOLS = { typescript: "6.0.3", vite: "8.4.5" };
const TAILWIND = { "@tailwindcss/vite": "4.3.5", tailwindcss: "4.3.5" };
const SASS = { sass: "^1" };

const COMPILER_OPTIONS = {
  target: "ES2023",
  lib: ["ES2023", "DOM", "DOM.Iterable"],
  module: "ESNext",
  moduleResolution: "bundler",
  strict: true,
  noEmit: true,
  isolatedModules: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  types: ["vite/client"],
};

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const sorted = (versions: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(versions).sort(([a], [b]) => compareText(a, b)));

/** What the packages expect an app to bring, at the versions that they are developed with. */
function peersOf(packages: Map<string, PackedPackage>, folder: string): Record<string, string> {
  return Object.fromEntries([...packages.values()].flatMap((packed) => {
    const { peerDependencies, peerDependenciesMeta } = manifestIn(packed.files)!;
    return Object.entries(asObject(peerDependencies))
      .filter(([name]) => !asObject(asObject(peerDependenciesMeta)[name]).optional)
      .map(([name, range]) => [
        name,
        packages.has(name)
          ? `file:${portablePath(folder, packages.get(name)!.source)}`
          : installedVersion(name, packed.source) ?? String(range),
      ]);
  }));
}

/** The types of those `peers` that bring none, as the library's makers have them. */
function typesOf(peers: string[], source: string): Record<string, string> {
  return Object.fromEntries(peers.flatMap((peer) => {
    const name = `@types/${peer.replace(/^@(.+)\//, "$1__")}`;
    const version = installedVersion(name, source) ??
      asObject(readPackageJson(source)?.devDependencies)[name];
    return typeof version === "string" && !version.includes(":") ? [[name, version]] : [];
  }));
}

function indexHtml({ main }: ConsumerApp): string {
  return `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="UTF-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <title>App</title>
  </head>
  <body>
    <div id="root"></div>
    <script type="module" src="/${main}"></script>
  </body>
</html>
`;
}

function viteConfig({ vitePlugin, vitePluginExport }: ConsumerApp, tailwind: boolean): string {
  return `${tailwind ? 'import tailwindcss from "@tailwindcss/vite";\n' : ""}import ${
    vitePluginExport ? `{ ${vitePluginExport} as framework }` : "framework"
  } from "${vitePlugin}";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [framework()${tailwind ? ", tailwindcss()" : ""}],
  cacheDir: ".cache/vite",
});
`;
}

/** A library that exports a PostCSS config ships stylesheets that need it. */
function postcssConfig(packages: PackedPackage[]): Record<string, string> {
  const [specifier] = packages.flatMap((packed) =>
    Object.keys(asObject(manifestIn(packed.files)!.exports))
      .filter((path) => /^\.\/(configs?\/postcss|postcss[./-]config)(\.[cm]?js)?$/.test(path))
      .map((path) => packed.name + path.slice(1))
  );
  const text = `import * as library from ${JSON.stringify(specifier)};

const config = library.config ?? library.default;
// Vite minifies by itself.
delete config.plugins?.cssnano;

export default config;
`;
  return specifier ? { "postcss.config.js": text } : {};
}

/** Whether the stylesheet that `specifier` names is one that Tailwind has yet to compile. */
function isTailwindSource(specifier: string, packages: Map<string, PackedPackage>): boolean {
  const packed = packages.get(packageNameOf(specifier) ?? "");
  if (!packed) return false;
  const subpath = `.${specifier.slice(packed.name.length)}`;
  const target = asObject(manifestIn(packed.files)!.exports)[subpath] ?? subpath;
  return exportTargets(target).map((path) => packed.files.get(posix.normalize(path)))
    .some((text) => typeof text === "string" && /^@(theme|source|utility)\b/m.test(text));
}

const importsSass = ({ files }: PackedPackage): boolean =>
  [...files].some(([path, content]) =>
    /\.[cm]?[jt]sx?$/.test(path) && typeof content === "string" &&
    /(import|from|require\() ?["'][^"']+\.s[ac]ss["']/.test(content)
  );

/** The files of a small app in `folder` that installs the library, and gives it what it needs to run. */
export async function consumerAppFiles(
  { folders, layout }: Library,
  { requirements = [] }: Catalog,
  folder: string,
): Promise<Layer> {
  const app = await layout.consumer!();
  const packages = packLibrary([...folders.values()]);
  const own = [...packages.values()].filter(({ direct }) => direct);
  const installed = installedVersion(layout.package, own[0].source);
  const framework = app.packages(installed);
  const { tailwindcss, ...peers } = peersOf(packages, folder);
  const sheets = requirements.filter(({ kind }) => kind === "stylesheet").map((one) => one.import);
  const tailwind = tailwindcss
    ? !/^\D*[0-3]\.[\d.x]+$/.test(tailwindcss)
    : sheets.some((sheet) => isTailwindSource(sheet, packages));
  // A theme may be a package of its own, which the library does not depend on.
  const themes = sheets.flatMap((sheet) => packageNameOf(sheet) ?? []).filter((name) =>
    !packages.has(name)
  )
    .map((name) => [name, installedVersion(name, own[0].source) ?? "*"]);
  const usesSass = own.some(importsSass) || sheets.some((sheet) => /\.s[ac]ss$/.test(sheet));
  const indexCss = tailwind
    ? [
      ...["tailwindcss", ...sheets].map((sheet) => `@import ${JSON.stringify(sheet)};`),
      ...own.map(({ name }) => `@source "../node_modules/${name}";`),
    ].join("\n")
    : "body {\n  margin: 0;\n}";
  const providers = requirements.filter(({ kind }) => kind === "provider");
  const documented = setupFromDocs(app, providers, {
    folders: [...own.map(({ source }) => source), join(folder, "../..")],
    installed: [...Object.keys({ ...peers, ...framework.dependencies }), ...packages.keys()],
  });
  const files = {
    ".gitignore": "node_modules\n.cache/\ndist/\n",
    "index.html": indexHtml(app),
    "package.json": json({
      private: true,
      type: "module",
      scripts: { dev: "vite", build: "vite build" },
      dependencies: sorted({
        ...Object.fromEntries(themes),
        ...peers,
        ...framework.dependencies,
        ...Object.fromEntries(
          own.map(({ name, source }) => [name, `file:${portablePath(folder, source)}`]),
        ),
      }),
      devDependencies: sorted({
        ...TOOLS,
        ...Object.assign({}, ...own.map(({ source }) => typesOf(Object.keys(peers), source))),
        ...framework.devDependencies,
        ...tailwind && TAILWIND,
        ...usesSass && SASS,
      }),
    }),
    "tsconfig.json": json({
      compilerOptions: { ...COMPILER_OPTIONS, ...app.compilerOptions },
      include: ["src"],
    }),
    "vite.config.ts": viteConfig(app, tailwind),
    "src/index.css": `${indexCss}\n`,
    ...postcssConfig(own),
    ...app.files({
      providers,
      documented,
      globals: requirements.filter(({ kind }) => kind === "component"),
      stylesheets: [...tailwind ? [] : sheets, "./index.css"],
      libraries: own.map(({ name }) => name),
      installed,
    }),
  };
  return new Map(Object.entries(files));
}

export function isEdited(root: string): boolean {
  const folder = join(root, CONSUMER_APP);
  return isFolder(folder) &&
    loadTemplate([folder], new Set()).id !== readTextIfPresent(join(root, WRITTEN))?.trim();
}

export function writeConsumerApp(root: string, files: Layer): void {
  const inApp = [...files].map(([path, text]) => [`${CONSUMER_APP}/${path}`, text] as const);
  writeLayer(root, new Map([...inApp, [WRITTEN, `${layerFingerprint(files)}\n`]]));
}
