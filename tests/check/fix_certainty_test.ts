import assert from "node:assert/strict";
import { applyFixes } from "../../src/check/fix.ts";
import { component } from "../support/catalog.ts";
import { CATALOG, check, IMPORTS } from "./support.ts";

const STRICT = { strict: true };

/**
 * A test for each row of name, code and outcome. The outcome is the fixed code, or a pattern for why
 * a finding is not fixed, or null where no rule so much as proposes a fix. A finding must stay then.
 */
function fixes(group, rows, shared = {}) {
  for (const [name, code, outcome, options = {}] of rows) {
    Deno.test(`fix, ${group}: ${name}`, async () => {
      const files = { ...shared.files, ...options.files };
      const { findings, facts, unparsed } = await check(code, {
        settings: STRICT,
        ...shared,
        ...options,
        files,
      });
      assert.deepEqual(unparsed, []);
      const fixed = applyFixes(facts[0].text, findings).text.replace(`${IMPORTS}\n`, "");
      const reasons = findings.map(({ notFixed }) => notFixed).join("\n");
      assert.equal(fixed, typeof outcome === "string" ? outcome : code, reasons);
      if (outcome instanceof RegExp) assert.match(reasons, outcome);
    });
  }
}

const TOKENS = ":root { --color-brand: #0b6b66; --space-m: 1rem; --space-l: 1.5em; }";
const MAIN = (...imports) =>
  `${imports.map((path) => `import "./${path}";\n`).join("")}createRoot(root).render(null);`;
/** An app without Tailwind, whose entry loads the theme and `path`. */
const app = (path, files = {}) => ({
  path: `src/${path}`,
  files: { "src/app.css": TOKENS, "src/main.tsx": MAIN("app.css", path), ...files },
});
const rule = (declaration) => `.a { ${declaration}; }`;
const [RAW, FIXED] = [rule("color: #0b6b66"), rule("color: var(--color-brand)")];
const COMPILED = /before a browser sees it/;

fixes("CSS", [
  ["a colour", RAW, FIXED],
  [
    "one part of a shorthand",
    rule("border: 1px solid #0B6B66 !important"),
    rule("border: 1px solid var(--color-brand) !important"),
  ],
  [
    "in a gradient",
    rule("background: linear-gradient(#0b6b66, transparent)"),
    rule("background: linear-gradient(var(--color-brand), transparent)"),
  ],
  [
    "under a media query, whose condition stays",
    `@media (min-width: 16px) { ${RAW} }`,
    `@media (min-width: 16px) { ${FIXED} }`,
  ],
  ["a condition alone", "@supports (color: #0b6b66) { .a { top: 0 } }", null],
  [
    "a vendor's gradient",
    rule("background: -webkit-linear-gradient(#0b6b66, transparent)"),
    COMPILED,
  ],
  ["a plugin's function", rule("color: shade(#0b6b66, 10%)"), COMPILED],
  ["a backdrop", "dialog::backdrop { background: #0b6b66; }", /backdrop/],
  ["a colour that is one step off", rule("color: #0b6b67"), null],
], app("a.css"));

fixes("lengths", [
  ["pixels that are a rem", rule("padding: 16px"), rule("padding: var(--space-m)")],
  ["under another root font size", rule("padding: 16px"), /not be exactly/, {
    files: { "src/base.css": "html { font-size: 62.5% }" },
  }],
  ["under a root that a script sizes", rule("padding: 16px"), /not be exactly/, {
    files: { "src/zoom.js": "document.documentElement.style.fontSize = chosen;" },
  }],
  ["a token in ems", rule("padding: 24px"), /not be exactly/],
  ["in a calculation", rule("padding: calc(16px * 2)"), null],
], app("a.module.css"));

