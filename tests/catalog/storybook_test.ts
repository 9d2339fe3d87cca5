import assert from "node:assert/strict";
import { join } from "node:path";
import { project, SHARED, testWithShared } from "../support/project.ts";
import { declared, indexed, indexedIn, installedPackage, once } from "./support.ts";

const entry = (name, more = {}) => ({
  name,
  import: `import { Frame, ${name.split(".")[0]} } from "kit";`,
  stories: [{ name: "Basic", snippet: `const Basic = () => <${name} id="${name}" />;` }],
  ...more,
});
const literal = (value) => ({ name: "literal", value: `'${value}'` });
const manifest = (components) => ({ v: 0, components });

const COMPONENTS = {
  "table": entry("Table", {
    reactDocgen: {
      props: {
        size: {
          tsType: { name: "union", raw: "'s' | 'm'", elements: [literal("s"), literal("m")] },
          defaultValue: { value: "'m'" },
        },
        tone: { tsType: { name: "union", elements: [literal("a"), { name: "Other" }] } },
        align: { type: { name: "enum", value: [{ value: "'start'" }] }, required: true },
        dense: { type: { name: "bool" }, description: "Tight rows.\n@default false" },
        compact: { description: "@deprecated Use dense." },
        zebra: { description: "Deprecated: rows are striped already." },
      },
    },
  }),
  "table-sorting": entry("Table", { stories: [{ name: "Sorted", snippet: "<Table sorted />" }] }),
  "nav": entry("Nav", {
    description: "Links to pages.\n\n```tsx\n<Nav wide />\n```",
    reactDocgenTypescript: {
      props: { kind: { type: { name: "enum", value: [{ value: '"top"' }, { value: '"side"' }] } } },
    },
    subcomponents: { Item: { name: "Item" }, "Nav.Group": { name: "Nav.Group" } },
  }),
  "hooks-usething": entry("useThing"),
  "tokens-colors": {
    name: "Colors",
    docs: {
      a: {
        title: "Tokens/Colors",
        content: 'import { Meta } from "x";\n\n<Meta title="y" />\n\n# Colors\n\nUse roles.',
      },
    },
  },
  "examples-checkout": entry("Checkout"),
  "tabs": entry("TabsExample", {
    import: 'import { Tabs } from "kit";',
    stories: [{ name: "A", snippet: '<Tabs id="t" />' }],
  }),
  "fold": entry("Fold.Item", {
    stories: [{ name: "A", snippet: "<Fold.Item><Fold.Body /></Fold.Item>" }],
  }),
  "alias": entry("Pill", {
    import: 'import Icon from "icons";\nimport { Chip as Pill } from "kit/chips";',
  }),
  "broken": entry("Toast", {
    path: "/home/jo/Toast.stories.tsx",
    error: { message: "File: /home/jo/secret.tsx" },
  }),
  "deprecated-badge": entry("Badge", { stories: [{ name: "Old", snippet: "<Badge old />" }] }),
  "badge": entry("Badge"),
  "flash": entry("Flash", { jsDocTags: { deprecated: [""] } }),
  "components-deprecated-badge": entry("DeprecatedBadge"),
  "long": entry("Card", {
    stories: [{
      name: "Long",
      snippet: `const Long = () => <Frame>\n${"<p />\n".repeat(120)}<Card flat /></Frame>;`,
    }],
  }),
  "bad": { name: 7 },
};

const inline = once(() => indexed({ "m.json": manifest(COMPONENTS) }, "m.json"));

Deno.test("an entry is a stories file: namesakes merge; hooks, pages, demos and wrappers go", async () => {
  const { names, api, catalog } = await inline();
  assert.equal(
    names.join(" "),
    "Badge Badge Card Chip DeprecatedBadge Flash Fold Nav Table Tabs Toast",
  );
  assert.deepEqual(api("Table").stories, ["Basic", "Sorted"]);
  assert.deepEqual(api("Fold").parts.map(({ name }) => name), ["Fold.Item", "Fold.Body"]);
  assert.deepEqual(catalog.guides.map(({ text }) => text), ["# Colors\n\nUse roles."]);
  assert.equal(api("Chip").import, "kit/chips");
});

