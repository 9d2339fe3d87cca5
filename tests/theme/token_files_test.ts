import assert from "node:assert/strict";
import * as fc from "fast-check";
import { calculated } from "../../src/theme/css/arithmetic.ts";
import { listTokens } from "../../src/theme/token_files/list_tokens.ts";
import { setsByMode } from "../../src/theme/token_files/token_sets.ts";
import { tokensOf } from "./support.ts";

const of = ($type, $value, more = {}) => ({ $type, $value, ...more });
const px = (value) => ({ value, unit: "px" });
const listed = (data) => listTokens(setsByMode([{ path: "t.json", data }]));
const modify = (modifier) => ({ $extensions: { "studio.tokens": { modify: modifier } } });

const VALUES = [
  [
    of("color", { colorSpace: "oklch", components: [0.7, 0.1, "none"], alpha: 0.5 }),
    "oklch(0.7 0.1 0 / 0.5)",
  ],
  [
    of("color", { colorSpace: "srgb", components: [0, 0, 0], alpha: 0.4, hex: "#000" }),
    "#00000066",
  ],
  [of("color", { colorSpace: "display-p3", components: [1, 0, 0] }), "color(display-p3 1 0 0)"],
  [of("color", { r: 1, g: 0.4, b: 0, a: 1 }), "#ff6600"],
  [of("color", "rgba({ink}, 0.5)"), "rgba(32, 64, 96, 0.5)"],
  [of("color", "{ink}", modify({ type: "lighten", value: "0.1 * 2", space: "srgb" })), "#4d6680"],
  [of("color", "{ink}", modify({ type: "darken", value: 0.5, space: "hsl" })), "#102030"],
  [
    of("color", "#000", modify({ type: "mix", value: 0.5, color: "{ink}", space: "srgb" })),
    "#102030",
  ],
  [of("spacing", "{unit} * 2 {unit}"), "8px 4px"],
  [of("spacing", "roundTo(({unit} + 1) / 3, 1)"), "1.7px"],
  [of("dimension", "1rem + {unit}"), "calc(1rem + 4px)"],
  [of("borderRadius", "6"), "6px"],
  [of("letterSpacing", "-2%"), "-0.02em"],
  [of("fontWeight", "Semi Bold"), "600"],
  [of("fontFamily", ["3Dumb", "serif"]), '"3Dumb", serif'],
  [of("cubicBezier", [0, 0, { $ref: "#/half/$value" }, 1]), "cubic-bezier(0, 0, 0.5, 1)"],
  [
    of("border", { color: "{ink}", width: px(1), style: { dashArray: [px(2)] } }),
    "1px dashed #204060",
  ],
  [
    of("transition", { duration: { value: 2, unit: "s" }, timingFunction: [0, 0, 1, 1] }),
    "2s cubic-bezier(0, 0, 1, 1)",
  ],
  [
    of("boxShadow", [{ x: "0", y: "2", blur: "{unit}", color: "{ink}", type: "innerShadow" }]),
    "inset 0 2px 4px 0 #204060",
  ],
  [
    of("gradient", [{ color: "{ink}", position: 0 }, { color: "#fff", position: "{half}" }]),
    "linear-gradient(#204060 0%, #fff 50%)",
  ],
  [
    of("typography", {
      fontFamily: "Inter",
      fontSize: px(14),
      fontWeight: "Bold Italic",
      lineHeight: 1.5,
    }),
    "italic 700 14px/1.5 Inter",
  ],
  [{ $ref: "#/ink" }, "#204060"],
];

Deno.test("every type of token is written as CSS", () => {
  const base = {
    ink: of("color", "#204060"),
    unit: of("dimension", px(4)),
    half: of("number", 0.5),
  };
  for (const [token, css] of VALUES) {
    assert.equal(
      listed({ ...base, token }).tokens.find(({ name }) => name === "token")?.value,
      css,
    );
  }
});

Deno.test("a token with no CSS value is left out, and a warning names it", async () => {
  const { values, warnings } = await tokensOf({
    "t.json": {
      fine: of("dimension", px(0)),
      empty: of("dimension", { value: null, unit: "rem" }),
      android: of("dimension", "2dp"),
      typo: of("color", "#12345"),
      lost: of("color", "{nowhere}"),
      halfLost: of("color", "#fff", { darkValue: "{nowhere}" }),
    },
  }, "t.json");
  assert.deepEqual(values, { fine: "0px", halfLost: "#fff" });
  assert.match(warnings[0], /lead nowhere, such as lost, halfLost in dark mode\./);
  assert.match(warnings[1], /no value that CSS has, such as empty, android, typo\./);
});

