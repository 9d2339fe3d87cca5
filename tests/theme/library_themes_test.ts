import assert from "node:assert/strict";
import { tokensView } from "../../src/lookups/views/tokens.ts";
import { installedPackage } from "../catalog/support.ts";
import { tokensOf } from "./support.ts";

const PRIME = installedPackage("@primeuix/themes", {}, {
  "aura/index.js": "export default joinByLoop();",
  "aura/base/index.js": `export default {
    primitive: { moss: { 400: "#4a4", 500: "#282" }, plum: { 400: "#a4a", 500: "#828" } },
    semantic: {
      primary: { 400: "{moss.400}", 500: "{moss.500}" },
      formField: { paddingX: "1rem" },
      colorScheme: {
        light: { primary: { color: "{primary.500}" } },
        dark: { primary: { color: "{primary.400}" } },
      },
    },
  };`,
});
const preset = (changes, options = "{}") =>
  `import Aura from "@primeuix/themes/aura"; import { definePreset, palette } from "@primeuix/themes";
  const Own = definePreset(Aura, ${changes});
  app.use(PrimeVue, { theme: { preset: Own, options: ${options} } });`;

const NAIVE = installedPackage("naive-ui", {}, {
  "es/_styles/common/light.mjs": 'export default { primaryColor: "#282", bodyColor: "#fff" };',
  "es/_styles/common/dark.mjs": 'export default { primaryColor: "#4a4", bodyColor: "#000" };',
});

const QUASAR = installedPackage("quasar", {}, {
  "src/css/variables.sass":
    "$primary: #11d !default\n$accent: #929 !default\n$info: #3ce !default\n",
  "src/css/core/colors.sass":
    "\\:root\n  --q-primary: #{$primary}\n  --q-accent: #{$accent}\n  --q-info: #{$info}\n",
});

const tones = (mode, tone) =>
  `@function values-${mode}($palettes) { $values: (
    primary: map.get($palettes, primary, ${tone}), outline: map.get($palettes, neutral, ${tone}),
    scrim: map.get($palettes, neutral, 0)); }`;
const MATERIAL = installedPackage("@angular/material", {}, {
  "prebuilt-themes/azure-blue.css": `html { --mat-sys-primary: #00b; --mat-sys-outline: #777;
    --mat-sys-scrim: #000; --mat-sys-corner-small: 8px; --mat-sys-body-font: Roboto }`,
  "core/tokens/m3/_md-sys-color.scss": tones("dark", 80) + tones("light", 40),
  "core/theming/_palettes.scss":
    "$rust-palette: _patch((40: #a40, 80: #fb8, neutral: (0: #000, 40: #555, 80: #ccc)));",
});

