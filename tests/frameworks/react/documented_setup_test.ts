import assert from "node:assert/strict";
import { documentedSetup } from "../../../src/frameworks/react/documented_setup.ts";

const setupIn = (code) => documentedSetup(code, (specifier) => /^(kit|styling)\b/.test(specifier));

Deno.test("an example's providers are copied with what they need, and nothing else", () => {
  const setup = setupIn(`
    import { ThemeProvider as Provider, createGlobalStyle } from "styling";
    import * as Kit from "kit";
    import day from "kit/themes/day";
    import Page from "./page";
    const GlobalStyle = createGlobalStyle\`\${Kit.reset} a { color: \${({ theme }) => theme.link} }\`;
    const unused = 1;
    const look = { ...day, gap: 4 };
    export default () => <><GlobalStyle /><Provider theme={look}>
      <Kit.ToastProvider limit={3}><Page /></Kit.ToastProvider></Provider></>;`);
  assert.deepEqual(setup.providers.map(({ tag }) => tag), [
    "<Provider theme={look}>",
    "<Kit.ToastProvider limit={3}>",
  ]);
  assert.deepEqual(setup.globals, ["<GlobalStyle />"]);
  assert.deepEqual(setup.declarations.map((text) => text.split(" ")[1]), ["GlobalStyle", "look"]);
  assert.deepEqual(setup.imports.toSorted(), [
    'import * as Kit from "kit"',
    'import day from "kit/themes/day"',
    'import { ThemeProvider as Provider } from "styling"',
    'import { createGlobalStyle } from "styling"',
  ]);
});

const HEAD = 'import { ThemeProvider } from "styling";';
const PAGE = "<ThemeProvider theme={theme}>x</ThemeProvider>";
for (
  const [name, code] of [
    ["a file of the reader's", `${HEAD} import theme from "./theme"; ${PAGE}`],
    ["a package that the app lacks", `${HEAD} import theme from "other"; ${PAGE}`],
    ["a name from nowhere", `${HEAD} ${PAGE}`],
    ["a parameter", `${HEAD} const theme = {}; const Root = ({ theme }) => ${PAGE};`],
    ["text that is no code", `${HEAD} const theme = { ... }; ${PAGE}`],
  ]
) {
  Deno.test(`an example that needs ${name} is not copied`, () => {
    assert.equal(setupIn(code), undefined);
  });
}
