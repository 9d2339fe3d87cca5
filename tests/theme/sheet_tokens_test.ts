import assert from "node:assert/strict";
import { declared, installedPackage } from "../catalog/support.ts";
import { tokensOf } from "./support.ts";

const STEPS = [...Array(20).keys()];
const many = (name) => STEPS.map((step) => `--${name}-${step}: #111;`).join(" ");

const PROJECTS = [
  ["Sass variables, maps and arithmetic", {
    "src/_variables.scss": `@use "sass:math"; $unit: 4px; $gap: $unit * 2 + math.div($unit, 2);
      $brand: #2458b3 !default; $veil: rgba($brand, .5); $deep: darken($brand, 10%); $on: true;
      $colors: ("ink": #111, link: (rest: $brand)); $text-color: map-get($colors, "ink");
      $odd-color: made-up($brand);`,
    "src/button.scss": "$height: 20px; .button { height: $height }",
  }, {
    $unit: "4px",
    $gap: "10px",
    $brand: "#2458b3",
    $veil: "rgba(36, 88, 179, 0.5)",
    $deep: "#1b4389",
    "$colors.ink": "#111",
    "$colors.link.rest": "#2458b3",
    "$text-color": "#111",
    "$odd-color": "(computed)",
  }],
  ["Sass modules that share a name, and a dark one", {
    "src/tokens/_radius.scss": "$small: 2px;",
    "src/tokens/_spacing.scss": '@use "radius"; $small: radius.$small * 4;',
    "src/tokens/_day.sass": "$ink: #111\n",
    "src/tokens/_zdark.scss": "$ink: #eee;",
  }, { $ink: "#111 | #eee", $small: "2px", "spacing.$small": "8px" }],
  ["Less", {
    "src/theme.less":
      '@import (reference) "./base"; @link:@blue; @veil: fade(@link, 50%); @gap: (@unit * 2);',
    "src/base.less": "@blue: #2458b3; @unit : 4px;",
  }, {
    "@blue": "#2458b3",
    "@unit": "4px",
    "@link": "#2458b3",
    "@veil": "rgba(36, 88, 179, 0.5)",
    "@gap": "8px",
  }],
  ["a library's Sass, as the app configures it", {
    ...installedPackage("frame", {}, {
      "scss/frame.scss": '@forward "variables"; @use "root";',
      "scss/_variables.scss":
        "$prefix: fr- !default; $primary: #00f !default; $all: (primary: $primary, ink: #111) !default;",
      "scss/_root.scss": `:root { @each $name, $value in $all { --#{$prefix}#{$name}: #{$value}; } }
        .btn-dark { --#{$prefix}btn-bg: #000; }`,
    }),
    "src/main.js": 'import "./look.scss";',
    "src/look.scss": '@use "frame/scss/frame" with ($primary: #2458b3);',
  }, { $primary: "#2458b3", "--fr-primary": "#2458b3", "--fr-ink": "#111" }],
  ["what a script or a page loads, but for a widget's own", {
    ...installedPackage("paint", { exports: { "./theme": "./a/theme.css" } }, {
      "a/theme.css": ":root { --sea: #00f; --ink: #000 }",
    }),
    ...installedPackage("toast", {}, { "toast.css": ":root { --toast-width: 20px }" }),
    "src/main.js": 'import "paint/theme"; import "toast/toast.css";',
    "index.html": '<link rel="stylesheet" href="/brand.css">',
    "public/brand.css": ":root { --ink: #111 }",
  }, { "--ink": "#111", "--sea": "#00f" }],
  ["a class that holds an app's theme, and no component's", {
    "src/main.js": 'import "./look.css";',
    "src/look.css": `.tarn { ${many("ink")} } .chip { ${many("chip")} }`,
  }, Object.fromEntries(STEPS.map((step) => [`--ink-${step}`, "#111"]))],
  ["the last dark value, and none of another dark theme", {
    "src/app.css": `:root { --page: #fff } .dark { --page: #111 }
      [data-theme="dark"] { --page: #222 } .dark-dimmed { --page: #333 }`,
  }, { "--page": "#fff | #222" }],
  ["the project, and not from the Tailwind that its config takes a type from", {
    "tailwind.config.js": "/** @type {import('tailwindcss').Config} */ export default {};",
    "src/app.css": '@import "tailwindcss"; @theme { --color-ink: #111 }',
    ...installedPackage("tailwindcss", {
      style: "index.css",
      exports: { ".": { style: "./index.css" } },
    }, {
      "index.css": `@theme default { ${
        ["red", "sky", "lime"].map((hue) => many(`color-${hue}`)).join(" ")
      } }`,
    }),
  }, { "--color-ink": "#111" }],
  ["Less whose mixins are given interpolated names", {
    "src/theme.less": "@blue: #2458b3;\n.checkbox(~'@{prefix}-box');",
  }, { "@blue": "#2458b3" }],
  ["a theme whose shades count in levels of its own", {
    "src/_variables.scss": "$red: #fa5252; $red-600: shade-color($red, 2);",
  }, { $red: "#fa5252" }],
  ["global styles in a script or a page", {
    "src/global.js": `import { createGlobalStyle } from "styled-components"; const ink = "#111";
      export default createGlobalStyle\`\${reset} :root { --ink: \${ink}; --gap: \${(p) => p.gap}; }\`;`,
    "index.html": "<style>:root { --page: #fff }</style>",
  }, { "--ink": "#111", "--gap": "(computed)", "--page": "#fff" }],
];

