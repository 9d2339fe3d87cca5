import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import {
  CODE_BLOCK,
  examplesOf,
  jq,
  needsPackage,
  readPage,
  runExample,
  sampleProject,
} from "../support/docs.ts";
import { ROOT } from "../support/project.ts";

const PAGES = globSync(["README.md", "docs/*.md"], { cwd: ROOT }).sort();

const proseOf = (page) => readPage(page).replace(CODE_BLOCK, "");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")
  );
}

const stepsOf = (page) => examplesOf(page).filter((steps) => !needsPackage(steps)).flat();

Deno.test("the docs have commands to run, and output to compare", () => {
  const steps = PAGES.flatMap(stepsOf);
  assert.ok(steps.length > 30);
  assert.ok(steps.filter(({ output }) => output).length >= 3);
});

for (const page of PAGES.filter((page) => stepsOf(page).length > 0)) {
  const ignore = !jq && stepsOf(page).some(({ line }) => /\bjq\b/.test(line));
  const name = `the commands of ${page} do as it says${ignore ? " (skipped: needs jq)" : ""}`;
  Deno.test(name, { ignore }, () => runExample(stepsOf(page), sampleProject()));
}

Deno.test("every relative link and anchor in the docs resolves", () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).replace(/`[^`\n]*`/g, "").matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)]
      .map(([, target]) => ({ page, target }))
  );
  const broken = links.filter(({ page, target }) => {
    const [path, anchor] = target.split("#");
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
  });
  assert.ok(links.length > PAGES.length);
  assert.deepEqual(broken, []);
});

Deno.test("the page of settings has every key of dsx.json", () => {
  const keysIn = ({ properties = {} }) =>
    Object.entries(properties).flatMap((
      [key, { properties = {} }],
    ) => [key, ...Object.keys(properties)]);
  const keys = keysIn(JSON.parse(readPage("schemas/config.schema.json")));
  const page = readPage("docs/settings.md");
  assert.ok(keys.includes("knownClasses"));
  assert.deepEqual(
    keys.filter((key) => !page.includes(`\`${key}\``) && !page.includes(`## ${key}`)),
    [],
  );
});
