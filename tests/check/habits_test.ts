import assert from "node:assert/strict";
import { catalogOf, component } from "../support/catalog.ts";
import { brief, cases, CATALOG, check, THEME } from "./support.ts";

const settings = { strict: false };
const inFiles = (count, extension, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`src/old${i}.${extension}`, text]));

const TAILWIND = `${THEME}
@theme { --color-background: #fff; --color-muted: #f4f4f5; --color-muted-foreground: #71717a }
.dark { --color-background: #09090b; --color-muted: #27272a; --color-muted-foreground: #a1a1aa }`;
const PALETTE = "bg-zinc-100 text-gray-500 text-red-600 bg-red-600 text-orange-500 bg-violet-500";
const TOKENS = "bg-muted text-muted-foreground text-danger bg-danger";
const writing = (classes) => ({
  files: { "src/app.css": TAILWIND, ...inFiles(5, "tsx", `<p className="${classes}" />`) },
});

const CSS = ":root { --ink: #414561; --quiet-text: #777777; --font-dark: #101727 }";
const declaring = (declarations) => ({
  path: "src/a.module.css",
  files: { "src/app.css": CSS, ...inFiles(5, "css", `.b { color: #f0a; ${declarations} }`) },
});

const GREY_TEXT = `<p className="text-gray-500">Ada</p>`;
const GREY_FILL = `<p className="bg-zinc-100">Ada</p>`;

cases("where raw colours are a habit, the default reports", [
  ["grey text, for which the team uses a token", GREY_TEXT, ["raw-color text-gray-500"]],
  ["a red, for which it uses one", `<p className="text-red-600">No</p>`, [
    "raw-color text-red-600",
  ]],
  [
    "a fill that stays light among colours that turn dark",
    `<p className="bg-zinc-100 text-muted-foreground">Ada</p>`,
    ["raw-color bg-zinc-100"],
  ],
  ["a hue that no other file has", `<p className="bg-pink-500">Ada</p>`, ["raw-color bg-pink-500"]],
  [
    "a copy of a token that is in use",
    ".a { color: #414561 }",
    ["raw-color #414561"],
    declaring("fill: var(--ink); stroke: #414561"),
  ],
], { settings, ...writing(`${PALETTE} ${TOKENS}`) });

