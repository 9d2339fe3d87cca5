import assert from "node:assert/strict";
import { appendFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { checkProject } from "../../src/check/check_project.ts";
import { filesOnDisk } from "../../src/project/files.ts";
import { project } from "../support/project.ts";
import { saved, savings } from "../support/saved_text.ts";
import { CATALOG, IMPORTS } from "./support.ts";

const THEME = '@import "tailwindcss";\n@theme static { --color-brand: #2458b3; }\n';
const BASE = { "src/app.css": THEME, "src/main.ts": 'import "./app.css";\nimport "./a.scss";' };

/** For each file: how it starts, and lines as they are and as `--fix` must leave them. */
const LINES = {
  "src/a.tsx": [`${IMPORTS} // é`, [
    ['<Button Variant="Ghost" id="é€😀" />;', '<Button variant="ghost" id="é€😀" />;'],
    [
      '/* 😀 */ <p className="m-[16px] bg-[#2458b3]" />;',
      '/* 😀 */ <p className="m-4 bg-brand" />;',
    ],
    ['<p className="p-[13px]" />;'],
    ["\t// €  "],
    [""],
  ]],
  "src/a.scss": ["/* é */", [
    ['.a { content: "€😀"; color: #2458b3 }', '.a { content: "€😀"; color: var(--color-brand) }'],
    [".b { color: darken(#2458b3, 5%) }"],
    ["// é"],
    [""],
  ]],
};

const fix = (root, more = {}) =>
  checkProject({
    catalog: CATALOG,
    root,
    paths: ["src"],
    fix: true,
    settings: { strict: true },
    ...more,
  });

for (const [path, [head, lines]] of Object.entries(LINES)) {
  Deno.test(`--fix changes no byte outside its spans in ${path}, and a second run changes nothing`, async () => {
    let total = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom(...lines), { maxLength: 8 }),
        savings,
        async (rows, saving) => {
          const bytes = (side) =>
            saved([head, ...rows.map((row) => row.at(side))].join("\n"), saving);
          const root = project({ ...BASE, [path]: bytes(0) });
          total += (await fix(root)).fixed;
          assert.deepEqual(readFileSync(join(root, path)), bytes(-1));
          const { ino, mtimeMs } = statSync(join(root, path));
          const second = await fix(root);
          assert.deepEqual([second.fixed, second.findings.filter(({ fix }) => fix)], [0, []]);
          assert.partialDeepStrictEqual(statSync(join(root, path)), { ino, mtimeMs });
        },
      ),
      { seed: 3, numRuns: 80 },
    );
    assert.ok(total > 40, String(total));
  });
}

Deno.test("a moved import ends its line as its neighbour does, however many there are", async () => {
  const names = Array.from({ length: 30 }, (_, i) => `Vacancy as V${i}`);
  const root = project({
    "src/a.tsx": `// a\nimport { ${names.join(", ")} } from "@acme/ui";\r\n// b\n`,
  });
  assert.equal((await fix(root)).fixed, 30);
  assert.match(
    readFileSync(join(root, "src/a.tsx"), "utf8"),
    /^\/\/ a\n(import \{ Vacancy as V\d+ \} from "@acme\/ui\/labs";\r\n){30}\/\/ b\n$/,
  );
});

Deno.test("a file that changes after it was read is left, and the others are fixed", async () => {
  const page = '<p className="m-[16px]" />;\n';
  const root = project({ ...BASE, "src/a.tsx": page, "src/b.tsx": page });
  const disk = filesOnDisk(root);
  let appended = "";
  const read = (path) => {
    const text = disk.read(path);
    if (path === "src/a.tsx" && !appended) {
      appendFileSync(join(root, path), appended = "// theirs\n");
    }
    return text;
  };
  const { fixed, findings } = await fix(root, { files: { ...disk, read } });
  assert.deepEqual([fixed, disk.read("src/a.tsx")], [1, page + appended]);
  assert.deepEqual(findings.map(({ file, notFixed }) => `${file} ${notFixed}`), [
    "src/a.tsx the file changed meanwhile; run it again",
  ]);
});
