import assert from "node:assert/strict";
import { check } from "../check/support.ts";

const files = (extend) => ({
  "src/app.css": "@tailwind utilities;",
  "package.json": { dependencies: { tailwindcss: "3.4.0" } },
  "tailwind.config.js": `import { scale } from "scales";
    export default { theme: { extend: { ${extend} } } };`,
});
const findingsOf = async (classes, extend) =>
  (await check(`<div className="${classes}" />`, { files: files(extend) })).findings;

Deno.test("a scale that a config computes is not taken for Tailwind's own", async () => {
  const [plain] = await findingsOf("rounded-[6px]", "");
  assert.equal(plain.suggestion, "rounded-md");
  const [computed] = await findingsOf("rounded-[6px]", "borderRadius: scale('radius')");
  assert.deepEqual([computed.rule, computed.suggestion], ["arbitrary-value", undefined]);
  assert.equal(computed.fix, undefined);
});

Deno.test("a hue that a config computes is a token, and no class to recommend by itself", async () => {
  const colors = "colors: { gray: scale('gray'), brand: '#2458b3' }";
  const findings = await findingsOf("text-gray-500 bg-lime-300", colors);
  assert.deepEqual(findings.map(({ subject }) => subject), ["bg-lime-300"]);
  assert.match(findings[0].message, /Choose from: bg-brand\.$/);
});

Deno.test("what a config's own helpers compute is read, and what they are given is not", async () => {
  const colors = `colors: ({ colors }) => {
    const shades = (first) => ({ 50: first, 100: "#161b22" });
    const night = shades("#0d1117");
    return { night: { page: night[50], ...night }, grey: colors.slate };
  }`;
  const findings = await findingsOf("bg-[#161b22] bg-night-page bg-night-75 bg-grey-75", colors);
  assert.deepEqual(findings.map(({ subject }) => subject), ["bg-[#161b22]", "bg-night-75"]);
  assert.equal(findings[0].suggestion, "bg-night-100");
});

Deno.test("Tailwind 3 has no widths from the scale of containers", async () => {
  const findings = await findingsOf("w-xs max-w-xs", "");
  assert.deepEqual(findings.map(({ subject }) => subject), ["w-xs"]);
});

Deno.test("a known plugin that is taken apart casts no doubt on the theme", async () => {
  const config = `import queries from "@tailwindcss/container-queries";
    export default { plugins: [{ handler: queries.handler }] };`;
  const { findings } = await check('<p className="bg-card" />', {
    files: { ...files(""), "tailwind.config.js": config },
  });
  assert.deepEqual(findings.map(({ subject }) => subject), ["bg-card"]);
});

Deno.test("a plugin that only lists its classes casts no doubt on the others", async () => {
  const unknownWith = async (body) => {
    const config = `import plugin from "tailwindcss/plugin";
      export default { plugins: [plugin(({ addUtilities, addVariant }) => { ${body} })] };`;
    const { findings } = await check('<p className="bg-card hocus:no-bar" />', {
      files: { ...files(""), "tailwind.config.js": config },
    });
    return findings.map(({ subject }) => subject);
  };
  const listing = 'addUtilities({ ".no-bar": {} }); addVariant("hocus", "&:hover");';
  assert.deepEqual(await unknownWith(listing), ["bg-card"]);
  assert.deepEqual(await unknownWith(`${listing} addUtilities(made);`), []);
});

Deno.test("a key of Tailwind 3's config is no custom property", async () => {
  const run = (more) =>
    check(".a { color: var(--color-sea) }", {
      path: "src/a.module.css",
      files: { ...files('colors: { sea: "#00f" }'), ...more },
    });
  assert.match((await run()).findings[0].message, /only classes of its config. Its value is #00f/);
  assert.deepEqual((await run({ "src/b.css": ":root { --color-sea: #00f }" })).findings, []);
});

Deno.test("a config that a package merges into its own may have more colours", async () => {
  const config = `import { mergeConfig } from "kit";
    export default mergeConfig({ theme: { colors: { coral: "#f86" } } });`;
  const { findings, notMeasured } = await check('<p className="text-storm-200 bg-coral" />', {
    files: { ...files(""), "tailwind.config.js": config },
  });
  assert.deepEqual([findings.length, notMeasured.length], [0, 1]);
});
