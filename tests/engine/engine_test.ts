import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { Engine } from "../../src/engine/engine.ts";
import { CATALOG, INVENTED_PROP, projectWithCatalog } from "../lookups/fixture.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { project, writeFiles } from "../support/project.ts";
import { settled } from "./support.ts";

const CLEAN = INVENTED_PROP.replace(" sparkle", "");
const BRANDED = 'export const Page = () => <div className="bg-brand" />;\n';
const THEME = '@import "tailwindcss";\n@theme { --color-brand: #123456; }\n';

/** An engine that stays open, with what it told its listener. */
function opened(cwd) {
  const heard = { warn: [], inform: [], progress: [] };
  const listener = Object.fromEntries(
    Object.entries(heard).map(([kind, texts]) => [kind, (text) => texts.push(text)]),
  );
  const engine = new Engine({ cwd, listener, staysOpen: true });
  return {
    engine,
    heard,
    /** Waits after writing, so that what is read next is kept, and a missed change would show. */
    async save(files = {}) {
      writeFiles(cwd, files);
      await settled(cwd);
    },
    async findings(job = { paths: ["."] }) {
      return (await engine.check(job)).report.findings.map(({ file, rule }) => `${file} ${rule}`);
    },
  };
}

Deno.test("an open engine keeps the project and its searcher until the catalog changes", async () => {
  const { engine, save } = opened(projectWithCatalog());
  await save();
  const first = await engine.project();
  await save({ "src/page.tsx": CLEAN });
  assert.equal(await engine.project(), first);
  assert.equal(await engine.searcher(first), await engine.searcher(await engine.project()));
  await save({ ".dsx/catalog.json": serializeCatalog(catalogOf([component("Gauge")])) });
  const [match] = (await engine.searcher(await engine.project())).find("gauge", 1);
  assert.equal(match.component.name, "Gauge");
});

Deno.test("it follows a dsx.json that comes, changes, breaks and goes", async () => {
  const cwd = projectWithCatalog({ "page.tsx": INVENTED_PROP });
  const { engine, save, findings } = opened(cwd);
  await save();
  assert.deepEqual(await findings(), ["page.tsx unknown-prop"]);
  const { catalog } = await engine.project();
  await save({ "dsx.json": { check: { rules: { "unknown-prop": "off" } } } });
  assert.deepEqual(await findings(), []);
  assert.equal((await engine.project()).catalog, catalog, "the catalog was read again");
  await save({ "dsx.json": { catalog: "other.json" } });
  await assert.rejects(findings(), /No catalog: there is no file .*other\.json/);
  await save({ "dsx.json": "{" });
  await assert.rejects(findings(), /dsx\.json/);
  rmSync(join(cwd, "dsx.json"));
  assert.deepEqual(await findings(), ["page.tsx unknown-prop"]);
});

Deno.test("it follows edits to the checked file and to the theme, saved or not", async () => {
  const cwd = projectWithCatalog({ "package.json": {}, "app.css": THEME, "page.tsx": BRANDED });
  const { engine, save, findings } = opened(cwd);
  const renamed = THEME.replace("brand", "other");
  await save();
  assert.deepEqual(await findings(), []);
  await save({ "app.css": renamed });
  assert.deepEqual(await findings(), ["page.tsx unknown-class"]);
  engine.setUnsaved("app.css", THEME);
  assert.deepEqual(await findings(), []);
  engine.setUnsaved("app.css", undefined);
  assert.deepEqual(await findings(), ["page.tsx unknown-class"]);
  await save({ "page.tsx": INVENTED_PROP });
  assert.deepEqual(await findings(), ["page.tsx unknown-prop"]);
});

