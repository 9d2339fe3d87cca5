import assert from "node:assert/strict";
import { catalogOf, component } from "../support/catalog.ts";
import { cases, check, IMPORTS } from "./support.ts";

const installed = {
  "node_modules/@acme/ui/package.json": { exports: { ".": "./index.js", "./extra": "./extra.js" } },
  "node_modules/@acme/ui/extra.js": "",
};

cases("unknown-import", [
  [
    "accepts components, hooks and types",
    `import { Button, useTheme, type ButtonProps } from "@acme/ui";`,
    [],
  ],
  ["gives the right subpath", `import { Vacancy } from "@acme/ui";`, ["unknown-import Vacancy"], {
    says: /from "@acme\/ui\/labs"/,
  }],
  ["gives the prefixed name", `import { Row } from "@acme/ui";`, ["unknown-import Row"], {
    says: /__experimentalRow as Row/,
  }],
  ["knows a part written as an export", `import { TabsItem } from "@acme/ui";`, [
    "unknown-import TabsItem",
  ], { says: /Tabs\.Item/ }],
  ["points to find for an invention", `import { DatePicker } from "@acme/ui";`, [
    "unknown-import DatePicker",
  ], { says: /dsx find "date picker"/ }],
  ["sees through a namespace", `import * as UI from "@acme/ui"; <UI.Buton />`, [
    "unknown-import Buton",
  ], { says: /mean Button/ }],
  ["checks re-exports", `export { Buton } from "@acme/ui";`, ["unknown-import Buton"]],
  ["refuses a named export taken as the default", `import Button from "@acme/ui";`, [
    "unknown-import Button",
  ]],
  ["refuses a subpath that the package lacks", `import { Button } from "@acme/ui/button";`, [
    "unknown-import Button",
  ], { files: installed }],
  ["accepts a subpath that the catalog lacks", `import { more } from "@acme/ui/extra";`, [], {
    files: installed,
  }],
  [
    "accepts a module that the package's types declare",
    `import type { Kind } from "@acme/ui/src/kinds";`,
    [],
    {
      files: {
        "node_modules/@acme/ui/package.json": { types: "ui.d.ts" },
        "node_modules/@acme/ui/ui.d.ts": "declare module '@acme/ui/src/kinds' {}",
      },
    },
  ],
  ["accepts in JavaScript what only the types forgot", `import { Tick, Inner } from "@acme/ui";`, [
    "unknown-import Inner",
  ], {
    path: "src/page.jsx",
    files: {
      "node_modules/@acme/ui/package.json": { main: "index.js" },
      "node_modules/@acme/ui/index.js": "export { Inner as Outer, Tick };",
    },
  }],
  ["is silent on a subpath that it cannot see", `import { Button } from "@acme/ui/button";`, []],
  ["refuses an invented sibling package", `import { Button } from "@acme/buttons";`, [
    "unknown-import Button",
  ]],
  ["accepts a declared sibling package", `import { Button } from "@acme/buttons";`, [], {
    files: { "package.json": { dependencies: { "@acme/buttons": "1" } } },
  }],
  ["refuses an invented custom element", `<ac-buton />`, ["unknown-import ac-buton"], {
    says: /<ac-button>/,
  }],
  ["leaves other custom elements", `<my-thing foo="x" />`, []],
]);

