import assert from "node:assert/strict";
import { changesSince } from "../../src/catalog/changes/freshness.ts";
import { refreshCatalog } from "../../src/catalog/refresh.ts";
import { installedPackage } from "../catalog/support.ts";
import { writeFiles } from "../support/project.ts";
import { tokensOf } from "./support.ts";

/** The same code in two files, since one file's use is no sign of a token. */
const twice = (code, extension = "jsx") => ({
  [`src/a.${extension}`]: code,
  [`src/b.${extension}`]: code,
});

const styled = (...members) =>
  `import styled from "styled-components"; export const P = styled.p\`${
    members.map((member) => `color: \${({ theme }) => theme.${member}};`).join("\n")
  }\`;`;

const sheet = (...values) => `p { ${values.map((value) => `color: ${value};`).join(" ")} }`;
const properties = (...names) => sheet(...names.map((name) => `var(--${name})`));
const FOUR = ["ink", "page", "link", "edge"];

const LOOK = {
  "src/lib/misc.js": `export const ui = { ink: "#111111", page: "#ffffff", s: 4, m: 8 };
    export const vendor = { id: "a", name: "A", url: "a.test", tint: "#ff0000", dim: "#880000" };`,
  ...twice(`import { ui, vendor } from "./lib/misc";
    export const style = { color: ui.ink, padding: ui.s, background: vendor.tint, fill: vendor.dim };`),
};

