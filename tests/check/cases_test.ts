import assert from "node:assert/strict";
import { runCase } from "../support/cases.ts";
import { cases, THEME } from "./support.ts";

const lastCheck = async (name) => (await runCase(name)).results.at(-1);
const places = ({ json }) => json.findings.map(({ line, rule, subject }) => [line, rule, subject]);

Deno.test("a black backdrop is not sent to a token that turns white", async () => {
  const { results: [, check], dsx } = await runCase("advice-flips-in-dark");
  assert.doesNotMatch(check.stdout, /bg-primary/);
  const { stdout } = await dsx("check", "src/page.tsx", "--strict", "--format", "brief");
  assert.match(stdout, /bg-primary\/50, which turns light in dark mode/);
});

Deno.test("a lazily loaded component is held to the catalog", async () => {
  assert.deepEqual(places(await lastCheck("lazy-component")), [
    [5, "invalid-value", "pie"],
    [6, "invalid-value", "pie"],
    [7, "invalid-value", "huge"],
  ]);
});

Deno.test("a Vue component may be named like a raw-text element", async () => {
  const found = places(await lastCheck("self-closing-textarea"));
  assert.deepEqual(found.map(([line, , subject]) => [line, subject]), [
    [3, "bg-[#ff00aa]"],
    [3, "p-[13px]"],
  ]);
});

for (const name of ["nested-url-fragment", "scss-use-classes"]) {
  Deno.test(`${name} has no finding`, async () => {
    const { code, json } = await lastCheck(name);
    assert.deepEqual([code, json.findings], [0, []]);
  });
}

Deno.test("another project is not told to use a system that it cannot import", async () => {
  const { results: [, check], dsx } = await runCase("sibling-project");
  assert.doesNotMatch(check.stdout, /Textarea/);
  assert.equal((await dsx("check", "--json")).json.coverage.fileKinds["other-project"], 1);
});

Deno.test("a Tailwind 3 scale with no DEFAULT has no bare class", async () => {
  assert.deepEqual(places(await lastCheck("tailwind3-no-default-key")), [
    [2, "unknown-class", "border"],
    [3, "unknown-class", "rounded"],
    [4, "unknown-class", "border-t"],
    [4, "unknown-class", "divide-y"],
  ]);
});

Deno.test("Tailwind 4's prefix is on its variables", async () => {
  const check = await lastCheck("tailwind-prefix-variables");
  assert.deepEqual(places(check), [
    [2, "unknown-class", "--color-brand"],
    [3, "raw-color", "#1f5fbf"],
  ]);
  assert.match(check.json.findings[1].message, /var\(--ui-color-brand\)/);
});

const KIT = '"@acme/ui"';
cases(
  "a loader",
  [
    ["next/dynamic", `const P = dynamic(() => import(${KIT}).then((m) => m.Pin), { ssr: false });`],
    [
      "destructuring",
      `const P = React.lazy(() => import(${KIT}).then(({ Pin }) => ({ default: Pin })));`,
    ],
    ["await", `const P = lazy(async () => ({ default: (await import(${KIT})).Pin }));`],
  ].map((
    [name, code],
  ) => [`is followed with ${name}`, `${code} <P color="tan" />`, ["invalid-value tan"]]),
);

cases(
  "an invented name is caught",
  [
    ["by require", `const { Nope } = require(${KIT}); <Nope />`],
    ["by lazy", `const X = lazy(() => import(${KIT}).then((m) => ({ default: m.Nope }))); <X />`],
    ["out of a namespace", `import * as UI from ${KIT}; const { Nope } = UI; <Nope />`],
    ["as a call", `import * as UI from ${KIT}; UI.useTheme(); UI.Nope();`],
    ["in a re-export", `export { Nope as Fine } from ${KIT};`],
    ["through a barrel", `import { Nope, Pin, mine } from "./kit"; // ${KIT}`],
  ].map((row) => [...row, ["unknown-import Nope"]]),
  {
    files: { "src/kit/index.ts": `export * from ${KIT}; export const mine = 1;` },
  },
);

cases("an invented module is caught", [
  ["as a namespace", `import * as X from "@acme/ui/lab";`, ["unknown-import @acme/ui/lab"], {
    says: /@acme\/ui\/labs/,
  }],
  ["for its effects", `import "@acme/ui/nope";`, ["unknown-import @acme/ui/nope"]],
  ["in export *", `export * from "@acme/ui/nope";`, ["unknown-import @acme/ui/nope"]],
  ["by lazy", `const Nope = lazy(() => import("@acme/ui/nope")); <Nope />`, [
    "unknown-import Nope",
  ]],
  ["but not a stylesheet or a real module", `import "@acme/ui/a.css"; export * from ${KIT};`, []],
], { files: { "node_modules/@acme/ui/package.json": { name: "@acme/ui" } } });

cases(
  "a Sass module",
  [
    ["has the classes that it takes in at any depth", `s.deep`, []],
    ["still lacks others", `s.nope`, ["unknown-class nope"]],
  ].map((
    [name, member, found],
  ) => [name, `import s from "./a.module.scss"; <p className={${member}} />`, found]),
  {
    files: {
      "src/a.module.scss": '@use "sass:math"; @use "./b"; .own { top: 0 }',
      "src/_b.scss": '@forward "./c";',
      "src/_c.scss": '@use "./b"; .deep { top: 0 }',
    },
  },
);

cases("a Less module", [
  [
    "may have any class if it interpolates a name",
    `import s from "./a.module.less"; <p className={s.boxItem} />`,
    [],
  ],
], { files: { "src/a.module.less": "@name: box; .@{name} { &Item { top: 0 } }" } });

cases("Tailwind 3", [
  [
    "keeps the keys that a replaced scale has",
    `<p className="rounded border-2 ring ring-inset" />`,
    [],
  ],
  ["drops its other steps", `<p className="rounded-full border-4 shadow" />`, [
    "unknown-class rounded-full",
    "unknown-class border-4",
    "unknown-class shadow",
  ]],
], {
  files: {
    "src/app.css": "@tailwind base;",
    "tailwind.config.js": `export default { theme: { borderRadius: { DEFAULT: "4px" },
      borderWidth: { 2: "2px" }, boxShadow: { lift: "0 1px red" } } }`,
  },
});

const MODES = `${THEME}
:root { --page: #fff; --strong: #111; --scrim: #1c1c1c } .dark { --page: #111; --strong: #fff }
@theme inline { --color-page: var(--page); --color-strong: var(--strong); --color-veil: var(--scrim) }`;
cases("advice", [
  [
    "prefers a token that holds in dark mode",
    `<p className="bg-black" />`,
    ["raw-color bg-black"],
    {
      says: /bg-(?:veil|ink)\.$/,
    },
  ],
  ["lets a page's colour follow the mode", `<p className="bg-white" />`, ["raw-color bg-white"], {
    says: /bg-page, which is the same, and turns dark in dark mode/,
  }],
  ["gives a tint for a pale colour", `<p className="bg-red-50" />`, ["raw-color bg-red-50"], {
    says: /bg-danger\/10/,
  }],
  [
    "names no stylesheet in React Native",
    `import { StyleSheet, View } from "react-native";
    const s = StyleSheet.create({ a: { flex: 1, color: "#d92d20" } }); <View style={s.a} />`,
    ["raw-color #d92d20"],
    { says: /^(?!.*(?:var\(|stylesheet))/ },
  ],
], { files: { "src/app.css": MODES } });