cases("unknown-import, in a local system,", [
  ["asks the file", `import { Card, CardFoot, cardClasses } from "@/ui/card";`, [
    "unknown-import CardFoot",
  ]],
  ["asks a file that is reached by baseUrl", `import { Nonesuch } from "ui/card";`, [
    "unknown-import Nonesuch",
  ], {
    files: { "tsconfig.json": { compilerOptions: { baseUrl: "src" } } },
  }],
  [
    "accepts a type that a JavaScript module's own declarations have",
    `import { CardProps, Nonesuch } from "@/ui/tag";`,
    ["unknown-import Nonesuch"],
    {
      files: {
        "package.json": { types: "index.d.ts" },
        "index.d.ts": "export interface CardProps {}",
        "src/ui/tag.js": "export const Tag = () => null;",
      },
    },
  ],
  ["asks a barrel outside its folder", `import { Card, Nonesuch } from "./index";`, [
    "unknown-import Nonesuch",
  ], {
    files: { "src/index.ts": 'export { Card } from "./ui/card";' },
  }],
  ["asks a file whose comment speaks of exports", `import { Nonesuch } from "./index";`, [
    "unknown-import Nonesuch",
  ], { files: { "src/index.ts": '// Re-exports.\nexport { Card } from "./ui/card";' } }],
  [
    "asks the catalog what a file passes on from a package",
    `import { Slot, New, Nonesuch } from "@/ui/card";`,
    [
      "unknown-import Nonesuch",
    ],
    {
      files: { "src/ui/card.tsx": 'export * from "slots"; export const Card = 1, New = 2;' },
      catalog: catalogOf([component("Card", { import: "@/ui/card", file: "src/ui/card.tsx" })], {
        modules: { "@/ui/card": { names: ["Card", "Slot"], complete: true } },
      }),
    },
  ],
  ["leaves a module of the runtime", `import { Card } from "node:card";`, []],
  ["refuses a file that is not there", `import { Picker } from "@/ui/picker";`, [
    "unknown-import Picker",
  ]],
  ["leaves the app's own missing files", `import { data } from "@/generated/data";`, []],
  ["knows a component by a relative path", `import { Card as C } from "./ui/card.js"; <C nope />`, [
    "unknown-prop nope",
  ]],
], {
  path: "src/page.jsx",
  catalog: catalogOf([
    component("Card", {
      import: "@/ui/card",
      file: "src/ui/card.tsx",
      props: [],
      propsComplete: true,
    }),
  ]),
  files: {
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
    "src/ui/card.tsx": "export const Card = () => null; export const cardClasses = '';",
  },
});

cases("unknown-part", [
  ["accepts listed parts", `<Tabs.Root><Tabs.Item /></Tabs.Root>`, []],
  ["names the counterpart", `<Tabs.Tab />`, ["unknown-part Tabs.Tab"], { says: /mean Tabs\.Item/ }],
  ["refuses a namespace as a tag", `<Tabs />`, ["unknown-part Tabs"], { says: /Use Tabs\.Root/ }],
  ["follows destructuring", `const { Panel } = Tabs; <Panel />`, ["unknown-part Tabs.Panel"]],
  ["is silent where parts are unknown", `<Chart.Axis />`, []],
]);

cases("unknown-prop", [
  [
    "accepts props, attributes and hyphens",
    `<Button key="k" id="a" data-x aria-label="b" loading />`,
    [],
  ],
  ["names the counterpart", `<Button isLoading />`, ["unknown-prop isLoading"], {
    says: /mean "loading"/,
  }],
  ["finds the prop that has the value", `<Button danger />`, ["unknown-prop danger"], {
    says: /variant="danger"/,
  }],
  ["is silent where props are unknown", `<Chart kind="bar" />`, []],
  ["takes the attributes of `as`", `<Button as="a" href="/" cols={2} />`, ["unknown-prop cols"]],
  ["takes the props of a catalog `as`", `<Button as={Nav.Link} href="/" to="/" />`, [
    "unknown-prop to",
  ]],
  [
    "is silent for a foreign `as`",
    `import { Link } from "router"; <Button as={Link} to="/" />`,
    [],
  ],
  ["leaves extra keys of a spread", `const all = { nope: 1 }; <Button {...all} />`, []],
  ["minds shadowing", `function f(Button) { return <Button nope />; }`, []],
  ["follows an alias", `const Go = Button; <Go nope />`, ["unknown-prop nope"]],
  ["follows require", `const { Button: B } = require("@acme/ui"); <B nope />`, [
    "unknown-prop nope",
  ]],
  ["follows looping barrels", `import { Go } from "./a"; <Go nope />`, ["unknown-prop nope"], {
    files: {
      "src/a.ts": `export * from "./b";`,
      "src/b/index.ts": `export * from "../a"; export { Button as Go } from "@acme/ui";`,
    },
  }],
  [
    "checks a custom element in JSX",
    `<ac-button helpText="a" slot="b" onac-blur={f} colour="x" />`,
    ["unknown-prop colour"],
  ],
  ["checks a custom element in HTML", `<ac-button\n tone="shy" kind=a @click="f" :x="y">`, [
    "invalid-value shy",
    "unknown-prop kind",
  ], { path: "index.html" }],
  ["checks a Lit template", "html`<ac-button tone=${tone} .x=${1} kind='a'></ac-button>`", [
    "unknown-prop kind",
  ], { path: "src/card.ts" }],
]);

