import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { indexed, indexedIn, installedPackage, once } from "../../catalog/support.ts";
import { project } from "../../support/project.ts";

const adds = (prop, module = "native", name = "ViewProps") =>
  `export {};\ndeclare module "${module}" {\n  interface ${name} { ${prop}?: string }\n}`;
const typed = (name, text, more = {}) =>
  installedPackage(name, { types: "i.d.ts", peerDependencies: { react: "*" } }, {
    "i.d.ts": text,
    ...more,
  });

const NATIVE = typed(
  "native",
  'export interface ViewProps { id?: string }\nexport declare const View: import("react").FC<ViewProps>;',
);

const app = once(() =>
  indexed({
    "package.json": { dependencies: { "@types/extras": "1" } },
    "tsconfig.json": {
      extends: "preset/base.json",
      include: ["**/*", "node_modules/listed/*.d.ts"],
    },
    ...NATIVE,
    ...installedPackage("preset", {}, {
      "base.json": { compilerOptions: { types: ["by-config"], jsxImportSource: "styler" } },
    }),
    ...typed("styler", "export {};", {
      "jsx-runtime.d.ts": `export namespace JSX {
        type LibraryManagedAttributes<C, P> = P & ("className" extends keyof P ? { css?: object } : {});
      }`,
    }),
    ...typed("by-config", adds("configured")),
    ...typed("listed", adds("included")),
    ...typed("wind", "export {};", { "types.d.ts": '/// <reference types="interop" />' }),
    ...typed("interop", adds("className")),
    ...typed("framework", 'export * from "./deep";', {
      "deep.d.ts": `import type { Bundler } from "./bundler";\nexport type Config = Bundler;\n${
        adds("tw", "react", "HTMLAttributes<T>")
      }`,
      "bundler.d.ts": "export interface Bundler {}",
    }),
    ...typed("unused", adds("never")),
    "env.d.ts": '/// <reference types="wind/types" />\n/// <reference types="leftover/types" />',
    "shims.d.ts": 'declare module "native";\ninterface Tracked { event?: string }',
    "src/page.jsx": 'import { x } from "framework";',
    "src/theme.tsx": `import { x } from "./page";
type Tone = "brand";
declare module "native" { interface ViewProps { tone?: Tone } }`,
    "src/ui/index.tsx": `import type { ComponentProps } from "react";
      export { View } from "native";
      export const Box = (props: ComponentProps<"div">) => <div {...props} />;
      export const Link = (props: Tracked) => <a />;
      interface Props extends Undeclared { own?: string }
      export const Lost = (props: Props) => <a />;`,
  }, "src/ui")
);

Deno.test("props come from references, tsconfig's types and includes, and the project's code", async () => {
  const { api, prop, warnings } = await app();
  assert.deepEqual(api("View").props.map(({ name }) => name).sort(), [
    "className",
    "configured",
    "id",
    "included",
    "tone",
  ]);
  assert.deepEqual([api("View").propsComplete, prop("View", "tone").values], [true, ["brand"]]);
  assert.deepEqual(warnings, []);
});

Deno.test("an imported package and the JSX runtime add attributes", async () => {
  const { api, prop } = await app();
  assert.deepEqual([api("Box").attributes.includes("tw"), prop("Box", "tw")], [true, undefined]);
  assert.ok(api("View").attributes.includes("css"));
});

Deno.test("the project's global types are read, and one that is nowhere leaves props open", async () => {
  const { api, prop } = await app();
  assert.deepEqual([api("Link").propsComplete, prop("Link", "event").type], [true, "string"]);
  assert.equal(api("Lost").propsComplete, false);
});

Deno.test("a file that augments is an input, and what else it imports is not", async () => {
  const { inputs } = (await app()).catalog.sources[0];
  assert.deepEqual([inputs.includes("src/theme.tsx"), inputs.includes("src/page.jsx")], [
    true,
    false,
  ]);
});

Deno.test("no list of props is complete while a referenced dependency is not installed", async () => {
  const { api, warnings } = await indexed({
    "package.json": { dependencies: { wind: "1", vite: "1" } },
    "env.d.ts": '/// <reference types="wind/types" />\n/// <reference types="vite/client" />',
    ...NATIVE,
  }, "native");
  assert.equal(api("View").propsComplete, false);
  assert.match(warnings.join(), /^native: wind may add props and is not installed/);
});

Deno.test("what only the browser tests refer to need not be installed", async () => {
  const { api, warnings } = await indexed({
    "package.json": { devDependencies: { downloads: "1" } },
    "cypress/tsconfig.json": { compilerOptions: { types: ["downloads"] } },
    ...NATIVE,
  }, "native");
  assert.deepEqual([api("View").propsComplete, warnings], [true, []]);
});

Deno.test("a library that names the global JSX namespace is read with React 19's types", async () => {
  const { api } = await indexed(
    typed("old", 'export declare function Box(props: JSX.IntrinsicElements["a"]): JSX.Element;'),
    "old",
  );
  assert.deepEqual([api("Box").propsComplete, api("Box").element], [true, "a"]);
});

Deno.test("an augmentation reads the same with a BOM, in UTF-16 and with CRLF", async () => {
  const saved = (prop) => `\ufeff${adds(prop).replaceAll("\n", "\r\n")}`;
  const root = project({ "package.json": {}, ...NATIVE, "a.d.ts": saved("marked") });
  writeFileSync(join(root, "b.d.ts"), saved("wide"), "utf16le");
  const { api } = await indexedIn(root, "native");
  assert.deepEqual(api("View").props.map(({ name }) => name), ["id", "marked", "wide"]);
});
