import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { brief, CATALOG, IMPORTS, THEME } from "../check/support.ts";
import { dsx } from "../support/dsx.ts";
import { project, ROOT, writeFiles } from "../support/project.ts";

const page = (...tags) => `${IMPORTS}\nexport const Page = () => <>\n${tags.join("\n")}\n</>;\n`;
const BASE = {
  "package.json": {},
  ".dsx/catalog.json": serializeCatalog(CATALOG),
  "src/app.css": THEME,
};
const RESTYLED = '<Button className="p-2" />';

function app(files) {
  const cwd = project({ ...BASE, ...files });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
      cwd,
      stdio: "ignore",
    });
  return {
    cwd,
    git,
    run: (...args) => dsx(["check", ...args], { cwd }),
    read: (path) => readFileSync(join(cwd, path)),
  };
}

Deno.test("check exits 1 for errors, and 0 for warnings unless they are limited", async () => {
  const { run } = app({
    "src/bad.tsx": page('<Button variant="link" />'),
    "src/warned.tsx": page("<button />"),
  });
  const bad = await run("src/bad.tsx", "--json");
  assert.equal(bad.code, 1);
  assert.partialDeepStrictEqual(bad.json, {
    files: 1,
    findings: [{
      file: "src/bad.tsx",
      line: 3,
      column: 18,
      rule: "invalid-value",
      severity: "error",
    }],
  });
  assert.equal((await run("src/warned.tsx")).code, 0);
  assert.equal((await run("src/warned.tsx", "--max-warnings", "0")).code, 1);
});

Deno.test("check prints code frames, SARIF and annotations", async () => {
  const { run } = app({ "src/a, b.tsx": page('\t<p title="é😀" className="p-[13px]" />') });
  assert.match(
    (await run()).stdout,
    /3 \| <p title="é😀" className="p-\[13px\]" \/>\n +\| {27}\^{8}\n/,
  );
  const [{ results, tool }] = (await run("--format", "sarif")).json.runs;
  assert.equal(tool.driver.rules[results[0].ruleIndex].id, "arbitrary-value");
  assert.equal(results[0].locations[0].physicalLocation.artifactLocation.uri, "src/a%2C%20b.tsx");
  assert.match(
    (await run("--format", "github")).stdout,
    /^::error file=src\/a%2C b\.tsx,line=3,col=28,/,
  );
});

Deno.test("check skips what git ignores, and reports what does not parse", async () => {
  const bad = page(RESTYLED);
  const { run, cwd } = app({
    ".gitignore": "made/\n*.old.tsx",
    "src/.gitignore": "!kept.old.tsx",
    "src/made/a.tsx": bad,
    "src/a.old.tsx": bad,
    "src/kept.old.tsx": bad,
    "node_modules/x/a.tsx": bad,
    "src/broken.tsx": "const a = <p>;",
    "src/broken.css": ".a { color",
    "src/cut.tsx": `import "a";\nconst \0a = 1;`,
    "src/crossed.tsx": "<a></b>",
    "src/deep.tsx": `x = ${"(".repeat(50000)}`,
  });
  const { json, code } = await run("--json");
  assert.deepEqual(json.findings.map(({ file }) => file), ["src/kept.old.tsx"]);
  assert.deepEqual(json.unparsed.map(({ file }) => file), [
    "src/broken.css",
    "src/broken.tsx",
    "src/crossed.tsx",
    "src/cut.tsx",
    "src/deep.tsx",
  ]);
  assert.equal(code, 1);
  assert.equal((await run("src/broken.tsx")).code, 1);
  assert.equal(
    (await dsx(["check", "made", "--json"], { cwd: join(cwd, "src") })).json.findings[0].file,
    "made/a.tsx",
  );
});

