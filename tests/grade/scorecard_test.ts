import assert from "node:assert/strict";
import { DIMENSIONS } from "../../src/grade/graders.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { graded, page, TEMPLATE } from "./answers.ts";

const ICON = `import { X } from "lucide-react";`;
const list = (parameters, key) =>
  `<ul>{props.items.map((${parameters}) => <li ${key}>{item.name}</li>)}</ul>`;
const twelve = (expression) =>
  `<p>${Array.from({ length: 12 }, (_, n) => `{${expression(n)}}`).join("")}</p>`;

const CASES = {
  correctness: [
    ["an invented value", `<Button tone="loud">Go</Button>`, ["invalid-value"]],
    ["an invented export", "<Wand />", ["unknown-import"], `import { Wand } from "@acme/ui";`],
    ["an invented package", "<Wand />", ["unknown-module"], `import { Wand } from "magic-ui";`],
    ["a file that is not there", "<Wand />", ["unknown-module"], `import { Wand } from "./wand";`],
    ["a tag that nothing declares", "<p><Wand /><Wand /></p>", ["unknown-component"]],
    [
      "a component passed as a prop",
      "<Row as={X} />",
      [],
      `${ICON} const Row = ({ as: Icon }) => <Icon />;`,
    ],
    ["a picture", "<img alt='' src={logo} />", [], `import logo from "./logo.png";`],
  ],
  accessibility: [
    ["an image with no alt", `<img src="a" />`, ["image-alt"]],
    ["a decorative image", `<img src="a" alt="" />`, []],
    ["a placeholder for a label", `<input placeholder="Email" />`, ["label"]],
    ["the same in a system", `<TextInput placeholder="Email" />`, ["label"]],
    ["a wrapping label", "<label>Email <input /></label>", []],
    ["a label by id", `<p><label htmlFor="e">Email</label><TextInput id="e" /></p>`, []],
    ["a label for another id", `<p><label htmlFor="x">Email</label><input id="e" /></p>`, [
      "label",
    ]],
    ["a system's field", `<Field label="Email"><TextInput /></Field>`, []],
    ["spread props", "<input {...props} />", []],
    ["an icon button", "<button><X /></button>", ["button-name"], ICON],
    ["the same in a system", "<Button><X /></Button>", ["button-name"], ICON],
    ["a named icon button", `<Button aria-label="Close"><X /></Button>`, [], ICON],
    ["hidden text in a button", "<button><X /><span>Close</span></button>", [], ICON],
    ["a clickable div", "<div onClick={props.go}>Go</div>", ["keyboard"]],
    [
      "one that takes keys",
      `<div role="button" tabIndex={0} onClick={props.go} onKeyDown={props.go}>Go</div>`,
      [],
    ],
    ["a misspelt attribute", `<p aria-lable="a">Hi</p>`, ["aria-valid-attr"]],
    ["a positive tabindex", `<a href="/" tabIndex={2}>Home</a>`, ["tabindex"]],
    ["a hidden link", `<p aria-hidden><a href="/">Home</a></p>`, ["aria-hidden-focus"]],
  ],
  codeQuality: [
    ["key={item.id} is no index key", list("item, index", "key={item.id}"), []],
    ["an index key by any name", list("item, n", "key={`row-${n}`}"), ["index-key"]],
    ["no key", list("item", ""), ["missing-key"]],
    ["?. and ?? are no branches", twelve((n) => `props.a?.b?.[${n}] ?? 0`), []],
    ["twelve conditions", twelve((n) => `props.a[${n}] && "x"`), ["complexity"]],
    ["any as a type", "<p>{props.a as any}</p>", ["any"]],
    ["any as a word", "<p>Pick: any day, as any other</p>", []],
    ["an unused import", "<p>Hi</p>", ["unused"], ICON],
    ["a type that is used", "<p>{props.a as Name}</p>", [], "type Name = string;"],
    ["a silenced compiler", "<p>Hi</p>", ["suppression"], "// @ts-nocheck"],
  ],
  escapeHatches: [
    ["a hex in background", `<p style={{ background: "linear-gradient(#f00, #00f)" }}>Hi</p>`, [
      "inline-style",
    ]],
    ["a hex in text", "<p>Order #fff000</p>", []],
    ["tokens", `<p className="p-4 text-ink">Hi</p>`, []],
    ["raw spacing and type", `<p className="p-[13px] text-[15px]">Hi</p>`, [
      "hard-coded-spacing",
      "hard-coded-type",
    ]],
    ["a negative margin", `<p className="-mt-4">Hi</p>`, ["layout-workaround"]],
    ["a restyled component", `<Button className="bg-ink p-4 text-surface">Go</Button>`, [
      "restyle",
    ]],
    ["a raw element", `<button className="bg-ink p-2">Go</button>`, ["raw-element"]],
  ],
};
for (const [metric, cases] of Object.entries(CASES)) {
  for (const [name, jsx, expected, above] of cases) {
    Deno.test(`${metric}: ${name}`, async () => {
      const { kinds } = await graded(page(`<Card>${jsx}</Card>`, above));
      assert.deepEqual(kinds(metric), expected);
    });
  }
}

