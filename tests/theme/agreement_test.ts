import assert from "node:assert/strict";
import { buildCatalog } from "../../src/catalog/build.ts";
import { changesSince } from "../../src/catalog/changes/freshness.ts";
import { refreshCatalog } from "../../src/catalog/refresh.ts";
import { checkFiles } from "../../src/check/check.ts";
import { filesOnDisk } from "../../src/project/files.ts";
import { Folders } from "../../src/project/folders.ts";
import { Resolver } from "../../src/project/resolver.ts";
import { Stylings } from "../../src/theme/stylings.ts";
import { installedPackage } from "../catalog/support.ts";
import { project, writeFiles } from "../support/project.ts";

const PAGE = "src/App.tsx";
const APP = {
  "package.json": { name: "app" },
  "kit.json": {
    schemaVersion: "1.0.0",
    modules: [{
      path: "a.js",
      declarations: [{ name: "Tag", tagName: "kit-tag", customElement: true }],
    }],
  },
  [PAGE]: 'export default () => <p className="bg-[#2458b3]" />;',
};
const TAILWIND_3 = { "src/index.css": "@tailwind utilities;" };
const BRAND = { brand: "#2458b3" };
const CLASS = "bg-brand";
const VARIABLE = "var(--color-brand)";

async function indexed(files, sources = ["kit.json"]) {
  const root = project({ ...APP, ...files });
  const warnings = [];
  const warn = (text) => warnings.push(text);
  const catalog = await buildCatalog(sources, { root, warn, withProjectTheme: true });
  return { root, catalog, warnings };
}

const valuesIn = ({ tokens }) => Object.fromEntries(tokens.map(({ name, value }) => [name, value]));

/** What `check` has to recommend from the project's files alone. */
function seenByCheck(root, settings = {}) {
  const folders = new Folders(filesOnDisk(root));
  const sources = { folders, resolver: new Resolver(folders), settings, catalogTokens: [] };
  const { tokens, keys } = new Stylings(sources).of(PAGE).theme;
  const own = [...keys].filter(([, { file }]) => file).map(([name]) => name);
  return [...new Set([...tokens.keys(), ...own])].sort();
}

async function suggested(root, catalog, path = PAGE, settings = {}) {
  const { findings } = await checkFiles({
    files: filesOnDisk(root),
    paths: [path],
    catalog,
    settings,
  });
  return findings.filter(({ rule }) => rule === "raw-color").map(({ suggestion }) => suggestion);
}

/** A name, the project, the file that holds the brand colour, and what `check` says to write. */
const PROJECTS = [
  [
    "a theme that src/index.css imports",
    {
      "src/index.css": '@import "tailwindcss"; @import "./look/palette.css";',
      "src/look/palette.css": "@theme { --color-brand: #2458b3; }",
    },
    "src/look/palette.css",
    CLASS,
  ],
  [
    "an entry of any name, importing through an alias",
    {
      "tsconfig.json": { compilerOptions: { paths: { "#/*": ["./assets/*"] } } },
      "client/boot.css": '@import "tailwindcss"; @import "#/paint";',
      "assets/paint.css": "@theme { --color-brand: #2458b3; } .card { --own: 1px }",
    },
    "assets/paint.css",
    CLASS,
  ],
  [
    "Sass partials",
    {
      "src/site.scss": '@use "parts/paint";',
      "src/parts/_paint.scss": "// Colours\n:root { --color-brand: #2458b3; }",
    },
    "src/parts/_paint.scss",
    CLASS,
  ],
  [
    "a config that requires its colours",
    {
      ...TAILWIND_3,
      "tailwind.config.js":
        'const colors = require("./colors.js"); module.exports = { theme: { extend: { colors } } };',
      "colors.js": 'module.exports = { brand: "#2458b3" };',
    },
    "colors.js",
    CLASS,
  ],
  [
    "a config that picks one member of a CommonJS module",
    {
      ...TAILWIND_3,
      "tailwind.config.cjs":
        'const { brand } = require("./colors"); module.exports = { theme: { colors: { brand } } };',
      "colors.js": 'module.exports = { brand: "#2458b3", unused: "#111" };',
    },
    "colors.js",
    CLASS,
  ],
  [
    "a wrapped config that spreads JSON",
    {
      ...TAILWIND_3,
      "tailwind.config.ts":
        `import { withKit } from "kit/tailwind"; import data from "./paint.json";
      export default withKit({ theme: { extend: { colors: { ...data.colors }, zIndex: { top: 9 } } } });`,
      "paint.json": { colors: BRAND },
    },
    "paint.json",
    CLASS,
  ],
  [
    "a preset, in a config that components.json names",
    {
      ...TAILWIND_3,
      "components.json": { tailwind: { css: "src/index.css", config: "config/tw.mjs" } },
      "config/tw.mjs": 'import { base } from "./base.ts"; export default { presets: [base] };',
      "config/base.ts": 'export const base = { theme: { colors: { brand: "#2458b3" } } };',
    },
    "config/base.ts",
    CLASS,
  ],
  [
    "a config that Tailwind 4 is pointed at",
    {
      "src/a.css": '@import "tailwindcss"; @config "../old.js";',
      "old.js": 'export default { theme: { extend: { colors: { brand: "#2458b3" } } } };',
      "tailwind.config.js": 'export default { theme: { colors: { unused: "#111" } } };',
    },
    "old.js",
    CLASS,
  ],
  [
    "a light theme behind a media query",
    {
      "src/a.css": `@media (prefers-color-scheme: light) { :root { --color-brand: #2458b3 } }
      .dark .card { --own: #000 } :root { --tw-ring: 0 }`,
    },
    "src/a.css",
    CLASS,
  ],
];

