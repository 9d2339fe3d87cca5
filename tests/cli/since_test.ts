import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { CATALOG, IMPORTS, THEME } from "../check/support.ts";
import { dsx } from "../support/dsx.ts";
import { project, writeFiles } from "../support/project.ts";
import { saved } from "../support/saved_text.ts";

const git = (cwd, ...args) =>
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
    cwd,
    stdio: "ignore",
  });

function commit(cwd, files = {}) {
  writeFiles(cwd, files);
  git(cwd, "add", "-A");
  git(cwd, "commit", "-m", "change");
}

function repository(files) {
  const cwd = project(files);
  git(cwd, "init", "-b", "main");
  return cwd;
}

async function since(cwd, ref = "main", env = {}) {
  const { code, json } = await dsx(["check", "--since", ref, "--json"], { cwd, env });
  return [
    code,
    ...[...json.findings, ...json.unparsed].map(({ file, subject }) => `${file} ${subject}`),
  ];
}

const STORED = {
  "package.json": {},
  ".dsx/catalog.json": serializeCatalog(CATALOG),
  "src/app.css": THEME,
};
const page = (...variants) =>
  `${IMPORTS} // é\n${variants.map((name) => `<Button variant="${name}" />;\n`).join("")}`;
const system = (values) =>
  `export function Badge(p: { tone?: ${values} }) { return <b>{p.tone}</b>; }`;
const LOCAL = {
  "package.json": {},
  "src/ds/badge.tsx": system('"calm" | "loud"'),
  "src/page.tsx":
    'import { Badge } from "./ds/badge";\n<Badge tone="loud" />;\n<Badge tone="old" />;',
  "src/broken.tsx": "<",
};

for (
  const catalog of ["committed", "stale when it was committed", "ignored", "left as it is, in CI"]
) {
  Deno.test(`--since reports the call sites that a renamed variant broke, with a catalog that is ${catalog}`, async () => {
    const isStale = catalog.startsWith("stale");
    const cwd = repository({ ...LOCAL, ".gitignore": catalog === "ignored" ? ".dsx" : "" });
    if (isStale) writeFiles(cwd, { "src/ds/badge.tsx": system('"calm" | "old"') });
    await dsx(["index", "src/ds"], { cwd });
    commit(cwd, LOCAL);
    writeFiles(cwd, { "src/ds/badge.tsx": system('"calm" | "bold"') });
    assert.deepEqual(await since(cwd, "main", catalog.endsWith("CI") ? { CI: "1" } : {}), [
      1,
      "src/page.tsx loud",
    ]);
  });
}

Deno.test("--since reports what a new catalog, a removed token or a removed class broke", async () => {
  const cwd = repository({
    ...STORED,
    "src/page.tsx": `${
      page("ghost", "old")
    }import s from "./a.module.css";\n<p className={"bg-brand " + s.card} />;`,
    "src/a.module.css": ".card { top: 0 } .row { top: 0 }",
  });
  commit(cwd);
  const after = async (files) => {
    writeFiles(cwd, files);
    const outcome = await since(cwd);
    git(cwd, "checkout", ".");
    return outcome;
  };
  assert.deepEqual(await after({}), [0]);
  const upgraded = serializeCatalog(
    JSON.parse(JSON.stringify(CATALOG).replaceAll("ghost", "plain")),
  );
  assert.deepEqual(await after({ ".dsx/catalog.json": upgraded }), [1, "src/page.tsx ghost"]);
  assert.deepEqual(await after({ "src/app.css": THEME.replace("--color-brand: #2458b3;", "") }), [
    1,
    "src/page.tsx bg-brand",
  ]);
  assert.deepEqual(await after({ "src/a.module.css": ".row { top: 0 }" }), [
    1,
    "src/page.tsx card",
  ]);
  assert.deepEqual(await after({ "src/app.css": `${THEME}/* a note */` }), [0]);
});

Deno.test("--since in one package sees a change to the theme in another", async () => {
  const top = repository({
    "theme/theme.css": THEME,
    "web/package.json": {},
    "web/.dsx/catalog.json": STORED[".dsx/catalog.json"],
    "web/src/app.css": '@import "../../theme/theme.css";\n:root { top: 0 }',
    "web/src/page.tsx": '<p className="bg-brand bg-never" />',
  });
  commit(top);
  writeFiles(top, { "theme/theme.css": THEME.replace("--color-brand: #2458b3;", "") });
  assert.deepEqual(await since(join(top, "web")), [1, "src/page.tsx bg-brand"]);
});

Deno.test("--since reports only what is new, however a file is saved", async () => {
  const savings = [
    { encoding: "utf-16le", bom: true, endings: ["\r\n"] },
    { encoding: "utf-16be" },
    { encoding: "windows-1252", endings: ["\r", "\n"] },
    { bom: true },
  ];
  const files = (...variants) =>
    Object.fromEntries(
      savings.map((saving, i) => [`src/é ${i}.tsx`, saved(page(...variants), saving)]),
    );
  const cwd = repository({ ...STORED, ...files("öld"), "src/empty.tsx": "" });
  commit(cwd);
  writeFiles(cwd, files("öld", "new"));
  rmSync(join(cwd, "src/empty.tsx"));
  assert.deepEqual(await since(cwd), [1, ...savings.map((_, i) => `src/é ${i}.tsx new`)]);
});

Deno.test("--since in a shallow clone says what is missing, unless it is the merge of a pull request", async () => {
  const origin = repository({ ...STORED, "src/theirs.tsx": page("old") });
  commit(origin);
  git(origin, "checkout", "-b", "branch");
  commit(origin, { "src/ours.tsx": page("new") });
  git(origin, "checkout", "main");
  commit(origin, { "src/theirs.tsx": page("ghost") });
  git(origin, "checkout", "-b", "merge");
  git(origin, "merge", "--no-ff", "branch", "-m", "merge");
  const clone = (branch, ...options) => {
    const cwd = project();
    git(cwd, "clone", "--depth", "1", "-b", branch, ...options, `file://${origin}`, ".");
    return cwd;
  };
  const shallow = clone("branch", "--no-single-branch");
  for (const cwd of [shallow, clone("branch")]) {
    const { code, stderr } = await dsx(["check", "--since", "origin/main"], { cwd });
    assert.equal(code, 2);
    assert.match(stderr, /shallow clone lacks[^]*git fetch --unshallow/);
  }
  git(shallow, "fetch", "--unshallow", "origin");
  assert.deepEqual(await since(shallow, "origin/main"), [1, "src/ours.tsx new"]);
  assert.deepEqual(await since(clone("merge", "--no-single-branch"), "origin/main"), [
    1,
    "src/ours.tsx new",
  ]);
});

Deno.test("--since looks into a repository within the repository, and follows a move that is not staged", async () => {
  const cwd = repository({
    ...STORED,
    "src/inner/a.tsx": page("old"),
    "src/page.tsx": page("old"),
  });
  const inner = join(cwd, "src/inner");
  git(inner, "init");
  commit(inner);
  commit(cwd);
  commit(inner, { "a.tsx": page("old", "committed") });
  writeFiles(cwd, {
    "src/inner/b.tsx": page("untracked"),
    "src/moved/page.tsx": page("old", "added"),
    "src/new/c.tsx": page("all"),
  });
  rmSync(join(cwd, "src/page.tsx"));
  git(join(cwd, "src/new"), "init");
  assert.deepEqual(await since(cwd), [
    1,
    "src/inner/a.tsx committed",
    "src/inner/b.tsx untracked",
    "src/moved/page.tsx added",
    "src/new/c.tsx all",
  ]);
});
