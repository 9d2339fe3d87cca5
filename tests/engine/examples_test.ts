import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Engine } from "../../src/engine/engine.ts";
import { CLI_HINTS } from "../../src/lookups/hint_format.ts";
import { showViews } from "../../src/lookups/views/show.ts";
import { readScript } from "../../src/syntax/script.ts";
import { once } from "../catalog/support.ts";
import { project, writeFiles } from "../support/project.ts";

const fence = (...codes) => codes.map((code) => "```tsx\n" + code + "\n```").join("\n\n");
const FILES = {
  "package.json": { name: "app" },
  "tsconfig.json": { compilerOptions: { jsx: "react-jsx", paths: { "@/*": ["./src/*"] } } },
  "src/ui/index.tsx": `import type { ReactNode } from "react";
    type Holder = { children?: ReactNode };
    export const Badge = (props: Holder & { tone?: "calm" | "loud"; big?: boolean }) => <b />;
    export const Chip = (props: { tone?: "calm"; /** @deprecated */ old?: boolean }) => <b />;
    export const Dialog = (props: Holder & { open: boolean; onClose(): void }) => <div />;
    export const DialogTitle = (props: Holder) => <h2 />;
    export const Grid = (props: { columns: { name: string }[]; rows: object[] }) => <table />;`,
  "src/ui/Chip.md": `# Chip\n\nA chip.\n\n${
    fence(
      '<Chip colour="red" />',
      '<Chip tone="wild" />',
      "<Chip old />",
      '<Chip tone="calm" />\n<Chip.Icon />',
      'import { Chip, useChip } from "@/ui";\n<Chip tone={useChip()} />',
      '<Chip tone="calm" />',
    )
  }`,
  "src/pages/Users.tsx": `import { Badge, Dialog, DialogTitle, Grid } from "@/ui";
    import { Secret, t, useUsers } from "../private";
    const columns = [{ name: "Name" }, { name: "Role" }, { name: "Age" }];
    export function Users({ editing, stop }) {
      const users = useUsers();
      return <main>
        <Badge tone="wild">Wrong</Badge>
        {users.map((user) => <Badge key={user.id} tone="calm">{user.role}</Badge>)}
        <Grid columns={columns} rows={users} />
        <Dialog open={!!editing} onClose={stop}>
          <DialogTitle>{t("users.edit")}</DialogTitle>
          <Secret user={editing}>x</Secret>
        </Dialog>
      </main>;
    }`,
  "src/pages/Home.tsx": `import { Badge } from "@/ui";
    export const Home = () => <><Badge big>Rare</Badge><Badge tone="loud">New</Badge></>;`,
  "src/pages/Other.tsx": "const Badge = () => null; export const Other = () => <Badge mine />;",
  "src/pages/Home.test.tsx": 'import { Badge } from "@/ui"; <Badge>In a test</Badge>;',
  "src/private.ts": "export const Secret = () => null, t = String, useUsers = () => [];",
};

async function opened() {
  const cwd = project(FILES);
  const engine = new Engine({ cwd });
  await engine.index({ sources: ["src/ui"] });
  const examplesOf = async (name, options) =>
    (await engine.projectWithExamples([name], options)).catalog.components
      .find((one) => one.name === name).examples;
  return {
    cwd,
    engine,
    examplesOf,
    codeOf: async (name) => (await examplesOf(name)).map(({ code }) => code),
  };
}
const shared = once(opened);

Deno.test("an example of the docs that check rejects is left out", async () => {
  assert.deepEqual(await (await shared()).codeOf("Chip"), ['<Chip tone="calm" />']);
});

Deno.test("the typical use comes first, and none is wrong, a test's or a namesake's", async () => {
  assert.deepEqual(await (await shared()).examplesOf("Badge"), [
    { name: "src/pages/Home.tsx:2", code: '<Badge tone="loud">New</Badge>' },
    { name: "src/pages/Home.tsx:2", code: "<Badge big>Rare</Badge>" },
  ]);
});

Deno.test("a use brings its state and short constants, and nothing private", async () => {
  const { codeOf } = await shared();
  const [[dialog], [grid]] = [await codeOf("Dialog"), await codeOf("Grid")];
  assert.equal(
    dialog,
    `import { useState } from "react";
function Example() {
  const [open, setOpen] = useState(false);
  return (
    <Dialog open={open} onClose={() => setOpen(false)}>
      <DialogTitle>Edit</DialogTitle>
      {/* … */}
    </Dialog>
  );
}`,
  );
  assert.match(
    grid,
    /^function Example\(\{ rows \}\) \{\n {2}const columns = \[[^]*"Role" \},\n {2}\];/,
  );
  assert.equal(readScript("example.tsx", grid).error, undefined);
});

Deno.test("show gives the best use, with the imports that no lookup gives", async () => {
  const opened = await (await shared()).engine.projectWithExamples(["Dialog"], { quick: true });
  const [{ text }] = await showViews(opened, ["Dialog"], {}, CLI_HINTS);
  assert.match(text, /^import \{ useState \} from "react";\nfunction Example/m);
});

Deno.test("editing a page changes the examples, and leaves the catalog as it is", async () => {
  const { cwd, engine, codeOf } = await opened();
  const stored = () => readFileSync(join(cwd, ".dsx/catalog.json"), "utf8");
  const before = stored();
  await codeOf("Badge");
  writeFiles(cwd, { "src/pages/Home.tsx": "export const Home = () => null;" });
  assert.deepEqual(await codeOf("Badge"), ['<Badge tone="calm">Role</Badge>']);
  assert.deepEqual((await engine.index({ checkOnly: true })).stale, []);
  await engine.index();
  assert.equal(stored(), before);
});
