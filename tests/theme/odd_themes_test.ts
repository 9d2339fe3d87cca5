import assert from "node:assert/strict";
import * as fc from "fast-check";
import { installedPackage } from "../catalog/support.ts";
import { tokensOf } from "./support.ts";

/** The keys that some reader of themes looks into. */
const KEYS = `theme themes extend colors palette primary main mode light dark DEFAULT token tokens
semanticTokens value spacing fontSize fontFamily typography shape radius radii breakpoints values
components cssVariables colorSchemes primaryColor other algorithm presets prefix cssVarsPrefix
config screens darkMode content 500`.split(/\s+/);
const LEAVES = ['"#123456"', '"8px"', '"dark"', "4", "null", "true", "unknown()", "() => ({})"];

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...LEAVES),
    fc.array(tie("value"), { maxLength: 2 }).map((items) => `[${items}]`),
    fc.dictionary(fc.constantFrom(...KEYS), tie("value"), { maxKeys: 14, size: "max" }).map(
      objectOf,
    ),
  ),
}));

function objectOf(members) {
  return `{ ${Object.entries(members).map(([key, text]) => `${key}: ${text}`)} }`;
}

const MAKERS = {
  "@mui/material": "createTheme",
  "@mui/joy": "extendTheme",
  "@chakra-ui/react": "extendTheme",
  "@mantine/core": "createTheme",
  "@stitches/react": "createStitches",
  vuetify: "createVuetify",
};

const filesWith = (theme) => ({
  ...installedPackage("daisy", {}, { "themes.css": ":root{--color-ink:#111}" }),
  "src/index.css": "@tailwind utilities; :root { --kept: #123456 }",
  "tailwind.config.js":
    `module.exports = { ...${theme}, theme: ${theme}, daisy: ${theme}, plugins: [require("daisy")] };`,
  "src/theme.js": `export const theme = ${theme};`,
  "src/app.jsx":
    `import { ConfigProvider } from "antd"; import { ThemeProvider } from "styled-components";
    export default <ConfigProvider theme={${theme}}><ThemeProvider theme={${theme}} /></ConfigProvider>;`,
  ...Object.fromEntries(
    Object.entries(MAKERS).map(([from, maker], i) => [
      `src/made${i}.js`,
      `import { ${maker} } from "${from}"; export default ${maker}(${theme});`,
    ]),
  ),
});

Deno.test("a theme of any shape costs no other token, and stops no check", async () => {
  const themes = fc.tuple(...KEYS.map(() => value))
    .map((values) => objectOf(Object.fromEntries(KEYS.map((key, i) => [key, values[i]]))));
  await fc.assert(
    fc.asyncProperty(themes, async (theme) => {
      const { values, check } = await tokensOf(filesWith(theme));
      assert.equal(values["--kept"], "#123456");
      const { unparsed } = await check("src/a.jsx", '<p className="p-[13px] bg-[#123457]" />;');
      assert.deepEqual(unparsed, []);
    }),
    { seed: 1, numRuns: 25, endOnFailure: true },
  );
});
