import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import Papa from "papaparse";
import { Engine } from "../../src/engine/engine.ts";
import { render as csv } from "../../src/report/usage/csv.ts";
import { render as page } from "../../src/report/usage/page.ts";
import { sampleCommits } from "../../src/usage/counts/history.ts";
import { usageText } from "../../src/usage/counts/text.ts";
import { appWith, catalogWith, commit, git, known, part, prop } from "./support.ts";

const is = (id) => ({ concepts: [{ id, weight: 1, why: "name" }] });
const CATALOG = catalogWith([
  known("Button", [
    prop("variant", ["solid", "ghost"]),
    prop("size"),
    prop("as"),
    prop("asChild"),
    prop("quiet", undefined, { deprecated: "Use variant" }),
  ], is("button")),
  known("Dialog", [], { ...is("dialog"), parts: [part("Dialog.Title")] }),
  known("Link", [prop("href")], is("link")),
  known("Badge"),
  known("Chip", [], { status: "deprecated", replacement: "Badge" }),
  known("StarIcon", [], { icon: true }),
], { tokens: [{ name: "--brand", value: "#123456", kind: "color", source: "@acme/ui" }] });

const UI = 'import { Button, Chip, Dialog } from "@acme/ui";\n';
const usageIn = (cwd, job = {}) => new Engine({ cwd }).usage({ paths: ["."], ...job });
const usageOf = (files, job) => usageIn(appWith(CATALOG, files), job);
const named = ({ components }, name) => components.find((one) => one.name === name);

Deno.test("uses are counted through aliases, namespaces, barrels and wrappers", async () => {
  const usage = await usageOf({
    "src/kit.ts": 'export { Button as Action } from "@acme/ui";',
    "src/save.tsx":
      `${UI}export const Save = ({ look, ...rest }) => <Button variant={look} {...rest} />;`,
    "src/page.tsx": `import * as ui from "@acme/ui";
      import { Link } from "@acme/ui";
      import { Action } from "./kit";
      import { Save } from "./save";
      export default ({ on }) => <div>
        <Action variant={on ? "solid" : "ghost"} as={Link} />
        <ui.Dialog.Title />
        <Save look="ghost" /><Save />
      </div>;`,
  });
  const { uses, wrapped, passed, files, props, unusedProps } = named(usage, "Button");
  assert.deepEqual({ uses, wrapped, passed, files }, { uses: 2, wrapped: 2, passed: 0, files: 2 });
  assert.deepEqual(props.variant, { uses: 3, values: { ghost: 2, solid: 1 } });
  assert.deepEqual(unusedProps, ["size", "asChild", "quiet"]);
  assert.deepEqual([named(usage, "Link").uses, named(usage, "Link").passed], [0, 1]);
  assert.deepEqual(named(usage, "Dialog.Title").places, [{ file: "src/page.tsx", line: 7 }]);
  assert.deepEqual(usage.unused, ["Badge", "Chip"]);
  assert.equal(usage.adoption, 100);
});

const MIXED = {
  "src/parts/fancy.tsx": "export const FancyButton = () => <button>x</button>;",
  "src/parts/modal.tsx": "export const Modal = () => <div />;",
  "src/parts/mine.tsx":
    `${UI}const Frame = () => <Dialog />; export const MyDialog = () => <Frame />;`,
  "src/parts/index.ts": 'export * from "./fancy"; export * from "./modal"; export * from "./mine";',
  "src/pages/page.tsx": `${UI}import { FancyButton, Modal, MyDialog } from "../parts";
    import { Badge } from "other-kit";
    import { Link } from "react-router";
    export default () => <main>
      <Button asChild><Link /></Button><Link />
      <FancyButton /><Modal /><Modal /><MyDialog /><Badge />
    </main>;`,
};

Deno.test("adoption weighs the system against what stands in its place, and nothing else", async () => {
  const usage = await usageOf(MIXED);
  assert.deepEqual(usage.elements, {
    system: 2,
    wrappers: 0,
    raw: 1,
    duplicates: 3,
    otherLibraries: 1,
    rest: 6,
  });
  assert.equal(usage.adoption, 28.5);
  assert.deepEqual(usage.alternatives.map(({ name, from, instead }) => [name, from, instead]), [
    ["Modal", "src/parts/modal.tsx", "Dialog"],
    ["FancyButton", "src/parts/fancy.tsx", "Button"],
    ["Badge", "other-kit", "Badge"],
    ["<button>", undefined, "Button"],
  ]);
});

