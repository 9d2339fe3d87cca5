import assert from "node:assert/strict";
import { join } from "node:path";
import { detectSources, surveyProject } from "../../src/catalog/detect/detect.ts";
import { reindexLocal } from "../../src/catalog/refresh.ts";
import { filesOnDisk, withChanges } from "../../src/project/files.ts";
import { dsx } from "../support/dsx.ts";
import { project } from "../support/project.ts";
import { declared, indexed, indexedIn, installedPackage, once } from "./support.ts";

const BUTTON = `
import * as React from "react";
import { Slot } from "@radix-ui/react-slot";
import { cva, type VariantProps } from "class-variance-authority";
import { cn } from "@/lib/utils";
const looks = cva("inline-flex  rounded", {
  variants: { tone: { plain: "bg-white", danger: ["bg-red", "text-white"] }, block: { true: "w-full" } },
  defaultVariants: { tone: "plain" },
});
export function Button({ className, tone, asChild = false, ...rest }: React.ComponentProps<"button"> & VariantProps<typeof looks> & { asChild?: boolean }) {
  const Tag = asChild ? Slot : "button";
  return <Tag className={cn(looks({ tone }), className)} {...rest} />;
}`;

const FILES = {
  "components.json": { aliases: { components: "@/components" }, tailwind: { css: "src/look.css" } },
  "tsconfig.json": '{ /* saved by hand */ "extends": ["@missing/config", "./tsconfig.base"], }',
  "tsconfig.base.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
  "src/look.css":
    '@import "tailwindcss"; :root { --brand: #00f } .dark { --brand: #99f } @theme inline { --color-brand: var(--brand) }',
  "src/components/ui/button.tsx": BUTTON,
  "src/components/ui/button.test.tsx": "export const Harness = () => <div />;",
  "src/components/ui/internal/frame.tsx": "export const Frame = () => <div />;",
  "src/components/ui/button.stories.tsx": `import { Button } from "./button";
    export default { component: Button, args: { children: "Save" } };
    export const Danger = { args: { tone: "danger" } };`,
  "src/components/ui/dialog.tsx": `import * as React from "react";
    import * as Base from "@radix-ui/react-dialog";
    export const Dialog = Base.Root;
    export const DialogContent = React.forwardRef<HTMLDivElement, React.ComponentPropsWithoutRef<typeof Base.Content> & { side?: "left" | "right" }>(
      ({ side = "left", className, ...rest }, ref) => <Base.Content role="dialog" className={\`fixed p-\${side} \${className}\`} {...rest} />);
    export function DialogTrigger(props: React.ComponentProps<typeof Base.Trigger>) { return <Base.Trigger {...props} />; }`,
  "src/components/ui/tag.tsx": `import { tv, type VariantProps } from "tailwind-variants";
    const tag = tv({ slots: { root: "px-2", dot: "size-1" }, variants: { size: { sm: { root: "h-4" }, lg: { root: "h-8", dot: "size-2" } } } });
    export default function Tag({ size }: VariantProps<typeof tag>) { const { root } = tag({ size }); return <span className={root()} />; }`,
  "src/components/ui/plain.jsx":
    `export function Plain({ label, tone = "calm" }) { return <b>{label}</b>; }
    Plain.propTypes = { /** Its mood. */ tone: PropTypes.oneOf(["calm", "loud"]), label: PropTypes.string.isRequired };`,
};

const local = once(() => indexed(FILES, "components.json"));

Deno.test("a shadcn project is read with no node_modules, under its aliases", async () => {
  const { catalog, api } = await local();
  assert.deepEqual(catalog.components.map(({ name }) => name), [
    "Button",
    "Dialog",
    "DialogContent",
    "DialogTrigger",
    "Plain",
    "Tag",
  ]);
  assert.deepEqual([api("Button").import, api("Button").file], [
    "@/components/ui/button",
    "src/components/ui/button.tsx",
  ]);
  assert.equal(api("Tag").defaultExport, true);
  assert.equal(api("DialogContent").parent, "Dialog");
});

