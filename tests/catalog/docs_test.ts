import assert from "node:assert/strict";
import { changesSince } from "../../src/catalog/changes/freshness.ts";
import { refreshCatalog } from "../../src/catalog/refresh.ts";
import { writeFiles } from "../support/project.ts";
import { indexed } from "./support.ts";

const UI = {
  "src/ui/button.tsx": 'export const Button = (props: { tone?: "calm" | "loud" }) => <button />;',
  "src/ui/card.tsx": "export const Card = (props: { flat?: boolean }) => <div />;",
};
const story = (name, from, args) =>
  `import { ${name} } from "${from}";\nexport default { component: ${name} };\n` +
  `export const Plain = { args: ${args} };`;
const PAGE = '# Button\n\nStarts an action.\n\n```tsx\n<Button tone="calm">Go</Button>\n```\n';
const codeOf = ({ api }, name) => api(name).examples.map(({ code }) => code);

Deno.test("stories and docs outside the source are found, but not those of an app's namesake", async () => {
  const built = await indexed({
    ...UI,
    "stories/Button.stories.tsx": story("Button", "../src/ui/button", '{ tone: "loud" }'),
    "app/Card.tsx": "export const Card = () => <div />;",
    "app/Card.stories.tsx": story("Card", "./Card", "{ flat: true }"),
    "docs/button.md": PAGE,
    "docs/releasing.md": "# Releasing\n\nTag it.",
  }, "src/ui");
  assert.deepEqual(codeOf(built, "Button").sort(), [
    '<Button tone="calm">Go</Button>',
    '<Button tone="loud" />',
  ]);
  assert.deepEqual([codeOf(built, "Card"), built.catalog.guides], [[], []]);
  const { root, catalog } = built;
  writeFiles(root, { "app/Card.stories.tsx": "", "docs/releasing.md": "" });
  assert.deepEqual(changesSince(catalog, root).edited, []);
  writeFiles(root, { "docs/button.md": PAGE.replace("Go", "Stop") });
  assert.equal(changesSince(catalog, root).edited.length, 1);
  assert.match(JSON.stringify(await refreshCatalog(catalog, { root })), />Stop</);
});

Deno.test("a named folder of docs or stories speaks of the other sources' components", async () => {
  const files = {
    ...UI,
    "handbook/actions.md": PAGE,
    "demo/Card.stories.tsx": story("Card", "somewhere", "{ flat: true }"),
  };
  const built = await indexed(files, "handbook", "demo", "src/ui");
  assert.equal(built.api("Button").description, "Starts an action.");
  assert.deepEqual(codeOf(built, "Card"), ["<Card flat />"]);
  await assert.rejects(indexed(files, "demo"), /stories are of no component/);
});

const list = (site) =>
  `# Quay\n\n> Parts for harbours.\n\n## Docs\n\n- [Button](${site}/docs/btn): Press it.\n` +
  `- [Theming](docs/theming.md)\n- [Card](https://example.com/card): Groups what belongs together.\n`;
const PAGES = { "docs/btn.md": PAGE, "docs/theming.md": "# Themes\n\nSet the accent." };

function assertRead({ api, catalog, warnings }) {
  assert.deepEqual(api("Button").examples.map(({ code }) => code), [
    '<Button tone="calm">Go</Button>',
  ]);
  assert.equal(api("Card").description, "Groups what belongs together.");
  assert.deepEqual(catalog.guides.map(({ name }) => name).sort(), ["Button", "Quay", "Theming"]);
  assert.match(warnings.join(), /1 page of 3 could not be read, such as Card/);
}

Deno.test("an llms.txt on disk is read with the pages beside it, however it was saved", async () => {
  const text = list("https://example.com");
  for (const saved of [text, `\uFEFF${text.replaceAll("\n", "\r\n")}`]) {
    assertRead(await indexed({ ...UI, ...PAGES, "llms.txt": saved }, "src/ui", "llms.txt"));
  }
});

Deno.test("an llms.txt reads nothing outside its folder", async () => {
  const { text } = await indexed({
    "notes.md": "# Notes\n\nNot for the catalog.",
    "site/llms.txt": "# Quay\n\nParts.\n\n- [Notes](../notes.md)\n",
  }, "site/llms.txt");
  assert.doesNotMatch(text, /Not for the catalog/);
});

Deno.test("an llms.txt at a URL is read with its site's pages, and a failing server is an error", async () => {
  let status = 404;
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const { origin, pathname } = new URL(url);
    const text = pathname === "/llms.txt"
      ? list(origin)
      : status === 404 && PAGES[pathname.slice(1)];
    return text ? new Response(text) : new Response("", { status });
  });
  const url = `http://127.0.0.1:${server.addr.port}/llms.txt`;
  try {
    assertRead(await indexed(UI, "src/ui", url));
    status = 500;
    await assert.rejects(indexed(UI, "src/ui", url), /answered 500/);
  } finally {
    await server.shutdown();
  }
});

Deno.test("an llms-full.txt is split into its pages", async () => {
  const text = `# Setup\n\nInstall it.\n\n${PAGE}`;
  const built = await indexed({ ...UI, "llms-full.txt": text }, "src/ui", "llms-full.txt");
  assert.deepEqual(built.catalog.guides.map(({ name }) => name), ["Setup", "Button"]);
  assert.equal(codeOf(built, "Button").length, 1);
});

Deno.test("a registry's block is a guide, and an example of what it uses", async () => {
  const item = (name, type, content) => ({
    name,
    type: `registry:${type}`,
    description: "Asks who you are.",
    files: [{ path: `${type}/${name}.tsx`, type: "registry:component", content }],
  });
  const built = await indexed({
    "registry.json": {
      items: [
        item("button", "ui", UI["src/ui/button.tsx"]),
        item("login", "block", 'export const Login = () => <Button tone="loud">Enter</Button>;'),
      ],
    },
  }, "registry.json");
  assert.deepEqual(built.names, ["Button"]);
  assert.match(codeOf(built, "Button")[0], /<Button tone="loud">Enter/);
  assert.match(
    built.catalog.guides.find(({ name }) => name === "Block login").text,
    /Asks[^]*Enter/,
  );
});
