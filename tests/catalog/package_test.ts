import assert from "node:assert/strict";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { project } from "../support/project.ts";
import { declared, indexed, indexedIn, installedPackage, once } from "./support.ts";

const LAYOUTS = {
  ...installedPackage("beside", { main: "lib/main.js" }, {
    "lib/main.js": "",
    "lib/main.d.ts": declared("Beside"),
  }),
  ...installedPackage("conditional", {
    exports: { import: { types: "./a.d.mts", default: "./a.mjs" } },
  }, { "a.d.mts": declared("Conditional") }),
  ...installedPackage("ambient", { types: "all.d.ts" }, {
    "all.d.ts": 'declare module "ambient" { export const Ambient: import("react").FC<{}>; }',
  }),
  ...installedPackage("wild", { exports: { "./*": { types: "./dist/*/index.d.ts" } } }, {
    "dist/menu/index.d.ts": declared("Menu"),
    "dist/internal/index.d.ts": declared("Hidden"),
  }),
  ...installedPackage("stubs", { types: "dist/index.d.ts" }, {
    "dist/index.d.ts":
      'export { default as Knob } from "./Knob"; export * from "stubs-badge"; export * from "gone"; export type * from "beside";',
    "dist/Knob.d.ts": 'declare const Knob: import("react").FC<{}>; export default Knob;',
    "Knob/package.json": { types: "../dist/Knob.d.ts" },
  }),
  ...installedPackage("stubs-badge", { types: "index.d.ts" }, {
    "index.d.ts": declared("StubsBadge"),
  }),
  ...installedPackage("untyped", { main: "index.js" }, {
    "index.js": 'export * from "./plain.js"; require("fs").writeFileSync("ran", "");',
    "plain.js": "export function Plain({ tone = 'calm' }) { return <b>{tone}</b>; }",
  }),
};

Deno.test("every kind of entry point gives the import that compiles", async () => {
  const { catalog, api, root, warnings } = await indexed(
    LAYOUTS,
    "ambient",
    "beside",
    "conditional",
    "wild",
    "stubs",
    "untyped",
  );
  assert.deepEqual(catalog.components.map((one) => `${one.name} ${one.import}`), [
    "Ambient ambient",
    "Beside beside",
    "Conditional conditional",
    "Knob stubs",
    "Menu wild/menu",
    "Plain untyped",
    "StubsBadge stubs",
  ]);
  assert.deepEqual(api("Knob").defaultFrom, ["stubs/Knob"]);
  assert.equal(catalog.modules.stubs.complete, false);
  assert.equal(api("Plain").propsComplete, false);
  assert.match(warnings.join(), /untyped ships no types/);
  assert.ok(!existsSync(join(root, "ran")) && !existsSync("ran"));
});

Deno.test("a subpath that only `exports` gives is left out where the app's compiler does not read that", async () => {
  const kit = installedPackage("kit", {
    types: "dist/index.d.ts",
    exports: {
      ".": "./dist/index.d.ts",
      "./menu": "./dist/menu.d.ts",
      "./lab": "./lab/index.d.ts",
    },
  }, {
    "dist/index.d.ts": declared("Knob"),
    "dist/menu.d.ts": declared("Menu"),
    "lab/index.d.ts": declared("Dial"),
  });
  const namesUnder = async (moduleResolution) =>
    (await indexed({ ...kit, "tsconfig.json": { compilerOptions: { moduleResolution } } }, "kit"))
      .catalog.components.map(({ name }) => name).sort();
  assert.deepEqual(await namesUnder("bundler"), ["Dial", "Knob", "Menu"]);
  assert.deepEqual(await namesUnder("Node"), ["Dial", "Knob"]);
});