Deno.test("cva and tv give values, defaults and classes", async () => {
  const { api, prop } = await local();
  assert.deepEqual(prop("Button", "tone"), {
    name: "tone",
    type: '"plain" | "danger"',
    values: ["plain", "danger"],
    default: "plain",
    classes: { plain: "bg-white", danger: "bg-red text-white" },
  });
  assert.match(prop("Button", "block").type, /^boolean/);
  assert.deepEqual([api("Button").classes, api("Button").element, api("Button").propsComplete], [
    "inline-flex rounded",
    "button",
    true,
  ]);
  assert.deepEqual([api("Tag").classes, prop("Tag", "size").classes], ["px-2", {
    sm: "h-4",
    lg: "h-8",
  }]);
});

Deno.test("props from a missing package are unknown, and the component's own are kept", async () => {
  const { api, prop } = await local();
  for (const name of ["Dialog", "DialogContent", "DialogTrigger"]) {
    assert.equal(api(name).propsComplete, false, name);
  }
  assert.deepEqual([prop("DialogContent", "side").values, prop("DialogContent", "side").default], [[
    "left",
    "right",
  ], "left"]);
  assert.deepEqual([api("DialogContent").classes, api("DialogTrigger").classes], ["fixed", ""]);
  assert.deepEqual(api("DialogContent").roles, ["dialog"]);
});

Deno.test("nothing is certain of a file that does not parse, or behind an unknown wrapper", async () => {
  const { api, prop, warnings } = await indexed({
    "ds/cut.tsx": "export const Cut = (props: { a: string }) => <div>;",
    "ds/seen.tsx":
      'import { observer } from "gone"; export const Seen = observer((props: { tone: "calm" }) => <p />);',
  }, "ds");
  assert.deepEqual([
    api("Cut").propsComplete,
    api("Seen").propsComplete,
    prop("Seen", "tone").values,
  ], [false, false, ["calm"]]);
  assert.match(warnings[0], /ds\/cut.tsx has a syntax error/);
});

Deno.test("JavaScript gives its PropTypes, and is never complete", async () => {
  const { api, prop } = await local();
  assert.equal(api("Plain").propsComplete, false);
  const { values, description, default: fallback } = prop("Plain", "tone");
  assert.deepEqual([values, description, fallback], [["calm", "loud"], "Its mood.", "calm"]);
  assert.equal(prop("Plain", "label").required, true);
});

Deno.test("parts that are made by wrapping each member of an object keep their names", async () => {
  const { api } = await indexed({
    "ui/form.jsx": `import { mapValues } from "absent";
      const fields = { Text: () => <input />, Choice: () => <select /> };
      export const Form = () => <form />;
      Form.Field = mapValues(fields, (Inner) => (props) => <Inner {...props} />);
      export const Plain = Object.fromEntries(Object.entries(fields).map(([key, one]) => [key, one]));`,
  }, "./ui");
  assert.deepEqual(
    ["Form.Field.Choice", "Plain.Text"].map((name) => api(name)?.propsComplete),
    [false, false],
  );
});

Deno.test("parts that JavaScript assigns to a memo are listed", async () => {
  const { api } = await indexed({
    "ui/table.jsx": `import { memo } from "react";
      const Row = ({ height }) => <tr />;
      const Table = memo(function Table() { return <table />; });
      Table.Row = Row;
      Table.Cell = memo(() => <td />);
      export default Table;`,
  }, "./ui");
  assert.deepEqual(api("Table").parts.map(({ name }) => name), ["Table.Row", "Table.Cell"]);
  assert.deepEqual(api("Table.Row").props.map(({ name }) => name), ["height"]);
});

Deno.test("stories give examples, and the project's stylesheet tokens", async () => {
  const { api, token } = await local();
  assert.deepEqual(api("Button").examples, [{
    name: "Danger",
    code: '<Button tone="danger">Save</Button>',
  }]);
  assert.deepEqual(token("--color-brand"), {
    name: "--color-brand",
    kind: "color",
    value: "#00f",
    dark: "#99f",
    source: "src/look.css",
  });
});