Deno.test("props come from each docgen, and never prove a name wrong", async () => {
  const { prop, api } = await inline();
  assert.deepEqual([prop("Table", "size").values, prop("Table", "size").default], [
    ["s", "m"],
    "m",
  ]);
  assert.equal(prop("Table", "tone").open, true);
  assert.deepEqual([prop("Table", "align").values, prop("Table", "align").required], [
    ["start"],
    true,
  ]);
  assert.deepEqual(prop("Table", "dense"), {
    name: "dense",
    type: "boolean",
    default: "false",
    description: "Tight rows.",
  });
  assert.ok(prop("Table", "compact").deprecated && prop("Table", "zebra").deprecated);
  assert.deepEqual(prop("Nav", "kind").values, ["top", "side"]);
  assert.deepEqual([api("Table").propsComplete, api("Toast").props], [false, undefined]);
});

Deno.test("deprecation is a tag or an id, never a name, and keeps its stories to itself", async () => {
  const { api, catalog } = await inline();
  assert.deepEqual(["Flash", "DeprecatedBadge", "Badge"].map((name) => api(name).status), [
    "deprecated",
    "current",
    "current",
  ]);
  assert.deepEqual(catalog.components.slice(0, 2).map((one) => one.stories), [["Basic"], ["Old"]]);
});

Deno.test("an entry with an error keeps its stories, and passes on no message or path", async () => {
  const { api, text } = await inline();
  assert.equal(api("Toast").examples.length, 1);
  assert.ok(!text.includes("/home/jo"));
});

Deno.test("subcomponents are qualified once, and examples are short and free of helpers", async () => {
  const { api } = await inline();
  assert.deepEqual(api("Nav").parts.map(({ name }) => name), ["Nav.Item", "Nav.Group"]);
  assert.equal(api("Nav").description, "Links to pages.");
  assert.equal(api("Nav").examples.at(-1).code, "<Nav wide />");
  assert.equal(api("Card").examples[0].code, "<Card flat />");
});

Deno.test("one bad entry costs that entry and a warning; all bad is an error", async () => {
  assert.match((await inline()).warnings.join("\n"), /^m.json: left out bad \(name: /);
  await assert.rejects(
    indexed({ "m.json": manifest({ bad: 1 }) }, "m.json"),
    /none of its entries/,
  );
});

Deno.test("an installed package decides the imports, even if nobody named it", async () => {
  const { catalog, api, warnings } = await indexed({
    "m.json": manifest({ a: entry("Nav"), b: entry("Picker"), c: entry("Gone") }),
    ...installedPackage("kit", { exports: { ".": "./a.d.ts", "./labs": "./b.d.ts" } }, {
      "a.d.ts": declared("Nav"),
      "b.d.ts": declared("Picker"),
    }),
  }, "m.json");
  assert.deepEqual(catalog.components.map((one) => one.import), ["kit", "kit/labs"]);
  assert.deepEqual([api("Picker").sources, api("Picker").examples.length], [["kit", "m.json"], 1]);
  assert.match(warnings[0], /does not export: Gone/);
});

const reference = (file, id) => ({ $ref: `${file}#/components/${id}` });
const SPLIT = {
  "site/manifests/components.json": {
    v: 1,
    components: {
      "é": {
        name: "Dial",
        docgen: reference("../services/x1.json", "é"),
        stories: reference("../services/x2.json", "é"),
      },
      "out": { name: "Leak", docgen: reference("../../secret.json", "out") },
    },
  },
  "site/manifests/docs.json": {
    v: 1,
    docs: { start: { title: "Start", mdx: reference("../services/x2.json", "page") } },
  },
  "site/services/x1.json": {
    components: {
      "é": {
        jsDocTags: { deprecated: ["Gone soon."] },
        argTypes: { mode: { type: { name: "enum", value: ["a", "b"] } } },
      },
    },
  },
  "site/services/x2.json": {
    components: {
      "é": {
        import: 'import { Dial } from "kit";',
        stories: { one: { name: "One", snippet: '<Dial mode="a" />' } },
      },
      page: { content: "Import the styles once." },
    },
  },
  "secret.json": { components: { out: { description: "Secret" } } },
};

function assertSplit({ names, api, prop, catalog, warnings }) {
  assert.deepEqual(names, ["Dial"]);
  assert.deepEqual([api("Dial").status, api("Dial").import, prop("Dial", "mode").values], [
    "deprecated",
    "kit",
    ["a", "b"],
  ]);
  assert.deepEqual(catalog.guides.map(({ name }) => name), ["Start"]);
  assert.match(warnings.join(), /left out out/);
}

Deno.test("the split form follows its references, inside the build only", async () => {
  assertSplit(await indexed(SPLIT, "site"));
});

async function serving(handler, use) {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handler);
  try {
    await use(`http://127.0.0.1:${server.addr.port}`);
  } finally {
    await server.shutdown();
  }
}