cases("invalid-value", [
  ["translates another library's word", `<Button variant="destructive" />`, [
    "invalid-value destructive",
  ], { says: /mean "danger".*solid, danger, ghost/ }],
  ["looks in each branch", `<Button size={a ? "sm" : b && "large"} />`, ["invalid-value sm"]],
  ["looks in a table", `const T = { a: "solid", b: "link" }; <Button variant={T[k]} />`, [
    "invalid-value link",
  ]],
  [
    "takes only the entry that is named",
    `const T = { a: "solid", b: "link" }; <Button variant={T.a} />`,
    [],
  ],
  [
    "looks in a list that is mapped",
    `[{ v: "solid" }, { v: "link" }].map(({ v }) => <Button variant={v} />)`,
    ["invalid-value link"],
  ],
  ["looks in another file", `import { V } from "./v"; <Button variant={V} />`, [
    "invalid-value link",
  ], { files: { "src/v.ts": `export const V = "link" as const;` }, says: /from src\/v\.ts/ }],
  [
    "looks in an object that spreads itself",
    `let o = { v: "link" }; o = { ...o, ...o }; <Button variant={o.v} />`,
    ["invalid-value link"],
  ],
  ["looks in a default", `({ v = "link" }) => <Button variant={v} />`, ["invalid-value link"]],
  ["looks in a spread", `const all = { variant: "link" }; <Button {...all} />`, [
    "invalid-value link",
  ]],
  [
    "lets a later prop win over a spread",
    `const all = { variant: "link" }; <Button {...all} variant="solid" />`,
    [],
  ],
  [
    "looks through a wrapper",
    `const Go = ({ look, ...rest }) => <Button variant={look} {...rest} />; <Go look="link" size="xl" />`,
    ["invalid-value link", "invalid-value xl"],
  ],
  [
    "trusts a value that the code tests for",
    `const v = a ? "none" : "solid"; v !== "none" && <Button variant={v} />`,
    [],
  ],
  ["checks the tag of `as`", `<Button as="heading" />`, ["invalid-value heading"]],
  ["allows numbers but not words", `<><Pin gap={3} /><Pin gap="wide" /></>`, [
    "invalid-value wide",
  ]],
]);

cases("missing-prop", [
  ["names the prop", `<Field />`, ["missing-prop label"]],
  ["accepts it given", `<Field label={text} />`, []],
  ["takes either of two", `<><Icon /><Icon title="a" /></>; import { Icon } from "@acme/ui";`, [
    "missing-prop label",
  ], {
    catalog: catalogOf([component("Icon", { props: [], needsOneOf: [["label"], ["title"]] })]),
    says: /"label", or "title"/,
  }],
  ["is silent under a spread", `<Field {...rest} />`, []],
  [
    "takes a space for children, and neither a line break nor a comment",
    `import { Word } from "@acme/ui"; <><Word> </Word><Word>\n</Word><Word>{/* later */}</Word></>`,
    ["missing-prop children", "missing-prop children"],
    {
      catalog: catalogOf([
        component("Word", { props: [{ name: "children", type: "string", required: true }] }),
      ]),
    },
  ],
]);

cases("deprecated", [
  ["names the replacement", `import { Modal } from "@acme/ui"; <Modal />`, ["deprecated Modal"], {
    says: /import \{ Sheet \}/,
  }],
  ["covers a component that is only passed on", `export { Modal } from "@acme/ui";`, [
    "deprecated Modal",
  ]],
  ["covers props", `<Button quiet />`, ["deprecated quiet"], { says: /variant="ghost"/ }],
  ["covers tokens", `<p className="text-ink" />`, ["deprecated --color-ink"], {
    catalog: catalogOf([], {
      tokens: [{
        name: "--color-ink",
        value: "#000",
        kind: "color",
        source: "src/app.css",
        deprecated: "Use brand",
      }],
    }),
  }],
]);

