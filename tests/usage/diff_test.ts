import assert from "node:assert/strict";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { Engine } from "../../src/engine/engine.ts";
import { Comparison } from "../../src/usage/changes/comparison.ts";
import { diffMarkdown, diffText } from "../../src/usage/changes/text.ts";
import { project, writeFiles } from "../support/project.ts";
import { appWith, catalogWith, commit, git, known, part, prop } from "./support.ts";

const token = (name, value, fields) => ({
  name,
  value,
  kind: "color",
  source: "@acme/ui",
  ...fields,
});
const typed = (name, type, fields) => ({ name, type, ...fields });
const LABS = { import: "@acme/ui/labs" };

const OLD = catalogWith([
  known("Button", [
    prop("tone", ["calm", "danger", "extraLoud", "odd"]),
    typed("isLoading", "boolean"),
    prop("kind", ["a"], { deprecated: "Use `look` instead." }),
    typed("width", "string | number"),
    typed("onPress", "(event: Event) => void"),
    prop("size", ["s", "m"], { default: "m" }),
    prop("mt", undefined, { shared: true }),
  ]),
  known("Field", [prop("label")]),
  known("Tabs", [], { parts: [part("Tabs.Item", [prop("id")]), part("Tabs.Rule")] }),
  known("Alert", [prop("status")]),
  known("Chip", [prop("text")], { status: "deprecated", replacement: "Tag" }),
  known("Meter", [prop("value"), prop("max")]),
  known("Stars", [prop("count")], LABS),
  known("Tree", [prop("nodes")], LABS),
  known("Sheet", [], LABS),
  known("Box"),
], {
  exports: { "@acme/ui": ["useTheme", "useToast"] },
  tokens: [token("--brand", "#00f"), token("--color-old", "#111"), token("--ink", "#000")],
});

const NEW = catalogWith([
  known("Button", [
    prop("tone", ["calm", "critical", "extra-loud", "fresh"]),
    typed("loading", "boolean"),
    prop("look", ["a"]),
    typed("width", "number"),
    typed("onPress", "(press: Press) => void"),
    prop("size", ["s", "m"], { default: "s", deprecated: true }),
  ]),
  known("Field", [prop("label", undefined, { required: true }), prop("hint")]),
  known("Tabs", [], { parts: [part("Tabs.Tab", [prop("id")])] }),
  known("Alert", [], { namespace: true, parts: [part("Alert.Root")] }),
  known("Tag", [prop("text")]),
  known("Gauge", [prop("value"), prop("max")]),
  known("Stars", [prop("count")]),
  known("Tree", [prop("nodes")]),
  known("Sheet", [], LABS),
], {
  exports: { "@acme/ui/hooks": ["useTheme"] },
  tokens: [token("--accent", "#00f"), token("--ink", "#222")],
});

const upgraded = (files) => appWith(NEW, { "old.json": serializeCatalog(OLD), ...files });
const diffIn = (cwd, job = {}) =>
  new Engine({ cwd }).diff({ old: "old.json", paths: ["."], ...job });
const linesOf = (uses) => uses.map(({ line }) => line);
const hitsOf = ({ changes }, list = "uses") =>
  Object.fromEntries(
    changes.filter((change) => change[list].length > 0)
      .map((change) => [`${change.kind} ${change.subject}`, linesOf(change[list])]),
  );

