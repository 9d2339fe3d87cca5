import assert from "node:assert/strict";
import { installedPackage } from "../catalog/support.ts";
import { component } from "../support/catalog.ts";
import { tokensOf } from "./support.ts";

const shared = ["m", "p", "px", "color", "bg", "_hover"].map((name) => ({
  name,
  type: "string",
  shared: true,
}));
const variant = { name: "variant", type: "string", values: ["solid", "ghost"] };
const components = [
  component("Box", { props: shared }),
  component("Button", { props: [variant, ...shared] }),
];
const LIBRARY = installedPackage("@chakra-ui/react", { main: "index.js" }, {
  "index.js": `export const defaultConfig = { theme: {
    tokens: { colors: { red: { 500: { value: "#ef4444" } } }, spacing: { 3: { value: "0.75rem" }, 4: { value: "1rem" } } },
    semanticTokens: { colors: { fg: { DEFAULT: { value: { _light: "{colors.red.500/50}", _dark: "#fff" } } } } } } };`,
});
const theme = (colors, head = "") =>
  `import { createSystem, defaultConfig } from "@chakra-ui/react"; ${head}
  export const system = createSystem(defaultConfig, { theme: { tokens: { colors: ${colors} } } });`;
const BRAND = '{ brand: { main: { value: "#009688" } } }';

async function findingsIn(markup, source = theme(BRAND)) {
  const { check } = await tokensOf({ ...LIBRARY, "src/theme.js": source });
  const page = `import { Box, Button } from "@acme/ui";\nexport const Page = () => ${markup};`;
  const { findings } = await check("src/page.jsx", page, { components });
  return findings.map(({ rule, subject, suggestion }) => [rule, subject, suggestion]);
}

Deno.test("a theme is listed with the library's defaults, and how each token is written", async () => {
  const { values, token } = await tokensOf({ ...LIBRARY, "src/theme.js": theme(BRAND) });
  assert.equal(values["colors.fg"], "color-mix(in srgb, #ef4444 50%, transparent) | #fff");
  assert.deepEqual(token("colors.brand.main").written, {
    css: "var(--chakra-colors-brand-main)",
    prop: "brand.main",
  });
  assert.deepEqual([token("colors.brand.main").source, token("spacing.3").source], [
    "src/theme.js",
    "@chakra-ui/react",
  ]);
});

Deno.test("style props are held to the tokens, also by state and by breakpoint", async () => {
  assert.deepEqual(
    await findingsIn(
      '<Box p={{ md: "13px" }} color="brand.mian" bg="brnd" _hover={{ bg: "#009688" }} />',
    ),
    [
      ["arbitrary-value", "padding: 13px", "3"],
      ["invalid-value", "brand.mian", "brand.main"],
      ["invalid-value", "brnd", undefined],
      ["raw-color", "#009688", "brand.main"],
    ],
  );
});

Deno.test("tokens, keywords and a component's palette pass", async () => {
  const markup = `<Box p={4} m="auto" color="brand.main/50" bg="colorPalette.solid"
    _hover={{ color: "fg", bg: "white", w: 4 }} />`;
  assert.deepEqual(await findingsIn(markup), []);
});

Deno.test("a style prop restyles a control, and not a box", async () => {
  const found = await findingsIn('<Box bg="red.500"><Button bg="red.500" m="4" /></Box>');
  assert.deepEqual(found.map(([rule, subject]) => [rule, subject]), [["restyle", "background"]]);
});

const PARTLY_READ = [
  ["a spread that cannot be read", theme(`{ ...more }`, 'import more from "absent";')],
  [
    "a group that cannot be read",
    theme(`{ brand: shades("#009688") }`, 'import shades from "absent";'),
  ],
  [
    "a loop over what cannot be read",
    theme("colors", "const colors = {}; for (const key of window.hues) colors[key] = {};"),
  ],
  ["a choice that is made at run time", theme(`window.old ? ${BRAND} : {}`)],
  [
    "a provider that is given it",
    `import { ChakraProvider } from "@chakra-ui/react";
    export const App = (props) => <ChakraProvider value={props.system} />;`,
  ],
];

for (const [name, source] of PARTLY_READ) {
  Deno.test(`a colour's name is not judged where the theme has ${name}`, async () => {
    assert.deepEqual(await findingsIn('<Box color="brand.500" />', source), []);
  });
}

Deno.test("a colour that a file added since the index is not called wrong", async () => {
  const markup = `<Box color="sea.deep" data={{ sea: { deep: "#003" } }} bg="sky.deep" />`;
  assert.deepEqual((await findingsIn(markup)).map(([, subject]) => subject), ["sky.deep"]);
});

Deno.test("a library's default colours are read through a compiled spread, or else no colour is judged", async () => {
  const colors = async (base) => {
    const { catalog } = await tokensOf({
      ...installedPackage("@chakra-ui/react", { main: "index.js" }, {
        "index.js":
          `var foundations = { colors: { gray: { 400: "#a0aec0" } } }; export var theme = ${base};`,
      }),
      "src/theme.js": `import { extendTheme } from "@chakra-ui/react";
        export default extendTheme({ colors: { gray: { 100: "#fafcfe" } } });`,
    });
    return catalog.tokens.map(({ name, complete }) => `${name} ${!!complete}`);
  };
  assert.deepEqual(await colors("_extends({}, foundations)"), [
    "colors.gray.100 true",
    "colors.gray.400 true",
  ]);
  assert.deepEqual(await colors("{}"), ["colors.gray.100 false"]);
});

Deno.test("a misspelt colour is caught in a theme that was read in part, unless a file has that key", async () => {
  const head = 'import more from "absent";';
  const source = theme('{ ...more, brand: { main: { value: "#009688" } } }', head);
  const markup = '<Box color="brnd.main" bg="brand.mian" _hover={{ bg: "brand.dark" }} />';
  assert.deepEqual(await findingsIn(markup, source), [
    ["invalid-value", "brnd.main", "brand.main"],
    ["invalid-value", "brand.mian", "brand.main"],
  ]);
  assert.equal((await findingsIn(markup, `${source} export const extra = { brnd: 1 };`)).length, 1);
});

Deno.test("in sx, a colour's name that the theme gives a value is a token", async () => {
  const { check } = await tokensOf({
    "src/app.tsx": `import { ThemeProvider } from "@theme-ui/core";
      export default <ThemeProvider theme={{ colors: { red: "#eb1b1f", text: "#111111" } }} />;`,
  });
  const { findings } = await check(
    "src/page.tsx",
    '<p sx={{ color: "red", borderColor: "blue" }} />',
  );
  assert.deepEqual(findings.map(({ subject }) => subject), ["blue"]);
});
