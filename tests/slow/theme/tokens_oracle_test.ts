// Tokens that dsx reads from real packages, against what running those packages gives.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { installed } from "../../../bench/measure.ts";
import { buildCatalog } from "../../../src/catalog/build.ts";
import { channelsOf } from "../../../src/theme/css/color_changes.ts";
import { magnitudeOf } from "../../../src/theme/css/css_value.ts";
import { tokensFromCss } from "../../../src/theme/css_tokens.ts";
import { projectWithKit, tokensIn } from "../../theme/support.ts";

const packages = () =>
  installed("themes", [
    "@mui/material@9.6.0",
    "@mantine/core@9.9.1",
    "@mantine/hooks@9.9.1",
    "@chakra-ui/react@3.30.0",
    "@emotion/react@11",
    "@emotion/styled@11",
    "antd@6.7.4",
    "bootstrap@5.3.9",
    "sass@1",
    "css-tree@3",
    "dtcg-examples@1.1.3",
    "react@19",
    "react-dom@19",
  ]);

function isSame(one, other) {
  const [a, b] = [one, String(other)].map((text) =>
    text.replace(/calc\((\S+) \* var\(.*?\)\)/g, "$1")
  );
  const [first, second] = [channelsOf(a), channelsOf(b)];
  if (first && second) {
    return ["r", "g", "b", "alpha"].every((key) =>
      Math.abs((first[key] ?? 1) - (second[key] ?? 1)) < 0.005
    );
  }
  const bare = (text) => text.replace(/\s|\b0(?=\.)/g, "").toLowerCase();
  return Math.abs(magnitudeOf(a) - magnitudeOf(b)) < 0.001 || bare(a) === bare(b);
}

async function readIn(files) {
  const root = projectWithKit({ "package.json": { type: "module" }, ...files });
  symlinkSync(join(packages(), "node_modules"), join(root, "node_modules"));
  const { catalog } = await tokensIn(root);
  const run = (code) =>
    JSON.parse(
      execFileSync("node", ["--input-type=module", "-e", code], { cwd: root, encoding: "utf8" }),
    );
  return { run, tokens: catalog.tokens.filter(({ value }) => value !== "(computed)") };
}

/** For each: a module that exports `theme`, the code for a token's real value, and the least to be read. */
const THEMES = [
  [
    "MUI",
    `import { createTheme, alpha } from "@mui/material/styles"; import { teal } from "@mui/material/colors";
    export const theme = createTheme({ spacing: 6, shape: { borderRadius: 10 }, typography: { fontFamily: "Inter", fontSize: 16 },
      palette: { primary: teal, brand: { main: alpha("#123456", 0.5) } } });`,
    ({ written }) => written.theme,
    150,
  ],
  [
    "Mantine",
    `import { createTheme, mergeMantineTheme, DEFAULT_THEME, rem } from "@mantine/core";
    export const theme = mergeMantineTheme(DEFAULT_THEME, createTheme({ spacing: { xxl: rem(48) } }));`,
    ({ written }) => written.theme,
    150,
  ],
  [
    "Ant Design",
    `import { theme as made } from "antd";
    export const theme = { token: { colorPrimary: "#00b96b", borderRadius: 2 } };
    export const real = () => made.getDesignToken(theme);`,
    ({ name }) => `real().${name}`,
    80,
  ],
  [
    "Chakra UI",
    `import { createSystem, defaultConfig } from "@chakra-ui/react";
    export const theme = createSystem(defaultConfig, { theme: { tokens: { colors: { ui: { value: "#009688" } } } } });`,
    ({ name, written, dark }) =>
      `(theme.token.var("${name}") === ${JSON.stringify(written.css)} && ${
        dark || /radii\.l\d|color-mix/.test(name) ? "null" : `theme.token("${name}")`
      })`,
    400,
  ],
];

for (const [name, source, codeFor, least] of THEMES) {
  Deno.test(`a theme of ${name} has the values that running it gives`, async () => {
    const { tokens, run } = await readIn({ "theme.js": source });
    const real = run(`import * as all from "./theme.js"; const { theme, real } = all;
      console.log(JSON.stringify([${tokens.map(codeFor)}]));`);
    // A semantic token's own value is a custom property, so only its name is compared.
    const wrong = tokens.map(({ name, value }, i) => [name, value, real[i]])
      .filter(([, value, ran]) =>
        !(name === "Chakra UI" && (ran === null || /^var\(/.test(ran))) && !isSame(value, ran)
      );
    assert.deepEqual(wrong, []);
    assert.ok(tokens.length >= least, `only ${tokens.length} tokens`);
  });
}

Deno.test("Bootstrap's custom properties are those that Sass compiles", async () => {
  const { tokens, run } = await readIn({
    "main.js": 'import "./look.scss";',
    "look.scss": '$primary: #2458b3; $border-radius: 2px * 3; @import "bootstrap/scss/bootstrap";',
  });
  const text = run(`import * as sass from "sass"; console.log(JSON.stringify(
    sass.compile("look.scss", { loadPaths: ["node_modules"], logger: sass.Logger.silent }).css));`);
  const real = new Map(
    tokensFromCss([{ source: "", text }]).map(({ name, value }) => [name, value]),
  );
  const own = tokens.filter(({ name }) => name.startsWith("--"));
  const wrong = own.map(({ name, value }) => [name, value, real.get(name)]).filter(([, a, b]) =>
    !isSame(a, b)
  );
  assert.deepEqual(wrong, []);
  assert.ok(own.length >= 0.8 * real.size, `${own.length} of ${real.size}`);
});

const PROPERTIES =
  "color margin box-shadow font font-family font-weight line-height border transition opacity z-index text-align font-style";

Deno.test("seven published systems give valid CSS, or a warning that names the token", async () => {
  const { lexer } = createRequire(join(packages(), "package.json"))("css-tree");
  const isCss = (value) =>
    PROPERTIES.split(" ").some((one) => !lexer.matchProperty(one, value).error);
  const root = join(packages(), "node_modules/dtcg-examples");
  const warnings = [];
  const counts = [];
  for (const file of readdirSync(root).filter((name) => name.endsWith(".resolver.json")).sort()) {
    const { tokens } = await buildCatalog([file], { root, warn: (text) => warnings.push(text) });
    assert.deepEqual(tokens.filter(({ value, dark = value }) => !isCss(value) || !isCss(dark)), []);
    counts.push(tokens.length);
  }
  assert.deepEqual(counts, [1578, 34, 298, 1473, 356, 179, 67]);
  assert.deepEqual(warnings.map((text) => /such as (.*?)\. /.exec(text)[1]), [
    "android-elevation",
  ]);
});
