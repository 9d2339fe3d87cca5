import assert from "node:assert/strict";
import { catalogOf, component } from "../support/catalog.ts";
import { cases, check } from "./support.ts";

const props = [{ name: "size", type: "Size", values: ["sm", "md", "lg"], open: true }];
const catalog = catalogOf(
  ["@mantine/core", "@acme/ui"].map((from) =>
    component("Text", { import: from, props, propsComplete: true })
  ),
  {
    tokens: [{
      name: "--gap-md",
      value: "1rem",
      kind: "spacing",
      written: { prop: "md" },
      source: "@mantine/core",
    }],
  },
);
const page = (from, size) => `import { Text } from "${from}"; <Text size=${size} />`;
const request = { catalog, path: "src/page.jsx", settings: { strict: false } };

cases("a word for a look that takes any string", [
  ["is reported in a themed library", page("@mantine/core", '"large"'), ["invalid-value large"], {
    says: /Did you mean "lg"/,
  }],
  ["is not a length", page("@mantine/core", '"2rem"'), []],
  ["is not judged in another library", page("@acme/ui", '"large"'), []],
], request);

Deno.test("such a word is a warning, and not measured where the theme may add it", async () => {
  const code = page("@mantine/core", '"large"');
  assert.equal((await check(code, request)).findings[0].severity, "warning");
  const files = { "src/theme.ts": "export const sizes = { large: 20 };" };
  const { findings, notMeasured } = await check(code, { ...request, files });
  assert.deepEqual([findings.length, notMeasured.length], [0, 1]);
});
