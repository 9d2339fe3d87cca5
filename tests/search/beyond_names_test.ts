import assert from "node:assert/strict";
import { outcomesOf } from "../../src/eval/metrics.ts";
import { CLI_HINTS } from "../../src/lookups/hint_format.ts";
import { findView } from "../../src/lookups/views/find.ts";
import { createSearcher } from "../../src/search/find.ts";
import { catalogOf, component } from "../support/catalog.ts";

const props = (...all) =>
  all.map((prop) => typeof prop === "string" ? { name: prop, type: "boolean" } : prop);
const callable = (name, fields = {}, methods = [undefined]) => ({
  name,
  kind: /^use/.test(name) ? "hook" : "function",
  import: "@acme/ui",
  description: "",
  status: "current",
  examples: [],
  sources: ["@acme/ui"],
  calls: methods.map((method) => ({ method, signature: "() => void" })),
  ...fields,
});

const catalog = catalogOf([
  ..."Toast Toaster Slider Dialog Pagination CopyButton Splitter".split(" ").map((name) =>
    component(name)
  ),
  component("Button", { props: props("copy") }),
  component("Table", {
    props: props("stickyHeader", "pagination", {
      name: "columns",
      type: "Column[]",
      refs: ["Column"],
    }),
  }),
  component("DataGrid", { props: props("columns", "onResize", "resizableColumns") }),
  component("Select", {
    props: props("showSearch", { name: "mode", type: "string", values: ["multiple", "tags"] }),
  }),
  component("Tabs", { parts: [component("Tabs.Tab", { props: props("closable") })] }),
], {
  types: [{ name: "Column", source: "@acme/ui", fields: props("title", "sorter") }],
  functions: [
    callable("message", { needs: ["Toaster"] }, ["config", "success", "error"]),
    callable("useToastStyles"),
    callable("useForm"),
    callable("useSlider"),
    callable("Dialog.confirm", { parent: "Dialog" }),
    callable("useDebouncedValue"),
    callable("getSize"),
    callable("showToast", { status: "deprecated" }),
  ],
});
const searcher = await createSearcher(catalog, { folder: ".", sections: {} });
const names = (intent) => searcher.find(intent, 5).map((match) => match.component.name);

const CONDITIONS = [
  ["a table whose columns can be resized", "DataGrid", "resizableColumns"],
  ["a table with a fixed header", "Table", "stickyHeader"],
  ["sortable table", "Table", "columns[].sorter"],
  ["a table with pagination", "Table", "pagination"],
  ["a select that allows several values", "Select", 'mode="multiple"'],
  ["searchable select", "Select", "showSearch"],
  ["tabs that can be closed", "Tabs", "Tabs.Tab closable"],
  ["a button that copies", "CopyButton", undefined],
  ["a select that is not searchable", "Select", undefined],
  ["a table whose columns can be hidden", "Table", undefined],
];
for (const [intent, name, prop] of CONDITIONS) {
  Deno.test(`find: ${intent}`, () => {
    const [first] = searcher.find(intent, 5);
    assert.deepEqual([first.component.name, first.prop], [name, prop]);
  });
}

Deno.test("find: a toast is shown by a function, and the component is then weak", () => {
  for (const intent of ["toast", "brief message that disappears by itself"]) {
    const [first, second] = searcher.find(intent, 5);
    assert.deepEqual([first.component.name, first.kind, first.match], [
      "message",
      "function",
      "strong",
    ]);
    assert.deepEqual([second.kind, second.match], ["component", "weak"]);
    assert.ok(!names(intent).some((name) => name === "useToastStyles" || name === "showToast"));
  }
});

Deno.test("find: a hook leads where no component does its job, or by its name", () => {
  assert.equal(names("a form with validation")[0], "useForm");
  assert.equal(names("debounce a value")[0], "useDebouncedValue");
  assert.equal(names("getSize")[0], "getSize");
  assert.equal(names("message.success")[0], "message");
});

Deno.test("find: the hook inside a component is offered only on request", () => {
  assert.ok(!names("slider").includes("useSlider"));
  assert.equal(names("slider hook")[0], "useSlider");
  assert.deepEqual(names("are you sure before deleting").slice(0, 2).sort(), [
    "Dialog",
    "Dialog.confirm",
  ]);
});

Deno.test("find: the answer marks a function and names the prop", () => {
  const text = (intent) => findView(catalog, searcher, { intent, limit: 1 }, CLI_HINTS).text;
  assert.match(
    text("toast"),
    /^message from @acme\/ui \[strong, function\] \.success\(\) \.error\(\) .*\nNext: dsx show message$/,
  );
  assert.match(text("searchable select"), /^Select .*Prop: showSearch\./);
});

Deno.test("eval credits a function for the component that it shows, and for no other", () => {
  const rankOf = (name) => outcomesOf([{ intent: "toast", golden: [name] }], searcher)[0].rank;
  assert.equal(rankOf("Toaster"), 1);
  assert.ok(rankOf("Toast") > 1);
});