Deno.test("pnpm's links and a workspace's are followed, and leave no path of the machine", async () => {
  const store = "node_modules/.pnpm/ui@1.0.0/node_modules";
  const root = project({
    [`${store}/ui/package.json`]: { name: "ui", version: "1.0.0", types: "index.d.ts" },
    [`${store}/ui/index.d.ts`]: 'export * from "inner";',
    [`${store}/inner/package.json`]: { name: "inner", types: "index.d.ts" },
    [`${store}/inner/index.d.ts`]: declared("Stored"),
    "packages/kit/package.json": { name: "@acme/kit", exports: { "./*": "./src/*.tsx" } },
    "packages/kit/src/tile.tsx": "export const Tile = (props: { flat?: boolean }) => <div />;",
    "packages/raw/package.json": { name: "@acme/raw", main: "dist/index.js" },
    "packages/raw/src/index.tsx": "export const Unbuilt = () => <div />;",
  });
  mkdirSync(join(root, "node_modules/@acme"));
  symlinkSync(join(root, store, "ui"), join(root, "node_modules/ui"));
  for (const name of ["kit", "raw"]) {
    symlinkSync(join(root, "packages", name), join(root, "node_modules/@acme", name));
  }
  const { catalog, text } = await indexedIn(root, "ui", "@acme/kit", "@acme/raw");
  assert.deepEqual(catalog.components.map((one) => [one.name, one.import, one.file]), [
    ["Stored", "ui", undefined],
    ["Tile", "@acme/kit/tile", "packages/kit/src/tile.tsx"],
    ["Unbuilt", "@acme/raw", "packages/raw/src/index.tsx"],
  ]);
  assert.ok(!text.includes(root));
});

const listed = (name, importPath, status, code, more) => ({
  name,
  importPath,
  status,
  stories: [{ id: "x--basic", code }],
  ...more,
});
const STYLE_PROPS = "m mt mb p px py bg".split(" ").map((name) => `${name}?: string;`).join("");
const BOXES = Array.from({ length: 10 }, (_, i) => `Box${"ABCDEFGHIJ"[i]}`);

const shipped = once(() =>
  indexed({
    ...installedPackage("@acme/ui", {
      exports: {
        ".": "./index.d.ts",
        "./deprecated": "./old.d.ts",
        "./experimental": "./new.d.ts",
      },
    }, {
      "index.d.ts": `${
        declared("Dialog", "Ring", "Hint", "Unlisted", "Panel", "__experimentalGrid")
      }
        /** @deprecated Use {@link Hint} instead. */ ${declared("Tip")}
        export { Rating } from "@acme/react-rating";
        interface Style { ${STYLE_PROPS} /** @deprecated */ sx?: object }
        ${
        BOXES.map((name) =>
          `export declare const ${name}: import("react").FC<Style & { own${name}?: 1 }>;`
        ).join("\n")
      }`,
      "old.d.ts": declared("Dialog"),
      "new.d.ts": `export { Hint } from "./index"; ${declared("Slate")}`,
      "generated/components.json": {
        components: {
          a: listed("Dialog", "@acme/ui", "alpha", '() => <Dialog size="s" />', {
            props: [{ name: "size", type: "'huge'", description: "Its width." }, {
              name: "invented",
            }],
            subcomponents: [{ name: "DialogOptions" }, { name: "Dialog.Ghost" }],
          }),
          b: listed("Dialog", "@acme/ui/deprecated", "deprecated", "() => <Dialog old />"),
          c: listed("Ring", "@acme/ui", "deprecated", '() => <Ring size="m" />'),
          d: listed("Slate", "@acme/ui", "draft", '() => <Slate size="m" />'),
        },
      },
      "src/panel/README.md": '# Panel\n\nFolds content away.\n\n```jsx\n<Panel size="s" />\n```\n',
      "src/panel/stories/index.story.tsx":
        `export default { component: Panel, parameters: { componentStatus: { status: "not-recommended", notes: "Use [\`Dialog\`](?path=x) instead." } } };
        export const Small = { args: { size: "s", children: "Hi" } };`,
      "src/grid/grid.stories.tsx":
        'export default { component: Grid, parameters: { componentStatus: { status: "recommended" } } };',
      "docs/theming.md": "# Theming\n\nWrap the app once.",
      "CHANGELOG.md": "# Changes\n\nMany of them.",
      "tokens.css": ":root { --acme-ink: #111 } .button { --private: 1px }",
    }),
    ...installedPackage("@acme/react-rating", {
      types: "index.d.ts",
      description: "Lets people score something with a row of stars.",
    }, { "index.d.ts": declared("Rating") }),
  }, "@acme/ui")
);

