import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ALIAS, component, components, needs, page, under } from "../catalog/detect/support.ts";
import { declared, installedPackage } from "../catalog/support.ts";
import { runCase } from "../support/cases.ts";
import { dsx } from "../support/dsx.ts";
import { project, writeFiles } from "../support/project.ts";

const errorsOf = ({ json }) =>
  json.findings.filter(({ severity }) => severity === "error")
    .map(({ file, rule, subject }) => `${file} ${rule} ${subject}`);
const importsOf = ({ json }) => json.components.map((one) => `${one.name} ${one.import}`);

async function indexed(files, warns = /^$/) {
  const cwd = project(files);
  const run = (...args) => dsx(args, { cwd });
  assert.match((await run("index", "--json")).json.warnings.join("\n"), warns);
  return { cwd, run };
}

Deno.test("a library that indexes itself gets its public exports, under its own name", async () => {
  const { dsx } = await runCase("library-with-alias");
  assert.deepEqual(importsOf(await dsx("list", "--json")), ["Button @acme/ui"]);
  assert.deepEqual(errorsOf(await dsx("check", "--json")), [
    "Page.tsx unknown-import Nope",
    "Page.tsx invalid-value danger",
  ]);
});

Deno.test("the only components.json may lie in an app below the root", async () => {
  const { results: [index, show, check] } = await runCase("monorepo-components-json");
  assert.deepEqual([index.json.components, show.json.import], [1, "@/components/ui/button"]);
  assert.deepEqual(check.json.findings.map(({ file, line, subject }) => [file, line, subject]), [
    ["apps/shop/src/page.tsx", 2, "huge"],
  ]);
});

Deno.test("a workspace package may be imported file by file", async () => {
  const { dsx } = await runCase("workspace-deep-imports");
  assert.deepEqual(importsOf(await dsx("list", "--json")), [
    "Button @acme/ui/components/ui/button",
    "Provider @acme/ui",
  ]);
  assert.deepEqual(errorsOf(await dsx("check", "--json")), [
    "apps/web/page.tsx unknown-import Nope",
    "apps/web/page.tsx unknown-import DatePicker",
    "apps/web/page.tsx invalid-value x",
  ]);
});

Deno.test("a relative import resolves through rootDirs", async () => {
  const { results: [, show, check] } = await runCase("tsconfig-rootdirs");
  assert.deepEqual(show.json.props.map(({ name, values }) => [name, values]), [
    ["hue", ["red", "blue"]],
  ]);
  assert.deepEqual(check.json.findings.map(({ line, subject }) => [line, subject]), [[3, "green"]]);
});

Deno.test("three apps with the same alias each keep their own system", async () => {
  const app = (name) =>
    under(`apps/${name}`, {
      "package.json": {},
      "tsconfig.json": ALIAS,
      "src/components/ui/index.ts": 'export * from "./button";',
      "src/components/ui/button.tsx": component("Button", `"${name}"`),
      "src/page.tsx": `import { Button } from "@/components/ui";
        export default () => <><Button tone="a" /><Button tone="b" /><Button tone="c" /></>;`,
    });
  const { cwd, run } = await indexed({ "package.json": {}, ...app("a"), ...app("b"), ...app("c") });
  assert.deepEqual(
    errorsOf(await run("check", "--json")).map((text) => text[5] + text.at(-1)),
    ["ab", "ac", "ba", "bc", "ca", "cb"],
  );
  assert.equal((await run("index", "--check")).code, 0);
  writeFiles(cwd, { "apps/c/src/components/ui/button.tsx": component("Button") });
  const stale = await run("index", "--check");
  assert.equal(stale.code, 1);
  assert.match(stale.stdout, /^apps\/c\/.dsx\/catalog.json is stale: 1 component changed/m);
  rmSync(join(cwd, "apps/c/.dsx"), { recursive: true });
  await run("index");
  const shown = await dsx(["show", "Button", "--json"], { cwd: join(cwd, "apps/c") });
  assert.deepEqual(shown.json.props[0].values, ["calm", "loud"]);
});

const SPELLINGS = {
  "a package's imports with their extension": [
    { "package.json": { imports: { "#app/*": "./src/*" } } },
    "#app/ui/NAME.tsx",
  ],
  "the extension of the output": [{ "tsconfig.json": ALIAS }, "@/ui/NAME.js"],
  "the longer of two aliases": [
    {
      "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"], "app/*": ["./src/*"] } } },
    },
    "app/ui/NAME",
  ],
  "an alias of Vite's": [
    { "vite.config.js": 'export default { resolve: { alias: { $kit: "/src/ui" } } };' },
    "$kit/NAME",
  ],
  "an alias that no config spells out": [{}, "@ui/NAME"],
};

