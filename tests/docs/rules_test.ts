import assert from "node:assert/strict";
import { RULE_IDS } from "../../src/check/finding.ts";
import { CODE_BLOCK, readPage, sampleProject } from "../support/docs.ts";
import { dsx } from "../support/dsx.ts";
import { writeFiles } from "../support/project.ts";

const SECTIONS = readPage("docs/rules.md").split(/^## /m).slice(1).map((text) => ({
  rule: text.split("\n")[0],
  blocks: [...text.matchAll(CODE_BLOCK)].map(([, language, code]) => ({ language, code })),
}));

Deno.test("each rule's wrong example breaks that rule alone, and its right one none", async () => {
  assert.deepEqual(SECTIONS.map(({ rule }) => rule), [...RULE_IDS]);
  const cwd = sampleProject();
  await dsx(["check", "--write-baseline", "baseline.json"], { cwd });
  const examples = SECTIONS.flatMap(({ blocks }, place) =>
    blocks.map(({ language, code }, index) => [
      `src/${["wrong", "right"][index]}/${place}.${language}`,
      language === "css" || code.startsWith("import")
        ? code
        : `import { Button, Table } from "@/ds";\nexport default ${code}`,
    ])
  );
  assert.equal(examples.length, 2 * RULE_IDS.length);
  writeFiles(cwd, Object.fromEntries(examples));
  const { json } = await dsx(["check", "--baseline", "baseline.json", "--json"], { cwd });
  assert.deepEqual(
    json.findings.map(({ file, rule }) => `${file.replace(/\.\w+$/, "")} ${rule}`).sort(),
    RULE_IDS.map((rule, place) => `src/wrong/${place} ${rule}`).sort(),
  );
});
