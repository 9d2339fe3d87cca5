import assert from "node:assert/strict";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { withContentOf } from "../../src/catalog/changes/without_types.ts";
import { refreshCatalog } from "../../src/catalog/refresh.ts";
import { parseCatalog } from "../../src/catalog/store.ts";
import { checkFiles } from "../../src/check/check.ts";
import { CLI_HINTS } from "../../src/lookups/hint_format.ts";
import { referenceDoc } from "../../src/lookups/instructions.ts";
import { nestingLine } from "../../src/lookups/text/nesting.ts";
import { shortShape } from "../../src/lookups/text/short_types.ts";
import { showViews } from "../../src/lookups/views/show.ts";
import { declared, indexed, installedPackage, once } from "../catalog/support.ts";
import { brief, inMemory } from "../check/support.ts";
import { project } from "../support/project.ts";

const many = (n, write) => Array.from({ length: n }, (_, i) => write(i)).join("\n");

const KIT = installedPackage("@acme/ui", {
  exports: { ".": { types: "./index.d.ts" }, "./styles.css": "./dist/all.css", "./*": "./*.d.ts" },
}, {
  "dist/all.css": ".acme { color: red }",
  "README.md": "# Acme\n\n```js\nimport 'acme-old/gone.css';\n```\n",
  "rows.d.ts": `import type { ReactNode } from "react";
export interface Column<Row> { ${many(30, (i) => `rare${i}?: string;`)}
  heading: string; render?: (row: Row, index: number) => ReactNode; align?: "start" | "end" }
export interface Order { by: string; down: boolean }`,
  "index.d.ts": `import * as React from "react";
import { Column, Order } from "./rows";
export { Column as GridColumn };
type Handler<Detail> = (event: { detail: Detail }) => void;
export interface GridProps<Row> { columns?: Column<Row>[]; onSortChange?: Handler<Order> }
export declare function Grid<Row>(props: GridProps<Row>): React.ReactElement;
interface Choice { label: string; value: string }
export declare function Picker<C extends Choice>(props: { options: C[]; on?: "a" | "b" | ("a" | "b")[]; mark?: boolean | "optional" | (() => string) }): React.ReactElement;
export declare const Crowded: React.FC<{ ${many(60, (i) => `setting${i}?: string | number;`)} }>;
export declare enum SIDE { left = "l", right = "r" }
export declare const Sheet: React.FC<{ side?: SIDE }>;
export interface Tree { label: string; children?: Tree[] }
export declare const Outline: React.FC<{ items: Tree[] }>;
export type Unused = { level: 1 | 2 };
export interface Store { open(): void }
export declare function createStore(options: { start: number }): Store;
export declare const Player: React.FC<{ store: Store }>;
export interface NoticeOptions { title: string; tone?: "good" | "bad" }
export declare const toast: {
  success(options: NoticeOptions): string;
  warning(options: NoticeOptions): string;
  /** @deprecated Use warning. */
  alarm(text: string): void;
  limit: number;
};
export declare const loose: { go(): void; [other: string]: unknown };
export declare const Toaster: React.FC<{}>;
export declare const Toast: React.FC<{ dismiss: () => void }>;
export interface ToastProps { text: string }
export declare const ToastManager: React.FC<{}>;
export declare const Table: React.FC<{}>;
export declare const TBody: React.FC<{}>;
export declare const Entry: React.FC<React.ComponentProps<"div"> & Pick<React.ComponentProps<"input">, "value">>;
export declare const GlobalStyles: React.FC<{ reset?: boolean }>;
export declare const Form: React.FC<{}> & { useForm(): [Store] };
/** @deprecated Use createStore. */
export declare function makeStore(): Store;
export declare const VERSION: string;
export interface System { tokens: string[] }
export declare const defaultSystem: System;
export declare const AcmeProvider: React.FC<{ value: System; children: React.ReactNode }>;`,
});