cases("unknown-import, with no alias,", [
  ["follows the path from the file", `import { Card } from "../ui"; <Card nope />`, [
    "unknown-prop nope",
  ]],
  ["refuses the path from the root", `import { Card } from "./ui";`, ["unknown-import Card"], {
    says: /Write: .* from "\.\.\/ui"/,
  }],
], {
  path: "src/page.jsx",
  catalog: catalogOf([
    component("Card", { import: "./ui", file: "ui/card.tsx", props: [], propsComplete: true }),
  ], {
    modules: { "./ui": { names: ["Card"], complete: true } },
  }),
  files: {
    "ui/index.ts": `export * from "./card";`,
    "ui/card.tsx": "export const Card = () => null;",
  },
});

const severitiesOf = async (code, path, strict = false) =>
  (await check(`${IMPORTS}\n${code}`, { path, settings: { strict } })).findings
    .map(({ severity }) => severity);

Deno.test("a mistake under `as any` is an error, but minor in a test unless the check is strict", async () => {
  const code = `const Loose = Field as any; <><Loose odd /><Button size={"huge" as any} /></>`;
  assert.deepEqual(await severitiesOf(code, "src/a.tsx"), ["error", "error", "error"]);
  assert.deepEqual(await severitiesOf(code, "src/a.test.tsx"), []);
  assert.deepEqual(await severitiesOf(code, "src/a.test.tsx", true), ["error", "error", "error"]);
});

Deno.test("a test in JavaScript may leave out a required prop", async () => {
  assert.deepEqual(await severitiesOf("<Field />", "src/a.test.jsx"), []);
  assert.deepEqual(await severitiesOf("<Field />", "src/a.test.tsx"), ["error"]);
  assert.deepEqual(await severitiesOf("<Field />", "src/a.jsx"), ["error"]);
});

Deno.test("so is one under a directive or from a constant, and a tool's fixture is meant to be wrong", async () => {
  const code = `const HUGE = "huge"; <Button size={own ?? HUGE as any} />;
    // @ts-expect-error
    <Button odd />;
    <Button odd />`;
  assert.deepEqual(await severitiesOf(code, "src/a.test.tsx"), ["error"]);
  assert.deepEqual(await severitiesOf(code, "mods/__testfixtures__/a.tsx"), []);
});

Deno.test("a JavaScript library's hand-written types can be imported by its name", async () => {
  const catalog = catalogOf([component("Tag", { import: "kit", file: "lib/tag.js" })], {
    modules: { kit: { names: ["Tag"], complete: true } },
  });
  const { findings } = await check(`import { TagProps, Nonesuch } from "kit";`, {
    path: "docs/a.ts",
    catalog,
    files: { "package.json": { types: "index.d.ts" }, "index.d.ts": "export type TagProps = {};" },
  });
  assert.deepEqual(findings.map(({ subject }) => subject), ["Nonesuch"]);
});

Deno.test("an empty string for a choice is minor", async () => {
  assert.deepEqual(await severitiesOf(`<Button size="" />`, "src/a.jsx"), []);
  assert.deepEqual(await severitiesOf(`<Button size="" />`, "src/a.jsx", true), ["error"]);
});

Deno.test("in JavaScript, a plain attribute that a library's types omit is minor", async () => {
  const code = `<Button download odd />`;
  assert.equal((await severitiesOf(code, "src/a.jsx")).length, 1);
  assert.equal((await severitiesOf(code, "src/a.tsx")).length, 2);
});

const validated = (script) => ({
  "node_modules/@acme/ui/package.json": { name: "@acme/ui" },
  "node_modules/@acme/ui/lib/Pin/index.js": script,
});
const ownPin = (source) => ({
  path: "a.jsx",
  files: { "src/ui/pin.tsx": source },
  catalog: catalogOf([
    component("Pin", {
      import: "./src/ui/pin",
      file: "src/ui/pin.tsx",
      props: [],
      propsComplete: true,
    }),
  ]),
});
const TITLED = 'import { Pin } from "./src/ui/pin"; <Pin title="a" nudge />';
const NUDGED = 'import { Pin } from "@acme/ui"; <Pin nudge />';
const LISTS_NUDGE = validated("Pin.propTypes = { nudge: _propTypes.default.bool };");

