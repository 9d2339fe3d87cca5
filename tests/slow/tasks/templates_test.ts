import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findProgram } from "../../../src/system/process/process.ts";
import { project, ROOT, writeFiles } from "../../support/project.ts";

const TEMPLATES = join(ROOT, "tasks/templates");

/** Each overlay's own way to a page, and a rule that only its stylesheet gives. */
const PAGES = {
  sample: {
    imports: 'import { Button } from "@/ds";',
    element: '<Button voice="loud">Save</Button>',
    css: /\.bg-brand\{/,
  },
  rival: {
    imports: 'import { Button } from "@/components/ui/button";',
    element: '<Button variant="outline">Save</Button>',
    css: /\.bg-primary\{/,
  },
  plain: { imports: "", element: '<button type="button">Save</button>', css: /system-ui/ },
};

const GALLERY = `
const files = import.meta.glob("./ds/**/*.stories.tsx", { eager: true });
const stories = Object.values(files).flatMap(({ default: meta, ...named }) =>
  // A whole screen has landmarks that cannot sit inside another.
  meta.title === "Layout/Page" ? [] : Object.values(named)
);
export default function App() {
  return (
    <main>
      <h1>Tarn</h1>
      {stories.map((story, index) => <div key={index} data-story><story.render /></div>)}
    </main>
  );
}`;

function npm(cwd, ...args) {
  const env = { ...process.env, NO_COLOR: "1" };
  const { status, stdout, stderr } = spawnSync("npm", args, { cwd, env, encoding: "utf8" });
  assert.equal(status, 0, `npm ${args.join(" ")}\n${stdout}${stderr}`);
}

let base;

function layered(overlay, files = {}) {
  if (!base) {
    base = project();
    cpSync(join(TEMPLATES, "base"), base, { recursive: true });
    npm(base, "ci", "--ignore-scripts", "--no-audit", "--no-fund");
  }
  const app = project();
  for (const layer of ["base", overlay]) cpSync(join(TEMPLATES, layer), app, { recursive: true });
  symlinkSync(join(base, "node_modules"), join(app, "node_modules"));
  writeFiles(app, files);
  return app;
}

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

for (const [overlay, { imports, element, css }] of Object.entries(PAGES)) {
  Deno.test(`a page on the ${overlay} template type-checks, lints and builds`, () => {
    const page = `${imports}\nexport default function App() {\n  return ${element};\n}\n`;
    const app = layered(overlay, { "src/App.tsx": page });
    for (const script of ["typecheck", "lint", "build"]) npm(app, "run", script);
    const sheet = readdirSync(join(app, "dist/assets")).find((name) => name.endsWith(".css"));
    const built = readFileSync(join(app, "dist/assets", sheet), "utf8");
    assert.match(built, css);
    assert.equal(built.includes("--tw-"), overlay !== "plain");
  });
}

Deno.test("the sample's stories and play functions pass in Chromium", () => {
  const app = layered("sample");
  npm(app, "test", "--", "--reporter=json", "--outputFile=results.json");
  const { numPassedTests, numTotalTests } = readJson(app, "results.json");
  assert.ok(numTotalTests >= 60, `only ${numTotalTests} stories ran`);
  assert.equal(numPassedTests, numTotalTests);
});

Deno.test("the sample's Storybook builds with a components manifest", () => {
  const app = layered("sample");
  npm(app, "run", "build-storybook");
  const { components } = readJson(app, "storybook-static/manifests/components.json");
  assert.match(components["actions-button"].description, /Starts an action/);
  assert.match(components["actions-button"].import, /@\/ds/);
  assert.deepEqual(
    Object.values(components).filter((entry) => entry.error || !entry.description),
    [],
  );
});

Deno.test("axe finds nothing in the sample's stories, in light or dark", async () => {
  const app = layered("sample", { "src/App.tsx": GALLERY });
  npm(app, "run", "build");
  const executablePath = process.env.DSX_CHROMIUM ?? findProgram("chromium");
  const browser = await chromium.launch({ executablePath });
  try {
    for (const colorScheme of ["light", "dark"]) {
      const page = await browser.newPage({ colorScheme });
      await page.route("**/*", (route) => {
        const { pathname } = new URL(route.request().url());
        return route.fulfill({ path: join(app, "dist", pathname) });
      });
      await page.goto("http://localhost/index.html");
      await page.locator("[data-story]").nth(60).waitFor();
      await page.addScriptTag({ path: join(ROOT, "node_modules/axe-core/axe.min.js") });
      const { violations } = await page.evaluate("axe.run()");
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`)
      );
      assert.deepEqual(found, [], colorScheme);
    }
  } finally {
    await browser.close();
  }
});