Deno.test("another checkout, with other line ends, gives the same bytes", async () => {
  const saved = Object.entries(FILES).map((
    [path, text],
  ) => [path, typeof text === "string" ? text.replaceAll("\n", "\r\n") : text]);
  assert.equal(
    (await indexed(Object.fromEntries(saved), "components.json")).text,
    (await local()).text,
  );
});

Deno.test("edits that are on no disk are indexed, and other edits cost nothing", async () => {
  const { catalog, root } = await local();
  const changes = new Map([
    ["src/components/ui/button.tsx", BUTTON.replace("plain:", 'ghost: "", plain:')],
    ["src/components/ui/note.tsx", "export const Note = () => <p />;"],
    ["src/components/ui/tag.tsx", null],
    ["src/look.css", ":root { --new: 1px }"],
  ]);
  const files = withChanges(filesOnDisk(root), changes);
  assert.equal(await reindexLocal(catalog, files, ["src/App.tsx"]), catalog);
  const { components, tokens } = await reindexLocal(catalog, files, [...changes.keys()]);
  assert.deepEqual(components[0].props[0].values, ["ghost", "plain", "danger"]);
  assert.deepEqual(components.slice(-2).map(({ name }) => name), ["Note", "Plain"]);
  assert.deepEqual(tokens.map(({ name }) => name), ["--new"]);
  changes.set("src/look.css", ":root {");
  assert.equal(await reindexLocal(catalog, files, [...changes.keys()]), catalog);
});

Deno.test("an app finds its monorepo's library and that library's theme, with nothing installed", async () => {
  const app = join(
    project({
      "pnpm-workspace.yaml": "",
      "apps/web/package.json": { dependencies: { "@repo/ui": "workspace:*" } },
      "packages/ui/package.json": { name: "@repo/ui", exports: { "./*": "./src/parts/*.tsx" } },
      "packages/ui/src/parts/tile.tsx": "export const Tile = () => <div />;",
      "packages/ui/src/styles/globals.css": ":root { --ink: #000 }",
    }),
    "apps/web",
  );
  assert.deepEqual(detectSources(await surveyProject(app)).choices.map(({ source }) => source), [
    "../../packages/ui",
  ]);
  for (const source of ["@repo/ui", "../../packages/ui/src/parts"]) {
    const { api, token } = await indexedIn(app, source);
    assert.deepEqual([api("Tile").import, token("--ink").value], ["@repo/ui/tile", "#000"]);
  }
});

Deno.test("the design system of a project is worked out", async () => {
  const chosen = async (files) =>
    detectSources(await surveyProject(project(files))).choices.map(({ source }) => source);
  const dependencies = {
    "package.json": { dependencies: { kit: "1", "date-lib": "1", "kit-icons": "1" } },
    ...installedPackage("kit", { description: "Acme's design system" }, {
      "index.d.ts": declared("A"),
    }),
    ...installedPackage("kit-icons", { description: "Icons of Acme's design system" }, {}),
    ...installedPackage("date-lib", {}, {}),
  };
  assert.deepEqual(await chosen(FILES), ["./src/components/ui"]);
  assert.deepEqual(await chosen({ "ds/a.tsx": "", "src/components/b.tsx": "" }), ["./ds"]);
  assert.deepEqual(await chosen({ ...dependencies, "src/components/b.tsx": "" }), ["kit"]);
  await assert.rejects(chosen({ "src/main.ts": "" }), /Found no design system/);
});

Deno.test("source that is nested too deeply is named", async () => {
  const deep = `export const Deep = () => ${"<a>".repeat(50_000)}${"</a>".repeat(50_000)};`;
  await assert.rejects(
    indexed({ "ui/deep.tsx": deep }, "./ui"),
    /deep.tsx: it is nested too deeply/,
  );
});

