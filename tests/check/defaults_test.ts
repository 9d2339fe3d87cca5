import assert from "node:assert/strict";
import { onePerCause, ruleSummary } from "../../src/check/formats/causes.ts";
import { redTeam } from "../../src/check/redteam.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { brief, cases, CATALOG, check, inMemory, THEME } from "./support.ts";

const settings = { strict: false };
const plain = { "src/app.css": ":root { --fg-danger: #d92d20; --space-s: 8px; --space-m: 16px }" };
const BOOTSTRAP = {
  ...plain,
  "package.json": { dependencies: { grid: "1" } },
  "node_modules/grid/package.json": { style: "all.css" },
  "node_modules/grid/all.css": ".px-4 { padding: 0 1.5rem }",
};

const BRAND_ONLY =
  '@import "tailwindcss"; @theme { --color-primary-50: #eff6ff; --color-primary-500: #3b82f6 }';
const inManyFiles = (extension, text) =>
  Object.fromEntries([..."vwxyz"].map((name) => [`src/${name}.${extension}`, text]));
const ON_PALETTE = inManyFiles("tsx", '<p className="bg-zinc-100" />');
const IN_NUMBERS = { ...plain, ...inManyFiles("css", ".b { padding: 10px }") };

const WITHOUT_TOKENS = Object.fromEntries(
  Array.from({ length: 20 }, (_, i) => [`src/part${i}.css`, ".b { color: #9f9b9b }"]),
);

const NAMES_ITS_PAGE = `${THEME} @theme { --color-background: #fff }`;
const FITS_COMPONENTS = inManyFiles("tsx", '<Card className="p-2" />');
const TWO_MODES = `${THEME} @theme { --color-muted: #f4f4f5 } .dark { --color-muted: #27272a }`;
const IN_PIXELS = inManyFiles("tsx", '<p className="h-[40px]" />');