Deno.test("check gives the same findings for a file alone and among many", async () => {
  const files = Object.fromEntries(Array.from({ length: 120 }, (_, i) => [
    `src/p${i}.tsx`,
    `import type { ButtonProps } from "@acme/ui";\nimport { look as other } from "./p${
      (i + 1) % 120
    }";\nexport const look: string = "p-${i}";\n${page("<Button className={other as string} />")}`,
  ]));
  const { run } = app(files);
  const { findings } = (await run("--json", "--strict")).json;
  assert.equal(new Set(findings.map(({ subject }) => subject)).size, 120);
  assert.deepEqual(
    (await run("src/p7.tsx", "--json", "--strict")).json.findings,
    findings.filter(({ file }) => file === "src/p7.tsx"),
  );
});

Deno.test("check reads standard input in place of the file", async () => {
  const { cwd } = app({ "src/page.tsx": page() });
  const { json } = await dsx(["check", "-", "--stdin-filename", "src/page.tsx", "--json"], {
    cwd,
    stdin: page(RESTYLED),
  });
  assert.deepEqual([json.files, brief(json)], [1, ["restyle p-2"]]);
});

Deno.test("check exits 2 with the cause for what it cannot do", async () => {
  const { run, cwd } = app({ "bad.json": "{}" });
  for (
    const [args, cause] of [
      [["nope.tsx"], /nope\.tsx: there is no such file/],
      [["-"], /--stdin-filename/],
      [["--baseline", "none.json"], /--write-baseline none\.json/],
      [["--baseline", "bad.json"], /version/],
      [["--write-baseline", "package.json"], /package\.json/],
      [["--since", "main"], /Cannot compare with main/],
    ]
  ) {
    const { code, stderr } = await run(...args);
    assert.equal(code, 2);
    assert.match(stderr, cause);
  }
  writeFiles(cwd, { "dsx.json": { check: { rules: { restile: "off" } } } });
  assert.match((await run()).stderr, /restile.*restyle/);
});

Deno.test("a suppression needs a reason, and is counted", async () => {
  const { run } = app({
    "src/page.tsx": page(
      "{/* dsx-ignore restyle -- the legal team's wording */}",
      '<Button\n className="p-1" />',
      "{/* dsx-ignore restyle */}",
      RESTYLED,
      '<Button className="p-3" /> {/* dsx-ignore raw-color: another rule */}',
    ),
  });
  const { json } = await run("--json");
  assert.deepEqual([brief(json), json.suppressed, json.suppressions.length], [
    ["restyle p-2", "restyle p-3"],
    1,
    3,
  ]);
  assert.match(json.findings[0].message, /needs a reason/);
});

Deno.test("--fix applies only what is certain, and keeps how the file was saved", async () => {
  const saved = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const code = (imports, variant, classes) =>
    `${imports}\n// é😀\n<Button variant="${variant}" size="sm"><Vacancy /><p className="${classes} p-[13px]" /></Button>;\n`;
  const { run, read } = app({
    "src/page.tsx": saved(
      code('import { Button, Vacancy } from "@acme/ui";', "Ghost", "md:m-[16px] bg-[#2458B3]"),
    ),
  });
  const { json } = await run("--fix", "--json");
  assert.deepEqual([json.fixed, brief(json)], [4, [
    "invalid-value sm",
    "arbitrary-value p-[13px]",
  ]]);
  const imports = 'import { Button } from "@acme/ui";\nimport { Vacancy } from "@acme/ui/labs";';
  assert.deepEqual(read("src/page.tsx"), saved(code(imports, "ghost", "md:m-4 bg-brand")));
});

Deno.test("--since warns of a minor finding that is new, and not of an old one", async () => {
  const { run, git, cwd } = app({ "src/page.tsx": page('<Button className="gap-4" />') });
  git("init");
  git("add", ".");
  git("commit", "-m", "first");
  writeFiles(cwd, { "src/page.tsx": page('<Button className="gap-4 pl-8" />') });
  const { code, json } = await run("--since", "HEAD", "--json");
  const found = json.findings.map(({ severity, subject }) => `${severity} ${subject}`);
  assert.deepEqual([code, found], [0, ["warning pl-8"]]);
});