for (const [name, files, expected] of PROJECTS) {
  Deno.test(`tokens are read from ${name}`, async () => {
    const { values, warnings } = await tokensOf(files);
    assert.deepEqual([values, warnings], [expected, []]);
  });
}

Deno.test("a variable is advised in its own language only, as the file can reach it", async () => {
  const { check } = await tokensOf({
    "src/_colors.scss": "$brand: #2458b3; $roles: (alarm: #c22b2b);",
    "src/colors.less": "@sea: #2458b3;",
  });
  const advice = async (path, head, color = "#2458b3") =>
    (await check(path, `${head} .a { color: ${color} }`)).findings
      .find(({ rule }) => rule === "raw-color").message.split(/\. (.*?)(?:, which|\.$)/)[1];
  assert.equal(await advice("src/a.scss", '@use "colors" as c;'), "Write c.$brand");
  assert.equal(await advice("src/b.scss", '@import "colors";'), "Write $brand");
  assert.equal(await advice("src/c.scss", ""), "Write $brand from src/_colors.scss");
  assert.equal(
    await advice("src/d.scss", '@use "sass:map";\n@use "colors";', "#c22b2b"),
    'Write map.get(colors.$roles, "alarm")',
  );
  assert.equal(await advice("src/e.less", '@import "colors";'), "Write @sea");
  assert.equal(await advice("src/f.css", ""), "Use a colour token, or a prop that sets it");
});

Deno.test("bare channels are advised inside the function that makes them a colour", async () => {
  const { check } = await tokensOf({
    "src/app.css": `:root { --sea: 36 88 179; --red: 0 100% 50%; --text-soft: 120, 100%, 25%;
      --font-dark: 20, 30, 40; --sun: 0.9 0.2 100 }`,
  });
  const { findings } = await check(
    "src/a.module.css",
    ".a { color: #2458b3; fill: #f00; color: #008000; color: #141e28; fill: oklch(0.9 0.2 100) }",
  );
  assert.deepEqual(findings.map(({ suggestion }) => suggestion), [
    "rgb(var(--sea))",
    "hsl(var(--red))",
    "hsl(var(--text-soft))",
    "rgb(var(--font-dark))",
    "oklch(var(--sun))",
  ]);
});