for (const [name, files, holder, advice] of PROJECTS) {
  Deno.test(`index and check read the same tokens from ${name}`, async () => {
    const { root, catalog, warnings } = await indexed(files);
    assert.deepEqual(warnings, []);
    assert.equal(valuesIn(catalog)["--color-brand"], "#2458b3");
    // A script's constants reach `check` through the catalog alone.
    const inSheets = catalog.tokens.filter(({ written }) => !written?.constant);
    assert.deepEqual(inSheets.map(({ name }) => name).sort(), seenByCheck(root));
    assert.deepEqual(await suggested(root, catalog), [advice]);

    assert.deepEqual(changesSince(catalog, root).edited, []);
    const text = filesOnDisk(root).read(holder);
    writeFiles(root, { [holder]: text.replace("#2458b3", "#b32424") });
    assert.equal(changesSince(catalog, root).edited.length, 1);
    assert.equal(valuesIn(await refreshCatalog(catalog, { root }))["--color-brand"], "#b32424");
  });
}

Deno.test("a folder of components brings the theme, with its comments and dark values", async () => {
  const { root, catalog } = await indexed({
    "src/ds/button.tsx": "export const Button = () => <button />;",
    "src/index.css": '@import "tailwindcss"; @import "./look/palette.css";',
    "src/look/palette.css": `@theme { --color-brand: var(--blue); /* For links. */ }
      :root { --blue: #2458b3 } .dark { --blue: #99f }`,
    "src/page.css": ".page { margin: 0 }",
  }, ["src/ds"]);
  const { value, dark, description, source } = catalog.tokens[0];
  assert.deepEqual([value, dark, description, source], [
    "#2458b3",
    "#99f",
    "For links.",
    "src/look/palette.css",
  ]);
  assert.deepEqual(
    catalog.sources.map(({ inputs }) => inputs.filter((path) => path.endsWith(".css"))),
    [
      ["src/index.css", "src/look/palette.css"],
    ],
  );
  assert.deepEqual(await suggested(root, catalog), [CLASS]);
});

Deno.test("the stylesheets that dsx.json names are the theme for both", async () => {
  const check = { stylesheets: ["b.css"] };
  const { root, catalog } = await indexed({
    "dsx.json": { check },
    "a.css": ":root { --a: #111 }",
    "b.css": ":root { --b: #222 }",
  });
  assert.deepEqual(Object.keys(valuesIn(catalog)), ["--b"]);
  assert.deepEqual(seenByCheck(root, check), ["--b"]);
});

Deno.test("a sheet overrides what it imports, and an alternative theme overrides nothing", async () => {
  const { catalog } = await indexed({
    "src/a-base.css": ":root { --ink: #111; --gap: 4px }",
    "src/index.css": '@import "./a-base.css"; :root { --ink: #222 }',
    "src/themes/sepia.css": ":root { --ink: #421; --paper: #fed }",
  });
  assert.deepEqual(valuesIn(catalog), { "--ink": "#222", "--gap": "4px", "--paper": "#fed" });
});

