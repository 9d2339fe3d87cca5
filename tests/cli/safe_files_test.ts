import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import {
  appendFileSync,
  chmodSync,
  chownSync,
  linkSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { CATALOG, IMPORTS, THEME } from "../check/support.ts";
import { runCase } from "../support/cases.ts";
import { BINARY, dsx } from "../support/dsx.ts";
import { project, ROOT, writeFiles } from "../support/project.ts";
import {
  canMount,
  dsxAsUser,
  dsxWithLittleRoom,
  smallDisk,
  testAsRoot,
  testAsUser,
  testIf,
} from "../support/restricted.ts";

const BASE = {
  "package.json": {},
  ".dsx/catalog.json": serializeCatalog(CATALOG),
  "src/app.css": THEME,
};
const button = (variant) => `${IMPORTS}\n<Button variant="${variant}" />;\n`;
const [FIXABLE, FIXED, WRONG] = ["Ghost", "ghost", "link"].map(button);
const GROWING = 'import { Vacancy, Button } from "@acme/ui";\n';
const SET = `${JSON.stringify({ id: "a", intent: "press it", golden: ["Button"] })}\n`;
const pages = (count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`src/p${i}.tsx`, text]));

function app(files) {
  const cwd = project({ ...BASE, ...files });
  const at = (path) => join(cwd, path);
  return {
    cwd,
    at,
    run: (...args) => dsx(args, { cwd }),
    read: (path) => readFileSync(at(path), "utf8"),
  };
}

Deno.test("--fix leaves colours in Sass and Less functions and in a mail, with their findings", async () => {
  const name = "fix-inside-sass-functions";
  const { cwd, dsx } = await runCase(name);
  for (const path of ["src/a.scss", "src/c.less", "mail.html"]) {
    assert.deepEqual(
      readFileSync(join(cwd, path)),
      readFileSync(join(ROOT, "tests/fixtures/cases", name, path)),
    );
  }
  const { findings } = (await dsx("check", "src", "--json")).json;
  const colours = findings.filter(({ rule }) => rule === "raw-color");
  assert.deepEqual(colours.map(({ file, fixable }) => [file, fixable]), [["src/a.scss", false], [
    "src/a.scss",
    false,
  ], ["src/c.less", false]]);
  assert.doesNotMatch((await dsx("check")).stdout, /--fix/);
});

Deno.test("--fix loses no line that is appended while it runs", async () => {
  const { run, at, read } = app(pages(300, FIXABLE));
  const lines = [];
  const timer = setInterval(() => {
    lines.push(`// ${lines.length}`);
    appendFileSync(at("src/p7.tsx"), `${lines.at(-1)}\n`);
  }, 2);
  const { code, stderr } = await run("check", "--fix");
  clearInterval(timer);
  assert.deepEqual(read("src/p7.tsx").match(/\/\/ \d+/g).sort(), lines.sort());
  assert.equal(read("src/p8.tsx"), FIXED);
  const isLeft = read("src/p7.tsx").includes("Ghost");
  assert.deepEqual([code, /p7\.tsx:2, as the file changed meanwhile/.test(stderr)], [
    Number(isLeft),
    isLeft,
  ]);
});

Deno.test("Ctrl-C during --fix leaves each file whole, and nothing beside them", async () => {
  const { cwd, at, read } = app(pages(600, FIXABLE));
  const child = new Deno.Command(BINARY, { args: ["check", "--fix"], cwd, stdout: "null" }).spawn();
  while (read("src/p0.tsx") === FIXABLE) await new Promise((resolve) => setTimeout(resolve, 1));
  child.kill("SIGINT");
  await child.status;
  assert.equal(readdirSync(at("src")).length, 601);
  for (const path of Object.keys(pages(600))) assert.ok([FIXABLE, FIXED].includes(read(path)));
});

Deno.test("two --fix at once fix every file, and leave nothing behind", async () => {
  const { run, at, read } = app(pages(60, FIXABLE));
  const results = await Promise.all([1, 2].map(() => run("check", "--fix", "--json")));
  assert.deepEqual([results[0].json.fixed + results[1].json.fixed, readdirSync(at("src")).length], [
    60,
    61,
  ]);
  for (const path of Object.keys(pages(60))) assert.equal(read(path), FIXED);
});

Deno.test("--fix keeps a file's mode, and neither fixes nor offers to fix a read-only one", async () => {
  const { run, at, read } = app(pages(3, FIXABLE));
  const modes = [0o664, 0o444, 0o700];
  modes.forEach((mode, i) => chmodSync(at(`src/p${i}.tsx`), mode));
  assert.match((await run("check")).stdout, /2 can be fixed/);
  const { code, stderr } = await run("check", "--fix");
  assert.deepEqual([code, ...modes.map((_, i) => read(`src/p${i}.tsx`))], [
    1,
    FIXED,
    FIXABLE,
    FIXED,
  ]);
  assert.deepEqual(modes.map((_, i) => statSync(at(`src/p${i}.tsx`)).mode & 0o777), modes);
  assert.match(stderr, /p1\.tsx:2, as the file is read-only/);
});