cases("beyond a list of choices or props:", [
  ["a value may fit a template literal type", '<Pin inset="4px" />; <Pin inset="var(--a)" />', []],
  [
    "one that fits none is wrong",
    '<Pin inset="snug" />; <Pin inset="snugpx" />',
    ["invalid-value snug", "invalid-value snugpx"],
    { says: /auto, \$\{number\}px/ },
  ],
  ["JavaScript may pass what only propTypes list", NUDGED, [], {
    path: "a.jsx",
    files: LISTS_NUDGE,
  }],
  [
    "so may code that overrules the compiler, where the script uses the prop",
    'import { Pin } from "@acme/ui"; <Pin\n// @ts-ignore\nnudge />',
    [],
    { files: validated("const Pin = ({ nudge, ...rest }) => nudge ? a(rest) : b(rest);") },
  ],
  ["a prop that the script only drops does not work", NUDGED, ["unknown-prop nudge"], {
    path: "a.jsx",
    files: validated('const { nudge } = props, rest = __objRest(props, ["nudge"]);'),
  }],
  [
    "an attribute works where the project's component spreads the rest on an element",
    TITLED,
    ["unknown-prop nudge"],
    ownPin("export const Pin = ({ a, ...rest }: Props) => <i id={a} {...rest} />;"),
  ],
  [
    "but not where it does not",
    TITLED,
    ["unknown-prop title", "unknown-prop nudge"],
    ownPin("export const Pin = ({ a }: Props) => <i id={a} />;"),
  ],
  [
    "a handler works where the script passes the rest on",
    NUDGED.replace("nudge", "onBlur={f} nudge"),
    ["unknown-prop nudge"],
    {
      path: "a.jsx",
      files: validated(
        'const rest = __rest(props, ["a"]); createElement("ul", Object.assign({}, rest));',
      ),
    },
  ],
  ["TypeScript may not", NUDGED, ["unknown-prop nudge"], { files: LISTS_NUDGE }],
  ["another component's propTypes do not count", NUDGED, ["unknown-prop nudge"], {
    path: "a.jsx",
    files: validated("Pin.propTypes = {}; Inner.propTypes = { nudge: PropTypes.bool };"),
  }],
]);

const styledPin = (css) =>
  `import styled from "styled-components"; const Big = styled(Pin)\`${css}\`; <Big color="pink" huge />`;
cases("a wrong value on a styled component", [
  ["is reported", styledPin("top: 0"), ["invalid-value pink"]],
  ["may be meant for styles that name the prop", styledPin("top: ${(p) => p.color.length}px"), []],
  ["may be meant for a mixin", styledPin("${tones}"), []],
]);

const PINK = '<Pin color={"pink" as any} />';
const PINK_IN_JSX = 'import { Pin } from "@acme/ui"; <Pin color="pink" />';
const OVERRIDES = {
  "src/theme.ts": 'const root = ({ ownerState }) => ownerState.color === "pink";',
};
const UNREAD_THEME = { "src/app.css": '@import "tailwindcss"; @import "absent/theme.css";' };
const HOVER = '<p className="bg-hover" />';

cases("what the rest of the project shows to be meant:", [
  ["a cast value that the theme styles", PINK, [], { files: OVERRIDES }],
  [
    "in JavaScript, a value that the theme's section for the component styles",
    PINK_IN_JSX,
    [],
    {
      path: "a.jsx",
      files: { "src/theme.js": "x = { MuiPin: { styleOverrides: { pink: { top: 0 } } } };" },
    },
  ],
  ["not one in another component's section", PINK_IN_JSX, ["invalid-value pink"], {
    path: "a.jsx",
    files: {
      "src/theme.js": "x = { MuiPin: {}, MuiTab: { styleOverrides: { pink: { top: 0 } } } };",
    },
  }],
  ["not one that nothing styles", PINK, ["invalid-value pink"]],
  ["a class in many files, where the theme is partly unread", HOVER, [], {
    files: { ...UNREAD_THEME, "src/a.tsx": HOVER, "src/b.tsx": HOVER },
  }],
  ["not a slip in one", HOVER, ["unknown-class bg-hover"], { files: UNREAD_THEME }],
]);

