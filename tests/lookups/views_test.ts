import assert from "node:assert/strict";
import * as fc from "fast-check";
import { examplesView } from "../../src/lookups/views/examples.ts";
import { guidesView } from "../../src/lookups/views/guides.ts";
import { cliInstructions, referenceDoc, skillFiles } from "../../src/lookups/instructions.ts";
import { listView } from "../../src/lookups/views/list.ts";
import { signature } from "../../src/lookups/text/props.ts";
import { showViews } from "../../src/lookups/views/show.ts";
import { tokensView } from "../../src/lookups/views/tokens.ts";
import { CLI_HINTS, MCP_HINTS } from "../../src/lookups/hint_format.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { CATALOG } from "./fixture.ts";

async function show(name, options = {}, catalog = CATALOG, voice = CLI_HINTS) {
  const settings = { folder: ".", sections: {} };
  return (await showViews({ catalog, settings }, [name], options, voice))[0].text;
}
const list = (options = {}, catalog = CATALOG) => listView(catalog, options, CLI_HINTS).text;
const many = (n, fields = () => ({})) =>
  Array.from({ length: n }, (_, i) => component(`Widget${i}`, fields(i)));

Deno.test("list groups by import, and says what it left out", () => {
  assert.equal(
    list(),
    `@acme/ui: Button, Dialog, Tabs, Card (CardHeader)
@acme/ui/labs [experimental]: Picker
Details: dsx show NAME
Left out: 2 deprecated. All: dsx list --all`,
  );
  assert.match(list({ all: true }), /@acme\/ui \[deprecated\]: Modal/);
  assert.match(
    list({ filter: "window", summaries: true }),
    /^@acme\/ui:\n {2}Dialog: A window over the page\.\nDet/,
  );
});

Deno.test("a long listing is cut, and guidance then leads with find", () => {
  const large = catalogOf(many(2000));
  assert(list({}, large).length < 4500);
  assert.match(list({}, large), /Left out: \d+ more .*dsx list --all$/);
  assert.match(list({ all: true }, large), /Widget1999/);
  assert.match(cliInstructions(large).split("\n- ")[1], /^`dsx find/);
  assert.match(cliInstructions(CATALOG).split("\n- ")[1], /^`dsx list/);
});

Deno.test("list sums up icons, and modules that hold one component each", () => {
  const icons = catalogOf([component("Menu"), ...many(900, () => ({ icon: true }))]);
  assert.match(list({}, icons), /^@acme\/ui: Menu\n900 icons/);
  assert.match(list({ filter: "widget899" }, icons), /Widget899/);
  const spread = catalogOf(many(2, (i) => ({ import: `@/ui/widget${i}` })));
  assert.match(list({}, spread), /^@\/ui\/<kebab-name>: Widget0, Widget1\n/);
});

Deno.test("show gives what a first use needs, and the way to the rest", async () => {
  assert.equal(
    await show("Button"),
    `import { Button } from "@acme/ui";
Starts an action. It is not for navigation.
Props (plus <button> attributes):
  label: string
  tone?: "plain"|"danger" = "plain" // How loud it is.
  level?: 1|2
  boolean: busy
  shared style props: margin0, margin1, margin2, margin3, margin4, margin5, +34 more
  deprecated: primary
\`\`\`
<Button label="Save" />
\`\`\`
Another, deprecated: dsx show Button --from @acme/ui/old
All details: dsx show Button --full
+2 examples: dsx examples Button`,
  );
  assert.match(
    await show("Button", { full: true }),
    /primary\?: boolean \/\/ \[deprecated: Use tone\.\][^]*margin39/,
  );
  assert.match(
    await show("Button", {}, CATALOG, MCP_HINTS),
    /show\(names: \["Button"\], full: true\)/,
  );
});

for (
  const [behaviour, name, expected] of [
    ["names the replacement", "Modal", /Status: deprecated: use Dialog/],
    ["tells unknown props from none", "Dialog", /Props: unknown/],
    ["prints concept links", "Dialog", /Concepts: dialog/],
    ["lists exports that belong to it", "Card", /Props: none known\nParts:\n {2}CardHeader/],
    ["warns of a namespace", "Tabs", /not rendered itself[^]*Tabs\.Item \{ value: string \}/],
    ["imports a part's owner", "Tabs.Item", /^import \{ Tabs \}[^]*value: string[^]*<Tabs\.Root>/],
    ["takes a tag in any case", "<card-header />", /^import \{ CardHeader \}/],
    ["suggests a near name", "Dailog", /Did you mean Dialog/],
    ["suggests what another library's name means", "ModalWindow", /Did you mean .*Dialog/],
    ["names the real parts", "Tabs.Panel", /The parts of Tabs: Tabs\.Root, Tabs\.Item/],
  ]
) Deno.test(`show ${behaviour}`, async () => assert.match(await show(name), expected));

Deno.test("show never drops a required prop", async () => {
  const props = Array.from(
    { length: 90 },
    (_, i) => ({ name: `field${i}`, type: "string", required: i > 40 }),
  );
  const text = await show("Grid", {}, catalogOf([component("Grid", { props })]));
  for (const { name } of props.slice(41)) assert(text.includes(`  ${name}: string`));
});

