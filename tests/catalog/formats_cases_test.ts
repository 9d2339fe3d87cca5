import assert from "node:assert/strict";
import { runCase } from "../support/cases.ts";
import { indexed } from "./support.ts";

const lastOf = async (name) => JSON.parse((await runCase(name)).results.at(-1).stdout);
const importsOf = ({ components }) => components.map((one) => `${one.name} ${one.import}`);
const codeByName = ({ examples }) =>
  Object.fromEntries(examples.map(({ name, code }) => [name, code]));

Deno.test("case cem-inherited-attributes", async () => {
  const { props } = await lastOf("cem-inherited-attributes");
  assert.deepEqual(props.map(({ name }) => name).sort(), ["hide-value", "locked", "size", "snap"]);
  assert.deepEqual(props.find(({ name }) => name === "size").values, ["s", "l"]);
});

Deno.test("an element inherits from the class in the module named, overrides it, and may have two tags", async () => {
  const attribute = (name, text) => ({ name, type: { text } });
  const define = (name) => ({
    kind: "custom-element-definition",
    name,
    declaration: { name: "El" },
  });
  const { api, names } = await indexed({
    "m.json": {
      schemaVersion: "1.0.0",
      modules: [
        {
          path: "src/a.ts",
          declarations: [{ name: "Base", attributes: [attribute("other", "string")] }],
        },
        {
          path: "src/b.ts",
          declarations: [{
            name: "Base",
            superclass: { name: "El", module: "src/el.ts" },
            attributes: [attribute("size", "'s'"), attribute("open", "boolean")],
          }],
        },
        {
          path: "src/el.ts",
          declarations: [{
            name: "El",
            superclass: { name: "Base", module: "/src/b.js" },
            attributes: [attribute("size", "'l'")],
          }],
          exports: [define("x-one"), define("x-two")],
        },
      ],
    },
  }, "m.json");
  assert.deepEqual(names, ["x-one", "x-two"]);
  assert.deepEqual(api("x-two").props.map(({ name, type }) => `${name} ${type}`), [
    "size 'l'",
    "open boolean",
  ]);
});

Deno.test("case cem-own-repo-import", async () => {
  assert.equal((await lastOf("cem-own-repo-import")).import, "@quay/elements/chip.js");
});

Deno.test("case csf-factory-extend", async () => {
  const code = codeByName(await lastOf("csf-factory-extend"));
  assert.equal(code["Loud Off"], '<Button tone="loud" disabled>Save</Button>');
  assert.equal(code.Spread, '<Button tone="loud" type="submit">Save</Button>');
});

Deno.test("case exclude-stories", async () => {
  assert.deepEqual(Object.keys(codeByName(await lastOf("exclude-stories"))), ["Loud"]);
});

Deno.test("case story-rest-args", async () => {
  assert.deepEqual(codeByName(await lastOf("story-rest-args")), {
    Rest: '<Button tone="loud">Save</Button>',
  });
});

Deno.test("stories are chosen by pattern and tag, and no example reads a parameter", async () => {
  const { api } = await indexed({
    "ui/tag.tsx": "export const Tag = (props: { size?: string }) => <i />;",
    "ui/tag.stories.tsx": `
      export default { component: Tag, includeStories: /^[A-Z]/, excludeStories: "Data$" };
      export const helper = { args: { size: "helper" } };
      export const RowData = { args: { size: "data" } };
      export const Wrong = { tags: ["!manifest"], args: { size: "wrong" } };
      const Template = (p) => <Tag {...p}>{p.label}</Tag>;
      export const First = Template.bind({});
      First.args = { size: "s", label: "One" };
      First.storyName = "The first";
      const Second = { args: { ...First.args, label: "Two" }, render: ({ label, id = "x", ...others }) =>
        <Tag id={id} {...others}>{label}</Tag> };
      export const Computed = { args: { n: 1 }, render: ({ n }) => <Tag size={n + 1} /> };
      export { Second };`,
  }, "./ui");
  assert.deepEqual(api("Tag").stories, ["The first", "Computed", "Second"]);
  assert.deepEqual(codeByName(api("Tag")), {
    "The first": '<Tag size="s" label="One">One</Tag>',
    Second: '<Tag id="x" size="s">Two</Tag>',
  });
});

Deno.test("case manifest-of-wrappers", async () => {
  const { dsx } = await runCase("manifest-of-wrappers");
  assert.deepEqual(
    importsOf((await dsx("list", "--json")).json),
    ["Badge", "Drawer", "Stepper"].map((name) => `${name} harbour-ui`),
  );
  assert.equal((await dsx("show", "Drawer", "--json")).json.propsKnown, false);
});

Deno.test("a manifest's entries that are left out are named", async () => {
  const entry = (name) => ({
    name,
    import: `import { ${name} } from "kit";`,
    path: "./All.stories.tsx",
  });
  const components = { tag: entry("Tag"), hook: entry("useTag"), page: entry("LoginDemo") };
  const { names, warnings } = await indexed({ "m.json": { v: 0, components } }, "m.json");
  assert.deepEqual(names, ["Tag"]);
  assert.match(warnings.join(), /^m.json: left out .*: useTag, LoginDemo$/);
});

Deno.test("case registry-include", async () => {
  assert.deepEqual(importsOf(await lastOf("registry-include")), ["Ticker @/components/ui/ticker"]);
});

Deno.test("case registry-target-alias", async () => {
  assert.deepEqual(importsOf(await lastOf("registry-target-alias")), [
    "Gauge @/components/ui/meters/gauge",
    "Note @/components/note",
  ]);
});

Deno.test("includes nest, end at a cycle and warn where they lead nowhere; imports use the project's aliases", async () => {
  const item = (name, path, target) => ({ name, type: "registry:ui", files: [{ path, target }] });
  const { catalog, prop, warnings } = await indexed({
    "components.json": { aliases: { components: "~/parts", ui: "~/kit/ui" } },
    "r/registry.json": { include: ["ui/registry.json", "gone/registry.json"] },
    "r/ui/registry.json": {
      include: ["dial/registry.json"],
      items: [item("pin", "pin.tsx", "@components/pin.tsx")],
    },
    "r/ui/dial/registry.json": {
      include: ["../../registry.json"],
      items: [item("dial", "index.tsx")],
    },
    "r/ui/pin.tsx": "export const Pin = () => <i />;",
    "r/ui/dial/index.tsx": "export const Dial = (props: { max: number }) => <i />;",
  }, "r/registry.json");
  assert.deepEqual(importsOf(catalog), ["Dial ~/kit/ui/dial", "Pin ~/parts/pin"]);
  assert.equal(prop("Dial", "max").required, true);
  assert.match(warnings.join(), /left out gone\/registry.json/);
});