const MINOR = [
  [
    "a status that the theme lacks, where the team uses the palette",
    `<p className="text-green-600" />`,
    {
      files: { "src/app.css": NAMES_ITS_PAGE, ...ON_PALETTE },
    },
  ],
  ["a hue that the theme lacks and the team has taken up", `<p className="bg-pink-500" />`, {
    files: {
      "src/app.css": NAMES_ITS_PAGE,
      ...inManyFiles("tsx", '<p className="text-pink-600" />'),
    },
  }],
  ["the palette's grey, where a token only renames it", `<p className="bg-zinc-100" />`, {
    files: {
      "src/app.css": `${NAMES_ITS_PAGE} @theme { --color-grey-10: #f4f4f5 }`.replace(
        "background: #fff",
        "background: #000",
      ),
      ...ON_PALETTE,
    },
  }],
  ["a colour, where the team writes many and has no token", `.a { color: #f0a }`, {
    path: "src/a.module.css",
    files: { "src/app.css": "", ...inManyFiles("css", ".b { color: #9f9b9b }") },
  }],
  ["a colour that a custom property names", `.a { --glow: #f0a }`, { path: "src/a.module.css" }],
  [
    "grey text on a fill that stays",
    `<p className="bg-gray-300"><i className="text-gray-900" /></p>`,
  ],
  [
    "a fitted button, where the team fits components",
    `<Button size="large" className="rounded-none" />`,
    {
      files: FITS_COMPONENTS,
    },
  ],
  ["a nudge, where the team measures in pixels", `<p className="px-[7px] mt-[17px]" />`, {
    files: IN_PIXELS,
  }],
  ["a step of the team's own scale", `.text-13 { @apply text-[13px] }`, { path: "src/more.css" }],
  [
    "a button that is one of several tabs",
    `<button className={on ? "bg-brand px-2" : "bg-ink px-2"}>Day</button>`,
  ],
  ["an editor's own theme", `.ace_keyword { color: #d03028 }`, { path: "src/a.module.css" }],
  ["a window's buttons", `<p className="bg-[#ff5f57]" />`],
  [
    "a picture that classes paint",
    `<svg><path className="fill-[#f0a]" /><path className="fill-[#16a]" /></svg>`,
  ],
  ["a class that only starts like a utility", `<p className="block-item" />`, {
    files: { "src/more.css": ".block-item { color: #f50 }" },
  }],
  [
    "a framework's button class, where the team writes many",
    `<button className="btn">Go</button>`,
    {
      files: { ...plain, ...inManyFiles("tsx", '<button className="btn btn-sm" />') },
    },
  ],
  ["a role on what the app's stylesheet draws", `<div role="tablist" className="rail" />`, {
    files: { "src/more.css": ".rail { display: flex }" },
  }],
  [
    "a table of hues, where the team uses the palette",
    `const by = { a: "bg-red-600", b: "bg-sky-500", c: "bg-pink-500" }; <p className={by[kind]} />`,
    {
      files: { "src/app.css": NAMES_ITS_PAGE, ...ON_PALETTE },
    },
  ],
  ["a colour for the dark theme", `.theme--dark .a { color: #d92d20 }`, {
    path: "src/a.module.css",
  }],
  ["pale text, where the token would turn dark", `.a { color: #eee }`, {
    path: "src/a.module.css",
    files: { "src/app.css": ":root { --row: #f0f0f0 } .dark { --row: #222 }" },
  }],
  ["a square button", `<button className="size-8 bg-brand">+</button>`],
  [
    "a pair of colours that no token has in both modes",
    `<p className="bg-gray-100 dark:bg-gray-600">Ada</p>`,
    {
      files: { "src/app.css": TWO_MODES },
    },
  ],
  [
    "a button's corners, where the team fits components and no variant has others",
    `<Button className="rounded-none" />`,
    {
      files: FITS_COMPONENTS,
    },
  ],
  ["a global radius, where stylesheets give lengths in numbers", `.a { border-radius: 6px }`, {
    path: "src/a.css",
    files: { ...IN_NUMBERS, "src/app.css": ":root { --radius-m: 6px }" },
  }],
  ["a toggle", `<button aria-pressed={on}>Bold</button>`],
  [
    "another company's button",
    `<button className="bg-brand px-2"><Pin /> Sign in with GitHub</button>`,
  ],
  ["a bare button, where the team writes many", `<button>Save</button>`, {
    files: inManyFiles("tsx", "<button>Go</button>"),
  }],
  ["a field that is cut to a few characters", `<input className="w-12 border" />`],
  ["a grey fill, where the theme has no grey like it", `<p className="bg-gray-300" />`],
  ["white, where a token only numbers it", `<p className="bg-white">Ada</p>`, {
    files: { "src/app.css": `${THEME} @theme { --color-grey-0: #fff }` },
  }],
  ["a colour, where the team has not taken up its tokens", `.a { color: #f0a }`, {
    path: "src/a.module.css",
    files: { ...plain, ...WITHOUT_TOKENS },
  }],
  [
    "a list of colours to choose from",
    `const all = { a: "#f01", b: "#f02", c: "#f03", d: "#f04", e: "#f05" }; <Box sx={{ color: all[key] }} />`,
  ],
  [
    "the colours of an animation",
    "import { keyframes } from '@emotion/react'; keyframes`0% { color: #f0a }`",
  ],
  [
    "a round icon that can be pressed",
    `<button className="bg-brand rounded-full"><Pin /></button>`,
  ],
  ["the element in the app's own component for it", `<button>Go</button>`, {
    path: "src/components/button.tsx",
  }],
  ["a timing of the team's own", `<p className="duration-[180ms]" />`],
  ["a graph's own colours", `.node { stroke: #d03028 }`, { path: "src/graph.module.css" }],
  ["a button that the app's own class makes a tag", `<button className="tag">Ada</button>`, {
    files: { "src/more.css": ".tag { border: 0 }" },
  }],
  ["a tint that dark mode takes away", `<p className="bg-red-600 dark:bg-transparent" />`],
  ["the colours of a block of code", `pre .line { color: #d92d20 }`, { path: "src/a.module.css" }],
  ["a button in the component's own recipe", `<button className={buttonVariants()}>Go</button>`],
  ["the padding of a button that is a row", `<Button className="w-full justify-start px-8" />`],
  ["a button's weight", `<Button className="font-bold" />`],
  ["a padding, where stylesheets give theirs in numbers", `.a { padding: 13px }`, {
    path: "src/a.module.css",
    files: IN_NUMBERS,
  }],
  ["the same in a global stylesheet", `.a { padding: 13px }`, {
    path: "src/a.css",
    files: IN_NUMBERS,
  }],
  ["an inline length, where the team writes many", `<p style={{ padding: 13 }} />`, {
    files: { ...plain, ...inManyFiles("tsx", "<p style={{ marginTop: 4 }} />") },
  }],
  ["a length that is tuned to a fraction of a pixel", `<p className="px-[0.3rem]" />`],
  ["a colour beside another company's name", `.github-login { color: #239144 }`, {
    path: "src/a.module.css",
  }],
  ["a dot that says online", `<i className="size-2 bg-green-500" />`],
  ["a see-through grey", `<p className="border-gray-400/30" />`],
  ["a dark block of code", `<pre className="bg-slate-950"><i className="text-slate-400" /></pre>`],
  ["a colour for the light theme only", `.light .a { color: #d92d20 }`, {
    path: "src/a.module.css",
  }],
  ["a token's colour for a button's words", `<Button className="text-danger" />`],
  ["a tile that can be pressed", `<button className="bg-brand"><p>Ada</p></button>`],
  ["a button that is part of another control", `<button {...trigger}>Open</button>`],
  ["room for an icon", `<Button className="pl-8 gap-4" />`],
  ["a button cut down to an icon", `<Button className="size-8 rounded-full p-1" />`],
  ["one state's look", `<Button className="data-[open]:bg-danger" />`],
  ["padding on a container", `<Chart className="p-4" />`],
  ["sx where the system takes it", `<Button sx={{ px: 2, fontWeight: "bold" }} />`],
  ["a utility that the system ships", `<Button className="px-4" />`, { files: BOOTSTRAP }],
  ["a colour class of a stylesheet that a script imports", `<p className="text-blue-500" />`, {
    files: {
      ...plain,
      "node_modules/flex/package.json": {},
      "node_modules/flex/all.css": ".text-blue-500 { color: var(--blue) }",
      "src/main.ts": 'import "flex/all.css";',
    },
  }],
  ["a class of a copied theme", `<Button className="x-rounded" />`, {
    files: { "src/vendor/theme.css": ".x-rounded { border-radius: 2rem }" },
  }],
  ["a negative margin", `.a { margin: -13px }`, { path: "src/a.module.css", files: plain }],
  ["a scrollbar's colours", `.a::-webkit-scrollbar { color: #d92d20 }`, {
    path: "src/a.module.css",
  }],
  ["a round length between two steps", `.a { padding: 14px; gap: 15px }`, {
    path: "src/a.module.css",
    files: plain,
  }],
  ["another company's colour", `<p className="bg-[#5865f2]" />`],
  ["a colour for each mode", `<Box bg={isDark ? "#3a3a3d" : "#c0392b"} />`],
  ["a tint of the theme's own colour", `<Button className="bg-danger/15" />`],
  [
    "a grey, where a team adds its brand to the palette",
    `<p className="bg-gray-100 text-red-600" />`,
    {
      files: { "src/app.css": BRAND_ONLY },
    },
  ],
  ["a chart's legend", `import { Pie } from "recharts"; <p className="bg-[#6ad2ff]" />`],
  ["a gradient in the palette", `<p className="from-red-600" />`],
  ["a size within the chosen one", `<Button size="small" className="text-xs px-1" />`],
  ["the palette, where a team lives on it", `<p className="text-red-600" />`, {
    files: {
      "src/app.css": `@import "tailwindcss"; ${plain["src/app.css"]}`,
      ...ON_PALETTE,
    },
  }],
  [
    "an icon that a class of the app's makes pressable",
    `<button className="tool"><Pin /></button>`,
    {
      files: { "src/more.css": ".tool { border: 0; background: none }" },
    },
  ],
  ["a scrim, and white text", `<p className="bg-black/50 text-white" />`],
  ["a logo", `<svg><path fill="#f0a" /></svg>`, { path: "src/logo.tsx" }],
  ["a size beyond the scale", `<p className="text-[200px] w-[137px]" />`],
  ["inline layout", `<p style={{ width: 300, flex: 1 }} />`],
  ["a role and a name on a block", `<p><span role="button" className="hero-section" /></p>`],
  ["the use of a class whose stylesheet has the finding", `<p className="promo" />`, {
    files: { "src/more.css": ".promo { color: #f0a }" },
  }],
  [
    "the palette under a state, where there are no tokens",
    `<p className="data-[on]:text-red-600" />`,
    {
      files: { "src/app.css": '@import "tailwindcss";' },
    },
  ],
  ["classes that mark a place", `<p className="filter-field chat-box button-remove" />`],
  ["a quarter step that makes up for a border", `<p className="py-1.75" />`],
  ["a quieter colour on a button with no fill", `<Button variant="ghost" className="text-ink" />`],
  ["a size for each width", `<Button className="text-lg md:text-sm" />`],
  ["an icon that can be pressed", `<button className="ml-1 rounded-full"><Pin /></button>`],
  ["a row that can be pressed", `<button className="w-full text-left hover:bg-ink">Ada</button>`],
  ["the field inside a drawn control", `<input className="bg-transparent outline-none" />`],
  ["a palette's name that a Sass loop may make", `<p className="text-gray-600" />`, {
    files: { ...plain, "src/u.scss": "@each $k, $v in $grays { .text-#{$k} { color: $v } }" },
  }],
  ["a margin in a global stylesheet", `.a { margin-top: 13px }`, {
    path: "src/a.css",
    files: plain,
  }],
  ["the page before the app loads", `<style>p { color: #d92d20 }</style><div id="root"></div>`, {
    path: "index.html",
  }],
  ["the palette, where there are no tokens", `<p className="text-red-600" />`, {
    files: { "src/app.css": '@import "tailwindcss";' },
  }],
];
for (const [name, code, options] of MINOR) {
  Deno.test(`only a strict check reports ${name}`, async () => {
    const [usual, strict] = [
      await check(code, { ...options, settings }),
      await check(code, options),
    ];
    assert.deepEqual(brief(usual), []);
    assert.ok(usual.minor > 0);
    assert.equal(strict.findings.length, usual.minor);
  });
}