const INK = { ink: "#000000 | #ffffff" };
const [BLACK, WHITE] = [of("color", "#000000"), of("color", "#ffffff")];
const MODES = [
  ["files named after them", {
    "tokens/light.json": { ink: BLACK },
    "tokens/dark.json": { ink: WHITE },
  }],
  ["Tokens Studio's themes", {
    "design/tokens.json": {
      day: { ink: BLACK },
      dusk: { ink: WHITE },
      other: { ink: of("color", "#f00") },
      $themes: [
        { name: "Dark", selectedTokenSets: { dusk: "enabled", day: "disabled" } },
        { name: "Default", selectedTokenSets: { day: "enabled" } },
      ],
    },
  }],
  ["an extension", {
    "a.tokens": { ink: { ...BLACK, $extensions: { mode: { Dark: "#ffffff" } } } },
  }],
  ["Style Dictionary's JSON5", {
    "tokens/ink.json5": "{ ink: { value: '#000000', darkValue: '#ffffff', }, // Text.\n}",
  }],
  ["a resolver", {
    "tokens/a.resolver.json": {
      modifiers: {
        theme: { contexts: { dark: [{ $ref: "1.json" }], light: [{ $ref: "2.json" }] } },
      },
      resolutionOrder: [{ $ref: "#/modifiers/theme" }],
    },
    "tokens/1.json": { ink: WHITE },
    "tokens/2.json": { ink: BLACK },
  }],
  ["a plugin's collections", {
    "variables.json": [{ Theme: { modes: { Light: { ink: BLACK }, Dark: { ink: WHITE } } } }],
  }],
];

for (const [name, files] of MODES) {
  Deno.test(`light and dark values are found in ${name}`, async () => {
    const { values, warnings } = await tokensOf(files);
    assert.deepEqual([values, warnings], [INK, []]);
  });
}

Deno.test("Figma's variables keep their aliases, modes and lengths", async () => {
  const modes = [{ modeId: "1", name: "Light" }, { modeId: "2", name: "Dark" }];
  const variable = (id, name, resolvedType, valuesByMode, scopes) => ({
    id,
    name,
    resolvedType,
    valuesByMode,
    scopes,
  });
  const variables = {
    a: variable("a", "grey/900", "COLOR", { 1: { r: 0, g: 0, b: 0, a: 1 } }),
    b: variable("b", "text", "COLOR", {
      1: { type: "VARIABLE_ALIAS", id: "a" },
      2: { r: 1, g: 1, b: 1, a: 1 },
    }),
    c: variable("c", "gap", "FLOAT", { 1: 8 }, ["GAP"]),
  };
  const { values } = await tokensOf({
    "f.json": { meta: { variables, variableCollections: { x: { modes } } } },
  }, "f.json");
  assert.deepEqual(values, { "grey.900": "#000000", text: "#000000 | #ffffff", gap: "8px" });
});

Deno.test("aliases lead to the files beside a named one, and between scripts", async () => {
  const beside = await tokensOf({
    "t/a.json": { ink: BLACK },
    "t/b.json": { text: { value: "{ink.value}" } },
  }, "t/b.json");
  assert.deepEqual([beside.values, beside.catalog.sources[0].inputs], [{ text: "#000000" }, [
    "t/a.json",
    "t/b.json",
  ]]);
  const { values } = await tokensOf({
    "tokens/index.js": 'module.exports = { red: { value: "#ff0000" }, alarm: { value: "{red}" } };',
  });
  assert.deepEqual(values, { red: "#ff0000", alarm: "#ff0000" });
});

Deno.test("JSON that only looks like tokens gives none, and broken JSON a warning", async () => {
  const other = await tokensOf({
    "src/tokens.json": { eth: { value: 3 }, list: [{ value: "a" }] },
  });
  assert.deepEqual([other.values, other.warnings], [{}, []]);
  const { warnings } = await tokensOf({ "tokens.json": '{ "a": { "$value": ' });
  assert.match(warnings.join(), /Cannot read tokens\.json: it is not valid JSON .*left out/);
});

Deno.test("aliases and groups that multiply are refused", () => {
  const shadows = { t0: of("shadow", { x: 0, y: 1, color: "#000" }) };
  const groups = { g0: { a: BLACK } };
  for (let i = 1; i < 30; i++) {
    shadows[`t${i}`] = of("shadow", [`{t${i - 1}}`, `{t${i - 1}}`]);
    groups[`g${i}`] = { a: { $extends: `{g${i - 1}}` }, b: { $extends: `{g${i - 1}}` } };
  }
  assert.ok(listed(shadows).invalid.includes("t20"));
  assert.throws(() => listed(groups), /over 5000 extended groups/);
});

Deno.test("whatever a token holds, it is listed without debris or it is named", () => {
  const keys = fc.constantFrom(
    "value",
    "unit",
    "colorSpace",
    "components",
    "alpha",
    "r",
    "x",
    "color",
    "fontSize",
    "width",
    "$ref",
  );
  const leaf = fc.constantFrom(null, 1, 0.5, true, "", "px", "srgb", "#fff", "{a}", "{b}", "2 * 3");
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(keys, tie("value")),
    ),
  }));
  const type = fc.constantFrom("color", "dimension", "shadow", "typography", "number", undefined);
  fc.assert(
    fc.property(type, value, ($type, $value) => {
      const { tokens, broken, invalid } = listed({ a: BLACK, b: { $type, $value } });
      const found = tokens.find(({ name }) => name === "b");
      if (found) assert.doesNotMatch(found.value, /NaN|null|undefined|object|[{}]|^$/);
      else assert.deepEqual([...broken, ...invalid], ["b"]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

Deno.test("arithmetic has the usual precedence", () => {
  const number = fc.integer({ min: 1, max: 99 });
  fc.assert(
    fc.property(number, number, number, (a, b, c) => {
      assert.equal(calculated(`${a}px + ${b} * ${c}px`), `${a + b * c}px`);
      assert.equal(calculated(`(${a}px - ${b}px) * -${c}`), `${(a - b) * -c || 0}px`);
      assert.equal(calculated(`${a}px + ${b}rem`), undefined);
    }),
    { seed: 1 },
  );
});
