import assert from "node:assert/strict";
import { catalogOf, component } from "../support/catalog.ts";
import { brief, cases, check, inMemory, THEME } from "./support.ts";

const TOKENS =
  ":root { --fg-danger: #d92d20; --bg-brand: #2458b3; --space-s: 8px; --space-m: 16px; }";
const plain = { "src/app.css": TOKENS };
const STYLED = 'import styled, { css } from "styled-components";';

cases("restyle", [
  ["allows layout", `<Button className="mt-2 w-full md:absolute truncate cursor-wait" />`, []],
  ["names the variant that looks alike", `<Button className="bg-red-600" />`, [
    "restyle bg-red-600",
    "raw-color bg-red-600",
  ], { says: /Use variant="danger"/ }],
  ["names the size that has the class", `<Button className="px-6" />`, ["restyle px-6"], {
    says: /size="large"/,
  }],
  ["says where a variant belongs", `<Button className="shadow-lg" />`, ["restyle shadow-lg"], {
    says: /variant in @acme\/ui/,
  }],
  [
    "leaves what has no look",
    `<><Trigger className="p-2" /><Box className="p-2" sx={{ p: 2 }} /></>`,
    [],
  ],
  ["follows asChild inward", `<Button asChild><a href="/" className="p-2" /></Button>`, [
    "restyle p-2",
  ]],
  ["follows asChild outward", `<Trigger asChild className="p-2"><Button /></Trigger>`, [
    "restyle p-2",
  ], { says: /Button/ }],
  ["follows render", `<Button render={<a href="/" className="p-2" />} />`, ["restyle p-2"]],
  [
    "follows a wrapper",
    `const Go = forwardRef(({ className }) => <Button className={cn("mt-1", className)} />); <Go className="p-2" />`,
    ["restyle p-2"],
  ],
  [
    "leaves a wrapper that keeps the class",
    `const Go = ({ className, ...rest }) => <p className={className}><Button {...rest} /></p>; <Go className="p-2" />`,
    [],
  ],
  [
    "follows an imported constant",
    `import { look } from "./look"; <Button className={look.loud} />`,
    ["restyle p-2"],
    { files: { "src/look.ts": `export const look = { loud: "p-2", other: "p-9" };` } },
  ],
  [
    "follows a function",
    `function look(k) { switch (k) { case "a": return "p-2"; } } <Button className={look(k)} />`,
    ["restyle p-2"],
  ],
  ["follows a choice of tags", `const Tag = a ? Button : "p"; <Tag className="p-2" nope />`, [
    "restyle p-2",
  ]],
  ["follows a spread", `const all = { className: "p-2" }; <Button {...all} />`, ["restyle p-2"]],
  [
    "follows a parent's selector",
    `<p className="[&>button]:p-2 [&_svg]:p-1 *:data-[slot=pin]:p-3"><Button /></p>`,
    ["restyle [&>button]:p-2", "restyle *:data-[slot=pin]:p-3"],
  ],
  [
    "follows a CSS module",
    `import s from "./a.module.css"; <Button className={cn(s.wide, s.loudText)} />`,
    ["restyle loudText"],
    { files: { "src/a.module.css": ".wide { width: 100% } .loud-text { font-style: italic }" } },
  ],
  ["follows styled()", `${STYLED} styled(Button)\`margin: 0; font-style: italic;\``, [
    "restyle font-style",
  ]],
  ["reads sx", `<Button sx={{ mt: 2, "&:hover": { px: { xs: 1, md: 2 } } }} />`, [
    "restyle padding",
  ]],
  [
    "reads a slot selector",
    `[data-slot="button"] { opacity: 0.5 } ac-button::part(base) { opacity: 0.5 }`,
    ["restyle opacity"],
    { path: "src/more.css" },
  ],
]);

