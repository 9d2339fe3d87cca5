import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { stringify } from "smol-toml";
import { INVENTED_PROP, projectWithCatalog } from "../../lookups/fixture.ts";
import { agentClis, scriptedEnv } from "../../support/agent_clis.ts";
import { BINARY, dsx } from "../../support/dsx.ts";
import { project } from "../../support/project.ts";
import { scriptedModel } from "../../support/scripted_model.ts";

// Each CLI is told to trust the folder, and nothing about dsx: that must come from setup's files.
const FLAGS = {
  claude:
    "-p --model claude-sonnet-5-6 --permission-mode dontAsk --tools Write,Skill --allowedTools Write,mcp__dsx --setting-sources project,local",
  copilot:
    "--model claude-sonnet-4.6 --no-ask-user --disable-builtin-mcps --no-auto-update --allow-all-tools --trust-folder",
  codex: "exec --trust --dangerously-bypass-hook-trust -",
};

const NO_OTHER_TRAFFIC = {
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  CLAUDE_CODE_DISABLE_OFFICIAL_MARKETPLACE_AUTOINSTALL: "1",
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1",
  DISABLE_TELEMETRY: "1",
  DISABLE_ERROR_REPORTING: "1",
  DISABLE_AUTOUPDATER: "1",
  COPILOT_AUTO_UPDATE: "false",
};

const codexConfig = (url) =>
  stringify({
    model: "gpt-5.5",
    model_provider: "scripted",
    model_providers: {
      scripted: {
        name: "scripted",
        base_url: `${url}/v1`,
        env_key: "OPENAI_API_KEY",
        wire_api: "responses",
      },
    },
    approval_policy: "never",
    sandbox_mode: "workspace-write",
    web_search: "disabled",
    check_for_update_on_startup: false,
    analytics: { enabled: false },
    feedback: { enabled: false },
    otel: { exporter: "none", metrics_exporter: "none" },
    features: { plugins: false, remote_plugin: false, apps: false },
  });

/** Sets a project up, has the agent look Button up and misuse it, and gives its last request. */
async function sentToModel(agent, files, { hasDsx = true } = {}) {
  const clis = agentClis();
  const cwd = projectWithCatalog(files);
  execFileSync("git", ["init", "-q"], { cwd });
  assert.equal((await dsx(["setup", "--yes"], { cwd })).code, 0);
  await using model = scriptedModel([
    ...hasDsx ? [{ mcp: { server: "dsx", tool: "show", input: { names: ["Button"] } } }] : [],
    { write: { path: join(cwd, "page.tsx"), content: INVENTED_PROP } },
  ]);
  const home = project({ ".codex/config.toml": codexConfig(model.url) });
  const child = new Deno.Command(join(clis.bin, agent), {
    args: FLAGS[agent].split(" "),
    cwd,
    clearEnv: true,
    env: {
      ...scriptedEnv(model.url),
      ...NO_OTHER_TRAFFIC,
      HOME: home,
      CODEX_HOME: join(home, ".codex"),
      XDG_CACHE_HOME: clis.cache,
      PATH: hasDsx ? `${dirname(BINARY)}:${clis.path}` : clis.path,
    },
    stdin: "piped",
    stdout: "null",
    stderr: "piped",
    signal: AbortSignal.timeout(120_000),
  }).spawn();
  await new Blob(["Write a page."]).stream().pipeTo(child.stdin);
  const { code, stderr } = await child.output();
  assert.equal(code, 0, new TextDecoder().decode(stderr));
  return model.requests.at(-1).text;
}

const MARKS = {
  instructions: /do not rebuild what it has/g,
  overview: /Design system: @acme\/ui/g,
  mcpAnswer: /How loud it is/g,
  finding: /page\.tsx:2:\d+ error unknown-prop/g,
};
const tally = (text) =>
  Object.fromEntries(
    Object.entries(MARKS).map(([name, mark]) => [name, text.match(mark)?.length ?? 0]),
  );

for (const agent of Object.keys(FLAGS)) {
  Deno.test(`${agent} sends the guidance, the skill, an MCP answer and the finding, once each`, async () => {
    const sent = await sentToModel(agent, {});
    assert.deepEqual(tally(sent), { instructions: 1, overview: 1, mcpAnswer: 1, finding: 1 });
    assert.match(sent, /dsx-design-system/);
  });

  Deno.test(`${agent} works undisturbed for a teammate who has no dsx`, async () => {
    const sent = await sentToModel(agent, {}, { hasDsx: false });
    assert.deepEqual(tally(sent), { instructions: 1, overview: 0, mcpAnswer: 0, finding: 0 });
    assert.doesNotMatch(sent, /dsx: (command )?not found/);
  });
}

for (
  const [agent, files] of [
    ["claude", { "CLAUDE.md": "Own rule." }],
    ["claude", { ".claude/CLAUDE.md": "Own rule." }],
    ["claude", { "CLAUDE.md": "@AGENTS.md", "AGENTS.md": "Own rule." }],
    ["claude", { "CLAUDE.local.md": "Own rule." }],
    ["claude", { "AGENTS.md": "Own rule.", ".claude/settings.json": '{\n  "env": {}\n}' }],
    ["codex", { "AGENTS.override.md": "Own rule." }],
  ]
) {
  Deno.test(`${agent} reads the guidance beside the user's ${Object.keys(files).join(" and ")}`, async () => {
    const sent = await sentToModel(agent, files);
    assert.equal(tally(sent).instructions, 1);
    assert.match(sent, /Own rule/);
  });
}
