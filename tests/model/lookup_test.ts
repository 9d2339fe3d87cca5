import assert from "node:assert/strict";
import { lookUp } from "../../src/model/lookup.ts";
import { catalogOf, component } from "../support/catalog.ts";

Deno.test("of two namesakes, the one whose props are known comes first", () => {
  const catalog = catalogOf([
    component("Picker", { import: "lab" }),
    component("Picker", { import: "pickers", props: [] }),
  ]);
  const imports = lookUp(catalog, "Picker").map(({ component }) => component.import);
  assert.deepEqual(imports, ["pickers", "lab"]);
});