cases("raw-color", [
  ["gives the nearest token", `<p className="text-red-600/50" />`, ["raw-color text-red-600/50"], {
    says: /text-danger\/50/,
  }],
  ["accepts a palette name that the theme declares", `<p className="text-red-600" />`, [], {
    files: { "src/app.css": `${THEME}@theme { --color-red-600: red; }` },
  }],
  [
    "sees a hex in a custom property",
    `const pink = "#f0a"; <p style={{ "--x": pink }} className="bg-(--x)" />`,
    ["raw-color #f0a"],
  ],
  [
    "sees SVG paint",
    `<svg><path fill="#f0a" stroke="currentColor" /><mask><rect fill="white" /></mask></svg>`,
    ["raw-color #f0a"],
  ],
  ["leaves artwork", `<svg><path fill="#f0a" /><path fill="#0fa" /><path fill="#a0f" /></svg>`, []],
  ["sees a style prop", `<><Box bg="#f0a" /><Box bg="red" /></>`, ["raw-color #f0a"]],
  [
    "sees classes passed under another name",
    `const Stat = ({ tone }) => <p className={tone} />; <Stat tone="text-red-600" label="text-red-500" />`,
    ["raw-color text-red-600"],
  ],
  [
    "leaves text that only looks like one",
    `<a href="#fff" id="red" className="bg-[url(#abc)]">#f00</a>`,
    [],
  ],
  ...["makeStyles()", "tss.withParams().create", "withStyles"].map((made) => [
    `reads ${made}`,
    `import { makeStyles, tss, withStyles } from "tss-react/mui"; ${made}(() => ({ root: { color: "#f0a" } }))`,
    ["raw-color #f0a"],
  ]),
  [
    "reads StyleX",
    `import * as stylex from "@stylexjs/stylex"; const s = stylex.create({ a: { color: { default: "red", ":hover": null } } }); <p {...stylex.props(s.a)} />`,
    ["raw-color red"],
  ],
  [
    "reads styled templates",
    `${STYLED} const pink = "#f0a"; styled.p.attrs({ id: "red" })\`\${mixin}\n color: \${(p) => p.on ? pink : p.theme.ink};\``,
    ["raw-color #f0a"],
  ],
  [
    "reads Emotion",
    'import { css } from "@emotion/react"; <p css={[css`color: hsl(1 2% 3%)`, { fill: "tan" }]} />',
    ["raw-color hsl(1 2% 3%)", "raw-color tan"],
  ],
  [
    "reads themed objects",
    `import { styled } from "@mui/system"; styled("p")(({ theme }) => ({ color: theme.palette.ink, fill: "#f0a" }))`,
    ["raw-color #f0a"],
  ],
  ["reads Sass", `$pink: #f0a; // note\n.a { &-b { color: $pink; fill: tokens.$ink; } }`, [
    "raw-color #f0a",
  ], { path: "src/a.module.scss" }],
  ["reads indented Sass", `// note\n.a\n  &:hover\n    color: #f0a\n  fill: $ink\n`, [
    "raw-color #f0a",
  ], { path: "src/a.module.sass" }],
  [
    "reads Less",
    "@ink: #111;\n.@{name}-a { .rounded(4px; 2px); color: #f0a;\n  .plain;\n fill: @ink; }",
    ["raw-color #f0a"],
    { path: "src/a.module.less" },
  ],
  ["reads @apply", `.a { @apply flex bg-red-500; }`, ["raw-color bg-red-500"], {
    path: "src/more.css",
  }],
  [
    "leaves tokens, fallbacks and the invisible",
    `:root, .dark { --x: #f0a; --z: 255 0 170 } .a { color: var(--y, #f0a); background: rgba(0, 0, 0, 0); fill: rgb(var(--z) / 50%) }`,
    [],
    { path: "src/more.css" },
  ],
  ["sees black", `.a { color: rgb(0, 0, 0) }`, ["raw-color rgb(0, 0, 0)"], {
    path: "src/a.module.css",
  }],
  ["names a variable without Tailwind", `.a { color: #d92d21 }`, ["raw-color #d92d21"], {
    path: "src/a.module.css",
    files: plain,
    says: /var\(--fg-danger\)/,
  }],
]);