Deno.test("unsaved text is checked, also as an import, and never reaches the disk", async () => {
  const page = 'import { Button } from "@acme/ui";\nimport { tone } from "./tone";\n' +
    'export const Page = () => <Button label="Go" tone={tone} />;\n';
  const tone = (value) => `export const tone = "${value}";\n`;
  const cwd = projectWithCatalog({ "page.tsx": page, "tone.ts": tone("plain") });
  const { engine, findings } = opened(cwd);
  assert.deepEqual(await findings(), []);
  engine.setUnsaved("tone.ts", tone("shiny"));
  engine.setUnsaved("new.tsx", INVENTED_PROP);
  assert.deepEqual(await findings({ paths: ["page.tsx"] }), ["page.tsx invalid-value"]);
  assert.deepEqual(await findings({ paths: ["new.tsx"] }), ["new.tsx unknown-prop"]);
  assert.deepEqual(await findings(), ["new.tsx unknown-prop", "page.tsx invalid-value"]);
  engine.setUnsaved("page.tsx", page.replace("{tone}", '"Danger"'));
  await assert.rejects(engine.check({ paths: ["."], fix: true }), /unsaved/);
  assert.equal(readFileSync(join(cwd, "page.tsx"), "utf8"), page);
  assert(!existsSync(join(cwd, "new.tsx")));
});

Deno.test("each file is checked against the catalog nearest to it", async () => {
  const lenient = catalogOf([component("Button", { propsComplete: false })]);
  const { engine } = opened(project({
    "a/.dsx/catalog.json": serializeCatalog(CATALOG),
    "b/.dsx/catalog.json": serializeCatalog(lenient),
    ...Object.fromEntries(["a", "b", "c"].map((app) => [`${app}/page.tsx`, INVENTED_PROP])),
  }));
  const { report, byProject, uncatalogued } = await engine.check({ paths: ["."] });
  assert.deepEqual(report.findings.map(({ file }) => file), ["a/page.tsx"]);
  assert.equal(report.read("a/page.tsx"), INVENTED_PROP);
  assert.deepEqual(byProject.map(({ files }) => files), [1, 1]);
  assert.deepEqual(uncatalogued, [join(engine.cwd, "c/page.tsx")]);
});

for (const ci of ["", "true"]) {
  Deno.test(`an edit to a source is indexed once${ci && ", in CI without a write"}`, async () => {
    const badge = (name, tones) =>
      `export function ${name}(props: { tone?: ${tones} }) { return <b>{props.tone}</b>; }\n`;
    const cwd = project({ "package.json": {}, "ui/badge.tsx": badge("Badge", '"calm"') });
    const { engine, save, heard } = opened(cwd);
    const tones = async () =>
      (await engine.project()).catalog.components.map(({ props }) => props[0].values.join());
    const earlier = process.env.CI ?? "";
    process.env.CI = ci;
    try {
      const { path, written } = await engine.index({ sources: ["ui"] });
      const stored = readFileSync(path, "utf8");
      await save();
      assert.deepEqual([written, await tones()], [true, ["calm"]]);
      await save({ "ui/badge.tsx": badge("Badge", '"loud"') });
      assert.deepEqual(await tones(), ["loud"]);
      await save({ "ui/more/chip.tsx": badge("Chip", '"soft"') });
      assert.deepEqual(await tones(), ["loud", "soft"]);
      await save();
      heard.progress.length = 0;
      assert.equal(await engine.project(), await engine.project());
      assert.deepEqual(heard.progress, [], "it indexed again");
      assert.equal(readFileSync(path, "utf8") === stored, !!ci);
    } finally {
      process.env.CI = earlier;
    }
  });
}

Deno.test("an upgraded package is warned of once, and comes back as data", async () => {
  const sources = [{ id: "@acme/ui", kind: "package", version: "1.0.0" }];
  const manifest = (version) => ({ "node_modules/@acme/ui/package.json": { version } });
  const { engine, save, heard } = opened(
    projectWithCatalog(manifest("1.0.0"), { ...CATALOG, sources }),
  );
  await save();
  assert.deepEqual((await engine.project()).stale, []);
  await save(manifest("2.0.0"));
  const { stale } = await engine.project();
  assert.match(stale[0], /is now 2\.0\.0/);
  await save({ "dsx.json": {} });
  assert.deepEqual((await engine.project()).stale, stale);
  assert.deepEqual(heard.warn, stale);
});
