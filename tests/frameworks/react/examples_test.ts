import assert from "node:assert/strict";
import { indexed, once } from "../../catalog/support.ts";

const system = once(() =>
  indexed({
    "ui/parts.tsx": ["Tag", "Note", "Chip"].map((name) =>
      `export const ${name} = (props: { size?: string }) => <i />;`
    ).join("\n"),
    "ui/tag.stories.tsx": `
      const shared = { label: { children: "New" }, sizes: { big: { size: "l" } } };
      const { label } = shared;
      const meta = { component: Tag, args: label, tags: ["autodocs", "legacy"] } satisfies Meta;
      export { meta as default };
      const Template = (args) => <Tag {...args} />;
      export const Big = { args: { ...shared.sizes.big, onClick: fn() } };
      export const Bound = Template.bind({});
      Bound.args = { size: "s" };
      export const Framed = { render: (args) => <Frame><Tag size="m" {...args} /></Frame> };
      export const Endless = { args: { ...Endless.args, size: "xs" } };`,
    "ui/note.md":
      '# Note\r\n\r\n~~~tsx\r\nimport { Note } from "ui";\r\n\r\n<Note size="s" />\r\n~~~\r\n\r\nAdds an aside.\r\n',
    "ui/chip.mdx":
      '# Chip\n\nFilters a list.\n\n<Tabs>\n    ````jsx\n    <Chip size="m" />\n    ````\n</Tabs>\n',
  }, "./ui")
);

const codeOf = (component) => component.examples.map(({ code }) => code);

Deno.test("stories become JSX, with args traced through constants, spreads and patterns", async () => {
  const { api } = await system();
  assert.equal(api("Tag").status, "discouraged");
  assert.deepEqual(
    codeOf(api("Tag")),
    ["l", "s", "m", "xs"].map((size) => `<Tag size="${size}">New</Tag>`),
  );
});

Deno.test("a page's code is an example and no description, however it is fenced", async () => {
  const { api } = await system();
  assert.equal(api("Note").description, "Adds an aside.");
  assert.deepEqual(codeOf(api("Note")), ['import { Note } from "ui";\n<Note size="s" />']);
  assert.deepEqual([api("Chip").description, api("Chip").docs], ["Filters a list.", undefined]);
  assert.deepEqual(codeOf(api("Chip")), ['<Chip size="m" />']);
});