testAsRoot(
  "--fix keeps the owner, for root and for a user who may only write the file",
  async () => {
    const { run, cwd, at, read } = app(pages(3, FIXABLE));
    chownSync(at("src/p0.tsx"), 1234, 4321);
    await run("check", "src/p0.tsx", "--fix");
    chmodSync(at("src/p1.tsx"), 0o666);
    // First in a folder that it cannot write, then in one that it can.
    for (const mode of [0o755, 0o777]) {
      writeFileSync(at("src/p1.tsx"), FIXABLE);
      chmodSync(at("src"), mode);
      await dsxAsUser(["check", "--fix"], cwd);
      assert.deepEqual([0, 1, 2].map((i) => read(`src/p${i}.tsx`)), [FIXED, FIXED, FIXABLE]);
    }
    assert.partialDeepStrictEqual(
      [0, 1].map((i) => statSync(at(`src/p${i}.tsx`))).map(({ uid, gid }) => ({ uid, gid })),
      [{ uid: 1234, gid: 4321 }, { uid: 0, gid: 0 }],
    );
  },
);

testAsUser(
  "check fails on a folder or a theme that it may not read, unless it is ignored",
  async () => {
    const { cwd, at } = app({
      "src/app/page.tsx": WRONG,
      "src/ok.tsx": '<p className="bg-brand" />',
    });
    const unread = async (closed, mode, ...args) => {
      chmodSync(at(closed), mode);
      const { code, json } = await dsxAsUser(["check", ...args, "--json"], cwd);
      chmodSync(at(closed), 0o755);
      for (const { reason } of json.unparsed) assert.match(reason, /permission is denied/);
      return [code, ...json.unparsed.map(({ file }) => file)];
    };
    assert.deepEqual(await unread("src/app", 0o000), [1, "src/app"]);
    assert.deepEqual(await unread("src/app", 0o111, "src/app"), [1, "src/app"]);
    assert.deepEqual(await unread("src/app", 0o444), [1, "src/app/page.tsx"]);
    assert.deepEqual(await unread("src/app", 0o000, "src/app/page.tsx"), [1, "src/app/page.tsx"]);
    assert.deepEqual(await unread("src/app.css", 0o000, "src/ok.tsx"), [1, "src/app.css"]);
    assert.deepEqual(await unread("src/app", 0o000, "src/ok.tsx"), [0]);
    writeFiles(cwd, { "dsx.json": { check: { ignore: ["src/app"] } } });
    assert.deepEqual(await unread("src/app", 0o000), [0]);
  },
);

Deno.test("six checks that write one baseline at once keep each other's entries", async () => {
  const { run, read } = app(pages(6, WRONG));
  const paths = Object.keys(pages(6));
  await Promise.all(paths.map((path) => run("check", path, "--write-baseline", "b.json")));
  assert.deepEqual(JSON.parse(read("b.json")).findings.map(({ file }) => file), paths);
});

Deno.test("a baseline keeps its encoding and line endings", async () => {
  const { run, at, read } = app(pages(2, WRONG));
  const saved = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await run("check", "--write-baseline", "whole.json");
  await run("check", "src/p0.tsx", "--write-baseline", "b.json");
  writeFileSync(at("b.json"), saved(read("b.json")));
  await run("check", "src/p1.tsx", "--write-baseline", "b.json");
  assert.deepEqual(readFileSync(at("b.json")), saved(read("whole.json")));
});