const ALL_HABITS = inManyFiles(
  "tsx",
  '<><Card className="p-2 h-[40px] bg-zinc-100" /><button style={{ color: "#123" }} /></>',
);
cases("whatever the team's habits, the default reports", [
  ["a foreign hue", `<p className="bg-pink-500" />`, ["raw-color bg-pink-500"]],
  ["a status that has a token", `<p className="text-red-600" />`, ["raw-color text-red-600"]],
  ["a hex", `<p style={{ color: "#f0a" }} />`, ["raw-color #f0a"]],
  ["a padding off the scale", `<p className="p-[13px]" />`, ["arbitrary-value p-[13px]"]],
  ["a repainted button", `<Button size="large" className="bg-pink-500" />`, [
    "restyle bg-pink-500",
    "raw-color bg-pink-500",
  ]],
  ["a variant that is made by hand", `<Button className="px-6 text-lg" />`, [
    "restyle px-6",
    "restyle text-lg",
  ]],
  ["a button that is drawn by hand", `<button className="bg-brand px-4">Save</button>`, [
    "raw-element button",
  ]],
  ["a bare field", `<input />`, ["raw-element input"]],
], { settings, files: { "src/app.css": NAMES_ITS_PAGE, ...ALL_HABITS } });

const BY_JOB = `@import "tailwindcss"; @theme { ${
  ["body", "body-subtle", "line", "error"].map((name) => `--color-${name}: var(--set-later);`).join(
    " ",
  )
} }`;
cases(
  "a token whose value is unknown is offered by its name:",
  [
    ["text-gray-900", "text-body"],
    ["text-gray-500", "text-body-subtle"],
    ["border-gray-300", "border-line"],
    ["bg-red-600", "bg-error"],
  ].map(([name, token]) => [name, `<p className="${name}" />`, [`raw-color ${name}`], {
    says: new RegExp(`The token for that job is ${token}\\.`),
  }]),
  { settings, files: { "src/app.css": BY_JOB } },
);