const PROJECTS = [
  ["a constant of any name, and not a record that has a colour", LOOK, {
    "ui.ink": "#111111",
    "ui.page": "#ffffff",
    "ui.s": "4px",
  }],
  ["no constant that only one corner of the app uses", {
    ...Object.fromEntries([...Array(40).keys()].map((i) => [`src/page${i}.js`, ""])),
    "src/game/look.js": 'export const ui = { ink: "#111111", page: "#ffffff" };',
    "src/game/a.js": 'import { ui } from "./look"; export const a = { color: ui.ink };',
    "src/game/b.js": 'import { ui } from "./look"; export const b = { color: ui.page };',
  }, {}],
  ["the object that has the members which the code reads, however it is provided", {
    "src/skins.js": `export const skins = {
      sepia: { fg: { main: "#332211" }, bg: "#ffeecc" },
      light: { fg: { main: "#111111" }, bg: "#ffffff" },
      dark: { fg: { main: "#eeeeee" }, bg: "#000000" },
    };
    export const labels = { fg: { main: "Text" }, bg: "Background" };`,
    "src/p.js": styled("fg.main", "bg"),
  }, { "fg.main": "#111111 | #eeeeee", bg: "#ffffff | #000000" }],
  ["a theme that a function makes of the mode, read through a hook", {
    "src/make.js": `export function paint({ mode }) {
      const colors = {};
      for (const [name, [day, night]] of Object.entries({ ink: ["#111", "#eee"], page: ["#fff", "#000"] })) {
        colors[name] = mode === "dark" ? night : day;
      }
      return { colors };
    }`,
    "src/p.jsx": `export function P() {
      const { colors } = useAppTheme();
      return <p style={{ color: colors.ink, backgroundColor: colors.page }} />;
    }`,
  }, { "colors.ink": "#111 | #eee", "colors.page": "#fff | #000" }],
  ["the static members of a class, by platform and by mode", {
    "src/kit.js": `export class Kit {
      static light = { ink: Platform.select({ ios: "#222", default: "#111" }), page: "#fff" };
      static dark = { ink: "#eee", page: "#000" };
    }`,
    ...twice(`import { Kit } from "./kit";
      export const style = (mode) => ({ color: Kit[mode].ink, background: Kit.light.page });`),
  }, { "Kit.ink": "#111 | #eee", "Kit.page": "#fff | #000" }],
  ["each group's own object, where scales share their keys", {
    "src/scales.js": "const spacing = { s: 4, m: 8 }; const radius = { s: 2, m: 6 };",
    "src/p.js": `export function useLook() {
      const { spacing, radius } = useTheme();
      return { gap: spacing.s, padding: spacing.m, borderRadius: radius.s, borderTopRadius: radius.m };
    }`,
  }, { "spacing.s": "4px", "spacing.m": "8px", "radius.s": "2px", "radius.m": "6px" }],
  ["a theme in a store", {
    "src/store.js":
      'export const useStore = create(() => ({ colors: { ink: "#111", page: "#fff" } }));',
    ...twice(`export function useLook() {
      const colors = useStore((state) => state.colors);
      return { color: colors.ink, background: colors.page };
    }`),
  }, { "colors.ink": "#111", "colors.page": "#fff" }],
  ["themes in JSON that are loaded while the app runs", {
    "src/themes/dark.json": { ink: "#eee", page: "#000" },
    "src/themes/light.json": { ink: "#111", page: "#fff" },
    "src/p.js": styled("ink", "page"),
  }, { ink: "#111 | #eee", page: "#fff | #000" }],
  ["an installed library's theme, under the key that its provider adds", {
    ...installedPackage("kit", { main: "index.js" }, {
      "index.js": "export const stockTheme = { space: [0, 4], hue: { ink: '#111111' } };",
    }),
    "src/p.js": `import { ThemeProvider } from "kit";\n${styled("kit.hue.ink", "kit.space[1]")}`,
  }, { "kit.space.0": "0", "kit.space.1": "4px", "kit.hue.ink": "#111111" }],
  ["the token package behind a library's theme, read by paths in strings", {
    ...installedPackage("kit", { main: "index.js", dependencies: { "kit-tokens": "1" } }, {
      "index.js": "",
    }),
    ...installedPackage("kit-tokens", { main: "index.js" }, {
      "index.js":
        'exports["default"] = { light: { fg: { ink: "#111", dim: "#555" } }, dark: { fg: { ink: "#eee", dim: "#555" } } };',
    }),
    "src/p.js": `import { themeGet } from "kit";
      export const p = css\`color: \${themeGet("colors.fg.ink")}; fill: \${themeGet("colors.fg.dim")};\`;`,
  }, { "colors.fg.ink": "#111 | #eee", "colors.fg.dim": "#555" }],
  ["Sass variables that other sheets take from a sheet with rules, or from a library", {
    ...installedPackage("kit", {}, { "all.scss": "$edge: #cccccc; $inner: #dddddd; a { top: 0 }" }),
    "src/base.scss": "$ink: #111; $page: #fff; $link: #00f; body { margin: 0 }",
    "src/a.module.scss": `@import "kit/all"; ${sheet(...FOUR.map((name) => `$${name}`))}`,
  }, { $ink: "#111", $page: "#fff", $link: "#00f", $edge: "#cccccc" }],
  ["a library's Less variables, as the bundler modifies them", {
    ...installedPackage("kit", {}, { "all.less": "@brand: #cccccc; @link: @brand; a { top: 0 }" }),
    "look.js": 'module.exports = () => ({ brand: "#123456" });',
    "webpack.config.js":
      'const look = require("./look"); module.exports = { less: { modifyVars: look() } };',
    "src/a.module.less": `@import "~kit/all.less"; ${sheet("@link")}`,
  }, { "@brand": "#123456", "@link": "#123456" }],
  ["custom properties that a script sets", {
    "src/apply.js": `export function apply({ style }, settings) {
      style.setProperty("--ink", settings.ink);
      style.setProperty("--page", "#ffffff");
      style.setProperty("--link", settings.link ?? "#0000ff");
    }`,
    ...twice(properties("ink", "page", "link"), "module.css"),
  }, { "--ink": "(computed)", "--page": "#ffffff", "--link": "#0000ff" }],
  ["custom properties whose names a loop puts together", {
    "src/apply.js": `export const apply = (all) =>
      all.forEach(([key, value]) => document.documentElement.style.setProperty(\`--ui-\${key}\`, value));`,
    ...twice(properties("ui-ink", "ui-page", "ui-link"), "module.css"),
  }, { "--ui-ink": "(computed)", "--ui-link": "(computed)", "--ui-page": "(computed)" }],
  ["the usual one of the objects that a loop sets as custom properties", {
    "src/skins/ash.js": 'export default { ink: "#333", pageBack: "#ccc", link: "#00a" };',
    "src/skins/dark.js": 'export default { ink: "#eee", pageBack: "#000", link: "#99f" };',
    "src/skins/light.js": 'export default { ink: "#111", pageBack: "#fff", link: "#00f" };',
    "src/apply.js":
      "export const set = (key, value) => root.style.setProperty(`--${dashed(key)}`, value);",
    ...twice(properties("ink", "page-back", "link"), "module.css"),
  }, { "--ink": "#111 | #eee", "--page-back": "#fff | #000", "--link": "#00f | #99f" }],
  ["custom properties that are the keys of themes in JSON", {
    "src/themes/dark.json": { variables: { "--ink": "#eee", "--page": "#000", "--link": "#99f" } },
    "src/themes/light.json": { variables: { "--ink": "#111", "--page": "#fff", "--link": "#00f" } },
    "src/apply.js": "export const set = (key, value) => root.style.setProperty(key, value);",
    ...twice(properties("ink", "page", "link"), "module.css"),
  }, { "--ink": "#111 | #eee", "--page": "#fff | #000", "--link": "#00f | #99f" }],
  ["custom properties on a class of the app's", {
    "src/shell.module.css":
      ".shell { --ink: #111; --page: #fff; --link: #00f } .tag { --pad: 2px }",
    ...twice(properties("ink", "page", "link"), "module.css"),
  }, { "--ink": "#111", "--page": "#fff", "--link": "#00f" }],
  ["custom properties in a dependency's stylesheet that a build tool loads", {
    ...installedPackage("kit", { main: "index.js" }, {
      "index.js": "",
      "dist/all.css": ".kit { --ink: #111; --page: #fff; --link: #00f }",
    }),
    "src/app.js": 'import { Provider } from "kit";',
    ...twice(properties("ink", "page", "link"), "module.css"),
  }, { "--ink": "#111", "--page": "#fff", "--link": "#00f" }],
];
for (const [name, files, expected] of PROJECTS) {
  Deno.test(`use leads to ${name}`, async () => {
    const { values, warnings } = await tokensOf(files);
    assert.deepEqual(values, expected);
    assert.deepEqual(warnings, []);
  });
}