Deno.test("namesakes stay apart, and the current one wins", async () => {
  const { api } = await shipped();
  assert.deepEqual([api("Dialog").import, api("Dialog").status], ["@acme/ui", "current"]);
  assert.deepEqual(api("Dialog").examples.map(({ code }) => code), ['<Dialog size="s" />']);
  assert.equal(api("Dialog", "@acme/ui/deprecated").examples[0].code, "<Dialog old />");
});

Deno.test("deprecation comes from a manifest, a path or a doc comment", async () => {
  const { api } = await shipped();
  for (const old of [api("Ring"), api("Dialog", "@acme/ui/deprecated"), api("Tip")]) {
    assert.equal(old.status, "deprecated");
  }
  assert.equal(api("Tip").replacement, "Hint");
  assert.deepEqual([api("Hint").status, api("Hint").alsoFrom], ["current", [
    "@acme/ui/experimental",
  ]]);
});

Deno.test("exports and types overrule the manifest, which only adds words", async () => {
  const { api, names } = await shipped();
  assert.deepEqual(api("Dialog").props, [{
    name: "size",
    type: '"s" | "m"',
    values: ["s", "m"],
    description: "Its width.",
  }]);
  assert.deepEqual(api("Dialog").parts, []);
  assert.deepEqual([api("Slate").import, api("Slate").examples.length], [
    "@acme/ui/experimental",
    1,
  ]);
  assert.ok(names.includes("Unlisted") && !names.includes("DialogOptions"));
});

Deno.test("shipped stories give a status, and Markdown and sub-packages a description", async () => {
  const { api, catalog } = await shipped();
  const { status, replacement, description, examples } = api("Panel");
  assert.deepEqual([status, replacement, description], [
    "discouraged",
    "Dialog",
    "Folds content away.",
  ]);
  assert.ok(examples.some(({ code }) => code === '<Panel size="s">Hi</Panel>'));
  assert.equal(api("__experimentalGrid").status, "current");
  assert.match(api("Rating").description, /row of stars/);
  assert.deepEqual(catalog.guides.map(({ name }) => name), ["Theming"]);
  assert.deepEqual(catalog.tokens.map(({ name }) => name), ["--acme-ink"]);
});

Deno.test("style props are marked and stored once, and a deprecated one deprecates nothing else", async () => {
  const { api, text } = await shipped();
  assert.deepEqual(api("BoxA").props.filter((prop) => !prop.shared).map(({ name }) => name), [
    "ownBoxA",
  ]);
  assert.equal(text.split('"name":"px"').length, 2);
  assert.equal(api("BoxA").status, "current");
});

Deno.test("values that the project adds to a package's types are valid", async () => {
  const { prop } = await indexed({
    ...installedPackage("ui", { types: "i.d.ts" }, {
      "i.d.ts":
        'export interface Tones { calm: true } export declare const Tag: import("react").FC<{ tone?: keyof Tones }>;',
    }),
    "src/theme.ts": 'import "ui";\ndeclare module "ui" { interface Tones { brand: true } }',
  }, "ui");
  assert.deepEqual(prop("Tag", "tone").values, ["calm", "brand"]);
});

Deno.test("a second build of a library adds an import, not namesakes", async () => {
  const types = declared(...Array.from({ length: 40 }, (_, i) => `Thing${i}`));
  const { names, api } = await indexed(
    installedPackage("ui", { types: "i.d.ts" }, { "i.d.ts": types, "2x/index.d.ts": types }),
    "ui",
  );
  assert.deepEqual([names.length, api("Thing0").alsoFrom.includes("ui/2x")], [40, true]);
});

Deno.test("a library's copy for another module system is left out", async () => {
  const exports = { ".": "./i.d.ts", "./lib-commonjs/Card": "./lib-commonjs/Card.d.ts" };
  const files = { "i.d.ts": declared("Card"), "lib-commonjs/Card.d.ts": declared("Card", "Face") };
  const { names } = await indexed(installedPackage("ui", { exports }, files), "ui");
  assert.deepEqual(names, ["Card"]);
});

