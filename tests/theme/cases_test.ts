import assert from "node:assert/strict";
import { runCase } from "../support/cases.ts";

const CASES = [
  ["references to part of a value, and a group that extends another", "dtcg-references", {
    "base.sea": "#3366cc",
    "base.gap": "12px",
    deep: "#336699",
    wide: "40px",
    "chip.fill": "#3366cc",
    "chip.ink": "#336699",
    "tag.fill": "#336699",
    "tag.ink": "#336699",
  }],
  ["a colour as Figma's channels", "figma-rgba-object", { "hue.rose": "#faa0aa" }],
  ["a colour made translucent by a modifier", "studio-alpha-modifier", {
    "hue.sea": "#1166aa",
    "hue.veil": "#1166aa33",
  }],
  ["the sets of one Tokens Studio file", "studio-token-sets", {
    "slate.10": "#eef1f4",
    "slate.90": "#1a2027",
    "surface.page": "#eef1f4",
  }],
  ["a product of an alias", "token-arithmetic", { "gap.unit": "4px", "gap.wide": "16px" }],
  ["a folder of sets", "token-folder", { "slate.10": "#eef1f4", page: "#eef1f4" }],
  ["an object in a script", "tokens-only-in-js", {
    "palette.accent": "#1f5fbf",
    "palette.alarm": "#c22b2b",
  }],
];

for (const [about, name, expected] of CASES) {
  Deno.test(`tokens are listed from ${about}`, async () => {
    const { results: [index], dsx } = await runCase(name);
    assert.equal(index.code, 0);
    // A folder may have been meant to hold components.
    assert.match(
      index.stderr,
      name === "token-folder" ? /^warning: [^\n]*no components[^\n]*\n$/ : /^$/,
    );
    const { tokens } = (await dsx("tokens", "--all", "--json")).json;
    assert.deepEqual(Object.fromEntries(tokens.map(({ name, value }) => [name, value])), expected);
  });
}
