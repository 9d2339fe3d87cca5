import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dsx } from "../../support/dsx.ts";
import { shellArm } from "../../support/experiment.ts";
import { project } from "../../support/project.ts";
import { openRun } from "../../../src/trial/recording/open_run.ts";
import { CHECKOUT_PAGES } from "./checkout_pages.ts";

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(npm_|HOME$|NODE_|DSX_CHROMIUM)|_proxy$/i.test(name)
  ),
);

/** Runs an arm for each of `pages`, which writes it as src/App.tsx. */
async function runPages(pages, experiment, files = {}) {
  const cwd = project({
    ...files,
    ...Object.fromEntries(Object.entries(pages).map(([id, text]) => [`${id}.txt`, text])),
  });
  const arms = Object.keys(pages).map((id) =>
    shellArm(id, `cp ${cwd}/${id}.txt src/App.tsx`, { scripted: true })
  );
  Deno.writeTextFileSync(join(cwd, "experiment.yaml"), JSON.stringify({ ...experiment, arms }));
  const { code, json, stderr } = await dsx([
    "run",
    "experiment.yaml",
    "--out",
    "out",
    "--json",
    "--jobs",
    "1",
  ], { cwd, env });
  assert.equal(code, 0, stderr);
  return {
    cwd,
    json,
    scores: Object.fromEntries(json.trials.map(({ arm, scores }) => [arm, scores])),
  };
}

Deno.test("quality ranks four checkouts, says why, and replays with no browser", async () => {
  const { cwd, json, scores } = await runPages(CHECKOUT_PAGES, {
    template: ["dsx:templates/base", "dsx:templates/sample"],
    tasks: "dsx:battery/basket-checkout",
    primary: "quality",
    graders: [],
  });
  const qualities = Object.values(scores).map(({ quality }) => quality);
  assert.deepEqual([qualities[0], qualities[1], qualities[3]], [100, 50, 0]);
  assert.ok(qualities[2] > 0 && qualities[2] < 50, String(qualities));

  const replayed = (await dsx(["replay", "out", "--json"], { cwd, env: { PATH: "" } })).json;
  assert.deepEqual(replayed.trials, json.trials);

  const { failures } = json.failedChecks.find(({ name }) => name.startsWith("BEANS10"));
  const { step, screenshot } = failures.find(({ trial }) => trial.includes(".half."));
  assert.match(step, /Total £24\.60/);
  assert.ok(existsSync(join(cwd, "out", screenshot)));
  const { stdout } = await dsx(["report", "out", "--junit", "junit.xml"], { cwd });
  assert.match(stdout, /Failed checks[^]*BEANS10 takes off a tenth[^]*£24\.60/);
  assert.match(
    readFileSync(join(cwd, "junit.xml"), "utf8"),
    /BEANS10 takes off a tenth"><failure message="At [^"]*£24\.60.*\[\[ATTACHMENT\|out\/trials/,
  );
});

const LIBRARIES = {
  Mantine: {
    packages: { "@mantine/core": "9.9.1", "@mantine/hooks": "9.9.1" },
    imports:
      `import "@mantine/core/styles.css"; import { MantineProvider as Provider } from "@mantine/core";`,
    page: (style) =>
      `import { Button, Card, Text } from "@mantine/core";
      export default () => <Card p="lg"><Text c="dimmed">Your order</Text>
        <Text ${style}>Two bags of coffee</Text><Button>Pay</Button></Card>;`,
  },
  Reshaped: {
    packages: { reshaped: "4.0.3" },
    imports: `import "reshaped/bundle.css"; import "reshaped/themes/slate/theme.css";
      import { Reshaped } from "reshaped/bundle";
      const Provider = ({ children }) => <Reshaped theme="slate">{children}</Reshaped>;`,
    page: (style) =>
      `import { Button, Card, Text } from "reshaped/bundle";
      export default () => <Card><Text>Your order</Text><p ${style}>Two bags of coffee</p><Button>Pay</Button></Card>;`,
  },
};

for (const [name, { packages, imports, page }] of Object.entries(LIBRARIES)) {
  Deno.test(`${name}'s dark mode is found, and a page that cannot be read in it loses`, async () => {
    const pages = { careful: page(""), careless: page(`style={{ color: "#222" }}`) };
    const experiment = {
      template: "app",
      catalog: "none",
      tasks: "task",
      graders: ["page", "appearance", "check", "scorecard"],
    };
    const { cwd, scores: { careful, careless } } = await runPages(pages, experiment, {
      "task/prompt.md": "Show the order.",
      "app/package.json": {
        type: "module",
        dependencies: { ...packages, react: "19.3.1", "react-dom": "19.3.1", vite: "8.4.5" },
      },
      "app/index.html":
        `<!doctype html><html lang="en"><title>App</title><div id="root"></div><script type="module" src="/src/main.tsx"></script>`,
      "app/src/App.tsx": "export default () => null;",
      "app/src/main.tsx":
        `${imports} import { createRoot } from "react-dom/client"; import App from "./App";
        createRoot(document.getElementById("root")).render(<Provider><App /></Provider>);`,
    });
    assert.deepEqual([careful.appearance, careful.readableInDark, careless.readableInDark], [
      100,
      1,
      0.667,
    ]);
    assert.ok(careless.accessibility < careful.accessibility - 15);
    const run = openRun(join(cwd, "out"));
    const [light, dark] = ["light", "dark"].map((scheme) =>
      readFileSync(run.artifact(run.trials[0], `${scheme}-1280.png`))
    );
    assert.notDeepEqual(light, dark);
  });
}