for (const [name, [files, pattern]] of Object.entries(SPELLINGS)) {
  Deno.test(`imports are given as the project writes them, also after an edit: ${name}`, async () => {
    const from = (name) => pattern.replace("NAME", name);
    const { cwd, run } = await indexed({
      "package.json": {},
      ...components("src/ui", "Button", "Tag"),
      "src/ui/index.ts": 'export * from "./Button"; export * from "./Tag";',
      "src/page.tsx": page({ [from("Button")]: "Button" }).replace("<Button", '$& tone="odd"'),
      ...files,
    });
    writeFiles(cwd, components("src/ui", "Chip"));
    assert.deepEqual(
      importsOf(await run("list", "--json")),
      ["Button", "Chip", "Tag"].map((name) => `${name} ${from(name)}`),
    );
    assert.deepEqual(errorsOf(await run("check", "--json")), ["src/page.tsx invalid-value odd"]);
  });
}

Deno.test("a library below the root is imported by deep paths where the app does so", async () => {
  const names = ["Button", "Card", "Stack", "Tabs"];
  const typed = (name) =>
    `declare const ${name}: import("react").FC<{ size?: "s" }>; export default ${name};`;
  const { run } = await indexed(under("web", {
    "package.json": needs("kit"),
    ...installedPackage("kit", {}, {
      "index.d.ts": names.map((name) => `export { default as ${name} } from "./${name}";`).join(""),
      ...Object.fromEntries(names.map((name) => [`${name}/index.d.ts`, typed(name)])),
      "lib/Tabs.d.ts": 'export { default } from "../Tabs";',
    }),
    "a.tsx": `import Knob from "kit/Button"; import Card from "kit/Card";
      import Tabs from "kit/lib/Tabs"; import { Button } from "kit";
      export default () => <><Knob size="a" /><Card size="b" /><Tabs size="c" /><Button size="d" /></>;`,
  }));
  assert.equal(
    (await run("show", "Stack", "--json")).json.importLine,
    'import Stack from "kit/Stack";',
  );
  assert.equal(errorsOf(await run("check", "--json")).map((text) => text.at(-1)).join(""), "abcd");
});

Deno.test("every way to import a component leads to the catalog", async () => {
  const { run } = await indexed({
    "package.json": {},
    "src/ui/index.ts": `export { default as Button } from "./Button";
      export { default as Tag } from "./Tag";`,
    "src/ui/Button/index.ts": 'export { default } from "./Button";',
    "src/ui/Button/Button.tsx":
      'export default function Button(p: { tone?: "calm" }) { return <b />; }',
    "src/ui/Tag.tsx": 'const tag = (p: { tone?: "calm" }) => <b />; export default tag;',
    "src/ui/Chip.tsx": `${component("Chip")}
      export default (p: { tone?: "wrapped" }) => <Chip />;`,
    "src/ui/Note.tsx": 'const note = (p: { tone?: "calm" }) => <b />; export default note;',
    "src/page.tsx": `import { Button } from "./ui"; import * as UI from "./ui";
      import B from "./ui/Button"; import C from "./ui/Button/Button"; import Tag from "./ui/Tag";
      import Wrapped, { Chip } from "./ui/Chip"; import Note from "./ui/Note";
      export default () => <><Button tone="a" /><UI.Button tone="b" /><B tone="c" /><C tone="d" />
        <Tag tone="e" /><Chip tone="f" /><Note tone="g" /><Wrapped tone="h" />
        <Wrapped tone="wrapped" /><Chip tone="calm" /></>;`,
  });
  assert.equal(
    errorsOf(await run("check", "--json")).map((text) => text.at(-1)).join(""),
    "abcdefgh",
  );
});