Deno.test("the edit hook warns of minor findings in what is not committed, and of no others", async () => {
  const { git, cwd } = app({ "src/page.tsx": page('<Button className="gap-4" />') });
  const stdin = JSON.stringify({ cwd, tool_input: { file_path: "src/page.tsx" } });
  const hook = async () => (await dsx(["hook", "edit"], { cwd, stdin })).stdout;
  assert.equal(await hook(), "");
  git("init");
  git("add", ".");
  git("commit", "-m", "first");
  assert.equal(await hook(), "");
  writeFiles(cwd, { "src/page.tsx": page('<Button className="gap-4 pl-8" />') });
  assert.match(await hook(), /^(?!.*gap-4).*warning restyle: \\"pl-8.*Left out 1 minor/);
});

Deno.test("the edit hook names an element whose import leads nowhere", async () => {
  const { cwd } = app({ "src/page.tsx": `import { Plan } from "./absent"; ${page("<Plan />")}` });
  const stdin = JSON.stringify({ cwd, tool_input: { file_path: "src/page.tsx" } });
  assert.match(
    (await dsx(["hook", "edit"], { cwd, stdin })).stdout,
    /Did not check 1 element.*<Plan>/,
  );
});

Deno.test("--since reports what is new, tokens included", async () => {
  const { run, git, cwd } = app({
    "src/old.tsx": page(RESTYLED),
    "src/edited.tsx": page(RESTYLED),
    "src/moved.tsx": page(RESTYLED, "<br />"),
  });
  git("init");
  git("add", ".");
  git("commit", "-m", "first");
  git("mv", "src/moved.tsx", "src/renamed.tsx");
  writeFiles(cwd, {
    "src/edited.tsx": page('<Button id="new" className="p-2" />', RESTYLED),
    "src/new.tsx": page("<button />"),
    "src/app.css": `${THEME}@theme { --color-promo: #f0a; }`,
  });
  const { json } = await run("--since", "HEAD", "--json");
  assert.deepEqual(json.findings.map(({ file, line, rule }) => `${file}:${line} ${rule}`), [
    "src/app.css:3 new-token",
    "src/edited.tsx:3 restyle",
    "src/new.tsx:3 raw-element",
  ]);
});

Deno.test("a baseline survives moves, fails on a rise and points out a fall to nothing", async () => {
  const { run, cwd, read } = app({
    "src/page.tsx": page(RESTYLED),
    "b.json": '{ "findings": [\n<<<<<<< ours',
  });
  assert.equal((await run("--write-baseline", "b.json")).code, 0);
  assert.deepEqual(
    read("b.json"),
    readFileSync(join(ROOT, "tests/fixtures/formats/baseline-v1.json")),
  );

  writeFiles(cwd, { "src/page.tsx": page("<br />", RESTYLED) });
  renameSync(join(cwd, "src/page.tsx"), join(cwd, "src/moved.tsx"));
  assert.equal((await run("--baseline", "b.json")).code, 0);

  writeFiles(cwd, { "src/moved.tsx": page(RESTYLED, "<button />") });
  const risen = await run("--baseline", "b.json");
  assert.equal(risen.code, 1);
  assert.match(risen.stdout, /raw-element rose from 0 to 1/);

  writeFiles(cwd, {
    "src/moved.tsx": page(),
    "src/app.css": `${THEME}:root { --gap: 3px }`,
    "dsx.json": { check: { baseline: "b.json" } },
  });
  const fallen = await run();
  assert.equal(fallen.code, 0);
  assert.match(fallen.stdout, /new-token: --gap[^]*restyle dropped from 1 to 0/);
});

Deno.test("in a monorepo each file gets its own catalog, theme and linked packages", async () => {
  const within = (folder, files) =>
    Object.fromEntries(
      Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]),
    );
  const used = `import { Go } from "@acme/kit";\n<Go className="bg-sea" />`;
  const cwd = project({
    ...within("apps/a", { ...BASE, "src/page.tsx": used }),
    ...within("apps/b", {
      ...BASE,
      "src/page.tsx": used,
      "src/app.css": `${THEME}@theme { --color-sea: blue }`,
    }),
    ...within("packages/kit", {
      "package.json": { exports: "./index.ts" },
      "index.ts": 'export { Button as Go } from "@acme/ui";',
    }),
  });
  mkdirSync(join(cwd, "node_modules/@acme"), { recursive: true });
  symlinkSync(join(cwd, "packages/kit"), join(cwd, "node_modules/@acme/kit"));
  const { json, stderr } = await dsx(["check", "--json"], { cwd });
  assert.deepEqual(json.findings.map(({ file, rule }) => `${file} ${rule}`), [
    "apps/a/src/page.tsx unknown-class",
    "apps/b/src/page.tsx restyle",
  ]);
  assert.match(stderr, /Skipped 1 file with no catalog/);
});

