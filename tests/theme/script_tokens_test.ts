import assert from "node:assert/strict";
import * as fc from "fast-check";
import { changesSince } from "../../src/catalog/changes/freshness.ts";
import { refreshCatalog } from "../../src/catalog/refresh.ts";
import { Folders } from "../../src/project/folders.ts";
import { ThemeReader } from "../../src/theme/scripts/theme_reader.ts";
import { installedPackage } from "../catalog/support.ts";
import { inMemory } from "../check/support.ts";
import { writeFiles } from "../support/project.ts";
import { tokensOf } from "./support.ts";

const provided = (theme, head = "") =>
  `import { ThemeProvider } from "styled-components"; ${head}
  export const App = (props) => <ThemeProvider theme={${theme}} />;`;

const ROLES = ["ink", "page", "link", "edge", "focus", "good", "bad", "muted"];
const roles = (value) => Object.fromEntries(ROLES.map((role) => [role, value]));
const themeFile = (value) => `export default ${JSON.stringify(roles(value))};`;
const MANY_THEMES = {
  "src/themes/ash.ts": themeFile("#aaaaaa"),
  "src/themes/dark.ts": themeFile("#eeeeee"),
  "src/themes/original.ts": themeFile("#111111"),
  "src/themes/index.ts": `import ash from "./ash"; import dark from "./dark";
    import original from "./original"; export default { ash, dark, original };`,
  "src/link.ts": "export const Link = styled.a`color: ${({ theme }) => theme.link};`;",
};

Deno.test("one of many alternative themes is reached through the provider, not by its name", async () => {
  const { values, check } = await tokensOf(MANY_THEMES);
  assert.deepEqual(values, roles("#111111 | #eeeeee"));
  const { findings } = await check(
    "src/page.tsx",
    'import styled from "styled-components"; export const P = styled.p`color: #111111;`;',
  );
  assert.match(JSON.stringify(findings), /\(\{ theme \}\) => theme\.\w+/);
  assert.doesNotMatch(JSON.stringify(findings), /original\.\w+\}|ash/);
});