Deno.test("an imported package's tokens are listed under its name, and are no input", async () => {
  const { catalog } = await indexed({
    ...installedPackage("@acme/paint", { style: "p.css" }, { "p.css": ":root { --ink: #111 }" }),
    "src/index.css": '@import "@acme/paint";',
  });
  assert.deepEqual(catalog.tokens.map(({ name, source }) => [name, source]), [[
    "--ink",
    "@acme/paint",
  ]]);
  assert.deepEqual(catalog.sources.at(-1).inputs, ["src/index.css"]);
});

Deno.test("the apps of a monorepo keep their own values under one catalog", async () => {
  const app = (name, css) => ({
    [`apps/${name}/package.json`]: {},
    [`apps/${name}/app.css`]: `:root { ${css} }`,
    [`apps/${name}/page.css`]: ".page { color: #2458b3 }",
  });
  const { root, catalog } = await indexed({
    ...app("a", "--color-brand: #b32424; --other: #2458b3"),
    ...app("b", "--color-brand: #2458b3; --other: #b32424"),
  });
  assert.deepEqual(
    catalog.tokens.filter(({ name }) => name === "--color-brand").map((
      one,
    ) => [one.value, one.within]),
    [["#b32424", ["apps/a"]], ["#2458b3", ["apps/b"]]],
  );
  assert.deepEqual(await suggested(root, catalog, "apps/a/page.css"), ["var(--other)"]);
  assert.deepEqual(await suggested(root, catalog, "apps/b/page.css"), [VARIABLE]);
});

Deno.test("a config's keys are offered as classes, never as custom properties", async () => {
  const { root, catalog } = await indexed({
    "src/index.css": "@tailwind utilities; :root { --blue: #2458b4 }",
    "src/page.css": ".page { color: #2458b3 }",
    "tailwind.config.js": `const palette = require("tailwindcss/colors");
      module.exports = { theme: { screens: require("screens"), extend: {
        colors: { brand: "#2458b3", calm: palette.sky[500], mixed: mix(1) },
        fontFamily: { sans: ["Inter", "serif"] } } } };`,
  });
  assert.deepEqual(valuesIn(catalog), {
    "--blue": "#2458b4",
    "--color-brand": "#2458b3",
    "--color-calm": "sky-500",
    "--color-mixed": "(computed)",
    "--font-sans": "Inter, serif",
  });
  assert.deepEqual(await suggested(root, catalog, "src/page.css"), ["var(--blue)"]);
});

Deno.test("an invalid stylesheet is an error where it is named, and a warning where it is found", async () => {
  const files = { "src/index.css": ":root {\n --a: 1px", "src/more.css": ":root { --b: 2px }" };
  const { catalog, warnings } = await indexed(files);
  assert.deepEqual(valuesIn(catalog), { "--b": "2px" });
  assert.match(warnings.join(), /src\/index.css: it is not valid CSS .*line 1.*left out/);
  await assert.rejects(indexed(files, ["src/index.css"]), /not valid CSS/);
});

Deno.test("a sibling package's stylesheet that a script imports sets up the theme", () => {
  const folders = new Folders(filesOnDisk(project({
    "package.json": { name: "all", workspaces: ["apps/*", "packages/*"] },
    "packages/look/package.json": { name: "@acme/look", main: "global.css" },
    "packages/look/global.css": '@import "tailwindcss"; @theme { --color-brand: #2458b3 }',
    "apps/web/package.json": { name: "web", dependencies: { "@acme/look": "*" } },
    "apps/web/src/main.tsx": 'import "@acme/look";',
    "apps/web/src/styles.css": '@import "tailwindcss";',
  })));
  const sources = { folders, resolver: new Resolver(folders), settings: {}, catalogTokens: [] };
  const { keys } = new Stylings(sources).of("apps/web/src/page.tsx").theme;
  assert.equal(keys.get("--color-brand").value, "#2458b3");
});

const inPages = (count, classes) =>
  Object.fromEntries(
    [...Array(count).keys()].map((
      i,
    ) => [`src/p${i}.tsx`, `export default <p className="${classes}" />;`]),
  );