Deno.test("a Tailwind config is run only on request", async () => {
  const { run, cwd } = app({
    "src/app.css": "@tailwind utilities;",
    "src/page.tsx": page('<p className="bg-sea bg-moss" />'),
    "tailwind.config.cjs": `require("node:fs").writeFileSync(__dirname + "/ran", "");
      module.exports = { theme: { extend: { colors: new Function("return { sea: '#00f' }")() } } };`,
  });
  const read = (await run("src", "--json")).json;
  assert.deepEqual([read.findings, read.notMeasured.length, existsSync(join(cwd, "ran"))], [
    [],
    2,
    false,
  ]);
  assert.deepEqual(brief((await run("src", "--json", "--run-config")).json), [
    "unknown-class bg-moss",
  ]);
});

Deno.test("rules follows the settings", async () => {
  const { cwd } = app({
    "dsx.json": {
      check: {
        rules: { "raw-element": "off" },
        overrides: [{ components: ["Nav*"], allow: ["spacing"] }],
      },
    },
  });
  const { stdout } = await dsx(["rules"], { cwd });
  assert.match(stdout, /\(restyle\)[^]*on Nav\*: spacing allowed/);
  assert.doesNotMatch(stdout, /raw-element/);
});

Deno.test("the red team is caught seven times, and escapes where a rule is off", async () => {
  const sample = await dsx(["redteam", "--json"]);
  assert.deepEqual([sample.code, sample.json.sample, sample.json.caught], [0, true, 7]);
  const { cwd, read } = app({
    "dsx.json": { check: { rules: { "new-token": "off", restyle: "off" } } },
  });
  const { code, json } = await dsx(["redteam", "--json"], { cwd });
  assert.equal(code, 1);
  assert.deepEqual(json.attempts.filter(({ caught }) => !caught).map(({ id }) => id), [
    "new-token",
    "re-export",
    "all",
  ]);
  assert.equal(String(read("src/app.css")), THEME);
});

Deno.test("--fix does not write through a link that leaves the project", async () => {
  const text = page('<Button variant="Ghost" />');
  const outside = join(project({ "page.tsx": text }), "page.tsx");
  const { run, cwd } = app({});
  symlinkSync(outside, join(cwd, "src/page.tsx"));
  const { json } = await run("--fix", "--json");
  assert.deepEqual([json.fixed, json.findings.length, readFileSync(outside, "utf8")], [0, 1, text]);
});

Deno.test("a minor finding like one in the baseline is not new", async () => {
  const css = ".box { padding: 3px }\n@media print { .box { padding: 1rem } }";
  const { run } = app({ "src/page.tsx": page(), "src/box.css": css });
  const counts = async (...flags) => (await run("--json", ...flags)).json.findings.length;
  assert.ok(await counts("--strict") > await counts());
  await run("--write-baseline", "b.json");
  assert.equal(await counts("--baseline", "b.json"), 0);
});

Deno.test("a baseline written for some files keeps the tokens of the others, and a whole one does not", async () => {
  const { run, cwd } = app({
    "src/page.tsx": page(),
    "other/package.json": {},
    "other/app.css": ":root { --other-ink: #111 }",
  });
  const hasToken = async (...paths) => {
    await run(...paths, "--write-baseline", "b.json");
    return readFileSync(join(cwd, "b.json"), "utf8").includes("--other-ink");
  };
  assert.deepEqual([await hasToken(), await hasToken("src")], [true, true]);
  writeFiles(cwd, { "other/app.css": "" });
  assert.equal(await hasToken(), false);
});