cases("an app with a Tailwind config and no package.json", [
  ["is held to that config", '<p className="p-page p-site" />', ["unknown-class p-site"]],
], {
  path: "apps/print/page.tsx",
  files: {
    "src/app.css": "@tailwind utilities;",
    "tailwind.config.js": 'module.exports = { theme: { extend: { spacing: { site: "1px" } } } };',
    "apps/print/project.json": {},
    "apps/print/main.css": "@tailwind utilities;",
    "apps/print/tailwind.config.js":
      'module.exports = { theme: { extend: { spacing: { page: "1px" } } } };',
  },
});

cases("a library's factory", [
  [
    "makes its Box, with the attributes of the element",
    'import { acme } from "@acme/ui"; <acme.a gap="1" href="/" nope />',
    ["unknown-prop nope"],
  ],
], {
  catalog: catalogOf([
    component("Box", { props: [{ name: "gap", type: "string" }], propsComplete: true }),
  ], {
    modules: { "@acme/ui": { names: ["Box", "acme"], complete: true } },
  }),
});

const STYLED = '<p className="bg-[#123456]" />';

cases("a file that its kind alone names", [
  ["is a test in a component's folder", STYLED, [], { path: "src/Pin/spec.tsx" }],
  ["is a page elsewhere", STYLED, ["raw-color bg-[#123456]"], { path: "src/pages/test.tsx" }],
], { settings: { strict: false } });

cases("deprecated", [
  ["spares a library's own export", 'export { useOld } from "./ui/old";', []],
  ["reports its use", 'import { useOld } from "./ui/old"; useOld();', ["deprecated useOld"]],
], {
  path: "src/index.ts",
  files: { "src/ui/old.ts": "export const useOld = () => 1;" },
  catalog: catalogOf([], {
    functions: [{
      name: "useOld",
      kind: "hook",
      import: "./src/ui/old",
      file: "src/ui/old.ts",
      status: "deprecated",
      calls: [],
    }],
  }),
});

cases(
  "`as` with a list of elements",
  [
    ["holds in TypeScript", '<Tab as="a" />', ["invalid-value a"]],
    [
      "takes any element where a spread silences the compiler",
      '<Tab as="a" {...rest as any} />',
      [],
    ],
    ["takes nothing else there", '<Tab as="link2" {...rest as any} />', ["invalid-value link2"]],
  ].map(([name, code, found]) => [name, `import { Tab } from "@acme/ui"; ${code}`, found]),
  {
    catalog: catalogOf([
      component("Tab", { props: [{ name: "as", type: "string", values: ["button"] }] }),
    ]),
  },
);

cases("a package without types", [
  ["may be given types", 'import type { Look } from "@acme/ui";', []],
  ["has only the values that it exports", 'import { Look } from "@acme/ui";', [
    "unknown-import Look",
  ]],
], {
  catalog: catalogOf([component("Tab")], {
    modules: { "@acme/ui": { names: ["Tab"], complete: true } },
  }),
});

cases("unknown-class", [
  ["leaves what UnoCSS may make beside Tailwind", '<p className="text-1rem" />', [], {
    files: { "package.json": { devDependencies: { unocss: "1" } } },
  }],
]);

cases("unknown-part", [
  ["spares a part that a script assigns", "<Nav.Home />; <Nav.End />; <Nav.Away />", [
    "unknown-part Nav.Away",
  ], {
    files: { "src/setup.js": "Nav.Home = Home; Object.assign(Nav, { End });" },
  }],
]);

cases("unknown-import", [
  ["spares a name that the app declares in the module", 'import { Look, Feel } from "@acme/ui";', [
    "unknown-import Feel",
  ], {
    files: {
      "src/ui.d.ts":
        'declare module "@acme/ui" { interface Look {} } declare module "b" { type Feel = 1; }',
    },
  }],
]);

const UNDECLARED = '<p className="bg-[var(--sidebar)]" />';

cases("a variable that no stylesheet declares", [
  ["is reported", UNDECLARED, ["unknown-class --sidebar"]],
  ["may be set by a script that takes names from data", UNDECLARED, [], {
    files: {
      "src/theme.ts": "for (const [name, value] of theme) root.style.setProperty(name, value);",
    },
  }],
  ["may be a key that a script makes a variable of", UNDECLARED, [], {
    files: {
      "src/theme.ts": 'const all = { sidebar: "#eee" }; css += `--${dashed(key)}: ${all[key]};`;',
    },
  }],
]);