const PROJECTS = [
  ["alternatives that each hold both modes, beside a provider of something else", {
    "src/theme/all.ts": ["dusk", "defaultTheme", "tako"].map((name, i) =>
      `export const ${name} = ${
        JSON.stringify({ light: roles(`#11111${i}`), dark: roles("#eeeeee") })
      };`
    ).join("\n"),
    "src/app.jsx": provided('{ bar: "#222222" }', "const look = () => useTheme();"),
  }, { ...roles("#111111 | #eeeeee"), bar: "#222222" }],
  ["the alternative that the code names most, where no name is the usual one", {
    "src/themes/ash.ts": themeFile("#aaaaaa"),
    "src/themes/sea_glass.ts": themeFile("#111111"),
    "src/themes/tan.ts": themeFile("#bbbbbb"),
    "src/start.ts": 'export const first = localStorage.theme ?? "sea_glass";',
    "src/link.ts": MANY_THEMES["src/link.ts"],
  }, roles("#111111")],
  ["the alternative that the app gives its provider", {
    ...MANY_THEMES,
    "src/app.jsx": provided("ash", 'import ash from "./themes/ash";'),
  }, roles("#aaaaaa")],
  ["a provider's theme, through a barrel, spreads and a helper", {
    "src/app.jsx": provided("theme", 'import { theme } from "./look";'),
    "src/look/index.js": 'export * from "./made";',
    "src/look/made.js": `import base from "./base.json";
      const rem = (px) => \`\${px / 16}rem\`;
      export const theme = { ...base, space: [0, 4], radii: { m: rem(8) }, name: "Tarn" };`,
    "src/look/base.json": { colors: { ink: "#111111" } },
  }, { "colors.ink": "#111111", "space.0": "0", "space.1": "4px", "radii.m": "0.5rem" }],
  ["a theme of what a Sass module exports", {
    "src/_hues.scss": "$ink: #111111; $unit: 4px;",
    "src/look.module.scss": ":export { ink: hues.$ink; gap: #{hues.$unit * 2} }",
    "src/app.jsx": provided(
      "{ ink: look.ink, gap: look.gap }",
      'import look from "./look.module.scss";',
    ),
  }, { $ink: "#111111", $unit: "4px", ink: "#111111", gap: "8px" }],
  ["a theme that loops put together, from a package in CommonJS", {
    ...installedPackage("hues", { main: "index.js" }, {
      "index.js": `var _list = require("./list");
        Object.defineProperty(exports, "hues", { get: function () { return _list.default; } });`,
      "list.js": 'exports.default = void 0; var _default = exports.default = [["ink", "#111111"]];',
    }),
    "src/app.jsx": provided(
      "{ colors, space }",
      `import { hues } from "hues";
      const colors = {}; hues.forEach(([name, value]) => { colors[name] = value; });
      const space = []; for (let i = 1; i < 3; i++) space.push(i * 4);`,
    ),
  }, { "colors.ink": "#111111", "space.0": "4px", "space.1": "8px" }],
  ["the stylesheet, and not a large theme that only names its variables", {
    "src/app.css": ":root { --ink: #111 }",
    "src/app.jsx": provided(JSON.stringify({
      colors: Object.fromEntries([...Array(300).keys()].map((i) => [`c${i}`, "var(--ink, #111)"])),
    })),
  }, { "--ink": "#111" }],
  ["the contract that vanilla-extract's themes fill in", {
    "src/theme.css.ts": `import { createTheme, createThemeContract } from "@vanilla-extract/css";
      export const vars = createThemeContract({ color: { page: null, ink: null } });
      export const light = createTheme(vars, { color: { page: "#fff", ink: "#111" } });
      export const dark = createTheme(vars, { color: { page: "#000", ink: "#111" } });`,
  }, { "vars.color.page": "#fff | #000", "vars.color.ink": "#111" }],
  ["Vuetify's themes", {
    "src/main.ts": `import { createVuetify } from "vuetify";
      const themes = { day: { colors: { ink: "#111" } }, night: { dark: true, colors: { ink: "#eee" } } };
      createVuetify({ theme: { themes } });`,
  }, { "colors.ink": "#111 | #eee" }],
  ["Vuestic's presets", {
    "src/main.ts": `import { createVuestic } from "vuestic-ui";
      createVuestic({ config: { colors: { presets: { light: { ink: "#111" }, dark: { ink: "#eee" } } } } });`,
  }, { "colors.ink": "#111 | #eee" }],
  ["a function of the mode", {
    "src/app.jsx": provided(
      "make(props.mode)",
      `function make(mode) {
      const colors = { ink: mode === "dark" ? "#eee" : "#111" };
      if (mode !== "light") colors.page = "#000"; else colors.page = "#fff";
      return { colors };
    }`,
    ),
  }, { "colors.ink": "#111 | #eee", "colors.page": "#fff | #000" }],
  ["themes that are chosen while the app runs", {
    "src/app.jsx": provided("props.theme"),
    "src/themes.js": `export const darkTheme = { colors: { ink: "#eee", page: "#000" } };
      export const lightTheme = { colors: { ink: "#111", page: "#fff" } };`,
  }, { "colors.ink": "#111 | #eee", "colors.page": "#fff | #000" }],
  ["a React Native colour file", {
    "constants/Colors.ts": `const tint = "#0a7ea4";
      export const Colors = { light: { text: "#111", tint }, dark: { text: "#eee", tint } } as const;`,
  }, { "Colors.text": "#111 | #eee", "Colors.tint": "#0a7ea4" }],
  ["single constants, an enum and what a package gives", {
    ...installedPackage("paint", { main: "index.js" }, {
      "index.js": 'export const sea = { 5: "#2458b3" };',
    }),
    "src/tokens/spacing.ts": "export const small = 4, large = small * 4;",
    "src/tokens/colors.ts": `import { sea } from "paint"; import { alpha } from "absent";
      export enum Ink { Main = "#111" }
      export const link = sea[5], veil = alpha(link, 0.5);`,
  }, {
    "Ink.Main": "#111",
    link: "#2458b3",
    veil: "rgba(36, 88, 179, 0.5)",
    small: "4px",
    large: "16px",
  }],
  ["a library's wrapper", {
    "src/theme.css.ts": `import { createGlobalTheme } from "@vanilla-extract/css";
      export const vars = createGlobalTheme(":root", { color: { ink: "#111", page: "#fff" } });`,
  }, { "vars.color.ink": "#111", "vars.color.page": "#fff" }],
  ["nothing that is data, a class list or a test's", {
    "src/issues.ts": 'export const statusColors = { open: "#0f0", shut: "#f00" };',
    "src/colors.ts":
      'export const colors = { a: "bg-red-500", b: "text-sm" }, users = [{ id: 1, color: "#f00" }];',
    "src/charts/colors.ts": 'export const colors = { a: "#0f0", b: "#f00" };',
    "src/theme.test.ts": 'export const colors = { a: "#0f0", b: "#f00" };',
  }, {}],
];