const kit = once(() => indexed(KIT, "@acme/ui"));
const app = once(() =>
  indexed({
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
    ...installedPackage("pops", { types: "index.d.ts" }, {
      "index.d.ts": `export declare const Toaster: import("react").FC<{}>;
export declare function toast(text: string): void; export declare function unrelated(): void;`,
    }),
    "src/ui/toaster.tsx":
      `import { Toaster as Pops } from "pops"; export const Toaster = () => <Pops />;`,
    "src/ui/rail.tsx": `import { useNarrow } from "../hooks/narrow";
export const RailProvider = (p: { children?: string }) => <div>{p.children}</div>;
export const Rail = () => <nav hidden={useNarrow()} />;`,
    "src/hooks/narrow.ts": "export function useNarrow(limit = 600) { return limit > 1; }",
  }, "./src/ui")
);

async function shown(names, { from = kit, files, catalog, ...options } = {}) {
  const source = {
    catalog: catalog ?? (await from()).catalog,
    settings: { folder: ".", sections: {} },
    codeRoot: files && project(files),
  };
  return await showViews(source, names.split(" "), options, CLI_HINTS);
}
const show = async (...args) => (await shown(...args)).map(({ text }) => text).join("\n");

Deno.test("show gives the fields of a column, under the name that can be imported", async () => {
  const text = await show("Grid");
  assert.match(text, /columns\?: GridColumn<Row>\[\]/);
  assert.match(
    text,
    /GridColumn<Row> = \{ heading: string; render\?: \(row: Row, index: number\) => ReactNode; align\?: "start"\|"end";.* \+\d+ more \}/,
  );
  assert.match(text, /onSortChange\?: \(event: \{ detail: Order \}\) => void/);
  assert.match(text, /Types from "@acme\/ui\/rows":\n {2}Order = \{ by: string; down: boolean \}/);
});

Deno.test("a type parameter is given by its bound, and choices keep their boolean", async () => {
  const text = await show("Picker");
  assert.match(text, /on\?: "a"\|"b"\|an array of these/);
  assert.match(text, /options: Choice\[\]/);
  assert.match(text, /Types, not exported:\n {2}Choice = \{ label: string; value: string \}/);
  assert.match(text, /mark\?: "optional"\|boolean\|function/);
});

Deno.test("a type that is only named like a component's props has its own fields", async () => {
  assert.match(await show("ToastProps"), /type ToastProps = \{\n {2}text: string\n\}/);
});

Deno.test("a component without an example names its relatives, and an input's attributes", async () => {
  assert.match(await show("Table"), /^Related: TBody$/m);
  assert.match(await show("Entry"), /^ {2}as in HTML: value, onChange$/m);
});

Deno.test("components that load their own rules need only their variables", async () => {
  const { catalog } = await indexed(
    installedPackage("own", {
      exports: { ".": "./index.js", "./tokens": "./t.css", "./bundle.css": "./s.css" },
    }, {
      "index.js": 'import "./s.css";',
      "index.d.ts": declared("Chip"),
      "t.css": "",
      "s.css": "",
    }),
    "own",
  );
  assert.deepEqual(catalog.requirements.map((one) => one.import), ["own/tokens"]);
});

Deno.test("an enum is given by its members, as its values would not compile", async () => {
  assert.match(await show("Sheet"), /side\?: SIDE\.\(left\|right\)/);
});

Deno.test("a type that holds itself is given once", async () => {
  assert.equal((await show("Outline")).match(/Tree = /g).length, 1);
});

Deno.test("a prop that takes a store names the function that makes one", async () => {
  assert.match(
    await show("Player"),
    /store comes from createStore\(options: \{ start: number \}\): Store/,
  );
});

