import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cases, check, IMPORTS } from "../../check/support.ts";

const IN_ASTRO = { path: "src/page.astro" };
const file = (markup, code = "") => `---\n${IMPORTS}\n${code}\n---\n${markup}`;

cases(
  "an Astro file",
  [
    [
      "has imported components checked",
      `<Button client:load variant="big" odd slot="a" /><Field />`,
      [
        "invalid-value big",
        "unknown-prop odd",
        "missing-prop label",
      ],
    ],
    ["has its imports checked", ["", `import { Nope } from "@acme/ui";`], ["unknown-import Nope"]],
    ["is traced through markup in expressions", [
      `<ul>{rows.map((row) => <li>It's {a < 1 ? <Pin color={row.hue} /> : "}"}</li><br>)}</ul>`,
      `const rows = [{ hue: "tan" }];`,
    ], ["invalid-value tan"]],
    ["may use shorthands and spreads", [
      `<Pin {color} /><Field {...Astro.props} />`,
      `const color = "tan"`,
    ], [
      "invalid-value tan",
    ]],
    [
      "has classes and styles read",
      `<!doctype html><meta a=b><script>if (a<b) {</script><p class:list={["p-[13px]"]} class=\`m-[13px]\`><style>p { color: #ff00aa }</style>`,
      ["arbitrary-value p-[13px]", "arbitrary-value m-[13px]", "raw-color #ff00aa"],
    ],
    [
      "may suppress a finding",
      `{/* dsx-ignore invalid-value -- on trial */}\n<Pin color="tan" />`,
      [],
    ],
  ].map(([name, parts, ...rest]) => [name, file(...[parts].flat()), ...rest]),
  IN_ASTRO,
);

Deno.test("a cut or spliced Astro file is checked or said not to parse", async () => {
  const whole = file(
    '<a b="c" {d} e={`${f}`}>{g.map((h) => <><i>{/[}]/.test(h)}</i></>)}</a><style>a {}</style>',
  );
  assert.equal((await check(whole, IN_ASTRO)).files, 1);
  assert.equal((await check(file("<a b={c>"), IN_ASTRO)).unparsed.length, 1);
  const place = fc.nat(whole.length);
  await fc.assert(
    fc.asyncProperty(place, place, async (from, to) => {
      const { files, unparsed } = await check(whole.slice(0, from) + whole.slice(to), IN_ASTRO);
      assert.equal(files + unparsed.length, 1);
    }),
    { seed: 3, numRuns: 400 },
  );
});