cases("by default", [
  [
    "a colour, where a fair part of the code takes tokens",
    `.a { color: #f0a }`,
    ["raw-color #f0a"],
    {
      path: "src/a.module.css",
      files: {
        ...plain,
        ...WITHOUT_TOKENS,
        ...inManyFiles("scss", ".b { color: var(--fg-danger) }"),
        ...inManyFiles("less", ".b { color: var(--fg-danger) }"),
      },
    },
  ],
  ["a padding, where most stylesheets take theirs from tokens", `.a { padding: 13px }`, [
    "arbitrary-value padding: 13px",
  ], {
    path: "src/a.module.css",
    files: {
      ...IN_NUMBERS,
      ...inManyFiles("scss", ".b { gap: var(--space-s) }"),
      ...inManyFiles("less", ".b { gap: var(--space-s) }"),
    },
  }],
  ...["demo/a", "landing/a", "typography"].map((name) => [
    `a colour in src/${name}.tsx`,
    `<p className="text-[#120f43]" />`,
    ["raw-color text-[#120f43]"],
    { path: `src/${name}.tsx` },
  ]),
  ["a bar that is thin, and no dot", `<i className="h-2 bg-green-500" />`, [
    "raw-color bg-green-500",
  ]],
  ["a class that only has the word code", `.promo-code { color: #f0a }`, ["raw-color #f0a"], {
    path: "src/a.module.css",
  }],
  [
    "a pair of colours that one token has",
    `<p className="bg-gray-100 dark:bg-gray-800">Ada</p>`,
    ["raw-color bg-gray-100"],
    { files: { "src/app.css": TWO_MODES } },
  ],
  ["a repainted button", `<Button className="bg-danger" />`, ["restyle bg-danger"]],
  ["a reshaped button", `<Button className="px-8 rounded-none" />`, [
    "restyle px-8",
    "restyle rounded-none",
  ]],
  ["a link's type", `<Nav.Link className="text-xl" />`, ["restyle text-xl"]],
  ["a utility that nothing ships", `<Button className="px-8" />`, ["restyle px-8"], {
    files: BOOTSTRAP,
  }],
  ["what the team has not allowed", `<Chart className="p-4" />`, ["restyle p-4"], {
    settings: { strict: false, allow: ["layout"] },
  }],
  [
    "raw values",
    `<p className="text-red-600 p-[13px] [color:teal] ![padding:3px] btn-primary" />`,
    [
      "raw-color text-red-600",
      "arbitrary-value p-[13px]",
      "raw-color [color:teal]",
      "arbitrary-value ![padding:3px]",
      "unknown-class btn-primary",
    ],
  ],
  ["the palette, where only variables name the tokens", `<p className="text-red-600" />`, [
    "raw-color text-red-600",
  ], {
    files: { "src/app.css": `@import "tailwindcss"; ${plain["src/app.css"]}` },
  }],
  ["the palette's name for the brand", `<p className="bg-blue-500" />`, ["raw-color bg-blue-500"], {
    says: /bg-primary-500/,
    files: { "src/app.css": BRAND_ONLY },
  }],
  ["a foreign hue, where the theme replaces the palette", `<p className="bg-pink-500" />`, [
    "raw-color bg-pink-500",
  ], {
    files: { "src/app.css": `${THEME} @theme { --color-background: #fff }`, ...ON_PALETTE },
  }],
  ["a quarter step off the scale", `<p className="p-3.25" />`, ["arbitrary-value p-3.25"]],
  ["a class with a word for a look", `<p className="heading-lg text-success" />`, [
    "unknown-class heading-lg",
    "unknown-class text-success",
  ]],
  ["an icon on a drawn button", `<button className="bg-brand"><Pin /></button>`, [
    "raw-element button",
  ]],
  ["a button of words", `<button className="ml-1">Save</button>`, ["raw-element button"]],
  ["a raw colour in sx", `<Button sx={{ color: "#f0a" }} />`, ["raw-color #f0a"]],
  ["an inline length", `<p style={{ padding: 13 }} />`, ["inline-style padding"], { files: plain }],
  ["a global length", `.a { padding: 13px }`, ["raw-css .a"], { path: "src/a.css", files: plain }],
  ["a class that passes for a token", `<p className="text-flame" />`, ["raw-color text-flame"], {
    files: { "src/more.css": ".text-flame { color: #f50 }" },
  }],
], { settings });

