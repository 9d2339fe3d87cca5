// What dsx asks of an agent's CLI, seen with a stand-in. tests/slow/agents runs the real ones.
import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { TEST_PATH } from "../support/dsx.ts";
import { contentsOf, experimentProject, repliesIn, WRITE_GOOD } from "../support/experiment.ts";
import { project } from "../support/project.ts";

const SAY = `printf '{"type":"assistant","message":{"content":[{"type":"text","text":"%s"}]}}\\n'`;
const FINISH = `${WRITE_GOOD}; echo '{"type":"result","is_error":false,"total_cost_usd":0.1}'`;

function withClaude(script, env) {
  const bin = project({
    claude: `#!/bin/sh\n[ "$1" = --version ] && echo 1.0.0 && exit\n${script}\n`,
  });
  chmodSync(join(bin, "claude"), 0o755);
  return { PATH: `${bin}:${TEST_PATH}`, ...env };
}

const claudeProject = (arm, options) =>
  experimentProject({ sandbox: "off", arms: [{ id: "a", agent: "claude-code", ...arm }] }, options);

Deno.test("Bedrock and Vertex need no Anthropic key, and only they get a cloud's variables", async () => {
  const script = `${SAY} "$CLAUDE_CODE_USE_VERTEX,$AWS_REGION"; ${FINISH}`;
  const env = withClaude(script, { AWS_REGION: "eu-west-1" });
  const [bedrock, vertex] = [
    claudeProject(),
    claudeProject({ env: { CLAUDE_CODE_USE_VERTEX: 1 } }),
  ];
  await bedrock.run([], { ...env, CLAUDE_CODE_USE_BEDROCK: "1" });
  await vertex.run([], env);
  assert.deepEqual([...repliesIn(bedrock.out), ...repliesIn(vertex.out)], [",eu-west-1", "1,"]);
});

Deno.test("proxies and custom headers reach the agent, and their secrets no file", async () => {
  const lab = claudeProject();
  const script = `${SAY} "$https_proxy $no_proxy \${ANTHROPIC_CUSTOM_HEADERS#* }"; ${FINISH}`;
  await lab.run(
    [],
    withClaude(script, {
      ANTHROPIC_API_KEY: "dummy-key",
      https_proxy: "http://ada:open-sesame@localhost:1",
      no_proxy: "localhost",
      ANTHROPIC_CUSTOM_HEADERS: "X-Gateway: gate-value",
    }),
  );
  assert.deepEqual(repliesIn(lab.out), ["http://ada:[secret]@localhost:1 localhost [secret]"]);
  assert.doesNotMatch(contentsOf(lab.out), /open-sesame|gate-value/);
});

Deno.test("the dry run says which credential pays, and takes --max-cost with no model", async () => {
  const env = withClaude("", {
    ANTHROPIC_API_KEY: "dummy-key",
    CLAUDE_CODE_OAUTH_TOKEN: "dummy-token",
  });
  const { code, stdout, stderr } = await claudeProject()
    .dsx(["run", "experiment.yaml", "--dry-run", "--max-cost", "5"], env);
  assert.equal(code, 0, stderr);
  assert.match(stdout, /Arm a: .*billed through ANTHROPIC_API_KEY/);
  assert.match(stderr, /through ANTHROPIC_API_KEY, not CLAUDE_CODE_OAUTH_TOKEN/);
});

Deno.test("a round of unknown cost takes all that it was allowed from the budget", async () => {
  const lab = claudeProject({ maxRoundCost: 1 }, { tasks: 3 });
  const env = withClaude(`${SAY} Working; kill -9 $$`, { ANTHROPIC_API_KEY: "dummy-key" });
  const { json, stderr } = await lab.run(["--max-cost", "2"], env);
  assert.deepEqual(json.trials.map(({ status }) => status).sort(), ["error", "error", "pending"]);
  assert.match(stderr, /its cost is unknown, so the \$1\.00/);
});

Deno.test("maxRoundCost is refused for a model with no price", async () => {
  const lab = claudeProject({ agent: "anthropic", model: "house-model", maxRoundCost: 1 });
  const { code, stderr } = await lab.run([], {
    ANTHROPIC_API_KEY: "dummy-key",
    ANTHROPIC_BASE_URL: "http://127.0.0.1:1",
  });
  assert.equal(code, 2);
  assert.match(stderr, /Cannot keep to maxRoundCost[^]*price: /);
});

Deno.test("the estimate does not take a round for one long request", async () => {
  const { json } = await claudeProject({ agent: "codex", model: "gpt-5.5" }).run(["--dry-run"]);
  // 42k tokens at $5, 300k cached at $0.50 and 8k of output at $30.
  assert.equal(json.estimate.cost[0].toFixed(2), "0.60");
});
