import assert from "node:assert/strict";
import { dsx } from "../../support/dsx.ts";
import { project, writeFiles } from "../../support/project.ts";
import { ALIAS, components, eachFrom, library, needs, page } from "./support.ts";

const CONTROLS = ["Button", "Input", "Modal"];

const app = () =>
  project({
    "package.json": needs("kit"),
    "tsconfig.json": ALIAS,
    ...library("kit", "Drawer Slider Button", { description: "A design system" }),
    ...components("src/components/ui", ...CONTROLS),
    "src/pages/a.tsx": page(eachFrom("@/components/ui", ...CONTROLS), 20),
    "src/components/ui/Card.tsx": page({ kit: "Button" }),
    "src/pages/b.tsx": page({ kit: "Drawer" }),
  });

async function listed(cwd, ...sources) {
  await dsx(["index", ...sources], { cwd });
  const { json } = await dsx(["list", "--json"], { cwd });
  return json.components.filter((one) => one.import === "kit").map(({ name }) => name).sort();
}

Deno.test("a library that serves for one control gives that one, and later what the app adds", async () => {
  const cwd = app();
  assert.deepEqual(await listed(cwd), ["Drawer"]);
  writeFiles(cwd, { "src/pages/c.tsx": page({ kit: "Slider Slidr" }) });
  const { json } = await dsx(["check", "--json"], { cwd });
  assert.deepEqual(json.findings.map(({ subject }) => subject), ["Slidr"]);
  assert.deepEqual(json.coverage.lacking, { Slider: 1 });
  assert.deepEqual(await listed(cwd), ["Drawer", "Slider"]);
});

Deno.test("named sources bring no borrowed library, and a named library is taken whole", async () => {
  assert.deepEqual(await listed(app(), "src/components/ui"), []);
  assert.deepEqual(await listed(app(), "src/components/ui", "kit"), ["Button", "Drawer", "Slider"]);
});
