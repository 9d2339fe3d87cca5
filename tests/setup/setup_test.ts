import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { mkdirSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { AGENT_IDS } from "../../src/setup/hooks/payloads.ts";
import { AGENT_SETUPS } from "../../src/setup/agents.ts";
import { applyPlan } from "../../src/setup/apply_plan.ts";
import { ON_PATH } from "../../src/setup/launch.ts";
import { planRemoval, planSetup } from "../../src/setup/plan.ts";
import { changedLines } from "../../src/setup/preview.ts";
import { parseJson } from "../../src/system/data/json.ts";
import { project, ROOT, writeFiles } from "../support/project.ts";
import { CATALOG, snapshot } from "../lookups/fixture.ts";

const setUp = (root, agents = AGENT_IDS, catalog = CATALOG) =>
  applyPlan(planSetup(root, agents, catalog));
const remove = (root, agents = AGENT_IDS) => applyPlan(planRemoval(root, agents));
const read = (root, path) => readFileSync(join(root, path), "utf8");

const SETTINGS = `// ours
{
\t"permissions": { "allow": ["Bash(ls)"] }, // keep
\t"hooks": {
\t\t"SessionStart": [ ],
\t\t"PostToolUse": [
\t\t\t{ "matcher": "Edit", "hooks": [{ "type": "command", "command": "prettier" }] } // formats
\t\t],
\t}
}`;

const PROJECTS = {
  "an empty project": {},
  "files with comments and no last newline": {
    "AGENTS.md": "# Rules\n\nBe brief.",
    "CLAUDE.md": "Be kind.\n\n\n",
    ".claude/settings.json": SETTINGS,
    ".mcp.json": '{"mcpServers":{"other":{"command":"x"}}}',
    ".codex/config.toml": 'model = "m" # ours\n[mcp_servers.other]\ncommand = "x"',
  },
  "empty files and objects": {
    "AGENTS.md": "",
    ".mcp.json": "",
    ".claude/settings.json": "{\n}\n",
    ".cursor/hooks.json": '{"version":1}',
    ".cursor/mcp.json": '{ "mcpServers": {} }',
    ".codex/config.toml": "",
  },
  "files as Windows saves them": {
    "AGENTS.md": "\uFEFF# Règles\r\n\r\nOne.\r\n",
    "CLAUDE.md": "mixed\r\nendings\nhere\r\n",
    ".claude/settings.json": Buffer.from(`\uFEFF${SETTINGS.replaceAll("\n", "\r\n")}`, "utf16le"),
    ".codex/config.toml": 'model = "m"\r\n',
  },
  "a server that the user named dsx": {
    ".mcp.json": { mcpServers: { dsx: { command: "npx", args: ["dsx", "mcp"] } } },
    ".codex/config.toml": '[mcp_servers.dsx]\ncommand = "npx"\n',
  },
};

for (const [name, files] of Object.entries(PROJECTS)) {
  Deno.test(`setup repeats without change and is undone byte for byte: ${name}`, () => {
    const root = project(files);
    mkdirSync(join(root, ".github"));
    const before = snapshot(root);
    setUp(root);
    assert.match(read(root, "AGENTS.md"), /dsx show NAME/);
    assert.deepEqual(planSetup(root, AGENT_IDS, CATALOG).changes, []);
    remove(root);
    assert.deepEqual(snapshot(root), before);
  });
}

Deno.test("any settings file keeps its content, and gets its bytes back", async () => {
  const gap = fc.constantFrom("", " ", "\n", "\n    ", " // a, note ]\n", "/* }, */", "\n\n\t");
  const container = (open, close, members) =>
    fc.tuple(members, fc.array(gap, { minLength: 9, maxLength: 9 }), fc.boolean()).map(
      ([items, gaps, trailing]) =>
        open + items.map((item, i) => gaps[2 * i] + item + gaps[2 * i + 1]).join(",") +
        (trailing && items.length > 0 ? "," : "") + gaps[8] + close,
    );
  const some = (...options) => fc.tuple(...options).chain((all) => fc.shuffledSubarray(all));
  const field = (key, value) => value.map((text) => `"${key}": ${text}`);
  const items = container("[", "]", fc.subarray(['{"a": 1}', '"//"']));
  const hooks = container(
    "{",
    "}",
    some(field("SessionStart", items), field("PostToolUse", items), field("Stop", items)),
  );
  const settings = container("{", "}", some(field("hooks", hooks), fc.constant('"model": "m"')));
  const edit = AGENT_SETUPS.claude.hooks.by(ON_PATH);
  await fc.assert(
    fc.property(settings, (text) => {
      const blanks = {};
      const added = edit.add(text, blanks);
      const [before, after] = [parseJson(text, "before"), parseJson(added, "after")];
      assert.match(after.hooks.PostToolUse.pop().hooks[0].command, /dsx hook edit/);
      assert.deepEqual(after.hooks.PostToolUse, before.hooks?.PostToolUse ?? []);
      assert.equal(edit.add(added, blanks), added);
      assert.equal(edit.remove(added, blanks), text);
    }),
    { seed: 1, numRuns: 500 },
  );
});

Deno.test("what the user adds after setup survives an update and removal", () => {
  const root = project();
  setUp(root);
  const servers = JSON.parse(read(root, ".mcp.json"));
  servers.mcpServers.mine = { command: "x" };
  writeFiles(root, {
    "AGENTS.md": `Above.\n\n${read(root, "AGENTS.md")}\nBelow.\n`,
    ".mcp.json": servers,
    ".codex/config.toml": `${read(root, ".codex/config.toml")}\n[tools]\nweb = true\n`,
  });
  setUp(root, AGENT_IDS, { ...CATALOG, name: "Renamed" });
  assert.match(read(root, "AGENTS.md"), /^Above[^]*`Renamed`[^]*Below\.\n$/);
  remove(root);
  assert.equal(read(root, "AGENTS.md"), "Above.\n\nBelow.\n");
  assert.deepEqual(JSON.parse(read(root, ".mcp.json")), { mcpServers: { mine: { command: "x" } } });
  assert.equal(read(root, ".codex/config.toml"), "[tools]\nweb = true\n");
});

for (
  const [files, agent, expected] of [
    [{ "AGENTS.md": "a" }, "claude", "AGENTS.md"],
    [{ "AGENTS.md": "a", "CLAUDE.md": "b" }, "claude", "CLAUDE.md"],
    [{ "CLAUDE.md": "See @AGENTS.md" }, "claude", "AGENTS.md"],
    [{ ".claude/CLAUDE.md": "b" }, "claude", ".claude/CLAUDE.md"],
    [{ "../CLAUDE.md": "b" }, "claude", ".claude/rules/dsx.md"],
    [{ "../.claude/CLAUDE.md": "b" }, "claude", ".claude/rules/dsx.md"],
    [{ "AGENTS.md": "a", "AGENTS.override.md": "b" }, "codex", "AGENTS.override.md"],
  ]
) {
  Deno.test(`${agent} is told in ${expected}, given ${JSON.stringify(files)}`, () => {
    const root = join(project({ "app/package.json": {} }), "app");
    writeFiles(root, files);
    const told = planSetup(root, [agent], CATALOG).changes.filter(({ purposes }) =>
      purposes.has("instructions")
    );
    assert.deepEqual(told.map(({ path }) => path), [expected]);
  });
}

Deno.test("a CLAUDE.md that links to AGENTS.md stays a link, with one block", () => {
  const root = project({ "AGENTS.md": "Ours.\n" });
  symlinkSync("AGENTS.md", join(root, "CLAUDE.md"));
  setUp(root);
  assert.equal(readlinkSync(join(root, "CLAUDE.md")), "AGENTS.md");
  assert.equal(read(root, "AGENTS.md").match(/dsx:start/g).length, 1);
});

Deno.test("removing one agent leaves the files that another needs", () => {
  const [root, codexOnly] = [project(), project()];
  setUp(root);
  remove(root, ["claude", "copilot", "cursor"]);
  setUp(codexOnly, ["codex"]);
  assert.deepEqual(snapshot(root), snapshot(codexOnly));
});

for (
  const [path, content, cause] of [
    [".claude/settings.json", '{"hooks": ', /not valid JSON/],
    [
      ".claude/settings.json",
      '{"hooks": {"PostToolUse": {}}}',
      /"hooks.PostToolUse" is not a list/,
    ],
    [".mcp.json", "[]", /it is not an object/],
    [".codex/config.toml", "model = ", /not valid TOML/],
    [".codex/config.toml", "mcp_servers = {}", /not written as \[mcp_servers.NAME\]/],
    ["AGENTS.md", "<!-- dsx:start -->\nMine", /not one pair/],
  ]
) {
  Deno.test(`setup refuses ${path} holding ${JSON.stringify(content)}`, () => {
    assert.throws(() => planSetup(project({ [path]: content }), AGENT_IDS, CATALOG), cause);
  });
}

Deno.test("the preview shows no line of the user's own settings", () => {
  const root = project({ ".mcp.json": '{"mcpServers":{"other":{"env":{"KEY":"hunter2"}}}}' });
  const lines = planSetup(root, ["claude"], CATALOG).changes.flatMap(changedLines).join("\n");
  assert.match(lines, /"command": "dsx"/);
  assert.doesNotMatch(lines, /hunter2/);
});

Deno.test("Cursor's hooks need no POSIX shell, and replace those that did", () => {
  const hook = (event) => [{
    command: `command -v dsx >/dev/null 2>&1 && dsx hook ${event} --agent cursor || true`,
  }];
  const hooks = { sessionStart: hook("start"), postToolUse: hook("edit") };
  const [updated, removed] = [1, 2].map(() =>
    project({ ".cursor/hooks.json": { version: 1, hooks } })
  );
  setUp(updated, ["cursor"]);
  assert.deepEqual(JSON.parse(read(updated, ".cursor/hooks.json")).hooks.postToolUse, [
    { command: "dsx hook edit --agent cursor; exit 0" },
  ]);
  remove(removed, ["cursor"]);
  assert.doesNotMatch(JSON.stringify(snapshot(removed)), /dsx hook/);
});

Deno.test("a version 1 receipt is still honoured", () => {
  const root = project();
  setUp(root);
  writeFiles(root, { ".dsx/setup.json": read(ROOT, "tests/fixtures/formats/setup-v1.json") });
  remove(root);
  assert.deepEqual(snapshot(root), { ".codex": false, ".mcp.json": "{}\n" });
});

Deno.test("the index is in the instructions only, stays on a later run, and can be taken out", () => {
  const root = project({ "AGENTS.md": "Ours.\n" });
  const run = (catalog, index) => applyPlan(planSetup(root, ["codex"], catalog, { index }));
  run(CATALOG);
  const plain = read(root, "AGENTS.md");
  run(CATALOG, true);
  assert.match(read(root, "AGENTS.md"), /^Button\b/m);
  assert.doesNotMatch(read(root, ".agents/skills/dsx-design-system/SKILL.md"), /Button/);
  run({ ...CATALOG, components: [{ ...CATALOG.components[0], name: "Newcomer" }] });
  assert.match(read(root, "AGENTS.md"), /^Newcomer\b/m);
  run(CATALOG, false);
  assert.equal(read(root, "AGENTS.md"), plain);
  run(CATALOG, true);
  remove(root, ["codex"]);
  assert.equal(read(root, "AGENTS.md"), "Ours.\n");
});

Deno.test("where dsx is a dependency, agents run it through npx, and a change either way is followed", () => {
  const PLAIN = { "package.json": {} };
  const DEPENDS = { "package.json": { devDependencies: { dsx: "1" } } };
  const setUpAs = (...states) => {
    const root = project({ ".claude/settings.json": SETTINGS });
    for (const state of states) {
      writeFiles(root, state);
      setUp(root);
    }
    return root;
  };
  const root = setUpAs(PLAIN, DEPENDS);
  assert.deepEqual(JSON.parse(read(root, ".mcp.json")).mcpServers.dsx.args, [
    "--no-install",
    "dsx",
    "mcp",
  ]);
  assert.match(read(root, "AGENTS.md"), /`npx dsx check FILE`/);
  assert.deepEqual(snapshot(root), snapshot(setUpAs(DEPENDS)));
  assert.deepEqual(snapshot(setUpAs(DEPENDS, PLAIN)), snapshot(setUpAs(PLAIN)));
  writeFiles(root, PLAIN);
  remove(root);
  assert.deepEqual(
    snapshot(root),
    snapshot(project({ ...PLAIN, ".claude/settings.json": SETTINGS })),
  );
});
