import assert from "node:assert/strict";
import { shortText } from "../../../src/lookups/text/short_view.ts";
import { lookUp } from "../../../src/model/lookup.ts";
import { declared, indexed, installedPackage } from "../../catalog/support.ts";
import { brief, check } from "../../check/support.ts";

const ELEMENTS = {
  schemaVersion: "1.0.0",
  modules: [{
    path: "src/tab.ts",
    declarations: [{ name: "Mixin", kind: "mixin" }, {
      name: "AcmeTabGroup",
      tagName: "ac-tabs",
      summary: "Shows one panel at a time.",
      events: [{ name: "ac-show", description: "A panel opened." }],
      slots: [{ name: "" }, { name: "nav" }],
      attributes: [{ name: "tab-side", fieldName: "tabSide", type: { text: "'top' | 'start'" } }],
      members: [
        {
          kind: "field",
          name: "tabSide",
          type: { text: "Side" },
          default: "'top'",
          description: "Where the tabs are.",
        },
        { kind: "field", name: "hidden", privacy: "private", description: "Not for you." },
      ],
    }],
  }, {
    path: "src/old.ts",
    declarations: [{ name: "AcmeOld", deprecated: "Use ac-tabs." }],
    exports: [{
      kind: "custom-element-definition",
      name: "ac-old",
      declaration: { name: "AcmeOld" },
    }],
  }],
};

Deno.test("a package's Custom Elements Manifest gives tags, choices and the import that defines them", async () => {
  const { names, api } = await indexed(
    installedPackage("els", { customElements: "dist/elements.json" }, {
      "dist/elements.json": ELEMENTS,
      "dist/tab.js": "",
    }),
    "els",
  );
  assert.deepEqual(names, ["ac-old", "ac-tabs"]);
  const { import: from, aliases, props, attributes, customElement } = api("ac-tabs");
  assert.deepEqual([from, aliases, attributes, customElement], [
    "els/dist/tab.js",
    ["AcmeTabGroup"],
    ["tabSide"],
    true,
  ]);
  assert.deepEqual(props, [{
    name: "tab-side",
    type: "'top' | 'start'",
    values: ["top", "start"],
    default: "top",
    description: "Where the tabs are.",
  }]);
  assert.equal(api("ac-old").status, "deprecated");
});

Deno.test("an app on another framework gets an element's events and slots, and no React wrapper", async () => {
  const { names, catalog } = await indexed({
    "package.json": { dependencies: { vue: "3" } },
    ...installedPackage("els", {
      customElements: "elements.json",
      exports: { "./react": { types: "./react.d.ts" } },
    }, {
      "elements.json": ELEMENTS,
      "react.d.ts": declared("AcTabs"),
    }),
  }, "els");
  assert.deepEqual(names, ["ac-old", "ac-tabs"]);
  assert.match(
    shortText(catalog, lookUp(catalog, "ac-tabs")[0]).text,
    /Events: ac-show\nSlots: default, nav/,
  );
  const page = '<template><ac-tabs @ac-show="a" @ac-change="a" @saved="a" /></template>';
  assert.deepEqual(brief(await check(page, { path: "a.vue", catalog })), [
    "unknown-prop on:ac-change",
  ]);
});

Deno.test("an element's example is the markup of its page, also where that is no JSX", async () => {
  const markup = "<ac-tabs tab-side=top>\n  <input disabled>\n</ac-tabs>";
  const { api } = await indexed(
    installedPackage("els", { customElements: "elements.json" }, {
      "elements.json": ELEMENTS,
      "ac-tabs.md": `# Tabs\n\n~~~html\n${markup}\n~~~\n`,
    }),
    "els",
  );
  assert.deepEqual(api("ac-tabs").examples.map(({ code }) => code), [markup]);
});