const PROJECTS = [
  ["a Prime preset, with its references followed in both modes", {
    ...PRIME,
    "src/main.ts": preset('{ semantic: { primary: { 500: "{plum.500}" } } }'),
  }, { "--p-primary-color": "#828 | #4a4", "--p-form-field-padding-x": "1rem" }],
  ["a Prime preset with a prefix, and a palette that is computed", {
    ...PRIME,
    "src/main.ts": preset('{ semantic: { primary: palette("#f00") } }', '{ prefix: "my" }'),
  }, { "--my-primary-color": "(computed)", "--my-moss-500": "#282", "--p-moss-500": undefined }],
  ["Naive UI's overrides for each mode, over its defaults", {
    ...NAIVE,
    "src/themes.ts": `export const darkOverrides = { common: { primaryColor: "#0f0" } };
      export const lightOverrides = { Menu: { itemHeight: "32px" } };`,
    "src/words.ts": 'export default { common: { save: "Save" } };',
  }, { primaryColor: "#282 | #0f0", bodyColor: "#fff | #000" }],
  ["Naive UI's overrides in a component's script", {
    ...NAIVE,
    "src/App.vue": `<script setup lang="ts">const brand = "#f0f";
      const overrides = computed(() => ({ common: { primaryColor: brand } }));</script>`,
  }, { primaryColor: "#f0f" }],
  ["a theme that is written in a template", {
    ...NAIVE,
    "src/App.vue":
      `<template><n-config-provider :theme-overrides="{ common: { bodyColor: '#eee' } }" /></template>`,
  }, { bodyColor: "#eee" }],
  ["Quasar's defaults, its variables and its brand", {
    ...QUASAR,
    "quasar.config.js":
      'export default configure(() => ({ framework: { config: { brand: { accent: "#f00" } } } }));',
    "src/css/quasar.variables.scss": "$primary : #123; $accent : #456;",
  }, { "--q-primary": "#123", "--q-accent": "#f00", "--q-info": "#3ce", $primary: "#123" }],
  ["Angular Material's mixin", {
    ...MATERIAL,
    "angular.json": { projects: { app: { styles: ["src/look.scss"] } } },
    "src/look.scss": `@use "@angular/material" as mat;
      html {
        @include mat.theme((color: (primary: mat.$rust-palette), typography: Inter)); // (why
        @include mat.theme-overrides((scrim: #123));
      }`,
  }, {
    "--mat-sys-primary": "#a40 | #fb8",
    "--mat-sys-outline": "#555 | #ccc",
    "--mat-sys-scrim": "#123",
    "--mat-sys-corner-small": "8px",
    "--mat-sys-body-font": "Inter",
  }],
  ["a package's stylesheet that a build config lists", {
    ...installedPackage("kit", {}, { "theme.less": ":root { --kit-ink: #111 }" }),
    "apps/web/project.json": { styles: ["node_modules/kit/theme.less"] },
  }, { "--kit-ink": "#111" }],
  ["a theme in the mixins of Less", {
    "src/styles.less": `@serif: Georgia, serif;
      .light() { --ink: #111; } .dark() { --ink: #eee; }
      &:root { --font: Tarn, @serif; --gap: ~"1rem"; .light(); }
      .a {
        .on-hover({ color: red; });
        .from(@wide, {
          mask: linear-gradient(
            #000 calc(50% - 1rem), transparent);
        });
      }`,
  }, { "--ink": "#111 | #eee", "--font": "Tarn, Georgia, serif", "--gap": "1rem" }],
  ["the named theme that the page chooses, over a library's defaults", {
    "src/app.html": '<html lang="en" data-theme="moss"><body class="a theme-roomy">',
    "src/app.css": `:root { --ink: #111; --page: #fff; --gap: 4px }
      [data-theme="moss"] { --ink: #282 } [data-theme="plum"] { --ink: #828; --page: #fef }
      .theme-roomy { --gap: 8px }`,
  }, { "--ink": "#282", "--page": "#fff", "--gap": "8px" }],
  ["the CSS that a package ships beside its Less", {
    ...installedPackage("kit", {}, {
      "kit.less": "@prefix: kit; html { --@{prefix}-ink: #111; }",
      "kit.css": "html {\n  --kit-ink: #111;\n}",
    }),
    "src/styles.less": '@import "kit/kit.less";',
  }, { "--kit-ink": "#111", "--_________-ink": undefined }],
  ["a palette in a mixin", {
    "src/styles.scss": `@mixin primitive-colors() { --blue: #00f; } @mixin chip($a) { --chip: 1px; }
      :root { @include primitive-colors; --brand: var(--blue); }`,
  }, { "--blue": "#00f", "--brand": "#00f", "--chip": undefined }],
  ["a library's variables, where the app writes many of them", {
    ...installedPackage("kit", {}, {
      "kit-var.scss": [...Array(12).keys()].map((i) => `$kit-${i}: var(--kit-${i}, #11${i % 10});`)
        .join(""),
    }),
    "src/styles.scss": ":root { --gap: 1px }",
    ...Object.fromEntries(
      [...Array(10).keys()].map((
        i,
      ) => [`src/part${i}.scss`, `@import "kit/kit-var.scss"; a { color: $kit-${i} }`]),
    ),
  }, { "$kit-11": "#111" }],
  ["what a component imports or declares for the whole page", {
    ...installedPackage("kit", {}, { "theme.css": ":root { --kit-ink: #111 }" }),
    "src/App.vue":
      '<script setup>import "kit/theme.css";</script><style>:root { --page: #fff }</style>',
    "src/Card.vue": "<style scoped>:root { --lost: #fff }</style>",
    "src/theme/Swatch.svelte": '<script>export let color = "#f00";</script>',
  }, { "--kit-ink": "#111", "--page": "#fff", "--lost": undefined, color: undefined }],
];

for (const [name, files, expected] of PROJECTS) {
  Deno.test(`tokens are read from ${name}`, async () => {
    const { values, warnings } = await tokensOf(files);
    const found = Object.fromEntries(Object.keys(expected).map((key) => [key, values[key]]));
    assert.deepEqual([found, warnings], [expected, []]);
  });
}

Deno.test("a package's bundle gives its tokens where the sheet named for its theme has none", async () => {
  const files = {
    "es/theme/index.css": "a { color: red }",
    "index.js": "export {};",
    "dist/kit.css": "body { --ink: #111 }",
  };
  const { values } = await tokensOf(installedPackage("kit", {}, files), "kit");
  assert.deepEqual(values, { "--ink": "#111" });
});

Deno.test("what the project sets of a library's custom properties holds", async () => {
  const { values } = await tokensOf(
    {
      ...installedPackage("kit", {}, {
        "index.js": "export {};",
        "theme.css": ":root { --ink: #111; --page: #fff; --line: #ccc }",
      }),
      "src/app.css":
        ":root { --ink: #282 } html.dark-blue { --page: #003 } .theme-plum { --line: #828 }",
    },
    "kit",
    "kit.json",
  );
  assert.deepEqual(values, { "--ink": "#282", "--page": "#fff | #003", "--line": "#ccc" });
});

