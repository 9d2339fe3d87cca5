import assert from "node:assert/strict";
import * as fc from "fast-check";
import { applyFixes } from "../../src/check/fix.ts";
import { brief, check } from "./support.ts";

const SEEDED = { seed: 5, numRuns: 150 };
const classes = fc.uniqueArray(
  fc.constantFrom(
    "flex",
    "p-2",
    "md:p-[13px]",
    "m-[16px]",
    "bg-red-500",
    "bg-[#2458b3]",
    "flexx",
    "text-ink",
    "w-full",
  ),
  { minLength: 1 },
).map((names) => names.join(" "));

const DISGUISES = [
  (value, name) => `const ${name} = ${value};`,
  (value, name) => `const { look: ${name} } = { look: ${value} };`,
  (value, name) => `const [${name}] = [${value}];`,
  (value, name) => `const ${name} = cn(on && ${value});`,
  (value, name) => `const ${name} = \`\${${value}} \`.trim();`,
  (value, name) => `const ${name} = ({ a: ${value} })[key] ?? "";`,
  (value, name) => `function get_${name}() { return ${value}; } const ${name} = get_${name}();`,
  (value, name) => `let ${name}; if (on) ${name} = ${value};`,
];

Deno.test("no chain of disguises changes what classes are found", async () => {
  let found = 0;
  await fc.assert(
    fc.asyncProperty(
      classes,
      fc.array(fc.constantFrom(...DISGUISES), { maxLength: 5 }),
      async (names, disguises) => {
        const hidden = disguises.map((disguise, i) => disguise(`v${i}`, `v${i + 1}`)).join("\n");
        const traced = await check(
          `const v0 = "${names}";\n${hidden}\n<Button className={v${disguises.length}} />`,
        );
        assert.deepEqual(brief(traced), brief(await check(`<Button className="${names}" />`)));
        found += traced.findings.length;
      },
    ),
    SEEDED,
  );
  assert.ok(found > SEEDED.numRuns, String(found));
});

Deno.test("fixes remove the findings that offer them, and add none", async () => {
  let offered = 0;
  await fc.assert(
    fc.asyncProperty(classes, async (names) => {
      const { findings, facts } = await check(`<p className="${names}" />`);
      const fixed = await check(applyFixes(facts[0].text, findings).text);
      assert.deepEqual(brief(fixed), brief({ findings: findings.filter(({ fix }) => !fix) }));
      offered += findings.filter(({ fix }) => fix).length;
    }),
    SEEDED,
  );
  assert.ok(offered > 50, String(offered));
});

Deno.test("no text in any language makes the check throw", () => {
  const pieces =
    "p - [ ] ( ) : / ! & * _ , . # $ @ { } ; \\ \n bg- var( --x 3px red constructor __proto__ @theme @apply <style>"
      .split(" ");
  const text = fc.array(fc.constantFrom(" ", ...pieces), { maxLength: 14 }).map((parts) =>
    parts.join("")
  );
  return fc.assert(
    fc.asyncProperty(text, async (junk) => {
      const quoted = JSON.stringify(junk);
      const sources = {
        "src/page.tsx":
          `<Button className={${quoted}} sx={{ ${quoted}: ${quoted}, color: ${quoted} }} />`,
        "src/app.css": junk,
        "src/a.sass": junk,
        "src/a.scss": `.a { ${junk} }`,
        "index.html": `<p class="${junk}" style="${junk}">${junk}`,
      };
      for (const [path, code] of Object.entries(sources)) {
        const { files, unparsed } = await check(code, { path });
        assert.equal(files + unparsed.length, 1);
      }
    }),
    { ...SEEDED, numRuns: 400 },
  );
});
