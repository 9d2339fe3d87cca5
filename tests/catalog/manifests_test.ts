import assert from "node:assert/strict";
import { indexed } from "./support.ts";

Deno.test("a shadcn registry is read from inline code, built items and files", async () => {
  const item = (name, file) => ({
    name,
    type: "registry:ui",
    description: `Shows ${name}.`,
    files: [{ path: `ui/${name}.tsx`, type: "registry:ui", ...file }],
  });
  const code = (name) => `export const ${name} = (props: { size?: "s" | "m" }) => <div />;`;
  const { catalog, prop, token, api } = await indexed({
    "r/registry.json": {
      name: "acme",
      items: [
        item("inline", { content: code("Inline") }),
        item("built"),
        item("on-disk"),
        item("no-code"),
        { name: "use-thing", type: "registry:hook" },
        {
          name: "theme",
          type: "registry:theme",
          cssVars: { light: { brand: "#00f" }, dark: { brand: "#99f" } },
        },
      ],
    },
    "r/built.json": item("built", { content: code("Built") }),
    "r/ui/on-disk.tsx": code("OnDisk"),
  }, "r");
  assert.deepEqual(
    catalog.components.map((one) => one.import),
    ["built", "inline", "no-code", "on-disk"].map((name) => `@/components/ui/${name}`),
  );
  for (const name of ["Inline", "Built", "OnDisk"]) {
    assert.deepEqual(prop(name, "size").values, ["s", "m"]);
  }
  assert.equal(api("NoCode").description, "Shows no-code.");
  assert.equal(token("--brand").dark, "#99f");
});

Deno.test("DTCG tokens inherit types, resolve aliases, and take a dark value from a resolver", async () => {
  const colour = (...components) => ({ $value: { colorSpace: "srgb", components } });
  const { token, warnings } = await indexed({
    "t.resolver.json": {
      sets: { base: { sources: [{ $ref: "base.json" }] } },
      modifiers: {
        theme: {
          default: "light",
          contexts: {
            dark: [{ ink: { $value: "{grey.0}" } }],
            light: [{ ink: { $value: "{grey.9}" } }],
          },
        },
      },
      resolutionOrder: [{ $ref: "#/sets/base" }, { $ref: "#/modifiers/theme" }],
    },
    "base.json": {
      grey: { $type: "color", 0: colour(1, 1, 1), 9: colour(0, 0, 0) },
      space: { s: { $type: "dimension", $value: { value: 4, unit: "px" }, $deprecated: true } },
      loop: { $value: "{loop}" },
    },
  }, "t.resolver.json");
  assert.deepEqual([token("ink").value, token("ink").dark, token("ink").kind], [
    "#000000",
    "#ffffff",
    "color",
  ]);
  assert.deepEqual([token("space.s").value, token("space.s").kind, token("space.s").deprecated], [
    "4px",
    "spacing",
    true,
  ]);
  assert.match(warnings[0], /lead nowhere, such as loop/);
});

Deno.test("stylesheets and Tailwind configs give tokens, and no config is run", async () => {
  const { catalog } = await indexed(
    {
      "a.css":
        `@source "../lib/*.ts"; @import "./b.css"; @theme { --color-*: initial; --text-hero: 3rem; /* For one title. */ }
      @media (prefers-color-scheme: dark) { :root { --ink: #fff } } .card { --own: 1px }`,
      "b.css": ":root { --ink: #000 }",
      "tailwind.config.js":
        'throw new Error("ran"); const brand = { DEFAULT: "#00f", soft: "#eef" }; module.exports = { theme: { extend: { colors: { brand } } } };',
    },
    "a.css",
    "tailwind.config.js",
  );
  assert.deepEqual(catalog.tokens, [
    { name: "--ink", kind: "color", value: "#000", dark: "#fff", source: "b.css" },
    {
      name: "--text-hero",
      kind: "text",
      value: "3rem",
      description: "For one title.",
      source: "a.css",
    },
    { name: "--color-brand", kind: "color", value: "#00f", source: "tailwind.config.js" },
    { name: "--color-brand-soft", kind: "color", value: "#eef", source: "tailwind.config.js" },
  ]);
});

Deno.test("an ontology's names are unique only within a family", async () => {
  const { catalog, warnings } = await indexed({
    "o.json": {
      families: [{ id: "objects", name: "Objects" }, { id: "properties", name: "Properties" }],
      elements: [{ id: 1, name: "Email", family: "objects", composesWith: [2] }, {
        id: 2,
        name: "Email",
        family: "PROPERTIES",
      }, { id: 3, name: "Lost", family: "none" }],
    },
  }, "o.json");
  assert.deepEqual(
    catalog.ontology.elements.map((one) => [one.family, one.name, one.composesWith]),
    [["objects", "Email", ["2"]], ["properties", "Email", []]],
  );
  assert.match(warnings[0], /no family "none"/);
});

Deno.test("a source that cannot be read is an error, whatever else could be", async () => {
  const files = {
    "ok.css": ":root { --a: 1px }",
    "cut.json": '{"components": {',
    "other.json": { a: 1 },
    "bad.css": ":root {",
    "empty/.keep": "",
  };
  const cases = {
    "cut.json": /not valid JSON/,
    "other.json": /no kind that dsx knows/,
    "bad.css": /not valid CSS/,
    "./gone": /no such file/,
    "@acme/gone": /not an installed package/,
    empty: /holds no components/,
  };
  for (const [source, message] of Object.entries(cases)) {
    await assert.rejects(indexed(files, "ok.css", source), message);
  }
});