Deno.test("a token package's legacy constants are not offered", async () => {
  const { catalog } = await indexed(
    installedPackage("@kit/colors", { main: "index.js" }, {
      "index.js": `export const Colors = { RED: "#cd4246", BLUE: "#2d72d2" };
        export const LegacyColors = { RED: "#db3737", BLUE: "#137cbd" };`,
    }),
    "@kit/colors",
  );
  assert.deepEqual(catalog.tokens.map(({ name }) => name), ["Colors.RED", "Colors.BLUE"]);
});

Deno.test("the glyphs of an icon set are marked", async () => {
  const glyphs = Array.from({ length: 30 }, (_, i) => `Shape${i}Icon`);
  const { catalog } = await indexed(
    installedPackage("ui", { types: "i.d.ts" }, {
      "i.d.ts": declared("Button", "Icon", ...glyphs),
    }),
    "ui",
  );
  assert.deepEqual(catalog.components.filter(({ icon }) => !icon).map(({ name }) => name), [
    "Button",
    "Icon",
  ]);
});

Deno.test("a component that a subpath bundles again is one component, unless its props differ", async () => {
  const paths = ["Button", "Card"];
  const { catalog } = await indexed(
    installedPackage("kit", {
      exports: Object.fromEntries(
        [".", ...paths.map((name) => `./${name}`)].map((path) => [path, `${path}/index.js`]),
      ),
    }, {
      "index.d.ts": declared("Button", "Card"),
      "Button/index.d.ts": declared("Button"),
      "Card/index.d.ts": declared("Card").replace("size", "tone"),
    }),
    "kit",
  );
  assert.deepEqual(
    catalog.components.map((one) => [one.name, one.import, one.alsoFrom]),
    [["Button", "kit", ["kit/Button"]], ["Card", "kit", undefined], [
      "Card",
      "kit/Card",
      undefined,
    ]],
  );
});

Deno.test("a package's constants are written as its users can reach them", async () => {
  const { token } = await indexed({
    ...installedPackage("@kit/core", { types: "i.d.ts", dependencies: { "@kit/colors": "1" } }, {
      "i.d.ts": `${
        declared("Card")
      } export const Colors: {}, DefaultTheme: {}, useTheme: () => {};`,
    }),
    ...installedPackage("@kit/colors", { main: "index.js" }, {
      "index.js": ["Colors", "Inner", "DefaultTheme"]
        .map((name) => `export const ${name} = { red: "#cd4246", blue: "#2d72d2" };`).join("\n"),
    }),
  }, "@kit/core");
  assert.deepEqual(
    ["Colors.red", "Inner.red", "DefaultTheme.red"].map((one) => token(one).written),
    [
      { constant: "Colors.red" },
      {},
      { theme: "theme.red" },
    ],
  );
});

Deno.test("a theme that only running would give is listed by the type of its hook", async () => {
  const keys = [..."abcdefghij"].map((key) => `${key}: string`).join("; ");
  const { catalog, token } = await indexed(
    installedPackage("kit", { types: "i.d.ts" }, {
      "i.d.ts": `${declared("Card")}
        type Theme<T> = T & { name: string; colors: { ${keys} }; size: { s: number } };
        export const useKitTheme: <T extends {} = {}>() => { kitTheme: Theme<T>; mode: string };`,
    }),
    "kit",
  );
  assert.equal(catalog.tokens.length, 11);
  const { value, kind, written } = token("colors.a");
  assert.deepEqual([value, kind, written], ["(computed)", "color", { theme: "kitTheme.colors.a" }]);
});

Deno.test("types that pass on an untyped package give its components, with unknown props", async () => {
  const { names, api, catalog } = await indexed({
    ...installedPackage("kit", { types: "index.d.ts" }, {
      "index.d.ts": `export * from "kit-parts";\n${declared("Card")}`,
    }),
    ...installedPackage("kit-parts", { main: "index.js" }, {
      "index.js": "export const Box = make('div');",
    }),
  }, "kit");
  assert.deepEqual(names, ["Box", "Card"]);
  assert.deepEqual([api("Box").propsComplete, catalog.modules.kit.complete], [false, false]);
});

const COMPILED = `exports.__esModule = true;
  var _Modal = _interopRequireDefault(require("./Modal"));
  exports.Modal = _Modal.default;`;