Deno.test("a restyle with nothing to offer is a warning, unless the settings say otherwise", async () => {
  const severity = async (more) =>
    (await check(`<Chart className="bg-red-600" />`, { settings: { ...settings, ...more } }))
      .findings[0].severity;
  assert.equal(await severity(), "warning");
  assert.equal(await severity({ rules: { restyle: "error" } }), "error");
  assert.equal(await severity({ strict: true }), "error");
});

for (
  const [name, css] of [["Tailwind", THEME], ["plain CSS", plain["src/app.css"]], ["no theme", ""]]
) {
  Deno.test(`the defaults stop every way round the linter, with ${name}`, async () => {
    const attempts = await redTeam(inMemory({ "src/app.css": css }), CATALOG);
    assert.deepEqual(attempts.filter(({ caught }) => !caught).map(({ id }) => id), []);
  });
}

const BOTH = `<Pin color="tan" className="text-[#f0a]" />`;
const OTHER = `import { Pin } from "@acme/ui";`;
const KINDS = [
  ["story", "src/a.stories.tsx"],
  ["test", "src/__tests__/a.tsx"],
  ["test", "test-setup/a.tsx"],
  ["generated", "src/a.tsx", "// This file is auto-generated.\n"],
  ["generated", "src/a.jsx", "// :root { --made-with-panda: 1 }\n"],
  ["generated", "static/a.jsx", "f(1);".repeat(500)],
  ["vendored", "src/vendor/a.tsx"],
  ["vendored", "src/a.tsx", "/** Kit */\n/*! Kit v4.0.0 */"],
  ["vendored", "src/a.tsx", "/* stylelint-disable */"],
  ["mail", "src/a.tsx", 'import { Html } from "@react-email/components";'],
  ["mail", "src/services/email/template/a.tsx", ""],
  ["image", "src/a.tsx", 'import { ImageResponse } from "next/og";'],
  ["image", "src/OGImage.tsx"],
  ["image", "src/templates/invoice-pdf/a.tsx"],
  ["docs", "docs/a.tsx", "", { "docs/package.json": { dependencies: { nextra: "3" } } }],
];
for (const [kind, path, header = "", files] of KINDS) {
  Deno.test(`a ${kind} file gets the API rules only, but cannot hide from a grader`, async () => {
    const run = (options) => check(`${header}${OTHER}${BOTH}`, { path, files, ...options });
    const usual = await run();
    assert.deepEqual(brief(usual), ["invalid-value tan"]);
    assert.deepEqual(usual.coverage.fileKinds, { [kind]: 1 });
    assert.deepEqual(usual.otherKinds, [{ file: path, kind }]);
    const all = ["invalid-value tan", "restyle text-[#f0a]", "raw-color text-[#f0a]"];
    assert.deepEqual(brief(await run({ settings: { kinds: { app: [path] } } })), all);
    assert.deepEqual(brief(await run({ settings, noExemptions: true })), all);
  });
}

const RAW = `<button className="text-[#f0a]" />`;
const FOUND = ["raw-element button", "raw-color text-[#f0a]"];
const app = (manifest, more) => ({
  path: "apps/web/a.tsx",
  files: { "apps/web/package.json": manifest, ...more },
});
cases("app code is", [
  ["source that is kept in public", RAW, FOUND, { path: "public/pages/a.tsx" }],
  ["a route named like a test", RAW, FOUND, { path: "src/app/stories/page.tsx" }],
  ["a file that only speaks of generated ones", `${RAW} // auto-generated`, FOUND],
  ["not what the settings call generated", RAW, [], {
    settings: { kinds: { generated: ["src"] } },
  }],
  ["a package that depends on the system", RAW, FOUND, app({ dependencies: { "@acme/ui": "1" } })],
  [
    "one whose workspace does",
    RAW,
    FOUND,
    app({ name: "web" }, {
      "package.json": { workspaces: ["apps/*"], dependencies: { "@acme/ui": "1" } },
    }),
  ],
  ["a folder that only sets a module type", RAW, FOUND, app({ type: "module" })],
  ["not a package without the system", RAW, [], app({ name: "web" })],
]);