Deno.test("a URL under a subpath is read, and its password and query are not stored", () =>
  serving((request) => {
    const { pathname } = new URL(request.url);
    if (request.headers.get("authorization") !== `Basic ${btoa("jo:hunter2")}`) {
      return new Response("<html>Log in</html>");
    }
    const data = pathname.startsWith("/site/") && SPLIT[pathname.slice(1)];
    return data ? Response.json(data) : new Response("", { status: 404 });
  }, async (origin) => {
    const result = await indexed(
      {},
      `${origin.replace("//", "//jo:hunter2@")}/site/index.html?path=/story/x&key=hunter2`,
    );
    assertSplit(result);
    assert.ok(!result.text.includes("hunter2"));
    await assert.rejects(
      indexed({}, `${origin}/site`),
      (error) => /login page/.test(error.message) && /DSX_AUTH_HEADER/.test(error.hint),
    );
  }));

Deno.test("a dev server's 404 says to build, and a failing server is an error, not fewer entries", async () => {
  await serving(
    () => new Response("", { status: 404 }),
    (origin) => assert.rejects(indexed({}, origin), (error) => /storybook build/.test(error.hint)),
  );
  await serving(
    ({ url }) =>
      url.endsWith("components.json")
        ? Response.json(
          manifest({ a: entry("A"), b: SPLIT["site/manifests/components.json"].components["é"] }),
        )
        : new Response("", { status: 500 }),
    (origin) => assert.rejects(indexed({}, origin), /answered 500/),
  );
});

testWithShared("every shared manifest gives clean entries", async () => {
  for (
    const [name, least] of Object.entries({
      reshaped: 60,
      rsuite: 79,
      drivenets: 70,
      sprout: 44,
      "acme-v1": 4,
    })
  ) {
    const { catalog, warnings, text } = await indexedIn(project(), join(SHARED, "manifests", name));
    assert.deepEqual(warnings.filter((one) => !one.includes("show no component")), []);
    assert.ok(catalog.components.length >= least, name);
    assert.doesNotMatch(text, /\/repo\/|<Example[ .>]|node_modules are not supported/);
    for (const component of catalog.components) {
      assert.match(component.name, /^[A-Z]\w+$/);
      assert.match(component.import, /^[@\w][\w/-]+$/);
      assert.doesNotMatch(component.description, /```|^import |<Meta/);
    }
  }
});

Deno.test("namesakes from a deprecated or an experimental subpath stay apart", async () => {
  const from = (path) =>
    entry("Tip", {
      import: `import { Tip } from "${path}";`,
      stories: [{ name: path, snippet: '<Tip a="b" />' }],
    });
  const { catalog } = await indexed({
    "m.json": manifest({ a: from("kit/deprecated"), b: from("kit"), c: from("kit/labs") }),
  }, "m.json");
  assert.deepEqual(catalog.components.map(({ status, stories }) => [status, ...stories]), [
    ["current", "kit"],
    ["experimental", "kit/labs"],
    ["deprecated", "kit/deprecated"],
  ]);
});
