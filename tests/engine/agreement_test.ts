// What an agent is told and what it is checked against come from one reading of the project.
import assert from "node:assert/strict";
import { dsx } from "../support/dsx.ts";
import { project, writeFiles } from "../support/project.ts";
import { variedProjects } from "./varied_projects.ts";

// Other pairings: deno test -A --no-check tests/engine/agreement_test.ts -- SEED
const SEED = Number(Deno.args[0] ?? 1);

for (const { name, files, folder, imports, tokens, ignored, hasTailwind } of variedProjects(SEED)) {
  Deno.test(`index and check agree: ${name}`, async (t) => {
    const cwd = project(files);
    const ask = async (...args) => (await dsx([...args, "--json"], { cwd })).json;
    const findingsIn = async (path, text) => {
      writeFiles(cwd, { [path]: text });
      const { files, findings } = await ask("check", path);
      assert.equal(files, 1);
      return findings;
    };
    await ask("index", folder);

    await t.step(
      "check holds code to each component, through the import that is listed",
      async () => {
        const { components } = await ask("list", "--all");
        assert.deepEqual(
          Object.fromEntries(components.map((one) => [one.name, one.import])),
          imports,
        );
        const page = components.map(({ name, import: from }) =>
          `import { ${name} } from "${from}";\n` +
          `export const Two${name}s = () => <><${name} tone="calm" /><${name} tone="red" /></>;\n`
        );
        const findings = await findingsIn("page.tsx", page.join(""));
        assert.deepEqual(
          findings.map(({ rule, component }) => [rule, component]),
          components.map(({ name }) => ["invalid-value", name]),
        );
      },
    );

    await t.step("check recommends the tokens that are listed, and no other", async () => {
      const planted = [...tokens, ignored];
      const wordsIn = (text) =>
        planted.map(({ word }) => word).filter((word) => text.includes(word));
      const listed = (await ask("tokens", "color", "--all")).tokens;
      assert.deepEqual(
        [...new Set(listed.map(({ name, value }) => `${wordsIn(name)} ${value}`))].sort(),
        tokens.map(({ word, value }) => `${word} ${value}`).sort(),
      );

      const uses = planted.map(({ value }, i) =>
        hasTailwind
          ? `export const Use${i} = () => <p className="bg-[${value}]" />;`
          : `.use${i} { color: ${value}; }`
      );
      const findings = await findingsIn(`src/uses.${hasTailwind ? "tsx" : "css"}`, uses.join("\n"));
      const advice = findings.filter(({ rule }) => rule === "raw-color").map(({ message }) =>
        message
      );
      assert.equal(advice.length, planted.length);
      assert.deepEqual(
        advice.slice(0, 2).map(wordsIn),
        tokens.map(({ word }) => [word]),
        String(advice),
      );
      assert.ok(!advice[2].includes(ignored.word), advice[2]);
    });
  });
}
