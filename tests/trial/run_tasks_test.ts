import assert from "node:assert/strict";
import { join } from "node:path";
import { openRun } from "../../src/trial/recording/open_run.ts";
import { scriptedEnv } from "../support/agent_clis.ts";
import {
  contentsOf,
  experimentProject,
  linesOf,
  repliesIn,
  shellArm,
  WRITE_GOOD,
} from "../support/experiment.ts";
import { project } from "../support/project.ts";
import { scriptedModel } from "../support/scripted_model.ts";

const withHooks = (hooks, command = WRITE_GOOD, files = {}) =>
  experimentProject({ arms: [shellArm("a", command)] }, {
    files: { "tasks/t1/hooks.ts": hooks, ...files },
  });

Deno.test("the six hooks run in order around the agent, and their files are not its work", async () => {
  const order = join(project(), "order");
  const lab = withHooks(
    `import { appendFileSync, writeFileSync } from "node:fs";
     import { stages } from "./stages.ts";
     import { greeting } from "installed";
     export default Object.fromEntries(stages.map((stage: string) => [stage, async (args, log) => {
       await Promise.resolve();
       appendFileSync("${order}", [stage, args.taskName, args.scores?.findings].join(" ").trim() + "\\n");
       writeFileSync(args.projectPath + "/" + stage + ".txt", greeting);
       log.message("logged " + stage);
       console.log("not data");
     }]));`,
    `echo agent >> ${order}; ls *.txt; ${WRITE_GOOD}`,
    {
      "tasks/t1/stages.ts": `export const stages: string[] = ["prePrepareTrial", "postPrepareTrial",
        "preExecuteAgent", "postExecuteAgent", "preGrade", "postGrade"];`,
      "node_modules/installed/package.json": {
        name: "installed",
        type: "module",
        exports: "./main.js",
      },
      "node_modules/installed/main.js": 'export const greeting = "hello";',
    },
  );
  const { json } = await lab.run();
  assert.equal(json.trials[0].status, "done");
  assert.deepEqual(linesOf(order), [
    "prePrepareTrial t1",
    "postPrepareTrial t1",
    "preExecuteAgent t1",
    "agent",
    "postExecuteAgent t1",
    "preGrade t1",
    "postGrade t1 0",
  ]);
  assert.match(
    repliesIn(lab.out)[0],
    /postPrepareTrial.txt\npreExecuteAgent.txt\nprePrepareTrial.txt/,
  );
  const run = openRun(lab.out);
  assert.deepEqual([...run.roundDetails(run.trials[0])[0].changes.keys()], ["src/App.tsx"]);
  assert.equal(run.original(run.trials[0], "preExecuteAgent.txt"), "hello");
  assert.match(contentsOf(lab.out), /logged preGrade/);
});

Deno.test("a hook that throws is an error, and the agent's work is not paid for twice", async () => {
  const calls = join(project(), "calls");
  const hooks =
    `export default { preGrade() { if (!process.env.FIXED) throw new Error("no database"); } };`;
  const lab = withHooks(hooks, `echo x >> ${calls}; ${WRITE_GOOD}`);
  const { code, json, stderr } = await lab.run();
  assert.deepEqual([code, json.trials[0].status], [2, "error"]);
  assert.match(stderr, /the hook preGrade failed: no database/);
  assert.equal((await lab.run([], { FIXED: "1" })).code, 0);
  assert.equal(linesOf(calls).length, 1);
});

const UNLOADABLE = [
  [
    'import { a } from "absent"; export default { preGrade: a };',
    /imports absent, which is not installed[^]*npm install/,
  ],
  [
    'import { q } from "../../lib/quality/index.ts"; export default { calculateQuality: q };',
    /Delete that import and `calculateQuality`/,
  ],
  ["\nexport default {", /hooks\.ts: line 2/],
  ["export const preGrade = () => {};", /default export is not an object/],
];
Deno.test("hooks that cannot load say what to change, before any agent runs", async () => {
  for (const [hooks, message] of UNLOADABLE) {
    const { code, stderr } = await withHooks(hooks).run();
    assert.equal(code, 2);
    assert.match(stderr, message);
  }
});

Deno.test("a task in the layout of Storybook's evals runs from flags, on its own manifest", async () => {
  const stamp = {
    id: "stamp",
    name: "Stamp",
    description: "A small label.",
    import: 'import { Stamp } from "@acme/post";',
    stories: [{ name: "Basic", snippet: "const Basic = () => <Stamp>New</Stamp>;" }],
  };
  const lab = experimentProject({}, {
    files: {
      "tasks/t1/manifests/components.json": { v: 0, components: { stamp } },
      "tasks/t1/config.json": {
        expectedImports: { "@acme/post": ["Stamp"] },
        expectedMcpTools: {},
      },
      "tasks/t1/post-prepare-trial/.storybook/preview.ts": "export default {};",
      "tasks/t1/pre-grade/stories/Page.stories.tsx": "export default {};",
      "tasks/t1/hooks.ts": `import type { Hooks } from "../../types.ts";
        import { log } from "@clack/prompts";
        export default { postPrepareTrial: async () => log.success("Ready"), calculateQuality() {} } as Hooks;`,
    },
  });
  const content = 'import { Stamp } from "@acme/post";\nexport default () => <Stamp>New</Stamp>;\n';
  await using model = scriptedModel([
    { mcp: { server: "storybook", tool: "list" } },
    { write: { path: "src/App.tsx", content } },
  ]);
  const flags = [
    "--agent",
    "anthropic",
    "--context",
    "storybook-manifest",
    "--template",
    "app",
    "--out",
    "out",
    "--json",
  ];
  const { code, json, stderr } = await lab.dsx(
    ["run", "tasks/t1", ...flags],
    scriptedEnv(model.url),
  );
  assert.equal(code, 0, stderr);
  assert.match(stderr, /never calls "calculateQuality"[^]*Ready/);
  assert.equal(json.trials[0].scores.strictRecall, 1);
  const run = openRun(lab.out);
  assert.deepEqual(run.trials[0].lookups[0].results, ["Stamp"]);
  assert.ok(run.original(run.trials[0], ".storybook/preview.ts"));
  assert.equal(run.original(run.trials[0], "stories/Page.stories.tsx"), undefined);
});