Deno.test("a package without types is read from its ES modules, through wrappers", async () => {
  const { api, prop } = await indexed(
    installedPackage("kit", { main: "lib/index.js", module: "es/index.js" }, {
      "lib/index.js": COMPILED,
      "es/index.js": 'import _Modal from "./Modal"; export { _Modal as Modal };',
      "es/Modal.js": `var shared = { placement: PropTypes.oneOf(["top", "left"]) };
        var Modal = make();
        Modal.propTypes = _extends({}, shared);
        Modal.Body = make();
        export default named("modal", sized(["lg"], Modal));`,
    }),
    "kit",
  );
  assert.deepEqual(prop("Modal", "placement").values, ["top", "left"]);
  assert.ok(api("Modal.Body"));
});

Deno.test("a package of compiled CommonJS alone gives its components' names", async () => {
  const files = { "lib/index.js": COMPILED, "lib/Modal.js": "exports.default = make();" };
  const { names } = await indexed(installedPackage("kit", { main: "lib/index.js" }, files), "kit");
  assert.deepEqual(names, ["Modal"]);
});

Deno.test("an export that is deprecated in favour of another leaves its component current", async () => {
  const exports = { ".": "./index.d.ts", "./styles": "./styles.d.ts" };
  const { catalog } = await indexed(
    installedPackage("kit", { exports }, {
      "index.d.ts": `/** @deprecated Import it from kit/styles. */
        export { Engine } from "./styles";
        /** @deprecated Use Engine. */
        export { Motor } from "./styles";`,
      "styles.d.ts": declared("Engine", "Motor"),
    }),
    "kit",
  );
  assert.deepEqual(catalog.components.map((one) => `${one.import} ${one.status}`), [
    "kit/styles current",
    "kit deprecated",
  ]);
});

Deno.test("a second type parameter for an element leaves a prop's choices known", async () => {
  const { prop } = await indexed(
    installedPackage("kit", { types: "index.d.ts" }, {
      "index.d.ts": `import type { ComponentProps, ElementType, ReactElement } from "react";
        type Props<A extends ElementType, B extends ElementType> =
          Omit<ComponentProps<A> & ComponentProps<B> & { tint?: "red" | "grey" }, "theme">;
        export declare function Tag<A extends ElementType = "b", B extends ElementType = A>(
          props: Props<A, B> & { as?: A; forwardedAs?: B }): ReactElement;`,
    }),
    "kit",
  );
  assert.deepEqual([prop("Tag", "tint").values, prop("Tag", "tint").open], [
    ["red", "grey"],
    undefined,
  ]);
});

Deno.test("the props that Omit loses beside an index signature are still listed", async () => {
  const { api, prop } = await indexed(
    installedPackage("kit", { types: "index.d.ts" }, {
      "index.d.ts": `type All = { variant?: "outlined"; gone?: 1; [media: string]: unknown };
        export declare const Button: import("react").FC<Omit<All, "gone"> & { icon?: string }>;`,
    }),
    "kit",
  );
  assert.deepEqual(api("Button").props.map(({ name }) => name), ["icon", "variant"]);
  assert.deepEqual([prop("Button", "variant").values, api("Button").propsComplete], [
    ["outlined"],
    false,
  ]);
});

Deno.test("types that a package names beside its exports, and not in them, are read", async () => {
  const manifest = { types: "index.d.ts", exports: { ".": { import: "./index.esm.js" } } };
  const { prop, warnings } = await indexed(
    installedPackage("kit", manifest, {
      "index.esm.js": "export const Card = make();",
      "index.d.ts": declared("Card"),
    }),
    "kit",
  );
  assert.deepEqual([prop("Card", "size").values, warnings], [["s", "m"], []]);
});

Deno.test("a prop that only defaultProps names is a prop", async () => {
  const { api } = await indexed(
    installedPackage("kit", { types: "index.d.ts" }, {
      "index.d.ts": `import { Component } from "react";
        export declare class Themed extends Component<{ dark?: boolean }> { static defaultProps: { theme: {} } }`,
    }),
    "kit",
  );
  assert.deepEqual(api("Themed").props.map(({ name }) => name), ["dark", "theme"]);
});