cases("arbitrary-value", [
  ["gives a step of the scale", `<p className="p-[13px]" />`, ["arbitrary-value p-[13px]"], {
    says: /is p-3 \(12px\)/,
  }],
  ["is not fooled by a fraction of a step", `<p className="p-3.25" />`, ["arbitrary-value p-3.25"]],
  ["covers widths and durations", `<p className="border-[3px] duration-[333ms] z-[60]" />`, [
    "arbitrary-value border-[3px]",
    "arbitrary-value duration-[333ms]",
  ], { says: /border-2/ }],
  [
    "covers type, radii and shadows",
    `<p className="text-[15px] rounded-[5px] shadow-[0_1px_2px_#000]" />`,
    [
      "arbitrary-value text-[15px]",
      "arbitrary-value rounded-[5px]",
      "arbitrary-value shadow-[0_1px_2px_#000]",
    ],
  ],
  [
    "allows a size on the grid",
    `<p className="w-[300px] h-[80vh] max-w-[calc(100%-3px)] w-[137px]" />`,
    ["arbitrary-value w-[137px]"],
  ],
  ["keeps the grid when another theme changes it", `<p className="w-[300px]" />`, [], {
    files: { "src/app.css": `${THEME}.theme-tight { --spacing: 0.22rem }` },
  }],
  ["covers CSS where there is a scale", `.a { padding: 13px; width: 13px; border-radius: 5px }`, [
    "arbitrary-value padding: 13px",
  ], { path: "src/a.module.css", files: plain, says: /var\(--space-m\)/ }],
]);

cases("inline-style", [
  ["refuses fixed values", `<p style={{ marginTop: 8, display: a ? "flex" : "none" }} />`, [
    "inline-style margin-top",
    "inline-style display",
  ]],
  ["follows a constant", `const s = { padding: 8 }; <p style={{ ...s }} />`, [
    "inline-style padding",
  ]],
  [
    "allows computed values",
    "({ n, style }) => <p style={{ width: `${n}%`, height: n || 0, '--n': 3, ...style }} />",
    [],
  ],
  ["allows values that come from data", `[1, 2, 3].map((n) => <p style={{ flexGrow: n }} />)`, []],
  ["reads HTML", `<p style="padding: 8px">`, ["inline-style padding"], { path: "index.html" }],
  [
    "leaves images rendered on a server",
    `import { ImageResponse } from "next/og"; <p style={{ color: "red" }} />`,
    [],
  ],
]);

cases("unknown-class", [
  ["names the counterpart", `<p className="text-md bg-destructive" />`, [
    "unknown-class text-md",
    "unknown-class bg-destructive",
  ], { says: /text-base/ }],
  [
    "drops a config's DEFAULT",
    `<p className="border-DEFAULT" />`,
    ["unknown-class border-DEFAULT"],
    { says: /mean border\?/ },
  ],
  ["brackets a measure", `<p className="-top-50%" />`, ["unknown-class -top-50%"], {
    says: /mean -top-\[50%\]/,
  }],
  ["puts a token's words in order", `<p className="text-foreground-muted" />`, [
    "unknown-class text-foreground-muted",
  ], {
    files: { "src/app.css": `${THEME}@theme { --color-muted-foreground: gray; }` },
    says: /mean text-muted-foreground/,
  }],
  ["checks variants", `<p className="hovr:flex" />`, ["unknown-class hovr:flex"], {
    says: /hover:flex/,
  }],
  ["refuses a class that nothing defines or uses", `<p className="btn-primary" />`, [
    "unknown-class btn-primary",
  ]],
  ["accepts one that a script looks for", `<p className="anchor" />`, [], {
    files: { "src/find.ts": `document.querySelector(".anchor")` },
  }],
  ["accepts one that the settings list", `<p className="btn-primary" />`, [], {
    settings: { knownClasses: ["btn-*"] },
  }],
  ["checks a CSS module", `import s from "./a.module.css"; <p className={s.titel} />`, [
    "unknown-class titel",
  ], { files: { "src/a.module.css": ".title {}" }, says: /mean title/ }],
  ["refuses an undeclared variable", `<p className="bg-[var(--color-brnad)]" />`, [
    "unknown-class --color-brnad",
  ], { says: /--color-brand/ }],
  ["is silent without Tailwind", `<p className="btn-primary flexx" />`, [], { files: plain }],
]);