Deno.test("a library indexed below its entry is told how to get its own name", async () => {
  const files = {
    "package.json": { name: "@acme/kit", exports: "./dist/index.js" },
    "src/index.ts": 'export * from "./components/Tag";',
    "src/components/Tag.tsx": "export const Tag = () => <b />;",
  };
  assert.match((await indexed(files, "./src/components")).warnings[0], /: dsx index src$/);
  const whole = await indexed(files, "./src");
  assert.deepEqual([whole.catalog.components[0].import, whole.warnings], ["@acme/kit", []]);
});

Deno.test("a default export in lower case is a component if it is its file's markup", async () => {
  const { names } = await indexed({
    "ui/card.tsx":
      "function card(props: { flat?: boolean }) { return <i />; } export default card;",
    "ui/render-row.tsx": "export default function renderRow(row: { id: 1 }) { return <i />; }",
  }, "./ui");
  assert.deepEqual(names, ["Card"]);
});

Deno.test("JSDoc types a script's props, and its code has the last word", async () => {
  const { prop, api } = await indexed({
    "ui/parts.jsx": `
      /** @type {import("react").FC<{ tone?: "a" | "b" }>} */
      export const Tag = ({ tone }) => <i />;
      /** @param {{ size: number }} props */
      export const Dot = ({ size = 1, faint }) => <i />;
      /** @param {{ size: number }} props */
      export const Bar = ({ size, ...rest }) => <i {...rest} />;`,
  }, "./ui");
  assert.deepEqual(prop("Tag", "tone").values, ["a", "b"]);
  assert.deepEqual(api("Dot").props.map(({ name, required }) => [name, required]), [
    ["size", undefined],
    ["faint", undefined],
  ]);
  assert.deepEqual([api("Dot").propsComplete, api("Bar").propsComplete], [true, false]);
});

Deno.test("parts that an index file assigns to what it imports are listed", async () => {
  const { api } = await indexed({
    "ui/Input/Input.jsx": "const Input = React.forwardRef(() => <i />); export default Input;",
    "ui/Input/Mask.jsx": "export default function Mask() { return <i />; }",
    "ui/Input/index.js": `import Input from "./Input"; import Mask from "./Mask";
      Input.Password = Mask; Object.assign(Input, { Mask }); export { Input };`,
  }, "./ui");
  assert.deepEqual(api("Input").parts.map(({ name }) => name).sort(), [
    "Input.Mask",
    "Input.Password",
  ]);
});

Deno.test("what a connecting wrapper may supply is not required", async () => {
  const { prop } = await indexed({
    "ui/Tags.tsx": `declare const connect: (map: unknown) => <C>(inner: C) => C;
      export const Inner = (props: { tags: string[] }) => <i />;
      export const Tags = connect(() => ({ tags: [] }))(Inner);`,
  }, "./ui");
  assert.deepEqual([prop("Inner", "tags").required, prop("Tags", "tags").required], [
    true,
    undefined,
  ]);
});

Deno.test("a plain path in components.json is no import", async () => {
  const { api } = await indexed({
    "components.json": { aliases: { components: "src/components" } },
    "src/components/ui/tag.tsx": "export const Tag = () => <b />;",
  }, "components.json");
  assert.equal(api("Tag").import, "./src/components/ui/tag");
});

Deno.test("props that a script lists as @param tags are never required, and lose no component", async () => {
  const { api } = await indexed({
    "ui/parts.jsx": `
      /**
       * @param {Object} props
       * @param {string} props.label
       */
      export const Dot = ({ label }) => <i />;
      /**
       * @param {string} label
       * @param {number} size
       */
      export const Bar = ({ label, size }) => <i />;`,
  }, "./ui");
  const listed = (name) =>
    api(name).props.map(({ name, required }) => required ? `${name}!` : name);
  assert.deepEqual([listed("Dot"), listed("Bar")], [["label"], ["label", "size"]]);
});

Deno.test("what a barrel passes on from a file that is gone is left out, with a warning", async () => {
  const { catalog, warnings } = await indexed({
    "ui/Tag.jsx": "export default () => <i />;",
    "ui/index.js":
      'export { default as Tag } from "./Tag"; export { default as Gone } from "./Gone";',
  }, "./ui");
  assert.deepEqual(catalog.components.map(({ name }) => name), ["Tag"]);
  assert.match(warnings.join(), /left out Gone, as \.\/Gone does not exist/);
});