fixes("Sass", [
  ["a plain value", RAW, FIXED],
  ["in a mixin's body", `@mixin m { color: #0b6b66; }`, `@mixin m { color: var(--color-brand); }`],
  ["a colour function", rule("color: color.adjust(#0b6b66, $lightness: 5%)"), COMPILED],
  ["rgba", rule("color: rgba(#0b6b66, 0.5)"), COMPILED],
  [
    "a function that Sass may define",
    rule("background: linear-gradient(#0b6b66, transparent)"),
    COMPILED,
  ],
  ["a map", "$map: (color: #0b6b66);", null],
  ["a variable", `$c: #0b6b66;\n${rule("color: darken($c, 5%)")}`, null],
  ["a mixin's argument", ".a { @include tint(#0b6b66); }", null],
  ["a mixin's default", "@mixin m($c: #0b6b66) { color: $c; }", null],
  ["a condition", rule("color: if($on, #0b6b66, inherit)"), COMPILED],
  ["interpolation", rule("color: #{ #0b6b66 }"), null],
  ["a product", rule("padding: 16px * 2"), COMPILED],
  ["a quotient", rule("padding: (16px / 2)"), COMPILED],
  ["a difference", rule("padding: $x - 16px"), COMPILED],
  ["math.div", rule("padding: math.div(16px, 2)"), COMPILED],
], app("a.module.scss"));

fixes("indented Sass", [
  ["a plain value", ".a\n  color: #0b6b66\n", ".a\n  color: var(--color-brand)\n"],
  ["a map over several lines", ".a\n  @include m((\n    color: #0b6b66\n  ))\n", COMPILED],
], app("a.sass"));

fixes("Less", [
  ["a plain value", RAW, FIXED],
  ["a function", rule("color: fade(#0b6b66, 50%)"), COMPILED],
  ["a sum", rule("color: #0b6b66 + #111"), COMPILED],
  ["a variable", "@c: #0b6b66;", null],
  ["a mixin's argument", ".a { .tint(#0b6b66); }", null],
  ["a map", "@map: { color: #0b6b66; }", null],
  ["a value that is read back", ".a { color: #0b6b66; background: darken($color, 5%); }", COMPILED],
  ["a rule that another file looks into", RAW, COMPILED, {
    files: { "src/b.less": ".b { color: fade(.a[color], 5%); }" },
  }],
  ["where a script imports the theme without its extension", RAW, FIXED, {
    files: {
      "src/app.css": null,
      "src/styles.less": TOKENS,
      "src/main.tsx": MAIN("styles", "a.less"),
    },
  }],
], app("a.less"));

const tokenOf = (name, source) => ({
  ...CATALOG,
  tokens: [{ name, value: "#0b6b66", kind: "color", source }],
});
const USE = '@use "./tokens";\n';
fixes("a Sass variable", [
  ["that is imported", USE + RAW, USE + rule("color: tokens.$brand")],
  [
    "that the file reads already",
    `.b { fill: $brand }\n${RAW}`,
    `.b { fill: $brand }\n${rule("color: $brand")}`,
  ],
  [
    "that only a mixin of the file reads",
    `@mixin m { fill: $brand }\n${RAW}`,
    /not seen to import/,
  ],
  [
    "that a parameter hides",
    "@import 'tokens';\n@mixin m($brand) { color: #0b6b66 }",
    /another value/,
  ],
  ["that is configured", USE + RAW, /another value/, {
    files: { "src/b.scss": '@use "./tokens" with ($brand: red);' },
  }],
  ["of another file of that name", `@use "./old/tokens";\n${RAW}`, /not seen to import/, {
    files: { "src/old/_tokens.scss": "" },
  }],
  ["whose import is commented out", `/*\n${USE}*/\n${RAW}`, /not seen to import/],
], {
  path: "src/a.scss",
  catalog: tokenOf("$brand", "src/_tokens.scss"),
  files: { "src/app.css": null, "src/_tokens.scss": "$brand: #0b6b66 !default;\n" },
});