Deno.test("a router's link round text stands in the place of the system's link", async () => {
  const { adoption, alternatives } = await usageOf({
    "src/page.tsx": `${UI}import NextLink from "next/link"; import { Link } from "react-router";
      export default () => <>
        <Link to="/">Home</Link><NextLink href="/">Home</NextLink>
        <Link to="/"><Button /></Link><Button asChild><Link to="/">Home</Link></Button>
      </>;`,
  });
  assert.equal(adoption, 50);
  assert.deepEqual(alternatives.map(({ from, instead }) => `${from} ${instead}`).sort(), [
    "next Link",
    "react-router Link",
  ]);
});

Deno.test("a folder counted alone has the figures of its row in the whole", async () => {
  const cwd = appWith(CATALOG, MIXED);
  const { by, groups } = await usageIn(cwd);
  assert.deepEqual([by, ...groups.map(({ name }) => name)], ["folder", "src/pages", "src/parts"]);
  for (const { name, elements } of groups) {
    assert.deepEqual((await usageIn(cwd, { paths: [name] })).elements, elements);
  }
});

Deno.test("a monorepo is split by workspace", async () => {
  const member = (name) => ({ name, dependencies: { "@acme/ui": "1" } });
  const { by, groups } = await usageOf({
    "apps/a/package.json": member("a"),
    "apps/a/page.tsx": `${UI}export default () => <><Button /><Button /></>;`,
    "apps/b/package.json": member("b"),
    "apps/b/page.tsx": "export default () => <button />;",
  });
  assert.equal(by, "workspace");
  assert.deepEqual(groups.map(({ name, adoption }) => [name, adoption]), [["apps/a", 100], [
    "apps/b",
    0,
  ]]);
});

Deno.test("settings and comments hide no use, and tests and broken files are named as left out", async () => {
  const usage = await usageOf({
    "dsx.json": { check: { rules: { "raw-element": "off", deprecated: "off" } } },
    "src/page.tsx": `${UI}export default () => <>
      {/* dsx-ignore raw-element -- why */}
      <button /><Chip /><Button quiet />
    </>;`,
    "src/page.css": ".a { color: var(--brand); background: #f00; border-color: #f00 }",
    "src/page.test.tsx": `${UI}<Dialog />;`,
    "src/broken.tsx": `${UI}<Dialog`,
  });
  assert.equal(usage.elements.raw, 1);
  assert.deepEqual(usage.deprecated.map(({ subject }) => subject), ["Chip", "Button quiet"]);
  assert.deepEqual(usage.styles, { tokens: 1, raw: 2, share: 33.3 });
  assert.deepEqual(usage.rawValues, [{ value: "#f00", uses: 2 }]);
  assert.deepEqual(usage.leftOut, { test: 1 });
  assert.ok(usage.unused.includes("Dialog"));
  assert.match(usage.warnings[0], /^src\/broken.tsx:2 is not counted/);
});

Deno.test("with nothing that decides it, adoption is unknown", async () => {
  const usage = await usageOf({ "src/page.tsx": "export default () => <div />;" });
  assert.equal(usage.adoption, null);
  assert.match(usageText(usage, { bold: String }), /^No element here/);
  assert.doesNotMatch(page(usage), /NaN|undefined|null/);
});

Deno.test("a component that three files share is a candidate", async () => {
  const user = 'import { Price } from "./price"; export default () => <Price />;';
  const files = { "price.tsx": "export const Price = () => <b />;", "a.tsx": user, "b.tsx": user };
  assert.deepEqual((await usageOf(files)).candidates, []);
  const [{ name, file }] = (await usageOf({ ...files, "c.tsx": user })).candidates;
  assert.deepEqual([name, file], ["Price", "price.tsx"]);
});

