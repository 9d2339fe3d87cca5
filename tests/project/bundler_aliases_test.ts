import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bundlerAliases } from "../../src/project/bundler_aliases.ts";
import { filesOnDisk, withChanges } from "../../src/project/files.ts";
import { Folders } from "../../src/project/folders.ts";
import { Resolver } from "../../src/project/resolver.ts";
import { project } from "../support/project.ts";

const BUTTON = "client/ds/button.jsx";
const empty = filesOnDisk(project());
const foldersWith = (file, text) =>
  new Folders(withChanges(empty, new Map([["package.json", "{}"], [BUTTON, ""], [file, text]])));

const CONFIGS = [
  ["vite.config.ts", `alias: { "$a": path.resolve(__dirname, "./client") }`, "$a/ds/button"],
  [
    "vite.config.mjs",
    `alias: { $a: fileURLToPath(new URL('./client', import.meta.url)) }`,
    "$a/ds/button",
  ],
  [
    "vite.config.js",
    "alias: [{ find: 'own/', replacement: `${path.resolve(__dirname, 'client')}/` }]",
    "own/ds/button",
  ],
  [
    "vite.config.js",
    `alias: [{ find: /^own(.+)/, replacement: path.join(process.cwd(), 'client/$1') }]`,
    "own/ds/button",
  ],
  [
    "webpack.dev.js",
    `const top = join(__dirname, "client"); x = { alias: { Ds: join(top, "ds") } }`,
    "Ds/button",
  ],
  [
    "config/webpack.base.js",
    `resolve: { modules: [resolve(__dirname, "../client"), "node_modules"] }`,
    "ds/button",
  ],
  [
    "next.config.js",
    `config.resolve.alias["own"] = path.join(__dirname, "client");`,
    "own/ds/button",
  ],
  ["babel.config.js", `plugins: [["module-resolver", { root: ["./client"] }]]`, "ds/button"],
  [
    ".babelrc",
    `{ "plugins": [["module-resolver", { "alias": { "@ds": "./client/ds" } }]] }`,
    "@ds/button",
  ],
  ["svelte.config.js", `kit: { alias: { $ds: "./client/ds" } }`, "$ds/button"],
  [
    "craco.config.js",
    `// alias: { own: "./gone" }\r\nalias: { /* it's ours */ own: resolve("client") }`,
    "own/ds/button",
  ],
];

for (const [file, text, specifier] of CONFIGS) {
  Deno.test(`${file} is read without running it: ${specifier}`, () => {
    const resolver = new Resolver(foldersWith(file, text));
    assert.equal(resolver.resolve(specifier, "client/App.jsx"), BUTTON);
    assert.equal(resolver.specifierFor(BUTTON, "client/App.jsx"), specifier);
  });
}

Deno.test("an alias for a package, or for a path that only running would give, is left out", () => {
  const text =
    `alias: { react: "client", a: require.resolve("client"), b: paths.src, c: "./gone" }`;
  assert.deepEqual(bundlerAliases(foldersWith("vite.config.ts", text), ".").aliases, []);
});

Deno.test("a config of any text gives only aliases that lead somewhere", () => {
  const pieces = [
    "alias",
    ":",
    "{",
    "}",
    "[",
    "]",
    "(",
    ",",
    "a",
    "const a =",
    "'./client'",
    "`${a}`",
    "'",
    "/",
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" }), (words) => {
      const { aliases } = bundlerAliases(
        foldersWith("vite.config.ts", `alias: { ${words.join(" ")}`),
        ".",
      );
      assert.ok(aliases.every(({ targets: [path] }) => /^(client|\.|\*)/.test(path)));
    }),
    { seed: 15, numRuns: 300 },
  );
});
