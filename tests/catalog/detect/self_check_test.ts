import assert from "node:assert/strict";
import { dsx } from "../../support/dsx.ts";
import { project } from "../../support/project.ts";
import { ALIAS, component, components, library, needs, page, under } from "./support.ts";

const KIT = "Button Card Stack Tabs";

async function indexed(files, ...sources) {
  const cwd = project({ "package.json": {}, "tsconfig.json": ALIAS, ...files });
  return Object.assign(await dsx(["index", ...sources, "--json"], { cwd }), { cwd });
}
const warningsOf = async (...args) => (await indexed(...args)).json.warnings;

Deno.test("a much-used library that was left out is named, with a command that mends it", async () => {
  const { cwd, json } = await indexed({
    ...library("kit", KIT),
    ...components("src/ui", "Field"),
    "src/page.tsx": page({ kit: KIT, "@/ui/Field": "Field" }, 3),
  }, "src/ui");
  assert.match(
    json.warnings.join(),
    /^The project renders 12 elements of kit, which the catalog lacks/,
  );
  const command = json.warnings[0].split(": dsx ")[1].split(" ");
  const mended = (await dsx([...command, "--json"], { cwd })).json;
  assert.deepEqual([mended.components, mended.warnings], [5, []]);
});

Deno.test("a rendered component that was dropped is named, unless it is excluded or invented", async () => {
  const files = {
    ...components("src/ui", "Button"),
    ...components("src/ui/internal", "Frame"),
    "src/page.tsx": page({ "@/ui/Button": "Button Nope", "@/ui/internal/Frame": "Frame" }),
  };
  assert.match(
    (await warningsOf(files)).join(),
    /^src\/ui: left out 1 component .*: Frame\. The first comes from src\/ui\/internal\/Frame.tsx/,
  );
  assert.deepEqual(await warningsOf({ ...files, "dsx.json": { index: { exclude: ["Fr*"] } } }), []);
});

Deno.test("a library's component that its barrel forgot is named, and a private piece is not", async () => {
  const files = {
    "package.json": { name: "kit", main: "src/index.ts", peerDependencies: { react: "19" } },
    ...components("src/parts", ...KIT.split(" "), "Tooltip", "Ripple"),
    "src/parts/Chip.tsx":
      `import { Ripple } from "./Ripple"; export const Chip = () => <Ripple />;`,
    "src/index.ts": `${KIT} Chip`.split(" ").map((name) => `export * from "./parts/${name}";`)
      .join("\n"),
  };
  assert.match(
    (await warningsOf(files)).join(),
    /^src: left out 1 component that no entry point exports: Tooltip\. .* src\/parts\/Tooltip.tsx/,
  );
  const excluding = { ...files, "dsx.json": { index: { exclude: ["Tooltip"] } } };
  assert.deepEqual(await warningsOf(excluding), []);
  const passing = 'import { Tooltip } from "./Tooltip"; export const hints = [Tooltip];';
  assert.deepEqual(await warningsOf({ ...files, "src/parts/hints.tsx": passing }), []);
  const wrapper = "export default (Inner) => (props) => <Inner {...props} />;";
  const open = { ...components("src/ui", "Button"), "src/ui/Loadable.jsx": wrapper };
  assert.deepEqual(await warningsOf(open), []);
});

Deno.test("an import of the system that does not resolve is named", async () => {
  const files = {
    ...components("src/ui", "Button"),
    "src/a.tsx": page({ "$lib/Button": "Button" }),
  };
  assert.match(
    (await warningsOf(files)).join(),
    /"\$lib\/Button" in src\/a.tsx\. Declare the alias/,
  );
});

Deno.test("what is not installed is named", async () => {
  const files = { "package.json": needs("kit"), ...components("src/ui", "Field") };
  assert.match(
    (await warningsOf({ ...files, "src/page.tsx": page({ kit: KIT }) })).join(),
    /^kit is not installed, so the catalog lacks what 4 elements come from\. Install/,
  );
  const wrapper = `import { Card } from "kit";
    export const Field = (props: React.ComponentProps<typeof Card>) => <Card {...props} />;`;
  assert.match(
    (await warningsOf({ ...files, "src/ui/Field.tsx": wrapper })).join(),
    /^kit is not installed, so the props that components take from there are unknown/,
  );
});

Deno.test("a catalog with no components says so, unless only tokens were asked for", async () => {
  const files = { "src/ui/theme.css": ":root { --ink: #000 }" };
  assert.match((await warningsOf(files, "src/ui")).join(), /^The catalog has no components/);
  assert.deepEqual(await warningsOf(files, "src/ui/theme.css"), []);
});

Deno.test("a detected source that cannot be read costs only itself", async () => {
  const { json } = await indexed({
    ...library("@kit/core", KIT),
    "node_modules/@kit/lab/package.json": { name: "@kit/lab" },
    "src/page.tsx": page({ "@kit/core": KIT, "@kit/lab": "Timeline" }),
  });
  assert.equal(json.components, 4);
  assert.match(json.warnings[0], /^Cannot index @kit\/lab: .*, so it is left out/);
});

Deno.test("a second system that has no catalog is named", async () => {
  const files = {
    "package.json": { workspaces: ["packages/*"] },
    "packages/ui/package.json": { name: "@acme/ui", main: "src/index.tsx" },
    "packages/ui/src/index.tsx": component("Textarea"),
    "web/package.json": {},
    "web/a.tsx": page({ "@acme/ui": "Textarea" }),
    ...under("docs", { "package.json": {}, ...components("components/ui", "Textarea") }),
  };
  assert.match(
    (await warningsOf(files, "packages/ui")).join(),
    /^docs builds .*: cd docs && dsx index$/,
  );
  const { json } = await indexed(files);
  assert.deepEqual([json.warnings, json.others.map(({ folder }) => folder)], [[], ["docs"]]);
});

Deno.test("the components of an unknown framework never become a catalog", async () => {
  const files = {
    "src/ui/button.marko": "",
    ...library("vk", "VBtn", { peerDependencies: { "solid-js": "1" } }),
  };
  const [folder, installed] = [await indexed(files, "src/ui"), await indexed(files, "vk")];
  assert.deepEqual([folder.code, installed.code], [2, 2]);
  assert.match(folder.stderr, /dsx does not read Marko/);
  assert.match(installed.stderr, /it is a library for Solid/);
});

Deno.test("a private library's file that its website imports is in the catalog", async () => {
  const warnings = await warningsOf({
    "package.json": { workspaces: ["packages/*"] },
    "packages/ui/package.json": { name: "ui", private: true, main: "index.tsx" },
    "packages/ui/index.tsx": KIT.split(" ").map((name) => component(name)).join("\n"),
    ...components("packages/ui/parts", "Reply"),
    "packages/website/package.json": needs("ui"),
    "packages/website/page.tsx": page({ ui: KIT, "ui/parts/Reply": "Reply" }),
  });
  assert.deepEqual(warnings, []);
});

Deno.test("each of two apps is held to its own version of a library", async () => {
  const app = (names, own, times) => ({
    "package.json": needs("kit"),
    ...library("kit", names),
    ...components("src/ui", "Field"),
    "src/page.tsx": page({ kit: KIT }, times),
    "src/form.tsx": page({ "./ui/Field": "Field" }, own),
  });
  const { cwd } = await indexed({
    ...under("old", app(`${KIT} Hidden`, 40, 3)),
    ...under("new", app(KIT, 1, 6)),
  });
  assert.equal((await dsx(["show", "Hidden"], { cwd })).code, 0);
});
