import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { appendFileSync, chmodSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { applyPlan } from "../../src/setup/apply_plan.ts";
import { planRemoval, planSetup } from "../../src/setup/plan.ts";
import { CATALOG, snapshot } from "../lookups/fixture.ts";
import { project } from "../support/project.ts";
import { saved, savings } from "../support/saved_text.ts";

const AGENTS = ["codex", "cursor"];
const plan = (root) => planSetup(root, AGENTS, CATALOG);
const remove = (root) => applyPlan(planRemoval(root, AGENTS));
const read = (root) => readFileSync(join(root, "AGENTS.md"), "utf8");
const MARKED = "<!-- dsx:start -->\nOur own words.\n<!-- dsx:end -->\n";

const QUOTES = {
  "backticks": `\`\`\`md\n${MARKED}\`\`\`\n`,
  "tildes": `~~~\n${MARKED}~~~`,
  "a fence in a fence": `\`\`\`\`\n\`\`\`\n${MARKED}\`\`\`\n\`\`\`\`\n`,
  "two fences": "```\n<!-- dsx:start -->\n```\nOur own words.\n```\n<!-- dsx:end -->\n```\n",
  "one marker alone": "```\n<!-- dsx:end -->\n```\n",
};

for (const [name, quote] of Object.entries(QUOTES)) {
  Deno.test(`setup leaves markers that are quoted: ${name}`, () => {
    const text = `# Notes\n\n${quote}`;
    const root = project({ "AGENTS.md": text });
    applyPlan(plan(root));
    assert.ok(read(root).startsWith(text) && read(root).includes("written by dsx setup"));
    assert.deepEqual(plan(root).changes, []);
    remove(root);
    assert.equal(read(root), text);
  });
}

Deno.test("setup names a fence that is never closed, a read-only file and a narrow encoding, and changes nothing", () => {
  const wide = { ...CATALOG, name: "設計" };
  for (
    const [content, mode, cause] of [
      [`\`\`\`\n${MARKED}`, 0o644, /fence on line 1 is never closed/],
      ["a\n~~~sh\nls\n", 0o644, /fence on line 2 is never closed/],
      ["Ours.\n", 0o444, /read-only/],
      [Buffer.from("caf\xe9\n", "latin1"), 0o644, /encoding cannot hold/],
    ]
  ) {
    const root = project({ "AGENTS.md": content });
    chmodSync(join(root, "AGENTS.md"), mode);
    const before = snapshot(root);
    assert.throws(() => applyPlan(planSetup(root, AGENTS, wide)), cause);
    assert.deepEqual(snapshot(root), before);
  }
});

Deno.test("setup keeps what was written while it waited for a yes, and the file's mode", () => {
  const root = project({ "AGENTS.md": "Ours.\n" });
  chmodSync(join(root, "AGENTS.md"), 0o666);
  const shown = plan(root);
  appendFileSync(join(root, "AGENTS.md"), "Written meanwhile.\n");
  assert.deepEqual(applyPlan(shown).redone, ["AGENTS.md"]);
  assert.match(read(root), /^Ours\.\nWritten meanwhile\.\n\n<!-- dsx:start/);
  assert.equal(statSync(join(root, "AGENTS.md")).mode & 0o777, 0o666);
});

Deno.test("setup and its removal give back every byte, in any encoding and mix of line endings", () => {
  const files = {
    "AGENTS.md": "# Café\n\nOne.\nTwo.\n\n",
    ".cursor/mcp.json":
      '{\n  "é": 1,\n  "mcpServers": {\n    "a": {\n      "command": "x"\n    }\n  }\n}\n',
    ".codex/config.toml": '# é\nmodel = "m"\n[a]\nb = 1',
  };
  fc.assert(
    fc.property(savings, (saving) => {
      const entries = Object.entries(files).map(([path, text]) => [path, saved(text, saving)]);
      const root = project(Object.fromEntries(entries));
      applyPlan(plan(root));
      assert.deepEqual(plan(root).changes, []);
      remove(root);
      for (const [path, bytes] of entries) {
        assert.deepEqual(readFileSync(join(root, path)), bytes, path);
      }
    }),
    { seed: 2, numRuns: 40 },
  );
});