Deno.test("a colour that many files use, where none of the theme's was read, is doubted and warned of", async () => {
  const unknownIn = async (files) => {
    const { root, catalog, warnings } = await indexed({
      "package.json": { name: "app", dependencies: { tailwindcss: "4" } },
      "src/index.css": '@import "tailwindcss";',
      ...files,
    });
    const { findings } = await checkFiles({
      files: filesOnDisk(root),
      paths: ["src/p0.tsx"],
      catalog,
    });
    return [findings.map(({ subject }) => subject), warnings.length];
  };
  assert.deepEqual(await unknownIn(inPages(5, "bg-primary")), [[], 1]);
  assert.deepEqual(await unknownIn(inPages(4, "bg-primary")), [["bg-primary"], 0]);
  assert.deepEqual(await unknownIn(inPages(5, "text-md")), [["text-md"], 0]);
  const theme = { "src/index.css": '@import "tailwindcss"; @theme { --color-ink: #111 }' };
  assert.deepEqual(await unknownIn({ ...inPages(5, "bg-primary"), ...theme }), [["bg-primary"], 0]);
});

Deno.test("a workspace's libraries have the merged config of the app with the stylesheet", async () => {
  const { root } = await indexed({
    "libs/look/tailwind.config.js": 'module.exports = { theme: { colors: { brand: "#2458b3" } } };',
    "apps/web/tailwind.config.js": `const merge = require("lodash/merge");
      module.exports = merge(require(__dirname + "/../../libs/look/tailwind.config.js"), { theme: { extend: { colors: { ink: "#111" } } } });`,
    "apps/web/styles.css": "@tailwind utilities;",
  });
  assert.deepEqual(seenByCheck(root), ["--color-brand", "--color-ink"]);
});

Deno.test("a shared package has the colours of the apps that build its classes", () => {
  const config = (colors) =>
    `module.exports = { theme: { extend: { colors: ${JSON.stringify(colors)} } } };`;
  const folders = new Folders(filesOnDisk(project({
    "package.json": { name: "all", workspaces: ["apps/*", "packages/*"] },
    "packages/ui/package.json": { name: "@acme/ui" },
    "packages/ui/tailwind.config.js": config({ ink: "#111" }),
    "apps/web/package.json": { name: "web", dependencies: { "@acme/ui": "*" } },
    "apps/web/tailwind.config.js": config({ ink: "#222", brand: "#2458b3" }),
    "apps/blog/package.json": { name: "blog" },
    "apps/blog/tailwind.config.js": config({ paper: "#fff" }),
  })));
  const sources = { folders, resolver: new Resolver(folders), settings: {}, catalogTokens: [] };
  const { keys } = new Stylings(sources).of("packages/ui/button.tsx").theme;
  const values = ["ink", "brand", "paper"].map((name) => keys.get(`--color-${name}`)?.value);
  assert.deepEqual(values, ["#111", "#2458b3", undefined]);
});

Deno.test("colours from Tailwind's palette have the installed release's values", async () => {
  const { catalog } = await indexed({
    "src/index.css": "@tailwind utilities;",
    "node_modules/tailwindcss/package.json": { version: "3.4.0" },
    "node_modules/tailwindcss/src/public/colors.js":
      `export default { sky: { 100: "#e0f0ff", 500: "#10a0e0" }, get old() { return warn(); } };`,
    "tailwind.config.js": `const palette = require("tailwindcss/colors");
      module.exports = { theme: { colors: { sea: palette.sky, calm: palette.sky[500], old: palette.old } } };`,
  });
  assert.deepEqual(valuesIn(catalog), {
    "--color-sea-100": "#e0f0ff",
    "--color-sea-500": "#10a0e0",
    "--color-calm": "#10a0e0",
    "--color-old": "old",
  });
});

Deno.test("a value in no cascade layer wins over a later one in a layer", async () => {
  const { catalog } = await indexed({
    "src/index.css": `:root { --a: #111111 } @layer base { :root { --a: #222222; --b: #222222 } }
      @layer base { :root { --b: #333333 } }`,
  });
  assert.deepEqual(valuesIn(catalog), { "--a": "#111111", "--b": "#333333" });
});

