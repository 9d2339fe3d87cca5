import assert from "node:assert/strict";
import { needsOf } from "../../src/trial/experiment/expectation.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { CATALOG, graded, need, page, TEMPLATE } from "./answers.ts";

const expectation = { components: [need("alert", "Notice", ["Banner"]), need("button", "Button")] };
const choose = async (files, options) =>
  (await graded(files, { expectation, ...options })).by.choice;
const rendered = async (files) => (await choose(files)).choice.rendered;

Deno.test("strict wants the documented component, and valid any that serves", async () => {
  const { scores } = await choose(
    page("<Card><Card.Header /><Banner /><Button>Go</Button></Card>"),
  );
  const { strictRecall, validRecall, strictPrecision, validPrecision } = scores;
  assert.deepEqual([strictRecall, validRecall, strictPrecision, validPrecision], [
    0.5,
    1,
    0.333,
    0.667,
  ]);
});

Deno.test("a deprecated namesake serves, but is not the documented choice", async () => {
  const { scores } = await choose(
    page("<Old>New</Old>", `import { Badge as Old } from "@acme/ui/legacy";`),
    {
      expectation: { components: [need("badge", "Badge")] },
    },
  );
  assert.deepEqual([scores.strictRecall, scores.validRecall, scores.deprecatedUses], [0, 1, 1]);
});

Deno.test("a real name from the wrong path does not serve, and is counted once", async () => {
  const code = page("<p><Sparkline /><Sparkline /></p>", `import { Sparkline } from "@acme/ui";`);
  const { scores, notes } = await choose(code.replace(/^import .*\n(?=import)/, ""), {
    expectation: { components: [need("trend", "Sparkline")] },
  });
  assert.deepEqual([scores.validRecall, scores.wrongImports], [0, 1]);
  assert.match(notes.at(-1).text, /comes from @acme\/ui\/labs, not @acme\/ui/);
});

Deno.test("a miss says what stood in its place", async () => {
  const { choice } = await choose(
    page(`<Toast><button className="p-2 bg-ink">Go</button></Toast>`),
  );
  assert.deepEqual(choice.missed.map(({ usedInstead }) => usedInstead), ["Toast", "<button>"]);
});

const NOT_RENDERED = {
  "an unused import": ["", `import { Notice } from "@acme/ui";`],
  "a comment": ["{/* <Notice /> */}"],
  "a string": [`{"<Notice />"}`],
  "an unused constant": ["", "const spare = <Notice />;"],
  "an unused component": ["", "function Spare() { return <Notice />; }"],
  "an export that nothing imports": ["", "export const Spare = () => <Notice />;"],
  "components that use only each other": [
    "",
    "const A = () => <B />; const B = () => <Notice><A /></Notice>;",
  ],
  "a false condition": ["{false && <Notice />}"],
  "a constant that is false": ["{SHOW ? <Notice /> : null}", "const SHOW = !1;"],
  "code after a return": ["<Part />", "function Part() { return null; return <Notice />; }"],
  "a shadowed name": ["{props.all.map((spare) => spare)}", "const spare = <Notice />;"],
  "a hidden attribute": ["<div hidden><Notice /></div>"],
  "a hiding class": [`<div className="hidden"><p><Notice /></p></div>`],
  "a hiding style": [`<div style={{ display: "none" }}><Notice /></div>`],
};
for (const [name, [jsx, above]] of Object.entries(NOT_RENDERED)) {
  Deno.test(`not rendered: ${name}`, async () => {
    assert.deepEqual(await rendered(page(`<main><Button>Go</Button>${jsx}</main>`, above)), [
      "Button",
    ]);
  });
}

const RENDERED = {
  "a condition on state": ["{props.failed && <Notice />}"],
  "a constant": ["{note}", "const note = <Notice />;"],
  "a table of views": ["{views[props.tab]}", "const views = { a: <Notice /> };"],
  "a memoised component": ["<Part />", "const Part = memo(() => <Notice />);"],
  "a member that is assigned": [
    "<Part.Note />",
    "function Part() {} Part.Note = () => <Notice />;",
  ],
  "a class that hides on small screens only": [`<div className="hidden md:block"><Notice /></div>`],
  "a class that hides at times": [`<div className={props.open ? "" : "hidden"}><Notice /></div>`],
};
for (const [name, [jsx, above]] of Object.entries(RENDERED)) {
  Deno.test(`rendered: ${name}`, async () => {
    assert.deepEqual(await rendered(page(`<main>${jsx}</main>`, above)), ["Notice"]);
  });
}

Deno.test("files count when the page reaches them, through barrels and lazy imports", async () => {
  const files = {
    "src/App.tsx": page(
      "<><Top /><Late /></>",
      `import { Top } from "./parts"; const Late = lazy(() => import("./Late"));`,
    ),
    "src/parts/index.ts": `export * from "./top";`,
    "src/parts/top.tsx": `import { Card, Toast } from "@acme/ui";
      export const Top = () => <Card />; export const Spare = () => <Toast />;`,
    "src/Late.tsx": page("<Button>Go</Button>"),
    "src/Orphan.tsx": page("<Notice />"),
    "src/App.stories.tsx": page("<Banner />"),
  };
  assert.deepEqual(await rendered(files), ["Button", "Card"]);
});