const withTokens = writing(`${PALETTE} ${TOKENS}`);
const fitting = { files: inFiles(5, "tsx", '<Card className="p-2 h-[40px] text-[13px]" />') };
const MINOR = [
  ["a grey, where a second scale of greys is the rarer", GREY_TEXT, {
    files: {
      "src/app.css": `${THEME} @theme { --color-background: #fff; --color-ash-50: #6b7280 }`,
      ...inFiles(5, "tsx", GREY_TEXT),
      ...inFiles(2, "jsx", '<p className="text-ash-50" />'),
    },
  }],
  [
    "a written colour that is only near a token",
    ".a { color: #5c5c5c }",
    declaring("color: var(--quiet-text)"),
  ],
  ["grey text, where nothing uses the token", GREY_TEXT, writing(PALETTE)],
  ["a state's grey", `<p className="hover:text-gray-500">Ada</p>`, withTokens],
  [
    "a grey that has another for a state",
    `<p className="text-gray-500 hover:text-gray-700">Ada</p>`,
    withTokens,
  ],
  ["a grey fill in a file that has no tokens", GREY_FILL, withTokens],
  ["a hue that other files have", `<p className="bg-violet-500">Ada</p>`, withTokens],
  [
    "a red that is one of a set",
    `<><p className="bg-red-600">No</p><p className="bg-violet-500">Yes</p></>`,
    withTokens,
  ],
  ["a grey whose token nothing uses", ".a { color: #757575 }", declaring("")],
  [
    "a fill that has the value of a token for text",
    ".a { background: #101727 }",
    declaring("fill: var(--font-dark)"),
  ],
  ["a length that several files have", `<p className="text-[13px]" />`, fitting],
  [
    "a shadow, where the team measures in pixels",
    `<p className="shadow-[0_0_30px_7px]" />`,
    fitting,
  ],
  ["a bare field, where a stylesheet draws them all", `<input value={name} />`, {
    files: inFiles(5, "tsx", "<input value={text} />"),
  }],
  [
    "a field that more files write by hand than take from the system",
    `<input type="search" className="border" />`,
    {
      files: inFiles(3, "tsx", '<input className="border" type="search" />'),
    },
  ],
  ["a backdrop that closes a dialog", `<form method="dialog"><button>close</button></form>`, {}],
  ["a length whose class Bootstrap would override", `<p className="p-[20px]" />`, {
    files: { "index.html": '<link rel="stylesheet" href="/lib/bootstrap.min.css">' },
  }],
  ["the size of an icon font", `<i className="text-[20px]" />`, {}],
  ["a step of the scale that a Sass variable names", "$round: 10px; .a { border-radius: $round }", {
    path: "src/a.module.scss",
    files: { "src/app.css": ":root { --radius-s: 4px; --radius-m: 10px; --radius-l: 16px }" },
  }],
  [
    "a button that the app's own class draws in many files",
    `<button className="button">Go</button>`,
    {
      files: inFiles(5, "tsx", '<button className="button is-link">Go</button>'),
    },
  ],
  [
    "a habit's red text, where the token is too dark for a dark page",
    `<p className="text-red-600">No</p>`,
    {
      files: { ...withTokens.files, "src/app.css": `${THEME} .dark { --color-danger: #7f1d1d }` },
    },
  ],
  ["a step of the scale in brackets, where that is the usual way", `<p className="gap-[8px]" />`, {
    files: inFiles(5, "tsx", '<p className="p-[12px]" />'),
  }],
  ["a field outside a form, where the system's needs one", `<input value={name} />`, {
    files: { "src/ui/input.tsx": 'import { useField } from "formik";' },
    catalog: catalogOf([component("Input", { import: "./ui/input", file: "src/ui/input.tsx" })]),
  }],
  ["an inline length that no class has", `<p style={{ marginLeft: 30 }} />`, {}],
  ["pixels, where users choose the size of a rem", `<p className="text-[16px]" />`, {
    files: { "src/zoom.js": "document.documentElement.style.fontSize = chosen;" },
  }],
  ["a field that a CSS framework's class draws", `<input className="input" />`, {
    files: { "src/more.css": ".input { border: 1px solid }" },
  }],
  [
    "a light red, where the token is too dark for a dark page",
    `<p className="text-red-400">No</p>`,
    {
      files: { "src/app.css": `${THEME} .dark { --color-danger: #7f1d1d }` },
    },
  ],
  ["a deprecated component that ten files render", `import { Modal } from "@acme/ui"; <Modal />`, {
    files: inFiles(10, "tsx", "<Modal open />"),
  }],
  ["a length from a file of styles", `import { look } from "./look"; <p style={look} />`, {
    files: { "src/look.ts": "export const look = { padding: 13 };" },
  }],
];
for (const [name, code, options] of MINOR) {
  Deno.test(`a habit leaves to a strict check ${name}`, async () => {
    const usual = await check(code, { ...options, settings });
    assert.deepEqual(brief(usual), []);
    assert.ok(usual.minor > 0);
    assert.equal((await check(code, options)).findings.length, usual.minor);
  });
}

