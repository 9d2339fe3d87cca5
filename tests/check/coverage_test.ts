import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { saveCatalog } from "../../src/catalog/store.ts";
import { afterEditText, checkView } from "../../src/lookups/views/check.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { dsx } from "../support/dsx.ts";
import { experimentProject, shellArm } from "../support/experiment.ts";
import { project } from "../support/project.ts";
import { CATALOG, check } from "./support.ts";

function checkIn(files, catalog, ...flags) {
  const cwd = project({ "package.json": {}, ...files });
  saveCatalog(join(cwd, ".dsx/catalog.json"), catalog);
  return dsx(["check", ...flags], { cwd });
}

const page = (from, name, times = 1) => ({
  "a.tsx": `import { ${name} } from "${from}"; <>${`<${name} />`.repeat(times)}</>;`,
});
const CLEAN = /no findings\.|No findings\./;

Deno.test("check counts the elements that it held to the catalog", async () => {
  const { coverage } = await check(
    `import { Router } from "router"; import { Nope } from "@acme/ui"; import { Odd } from "@acme/ui/odd";
    import { Button, Chart } from "@acme/ui";
    <Router><Button /><Chart /><Chart.Axis /><Odd /><Nope /><p /></Router>`,
  );
  const { elements, propsUnknown, notInCatalog, otherPackages } = coverage;
  assert.deepEqual([elements, propsUnknown], [2, 1]);
  assert.deepEqual([notInCatalog, otherPackages], [{ "@acme/ui": 2 }, { router: 1 }]);
  assert.deepEqual(coverage.lacking, { "Chart.Axis": 1, Odd: 1 });
  const { stdout, stderr } = await checkIn(page("@acme/ui", "Button", 3), CATALOG);
  assert.equal(stdout, "Checked 1 file: no findings.\nHeld 3 elements to the catalog.\n");
  assert.equal(stderr, "");
});

const partial = catalogOf([component("Pin")]);
const BLIND = [
  [
    "nothing from the system matches",
    page("@acme/ui", "Button"),
    partial,
    /1 of 1 element .*Run: dsx index$/m,
  ],
  ["the code uses another library", page("other", "Card", 10), CATALOG, /run: dsx index other$/m],
  ["the catalog is empty", page("other", "Card"), catalogOf([]), /no components.*dsx index other/],
  ["an alias leads nowhere", page("#ui/pin", "Pin"), partial, /not in the catalog/],
  ["props are unknown", page("@acme/ui", "Chart"), CATALOG, /not know all the props of 1/],
  [
    "components cannot be read",
    { "a.vue": `<template lang="pug">Pin</template>` },
    CATALOG,
    /1 Pug file/,
  ],
  [
    "the project is in a framework that dsx does not know",
    { ...page("@acme/ui", "Pin"), "package.json": { dependencies: { "solid-js": "1" } } },
    CATALOG,
    /1 Solid file/,
  ],
  [
    "most styling is not measured",
    { "a.tsx": "(p) => <p className={p.look()} />" },
    CATALOG,
    /1 place/,
  ],
  ["there is no file", {}, CATALOG, /nothing to check|No file was checked/],
];
for (const [name, files, catalog, says] of BLIND) {
  Deno.test(`check is not worded as clean where ${name}`, async () => {
    for (const format of ["text", "brief"]) {
      const { code, stdout, stderr } = await checkIn(files, catalog, "--format", format);
      assert.equal(code, 0);
      assert.doesNotMatch(stdout, CLEAN);
      assert.match(stdout + stderr, says);
    }
  });
}

Deno.test("props that are left to a component outside the catalog count as unknown", async () => {
  const unknownIn = async (tag) =>
    (await check(`import { Link } from "router"; ${tag}`)).coverage.propsUnknown;
  assert.equal(await unknownIn(`<Button as={Link} to="/" />`), 1);
  assert.equal(await unknownIn(`<Button as={Link} size="small" id="a" />`), 0);
});