cases("a component that is a default export", [
  ["is no named one, by a path", 'import { Sheet } from "./ui/Sheet"; <Sheet />', [
    "unknown-import Sheet",
  ], {
    says: /Write: import Sheet from/,
  }],
  ["nor by its alias", 'import { Sheet } from "@/ui/Sheet"; <Sheet />', ["unknown-import Sheet"]],
  ["unless its file says so", 'import { Sheet } from "./ui/Sheet"; <Sheet />', [], {
    files: { "src/ui/Sheet.jsx": "export const Sheet = () => <i />; export default Sheet;" },
  }],
], {
  path: "src/page.jsx",
  files: { "src/ui/Sheet.jsx": "const Sheet = () => <i />; export default Sheet;" },
  catalog: catalogOf([
    component("Sheet", { import: "@/ui/Sheet", file: "src/ui/Sheet.jsx", defaultExport: true }),
  ]),
});

cases("a file that a package's exports hide", [
  ["gives its types, and no value", 'import { Option, option } from "@acme/ui/inner/option";', [
    "unknown-import option",
  ]],
], {
  files: {
    "node_modules/@acme/ui/package.json": { name: "@acme/ui", exports: { ".": "./index.js" } },
    "node_modules/@acme/ui/inner/option.d.ts":
      "export interface Option {} export declare const option: Option;",
  },
});

cases("a file that passes a package on", [
  ["is known by a relative path too", 'import { Root, Nonesuch } from "./Dialog";', [
    "unknown-import Nonesuch",
  ]],
], {
  path: "src/ui/About.jsx",
  files: { "src/ui/Dialog.tsx": 'export * from "dialogs"; export const Title = 1;' },
  catalog: catalogOf(
    [component("Title", { import: "./src/ui/Dialog", file: "src/ui/Dialog.tsx" })],
    {
      modules: { "./src/ui/Dialog": { names: ["Root", "Title"], complete: true } },
    },
  ),
});

cases("in JavaScript, an import that the types lack is", [
  ["right where the package's code passes it on", `import { Dial } from "@acme/ui";`, []],
  ["wrong where it does not", `import { Knob } from "@acme/ui";`, ["unknown-import Knob"]],
], {
  path: "src/page.jsx",
  files: {
    "node_modules/@acme/ui/package.json": { module: "es/index.js" },
    "node_modules/@acme/ui/es/index.js": 'export * from "./dial";',
    "node_modules/@acme/ui/es/dial/index.js": "export const Dial = () => null;",
  },
});

cases("an import of a file that is absent is", [
  ["wrong", `import { Link } from "../lib"; // "@acme/`, ["unknown-import Link"]],
  ["not wrong where git ignores it", `import { Link } from "../lib"; // "@acme/`, [], {
    files: { ".gitignore": "lib/\n" },
  }],
], {
  files: { "src/ui/link.tsx": "export const Link = () => null;" },
  catalog: catalogOf([component("Link", { import: "@/ui/link", file: "src/ui/link.tsx" })]),
});

cases("an invented import is reported", [
  ["from shadcn's usual folder", `import { Badge } from "@/components/ui/badge"; // "@acme/`, [
    "unknown-import Badge",
  ]],
  ["from the system's folder, which has no index", `import { Badge } from "@/parts"; // "@acme/`, [
    "unknown-import Badge",
  ]],
], {
  files: {
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
    "src/parts/link.tsx": "export const Link = () => null;",
  },
  catalog: catalogOf([component("Link", { import: "@/parts/link", file: "src/parts/link.tsx" })], {
    sources: [{ id: "src/parts", kind: "local" }],
  }),
});

cases("a component that is cast to a wider type", [[
  "takes the props that the file declares, and no others",
  `import { Button as Base } from "@acme/ui";
  const Wide = Base as ComponentType<{ glow?: boolean }>; <Wide glow shine />;
  const other = { shine: 1 };`,
  ["unknown-prop shine"],
], [
  "takes those of a type that the cast names",
  `import { Button as Base } from "@acme/ui"; interface Glow { glow?: boolean } type More = Glow;
  const Wide = Base as ComponentType<More>; <Wide glow />`,
  [],
]]);