cases("raw-element", [
  ["names the component", `<button />`, ["raw-element button"], {
    says: /Use Button: import \{ Button \} from "@acme\/ui"/,
  }],
  [
    "goes by an input's type",
    `<><input type="email" /><input type="hidden" /><input type="checkbox" /></>`,
    ["raw-element input"],
    { says: /Field/ },
  ],
  ["goes by role", `<div role="button" />`, ["raw-element div"]],
  ["sees through styled", `${STYLED} const B = styled.button\`\`; <B />`, ["raw-element button"]],
  ["leaves what a component renders as", `<Button asChild><button /></Button>`, []],
]);

cases("raw-css", [
  ["refuses a global class", `.promo { padding: 13px; display: flex }`, ["raw-css .promo"], {
    path: "src/more.css",
  }],
  ["refuses its use", `<p className="promo" />`, ["raw-css promo"], {
    files: { "src/more.css": ".promo { padding: 13px }" },
  }],
  ["refuses a style element", "<style>{`.promo { font-size: 13px }`}</style>", ["raw-css .promo"]],
  ["refuses one in HTML", `<style>.promo { font-size: 13px }</style><p class="promo">`, [
    "raw-css .promo",
  ], { path: "index.html" }],
  [
    "allows tokens, layout and foundations",
    `body { font-size: 15px } .a { color: var(--color-ink); width: 13px }`,
    [],
    { path: "src/more.css" },
  ],
]);

const MINTED = `${THEME}@theme { --color-promo: #e02020; } .dark { --color-promo: #f00; }`;
cases("new-token", [
  ["compares with the earlier project", MINTED, ["new-token --color-promo"], {
    earlier: inMemory({ "src/app.css": THEME }),
    says: /--color-danger/,
  }],
  ["compares with a baseline", MINTED, ["new-token --color-promo"], {
    earlierTokens: ["--color-brand", "--color-danger", "--color-ink"],
  }],
  ["is silent with nothing to compare", MINTED, []],
  ["accepts a token that only moved", MINTED, [], { earlier: inMemory({ "src/old.css": MINTED }) }],
  [
    "reads a Tailwind config",
    `export default { theme: { extend: { colors: { a: "#111", b: "#222" } } } }`,
    ["new-token --color-b"],
    {
      path: "tailwind.config.js",
      files: { "src/app.css": "@tailwind base;" },
      earlier: inMemory({
        "tailwind.config.js": `export default { theme: { extend: { colors: { a: "#111" } } } }`,
      }),
    },
  ],
], { path: "src/app.css" });

cases("the system's own folder", [
  ["may define looks", `<button className="p-[13px] bg-black/50" style={{ padding: 3 }} />`, []],
  ["may not hold raw colours or typos", `<p className="bg-[#f0a] flexx" />`, [
    "raw-color bg-[#f0a]",
    "unknown-class flexx",
  ]],
], {
  path: "src/ui/new.tsx",
  catalog: catalogOf([component("Button", { file: "src/ui/button.tsx" })]),
});

cases("settings", [
  ["turn a rule off", `<Button className="p-2" />`, [], {
    settings: { rules: { restyle: "off" } },
  }],
  ["withdraw layout", `<Button className="mt-2 w-full" />`, ["restyle w-full"], {
    settings: { allow: ["mt-*"] },
  }],
  [
    "make an exception by component",
    `<><Button className="p-2" /><Nav.Link className="p-3 mt-1" /></>`,
    ["restyle p-2"],
    { settings: { overrides: [{ components: ["Nav.*"], allow: ["spacing"] }] } },
  ],
  ["make an exception by path", `<button className="p-[3px]" />`, ["raw-element button"], {
    settings: {
      overrides: [{ files: ["src"], rules: { "arbitrary-value": "off" } }, {
        files: ["*.test.tsx"],
        rules: { "raw-element": "off" },
      }],
    },
  }],
  ["ignore files", `<button />`, [], { settings: { ignore: ["page.*"] } }],
  ["name the system's folder", `<button />`, [], { settings: { system: ["src/"] } }],
  ["name a class helper", `mix("flexx")`, ["unknown-class flexx"], {
    settings: { classHelpers: ["mix"] },
  }],
]);