Deno.test("a custom property that is set while the app runs is a colour by its use", async () => {
  const { token } = await tokensOf(PROJECTS.find(([name]) => /script sets/.test(name))[1]);
  assert.equal(token("--ink").kind, "color");
});

Deno.test("check recommends a token that use led to, as code writes it", async () => {
  const { check } = await tokensOf(LOOK);
  const { findings } = await check(
    "src/c.jsx",
    'export default <p style={{ color: "#111111" }} />;',
  );
  assert.match(JSON.stringify(findings), /ui\.ink/);
});

Deno.test("a refresh reads the definition again, and no code that uses it", async () => {
  const { root, catalog } = await tokensOf(LOOK);
  writeFiles(root, twice(""));
  assert.deepEqual(changesSince(catalog, root).edited, []);
  writeFiles(root, { "src/lib/misc.js": 'export const ui = { ink: "#222222", s: 6 };' });
  assert.equal(changesSince(catalog, root).edited.length, 1);
  const { tokens } = await refreshCatalog(catalog, { root });
  assert.deepEqual(tokens.map(({ name, value }) => `${name} ${value}`), [
    "ui.ink #222222",
    "ui.s 6px",
  ]);
});

const WARNINGS = [
  [
    "custom properties",
    twice(properties(...FOUR), "css"),
    /8 of the code's 8 uses of custom properties, such as var\(--ink\) in src\/a\.css\. .*dsx index kit\.json FILE$/,
  ],
  [
    "Sass variables",
    twice(sheet(...FOUR.map((name) => `$${name}`)), "scss"),
    /Sass or Less variables, such as \$ink in src\/a\.scss/,
  ],
  ["a theme's members", twice(styled(...FOUR)), /theme values, such as theme\.ink in src\/a\.jsx/],
  ["constants that only running gives", {
    "src/colors.js": "export const colors = await fetchColors();",
    ...twice(`import { colors } from "./colors";
      export default [${FOUR.map((name) => `{ color: colors.${name} }`)}];`),
  }, /style constants, such as colors\.ink/],
  [
    "names in style props",
    twice(`export default <>${FOUR.map((name) => `<Box bg="$${name}" />`).join("")}</>;`),
    /token names, such as "\$ink"/,
  ],
  ["a provider's theme", {
    "src/app.jsx": `import { ThemeProvider } from "@mui/material";
      export default ({ settings }) => <ThemeProvider theme={settings.theme} />;`,
  }, /^The theme in src\/app\.jsx cannot be read without running it\. If/],
  ["dependencies that are not installed", {
    "package.json": { name: "app", dependencies: { kit: "1" } },
    ...twice(properties(...FOUR), "css"),
  }, /Install the dependencies, then run: dsx index$/],
];
for (const [name, files, expected] of WARNINGS) {
  Deno.test(`index warns of unread tokens: ${name}`, async () => {
    const { warnings } = await tokensOf(files);
    assert.equal(warnings.length, 1);
    assert.match(warnings[0], expected);
  });
}

