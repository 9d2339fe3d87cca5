import assert from "node:assert/strict";
import { checkProject } from "../../src/check/check_project.ts";
import { reindexLocal } from "../../src/catalog/refresh.ts";
import { filesOnDisk, withChanges } from "../../src/project/files.ts";
import { indexed, installedPackage } from "../catalog/support.ts";

const paths = (table, more) => ({ compilerOptions: { paths: table, ...more } });
const button = (types) =>
  `import type { Tone } from "${types}";
  export const Button = (props: { tone?: Tone }) => <button>{props.tone}</button>;`;
const TYPES = { "src/types.ts": 'export type Tone = "calm" | "loud";' };

const SHARED_CONFIG = {
  ...installedPackage("@acme/tsconfig", {}, {
    "app.json": paths({ "@/*": ["${configDir}/src/*"] }),
  }),
  "tsconfig.json": { extends: "@acme/tsconfig/app.json" },
};

/** Each has its files, its import of the types, and the button's import in the catalog and in a page. */
const PROJECTS = {
  "aliases from a shared tsconfig": [SHARED_CONFIG, "@/types", "@/ds/button"],
  "an inherited baseUrl": [
    {
      "base.json": { compilerOptions: { baseUrl: "src" } },
      "tsconfig.json": { extends: "./base.json", ...paths({ "@/*": ["*"] }) },
    },
    "@/types",
    "@/ds/button",
  ],
  "aliases in a referenced config": [
    {
      "tsconfig.json": { files: [], references: [{ path: "./tsconfig.web.json" }] },
      "tsconfig.web.json": paths({ "web/*": ["./src/*"] }),
    },
    "web/types",
    "web/ds/button",
  ],
  "a package's imports": [
    {
      "package.json": { imports: { "#types": "./src/types.ts", "#ds/*": "./src/ds/*.tsx" } },
    },
    "#types",
    "#ds/button",
  ],
  "an alias that only the bundler knows": [{}, "@/types", "./src/ds/button", "./ds/button"],
  "aliases that only the page's folder has": [
    { "src/tsconfig.json": paths({ "+/*": ["./*"] }) },
    "+/types",
    "./src/ds/button",
    "+/ds/button",
  ],
};

for (const [name, [files, types, listed, written = listed]] of Object.entries(PROJECTS)) {
  Deno.test(`index and check agree on imports: ${name}`, async () => {
    const { root, catalog, api, prop, warnings } = await indexed({
      ...TYPES,
      "src/ds/button.tsx": button(types),
      "src/App.tsx": `import { Button } from "${written}";
        export default () => <><Button tone="red" /><button>Save</button></>;`,
      ...files,
    }, "./src/ds");
    assert.deepEqual(
      [api("Button").import, prop("Button", "tone").values, warnings],
      [listed, ["calm", "loud"], []],
    );
    const { findings } = await checkProject({ catalog, root, paths: ["src/App.tsx"] });
    assert.deepEqual(findings.map(({ rule }) => rule), ["invalid-value", "raw-element"]);
    assert.ok(findings[1].message.includes(`from "${written}"`), findings[1].message);
  });
}

Deno.test("a component that git ignores is neither listed nor checked", async () => {
  const draft = 'export const Draft = () => <i style={{ color: "#f00" }} />;';
  const { root, catalog, names } = await indexed({
    ".gitignore": "*.local.tsx\nlib/",
    "src/ds/.gitignore": "drafts/\n!lib/",
    "src/ds/tag.tsx": "export const Tag = () => <b />;",
    "src/ds/lib/chip.tsx": "export const Chip = () => <b />;",
    "src/ds/draft.local.tsx": draft,
    "src/ds/drafts/draft.tsx": draft,
  }, "./src/ds");
  assert.deepEqual(names, ["Chip", "Tag"]);
  const { files, findings } = await checkProject({ catalog, root, paths: ["."] });
  assert.deepEqual([files, findings], [2, []]);
});

Deno.test("a generated folder whose every file is ignored is indexed when it is named", async () => {
  const files = { ".gitignore": "gen/*", "gen/tag.tsx": "export const Tag = () => <b />;" };
  assert.deepEqual((await indexed(files, "./gen")).names, ["Tag"]);
});

Deno.test("imports that fall back to paths for want of a shared tsconfig say so", async () => {
  const { api, warnings } = await indexed({
    "tsconfig.json": SHARED_CONFIG["tsconfig.json"],
    "src/ds/tag.tsx": "export const Tag = () => <b />;",
  }, "./src/ds");
  assert.equal(api("Tag").import, "./src/ds/tag");
  assert.match(warnings.join(), /extends @acme\/tsconfig\/app.json, which is not there/);
});

Deno.test("a recorded edit keeps the imports that an installed tsconfig gave", async () => {
  const files = { ...SHARED_CONFIG, ...TYPES, "src/ds/button.tsx": button("@/types") };
  const { root, catalog } = await indexed(files, "./src/ds");
  const changes = new Map([["src/types.ts", 'export type Tone = "calm" | "dim";']]);
  const { components: [{ import: specifier, props }] } = await reindexLocal(
    catalog,
    withChanges(filesOnDisk(root), changes),
    [...changes.keys()],
  );
  assert.deepEqual([specifier, props[0].values], ["@/ds/button", ["calm", "dim"]]);
});
