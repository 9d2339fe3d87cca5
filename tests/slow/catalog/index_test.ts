import assert from "node:assert/strict";
import { join } from "node:path";
import { judgeCatalog } from "../../../bench/index_oracle.ts";
import { installed } from "../../../bench/measure.ts";
import { lookUp } from "../../../src/model/lookup.ts";
import { loadCatalog } from "../../../src/catalog/store.ts";
import { runCase } from "../../support/cases.ts";
import { dsx } from "../../support/dsx.ts";
import { project } from "../../support/project.ts";

const REACT = ["react@19", "react-dom@19", "@types/react@19", "@types/react-dom@19"];

const SYSTEMS = {
  primer: {
    packages: ["@primer/react@38.40.0"],
    expect(find) {
      assert.equal(find("Blankslate").import, "@primer/react/experimental");
      assert.equal(find("Dialog", "@primer/react/deprecated").status, "deprecated");
    },
  },
  wordpress: {
    packages: ["@wordpress/ui@0.23.0", "@wordpress/components@41.0.0"],
    expect(find) {
      assert.deepEqual([find("Card").import, find("Card").namespace], ["@wordpress/ui", true]);
      assert.equal(find("Card", "@wordpress/components").status, "discouraged");
    },
  },
  shoelace: {
    packages: ["@shoelace-style/shoelace@2.20.1"],
    expect(find) {
      assert.ok(
        find("sl-button").props.find(({ name }) => name === "variant").values.includes("primary"),
      );
    },
  },
};

for (const [name, { packages, expect }] of Object.entries(SYSTEMS)) {
  Deno.test(`the catalog of ${name} agrees with the compiler`, async () => {
    const cwd = installed(`catalog-${name}`, [...packages, ...REACT]);
    const out = join(project(), "catalog.json");
    const { json } = await dsx(["index", ...packages, "--out", out, "--json"], { cwd });
    assert.deepEqual(json.warnings, []);
    const catalog = loadCatalog(out);
    const { broken, seen, missed, overclaimed, strict, strictKnown } = judgeCatalog(catalog, cwd);
    assert.deepEqual({ broken, overclaimed }, { broken: [], overclaimed: [] });
    assert.ok(missed.length <= seen * 0.01, `missing: ${missed}`);
    assert.ok(strictKnown >= strict * 0.95, `${strictKnown} of ${strict} prop lists are complete`);
    expect((component, from) => lookUp(catalog, component, from)[0].component);
  });
}

Deno.test("case native-class-name: a referenced package gives React Native's View a className", async () => {
  const { results, dsx } = await runCase("native-class-name", { installs: true });
  assert.equal(results[1].code, 0, results[1].stdout);
  const { props } = (await dsx("show", "View", "--json")).json;
  assert.ok(props.some(({ name }) => name === "className"));
});
