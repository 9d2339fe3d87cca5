import assert from "node:assert/strict";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { Engine } from "../../src/engine/engine.ts";
import { CLI_HINTS } from "../../src/lookups/hint_format.ts";
import { findView } from "../../src/lookups/views/find.ts";
import { installedPackage } from "../catalog/support.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { project } from "../support/project.ts";

const FILLER = Array.from({ length: 24 }, (_, i) => `Shape${"ABCDEF"[i % 6]}${"wxyz"[i % 4]}${i}`);
const NAMES = [
  "Trash",
  "Trash2",
  "TrashOff",
  "Cog",
  "LogOut",
  "User",
  "UserPlus",
  "Bell",
  ...FILLER,
];
const COMPONENTS = ["IconButton", "Badge", "Spinner"].map((name) => component(name));

function finderOf(components, files = {}) {
  const engine = new Engine({
    cwd: project({ ".dsx/catalog.json": serializeCatalog(catalogOf(components)), ...files }),
  });
  return async (intent) => {
    const opened = await engine.project();
    const searcher = await engine.searcher(opened, intent);
    return findView(opened.catalog, searcher, { intent, limit: 5 }, CLI_HINTS);
  };
}

const inApp = finderOf(COMPONENTS, {
  "package.json": { dependencies: { "acme-icons": "1", "absent-icons": "1" } },
  "src/Page.tsx": 'import { Trash2 } from "acme-icons";',
  ...installedPackage("acme-icons", { types: "lib/index.d.ts" }, {
    "lib/index.d.ts": 'export * from "./all.js";',
    "lib/all.d.ts": `export { type IconProps, ${NAMES.map((name) => `a as ${name}`).join(", ")} };`,
  }),
});

const FIRST = [
  ["icon for settings", "Cog"],
  ["an icon for logging out", "LogOut"],
  ["add user icon", "UserPlus"],
  ["delete icon", "Trash2"],
  ["icon button", "IconButton"],
  ["a button with only a trash icon", "IconButton"],
  ["bell icon with a count of unread messages", "Badge"],
];
for (const [intent, name] of FIRST) {
  Deno.test(`find, in an app with an icon package: ${intent}`, async () =>
    assert.equal((await inApp(intent)).results[0], name));
}

Deno.test("an icon comes with its import, and one that the set lacks is not made up", async () => {
  assert.match(
    (await inApp("delete icon")).text,
    /^Trash2 from acme-icons \[strong, icon\].*the app uses it[^]*Write: import \{ Trash2 \} from "acme-icons"$/,
  );
  assert.ok((await inApp("giraffe icon")).data.matches.every(({ kind }) => kind !== "icon"));
});

Deno.test("the system's own icons are found as exports, and as the values of a prop", async () => {
  const icons = NAMES.map((name) => component(`${name}Icon`, { icon: true }));
  assert.equal((await finderOf([...COMPONENTS, ...icons])("remove icon")).results[0], "TrashIcon");
  const props = [{ name: "name", type: "string", values: NAMES.map((name) => name.toLowerCase()) }];
  const { data } = await finderOf([component("Icon", { props })])("preferences icon");
  assert.deepEqual([data.matches[0].name, data.matches[0].prop], ["Icon", 'name="cog"']);
});