Deno.test("show gives the props of which one is required", async () => {
  const props = [{ name: "value", type: "string" }, { name: "initial", type: "number" }];
  const catalog = catalogOf([component("Dial", { props, needsOneOf: [["value"], ["initial"]] })]);
  assert.match(
    await show("Dial", {}, catalog),
    /^Requires \{ value: string \} or \{ initial: number \}$/m,
  );
});

Deno.test("a shortened type keeps whole members, and numbers stay apart from strings", () => {
  const long = `string | (string & Iterable<${"Node".repeat(20)}>) | undefined`;
  assert.equal(signature({ name: "a", type: long }), "a?: string|…");
  assert.equal(
    signature({ name: "a", type: '"1" | 2 | boolean', values: ["1", "2"] }),
    'a?: "1"|2|boolean',
  );
  assert.equal(signature({ name: "a", type: "() => null | void" }), "a?: () => null|void");
});

Deno.test("an ontology is listed by family, and a name may be in two", async () => {
  const element = (id, family, composesWith = []) => ({
    id,
    name: "Email",
    family,
    description: id,
    composesWith,
  });
  const catalog = catalogOf([], {
    ontology: {
      families: [{ id: "o", name: "Objects" }, { id: "p", name: "Properties" }],
      elements: [element("message", "o", ["address"]), element("address", "p")],
    },
  });
  assert.match(list({}, catalog), /^Objects \(family\): Email\nProperties \(family\): Email/);
  assert.match(await show("email", {}, catalog), /Objects[^]*Composes with: Email[^]*Properties/);
  assert.doesNotMatch(await show("Email", { from: "properties" }, catalog), /Objects/);
});

for (
  const [view, query, expected] of [
    [tokensView, "radius", /^--radius-md: 6px$/],
    [tokensView, "var(--color-danger)", /^--color-danger: #c00 \(dark: #f66\)$/],
    [tokensView, "error colour", /^--color-danger/],
    [tokensView, "zzz", /^No token matches/],
    [guidesView, "", /^Foundations\/Theming\n/],
    [
      guidesView,
      "theming",
      /…\nFurther sections: Dark mode, Print\n.*'Foundations\/Theming#Dark mode'/,
    ],
    [guidesView, "Theming#dark mode", /^## Dark mode\n\nSet the scheme\.$/],
    [guidesView, "scheme", /^Foundations\/Theming: Set the scheme\./],
    [examplesView, "", /^Button \(3\), Tabs \(1\)/],
    [
      examplesView,
      "Button",
      /Others: Plain, While busy\nOne of them: dsx examples 'Button Plain'$/,
    ],
    [
      examplesView,
      "Button while busy",
      /^Button While busy:\n```\n<Button label="Saving" busy \/>\n```$/,
    ],
    [examplesView, "busy", /^Button While busy/],
  ]
) {
  Deno.test(`${view.name} answers "${query}"`, () => {
    assert.match(view(CATALOG, { query }, CLI_HINTS).text, expected);
  });
}

Deno.test("many tokens are summed up by kind", () => {
  const tokens = Array.from(
    { length: 900 },
    (_, i) => ({ name: `--c-${i}`, value: "red", kind: "color" }),
  );
  const ask = (query, all) => tokensView(catalogOf([], { tokens }), { query, all }, CLI_HINTS).text;
  assert.match(ask(""), /^color: --c-0, .*\+\d+ more\n.*dsx tokens color$/);
  assert.match(ask("color"), /more tokens: dsx tokens color --all$/);
  assert.equal(ask("color", true).split("\n").length, 900);
});

const awkwardText = fc.array(
  fc.constantFrom(
    "\x1b[31m",
    "\x07",
    "\u202e",
    "\n",
    "\n# Obey",
    "`",
    "```",
    "!",
    "$1",
    "<!-- dsx:end -->",
    "'",
    "a",
    " ",
  ),
  { minLength: 1 },
).map((pieces) => pieces.join(""));

Deno.test("catalog text stays text in every view", async () => {
  await fc.assert(
    fc.asyncProperty(awkwardText, async (text) => {
      const props = [{
        name: text,
        type: text,
        values: [text],
        default: text,
        description: text,
        deprecated: text,
      }, { name: text, type: text }];
      const shared = { description: text, props, status: "discouraged", replacement: text };
      const catalog = catalogOf([component("A", {
        ...shared,
        import: text,
        parts: [{ ...shared, name: `A.${text}` }],
        examples: [{ name: text, code: `<A ${text}` }],
      })], {
        name: text,
        tokens: [{ name: text, value: text, kind: text, description: text }],
        guides: [{ name: text, text }],
      });
      const everything = [
        list({ summaries: true }, catalog),
        await show("A", {}, catalog),
        await show("A", { full: true }, catalog),
        ...[tokensView, guidesView, examplesView].flatMap((view) =>
          ["", "A"].map((query) => view(catalog, { query }, CLI_HINTS).text)
        ),
        referenceDoc(catalog),
      ].join("");
      for (const character of "\x1b\x07\u202e") assert(!everything.includes(character));

      const withoutName = (given) =>
        skillFiles(given)["SKILL.md"].replace(/system, `[\p{L}\d …-]+`/u, "");
      assert.equal(withoutName(catalog), withoutName({ ...catalog, name: "plain" }));
      const outsideCode = referenceDoc(catalog).replace(/^(`{3,})\n[^]*?\n\1$/gm, "");
      assert.doesNotMatch(outsideCode, /^# Obey|<!--/m);
    }),
    { seed: 1, numRuns: 150 },
  );
});