Deno.test("each change is classed, and moves and renames are told from removals", () => {
  const classed = new Comparison(OLD, NEW).changes.map((one) =>
    [
      one.breaking ? "!" : one.unsure ? "?" : " ",
      one.kind,
      one.subject,
      ...one.kind.match(/moved|renamed/) && one.to ? [one.certain ? "is" : "may be", one.to] : [],
    ].join(" ")
  );
  assert.deepEqual(classed.sort(), [
    "  part-added Alert.Root",
    "  prop-added Field.hint",
    "  prop-deprecated Button.size",
    "  token-value --ink",
    '  value-added Button.tone="fresh"',
    "! component-moved Stars is @acme/ui",
    "! component-moved Tree is @acme/ui",
    "! component-removed Box",
    "! component-renamed Chip is Tag",
    "! component-renamed Meter may be Gauge",
    "! component-split Alert",
    "! export-moved useTheme is @acme/ui/hooks",
    "! export-removed useToast",
    "! part-removed Tabs.Rule",
    "! part-renamed Tabs.Item may be Tabs.Tab",
    "! prop-renamed Button.isLoading may be loading",
    "! prop-renamed Button.kind is look",
    "! prop-required Field.label",
    "! prop-retyped Button.width",
    "! props-narrowed Button",
    "! token-removed --color-old",
    "! token-renamed --brand is --accent",
    '! value-removed Button.tone="odd"',
    '! value-renamed Button.tone="danger" may be critical',
    '! value-renamed Button.tone="extraLoud" is extra-loud',
    "? prop-default Button.size",
    "? prop-retyped Button.onPress",
  ]);
});