Deno.test("styling that cannot be read is not measured", async () => {
  const result = await check(
    `import { look, css } from "kit";\n<p className={look()} style={css} />;\n({ className }) => <p className={className} />`,
  );
  assert.deepEqual(brief(result), []);
  assert.deepEqual(result.notMeasured.map(({ line }) => line), [3, 3]);
});

Deno.test("styling given to createElement is not measured", async () => {
  const { notMeasured } = await check(
    `createElement(Button, { className: "p-2" }); createElement("p", { id: 1 });`,
  );
  assert.deepEqual(notMeasured.map(({ reason }) => reason), ["an element made without JSX"]);
});

Deno.test("decisions are sorted into token, raw and keyword", async () => {
  const { facts } = await check(
    `<Button variant="ghost" className="flex p-4 dark:bg-red-500" sx={{ m: 2, color: "#f0a" }} />`,
  );
  assert.deepEqual(facts[0].styles.map(({ medium, source, dark }) => [medium, source, dark]), [
    ["prop", "token", false],
    ["class", "keyword", false],
    ["class", "token", false],
    ["class", "raw", true],
    ["css-in-js", "token", false],
    ["css-in-js", "raw", false],
  ]);
});

Deno.test("new-token reads the earlier project no more often for more tokens", async () => {
  const readsFor = async (length) => {
    const tokens = Array.from({ length }, (_, i) => `--color-t${i}: #${100 + i};`).join("");
    const before = inMemory({ "src/app.css": THEME });
    let reads = 0;
    const earlier = { ...before, read: (path) => (reads++, before.read(path)) };
    const { findings } = await check(`${THEME} @theme { ${tokens} }`, {
      path: "src/app.css",
      earlier,
    });
    assert.equal(findings.filter(({ rule }) => rule === "new-token").length, length);
    return reads;
  };
  assert.equal(await readsFor(200), await readsFor(100));
});

Deno.test("a Sass variable is written as each file imports it", async () => {
  const tokens = [{ name: "$brand", value: "#2458b3", kind: "color", source: "src/_vars.scss" }];
  const rules = ".a { color: #2458b3; } .b { color: #2458b3; }";
  const { findings } = await check(`@use "vars" as v;\n${rules}`, {
    path: "src/a.scss",
    paths: ["src/a.scss", "src/b.scss"],
    catalog: catalogOf([], { tokens }),
    files: {
      "src/app.css": "",
      "src/_vars.scss": "$brand: #2458b3;",
      "src/b.scss": `@use "vars";\n${rules}`,
    },
  });
  assert.deepEqual(
    findings.filter(({ rule }) => rule === "raw-color").map(({ suggestion }) => suggestion),
    ["v.$brand", "v.$brand", "vars.$brand", "vars.$brand"],
  );
});

cases("a weight that is written as text", [
  ["is offered the font's", `<p className="text-light" />`, ["unknown-class text-light"], {
    says: /font-light/,
  }],
]);

cases("the advice is", [
  ["a colour's own name for its background", `<p className="bg-side-background" />`, [
    "unknown-class bg-side-background",
  ], { says: /Did you mean bg-side\?/ }],
  ["the token for borders, before that for fields", `<p className="border-[#e4e4e8]" />`, [
    "raw-color border-[#e4e4e8]",
  ], { says: /border-border/ }],
], {
  files: {
    "src/app.css": `@import "tailwindcss"; @theme { --color-side: #fafafa;
      --color-side-foreground: #111; --color-input: #e4e4e7; --color-border: #e4e4e7 }`,
  },
});

cases("a colour that is named for one place", [
  ["is not offered elsewhere", ".a { color: #738091 }", ["raw-color #738091"], {
    says: /--color-muted/,
  }],
], {
  path: "src/a.module.css",
  files: { "src/app.css": ":root { --color-wizard-step-title: #738091; --color-muted: #707888 }" },
});