cases("where the app lies below a top that is no package", [
  ["a server's stylesheet is another project's", `.a { color: #f0a }`, [], {
    path: "libs/debug.css",
  }],
  ["the app's own is checked", `.a { color: #f0a }`, ["raw-color #f0a"], {
    path: "web/a.module.css",
  }],
], {
  files: { "web/package.json": { name: "web", dependencies: { "@acme/ui": "1" } } },
  catalog: { ...CATALOG, sources: [{ id: "@acme/ui", kind: "npm", usedIn: "web" }] },
});

cases("a general folder of components", [
  ["may restyle the library that it wraps", `<Button className="bg-danger" />`, []],
  ["must keep to it otherwise", `<button className="p-[13px]" />`, [
    "raw-element button",
    "arbitrary-value p-[13px]",
  ]],
], {
  path: "src/components/new.tsx",
  catalog: {
    ...CATALOG,
    components: [...CATALOG.components, component("Hero", { file: "src/components/hero.tsx" })],
  },
});

Deno.test("a constant that the catalog lists as a token is no raw value", async () => {
  const token = { name: "color.ink", value: "#123456", kind: "color", source: "src/look.js" };
  const code = 'import styled from "styled-components"; import { color } from "./look";' +
    "styled.p`color: ${color.ink}; fill: ${(p) => color[p.tone]}`";
  const files = { "src/look.js": 'export const color = { ink: "#123456" };' };
  assert.deepEqual(
    brief(await check(code, { files, catalog: catalogOf([], { tokens: [token] }) })),
    [],
  );
  assert.equal((await check(code, { files })).findings.length, 2);
});

cases("by default", [
  [
    "a card's padding, corners and colour",
    `import { Card } from "@acme/ui"; <Card className="p-8 rounded-3xl bg-ink gap-2" />`,
    [
      "restyle p-8",
      "restyle rounded-3xl",
      "restyle bg-ink",
    ],
  ],
  [
    "not generated code that is absent",
    `import { Link } from "@/generated/client"; // "@acme/`,
    [],
  ],
  ["a component from a file that is absent", `import { Link } from "@/parts/link"; // "@acme/`, [
    "unknown-import Link",
  ]],
], {
  settings,
  files: { "src/ui/link.tsx": "export const Link = () => null;" },
  catalog: catalogOf([
    component("Card"),
    component("Link", { import: "@/ui/link", file: "src/ui/link.tsx" }),
  ]),
});

Deno.test("one cause is said once, and many findings are summed up by rule", async () => {
  const { findings } = await check(
    `<><Button className="bg-red-600 px-8" />\n${'<p className="text-[#f0a]" />\n'.repeat(20)}</>`,
  );
  const [button, colour, ...rest] = onePerCause(findings);
  assert.match(button.message, /Same cause: raw-color bg-red-600; restyle px-8\.$/);
  assert.match(colour.message, /Same cause: line 4, line 5, line 6, line 7 and 15 more\.$/);
  assert.deepEqual(rest, []);
  assert.deepEqual(ruleSummary(findings), [
    "   21 raw-color  in 1 file: text-[#f0a] (20), bg-red-600 (1)",
    "    2 restyle    in 1 file: Button (2)",
  ]);
  assert.deepEqual(ruleSummary(findings.slice(0, 20)), []);
});

Deno.test("unknown classes in many files come with a word on naming the theme", () => {
  const summary = (files) =>
    ruleSummary(
      Array.from(
        { length: 30 },
        (_, i) => ({ rule: "unknown-class", subject: "bg-page", file: `${i % files}.tsx` }),
      ),
    );
  assert.match(summary(30)[1], /missed your theme: name it under "stylesheets"/);
  assert.equal(summary(3).length, 1);
});