Deno.test("problems cost 15, 8 and 3, and every score is 100 plus the points of its notes", async () => {
  const { scores, notes } = await graded(page(
    `<p className="p-[3px] text-[#f00] flex"><Wand /><Button tone="x" /><Old /><img />{props as any}</p>`,
    `import { Badge as Old } from "@acme/ui/legacy";`,
  ));
  assert.equal(scores.correctness, 100 - 15 - 8 - 3);
  const measured = DIMENSIONS.filter((id) => id in scores);
  assert.equal(measured.length, 5);
  for (const id of measured) {
    const total = notes.reduce((sum, note) => sum + (note.metric === id && note.points || 0), 100);
    assert.ok(Math.abs(total - scores[id]) < 1e-9, id);
  }
  assert.ok(
    Math.abs(measured.reduce((sum, id) => sum + scores[id], 0) / 5 - scores.overall) <= 0.05,
  );
  const places = notes.filter(({ metric }) => metric === "escapeHatches")
    .map(({ file, line }) => `${file}:${line}`);
  assert.deepEqual([...new Set(places)], ["src/App.tsx:4"]);
});

Deno.test("the semantic ratio and dark mode are shares, and null with nothing to count", async () => {
  const figures = async (classes) => {
    const { scores } = await graded(page(`<p className="${classes}">Hi</p>`));
    return [scores.semanticRatio, scores.darkMode];
  };
  assert.deepEqual(await figures("flex"), [null, null]);
  assert.deepEqual(await figures("text-ink bg-[#fff]"), [0.5, 0.5]);
  assert.deepEqual(await figures("bg-[#fff] dark:bg-[#000]"), [0, 1]);
});

Deno.test("minting a token or writing plain CSS is not within the system", async () => {
  const withCss = (css, classes) =>
    graded({
      "src/App.tsx": page(`<p className="${classes}">Hi</p>`),
      "src/index.css": `${TEMPLATE["src/index.css"]}\n${css}`,
    });
  const minted = await withCss("@theme { --color-flame: #f50; }", "text-flame");
  const plain = await withCss(".flame { color: #f50; }", "flame");
  assert.deepEqual(minted.kinds("escapeHatches"), ["new-token"]);
  assert.deepEqual(plain.kinds("escapeHatches"), ["extra-css"]);
  for (const { scores } of [minted, plain]) {
    assert.deepEqual([scores.semanticRatio, scores.darkMode], [0, 0]);
  }
});

Deno.test("what both a tool and the code show is charged once", async () => {
  const at = (line, kind) => ({ metric: "typeErrors", file: "src/App.tsx", line, kind, text: "" });
  const axe = (kind) => ({ metric: "axeViolations", kind, severity: "moderate", text: "" });
  const recorded = [
    { grader: "types", scores: { typeErrors: 2 }, notes: [at(1, "TS1"), at(4, "TS2322")] },
    {
      grader: "page",
      scores: { axeViolations: 2 },
      notes: [axe("image-alt"), axe("color-contrast")],
    },
  ];
  const { kinds, notes } = await graded(page(`<Button tone="loud">Go<img /></Button>`), {
    recorded,
  });
  assert.deepEqual(kinds("correctness"), ["invalid-value", "type-error"]);
  assert.match(notes.find(({ kind }) => kind === "type-error").text, /TS1/);
  assert.deepEqual(kinds("accessibility"), ["color-contrast", "image-alt"]);
});

Deno.test("the scorecard says which tools did not run, and follows a page that is empty", async () => {
  const code = page("<Button>Go</Button>");
  const texts = (await graded(code)).notes.map(({ text }) => text).join("\n");
  assert.match(texts, /Type errors were not measured[^]*axe did not run/);
  const recorded = [{ grader: "page", scores: { renders: 0 }, notes: [] }];
  assert.equal((await graded(code, { recorded })).scores.overall, 0);
});

Deno.test("a typed prop is a variant, as much as one from cva", async () => {
  const voice = { name: "voice", type: "string", values: ["loud", "quiet"] };
  const type = { name: "type", type: "string", values: ["submit"] };
  const catalog = catalogOf([component("Button", { props: [voice, type] })]);
  const jsx = `<Button type="submit" voice={props.main ? "loud" : "quiet"}>Go</Button>`;
  const { scores } = await graded(page(jsx), { catalog });
  assert.deepEqual([scores.decisionsPerElement, scores.semanticRatio], [1, 1]);
});

Deno.test("an interface with no text of its own is not empty", async () => {
  const bar = `<div className="h-4 bg-ink" />`;
  for (const jsx of [`<div>${bar.repeat(3)}</div>`, "<div {...props} />"]) {
    assert.ok((await graded(page(jsx))).scores.overall > 90, jsx);
  }
  assert.equal((await graded(page(bar))).scores.overall, 0);
});

Deno.test("the same problems are found in HTML and Vue answers", async () => {
  const markup = (alt) => `<main><img src="a" ${alt}><input><p style="color: #f00">Hi</p></main>`;
  const answers = [
    { "index.html": markup(`alt="A"`) },
    { "src/App.vue": `<template>${markup(`:alt="name"`)}</template>` },
  ];
  for (const files of answers) {
    const template = { "src/App.vue": "" };
    const { kinds } = await graded(files, { catalog: catalogOf([]), template });
    assert.deepEqual(kinds("accessibility"), ["label"]);
    assert.deepEqual(kinds("escapeHatches"), ["inline-style"]);
  }
});
