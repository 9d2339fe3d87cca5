import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { scriptedEnv } from "../support/agent_clis.ts";
import { TEST_PATH } from "../support/dsx.ts";
import {
  experimentProject,
  GOOD_PAGE,
  repliesIn,
  shellArm,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { OWN_HELP, OWN_HELP_FILES as files } from "../support/own_help.ts";
import { project } from "../support/project.ts";
import { scriptedModel } from "../support/scripted_model.ts";

/** The count of reads that an agent with no transcript gets here: null without access times. */
function seen(reads) {
  const file = join(project({ a: "a" }), "a");
  utimesSync(file, 1, new Date());
  readFileSync(file);
  return statSync(file).atimeMs > 1000 ? reads : null;
}

const useIn = (lab) => openRun(lab.out).trials.map(({ helpUse }) => helpUse);
const NO_USE = { "acme CLI": 0, "ds MCP server": 0, "acme-ui skill": 0, "manual/": 0 };

Deno.test("a command agent's use of the team's CLI, server, skill and docs is reported", async () => {
  const uses = `acme show 'a b'; acme nope; node ask.mjs; cat manual/button.md; ${WRITE_GOOD}`;
  const lab = experimentProject({
    arms: [
      shellArm("bare", `ls -A; ${WRITE_GOOD}`),
      shellArm("idle", WRITE_GOOD, { context: OWN_HELP }),
      shellArm("keen", uses, { context: OWN_HELP }),
    ],
  }, { files });
  const { json } = await lab.run();
  const [bare, , keen] = repliesIn(lab.out);
  assert.doesNotMatch(bare, /manual|\.agents/);
  assert.equal(keen.trim(), "About a b\nButton is calm\nUse Button.");
  const unread = { ...NO_USE, "acme-ui skill": seen(0), "manual/": seen(0) };
  assert.deepEqual(useIn(lab), [
    undefined,
    unread,
    { ...unread, "acme CLI": 2, "ds MCP server": 1, "manual/": seen(1) },
  ]);
  assert.deepEqual(
    openRun(lab.out).trials[2].lookups.map(({ tool, query, failed }) => [tool, query, failed]),
    [["acme", "show a b", undefined], ["acme", "nope", true], [
      "lookup",
      '{"name":"Button"}',
      undefined,
    ]],
  );
  assert.deepEqual(json.help.find(({ arm, help }) => arm === "keen" && help === "acme CLI"), {
    arm: "keen",
    help: "acme CLI",
    trials: 1,
    usedIn: 1,
    uses: 2,
    failed: 1,
  });
  const { stdout } = await lab.dsx(["report", "out"]);
  assert.match(stdout, /acme CLI +keen +1 of 1 trial +2/);
  assert.match(stdout, /idle used .?acme CLI.? in none of its 1 trial/);
});

Deno.test("a command agent's calls to a server at a URL are passed on and recorded", async () => {
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const text = `${request.headers.get("x-team")} at ${new URL(request.url).pathname}`;
    const reply = { id: (await request.json()).id, result: { content: [{ type: "text", text }] } };
    const headers = { "content-type": "text/event-stream" };
    return new Response(`event: message\ndata: ${JSON.stringify(reply)}\n\n`, { headers });
  });
  const ds = { url: `http://127.0.0.1:${server.addr.port}/mcp`, headers: { "x-team": "blue" } };
  const arm = shellArm("a", `node ask.mjs; ${WRITE_GOOD}`, { context: { mcp: { ds } } });
  const lab = experimentProject({ arms: [arm] }, { files });
  await lab.run();
  await server.shutdown();
  assert.deepEqual([repliesIn(lab.out)[0].trim(), ...useIn(lab)], ["blue at /mcp", {
    "ds MCP server": 1,
  }]);
});

Deno.test("the built-in agent gets the CLI as a tool, and only its reads of the docs count", async () => {
  const tool = (name, input) => ({ tool: { name, input } });
  await using model = scriptedModel([
    tool("acme", { args: ["show", "Button"] }),
    tool("read_file", { path: ".agents/skills/acme-ui/SKILL.md" }),
    tool("search_files", { text: "Use Button" }),
    tool("list_files", {}),
    { write: { path: "src/App.tsx", content: `${GOOD_PAGE}// See manual/button.md` } },
  ]);
  const lab = experimentProject({ arms: [{ id: "a", agent: "anthropic", context: OWN_HELP }] }, {
    files,
  });
  await lab.run([], scriptedEnv(model.url));
  assert.match(model.requests[1].text, /About Button/);
  assert.deepEqual(useIn(lab), [{ ...NO_USE, "acme CLI": 1, "acme-ui skill": 1, "manual/": 1 }]);
});

Deno.test("a hand-off's use of its help is recorded", async () => {
  const lab = experimentProject({ arms: [{ id: "a", agent: "handoff", context: OWN_HELP }] }, {
    files,
  });
  const args = ["--handoff-dir", project()];
  const [{ workspace, prompt, reply }] = (await lab.run(args)).json.handoffs;
  assert.match(readFileSync(prompt, "utf8"), /`\.\.\/bin\/acme`/);
  execFileSync("sh", [
    "-c",
    `../bin/acme show Button; node ask.mjs; cat .agents/skills/*/*; ${WRITE_GOOD}`,
  ], {
    cwd: workspace,
    env: { PATH: TEST_PATH, DSX_MCP_CONFIG: "../mcp.json" },
  });
  writeFileSync(reply, "Done.");
  await lab.run(args);
  assert.deepEqual(useIn(lab), [
    { "acme CLI": 1, "ds MCP server": 1, "acme-ui skill": seen(1), "manual/": seen(0) },
  ]);
});

Deno.test("an edit to the team's help makes new trials, and a missing program costs none", async () => {
  const lab = experimentProject({ arms: [shellArm("a", WRITE_GOOD, { context: OWN_HELP })] }, {
    files,
  });
  const action = async () => (await lab.run(["--dry-run"])).json.trials[0].action;
  await lab.run();
  assert.equal(await action(), "reused");
  writeFileSync(join(lab.folder, "tools/acme.mjs"), "console.log('Better')");
  assert.equal(await action(), "run");
  const absent = experimentProject({
    arms: [shellArm("a", WRITE_GOOD, { context: { cli: "acme" } })],
  });
  assert.match((await absent.run()).json.trials[0].reason, /"acme" is neither on PATH/);
});

for (
  const [context, message] of [
    [{ skill: "manual" }, /there is no SKILL\.md/],
    [{ cli: "tools/gone.mjs" }, /no such program/],
    [{ cli: "npx @acme/cli" }, /needs a name of its own[^]*\{cli: \{NAME: /],
  ]
) {
  Deno.test(`${JSON.stringify(context)} is refused`, async () => {
    const lab = experimentProject({ arms: [shellArm("a", "true", { context })] }, { files });
    assert.match((await lab.run(["--dry-run"])).stderr, message);
  });
}