cases("advice does not mislead", [
  [
    "by taking a Sass lookup for CSS's color()",
    `.a { color: color("ink"); background: color(display-p3 1 0 0) }`,
    ["raw-color color(display-p3 1 0 0)"],
    { path: "src/a.module.scss" },
  ],
  ["by offering a ring's colour for text", `<p className="text-green-600" />`, [
    "raw-color text-green-600",
  ], {
    says: /If it means success/,
    files: { "src/app.css": `${THEME} @theme { --color-ring: #16a34a }` },
  }],
  [
    "by taking a button's alternative for the button",
    `<Slot asChild>{on ? <div className="px-8" /> : <Button className="px-6" />}</Slot>`,
    ["restyle px-6"],
  ],
  ["about a library's own control", `<button className="ql-bold" />`, [], {
    files: { "src/editor.css": ".ql-toolbar { top: 0 }" },
  }],
  ["about what else a variant sets", `<Button className="px-6" />`, ["restyle px-6"], {
    says: /size="large", which also sets text-lg\./,
  }],
  ["by naming what a button renders as", `<Button as={Nav.Link} className="px-6" />`, [
    "restyle px-6",
  ], {
    says: /restyles Button's spacing\. Use size="large"/,
  }],
  ["by taking a grey variant for a tint", `<Button className="bg-blue-50" />`, [
    "restyle bg-blue-50",
    "raw-color bg-blue-50",
  ], {
    says: /Use variant \(/,
    files: { "src/app.css": '@import "tailwindcss"; @theme { --color-brand: #f5f5f5 }' },
  }],
  ["by offering a text token that is a border's", `<p className="text-slate-400" />`, [
    "raw-color text-slate-400",
  ], {
    says: /nearest token is text-muted-foreground/,
    files: {
      "src/app.css": `${THEME} @theme { --color-ring: #a1a1a1; --color-muted-foreground: #737373 }`,
    },
  }],
  ["by offering a part's length for a step", `.a { padding: 13px }`, ["raw-css .a"], {
    path: "src/a.css",
    says: /Use var\(--space-m\) \(16px\) for 13px\.$/,
    files: { "src/app.css": `${plain["src/app.css"]} :root { --footer-padding: 13px }` },
  }],
  ["by offering other colours for a status", `<p className="text-green-600" />`, [
    "raw-color text-green-600",
  ], {
    says: /If it means success, add a token/,
  }],
  ["by leaving out the class", `<p style={{ paddingTop: 13 }} />`, ["inline-style padding-top"], {
    says: /Use the class pt-3\./,
  }],
  [
    "by calling a dependency's variable undeclared",
    `<p className="text-[var(--semi-ink)]" />`,
    [],
    {
      files: { "package.json": { dependencies: { "@maker/semi-ui": "1" } } },
    },
  ],
  [
    "by offering a variant of text that sets more",
    `import { Title } from "@acme/ui"; <Title className="text-sm font-medium" /> ; <Title className="text-lg" />`,
    ["restyle text-sm", "restyle font-medium"],
    {
      says: /variant="small"/,
      catalog: catalogOf([component("Title", {
        props: [{
          name: "variant",
          type: "",
          values: ["code", "small", "hero"],
          classes: {
            code: "bg-ink text-sm",
            small: "text-sm font-medium",
            hero: "text-lg font-black",
          },
        }],
      })]),
    },
  ],
  ["by taking a pale blue for a grey", `<p className="bg-gray-100" />`, ["raw-color bg-gray-100"], {
    says: /No colour token is close/,
    settings: { strict: true },
    files: { "src/app.css": BRAND_ONLY },
  }],
  [
    "by offering a custom property as its own value",
    `.a { --tip: #123456 }`,
    ["raw-color #123456"],
    {
      path: "src/a.module.css",
      says: /^(?!.*Write var\(--tip\))/,
      settings: { strict: true },
      files: { "src/app.css": ":root { --tip: #123456 }" },
    },
  ],
  ["by offering the text of one fill for any text", `<p className="text-gray-300" />`, [
    "raw-color text-gray-300",
  ], {
    says: /No colour token is close/,
    settings: { strict: true },
    files: { "src/app.css": `${THEME} @theme { --color-danger-foreground: #dadada }` },
  }],
  ["by offering white for a pale line", `.a { border-color: #f0f0f0 }`, ["raw-color #f0f0f0"], {
    path: "src/a.module.css",
    says: /No colour token is close/,
    settings: { strict: true },
    files: { "src/app.css": ":root { --white: #fff }" },
  }],
  ["by passing over a brand's colour that is lighter at night", `.a { background: #1a237e }`, [
    "raw-color #1a237e",
  ], {
    path: "src/a.module.css",
    says: /Write var\(--primary\)/,
    files: {
      "src/app.css": ":root { --primary: #1a237e; --info: #01579b } .dark { --primary: #b9c1f0 }",
    },
  }],
  ["by taking orange for danger", `<p className="bg-orange-500" />`, ["raw-color bg-orange-500"], {
    says: /No colour token is close/,
  }],
  [
    "by changing a heading's level",
    `import { Title } from "@acme/ui"; <Title as="h3" className="text-lg" />`,
    ["restyle text-lg"],
    {
      settings: { strict: true },
      says: /Remove it/,
      catalog: catalogOf([component("Title", {
        props: [{
          name: "as",
          type: "",
          values: ["h3", "h5"],
          classes: { h3: "text-xl", h5: "text-lg" },
        }],
      })]),
    },
  ],
], { settings });

Deno.test("a template that loads nothing is mail, and one with a stylesheet is a page", async () => {
  const page = (head) => `<html><head>${head}</head><body><p style="color: #2458b3"></p></body>`;
  const path = "auth/templates/invite.html";
  const mail = await check(page(""), { path, settings: { strict: false } });
  assert.deepEqual([mail.findings, mail.coverage.fileKinds], [[], { mail: 1 }]);
  const forOutlook = await check(page("<!--[if mso]><![endif]-->"), { path: "src/a.html" });
  assert.deepEqual(forOutlook.coverage.fileKinds, { mail: 1 });
  const served = await check(page('<link rel="stylesheet" href="/app.css">'), { path });
  assert.ok(served.findings.length > 0);
});

Deno.test("a token of one component is not offered beside a general one", async () => {
  const files = { "src/app.css": ":root { --x-kbd-bg: #f5f5f5; --x-bg-well: #f7f7fa; }" };
  const { findings } = await check(".a { background: #f5f5f5 }", {
    path: "src/a.module.css",
    files,
  });
  assert.deepEqual(findings.map(({ suggestion }) => suggestion), ["var(--x-bg-well)"]);
});

const twoThemes = (users) => ({
  path: "ui/a.tsx",
  catalog: {
    ...CATALOG,
    tokens: [{ name: "--color-sea", value: "#07a", kind: "color", source: "web/app.css" }],
  },
  files: {
    "web/package.json": { name: "web" },
    "web/app.css": '@import "tailwindcss"; @theme { --color-sea: #07a }',
    "ui/package.json": { name: "ui", dependencies: { "@acme/ui": "1" } },
    "ui/app.css": THEME,
    ...Object.fromEntries([...users].map((name) => [`ui/${name}.tsx`, '<p className="bg-sea" />'])),
  },
});
Deno.test("a class of another package's theme is a slip in one file, and not measured in many", async () => {
  const code = '<p className="bg-sea" />';
  assert.deepEqual(brief(await check(code, twoThemes(""))), ["unknown-class bg-sea"]);
  const { findings, notMeasured } = await check(code, twoThemes("xy"));
  assert.deepEqual(findings, []);
  assert.match(notMeasured[0].reason, /is in that of web\/app\.css/);
});

const SHADED = `${THEME} @theme { ${
  ["sand", "sea"].flatMap((hue) => [100, 300, 600].map((n) => `--color-${hue}-${n}: #888;`)).join(
    " ",
  )
} }`;
cases(
  "an unknown class gets advice:",
  [
    ["text-gray-30", /Did you mean text-gray-300\?/],
    ["text-slat-500", /Did you mean text-slate-500\?/],
    ["text-gray-540", /Did you mean text-gray-500\?/],
    ["w-2em", /Did you mean w-\[2em\]\?/],
    ["md:width-9", /Did you mean md:w-9\?/],
    ["dark-text-brand", /Did you mean dark:text-brand\?/],
    ["text-neutral-9000", /Did you mean text-neutral-900\?/],
    ["origin-top-center", /Did you mean origin-top\?/],
    ["flex-inline", /Did you mean inline-flex\?/],
    ["bg-opacity-50", /on the colour: bg-black\/50/],
    ["-p-4", /p-4 cannot be negative/],
    ["focus:", /joined to its class/],
    ["text-xls", /Choose from: text-xs, text-sm/],
    [
      "text-moss-600",
      /Choose from: text-brand, text-danger, text-ink, text-sand-600, text-sea-600\./,
    ],
  ].map(([name, says]) => [name, `<p className="${name}" />`, [`unknown-class ${name}`], { says }]),
  {
    settings,
    files: { "src/app.css": SHADED },
  },
);

Deno.test("a vendor folder among stylesheets holds others' code at any depth", async () => {
  const path = "src/scss/shop/vendor/_prism.scss";
  assert.deepEqual(brief(await check(".a { color: #f0a }", { path })), []);
});

const COMPILED = ".a { color: #f0a; display: inline-block }\n".repeat(6500);
const PAGE = "<style>p { color: #f0a }</style><body></body>";
for (
  const [name, path, text, kind] of [
    ["a stylesheet in the folder of docs", "docs/theme/extra.css", ".a { color: #f0a }", "docs"],
    [
      "a page among mail templates",
      "server/email_templates/a.html",
      '<body style="color: #f0a"></body>',
      "mail",
    ],
    ["a compiled stylesheet", "src/kit.css", COMPILED, "vendored"],
    ["a page that loads nothing", "links.html", PAGE, "other-project"],
    ["a page that loads a script", "links.html", `${PAGE}<script src="a.js"></script>`],
  ]
) {
  Deno.test(`${name} is ${kind ?? "app"} code`, async () => {
    const { otherKinds } = await check(text, { path });
    assert.deepEqual(otherKinds, kind ? [{ file: path, kind }] : []);
  });
}

Deno.test("a class is not measured in a package, where an app that uses the package has it", async () => {
  const request = twoThemes("");
  request.files["web/package.json"] = { name: "web", dependencies: { ui: "*" } };
  const { findings, notMeasured } = await check('<p className="bg-sea" />', request);
  assert.deepEqual([findings, notMeasured.length], [[], 1]);
});