cases("an import from a module that the test mocks", [[
  "may be what the factory adds, and nothing else",
  `import { Probe, Prope } from "@acme/ui"; vi.mock("@acme/ui", () => ({ Probe: () => null }));
  Prope();`,
  ["unknown-import Prope"],
]]);

Deno.test("a barrel whose file is gone is not told to import from itself", async () => {
  const { findings } = await check('export { Shape } from "./gone";', {
    path: "src/ui/index.ts",
    files: { "src/ui/card.tsx": "export const Card = () => null;" },
    catalog: catalogOf([component("Card", { import: "./src/ui", file: "src/ui/card.tsx" })], {
      sources: [{ id: "src/ui", kind: "local" }],
      modules: { "./src/ui": { names: ["Card", "Shape"], complete: true } },
    }),
  });
  assert.match(findings[0].message, /does not exist, and nothing exports Shape/);
});

Deno.test("a variable that something unseen may declare is counted, and hides no other", async () => {
  const files = { "src/theme.ts": 'const all = { sidebar: "#eee" }; css += `--${key}: red;`;' };
  for (const name of ["--sidebar", "--paperChannel"]) {
    const alone = await check(`a { color: var(${name}) }`, { path: "src/a.css", files });
    assert.deepEqual([alone.findings.length, alone.notMeasured.length], [0, 1]);
    const mix = `a { color: color-mix(in srgb, var(${name}), var(--no-such)) }`;
    const { findings } = await check(mix, { path: "src/a.css", files });
    assert.deepEqual(findings.map(({ subject }) => subject), ["--no-such"]);
  }
});

Deno.test("a value under a cast to a type is a warning, and in a test is meant", async () => {
  const severities = async (code, path) =>
    (await check(code, { path, settings: { strict: false } })).findings.map((one) => one.severity);
  const cast = '<Button variant={"odd" as Variant} />';
  assert.deepEqual(await severities(cast), ["warning"]);
  assert.deepEqual(await severities(cast, "src/page.test.tsx"), []);
  for (const type of ["any", "unknown as Variant"]) {
    assert.deepEqual(await severities(`<Button variant={"odd" as ${type}} />`), ["error"]);
  }
});

cases("a value that a wrapper passes on", [[
  "is not judged where the wrapper looks for it first",
  `const Note = ({ kind }) => kind !== "plain" && <Button variant={kind} />;
  <><Note kind="plain" /><Note kind="odd" /></>`,
  ["invalid-value odd"],
]]);

const STEPS = {
  path: "src/a.module.css",
  files: { "src/app.css": ":root { --ink: oklch(0.2 0 0); --edge: 0 0% 90%; --space-s: 4px }" },
};
cases("a function round a variable", [
  ["sets nothing where that is a whole colour", ".a { color: hsl(var(--ink)) }", [
    "unknown-class --ink",
  ]],
  ["is right for channels", ".a { color: hsl(var(--edge) / 0.5) }", []],
], STEPS);

cases("a step of a scale", [["is told its name", ".a { gap: var(--space-small) }", [
  "unknown-class --space-small",
], { says: /mean --space-s\?/ }]], STEPS);

Deno.test("a file that the system lacks is reported under an alias that looks like a package", async () => {
  const { findings } = await check(
    'import { Card } from "@parts/Card"; import { Odd } from "@other/Odd"; import { Own } from "@parts/Own";',
    {
      path: "src/page.jsx",
      files: {
        "tsconfig.json": { compilerOptions: { baseUrl: "./src", paths: { "@*": ["./*"] } } },
        "src/parts/Tag.tsx": "export const Tag = () => null;",
        "src/parts/Own.mdx": "",
      },
      catalog: catalogOf([component("Tag", { import: "@parts/Tag", file: "src/parts/Tag.tsx" })]),
    },
  );
  assert.deepEqual(findings.map(({ subject }) => subject), ["Card"]);
});

Deno.test("a step that a scale lacks is not measured", async () => {
  const { notMeasured } = await check(
    ".a { gap: var(--space-s); padding: var(--space-xxl) }",
    STEPS,
  );
  assert.deepEqual(notMeasured.map(({ reason }) => reason.split(" ")[0]), ["--space-xxl"]);
});