Deno.test("naming the file that has the values ends the warning", async () => {
  const values = {
    "node_modules/values.css": `:root { ${FOUR.map((name) => `--${name}: #111`).join(";")} }`,
  };
  for (const name of ["custom properties", "a provider's theme"]) {
    const files = WARNINGS.find(([one]) => one === name)[1];
    const { warnings } = await tokensOf(
      { ...files, ...values },
      "kit.json",
      "node_modules/values.css",
    );
    assert.deepEqual(warnings, []);
  }
});

Deno.test("loops without an end leave the rest of a theme readable", async () => {
  const endless = [
    "for (let i = 0; ; i++) all[i] = i;",
    "for (let i = 0; i < 1e9; i++) for (let j = 0; j < 1e9; j++) all[`${i}-${j}`] = j;",
    "const list = [1]; for (let i = 0; i < 1e9; i++) list.push(...list);",
    "const grow = (n) => [1, 2, 3].forEach(() => grow(n + 1)); grow(0);",
  ];
  for (const code of endless) {
    const { values } = await tokensOf({
      "src/skin.js": `function fill() { const all = {}; ${code} return all.none; }
        export const skin = { rest: fill(), ink: "#111", page: "#fff" };`,
      "src/p.js": styled("ink", "page"),
    });
    assert.deepEqual(values, { ink: "#111", page: "#fff" });
  }
});

const NO_TOKENS = [
  ["a built site", {
    "docs/index.html": '<link rel="stylesheet" href="assets/index-4294b5bd.css">',
    "docs/assets/index-4294b5bd.css": ":root { --bg: #000 }",
    "docs/assets/chunk-B7xQ_a1f.js": styled(...FOUR),
    "docs/sb-addons/bundle.js": styled(...FOUR),
  }],
  ["a few slips", twice(properties("ink", "page"), "css")],
  ["properties with a fallback", twice(sheet(...FOUR.map((name) => `var(--${name}, red)`)), "css")],
  [
    "what a library sets on one element",
    twice(FOUR.map((name) => `p { width: var(--popper-${name}) }`).join(""), "css"),
  ],
  ["properties that a chart sets by its data", {
    "src/chart.js": "export const css = (key, color) => `--series-${key}: ${color};`;",
    ...twice(properties(...FOUR.map((name) => `series-${name}`)), "css"),
  }],
  [
    "a mixin's parameters",
    twice(
      `@mixin look($${FOUR.join(", $")}) { ${sheet(...FOUR.map((name) => `$${name}`))} }`,
      "scss",
    ),
  ],
];
for (const [name, files] of NO_TOKENS) {
  Deno.test(`index does not warn of ${name}`, async () => {
    const { values, warnings } = await tokensOf(files);
    assert.deepEqual({ values, warnings }, { values: {}, warnings: [] });
  });
}