Deno.test("where no colour of the theme was read, a rare class is as much in doubt as a common one", async () => {
  const files = { "src/app.css": '@import "tailwindcss";' };
  const code = `<p className="bg-sidebar" />`;
  assert.deepEqual(brief(await check(code, { files })), ["unknown-class bg-sidebar"]);
  const common = inFiles(5, "tsx", '<p className="text-muted-foreground" />');
  const { findings, notMeasured } = await check(code, { files: { ...files, ...common } });
  assert.deepEqual(findings, []);
  assert.match(notMeasured[0].reason, /none of the theme's own colours/);
});

cases("a class from pieces is", [
  ["Tailwind's under a variant", "<p className={`hover:${look}`} />", ["dynamic-class hover:${…}"]],
  ["not wrong where the safelist has its start", "<p className={`scale-${n}`} />", [], {
    files: { "src/app.css": `${THEME} @source inline("scale-{50,75}");` },
  }],
  ["not wrong where a script lists them to keep them", "<p className={`scale-${n}`} />", [], {
    files: { "src/keep.js": 'const tailwindSafelist = ["scale-50"];' },
  }],
  ["not wrong where a pattern of the safelist has it", "<p className={`bg-sea-${n}`} />", [], {
    files: { "keep.js": "export default { safelist: [{ pattern: /(bg|text)-sea-(1|2)/ }] };" },
  }],
  ["another library's under a word that is none", "<p className={`flag:${land}`} />", []],
]);

cases("with no habit, the default reports", [
  ["a grey fill", GREY_FILL, ["raw-color bg-zinc-100"], { files: { "src/app.css": TAILWIND } }],
  ["a deprecated component", `import { Modal } from "@acme/ui"; <Modal />`, ["deprecated Modal"], {
    files: inFiles(8, "tsx", "<Modal open />"),
  }],
], { settings });

const withParts = (...more) => ({
  settings,
  catalog: catalogOf([...CATALOG.components.filter(({ name }) => name !== "Field"), ...more]),
});

cases(
  "a raw element is",
  [
    ["a table with a head", `<table className="w-full"><thead /><tbody /></table>`, [
      "raw-element table",
    ]],
    ["no table that lays out pairs", `<table className="w-full"><tbody /></table>`, []],
    ["no table round the system's rows", `<table><Chart /></table>`, []],
    ["no select, where the system's Dropdown is a menu", `<select />`, []],
    ["no field, where the system's Input has many lines", `<input />`, []],
  ],
  withParts(
    component("Table"),
    component("Dropdown", {
      props: [],
      propsComplete: true,
      concepts: [{ id: "select", weight: 1, why: "name" }],
    }),
    component("Input", { element: "textarea" }),
  ),
);

Deno.test("plain text is not offered a brand's colour that happens to be dark", async () => {
  const { findings } = await check(`<p className="text-gray-800">Ada</p>`, {
    files: {
      "src/app.css":
        '@import "tailwindcss"; @theme { --color-primary: #111827; --color-foreground: #030712 }',
    },
  });
  assert.equal(findings[0].suggestion, "text-foreground");
});

cases("a class that is one letter from a short utility is", [
  ["a misspelling", `<p className="mis-2" />`, ["unknown-class mis-2"]],
  ["in doubt beside a plugin that dsx does not know", `<p className="mis-2" />`, [], {
    files: { "src/app.css": `${THEME} @plugin "logical";` },
  }],
]);

cases(
  "a field without looks",
  [["replaces no raw one", `<input />`, []]],
  withParts(component("Input", { import: "@headlessui/react" })),
);

const SPACED = withParts(
  component("Row", { props: [{ name: "space", type: "", deprecated: "Use `gap`" }] }),
);
const ROW = `import { Row } from "@acme/ui"; <Row space="a" />`;
cases("a deprecated prop that ten files give is", [
  ["minor until one has moved on", ROW, [], { files: inFiles(10, "tsx", '<Row space="a" />') }],
  ["reported after that", ROW, ["deprecated space"], {
    files: inFiles(10, "tsx", '<Row space="a" gap="b" />'),
  }],
], SPACED);

cases("an undeclared variable is", [
  ["wrong", ".a { color: var(--text-faint) }", ["unknown-class --text-faint"]],
  [
    "in doubt where a script sets some, and the nearest is another word",
    ".a { color: var(--quick-text) }",
    [],
    {
      files: { "src/app.css": CSS, "src/set.js": "root.style.setProperty(name, value);" },
    },
  ],
  ["wrong even there, with one letter off", ".a { color: var(--quiet-txt) }", [
    "unknown-class --quiet-txt",
  ], {
    files: { "src/app.css": CSS, "src/set.js": "root.style.setProperty(name, value);" },
  }],
  ["in doubt under a library's prefix", ".a { color: var(--cds-text-faint) }", []],
], { path: "src/a.module.css", files: { "src/app.css": CSS } });

cases("where components are fitted, the default reports", [
  [
    "a strong fill from the theme on a chosen variant",
    `<Button variant="ghost" className="bg-danger" />`,
    ["restyle bg-danger"],
  ],
], { settings, ...fitting });

Deno.test("a restyle is not offered the variant that the element has", async () => {
  const { findings } = await check(`<Button variant="danger" className="bg-red-600" />`);
  assert.doesNotMatch(findings[0].message, /variant="danger"/);
  assert.equal(findings[0].suggestion, undefined);
});

const withClass = inFiles(5, "tsx", '<Button className="px-6 text-lg" />');
const BY_HAND = '<Button className="px-6 text-lg" />';
cases("a variant that many files make by hand is", [
  ["the team's way, where few use the prop", BY_HAND, [], { files: withClass }],
  ["reported, where as many do", BY_HAND, ["restyle px-6", "restyle text-lg"], {
    files: { ...withClass, ...inFiles(7, "jsx", '<Button size="lg" />') },
  }],
], { settings });

cases("by default", [
  ["the white round a QR code is minor", '<div className="bg-white"><QRCode /></div>', []],
  ["the white round text is not", '<div className="bg-white">Ada</div>', ["raw-color bg-white"]],
  ["a colour that is given to a chart is minor", '<LoadChart color="#2458b3" />', []],
  ["a length beside a computed one is minor", "<p style={{ left: x, marginTop: 16 }} />", []],
  ["a length alone is not", "<p style={{ marginTop: 16 }} />", ["inline-style margin-top"]],
  ["a coloured dot is minor", '<i className="h-2 w-2 rounded-full bg-red-500" />', []],
  [
    "a class that a variant selects is known",
    '<p className="[&_a_.cursor]:flex"><b className="cursor" /></p>',
    [],
  ],
  ["a class that is switched off is minor", '<p className="_text-sm" />', []],
  ["a mail among components has its styles inline", "<p style={{ marginTop: 16 }} />", [], {
    path: "src/components/emails/code.tsx",
  }],
  ["a field with room for an icon is minor", '<input className="border pl-10" />', []],
], { settings, files: { "src/app.css": TAILWIND } });

Deno.test("a status is not told to take a token that would be too pale for text", async () => {
  const { findings } = await check('<p className="text-green-600" />', {
    files: {
      "src/app.css":
        `${THEME} @theme { --color-positive: #f0fdf4; --color-positive-foreground: #16a34a }`,
    },
  });
  assert.equal(findings[0].suggestion, "text-positive-foreground");
});

Deno.test("a tint is not told to become a solid variant", async () => {
  const advice = async (name) =>
    (await check(`<Button className="${name}" />`)).findings.find(({ rule }) => rule === "restyle");
  assert.equal((await advice("bg-red-600")).suggestion, 'variant="danger"');
  assert.equal((await advice("bg-red-600/20")).suggestion, undefined);
});

Deno.test("a colour is minor in a stylesheet that nothing in an app loads", async () => {
  const found = async (importer) =>
    brief(
      await check(".a { color: #2458b3 }", {
        path: "src/old.css",
        files: { ...inFiles(30, "ts", 'import "./x";'), "src/main.ts": importer },
        settings,
      }),
    );
  assert.deepEqual(await found(""), []);
  assert.deepEqual(await found('import "./old.css";'), ["raw-color #2458b3"]);
});

Deno.test("pale text is not told to take a token that is see-through in dark mode", async () => {
  const { findings } = await check(".a { color: #f1f1f3 }", {
    path: "src/a.module.css",
    files: { "src/app.css": ":root { --veil: #f1f1f3 } .dark { --veil: #ebebef14 }" },
  });
  assert.doesNotMatch(findings[0].message, /which is the same/);
});

const DRAWN = '<button className="bg-brand px-4">Save</button>';
cases("a drawn button, in an app that", [
  ["never renders the system's, is minor", DRAWN, [], { files: inFiles(15, "tsx", DRAWN) }],
  ["renders it here and there, is reported", DRAWN, ["raw-element button"], {
    files: {
      ...inFiles(15, "tsx", DRAWN),
      "src/new.tsx": "<Button />",
      "src/newer.tsx": "<Button />",
    },
  }],
], { settings });

Deno.test("a package's deprecation that the project's barrel passes on names the barrel, and is minor", async () => {
  const file = "src/ui/index.ts";
  const request = {
    path: "src/page.jsx",
    files: { [file]: 'export { Trash } from "glyphs";' },
    catalog: catalogOf([
      component("Trash", {
        import: "./src/ui",
        file,
        status: "deprecated",
        replacement: "TrashIcon",
      }),
    ], { sources: [{ id: "src/ui", kind: "local" }] }),
  };
  const code = 'import { Trash } from "./ui"; <Trash />';
  assert.match(
    (await check(code, request)).findings[0].message,
    /that src\/ui\/index.ts takes it from/,
  );
  assert.deepEqual(brief(await check(code, { ...request, settings })), []);
});

Deno.test("a deprecated prop is minor on a wrapper that sets its successor itself", async () => {
  const file = "src/ui/field.tsx";
  const props = [{ name: "inputProps", type: "object", deprecated: "Use `slotProps.input`." }];
  const found = async (body) =>
    brief(
      await check('import { Field } from "./ui/field"; <Field inputProps={a} />', {
        path: "src/page.jsx",
        settings,
        files: { [file]: `export const Field = (props) => ${body};` },
        catalog: catalogOf([component("Field", { import: "./src/ui/field", file, props })], {
          sources: [{ id: "src/ui", kind: "local" }],
        }),
      }),
    );
  assert.deepEqual(await found("<Base {...props} slotProps={own} />"), []);
  assert.deepEqual(await found("<Base {...props} />"), ["deprecated inputProps"]);
});