Deno.test("theme() in a token gives the config's value, the palette's or Tailwind's own", async () => {
  const { catalog, warnings } = await indexed({
    "src/index.css": `@tailwind utilities; :root { --a: theme('colors.sea.DEFAULT');
      --b: theme(colors.sky.500 / 50%); --c: theme(spacing[2.5]); --d: 1px theme(colors.nope) }`,
    "node_modules/tailwindcss/package.json": { version: "3.4.0" },
    "node_modules/tailwindcss/src/public/colors.js": 'export default { sky: { 500: "#10a0e0" } };',
    "tailwind.config.js": 'export default { theme: { extend: { colors: { sea: "#0000aa" } } } };',
  });
  assert.deepEqual(valuesIn(catalog), {
    "--a": "#0000aa",
    "--b": "color-mix(in srgb, #10a0e0 50%, transparent)",
    "--c": "10px",
    "--d": "(computed)",
    "--color-sea": "#0000aa",
  });
  assert.match(warnings.join(), /The value of --d is not known/);
});

Deno.test("the theme of an UnoCSS config is read, with what its helpers compute", async () => {
  const { catalog, warnings } = await indexed({
    "uno.config.ts": `import { defineConfig, presetUno } from "unocss";
      const shades = (hex) => Object.fromEntries([1, 2].map((step) => [step, hex + (step * 13).toString(16).padStart(2, "0")]));
      export default defineConfig({ presets: [presetUno()], theme: { colors: { sea: shades("#0000") } } });`,
  });
  assert.deepEqual(valuesIn(catalog), { "--color-sea-1": "#00000d", "--color-sea-2": "#00001a" });
  assert.deepEqual(warnings, []);
});

Deno.test("a page that starts dark has its light values too", async () => {
  const { catalog } = await indexed({
    "src/index.css": ":root, .dark { --a: #000000; --b: 1px } .light { --a: #ffffff }",
  });
  assert.deepEqual(catalog.tokens.map(({ value, dark }) => [value, dark]), [
    ["#ffffff", "#000000"],
    ["1px", undefined],
  ]);
});

Deno.test("what a widget sets on its own class is no token of the page", async () => {
  const many = Array.from({ length: 60 }, (_, i) => `--gap-${i}: ${i}px;`).join("");
  const { catalog } = await indexed({
    "node_modules/@acme/sketch/package.json": {},
    "node_modules/@acme/sketch/index.css": `.sketch { ${many} }`,
    "src/page.tsx": 'import "@acme/sketch/index.css";',
    "src/index.css": ":root { --a: 1px }",
  });
  assert.deepEqual(valuesIn(catalog), { "--a": "1px" });
});

Deno.test("what a CSS module sets on the root is a token", async () => {
  const { catalog } = await indexed({
    "src/main.tsx": 'import "./main.module.css"; import look from "./card.module.css";',
    "src/main.module.css": ":root { --a: #111111 }",
    "src/card.module.css": ".dark { --b: #222222 }",
  });
  assert.deepEqual(valuesIn(catalog), { "--a": "#111111" });
});

Deno.test("an app is not offered the tokens of another in its package, unless it uses them", async () => {
  const { root, catalog } = await indexed({
    "src/tv/index.html": '<link rel="stylesheet" href="globals.css">',
    "src/tv/globals.css": ":root { --sea: #2458b3; --sun: #ffcc00 }",
    "src/desk/index.html": "",
    "src/desk/page.css": ".page { color: #2458b3 }",
    "src/pad/index.html": "",
    "src/pad/page.css": ".page { color: #2458b3; fill: var(--sun) }",
  });
  assert.deepEqual(await suggested(root, catalog, "src/desk/page.css"), [undefined]);
  assert.deepEqual(await suggested(root, catalog, "src/pad/page.css"), ["var(--sea)"]);
});

Deno.test("a mixin that the root includes sets the page's own tokens", async () => {
  const { catalog } = await indexed({
    "src/index.scss": `:root { --a: #111111 } @mixin light { --a: #222222 } @mixin gaps { --b: 1px }
      @mixin card { --c: 2px } :root { @include light; @include gaps() } .card { @include card }`,
  });
  assert.deepEqual(valuesIn(catalog), { "--a": "#222222", "--b": "1px" });
});

Deno.test("a theme() that names no section costs no other token", async () => {
  const { catalog } = await indexed({
    "src/index.css": ":root { --a: theme(.); --b: theme(DEFAULT); --c: 1px }",
  });
  assert.deepEqual(valuesIn(catalog), { "--a": "(computed)", "--b": "(computed)", "--c": "1px" });
});