Deno.test("a raw colour is pointed to the preset's custom property", async () => {
  const { check } = await tokensOf({ ...PRIME, "src/main.ts": preset("{}") });
  const { findings } = await check("src/a.css", "a { color: #828 }");
  assert.match(findings[0].message, /var\(--p-plum-500\)/);
});

const DAISY = installedPackage("daisy", {}, {
  "themes.css": `:root,[data-theme=light]{--color-ink:#111;--color-page:#fff}
    [data-theme=dark]{--color-ink:#eee;--color-page:#000} [data-theme=mint]{--color-ink:#030;--color-page:#efe}`,
});

Deno.test("a Tailwind plugin's themes are tokens, under the stylesheet's own", async () => {
  const { values } = await tokensOf({
    ...DAISY,
    "src/index.css": `@import "tailwindcss"; @plugin "daisy" { themes: mint --default, dark }
      @plugin "daisy/theme" { default: true; --color-ink: #123456; }`,
  });
  assert.deepEqual(values, { "--color-ink": "#123456 | #eee", "--color-page": "#efe | #000" });
});

Deno.test("a plugin's own themes may come before those that it ships", async () => {
  const { values, check } = await tokensOf({
    ...DAISY,
    "src/index.css": "@tailwind utilities;",
    "tailwind.config.js": `module.exports = {
      daisy: { themes: [{ own: { "base-100": "#123456", "--rounded-btn": "2rem" } }, "dark"] }, plugins: [require("daisy")] };`,
  });
  assert.deepEqual([values["--color-base-100"], values["--rounded-btn"]], ["#123456", "2rem"]);
  // The plugin works out the shades that a theme leaves out.
  const { findings } = await check("src/a.jsx", '<p className="bg-base-300 bg-bsae-100" />');
  assert.deepEqual(findings.map(({ subject }) => subject), ["bg-bsae-100"]);
});

Deno.test("the colours in a Tailwind plugin's options are recommended as classes", async () => {
  const { values, check } = await tokensOf({
    ...installedPackage("hero", { main: "index.js" }, {
      "index.js":
        'export const semanticColors = { light: { ink: "#111111" }, dark: { ink: "#eeeeee" } };',
    }),
    "src/index.css": "@tailwind utilities;",
    "tailwind.config.js": `import { hero } from "hero";
      export default { plugins: [hero({ themes: { light: { colors: { brand: { DEFAULT: "#123456" } } } } })] };`,
  });
  assert.deepEqual(values, { "--color-ink": "#111111 | #eeeeee", "--color-brand": "#123456" });
  const { findings } = await check("src/a.jsx", 'export default <p className="bg-[#123456]" />;');
  assert.match(JSON.stringify(findings), /bg-brand/);
});

Deno.test("a package's function that makes a theme adds its defaults", async () => {
  const { values } = await tokensOf({
    ...installedPackage("kit", { main: "index.js" }, {
      "index.js":
        `export const createTheme = ({ colors }) => ({ colors: { page: "#fff", ...colors } });`,
    }),
    "src/app.jsx": `import { createTheme, KitProvider } from "kit";
      export default <KitProvider theme={createTheme({ colors: { ink: "#111", modes: { dark: { ink: "#eee" } } } })} />;`,
  });
  assert.deepEqual(values, { "colors.page": "#fff", "colors.ink": "#111 | #eee" });
});

Deno.test("the themes that a preset gives to tw-colors are classes, and are listed as such", async () => {
  const { values, catalog } = await tokensOf({
    "src/index.css": "@tailwind utilities;",
    "tailwind.config.js": 'import preset from "./preset"; export default { presets: [preset] };',
    "preset.js": `import { createThemes } from "tw-colors";
      export default { plugins: [createThemes({ light: { ink: "#111111" }, dark: { ink: "#eeeeee" } })] };`,
  });
  assert.deepEqual(values, { "--color-ink": "#111111 | #eeeeee" });
  assert.match(tokensView(catalog, { query: "ink" }, {}).text, /For classes only.*--color-ink/);
});

Deno.test("Mantine's primary colour is the one that the theme names", async () => {
  const { values } = await tokensOf({
    ...installedPackage("@mantine/core", { main: "index.js" }, {
      "index.js": 'export const DEFAULT_THEME = { primaryColor: "blue", colors: {} };',
    }),
    "src/theme.ts": `import { createTheme } from "@mantine/core";
      export default createTheme({ primaryColor: "sea", colors: { sea: ["#0077aa"] } });`,
  });
  assert.equal(values["--mantine-primary-color-0"], "var(--mantine-color-sea-0)");
});
