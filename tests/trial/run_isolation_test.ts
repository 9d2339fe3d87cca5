import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { scriptedEnv } from "../support/agent_clis.ts";
import {
  experimentProject,
  linesOf,
  repliesIn,
  shellArm,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { project } from "../support/project.ts";
import { scriptedModel } from "../support/scripted_model.ts";

const looking = (id, command, rest) => shellArm(id, `${command}; ${WRITE_GOOD}`, rest);

Deno.test("each trial has a fresh HOME and workspace outside the project, and only named variables", async () => {
  const look = "ls -A $HOME; ls; touch $HOME/memory left-over; env | cut -d= -f1";
  const places = join(project(), "places");
  const lab = experimentProject({
    repeats: 2,
    arms: [looking("a", `${look}; echo $PWD $HOME >> ${places}`, { env: { NAMED: 1 } })],
  });
  await lab.run(["--jobs", "1"], { UNNAMED: "1", ANTHROPIC_API_KEY: "not-for-this-agent" });
  const [first, second] = repliesIn(lab.out);
  assert.equal(first, second);
  assert.match(first, /^NAMED$/m);
  assert.doesNotMatch(first, /memory|left-over|UNNAMED|ANTHROPIC/);
  const folders = linesOf(places).flatMap((line) => line.split(" "));
  assert.equal(new Set(folders).size, 4);
  assert.ok(folders.every((folder) => !folder.startsWith(lab.folder) && !existsSync(folder)));
});

Deno.test("a project that is its own template gives away no answer, key or help", async () => {
  const look = "cat; find . -type f | sort; cat AGENTS.md";
  const write = "; cp app/good.txt page.tsx";
  const lab = experimentProject({}, {
    files: {
      "experiment.yaml":
        `template: .\ntasks: [tasks/t1]\ngraders: [check]\nagent: command\ncommand: ${
          look + write
        }\n` +
        "arms:\n  - id: bare\n  - id: cli\n    context: cli\n",
      "tasks/t1/task.yaml": "expect: {components: [Button]}",
      "tasks/t1/hidden/src/page.test.tsx": "",
      "tasks/unused/prompt.md": "Another.",
      "tasks/unused/task.yaml": "expect: {components: [Button]}",
      "other.yaml": "tasks: [x]\narms: []\n",
      ".gitignore": "built/\n",
      "built/page.js": "",
      ".env": "KEY=1",
      ".git/config": "",
      "node_modules/x/index.js": "",
      "AGENTS.md": "Our own words.\n",
      "dsx.json": {},
    },
  });
  assert.equal((await lab.dsx(["setup", "--yes", "--agent", "claude"])).code, 0);
  await lab.dsx(["run", "experiment.yaml", "--out", "earlier"]);
  await lab.run();
  const [bare, cli] = repliesIn(lab.out);
  const files = [
    "./.gitignore",
    "./AGENTS.md",
    "./app/bad.txt",
    "./app/good.txt",
    "./app/src/App.tsx",
  ];
  assert.deepEqual(bare.match(/^\.\/.*/gm), files);
  assert.deepEqual(cli.match(/^\.\/.*/gm), ["./.dsx/catalog.json", ...files, "./dsx.json"]);
  assert.match(bare, /Our own words/);
  assert.doesNotMatch(bare, /dsx|Button/);
  assert.doesNotMatch(cli, /Button/);
});

Deno.test("dependencies are installed once, and no trial can change another's", async () => {
  const installs = join(project(), "installs");
  const install =
    `echo once >> ${installs}; mkdir -p node_modules/a node_modules/b; echo one > node_modules/a/i.js; ` +
    "echo two > node_modules/b/i.js; ln -s a node_modules/link; echo $REGISTRY_TOKEN | wc -c > node_modules/saw-token";
  const look = "find node_modules | sort; cat node_modules/*/i.js node_modules/saw-token";
  const vandalise = [
    "touch -r node_modules/a/i.js stamp; echo ONE > node_modules/a/i.js; touch -r stamp node_modules/a/i.js",
    "rm -r node_modules/b; echo new > node_modules/a/new.js; ln -sfn b node_modules/link",
    "rm -r node_modules",
    "mv node_modules elsewhere; ln -s elsewhere node_modules",
    "true",
  ];
  const lab = experimentProject({
    install,
    arms: vandalise.map((command, i) => looking(`arm${i}`, `${look}; ${command}`)),
  });
  await lab.run(["--jobs", "1"], { REGISTRY_TOKEN: "abc" });
  const replies = repliesIn(lab.out);
  assert.match(replies[0], /one\ntwo\none\n *4\n$/);
  assert.equal(new Set(replies).size, 1);
  await lab.dsx(["run", "experiment.yaml", "--out", "again", "--jobs", "5"]);
  assert.deepEqual(repliesIn(join(lab.folder, "again")), replies);
  assert.deepEqual(linesOf(installs), ["once"]);
});

Deno.test("a template's empty folders are there to write to", async () => {
  const lab = experimentProject({ arms: [shellArm("a", "cp good.txt pages/a.tsx")] });
  mkdirSync(join(lab.folder, "app/pages"));
  assert.equal((await lab.run()).json.trials[0].status, "done");
});

Deno.test("where no package manager works, the template's own node_modules is copied", async () => {
  const lab = experimentProject({
    arms: [looking("a", "cat node_modules/ui/a; echo x > node_modules/ui/a")],
  }, {
    files: { "app/package.json": { dependencies: { ui: "1" } }, "app/node_modules/ui/a": "ours" },
  });
  const broken = project();
  writeFileSync(join(broken, "npm"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  assert.match(
    (await lab.run([], { PATH: `${broken}:/usr/bin:/bin` })).stderr,
    /own node_modules instead/,
  );
  assert.deepEqual([repliesIn(lab.out), linesOf(join(lab.folder, "app/node_modules/ui/a"))], [[
    "ours",
  ], ["ours"]]);
});

Deno.test("an install that fails stops the run before any agent starts", async () => {
  const lab = experimentProject({
    install: "echo no registry >&2; exit 1",
    arms: [looking("a", "true")],
  });
  const { code, stderr } = await lab.run();
  assert.equal(code, 2);
  assert.match(stderr, /Cannot install[^]*no registry[^]*`install`/);
});

Deno.test("an agent cannot hide its work, or have other files recorded as it", async () => {
  const outside = project({ "private.txt": "not the agent's" });
  const tricks =
    `echo hidden.tsx > .gitignore; cp bad.txt hidden.tsx; ln -s ${outside}/private.txt link.txt; ` +
    `ln -s ${outside} folder; mkfifo pipe; printf '\\0\\377' > picture.png; rm good.txt`;
  const lab = experimentProject({ arms: [shellArm("a", tricks)] });
  const { json, stderr } = await lab.run();
  assert.equal(json.trials[0].scores.findings, 2);
  assert.match(stderr, /3 paths could not be recorded/);
  const run = openRun(lab.out);
  assert.deepEqual([...run.roundDetails(run.trials[0])[0].changes.keys()], [
    ".gitignore",
    "good.txt",
    "hidden.tsx",
  ]);
});

Deno.test("each context gives its own help, and they combine", async () => {
  const look = "cat; find . -name '*.md' | sort; cat ${DSX_MCP_CONFIG:-/dev/null}";
  const contexts = {
    none: "none",
    skill: "skill",
    docs: ["docs", { docs: "OURS.md" }],
    prompts: ["extra-prompts", { prompt: "house.md" }],
    servers: ["mcp", "task-mcp", { mcp: "servers.json" }],
  };
  const lab = experimentProject({
    arms: [
      ...Object.entries(contexts).map(([id, context]) => looking(id, look, { context })),
      looking("cli", "dsx show Button", { context: "cli" }),
    ],
  }, {
    files: {
      "OURS.md": "Our reference",
      "house.md": "House style",
      "tasks/t1/extra-prompt-01.md": "Extra one",
      "tasks/t1/mcp.config.json": { theirs: { type: "http", url: "http://127.0.0.1:1/mcp" } },
      "servers.json": { mcpServers: { local: { command: "node", args: ["server.mjs"] } } },
      "server.mjs": "",
    },
  });
  await lab.run();
  const [none, skill, docs, prompts, servers, cli] = repliesIn(lab.out);
  assert.doesNotMatch(none, /\.md|dsx|Extra|House/);
  assert.match(skill, /^\.\/\.agents\/skills\/[\w-]+\/SKILL\.md$/m);
  assert.match(docs, /^\.\/DESIGN_SYSTEM\.md\n\.\/OURS\.md$/m);
  assert.match(prompts, /Extra one\n\nHouse style/);
  assert.match(servers, /"theirs"[^]*"local"[^]*<experiment>\/server\.mjs[^]*"dsx"/);
  assert.match(cli, /tone/);
  const run = openRun(lab.out);
  assert.deepEqual(run.trials[5].lookups.map(({ tool, query }) => [tool, query]), [[
    "show",
    "Button",
  ]]);
  assert.ok(run.trials.every((trial) => run.roundDetails(trial)[0].changes.size === 1));
});

Deno.test("a missing sandbox is warned of and recorded, or refused where one is required", async () => {
  await using model = scriptedModel([]);
  const env = { ...scriptedEnv(model.url), PATH: project() };
  const arms = [{ id: "a", agent: "anthropic" }];
  const lab = experimentProject({ arms });
  assert.match((await lab.run([], env)).stderr, /Running without a sandbox/);
  assert.equal(openRun(lab.out).record.sandbox, "none");
  const { code, stderr } = await experimentProject({ arms, sandbox: "required" }).run([], env);
  assert.deepEqual([code, model.requests.length], [2, 1]);
  assert.match(stderr, /requires a sandbox/);
});

Deno.test("the context index follows the project's own instructions, for its arm only", async () => {
  const lab = experimentProject({
    arms: [
      looking("bare", "cat AGENTS.md"),
      looking("index", "cat AGENTS.md", { context: "index" }),
    ],
  }, { files: { "app/AGENTS.md": "Our own words.\n" } });
  await lab.run();
  const [bare, index] = repliesIn(lab.out);
  assert.doesNotMatch(bare, /Button/);
  assert.match(index, /^Our own words\.\n\n### Component index[^]*^Button\b/m);
});