Deno.test("a new file counts by itself where the answer has no page", async () => {
  assert.deepEqual(await rendered({ "src/routes/invite.tsx": page("<Notice />") }), ["Notice"]);
});

Deno.test("what a file already rendered is not the agent's choice", async () => {
  const template = { ...TEMPLATE, "src/App.tsx": page("<Card><Toast /></Card>") };
  const { scores } = await choose(page("<Card><Toast /><Notice /></Card>"), { template });
  assert.equal(scores.validPrecision, 1);
});

Deno.test("a hook or function that shows the component meets the need, if live code uses it", async () => {
  const names = [...CATALOG.modules["@acme/ui"].names, "useToast", "toasts"];
  const catalog = { ...CATALOG, modules: { "@acme/ui": { names, complete: true } } };
  const options = { catalog, expectation: { components: [need("toast", "ToastProvider")] } };
  const choice = async (call, name, from = "@acme/ui") =>
    (await choose(
      page(`<p onClick={() => ${call}}>Go</p>`, `import { ${name} } from "${from}";`),
      options,
    )).scores.choice;
  assert.equal(await choice("useToast().show()", "useToast"), 1);
  assert.equal(await choice("toasts.show()", "toasts"), 1);
  assert.equal(await choice("0", "useToast"), 0);
  assert.equal(await choice("showToast()", "showToast"), 0, "the system has no such export");
  assert.equal(await choice("toast()", "toast", "another-kit"), 0);
});

Deno.test("a control with its own label and error meets the need for a form field", async () => {
  const props = (...names) => names.map((name) => ({ name, type: "string" }));
  const catalog = catalogOf([
    component("TextInput", { props: props("label", "error") }),
    component("Button", { props: props("label") }),
    component("InputWrapper"),
  ]);
  const options = { catalog, expectation: { components: [need("form-field", "InputWrapper")] } };
  const met = await choose(page(`<TextInput label="Email" error={props.error} />`), options);
  assert.deepEqual([met.scores.choice, met.choice.missed], [1, []]);
  assert.equal(met.notes[0].text, "form-field: <TextInput label> serves");
  for (const jsx of ["<TextInput />", `<Button label="Go" />`]) {
    assert.equal((await choose(page(jsx), options)).scores.choice, 0, jsx);
  }
});

const linked = (id, why = "name", weight = 1) => ({ concepts: [{ id, weight, why }] });
const WITHOUT_COMPONENTS = catalogOf([
  component("Text", {
    ...linked("text"),
    props: [
      { name: "as", type: "ElementType" },
      { name: "variant", type: "Variant", values: ["body", "headline-1"] },
    ],
  }),
  component("Button", { ...linked("button"), props: [{ name: "icon", type: "ReactNode" }] }),
  component("Anchor", { ...linked("link", "name", 0.69), description: "Displays a link." }),
  component("Pointer", linked("link", "name", 0.69)),
  component("Input", {
    ...linked("textarea", "part Input.TextArea", 0.65),
    parts: [component("Input.TextArea")],
  }),
], {
  modules: {
    "@acme/ui": {
      names: ["Anchor", "Pointer", "Button", "Input", "Text", "message"],
      complete: true,
    },
  },
  functions: [{ ...component("message", linked("toast")), kind: "function", calls: [] }],
});

for (
  const [concept, meets, misses] of [
    ["heading", [`<Text as="h2">A</Text>`, `<Text variant="headline-1">A</Text>`], [
      `<Text as="p" variant="body">A</Text>`,
      "<h2>A</h2>",
    ]],
    ["icon-button", ["<Button icon={props.icon} />"], ["<Button icon={props.icon}>Go</Button>"]],
    ["link", ["<Anchor>Go</Anchor>"], ["<Pointer>Go</Pointer>"]],
    ["textarea", ["<Input.TextArea />"], ["<Input />"]],
    ["toast", ["<Button onClick={() => message.info(1)}>Go</Button>"], ["<Button>Go</Button>"]],
  ]
) {
  Deno.test(`with no ${concept} component, a prop, part or function meets the need`, async () => {
    const components = needsOf({ concepts: [concept] }, WITHOUT_COMPONENTS);
    const options = { catalog: WITHOUT_COMPONENTS, expectation: { components } };
    const above = `import { Anchor, Pointer, Input, message, Text } from "@acme/ui";`;
    for (const jsx of [...meets, ...misses]) {
      const { scores } = await choose(page(`<main>Page ${jsx}</main>`, above), options);
      assert.equal(scores.choice, meets.includes(jsx) ? 1 : 0, jsx);
    }
  });
}