Deno.test("a workspace package that is not built is read from its source, with its own aliases", async () => {
  const tone = (values) => `export type Tone = ${values};`;
  const { run } = await indexed({
    "package.json": { workspaces: ["*"] },
    ...under("base", {
      "package.json": { name: "base", types: "dist/index.d.ts" },
      "tsconfig.json": ALIAS,
      "src/index.ts": 'export * from "@/tone";',
      "src/tone.ts": tone('"calm" | "loud"'),
    }),
    ...under("ui", {
      "package.json": { name: "@acme/ui", exports: { "./button": "./dist/esm/button/index.js" } },
      "tsconfig.json": ALIAS,
      "src/tone.ts": tone('"wrong"'),
      "src/button/index.tsx": `import type { Tone } from "base"; ${component("Button", "Tone")}`,
      ...components("src", "Private"),
    }),
    "web/package.json": needs("@acme/ui"),
    "web/page.tsx": page({ "@acme/ui/button": "Button" }),
  }, /^ui: left out 1 component that no entry point exports: Private\..*$/);
  assert.deepEqual(importsOf(await run("list", "--json")), ["Button @acme/ui/button"]);
  assert.deepEqual((await run("show", "Button", "--json")).json.props[0].values, ["calm", "loud"]);
});

Deno.test("components picked from among features are the system, and the features are not", async () => {
  const styled = (name) => `export const ${name} = () => <button />;`;
  const names = ["Button", "Input", "Modal", "Cart", "Signup", "Billing", "Orders"];
  const { cwd, run } = await indexed({
    "package.json": {},
    ...Object.fromEntries(names.map((name) => [`src/components/${name}.tsx`, styled(name)])),
    "src/App.tsx": page(Object.fromEntries(names.map((name) => [`./components/${name}`, name]))),
  });
  const { findings } = (await run("check", "--json")).json;
  assert.deepEqual(
    findings.map(({ file }) => file.match(/(\w+)\.tsx/)[1]),
    ["Billing", "Cart", "Orders", "Signup"],
  );
  writeFiles(cwd, components("src/components", "Input"));
  assert.equal((await run("show", "Input", "--json")).json.props[0].name, "tone");
  assert.match((await run("index")).stdout, /up to date: 3 components/);
});

Deno.test("the pieces that only a component's own file imports are not listed", async () => {
  const { cwd, run } = await indexed({
    "package.json": {},
    "tsconfig.json": ALIAS,
    ...components("src/ui/Alert", "AlertRoot", "AlertBadge", "AlertSpare"),
    "src/ui/Alert/index.tsx": page({
      "@/ui/Alert/AlertRoot": "AlertRoot",
      "./AlertBadge": "AlertBadge",
    }),
    "src/page.tsx": page({ "./ui/Alert/AlertBadge": "AlertBadge" }),
  });
  const names = async () =>
    (await run("list", "--all", "--json")).json.components.map(({ name }) => name);
  assert.deepEqual(await names(), ["Alert", "AlertBadge", "AlertSpare"]);
  writeFiles(cwd, components("src/ui", "Tag"));
  assert.deepEqual(await names(), ["Alert", "AlertBadge", "AlertSpare", "Tag"]);
  assert.equal((await run("index", "--check")).code, 0);
});

Deno.test("a wrapper is shown and found before what it wraps, though only that is described", async () => {
  const described = `/** Asks before something is deleted for good. */\n${
    declared("Dialog", "Card", "Stack")
  }`;
  const { run } = await indexed({
    "package.json": {},
    ...installedPackage("kit", {}, { "index.d.ts": described }),
    ...components("src/ui", "Dialog"),
    "src/page.tsx": page({ kit: "Dialog Card Stack" }),
  });
  assert.equal((await run("show", "Dialog", "--json")).json.import, "./src/ui/Dialog");
  const { matches } = (await run("find", "asks before something is deleted", "--json")).json;
  assert.deepEqual(matches.slice(0, 2).map((one) => one.import), ["./src/ui/Dialog", "kit"]);
});

Deno.test("a barrel that the code imports from is kept, where the rest go by their files", async () => {
  const { run } = await indexed({
    "package.json": {},
    "tsconfig.json": ALIAS,
    ...components("src/ui", "Button", "Tag"),
    ...components("src/ui/loading", "LineLoading"),
    "src/ui/loading/index.ts": 'export * from "./LineLoading";',
    "src/page.tsx": page({
      "@/ui/Button": "Button",
      "@/ui/Tag": "Tag",
      "@/ui/loading": "LineLoading",
    }),
  });
  assert.deepEqual(importsOf(await run("list", "--json")), [
    "Button @/ui/Button",
    "LineLoading @/ui/loading",
    "Tag @/ui/Tag",
  ]);
});