Deno.test("a colour inside a function of Sass or Less is not said to be the same as its token", async () => {
  const { check } = await tokensOf({
    "src/_colors.scss": "$brand: #2458b3;",
    "src/app.css": ":root { --red: #f00 }",
  });
  const sass = await check("src/a.scss", '@import "colors"; .a { color: darken(#2458b3, 9%) }');
  assert.match(sass.findings.at(-1).message, /Write \$brand for #2458b3 inside darken\(\)\.$/);
  const less = await check("src/a.module.less", ".a { color: fade(#f00, 9%) }");
  assert.match(less.findings[0].message, /fade\(\) cannot change a custom property/);
});

Deno.test("a variable of Uniwind's themes is a class, and one of plain Tailwind's root is not", async () => {
  const unknown = async (head) => {
    const { check } = await tokensOf({
      "src/app.css": `@import "tailwindcss"; ${head} @layer theme { :root {
        @variant light { --color-page: #fff } @variant dark { --color-page: #111 } } }`,
      ...installedPackage("uniwind", { style: "a.css" }, { "a.css": "@custom-variant ios (&);" }),
    });
    return (await check("src/a.tsx", '<p className="bg-page" />')).findings.length;
  };
  assert.deepEqual([await unknown('@import "uniwind";'), await unknown("")], [0, 1]);
});

Deno.test("a library's tokens are found in the base that its components import", async () => {
  const { values } = await tokensOf(
    installedPackage("kit", { types: "index.d.ts" }, {
      "index.d.ts": declared("Button"),
      "lib/es/button/button.css": ".button { --own: 1px }",
      "lib/es/_base/base.css": "body { --kit-ink: #111 }",
    }),
    "kit",
  );
  assert.deepEqual(values, { "--kit-ink": "#111" });
});

Deno.test("a theme that comes whole from an installed stylesheet is the project's theme", async () => {
  const { values } = await tokensOf({
    "src/main.tsx": 'import "kit-styles/dist/index.css";',
    ...installedPackage("kit-styles", {}, {
      "dist/index.css": `:root { ${["ink", "page", "line"].map(many).join(" ")} }`,
    }),
  });
  assert.equal(Object.keys(values).length, 3 * STEPS.length);
});

Deno.test("a library's Sass scales are tokens where the app writes them", async () => {
  const { values } = await tokensOf({
    "node_modules/kit/package.json": { name: "kit" },
    "node_modules/kit/_index.scss": '@forward "spacing"; @forward "tokens"; @forward "radius";',
    "node_modules/kit/_spacing.scss": "$spacing-1: 4px !default; $spacing-2: 8px !default;",
    "node_modules/kit/_radius.scss": "$radius-1: 2px !default;",
    "node_modules/kit/_themes.scss": "$day: (ink: #161616); $night: (ink: #f4f4f4);",
    "node_modules/kit/_tokens.scss": '@use "themes"; $ink: get("ink") !default;',
    "src/main.js": 'import "./app.scss";',
    "src/app.scss": '@use "kit" as *; p { margin: $spacing-1; color: $ink }',
  });
  assert.deepEqual(values, { "$spacing-1": "4px", "$spacing-2": "8px", $ink: "#161616 | #f4f4f4" });
});

Deno.test("an installed Tailwind preset gives its tokens, or a warning", async () => {
  const withPreset = (text) =>
    tokensOf({
      "package.json": { dependencies: { tailwindcss: "3.4.0" } },
      "tailwind.config.js": 'module.exports = { presets: [require("kit-preset")] };',
      "src/app.css": "@tailwind utilities;",
      "node_modules/kit-preset/package.json": { main: "index.js" },
      "node_modules/kit-preset/index.js": text,
    });
  const { values } = await withPreset(`var theme;
    var start = once(() => { theme = { extend: { colors: { ink: "var(--ink)" } } }; });
    const modes = { dark: { "--ink": "#eee" }, light: { "--ink": "#111" } };
    export default once(() => plugin(() => {}, { theme }))();`);
  assert.deepEqual(values, { "--ink": "#111 | #eee", "--color-ink": "#111 | #eee" });
  assert.match((await withPreset("export default make();")).warnings.join(), /kit-preset cannot/);
});

Deno.test("a token package that only a CSS module uses gives its variables", async () => {
  const { values } = await tokensOf({
    "node_modules/@kit/design-tokens/package.json": { name: "@kit/design-tokens" },
    "node_modules/@kit/design-tokens/index.scss": "$color-ink: var(--ink-x1, #111);",
    "src/a.module.scss": '@use "@kit/design-tokens/index" as kit; p { color: kit.$color-ink }',
  });
  assert.deepEqual(values, { "$color-ink": "#111" });
});

Deno.test("an app's own colours under Tailwind's prefix are tokens, and Tailwind's variables are not", async () => {
  const { values } = await tokensOf({
    "src/app.css": ":root { --tw-color-primary: #98d80a; --tw-ring-color: #123456 }",
  });
  assert.deepEqual(values, { "--tw-color-primary": "#98d80a" });
});

Deno.test("the theme of a manual beside the app gives no token, unless there is nothing else", async () => {
  const docs = { "docs/site/custom.css": ":root { --line: #f8f9fa; --aside: #111 }" };
  const { values } = await tokensOf({
    ...docs,
    "src/themes/light.css": ":root { --line: #e9ecef }",
  });
  assert.deepEqual(values, { "--line": "#e9ecef" });
  assert.deepEqual((await tokensOf(docs)).values, { "--line": "#f8f9fa", "--aside": "#111" });
});
