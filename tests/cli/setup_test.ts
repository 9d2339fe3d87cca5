import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { CATALOG, INVENTED_PROP, projectWithCatalog, snapshot } from "../lookups/fixture.ts";
import { BINARY, dsx } from "../support/dsx.ts";
import { project } from "../support/project.ts";

Deno.test("setup changes nothing until it is told to, and --remove undoes it", async () => {
  const cwd = projectWithCatalog({ "CLAUDE.md": "Ours.\n" });
  const before = snapshot(cwd);
  assert.match(
    (await dsx(["setup", "--print", "--yes"], { cwd })).stdout,
    /update CLAUDE\.md[^]*\+ <!-- dsx:start/,
  );
  const unasked = await dsx(["setup"], { cwd });
  assert.deepEqual([unasked.code, /--yes/.test(unasked.stderr)], [2, true]);
  assert.deepEqual(snapshot(cwd), before);
  assert.equal((await dsx(["setup", "--yes", "--json"], { cwd })).json.changes.length, 12);
  assert.match((await dsx(["setup"], { cwd })).stdout, /^Nothing to change/);
  assert.equal((await dsx(["setup", "--remove", "--yes"], { cwd })).code, 0);
  assert.deepEqual(snapshot(cwd), before);
});

Deno.test("a settings file that does not parse stops setup before any change", async () => {
  const cwd = projectWithCatalog({ ".cursor/mcp.json": "{ oops" });
  const before = snapshot(cwd);
  const { code, stderr } = await dsx(["setup", "--yes"], { cwd });
  assert.equal(code, 2);
  assert.match(stderr, /\.cursor\/mcp\.json: it is not valid JSON[^]*--agent/);
  assert.deepEqual(snapshot(cwd), before);
  assert.equal((await dsx(["setup", "--yes", "--agent", "claude"], { cwd })).code, 0);
});

Deno.test("after setup --catalog, plain commands find that catalog", async () => {
  const cwd = project({ "design/catalog.json": serializeCatalog(CATALOG) });
  const before = snapshot(cwd);
  await dsx(["setup", "--yes", "--catalog", "design/catalog.json"], { cwd });
  assert.match((await dsx(["list"], { cwd })).stdout, /Button/);
  await dsx(["setup", "--remove", "--yes"], { cwd });
  assert.deepEqual(snapshot(cwd), before);
});

const cwd = projectWithCatalog({
  "src/bad.tsx": INVENTED_PROP,
  "src/good.tsx": INVENTED_PROP.replace(" sparkle", ""),
  "notes.md": "",
});
await dsx(["setup", "--yes"], { cwd });

function runHook(command, payload, env = {}) {
  const { status, stdout, stderr } = spawnSync("/bin/sh", [
    "-c",
    `printf %s "$PAYLOAD" 2>/dev/null | { ${command}; }`,
  ], {
    cwd,
    env: { PATH: dirname(BINARY), HOME: project(), PAYLOAD: JSON.stringify(payload), ...env },
    encoding: "utf8",
  });
  assert.equal(status, 0);
  return stdout + stderr;
}

const grouped = {
  call: (item) => item.hooks[0].command,
  told: (reply) => reply.hookSpecificOutput.additionalContext,
};
const HOOKS = {
  ".claude/settings.json": {
    ...grouped,
    edit: (file_path) => ({ tool_name: "Edit", tool_input: { file_path } }),
  },
  ".codex/hooks.json": {
    ...grouped,
    edit: (path) => ({
      tool_name: "apply_patch",
      tool_input: { command: `*** Begin Patch\n*** Update File: ${path}\n` },
    }),
  },
  ".github/hooks/dsx.json": {
    call: (item) => item.bash,
    told: (reply) => reply.additionalContext,
    edit: (path) => ({ toolName: "edit", toolArgs: JSON.stringify({ path }) }),
  },
  ".cursor/hooks.json": {
    call: (item) => item.command,
    told: (reply) => reply.additional_context,
    edit: (file_path) => ({
      workspace_roots: [cwd],
      tool_name: "Write",
      tool_input: { file_path },
    }),
  },
};

for (const [file, { call, told, edit }] of Object.entries(HOOKS)) {
  Deno.test(`the hooks in ${file} speak only when they have something to say`, () => {
    const { hooks } = JSON.parse(readFileSync(join(cwd, file), "utf8"));
    const [onStart, onEdit] = Object.values(hooks).map(([item]) => call(item));
    assert.match(told(JSON.parse(runHook(onStart, {}))), /^Design system: @acme\/ui/);
    assert.match(
      told(JSON.parse(runHook(onEdit, edit("src/bad.tsx")))),
      /src\/bad\.tsx:2:.*sparkle/,
    );
    for (const path of ["src/good.tsx", "notes.md", "gone.tsx"]) {
      assert.equal(runHook(onEdit, edit(path)), "");
    }
    assert.equal(
      runHook(onEdit, { tool_name: "Read", tool_input: { file_path: "src/bad.tsx" } }),
      "",
    );
    const withoutDsx = { PATH: project() };
    assert.match(
      runHook(onStart, {}, withoutDsx) + runHook(onEdit, edit("src/bad.tsx"), withoutDsx),
      // Cursor's command also runs in PowerShell, so it has no guard, and the shell complains.
      file.includes("cursor") ? /^(.*not found\n)*$/ : /^$/,
    );
  });
}

Deno.test("a hook never fails the agent, whatever its input or catalog", async () => {
  const broken = project({ ".dsx/catalog.json": "{" });
  for (
    const [event, options] of [["edit", { cwd, stdin: "not json" }], ["start", { cwd: broken }]]
  ) {
    const { code, stdout } = await dsx(["hook", event], options);
    assert.deepEqual([code, stdout], [0, ""]);
  }
});