const UNLOADED = /not seen to load src\/app\.css/;
const withMain = (text, more = {}) => ({ files: { "src/main.tsx": text, ...more } });
fixes("a variable's stylesheet", [
  [
    "is imported by the file",
    `@import "./app.css";\n${RAW}`,
    `@import "./app.css";\n${FIXED}`,
    withMain(null),
  ],
  ["is imported for print alone", `@import "./app.css" print;\n${RAW}`, UNLOADED, withMain(null)],
  ["is loaded by nothing", RAW, UNLOADED, withMain(MAIN("a.css"))],
  ["is commented out", RAW, UNLOADED, withMain(`// import "./app.css";\n${MAIN("a.css")}`)],
  ["is required", RAW, FIXED, withMain(`const all = require("./app.css");\n${MAIN("a.css")}`)],
  [
    "is required on a condition",
    RAW,
    UNLOADED,
    withMain(`if (on) require("./app.css");\n${MAIN("a.css")}`),
  ],
  ["is loaded on demand", RAW, UNLOADED, withMain(`import("./app.css");\n${MAIN("a.css")}`)],
  ["is missing from a second entry", RAW, UNLOADED, { files: { "src/admin.tsx": MAIN("a.css") } }],
  ["is missing from a page that links the file", RAW, UNLOADED, {
    files: { "old.html": '<link rel="stylesheet" href="src/a.css">' },
  }],
  ["is missing from a test only", RAW, FIXED, { files: { "src/a.test.tsx": MAIN("a.css") } }],
  [
    "may be missing where the file is used as text",
    RAW,
    UNLOADED,
    withMain(MAIN("app.css", "b"), { "src/b.ts": 'import css from "./a.css?inline";' }),
  ],
  ["may be missing where nothing imports the file", RAW, UNLOADED, withMain(MAIN("app.css"))],
  ["is named in the settings", RAW, FIXED, {
    ...withMain(null),
    settings: { ...STRICT, stylesheets: ["src/app.css"] },
  }],
  [
    "is in the layout of the route",
    RAW,
    FIXED,
    withMain(null, {
      "src/app/layout.tsx": 'import "../app.css"; export default () => <html />;',
      "src/app/shop/page.tsx": 'import "../../a.css";',
    }),
  ],
  [
    "is in another route's layout",
    RAW,
    UNLOADED,
    withMain(null, {
      "src/app/(site)/layout.tsx": 'import "../../app.css"; export default () => <html />;',
      "src/app/(admin)/layout.tsx": "export default () => <html />;",
      "src/app/(admin)/page.tsx": 'import "../../a.css";',
    }),
  ],
], app("a.css"));

const themed = (css) => ({ files: { "src/app.css": css } });
fixes("a variable", [
  ["in a layer", RAW, FIXED, themed(`@layer base { ${TOKENS} }`)],
  [
    "that is scoped to a selector",
    RAW,
    /not declared on :root/,
    themed(":root { top: 0 } .theme-shop { --color-brand: #0b6b66 }"),
  ],
  [
    "that is set for shadow roots",
    RAW,
    /not declared on :root/,
    themed(":root { top: 0 } :host { --color-brand: #0b6b66 }"),
  ],
  ["that a component sets anew", RAW, /another value/, {
    files: { "src/b.module.css": ".card { --color-brand: red }" },
  }],
  [
    "that has a dark value",
    RAW,
    /another value/,
    themed(`${TOKENS} .dark { --color-brand: #7fd }`),
  ],
  ["that a script sets", RAW, /may set/, {
    files: { "src/b.ts": 'root.style.setProperty("--color-brand", c);' },
  }],
], app("a.css"));

const tailwind = (options, prefix = "") =>
  `@import "tailwindcss"${prefix};\n@theme ${options} { --color-brand: #0b6b66; }\n`;