Deno.test("the edit hook is quiet about what the tutorial's baseline accepts", async () => {
  const { run, cwd } = app(pages(1, WRONG));
  const [, path] = /--write-baseline (\S+)/.exec(
    readFileSync(join(ROOT, "docs/tutorial-app.md"), "utf8"),
  );
  const hook = async () =>
    (await dsx(["hook", "edit"], {
      cwd,
      stdin: JSON.stringify({ cwd, tool_input: { file_path: "src/p0.tsx" } }),
    })).stdout;
  assert.match(await hook(), /link/);
  await run("check", "--write-baseline", path);
  assert.equal(await hook(), "");
  writeFiles(cwd, { "src/p0.tsx": `${WRONG}<Button variant="outline" />;` });
  assert.match(await hook(), /^(?!.*\\"link).*outline/);
});

Deno.test("evals at once keep every entry of the ledger", async () => {
  const sets = Object.fromEntries(
    [0, 1, 2, 3].map((i) => [`s${i}.jsonl`, SET.replace("it", `${i}`)]),
  );
  const { run, read } = app(sets);
  await Promise.all(Object.keys(sets).map((path) => run("eval", "register", path)));
  assert.deepEqual(
    read("dsx-eval.ledger").trim().split("\n").map((line) => JSON.parse(line).file).sort(),
    Object.keys(sets),
  );
});

Deno.test("a ledger stays whole when there is no room, and one that was torn opens", async () => {
  const { run, cwd, at, read } = app({ "set.jsonl": SET });
  await run("eval", "register", "set.jsonl");
  await run("eval", "set.jsonl");
  const whole = read("dsx-eval.ledger");
  const padded = whole + "\n".repeat(1000 - whole.length);
  writeFileSync(at("dsx-eval.ledger"), padded);
  const full = await dsxWithLittleRoom(["eval", "set.jsonl"], cwd, 2);
  assert.deepEqual([full.code, read("dsx-eval.ledger")], [0, padded]);
  assert.match(full.stderr, /Cannot write .*dsx-eval\.ledger/);
  for (const length of [1, 5, 60]) {
    writeFileSync(at("dsx-eval.ledger"), whole + whole.slice(0, length));
    assert.equal((await run("eval", "set.jsonl")).code, 0);
    assert.ok(read("dsx-eval.ledger").startsWith(whole));
    assert.equal(
      read("dsx-eval.ledger").trim().split("\n").map((line) => JSON.parse(line)).length,
      3,
    );
  }
  writeFileSync(at("dsx-eval.ledger"), `${whole.slice(0, 60)}\n${whole}`);
  assert.match((await run("eval", "set.jsonl")).stderr, /line 1 is not valid JSON/);
});

testIf(
  canMount(),
  "a tmpfs",
  "on a full disk every file stays as it was, and the same command works later",
  async () => {
    using disk = smallDisk();
    const cwd = disk.folder;
    const page = GROWING.padEnd(4090, "\n");
    const files = {
      "src/a.tsx": page,
      "src/linked.tsx": page,
      "AGENTS.md": "Ours.\n",
      "b.json": '{"findings": []}',
      "set.jsonl": SET,
    };
    writeFiles(cwd, { ...BASE, ...files });
    linkSync(join(cwd, "src/linked.tsx"), join(cwd, "second-name"));
    assert.throws(
      () => writeFileSync(join(cwd, "filler"), Buffer.alloc(300_000)),
      /ENOSPC|No space/,
    );
    const listing = () =>
      readdirSync(cwd, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
        .length;
    const before = listing();
    const commands = [
      "check src/a.tsx --fix",
      "check src/linked.tsx --fix",
      "check --write-baseline b.json",
      "setup --yes",
      "eval register set.jsonl",
    ];
    for (const command of commands) {
      const { code, stderr } = await dsx(command.split(" "), { cwd });
      assert.deepEqual([code, /the disk is full/.test(stderr)], [2, true], `${command}: ${stderr}`);
    }
    for (const [path, text] of Object.entries(files)) {
      assert.equal(
        readFileSync(join(cwd, path), "utf8"),
        text,
      );
    }
    assert.equal(listing(), before);
    rmSync(join(cwd, "filler"));
    for (const command of commands) {
      assert.equal(
        (await dsx(command.split(" "), { cwd })).code,
        0,
        command,
      );
    }
  },
);

Deno.test("no name or code becomes a command to a CI log", async () => {
  const names = [
    "::error::x.tsx",
    " ::stop-commands::y.tsx",
    "a\n::warning::z.tsx",
    "##[error]v.tsx",
  ];
  const code = `${IMPORTS}\n<Button variant="##[group]" id="##vso[task.complete]" />;\n`;
  const { run } = app({
    ...Object.fromEntries(names.map((name) => [name, code])),
    "::notice::w.tsx": "<",
    "b\n::debug::t.txt": "",
  });
  for (const format of ["text", "brief", "json", "sarif", "github"]) {
    const { stdout, stderr } = await run("check", ".", "b\n::debug::t.txt", "--format", format);
    const lines = (stdout + stderr).split("\n").filter((line) =>
      format !== "github" || !/^::error file=[^:]*,title=dsx [\w -]+::/.test(line)
    );
    assert.deepEqual(lines.filter((line) => /^\s*::|##(?:vso)?\[/.test(line)), [], format);
  }
  const { findings } = (await run("check", "--json")).json;
  assert.deepEqual(findings.map(({ file }) => file).sort(), names.sort());
});

Deno.test("annotations and SARIF give paths from the top of the repository", async () => {
  const files = Object.entries({ ...BASE, "src/a.tsx": WRONG, "src/b.tsx": "<" }).map((
    [path, text],
  ) => [`apps/web/${path}`, text]);
  const top = project(Object.fromEntries(files));
  const run = async (format, folder, env) =>
    (await dsx(["check", "--format", format], { cwd: join(top, folder), env })).stdout;
  assert.match(
    await run("github", "apps/web", { GITHUB_WORKSPACE: top }),
    /file=apps\/web\/src\/a\.tsx/,
  );
  writeFiles(top, { ".git/HEAD": "" });
  for (const folder of ["apps/web", "apps/web/src"]) {
    const expected = ["apps/web/src/a.tsx", "apps/web/src/b.tsx"];
    assert.deepEqual((await run("github", folder)).match(/(?<=file=)[^,]+/g), expected);
    const sarif = await run("sarif", folder);
    assert.deepEqual(sarif.match(/(?<="uri": ")[^"]+/g).sort(), expected);
    for (const rule of JSON.parse(sarif).runs[0].tool.driver.rules) {
      assert.ok(rule.fullDescription.text);
    }
  }
});