Deno.test("a catalog equals itself, and additions alone break nothing", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(OLD, NEW),
      fc.array(fc.boolean(), { minLength: 60 }),
      (all, keep) => {
        const some = (items) => items.filter((item) => item.required || keep.pop());
        const fewer = catalogWith(
          some(all.components).map((one) => ({
            ...one,
            props: some(one.props),
            parts: some(one.parts),
          })),
        );
        assert.deepEqual(new Comparison(all, structuredClone(all)).changes, []);
        assert.deepEqual(new Comparison(fewer, all).changes.filter((one) => one.breaking), []);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

Deno.test("props that one side does not know are not called removed, and that is said", () => {
  const unknown = catalogWith([
    known("Field", undefined, { props: undefined, propsComplete: false }),
  ]);
  const { changes, notCompared } = new Comparison(
    catalogWith([known("Field", [prop("a")])]),
    unknown,
  );
  assert.deepEqual([changes, notCompared], [[], ["Field"]]);
});

Deno.test("the lines that fail are named, and those that only need a look are kept apart", async () => {
  const diff = await diffIn(upgraded({
    "src/page.tsx": `import { Alert, Button as B, Field, Tabs } from "@acme/ui";
      import { Box, useToast } from "@acme/ui";
      export default ({ on, go }) => <Box>
        <B size="s" tone={on ? "odd" : "calm"} />
        <B size="s" tone="calm" width={3} invented />
        <B size="s" width="50%" isLoading mt="2" onPress={go} />
        <Field />
        <Field label="x" /><Field {...go} />
        <Alert status="x" />
        <Tabs.Rule />
        <B />
      </Box>;`,
    "src/page.css": "/* --brand */\n.a { color: var(--brand, red); fill: var(--brand-2) }",
    "src/other.tsx":
      'import { Box } from "other";\nexport default () => <Box className="hover:bg-old/50" />;',
  }));
  assert.deepEqual(hitsOf(diff), {
    "component-removed Box": [2],
    "export-removed useToast": [2],
    'value-removed Button.tone="odd"': [4],
    "prop-retyped Button.width": [6],
    "prop-renamed Button.isLoading": [6],
    "props-narrowed Button": [6],
    "prop-required Field.label": [7],
    "component-split Alert": [9],
    "part-removed Tabs.Rule": [10],
    "prop-deprecated Button.size": [4, 5, 6],
    "token-renamed --brand": [2],
    "token-removed --color-old": [2],
  });
  assert.deepEqual(hitsOf(diff, "related"), {
    "component-removed Box": [3],
    "prop-retyped Button.onPress": [6],
    "prop-default Button.size": [11],
  });
});

Deno.test("a break is followed through barrels, namespaces and wrappers", async () => {
  const diff = await diffIn(upgraded({
    "kit.ts": 'export * from "@acme/ui";',
    "save.tsx":
      'import { Button } from "./kit"; export const Save = (all) => <Button size="s" {...all} />;',
    "page.tsx": `import * as ui from "@acme/ui";
      import { Meter } from "./kit";
      import { Save } from "./save";
      export default () => <ui.Box>
        <Save tone="odd" />
        <Big isLoading={busy} />
      </ui.Box>;
      import styled from "styled-components";
      const Big = styled(ui.Button)({});`,
  }));
  const { "prop-deprecated Button.size": _, ...hits } = hitsOf(diff);
  assert.deepEqual(hits, {
    "component-renamed Meter": [2],
    "component-removed Box": [4],
    "prop-renamed Button.isLoading": [6],
    'value-removed Button.tone="odd"': [5],
  });
});

Deno.test("--fix makes the certain changes only, keeps the file's bytes, and settles", async () => {
  const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const cwd = upgraded({
    "a.tsx": saved(`import { Button, Chip, Meter, useTheme } from '@acme/ui'
import { Stars, Sheet, Tree as T } from '@acme/ui/labs'
export default (rest) => <Chip text="x">
  <Button kind="a" tone="extraLoud" isLoading /><Button kind="a" {...rest} tone="danger" />
</Chip>
`),
    "b.tsx":
      'import { Stars, Tree } from "@acme/ui/labs";\nimport { Chip } from "@acme/ui";\nexport const all = { Chip };',
    "c.css": ".a { color: var(--brand) }",
  });
  const first = await diffIn(cwd, { fix: true });
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  assert.equal(
    read("a.tsx"),
    saved(`import { Tree as T, Stars, Button, Tag, Meter } from '@acme/ui'
import { useTheme } from '@acme/ui/hooks'
import { Sheet } from '@acme/ui/labs'
export default (rest) => <Tag text="x">
  <Button look="a" tone="extra-loud" isLoading /><Button kind="a" {...rest} tone="danger" />
</Tag>
`),
  );
  assert.equal(
    read("b.tsx"),
    'import { Stars, Tree } from "@acme/ui";\nimport { Tag as Chip } from "@acme/ui";\nexport const all = { Chip };',
  );
  assert.equal(read("c.css"), ".a { color: var(--accent) }");
  const second = await diffIn(cwd, { fix: true });
  assert.equal(second.fixed, 0);
  assert.deepEqual(second.changes, first.changes);
});

Deno.test("a read-only file is left, and a broken one is named", async () => {
  const cwd = upgraded({ "a.css": ".a { color: var(--brand) }", "b.tsx": "<Box" });
  chmodSync(join(cwd, "a.css"), 0o444);
  const { fixed, warnings } = await diffIn(cwd, { fix: true });
  assert.equal(fixed, 0);
  assert.match(
    warnings.join("\n"),
    /^b.tsx:1 was not searched.*\nDid not fix a.css, as the file is read-only/,
  );
});

Deno.test("a component that was moved by hand is still held to its new props", async () => {
  const [old, next] = [[prop("count"), prop("half")], [prop("count")]];
  const cwd = appWith(catalogWith([known("Stars", next)]), {
    "old.json": serializeCatalog(catalogWith([known("Stars", old, LABS)])),
    "a.tsx": 'import { Stars } from "@acme/ui";\nexport default () => <Stars half="x" />;',
  });
  assert.deepEqual(hitsOf(await diffIn(cwd)), { "prop-removed Stars.half": [2] });
});

const button = (tones) =>
  `export const Button = (props: { tone?: ${tones} }) => <button>{props.tone}</button>;`;

Deno.test("git refs are compared from their source, with no catalog committed", async () => {
  const cwd = project({
    "package.json": {},
    ".gitignore": ".dsx",
    "ds/button.tsx": button('"calm" | "loud"'),
    "ds/card.tsx": "export const Card = () => <div />;",
    "app.tsx":
      'import { Button } from "./ds/button";\nimport { Card } from "./ds/card";\nexport default () => <Button tone="loud" />;',
  });
  commit(cwd);
  git(cwd, ["tag", "v1"]);
  commit(cwd, { "ds/button.tsx": button('"calm"') });
  rmSync(join(cwd, "ds/card.tsx"));
  await new Engine({ cwd }).index({ sources: ["./ds"] });
  const loud = { 'value-removed Button.tone="loud"': [3] };
  assert.deepEqual(hitsOf(await diffIn(cwd, { old: "v1" })), {
    ...loud,
    "component-removed Card": [2],
  });
  assert.deepEqual(hitsOf(await diffIn(cwd, { old: "v1", new: "HEAD" })), loud);
  writeFiles(cwd, { "ds/button.tsx": button('"calm" | "odd"') });
  for (const _ of ["once", "again"]) {
    const { changes } = await diffIn(cwd, { old: ".dsx/catalog.json" });
    assert.deepEqual(changes.map(({ kind }) => kind), ["value-added"]);
  }
  await assert.rejects(diffIn(cwd, { old: "v2" }), /no catalog, folder, package or git commit/);
});

const library = (folder, version, tones) => ({
  [`${folder}/package.json`]: { name: "kit", version, types: "index.d.ts" },
  [`${folder}/index.d.ts`]:
    `export declare function Button(props: { tone?: ${tones} }): import("react").JSX.Element;`,
});

Deno.test("an upgrade shows from a folder, an alias or a commit, though nobody has indexed it", async () => {
  const cwd = project({
    "package.json": { dependencies: { kit: "1" } },
    ".gitignore": "node_modules",
    ...library("node_modules/kit", "1.0.0", '"calm" | "loud"'),
    ...library("node_modules/kit-old", "1.0.0", '"calm" | "loud"'),
    "app.tsx": 'import { Button } from "kit";\nexport default () => <Button tone="loud" />;',
  });
  await new Engine({ cwd }).index({ sources: ["kit"] });
  commit(cwd);
  writeFiles(cwd, library("node_modules/kit", "2.0.0", '"calm"'));
  const outside = join(project(library("v1", "1.0.0", '"calm" | "loud"')), "v1");
  for (const old of ["HEAD", "kit-old", outside]) {
    const diff = await diffIn(cwd, { old });
    assert.equal(diff.new, "kit 2.0.0");
    assert.equal(diff.changes.length, 1);
    assert.deepEqual(hitsOf(diff), { 'value-removed Button.tone="loud"': [2] });
  }
});

Deno.test("a library's words stay text in Markdown and on the terminal", async () => {
  const note = "See [this](https://x.example) <img src=x> @team \x1b[2J `` # now";
  const cwd = appWith(catalogWith([known("Field", [prop("a", undefined, { deprecated: note })])]), {
    "old.json": serializeCatalog(catalogWith([known("Field", [prop("a")])])),
  });
  const diff = await diffIn(cwd);
  assert.match(
    diffMarkdown(diff),
    /## Deprecated\n\n- `Field.a` is deprecated. See \\\[this\\\].* \\<img src=x\\> @<!-- -->team/,
  );
  assert.ok(!diffText(diff, { bold: String }).includes("\x1b"));
});

Deno.test("a Vue template is hit by its events, slots and props in either spelling", async () => {
  const vue = (name, props, fields) =>
    known(name, props, { framework: "vue", fallthrough: true, ...fields });
  const old = catalogWith([
    vue("AcList", [prop("rowHeight")], {
      events: [{ name: "rowClick" }],
      slots: [{ name: "empty" }],
    }),
    vue("AcChip", [], { status: "deprecated", replacement: "AcTag" }),
  ]);
  const script = (names) => `<script setup>import { ${names} } from "@acme/ui";</script>`;
  const template = `
    <template><ac-list
      row-height="2"
      @row-click="go">
      <template #empty><ac-chip /></template>
    </ac-list></template>`;
  const cwd = appWith(catalogWith([vue("AcList", [], { events: [], slots: [] }), vue("AcTag")]), {
    "old.json": serializeCatalog(old),
    "a.vue": script("AcList, AcChip") + template,
  });
  assert.deepEqual(hitsOf(await diffIn(cwd, { fix: true })), {
    "prop-removed AcList.rowHeight": [3],
    "event-removed AcList@rowClick": [4],
    "slot-removed AcList#empty": [5],
  });
  assert.equal(
    readFileSync(join(cwd, "a.vue"), "utf8"),
    script("AcList, AcTag as AcChip") + template,
  );
});

Deno.test("a library that is not built is compared from its source, under its own name", async () => {
  const version = (folder, tones) => ({
    [`${folder}/package.json`]: { name: "kit", version: "1.0.0", main: "dist/index.js" },
    [`${folder}/src/index.ts`]: 'export * from "./button";',
    [`${folder}/src/button.tsx`]: button(tones),
  });
  const cwd = project({
    ...version("a", '"calm" | "loud"'),
    ...version("b", '"calm"'),
    "app.tsx": 'import { Button } from "kit";\nexport default () => <Button tone="loud" />;',
  });
  const diff = await diffIn(cwd, { old: "a", new: "b" });
  assert.deepEqual(hitsOf(diff), { 'value-removed Button.tone="loud"': [2] });
  assert.deepEqual([diff.changes.length, diff.files], [1, 1]);
});

Deno.test("a commit that holds nothing to compare is an error, and never no change", async () => {
  const sources = [{ id: "@acme/ui", kind: "package", version: "2" }];
  const cwd = appWith({ ...NEW, sources }, { ".gitignore": ".dsx" });
  commit(cwd);
  await assert.rejects(diffIn(cwd, { old: "HEAD" }), /catalog.json was not committed/);
});

Deno.test("a lost prop hits a tag that is rendered as another library's component", async () => {
  const item = (...props) =>
    catalogWith([known("Item", [prop("as"), ...props], { polymorphicBy: ["as"] })]);
  const cwd = appWith(item(), {
    "old.json": serializeCatalog(item(prop("dense"))),
    "a.tsx": `import { Item } from "@acme/ui"; import { Link } from "router";
      export default () => <Item as={Link} to="/" dense="x" />;`,
  });
  assert.deepEqual(hitsOf(await diffIn(cwd)), { "prop-removed Item.dense": [2] });
});

Deno.test("what was unstable is pointed to its stable name, and not to a deprecated twin", () => {
  const props = [prop("gap"), prop("columns")];
  const { changes } = new Comparison(
    catalogWith([known("Unstable_Grid2", props), known("Grid")], {
      exports: { "@acme/ui": ["unstable_make"] },
    }),
    catalogWith([known("Grid"), known("GridLegacy", props, { status: "deprecated" })], {
      exports: { "@acme/ui": ["make"] },
    }),
  );
  const successors = changes.filter(({ breaking }) => breaking).map((
    { subject, to },
  ) => [subject, to]);
  assert.deepEqual(successors, [["Unstable_Grid2", "Grid"], ["unstable_make", "make"]]);
});

Deno.test("an import from a module that the old catalog lacks is named as not compared", async () => {
  const { warnings } = await diffIn(
    upgraded({ "a.ts": 'import type { Scale } from "@acme/ui/deep/scale";' }),
  );
  assert.deepEqual(warnings, ["Check these imports yourself, as they were not compared: a.ts:1."]);
});

Deno.test("a file whose tags cannot be read is named, and does not pass for unharmed", async () => {
  const diff = await diffIn(upgraded({
    "src/page.tsx": 'import { Button } from "@acme/ui";\nexport default <Button />;',
    "src/guide.mdx": 'import { Box } from "@acme/ui";\n\n<Box />',
    "src/notes.mdx": "# No components",
    "src/Page.vue": '<template lang="pug">\nBox\n</template>',
  }));
  assert.deepEqual(diff.tagsUnread, ["src/guide.mdx", "src/Page.vue"]);
  assert.match(diff.warnings.join(), /tags cannot be read: src\/guide.mdx, src\/Page.vue/);
  assert.match(diffText(diff, { bold: String }), /No breaking change hits what could be read/);
});

Deno.test("a token is compared in each package that has a value of its own for it", () => {
  const withInk = (...values) =>
    catalogWith([], {
      tokens: values.map((value, i) => token("--ink", value, { within: [`app${i}`] })),
    });
  const messages = (...values) =>
    new Comparison(withInk("#000", "#111"), withInk(...values)).changes.map(({ message }) =>
      message
    );
  assert.deepEqual(messages("#000", "#111"), []);
  assert.deepEqual(messages("#222", "#111"), ["`--ink` was `#000`, and is `#222`."]);
  assert.deepEqual(messages("#000", "#333"), ["`--ink` was `#111`, and is `#333`."]);
});
