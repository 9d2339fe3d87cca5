import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { findProgram } from "../../src/system/process/process.ts";
import { CODE_BLOCK, readPage } from "../support/docs.ts";
import { BINARY, dsx, TEST_PATH } from "../support/dsx.ts";
import { project, ROOT, writeFiles } from "../support/project.ts";
import { appWith, catalogWith, commit, git, known } from "../usage/support.ts";

const CATALOG = catalogWith([known("Button")]);
const page = (prop) =>
  `import { Button } from "@acme/ui";\nexport default () => <Button ${prop} />;`;
const [WORKFLOW, HOOK_CONFIG] = [...readPage("docs/install.md").matchAll(CODE_BLOCK)]
  .flatMap(([, language, text]) => language === "yaml" ? text : []);
const WITH_DSX = `${dirname(BINARY)}:${TEST_PATH}`;

/** Runs the action's steps as a runner does, until one fails. */
function runAction(workspace, given = {}, env = {}) {
  const action = parse(readPage("action.yml"));
  const values = new Map(
    Object.entries(action.inputs).map((
      [name, input],
    ) => [`inputs.${name}`, given[name] ?? input.default ?? ""]),
  );
  const fill = (text) =>
    text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => values.get(name) ?? assert.fail(name));
  let result;
  for (const step of action.runs.steps) {
    const GITHUB_OUTPUT = join(project({ output: "" }), "output");
    result = spawnSync(step.shell, [
      "--noprofile",
      "--norc",
      "-eo",
      "pipefail",
      "-c",
      fill(step.run),
    ], {
      cwd: join(workspace, fill(step["working-directory"])),
      encoding: "utf8",
      env: {
        ...{ PATH: WITH_DSX, CI: "true", GITHUB_WORKSPACE: workspace, GITHUB_OUTPUT, ...env },
        ...Object.fromEntries(
          Object.entries(step.env ?? {}).map(([name, text]) => [name, fill(text)]),
        ),
      },
    });
    if (result.status !== 0) break;
    for (const [, name, value] of readFileSync(GITHUB_OUTPUT, "utf8").matchAll(/^(\w+)=(.*)$/gm)) {
      values.set(`steps.${step.id}.outputs.${name}`, value);
    }
  }
  return result;
}

Deno.test("the action annotates from the repository's top, and heeds its inputs", async () => {
  const top = project({
    "my app/.dsx/catalog.json": serializeCatalog(CATALOG),
    "my app/old page.tsx": page("old"),
    "my app/clean.tsx": page(""),
  });
  commit(top);
  mkdirSync(join(top, "node_modules/.bin"), { recursive: true });
  symlinkSync(BINARY, join(top, "node_modules/.bin/dsx"));
  const run = (inputs) =>
    runAction(top, { "working-directory": "my app", ...inputs }, { PATH: TEST_PATH });
  const { status, stdout } = run({ paths: "clean.tsx\nold page.tsx\n" });
  assert.equal(status, 1);
  assert.match(stdout, /^::error file=my app\/old page.tsx,line=2,.*unknown-prop/);
  assert.equal(run({ since: "HEAD" }).status, 0);
  assert.match(run({ paths: "$(echo clean.tsx)" }).stderr, /no such file/);
  await dsx(["check", "--write-baseline", "dsx-baseline.json"], { cwd: join(top, "my app") });
  assert.equal(run().status, 0);
  writeFiles(top, { "my app/clean.tsx": page("fresh") });
  assert.deepEqual(run().stdout.match(/file=[^,]*/g), ["file=my app/clean.tsx"]);
});

Deno.test("the action builds its own dsx only where there is none", () => {
  const GITHUB_ACTION_PATH = project({
    "compile.sh": `#!/bin/sh\ncd "$(dirname "$0")" && mkdir dist && ln -s ${BINARY} dist/dsx`,
  });
  chmodSync(join(GITHUB_ACTION_PATH, "compile.sh"), 0o755);
  const app = appWith(CATALOG, { "a.tsx": page("wrong") });
  assert.match(runAction(app, {}, { GITHUB_ACTION_PATH, PATH: TEST_PATH }).stdout, /^::error/);
  assert.match(runAction(app, {}, { GITHUB_ACTION_PATH }).stdout, /^::error/);
});

function testWith(program, name, fn) {
  const path = findProgram(program);
  Deno.test(path ? name : `${name} (skipped: needs ${program})`, { ignore: !path }, () => fn(path));
}

testWith("actionlint", "the action and its documented workflow pass actionlint", (actionlint) => {
  const lint = (workflow, action = readPage("action.yml")) => {
    const cwd = project({ "action.yml": action, ".github/workflows/a.yml": workflow });
    git(cwd, ["init"]);
    return spawnSync(actionlint, { cwd, encoding: "utf8" }).stdout;
  };
  const local = WORKFLOW.replace(/OWNER\S+/, "./");
  assert.equal(lint(local), "");
  assert.match(lint(local.replace("since:", "sinse:")), /"sinse" is not defined/);
  assert.notEqual(lint(local, readPage("action.yml").replace("composite", "composit")), "");
});

testWith("pre-commit", "the pre-commit hook stops a new finding, and not an old one", (program) => {
  const hooks = project();
  commit(hooks, { ".pre-commit-hooks.yaml": readFileSync(join(ROOT, ".pre-commit-hooks.yaml")) });
  git(hooks, ["tag", parse(HOOK_CONFIG).repos[0].rev]);
  const cwd = appWith(CATALOG, {
    ".pre-commit-config.yaml": HOOK_CONFIG.replace(/https:\S+/, hooks),
    "a.tsx": page("old"),
  });
  commit(cwd);
  const env = { PATH: WITH_DSX, HOME: project() };
  const stage = (text) => {
    writeFiles(cwd, { "a.tsx": text, "notes.md": text });
    git(cwd, ["add", "-A"]);
    return spawnSync(program, ["run"], { cwd, env, encoding: "utf8" });
  };
  assert.match(stage(`${page("old")}\n`).stdout, /dsx check\.+Passed/);
  const { status, stdout } = stage(page("old fresh"));
  assert.equal(status, 1);
  assert.match(stdout, /no prop "fresh"/);
});