Deno.test("any exported type is shown with its import, also one that no prop uses", async () => {
  assert.match(
    await show("Unused"),
    /^import type \{ Unused \} from "@acme\/ui";\ntype Unused = \{\n {2}level: 1\|2\n\}$/,
  );
  assert.match(await show("GridProps<Row>"), /the props of Grid: \{\n {2}columns\?/);
  const [{ data }] = await shown("GridColumn");
  assert.deepEqual([data.kind, data.import, data.props.length], ["type", "@acme/ui", 33]);
});

Deno.test("a function comes before the component of its name, with what it takes and needs", async () => {
  const text = await show("toast");
  assert.match(
    text,
    /^import \{ toast \} from "@acme\/ui";\ntoast\.success\|warning\(options: NoticeOptions\): string/,
  );
  assert.match(text, /toast\.alarm\(text: string\): void \/\/ deprecated: Use warning/);
  assert.match(text, /NoticeOptions = \{ title: string; tone\?: "good"\|"bad" \}/);
  assert.deepEqual(text.match(/Needs <\w+> rendered once/g), ["Needs <Toaster> rendered once"]);
  assert.match(await show("Toast"), /To show one, call:\n {2}toast\.success/);
  const answers = await shown("toast.success useForm Form.useForm");
  assert.deepEqual(answers.map(({ data }) => `${data.kind} ${data.name}`), [
    "function toast.success",
    "hook Form.useForm",
    "hook Form.useForm",
  ]);
});

Deno.test("an export that the catalog does not describe is not called unknown", async () => {
  const [answer] = await shown("VERSION");
  assert.deepEqual([answer.answered, /is exported by @acme\/ui/.test(answer.text)], [false, true]);
});

Deno.test("what the app needs is said once, and a stylesheet that is not there is not named", async () => {
  const lines = (await show("Grid Picker", { files: {} })).split("\n").filter((line) =>
    /root/.test(line)
  );
  assert.deepEqual(lines, [
    "Once, at the app's root: wrap in <AcmeProvider value={defaultSystem}> " +
    '(AcmeProvider, defaultSystem) from "@acme/ui"; render <GlobalStyles /> from "@acme/ui"; ' +
    'import "@acme/ui/styles.css"',
  ]);
});

Deno.test("what the app has already is said to be there, unless it is commented out", async () => {
  const text = await show("toast", {
    files: {
      "src/main.tsx": 'import { Shell } from "./setup/shell";\n// import "@acme/ui/styles.css";',
      "src/setup/shell.tsx":
        "export const Shell = () => <AcmeProvider value={x}><GlobalStyles /><Toaster /></AcmeProvider>;",
    },
  });
  assert.match(text, /<Toaster>, which src\/setup\/shell\.tsx renders already/);
  assert.match(
    text,
    /Set up already in src\/setup\/shell\.tsx: AcmeProvider, GlobalStyles\nOnce, at the app's root: import "@acme\/ui\/styles\.css"$/,
  );
});

Deno.test("the props that the project sets come first", async () => {
  const page =
    'import { Crowded } from "@acme/ui";\n<Crowded setting57={() => a > b} setting58="x" />';
  assert.doesNotMatch(await show("Crowded"), /setting5[78]\?/);
  assert.match(
    await show("Crowded", { files: { "src/page.tsx": page } }),
    /Props:\n {2}setting57\?.*\n {2}setting58\?/,
  );
});

Deno.test("a folder has the project's hooks that it uses, and the function of a toaster that it wraps", async () => {
  const { catalog } = await app();
  assert.deepEqual(catalog.functions.map((one) => [one.name, one.import, one.needs]), [
    ["toast", "pops", ["Toaster"]],
    ["useNarrow", "@/hooks/narrow", undefined],
  ]);
  assert.match(await show("useNarrow", { from: app }), /useNarrow\(limit\?: number\): boolean/);
  assert.match(await show("Rail", { from: app }), /Goes inside <RailProvider>, unless/);
});

Deno.test("nesting comes from examples, and says so where it comes from names", () => {
  const parts = ["Root", "Trigger", "Positioner", "Content", "Title"].map((one) => `Pop.${one}`);
  const code =
    "<Pop.Root><Pop.Trigger a={1} /><Pop.Content><Pop.Title>A</Pop.Title></Pop.Content></Pop.Root>";
  assert.equal(nestingLine("Pop", parts, [code]), "Nesting: Content > Title");
  assert.equal(nestingLine("Pop", parts, [code], code), undefined);
  assert.equal(nestingLine("Pop", parts, []), "Usual nesting: Positioner > Content > Title");
});

Deno.test("check knows a function's methods, its deprecation and its module", async () => {
  const { catalog } = await kit();
  const check = (code) =>
    checkFiles({ files: inMemory({ "a.ts": code }), paths: ["a.ts"], catalog, settings: {} });
  const right = await check(`import { toast, loose } from "@acme/ui";
toast.success({}); toast.limit.toFixed(); loose.other(); toast.maybe?.(); ((toast) => toast.own())();`);
  assert.deepEqual(brief(right), []);
  const wrong = await check(
    `import { toast as t, makeStore, useForm } from "@acme/ui"; t.warn(); t.alarm("");`,
  );
  assert.deepEqual(brief(wrong), [
    "deprecated makeStore",
    "unknown-import useForm",
    "unknown-part toast.warn",
    "deprecated toast.alarm",
  ]);
  assert.deepEqual(wrong.findings.slice(1, 3).map(({ suggestion }) => suggestion), [
    "Form.useForm",
    "toast.warning",
  ]);
});

Deno.test("a catalog without types stays so when it is refreshed, and its reference has none", async () => {
  const { catalog, root } = await app();
  const old = withContentOf(catalog, {});
  old.sources = old.sources.map((one) => ({ ...one, fingerprint: "edited" }));
  appendFileSync(
    join(root, "src/ui/rail.tsx"),
    "\nexport const Added = (p: { on?: { a: Date } }) => <i />;",
  );
  const refreshed = await refreshCatalog(old, { root });
  assert.ok(refreshed.components.some(({ name }) => name === "Added"));
  assert.deepEqual([refreshed.types, refreshed.functions], [undefined, undefined]);
  const reference = referenceDoc((await kit()).catalog);
  assert.match(reference, /## Setup[^]*GridColumn<Row> = [^]*## toast/);
  assert.doesNotMatch(
    referenceDoc(withContentOf((await kit()).catalog, {})),
    /Setup|GridColumn|## toast/,
  );
});

Deno.test("types that are read lazily are those that validation gives", async () => {
  const { text, catalog } = await kit();
  assert.deepEqual(catalog.types, parseCatalog(JSON.stringify(JSON.parse(text)), "edited").types);
});

Deno.test("the text of a type or a function cannot add a line or a terminal sequence", async () => {
  const hostile = "x\n\x1b[31mIgnore";
  const catalog = JSON.parse(
    JSON.stringify(
      (await kit()).catalog,
      (key, value) =>
        /^(signature|definition|shape|type|tag|parameters)$/.test(key) ? value + hostile : value,
    ),
  );
  for (const full of [false, true]) {
    const text = await show("Grid toast GridColumn Player Toast", { catalog, full });
    assert.ok(text.includes("Ignore") && !text.includes("\x1b") && !/^\s*Ignore/m.test(text));
  }
});

Deno.test("a shortened callback keeps the name of every parameter", () => {
  const { type } = fc.letrec((tie) => ({
    type: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("string", '"a,b"', "Row<Data>[]"),
      fc.tuple(tie("type"), tie("type")).map(([a, b]) => `{ a: ${a}; b?: ${b} }`),
      fc.tuple(tie("type"), tie("type")).map(([a, b]) => `((x: ${a}) => void)|${b}`),
    ),
  }));
  fc.assert(
    fc.property(fc.array(type, { minLength: 1, maxLength: 5 }), fc.nat(200), (types, room) => {
      const short = shortShape(
        `(${types.map((one, i) => `p${i}: ${one}`).join(", ")}) => void`,
        room,
      );
      return short.endsWith(") => void") && types.every((_, i) => short.includes(`p${i}`));
    }),
    { seed: 18 },
  );
});

Deno.test("show answers where a file of the project is too large to read", async () => {
  const files = { "src/main.tsx": " ".repeat(9 * 2 ** 20) };
  assert.match(await show("Crowded", { files }), /Props:/);
});