Deno.test("a widget's custom properties are offered to no other file, until one uses them", async () => {
  const files = {
    ...Object.fromEntries([...Array(40).keys()].map((i) => [`src/page${i}.js`, ""])),
    "src/index.css": ":root { --ink: #111111 }",
    "src/notes/notes.jsx": 'import "./notes.css";',
    "src/notes/notes.css": ":root { --note-edge: #ff00ff } aside { color: var(--note-edge) }",
  };
  const advice = async (more) => {
    const { check } = await tokensOf({ ...files, ...more });
    return JSON.stringify((await check("src/a.css", sheet("#ff00ff"))).findings);
  };
  assert.doesNotMatch(await advice({}), /--note-edge/);
  assert.match(await advice({ "src/b.css": properties("note-edge") }), /--note-edge/);
});

Deno.test("a library whose stylesheet the app loads may set more of its family", async () => {
  const { check } = await tokensOf({
    "package.json": { name: "app", dependencies: { charts: "1" } },
    ...installedPackage("charts", {}, { "theme.css": ":root { --cds-ink: #111 }" }),
    "src/main.js": 'import "charts/theme.css";',
  });
  const { findings } = await check("src/a.css", properties("cds-tag-background", "other-thing"));
  assert.deepEqual(findings.map(({ subject }) => subject), ["--other-thing"]);
});

Deno.test("options that reach a library through a store are found in the settings, or warned of", async () => {
  const app = {
    "node_modules/@mui/material/package.json": { main: "index.js" },
    "node_modules/@mui/material/styles/index.js":
      "export const createTheme = () => ({ ...more() });",
    "src/app.jsx": `import { createTheme, ThemeProvider } from "@mui/material";
      export default ({ theme }) => <ThemeProvider theme={createTheme(theme)} />;`,
  };
  assert.match((await tokensOf(app)).warnings.join(), /theme in src\/app\.jsx cannot be read/);
  const { values, warnings } = await tokensOf({
    ...app,
    "src/settings.js": 'export default { theme: { palette: { primary: { main: "#123456" } } } };',
  });
  assert.deepEqual([values["palette.primary.main"], warnings], ["#123456", []]);
});

Deno.test("the options that a theme is made of are not the theme, though they have its name", async () => {
  const { catalog } = await tokensOf({
    "src/theme/index.jsx": `import { ThemeProvider } from "styled-components";
      import { paletteOf } from "./palette";
      export const options = { colors: { dark: "#111111", pale: "#eeeeee" } };
      export default <ThemeProvider theme={{ palette: paletteOf(options) }} />;`,
    "src/theme/palette.js":
      "export const paletteOf = (theme) => ({ color: theme.colors.dark, background: theme.colors.pale });",
    "src/p.js": styled("palette.color", "colors.dark", "colors.pale"),
  });
  assert.deepEqual(catalog.tokens.flatMap(({ written }) => written.theme ?? []), [
    "theme.palette.color",
    "theme.palette.background",
  ]);
});

Deno.test("colours that a function gives by their keys are written as calls of it", async () => {
  const { values, check } = await tokensOf({
    "src/utils/look.js": `const Light = { ink: "#111111", page: "#fafafa", link: "#2458b3" };
      const Dark = { ink: "#eeeeee", page: "#000000", link: "#88aaff" };
      export const themeColor = (key) => (store.isNight ? Dark : Light)[key];`,
    ...twice(`import { themeColor } from "./utils/look";
      export const style = { color: themeColor("ink"), backgroundColor: themeColor("page") };`),
  });
  assert.deepEqual(values, {
    ink: "#111111 | #eeeeee",
    page: "#fafafa | #000000",
    link: "#2458b3 | #88aaff",
  });
  const { findings } = await check(
    "src/c.jsx",
    'export default <p style={{ color: "#2458b3" }} />;',
  );
  assert.match(findings[0].message, /themeColor\("link"\)[,.]/);
});