Deno.test("JSON, the MCP answer and the hook all say that nothing matched", async () => {
  const files = page("@acme/ui", "Button");
  const { json } = await checkIn(files, partial, "--json");
  assert.deepEqual(json.coverage.notInCatalog, { "@acme/ui": 1 });
  assert.match(json.warnings[0], /dsx index/);
  const report = await check(files["a.tsx"], { catalog: partial });
  assert.match(checkView({ report, skipped: [] }).text, /could be checked[^]*dsx index/);
  assert.match(afterEditText(report), /went unchecked/);
  assert.equal(afterEditText(await check(files["a.tsx"])), "");
});

Deno.test("minor findings are counted, and --strict or the setting shows them", async () => {
  const files = { "a.tsx": "<p style={{ width: 3 }} />" };
  for (const format of ["text", "brief", "github", "sarif", "json"]) {
    const { code, stdout } = await checkIn(files, CATALOG, "--format", format);
    assert.equal(code, 0);
    assert.match(stdout, /Left out 1 minor finding\. See all with: dsx check --strict|"minor": ?1/);
  }
  assert.equal((await checkIn(files, CATALOG, "--strict")).code, 1);
  assert.equal(
    (await checkIn({ ...files, "dsx.json": { check: { strict: true } } }, CATALOG)).code,
    1,
  );
});

Deno.test("in a trial, the agent's own check finds what the graders count", async () => {
  const seen = join(project(), "seen.json");
  const command = "cp minor.txt src/App.tsx; cp minor.txt src/App.stories.tsx; " +
    `dsx check --json > ${seen}; true`;
  const { run } = experimentProject({
    arms: [shellArm("a", command, { context: ["cli"] })],
    repeats: 1,
  }, {
    files: { "app/minor.txt": "export default () => <p style={{ width: 3 }}>Hi</p>;" },
  });
  const [{ scores }] = (await run()).json.trials;
  assert.deepEqual([scores.findings, JSON.parse(readFileSync(seen, "utf8")).findings.length], [
    2,
    2,
  ]);
});

Deno.test("a component that exists nowhere is an error beside the system, and unchecked elsewhere", async () => {
  const file = "src/components/ui/card.tsx";
  const catalog = catalogOf([component("Card", { file, import: "@/components/ui/card" })]);
  const files = {
    "package.json": { dependencies: { router: "1" } },
    "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
    [file]: "export const Card = () => null;",
    "src/components/map.ios.tsx": "export const Map = () => null;",
  };
  const near = await check(
    `import { Badge } from "@/components/badge"; import { Stack } from "@/components/ui";
    import { Map } from "@/components/map"; <Stack><Badge /><Map /></Stack>`,
    { path: "src/a.jsx", files, catalog },
  );
  assert.deepEqual(near.findings.map(({ subject }) => subject), ["Badge", "Stack"]);

  const code = `import { Modal } from "@other/ui"; import { Route } from "router";
    const Own = ({ Icon }) => <Icon />; <Route><Modal /><Spinner /><Own /></Route>`;
  const { stdout } = await checkIn({ ...files, "src/a.jsx": code }, catalog);
  assert.match(stdout, /Did not check 2 elements with no import, .*: <Modal>, <Spinner>\./);
  assert.doesNotMatch(stdout, CLEAN);
});

Deno.test("an MDX page with a component of the system is counted as unread", async () => {
  const { stdout, stderr } = await checkIn({
    "a.mdx": 'import { Nope } from "@acme/ui";\n\n<Nope />',
    "a.tsx": "export {};",
    "b.mdx": '# Buy\n\n<Button variant="x" />',
    "quoted.mdx": "Write `<Button />`.\n\n```jsx\n<Button />\n```\n",
  }, CATALOG);
  assert.match(stdout, /no findings in what could be checked/i);
  assert.match(stdout, /Did not read 2 MDX files/);
  assert.doesNotMatch(stderr, /Skipped/);
});
