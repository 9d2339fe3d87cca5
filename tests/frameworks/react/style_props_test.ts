import assert from "node:assert/strict";
import { indexed, installedPackage, once } from "../../catalog/support.ts";

const numbered = (prefix) => Array.from({ length: 110 }, (_, i) => `${prefix}${i}`);
const CSS = [
  "marginTop",
  "flexWrap",
  "borderTopColor",
  "textOverflow",
  "zIndex",
  ...numbered("css"),
];

const system = once(() =>
  indexed(
    installedPackage("ui", { types: "i.d.ts" }, {
      "i.d.ts": `import type { FC } from "react";
        export interface Styles { ${
        CSS.map((name) => `/** Sets ${name}. */ ${name}?: "${name}-a" | 0;`).join("\n")
      } }
        export interface States { ${numbered("_s").map((name) => `${name}: string;`).join("\n")} }
        type All = Styles & { [State in keyof States]?: Styles };
        export declare const Box: FC<All>;
        export declare const Most: FC<Omit<All, "css7" | "_s7"> & { css9: number }>;
        export declare const Few: FC<Pick<All, "css3" | "css4">>;
        export declare const Bare: FC<Omit<All, keyof Styles>>;
        export declare const Animate: FC<{ property: keyof Styles }>;`,
    }),
    "ui",
  )
);

Deno.test("a long list of style props is whole, each with its own values and description", async () => {
  const { api, prop, catalog } = await system();
  assert.equal(api("Box").props.length, CSS.length + 110);
  assert.deepEqual([prop("Box", "css50").values, prop("Box", "css50").description], [[
    "css50-a",
    "0",
  ], "Sets css50."]);
  assert.deepEqual(prop("Box", "_s50"), { ...prop("Box", "_s0"), name: "_s50" });
  assert.deepEqual(catalog.modules.ui.names, [
    "All",
    "Animate",
    "Bare",
    "Box",
    "Few",
    "Most",
    "States",
    "Styles",
  ]);
});

Deno.test("style props follow Omit, Pick and keyof", async () => {
  const { api, prop } = await system();
  const names = (component) => api(component).props.map(({ name }) => name).sort();
  assert.deepEqual(names("Box").filter((name) => !names("Most").includes(name)), ["_s7", "css7"]);
  assert.equal(prop("Most", "css9").required, true);
  assert.deepEqual(names("Few"), ["css3", "css4"]);
  assert.deepEqual(names("Bare"), numbered("_s").sort());
  assert.deepEqual(prop("Animate", "property").values.toSorted(), CSS.toSorted());
});
