import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dsx } from "../../support/dsx.ts";
import { libraryRepository } from "../../support/library.ts";

// The first repeat takes the names from the installed types. The second keeps to the old ones.
const AGENT = `
box=Modal; look='color="critical"'
if [ "$DSX_REPEAT" = 1 ] && grep -q Dialog node_modules/@acme/kit/dist/index.d.ts; then
  box=Dialog; look='tone="danger"'
fi
cat > src/App.tsx <<END
import { useState } from "react";
import { Button, $box } from "@acme/kit";
export default function App() {
  const [look, setLook] = useState("");
  const read = () => setLook(document.querySelector("button")!.className);
  return <$box><Button $look onClick={read}>Delete</Button><p>Drawn as {look}</p></$box>;
}
END
`;

/** Installs need the registry settings of whoever runs the tests. */
const REGISTRY = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^npm_config_|proxy$|CA_CERTS|^HOME$/i.test(name)),
);

const TASK = {
  expect: { components: ["Modal", "Button"] },
  checks: [{ name: "the look is kept", steps: [{ press: "Delete" }, { see: "kit-critical" }] }],
};

Deno.test("a library's repository goes from init to an arbitration's result", async () => {
  const cwd = libraryRepository({
    "agent.sh": AGENT,
    "tasks/delete/prompt.md": "Ask before deleting.",
    "tasks/delete/task.yaml": TASK,
  });
  const options = { cwd, env: REGISTRY };
  const edit = (path, change) =>
    writeFileSync(join(cwd, path), change(readFileSync(join(cwd, path), "utf8")));
  const renames = ["Modal:Dialog", "Button.color:tone", "Button.color=critical:danger"];
  const init = await dsx(
    ["init", "--json", "--command", "sh agent.sh", "--rename", ...renames],
    options,
  );
  assert.deepEqual([init.json.rendering.shown, init.json.rendering.problems], [["Button"], []]);

  edit(
    "experiment.yaml",
    (text) =>
      text.replace("dsx:battery/*", "tasks/*").replace("repeats: 1", "repeats: 2\nscripted: true"),
  );
  const run = (out) => dsx(["run", "experiment.yaml", "--out", out, "--json"], options);
  const { trials, shapes } = (await run("runs/1")).json;
  assert.deepEqual(
    trials.map((
      { arm, scores },
    ) => [arm, scores.behaviour === 1, scores.typeErrors > 0, scores.findings > 0]),
    [
      ["current", true, false, false],
      ["current", true, false, false],
      ["proposed", true, false, false],
      ["proposed", false, true, true],
    ],
  );
  const modal = shapes.flatMap(({ shapes }) => shapes).find(({ shape }) => shape === "<Modal>");
  assert.deepEqual(modal.arms.map(({ exists, first }) => [exists, first]), [[true, 2], [false, 1]]);

  edit(".dsx/app/src/main.tsx", (text) => text.replace(/<\/?AcmeProvider>/g, ""));
  const refused = await run("runs/2");
  assert.equal(refused.code, 2);
  assert.match(refused.stderr, /does not render in the template.*AcmeProvider was not found/);
});
