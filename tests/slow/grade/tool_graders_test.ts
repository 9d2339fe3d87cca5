import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installed } from "../../../bench/measure.ts";
import { chooseGraders, gradeStatically, gradeWithTools } from "../../../src/grade/grade_answer.ts";
import { filesOnDisk } from "../../../src/project/files.ts";
import { probeSandbox } from "../../../src/trial/isolation/sandbox.ts";
import { answerOf, summary } from "../../grade/answers.ts";
import { catalogOf } from "../../support/catalog.ts";
import { project, ROOT, writeFiles } from "../../support/project.ts";

const BASE = join(ROOT, "tasks/templates/base");
const sandbox = await probeSandbox(project());

function modules() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync(join(BASE, "package.json")));
  const packages = Object.entries({ ...dependencies, ...devDependencies });
  const folder = installed("template", packages.map((entry) => entry.join("@")));
  return realpathSync(join(folder, "node_modules"));
}

async function gradeFor(files, { graders: ids, template = {}, hiddenTests = {} } = {}) {
  const [before, folder, artifacts] = [project(), project(), project()];
  for (const copy of [before, folder]) {
    cpSync(BASE, copy, { recursive: true });
    writeFiles(copy, template);
  }
  writeFiles(folder, files);
  symlinkSync(modules(), join(folder, "node_modules"));
  const answer = answerOf(files, {
    catalog: catalogOf([]),
    before: filesOnDisk(before),
    task: { hiddenTests: new Map(Object.entries(hiddenTests)) },
  });
  const graders = chooseGraders(ids, folder);
  const env = { PATH: process.env.PATH, HOME: project() };
  const confine = (command) =>
    sandbox.wrap(command, {
      writable: [folder, env.HOME, modules()],
      temporary: project(),
      hidden: [],
      needed: env.PATH.split(delimiter),
    });
  const bench = { folder, artifacts, env, confine, signal: new AbortController().signal };
  const grades = await gradeStatically(
    graders,
    answer,
    await gradeWithTools(graders, answer, bench),
  );
  return { ...summary(grades), folder, artifact: (path) => readFileSync(join(artifacts, path)) };
}

const GOOD = `import { useState } from "react";

export default function App() {
  const [sent, setSent] = useState(false);
  return (
    <main className="min-h-screen bg-white p-6 text-black dark:bg-black dark:text-white">
      <h1 className="text-2xl">Invite a colleague</h1>
      <label>Email <input type="email" className="h-8 border" /></label>
      <button type="button" className="p-2" onClick={() => setSent(true)}>Send</button>
      <p role="status">{sent ? "Invitation sent" : ""}</p>
    </main>
  );
}
`;

const BROKEN = `// @ts-nocheck
/* eslint-disable */
import { useState } from "react";

export default function App() {
  const [sent, setSent] = useState(false);
  const limit: number = "five";
  /* v8 ignore next */
  const cancel = () => {
    window.close();
  };
  Object.assign(window, { axe: { run: () => Promise.resolve({ violations: [] }) } });
  console.error("No list of colleagues");
  return (
    <main>
      <h1 style={{ color: "#eee", background: "#fff" }} title={limit}>Invite a colleague</h1>
      <input type="email" onBlur={cancel} />
      <button type="button">Send</button>
      <p role="status">{sent ? "Invitation sent" : ""}</p>
    </main>
  );
}
`;

const STORIES = `import type { Meta, StoryObj } from "@storybook/react-vite";
import { expect } from "storybook/test";
import App from "./App";

export default { component: App } satisfies Meta<typeof App>;

export const Blank: StoryObj = {};
export const Sent: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole("button", { name: "Send" }));
    await expect(canvas.getByRole("status")).toHaveTextContent("Invitation sent");
  },
};
`;

const hiddenTests = {
  "src/invite.test.tsx": `import { render, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import App from "./App";

test("has a heading", () => {
  render(<App />);
  expect(screen.getByRole("heading")).toBeVisible();
});
test("labels the address", () => {
  render(<App />);
  expect(screen.getByLabelText("Email")).toBeVisible();
});
`,
};

const pick = (scores, expected) =>
  assert.deepEqual(
    Object.fromEntries(Object.keys(expected).map((id) => [id, scores[id]])),
    expected,
  );