Deno.test("a package's toast works through the project's Toaster, and not its other provider", async () => {
  const { catalog } = await indexed({
    ...installedPackage("pops", { types: "i.d.ts" }, {
      "i.d.ts": "export declare function toast(text: string): void;",
    }),
    "ui/index.tsx": `export { toast } from "pops";
      export const ToastProvider = () => <i />; export const Toaster = () => <i />;`,
  }, "./ui");
  assert.deepEqual(catalog.functions.find(({ name }) => name === "toast").needs, ["Toaster"]);
});

Deno.test("files picked from an app keep the app's imports, though it publishes a build", async () => {
  const part = (name) => `export const ${name} = () => <div />;`;
  const { catalog } = await indexed({
    "package.json": { name: "app", exports: { "./*": "./dist/*.js" } },
    "tsconfig.json": { compilerOptions: { outDir: "dist", rootDir: "src" } },
    "src/parts/Tag.tsx": part("Tag"),
    "src/parts/Row.tsx": part("Row"),
    "src/page.tsx": 'import { Tag } from "./parts/Tag"; export default () => <Tag />;',
  }, "./src/parts/{Row.tsx,Tag.tsx}");
  assert.deepEqual(catalog.components.map((one) => one.import), [
    "./src/parts/Row",
    "./src/parts/Tag",
  ]);
});

Deno.test("a component that is built on a picture has the props that the project's types give", async () => {
  const { api } = await indexed({
    "src/env.d.ts": `declare module "*.svg" {
      export const ReactComponent: import("react").FC<{ tone?: "calm" | "loud" }>;
    }`,
    "src/ui/bolt.svg": "<svg />",
    "src/ui/icons.tsx": `import { ReactComponent } from "./bolt.svg";
      export const Bolt = (props: Parameters<typeof ReactComponent>[0]) => <ReactComponent {...props} />;`,
  }, "src/ui");
  assert.deepEqual(api("Bolt").props.find(({ name }) => name === "tone").values, ["calm", "loud"]);
});

Deno.test("a router's list of routes does not make every page an input of the system", async () => {
  const { catalog } = await indexed({
    ...installedPackage("router", {}, {
      "index.d.ts":
        "export interface FileRoutesByPath {} export declare const useRoute: () => string;",
    }),
    "src/ui/link.tsx":
      'import { useRoute } from "router"; export const Link = () => <a href={useRoute()} />;',
    "src/pages/home.tsx": "export const Home = () => <p />;",
    "src/routes.gen.ts": `import { Home } from "./pages/home";
declare module "router" {
  interface FileRoutesByPath { "/": typeof Home }
}`,
  }, "src/ui");
  assert.ok(catalog.sources[0].inputs.includes("src/ui/link.tsx"));
  assert.ok(!catalog.sources[0].inputs.includes("src/pages/home.tsx"));
});

Deno.test("a file that is picked from a package is imported through its entry, as the app does", async () => {
  const part = (name) => `export const ${name} = () => <div />;`;
  const cwd = project({
    "package.json": { workspaces: ["*"] },
    "viewer/package.json": { name: "viewer", main: "./src/index.ts" },
    "viewer/src/index.ts": 'export * from "./Menu"; export * from "./Zoom";',
    "viewer/src/Menu.tsx": part("Menu"),
    "viewer/src/Zoom.tsx": part("Zoom"),
    "app/package.json": { name: "app", dependencies: { viewer: "*" } },
    "app/page.tsx": 'import { Menu } from "viewer"; export default () => <Menu />;',
  });
  await dsx(["index", "viewer/src/Menu.tsx"], { cwd });
  const { json } = await dsx(["list", "--json"], { cwd });
  assert.deepEqual(json.components.map((one) => [one.name, one.import]), [["Menu", "viewer"]]);
});