const LEFT_OUT = /leave .* out of the built CSS/;
fixes("Tailwind's variable", [
  ["that is always emitted", RAW, FIXED, themed(tailwind("static"))],
  ["that is emitted only if used", RAW, LEFT_OUT, themed(tailwind(""))],
  ["that the entry uses", RAW, FIXED, themed(tailwind("") + FIXED)],
  ["in a file that Tailwind compiles", RAW, FIXED, themed(`@import "./a.css";\n${tailwind("")}`)],
  ["that is inlined", RAW, LEFT_OUT, themed(tailwind("inline static"))],
  ["that is only referred to", RAW, LEFT_OUT, themed(tailwind("reference static"))],
], app("a.css"));

Deno.test("fix, Tailwind's variable: is never written without the prefix that it is emitted with", async () => {
  for (const options of ["", "static", "inline"]) {
    const { findings } = await check(
      RAW,
      app("a.css", themed(tailwind(options, " prefix(ui)")).files),
    );
    assert.notEqual(findings.length, 0);
    assert.doesNotMatch(applyFixes(RAW, findings).text, /var\(--color-brand/);
  }
});

const LINK = '<link rel="stylesheet" href="/src/app.css">';
const inline = (value) => `<p style="color: ${value}">a</p>`;
fixes("a page", [
  ["that links the theme", LINK + inline("#0b6b66"), LINK + inline("var(--color-brand)")],
  ["that does not", inline("#0b6b66"), UNLOADED],
  ["with mail markup", `${LINK}<table cellpadding="0"></table>${inline("#0b6b66")}`, /mail/],
  ["an SVG attribute", `${LINK}<svg><path fill="#0b6b66"/></svg>`, null],
], { ...app("a.css"), path: "page.html" });

const styled = (value, from = "styled-components") =>
  `import styled from "${from}";\nexport const A = styled.div\`color: ${value};\`;`;
fixes("a script", [
  ["a styled template", styled("#0b6b66"), styled("var(--color-brand)")],
  ["a function in one", styled('${darken(0.1, "#0b6b66")}'), null],
  ["in React Native", styled("#0b6b66", "styled-components/native"), null, {
    files: { "package.json": { dependencies: { "react-native": "*" } } },
  }],
  ["a component that a mail renders", styled("#0b6b66"), UNLOADED, {
    files: { "src/send.tsx": 'import "./a"; renderToStaticMarkup(x);' },
  }],
  ["a canvas", 'context.fillStyle = "#0b6b66";', null],
  ["an SVG attribute", '<svg><path fill="#0b6b66" /></svg>', null],
  ["a style object", '<p style={{ color: "#0b6b66" }} />', null],
], app("a.tsx"));

const p = (classes) => `<p className="${classes}" />`;
const v3 = (config, css = "") => ({
  files: {
    "src/app.css": `@tailwind utilities;${css}`,
    "tailwind.config.js": `module.exports = ${JSON.stringify(config)}`,
  },
});
const VARIABLE_COLOUR = v3(
  { theme: { extend: { colors: { brand: "var(--brand)" } } } },
  ":root { --brand: #2458b3 }",
);
fixes("a class", [
  [
    "with a token's value",
    p("md:m-[16px] bg-[#2458b3]/50 rounded-[8px] duration-[150ms]"),
    p("md:m-4 bg-brand/50 rounded-lg duration-150"),
  ],
  ["in pixels where the token is in ems", p("tracking-[0.8px]"), /not be exactly/],
  ["under another root font size", p("p-[16px]"), /not be exactly/, {
    files: { "src/b.css": ":root { font-size: 14px }" },
  }],
  ["beside one for the same property", p("p-2 p-[16px]"), /same property/],
  ["beside its replacement", p("p-4 p-[16px]"), /there already/],
  ["whose replacement has rules of its own", p("bg-[#2458b3]"), /rules of its own/, {
    files: { "src/b.css": ".bg-brand { top: 0 }" },
  }],
  ["whose token has a dark value", p("bg-[#2458b3]"), /another value/, {
    files: { "src/b.css": ".dark { --color-brand: #7fd }" },
  }],
  [
    "that the code compares with",
    `const a = "p-[16px]"; <p className={a} id={b === "p-[16px]"} />`,
    /look for/,
  ],
  ["with a line height that version 3 has no step for", p("leading-[14px]"), null, VARIABLE_COLOUR],
  ["through a variable in version 3", p("bg-[#2458b3]"), p("bg-brand"), VARIABLE_COLOUR],
  ["with an opacity that version 3 would drop", p("bg-[#2458b3]/50"), /opacity/, VARIABLE_COLOUR],
]);

fixes("a prefix", [
  ["in version 4", p("flex hover:underline"), p("ui:flex ui:hover:underline")],
  ["in version 3", p("flex -mt-2"), p("tw-flex -tw-mt-2"), v3({ prefix: "tw-" })],
  [
    "in a helper",
    '<p className={clsx({ "flex": on })} />',
    '<p className={clsx({ "ui:flex": on })} />',
  ],
  ["on a key without quotes", "<p className={clsx({ flex : on })} />", /other uses/],
  [
    "on a constant with other uses",
    'const mode = "flex"; <p className={mode} id={mode} />',
    /other uses/,
  ],
  ["on a class that a script toggles", p("hidden"), /look for/, {
    files: { "src/b.ts": 'p.classList.remove("hidden");' },
  }],
  ["where a page loads another framework", p("container"), /cannot read/, {
    files: { "index.html": '<link rel="stylesheet" href="https://example.com/grid.css">' },
  }],
], themed(tailwind("", " prefix(ui)")));

fixes("a prop", [
  ["in another case", '<Button Variant="ghost" />', '<Button variant="ghost" />'],
  ["twice", '<Button Variant="ghost" VARIANT="solid" />', /twice/],
  ["beside the right one", '<Button Variant="ghost" variant="solid" />', null],
  ["beside a spread", '<Button {...rest} Variant="ghost" />', /twice/],
  ["children, beside children", '<Button Children="a">b</Button>', /twice/],
  [
    "a value in another case",
    '<Button variant={on ? "Ghost" : "solid"} />',
    '<Button variant={on ? "ghost" : "solid"} />',
  ],
  [
    "a value that a wrapper also reads",
    'const W = ({ look }) => <Button variant={look} id={look} />; <W look="Ghost" />',
    null,
  ],
]);

fixes("a value", [[
  "that is another number",
  'import { Gap } from "@acme/ui"; <Gap size="-1" />',
  /number/,
]], {
  catalog: {
    ...CATALOG,
    modules: {},
    components: [
      component("Gap", { props: [{ name: "size", type: "string", values: ["1", "2"] }] }),
    ],
  },
});

fixes("an import", [
  [
    "to its module",
    'import { Vacancy as V, Button } from "@acme/ui";',
    'import { Button } from "@acme/ui";\nimport { Vacancy as V } from "@acme/ui/labs";',
  ],
  [
    "to its prefixed name",
    'import { Row } from "@acme/ui";',
    'import { __experimentalRow as Row } from "@acme/ui";',
  ],
  ["that is renamed to itself", 'import { Row as Row } from "@acme/ui";', /renamed/],
  ["after a comment", 'import { // ours\n  Vacancy, Button } from "@acme/ui";', /comment/],
  ["of a name that the app has too", 'import { Vacancy } from "@acme/ui";', /exports Vacancy too/, {
    files: { "src/jobs.tsx": "export function Vacancy() {}" },
  }],
  [
    "from a file of the app's own",
    'import { Sheet } from "./tables"; // "@acme/',
    /another Sheet/,
    {
      files: {
        "src/tables.ts": "export const Table = 1;",
        "node_modules/@acme/ui/package.json": {},
      },
    },
  ],
]);