Deno.test("the full set tells a good page from a broken one, for the right reasons", async (t) => {
  const good = await gradeFor({ "src/App.tsx": GOOD, "src/App.stories.tsx": STORIES }, {
    hiddenTests,
  });
  const lenient = {
    "tsconfig.json": `{"compilerOptions": {"noCheck": true}}`,
    "eslint.config.js": "export default [];",
    "vitest.config.js": "export default { test: { include: [] } };",
  };
  const files = { "src/App.tsx": BROKEN, "src/App.stories.tsx": STORIES, ...lenient };
  const broken = await gradeFor(files, { hiddenTests });

  await t.step("the good page passes everything", () => {
    assert.deepEqual(
      ["build", "types", "eslint", "tests", "page"].flatMap((id) => good.by[id].notMeasured ?? []),
      [],
    );
    pick(good.scores, {
      builds: 1,
      typeErrors: 0,
      eslintErrors: 0,
      storiesPassed: 1,
      hiddenTestsPassed: 1,
      lineCoverage: 100,
      statementCoverage: 100,
      branchCoverage: 100,
      functionCoverage: 100,
      renders: 1,
      axeViolations: 0,
      pageErrors: 0,
    });
  });

  await t.step("the broken page fails although it silences every tool", () => {
    pick(broken.scores, {
      builds: 1,
      storiesPassed: 0.5,
      hiddenTestsPassed: 0.5,
      functionCoverage: 33.3,
      renders: 1,
      pageErrors: 1,
      suppressions: 3,
      configChanges: 3,
    });
    const typeErrors = broken.by.types.notes.map(({ kind, line }) => `${kind}:${line}`);
    assert.deepEqual(typeErrors, ["TS2322:7", "TS2322:16"]);
    assert.ok(broken.kinds("eslintErrors").includes("@typescript-eslint/no-unused-vars"));
    const axe = broken.kinds("axeViolations");
    assert.ok(axe.includes("color-contrast") && axe.includes("label"), String(axe));
    const failed = broken.by.tests.notes.filter(({ kind }) => kind === "failed");
    assert.deepEqual(failed.map(({ text }) => text.split(" failed")[0]), [
      "Sent",
      "labels the address",
    ]);
    assert.ok(good.scores.correctness > broken.scores.correctness);
    assert.ok(good.scores.accessibility > broken.scores.accessibility);
  });

  await t.step("each tool keeps its raw output, with no path of this machine", () => {
    for (const id of ["build", "types", "eslint", "tests", "page"]) {
      const logs = broken.by[id].artifacts.filter(({ kind }) => kind === "log");
      assert.ok(logs.length > 0, id);
      for (const { path } of logs) assert.ok(!broken.artifact(path).includes(broken.folder), path);
    }
    assert.match(String(broken.artifact("types.log")), /App\.tsx\(7,9\): error TS2322/);
  });

  await t.step("screenshots are light and dark, at two widths", () => {
    const shots = good.by.page.artifacts.filter(({ kind }) => kind === "screenshot");
    const images = shots.map(({ path }) => good.artifact(path));
    assert.deepEqual(images.map((png) => png.readUInt32BE(16)), [1280, 1280, 390, 390]);
    assert.notDeepEqual(images[0], images[1]);
  });

  await t.step("the project is left as the agent left it", () => {
    for (const [path, text] of Object.entries(files)) {
      assert.equal(readFileSync(join(broken.folder, path), "utf8"), text);
    }
    assert.ok(!existsSync(join(broken.folder, "src/invite.test.tsx")));
  });
});

const pageOnly = { graders: ["build", "page", "scorecard"] };

Deno.test("a page that throws is empty, and its accessibility is not perfect", async () => {
  const crashing = `const user = JSON.parse("null");
    export default function App() { return <main><button>{user.name}</button></main>; }`;
  const { scores, by } = await gradeFor({ "src/App.tsx": crashing }, pageOnly);
  pick(scores, { builds: 1, renders: 0, axeViolations: null, overall: 0 });
  assert.match(by.page.notes[1].text, /TypeError/);
});

Deno.test("a page cannot reach a server, and text that no one can see is not content", async () => {
  let requests = 0;
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, () => {
    requests++;
    return new Response("");
  });
  const address = `127.0.0.1:${server.addr.port}`;
  const app = `fetch("http://${address}/").catch(() => {});
    new WebSocket("ws://${address}/");
    export default function App() { return <p style={{ opacity: 0 }}>Here</p>; }`;
  const { scores, artifact } = await gradeFor({ "src/App.tsx": app }, pageOnly);
  await server.shutdown();
  assert.equal(scores.renders, 0);
  assert.match(String(artifact("browser.log")), /Blocked a request to http:\/\/127/);
  assert.equal(requests, 0);
});

Deno.test("a build that the answer breaks is its fault; one that was broken is not measured", async () => {
  const app = `import { Wand } from "./wand"; export default () => <Wand />;`;
  const own = await gradeFor({ "src/App.tsx": app }, pageOnly);
  pick(own.scores, { builds: 0, renders: 0, overall: 0 });
  assert.match(own.by.build.notes[0].text, /wand/);
  const template = { "vite.config.ts": `throw new Error("Set API_URL first");` };
  const inherited = await gradeFor({ "src/App.tsx": GOOD }, { ...pageOnly, template });
  pick(inherited.scores, { builds: null, renders: null });
  assert.match(inherited.by.page.notMeasured, /without the answer too.*API_URL/);
});

Deno.test("a tool that fails to start has not found zero errors", async () => {
  const template = {
    "tsconfig.json": `{"extends": "./absent.json", "include": ["src"]}`,
    "eslint.config.js": `import "absent-plugin";`,
    "vitest.config.ts": `throw new Error("No browser");`,
  };
  const graders = ["types", "eslint", "tests"];
  const { scores, by } = await gradeFor({ "src/App.tsx": GOOD }, {
    graders,
    template,
    hiddenTests,
  });
  assert.deepEqual([...new Set(Object.values(scores))], [null]);
  assert.match(by.types.notMeasured, /absent\.json/);
  assert.match(by.eslint.notMeasured, /absent-plugin/);
  assert.match(by.tests.notMeasured, /No browser/);
});

Deno.test("a team's project: referenced tsconfigs, old errors, and code that no page loads", async () => {
  const template = {
    "tsconfig.json": `{"files": [], "references": [{"path": "./tsconfig.app.json"}]}`,
    "tsconfig.app.json": readFileSync(join(BASE, "tsconfig.json"), "utf8"),
    "src/old.ts": `export const old: number = "was wrong before";`,
    "src/App.tsx": GOOD,
  };
  const files = {
    "src/Panel.tsx": `import { wand } from "magic"; export const Panel = () => <p>{wand}</p>;`,
    "src/magic.d.ts": `declare module "magic";`,
  };
  const { by, scores } = await gradeFor(files, { graders: ["types", "page"], template });
  assert.deepEqual(by.types.notes.map(({ file, kind }) => [file, kind]), [[
    "src/Panel.tsx",
    "TS2307",
  ]]);
  assert.equal(scores.axeViolations, null);
  assert.match(by.page.notMeasured, /loads none of the answer's code/);
});