Deno.test("history counts each commit's own files, and leaves the working tree alone", async () => {
  const cwd = appWith(CATALOG, {});
  commit(cwd, { "src/a.tsx": "export default () => <button />;" }, "2025-01-01T00:00:00Z");
  commit(cwd, { "src/b.tsx": `${UI}export default () => <Button />;` }, "2025-06-01T00:00:00Z");
  git(cwd, ["mv", "src/b.tsx", "src/c.tsx"]);
  commit(cwd, {}, "2025-07-01T00:00:00Z");
  rmSync(join(cwd, "src/a.tsx"));
  const usage = await usageIn(join(cwd, "src"), { history: 12 });
  assert.deepEqual(usage.history.map(({ adoption }) => adoption), [0, 50, 50, 100]);
  assert.equal(git(cwd, ["status", "--porcelain"]), " D src/a.tsx\n");
  assert.match(page(usage), /aria-label="Adoption: Adoption from 0% to 100%"/);
});

Deno.test("sampled commits are distinct and in order, from the first to the latest", () => {
  const times = fc.array(fc.nat(1e6), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(times, fc.integer({ min: 2, max: 15 }), (all, most) => {
      const log = all.map((time, id) => `${id} ${time}`).reverse();
      const ids = sampleCommits({ commit: () => "", fields: () => log }, [], most)
        .map(({ id }) => Number(id));
      assert.ok(ids.length <= most);
      assert.deepEqual(ids, [...new Set(ids)].sort((a, b) => a - b));
      assert.deepEqual([ids[0], ids.at(-1)], [0, all.length - 1]);
    }),
    { seed: 1 },
  );
});

Deno.test("code stays text in the page, the table and the terminal", async () => {
  const usage = await usageOf({
    "src/page.tsx": `${UI}export default () => <>
      <Button size="=1+1" __proto__="__proto__" /><Button size={"<script>\\u001b[2J"} />
    </>;`,
  });
  const values = Papa.parse(csv(usage), { header: true }).data.filter(({ kind }) =>
    kind === "value"
  );
  assert.deepEqual(values.map(({ value }) => value).sort(), ["'=1+1", "<script>", "__proto__"]);
  assert.doesNotMatch(page(usage), /<script/);
  assert.match(page(usage), /&lt;script&gt;/);
  assert.ok(!usageText(usage, { bold: String, all: true }).includes("\x1b"));
});

Deno.test("a Vue template counts as JSX does, whichever way it spells a name", async () => {
  const catalog = catalogWith([
    known("AcButton", [prop("iconSize")], { framework: "vue", ...is("button") }),
  ]);
  const usage = await usageIn(appWith(catalog, {
    "MyButton.vue": "<template><button /></template>",
    "page.vue":
      `<script setup>import { AcButton } from "@acme/ui"; import MyButton from "./MyButton.vue";</script>
      <template><ac-button icon-size="s" /><AcButton :iconSize="'s'" /><my-button /></template>`,
  }));
  assert.deepEqual(named(usage, "AcButton").props, { iconSize: { uses: 2, values: { s: 2 } } });
  assert.deepEqual(usage.alternatives.map(({ name }) => name).sort(), ["<button>", "MyButton"]);
  assert.equal(usage.adoption, 50);
});

Deno.test("a variable that is rendered is no home-made component, whatever its name", async () => {
  const usage = await usageOf({ "a.tsx": "export default ({ badge: Badge }) => <Badge />;" });
  assert.deepEqual(usage.alternatives, []);
});

Deno.test("raw values count in the styles of a library's earlier package too", async () => {
  const { rawValues } = await usageOf({
    "a.js": `import { makeStyles } from "@material-ui/core";
      export const useStyles = makeStyles((theme) => ({ item: { padding: "10px" } }));`,
  });
  assert.deepEqual(rawValues, [{ value: "10px", uses: 1 }]);
});

Deno.test("a file whose tags cannot be read gets a warning", async () => {
  const { warnings } = await usageOf({
    "src/guide.mdx": `${UI}\n<Button />`,
    "src/Page.vue": '<template lang="pug">\nbutton\n</template>',
  });
  assert.match(warnings.join(), /not counted: src\/guide.mdx, src\/Page.vue/);
});