for (const [name, files, expected] of PROJECTS) {
  Deno.test(`tokens are read from ${name}`, async () => {
    const { values, warnings } = await tokensOf(files);
    assert.deepEqual([values, warnings], [expected, []]);
  });
}

Deno.test("no script is run, and what would need that is marked", async () => {
  const { values } = await tokensOf({
    "src/colors.js": `throw new Error("ran"); for (;;);
      const again = (n) => again(n) + again(n);
      export const colors = { ink: "#111", loop: again(1), host: globalThis.process.pid,
        reach: "".constructor.constructor("return '#222'")() };`,
  });
  assert.deepEqual(values, {
    "colors.ink": "#111",
    "colors.loop": "(computed)",
    "colors.host": "(computed)",
    "colors.reach": "(computed)",
  });
});

Deno.test("folding gives what running gives", () => {
  const { expression } = fc.letrec((tie) => ({
    expression: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("0", "1", "2.5", '"px"', '""', "null", "true", "base.a", "base.none"),
      fc.tuple(
        tie("expression"),
        fc.constantFrom("+", "*", "-", "||", "??", "===", "<"),
        tie("expression"),
      )
        .map((parts) => `(${parts.join(" ")})`),
      fc.tuple(tie("expression"), tie("expression"), tie("expression")).map(([a, b, c]) =>
        `(${a} ? ${b} : ${c})`
      ),
      tie("expression").chain((one) =>
        fc.constantFrom(
          `pick({ ...base, a: ${one} })`,
          `\`\${${one}}x\``,
          `[${one}].map((x) => x)[0]`,
          `(!${one})`,
        )
      ),
    ),
  }));
  const head =
    "const base = { a: 3 }; function pick({ a = 7 }) { if (a === 1) return 9; return a; }";
  fc.assert(
    fc.property(expression, (code) => {
      const reader = new ThemeReader(
        new Folders(inMemory({ "a.js": `${head} export const v = ${code};` })),
      );
      const folded = reader.light.bindings.exported(reader.sources.script("a.js"), "v");
      assert.equal(folded, new Function(`${head} return ${code};`)());
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("an edit to a theme's script refreshes the catalog", async () => {
  const { root, catalog } = await tokensOf({
    "src/app.jsx": provided("{ colors: { ink } }", 'import { ink } from "./ink";'),
    "src/ink.js": 'export const ink = "#111";',
  });
  writeFiles(root, { "src/ink.js": 'export const ink = "#222";' });
  assert.equal(changesSince(catalog, root).edited.length, 1);
  assert.equal((await refreshCatalog(catalog, { root })).tokens[0].value, "#222");
});

Deno.test("advice writes a script's token as the place can, and never as a custom property", async () => {
  const { check } = await tokensOf({
    "src/app.jsx": provided('{ colors: { brand: "#2458b3" } }'),
    "src/palette.js": 'export const palette = { alarm: "#c22b2b", calm: "#2bc22b" };',
  });
  const advice = async (path, text) =>
    (await check(path, text)).findings.filter(({ rule }) => rule === "raw-color")
      .map(({ message, fix }) => [message.split(". ")[1], fix]);
  assert.deepEqual(
    await advice(
      "src/a.jsx",
      'import styled from "styled-components";\nexport const A = styled.p`color: #2458b3; fill: #c22b2b;`;',
    ),
    [
      ["Write ${({ theme }) => theme.colors.brand}, which is the same.", undefined],
      ["Write ${palette.alarm} from src/palette.js, which is the same.", undefined],
    ],
  );
  assert.deepEqual(
    await advice("src/b.jsx", 'export const B = <p style={{ color: "#2458b3" }} />;'),
    [
      ["Write theme.colors.brand from useTheme(), which is the same.", undefined],
    ],
  );
  assert.deepEqual(await advice("src/c.css", ".c { color: #2458b3 }"), [
    ["Use a colour token, or a prop that sets it.", undefined],
  ]);
});

Deno.test("a sibling package's tokens hold in the packages that depend on it", async () => {
  const app = (dependencies) => ({ dependencies: { react: "19", ...dependencies } });
  const { token, check } = await tokensOf({
    "package.json": { workspaces: ["apps/*", "packages/*"] },
    "apps/a/package.json": app({ "@acme/tokens": "*" }),
    "apps/b/package.json": app(),
    "packages/tokens/package.json": { name: "@acme/tokens" },
    "packages/tokens/src/index.ts": 'export const brand = { main: "#2458b3", soft: "#dde6f7" };',
  });
  assert.deepEqual(token("brand.main").within, ["apps/a", "packages/tokens"]);
  const suggested = async (path) =>
    (await check(path, 'export const A = <p style={{ color: "#2458b3" }} />;', { components: [] }))
      .findings
      .find(({ rule }) => rule === "raw-color").suggestion;
  assert.deepEqual([await suggested("apps/a/a.jsx"), await suggested("apps/b/a.jsx")], [
    "brand.main",
    undefined,
  ]);
});

Deno.test("an installed package of constants is a source of tokens", async () => {
  const files = installedPackage("@acme/tokens", { main: "index.js" }, {
    "index.js": 'export const ColorInk = "#111", SpaceSmall = "var(--s-1x9, 4px)";',
  });
  const { values } = await tokensOf(files, "@acme/tokens");
  assert.deepEqual(values, { ColorInk: "#111", SpaceSmall: "4px" });
  const imported = await tokensOf({
    ...files,
    "package.json": { dependencies: { "@acme/tokens": "1" } },
    "src/page.js": 'import * as tokens from "@acme/tokens";',
  });
  assert.deepEqual(imported.values, values);
});

Deno.test("a library's constants give way to the custom properties of its token package", async () => {
  const { values } = await tokensOf({
    ...installedPackage(
      "@acme/ui",
      { main: "index.js", dependencies: { "@acme/primitives": "1" } },
      {
        "index.js": 'export const theme = { colors: { ink: "#000", page: "#eee" } };',
      },
    ),
    ...installedPackage("@acme/primitives", {}, { "light.css": ":root { --ink: #111 }" }),
  }, "@acme/ui");
  assert.deepEqual(values, { "--ink": "#111" });
});

Deno.test("an app's constants hold over the navigator's theme that borrows from them", async () => {
  const { token } = await tokensOf({
    "src/colors.js": 'export const colors = { background: "#081828", text: "#f8f7f7" };',
    "src/app.jsx": `import { NavigationContainer } from "@react-navigation/native";
      import { colors } from "./colors";
      export default () => <NavigationContainer theme={{ colors: { background: colors.background } }} />;`,
  });
  assert.deepEqual(token("colors.background").written, { constant: "colors.background" });
});

Deno.test("a Fluent theme is made from the app's brand ramp", async () => {
  const exports = { ".": { node: "./lib-commonjs/index.js", import: "./lib/index.js" } };
  const { values, token } = await tokensOf({
    "node_modules/@fluentui/react-components/package.json": { exports },
    "node_modules/@fluentui/react-components/lib-commonjs/index.js": "",
    "node_modules/@fluentui/react-components/lib/index.js": `
      export const createLightTheme = (brand) => ({ colorBrand: brand[80], spacingS: "8px" });
      export const createDarkTheme = (brand) => ({ colorBrand: brand[70], spacingS: "8px" });`,
    "src/app.jsx": `import { createLightTheme, FluentProvider } from "@fluentui/react-components";
      const theme = createLightTheme({ 70: "#982c57", 80: "#a53e63" });
      export default () => <FluentProvider theme={theme} />;`,
  });
  assert.deepEqual(values, { colorBrand: "#a53e63 | #982c57", spacingS: "8px" });
  assert.equal(token("colorBrand").written.css, "var(--colorBrand)");
});

Deno.test("a Joy theme lies over Joy's defaults, and a static page's styles are no tokens", async () => {
  const { values, token } = await tokensOf({
    "node_modules/@mui/joy/package.json": { main: "index.js" },
    "node_modules/@mui/joy/styles/index.js": `export const extendTheme = () =>
      ({ colorSchemes: { light: { palette: { neutral: { 700: "#32383e" } } } } });`,
    "src/theme.js": `import { extendTheme } from "@mui/joy";
      const text = { icon: "var(--joy-palette-neutral-700)" };
      export default extendTheme({ colorSchemes: { light: { palette: { text } } } });`,
    "node_modules/@mui/material/package.json": { main: "index.js" },
    "node_modules/@mui/material/styles/index.js":
      'export const createTheme = () => ({ palette: { divider: "#eee" } });',
    "src/icon.js": 'import { SvgIcon } from "@mui/material";',
    "public/tools/inspect.html": '<link rel="stylesheet" href="inspect.css">',
    "public/tools/inspect.css": ":root { --bg: #000 }",
  });
  assert.deepEqual(values, { "palette.text.icon": "#32383e", "palette.neutral.700": "#32383e" });
  assert.equal(token("palette.text.icon").written.prop, "text.icon");
});

Deno.test("the themes that a user picks from a folder are a library's themes, not constants", async () => {
  const theme = (main) =>
    `export default { palette: { primary: { main: "${main}" } }, overrides: { Login: { color: "#eee" } } };`;
  const { catalog } = await tokensOf({
    "node_modules/@material-ui/core/package.json": { main: "index.js" },
    "src/themes/ocean.js": theme("#3f51b5"),
    "src/themes/forest.js": theme("#2e7d32"),
  });
  const known = catalog.tokens.filter(({ value }) => value !== "(computed)");
  assert.deepEqual(
    known.filter(({ kind }) => kind === "color").map(({ written }) => written.theme),
    [
      "theme.palette.primary.main",
    ],
  );
});

Deno.test("of a library's themes that a user picks from, the light one and its dark twin are listed", async () => {
  const theme = (main) => `export default { palette: { secondary: { main: "${main}" } } };`;
  const { values } = await tokensOf({
    "node_modules/@material-ui/core/package.json": { main: "index.js" },
    "src/themes/ash.js":
      'export default { palette: { primary: { main: "#aaaaaa", light: "#bbbbbb" } } };',
    "src/themes/dark.js": theme("#eeeeee"),
    "src/themes/light.js": theme("#111111"),
    "src/themes/index.js": `import ash from "./ash"; import dark from "./dark";
      import light from "./light"; export default { ash, dark, light };`,
    "src/bar.js": "export const bar = () => useTheme().palette;",
  });
  assert.deepEqual(Object.entries(values).filter(([, value]) => value[0] === "#"), [
    ["palette.secondary.main", "#111111 | #eeeeee"],
  ]);
});

Deno.test("a theme's mode is told by its file, whatever name its export was copied with", async () => {
  const theme = (main) =>
    `const lightTheme = { palette: { secondary: { main: "${main}" } } }; export default lightTheme;`;
  const { values } = await tokensOf({
    "node_modules/@material-ui/core/package.json": { main: "index.js" },
    "src/theme/dark.js": theme("#eeeeee"),
    "src/theme/darkDimmed.js": theme("#aaaaaa"),
    "src/theme/light.js": theme("#111111"),
  });
  assert.equal(values["palette.secondary.main"], "#111111 | #eeeeee");
});

Deno.test("the theme of an installed kit holds where the app renders that kit's provider", async () => {
  const files = (imported) => ({
    "package.json": { dependencies: { "@material-ui/core": "4", "acme-kit": "1" } },
    "node_modules/@material-ui/core/package.json": { main: "index.js" },
    ...installedPackage("acme-kit", { peerDependencies: { "@material-ui/core": "4" } }, {
      "dist/theme.js": `import { createTheme } from "@material-ui/core";
        export const theme = createTheme({ palette: { primary: { main: "#123456" } } });`,
    }),
    "src/app.jsx":
      `import { Box } from "@material-ui/core"; import { ${imported} } from "acme-kit";`,
  });
  const main = async (imported) => (await tokensOf(files(imported))).token("palette.primary.main");
  const { value, source } = await main("ThemeProvider");
  assert.deepEqual([value, source], ["#123456", "acme-kit"]);
  assert.notEqual((await main("Chart"))?.value, "#123456");
});

Deno.test("a token that two providers give different values lists both", async () => {
  const { token } = await tokensOf({
    "src/app.tsx": provided('{ colors: { brand: "#111111", ink: "#222222", edge: "#333333" } }'),
    "src/embed.tsx": provided('{ colors: { brand: "#ff8803", ink: "#222222" } }'),
  });
  assert.equal(token("colors.brand").value, "#111111");
  assert.deepEqual(token("colors.brand").otherValues, [{
    value: "#ff8803",
    source: "src/embed.tsx",
  }]);
  assert.equal(token("colors.ink").otherValues, undefined);
});
