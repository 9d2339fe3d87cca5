import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import * as fc from "fast-check";
import ts from "typescript";
import { packageAliases, sourcePlaces } from "../../src/project/aliases.ts";
import { filesOnDisk, withChanges } from "../../src/project/files.ts";
import { Folders, foldersOnDisk } from "../../src/project/folders.ts";
import { FROM_ROOT, Resolver } from "../../src/project/resolver.ts";
import { project } from "../support/project.ts";

const BUTTON = "src/ds/button.tsx";
const APP = "src/App.tsx";
const options = (compilerOptions) => ({ compilerOptions });
const paths = (table) => options({ paths: table });
const sharedConfig = (manifest, files) =>
  Object.fromEntries(
    Object.entries({ "package.json": { name: "@acme/config", ...manifest }, ...files })
      .map(([path, content]) => [`node_modules/@acme/config/${path}`, content]),
  );
const SHARED = paths({ "+/*": ["${configDir}/src/*"] });

/** The file that TypeScript itself finds for an import, under the config `config`. */
function foundByTypeScript(root, specifier, importer, config = "tsconfig.json") {
  const { options } = ts.getParsedCommandLineOfConfigFile(
    join(root, config),
    { module: ts.ModuleKind.ESNext, moduleResolution: ts.ModuleResolutionKind.Bundler, jsx: 1 },
    {
      ...ts.sys,
      onUnRecoverableConfigFileDiagnostic: ({ messageText }) => assert.fail(messageText),
    },
  );
  const found = ts.resolveModuleName(specifier, join(root, importer), options, ts.sys);
  return found.resolvedModule && relative(root, found.resolvedModule.resolvedFileName);
}

/** Each has a name, its files, the import of the button, and the config that covers the app. */
const PROJECTS = [
  ["no aliases", { "tsconfig.json": {} }, "./ds/button"],
  ["the shortest of two aliases", {
    "tsconfig.json": paths({ "+/*": ["./src/*"], "ds/*": ["./src/ds/*"] }),
  }, "ds/button"],
  ["a baseUrl alone", { "tsconfig.json": options({ baseUrl: "src" }) }, "ds/button"],
  [
    "a jsconfig",
    { "jsconfig.json": paths({ "+/*": ["./src/*"] }) },
    "+/ds/button",
    "jsconfig.json",
  ],
  ["an inherited baseUrl", {
    "config/base.json": options({ baseUrl: "../src" }),
    "tsconfig.json": { extends: "./config/base", ...paths({ "+/*": ["*"] }) },
  }, "+/ds/button"],
  ["inherited paths under an own baseUrl", {
    "config/base.json": paths({ "+/*": ["*"] }),
    "tsconfig.json": { extends: "./config/base.json", ...options({ baseUrl: "src" }) },
  }, "+/ds/button"],
  ["a baseUrl that is cleared", {
    "base.json": options({ baseUrl: "elsewhere" }),
    "tsconfig.json": {
      extends: "./base.json",
      ...options({ baseUrl: null, paths: { "+/*": ["./src/*"] } }),
    },
  }, "+/ds/button"],
  ["paths that replace those of the base", {
    "tsconfig.base.json": paths({ "+/*": ["./src/*"] }),
    "tsconfig.json": { extends: "./tsconfig.base.json", ...paths({ "app/*": ["./src/*"] }) },
  }, "app/ds/button"],
  ["a list of bases, of which the last wins", {
    "a.json": paths({ "+/*": ["./src/*"] }),
    "b.json": paths({ "app/*": ["./src/*"] }),
    "c.json": options({ strict: true }),
    "tsconfig.json": { extends: ["./a.json", "./b.json", "./c.json"] },
  }, "app/ds/button"],
  ["a file of a package, with configDir", {
    ...sharedConfig({}, { "app.json": SHARED }),
    "tsconfig.json": { extends: "@acme/config/app" },
  }, "+/ds/button"],
  ["a package's exports", {
    ...sharedConfig({ exports: { "./app": "./presets/app.json" } }, { "presets/app.json": SHARED }),
    "tsconfig.json": { extends: "@acme/config/app" },
  }, "+/ds/button"],
  ["a package's tsconfig field", {
    ...sharedConfig({ tsconfig: "./main.json" }, { "main.json": SHARED }),
    "tsconfig.json": { extends: "@acme/config" },
  }, "+/ds/button"],
  ["configDir in a baseUrl", {
    ...sharedConfig({}, { "tsconfig.json": options({ baseUrl: "${configDir}/src" }) }),
    "tsconfig.json": { extends: "@acme/config" },
  }, "ds/button"],
  [
    "a reference beside the config",
    {
      "tsconfig.json": { files: [], references: [{ path: "./tsconfig.web.json" }] },
      "tsconfig.web.json": paths({ "+/*": ["./src/*"] }),
    },
    "+/ds/button",
    "tsconfig.web.json",
  ],
  [
    "a reference in another folder that includes this one",
    {
      "tsconfig.json": { files: [], references: [{ path: "./.generated" }] },
      ".generated/tsconfig.json": { include: ["../**/*"], ...paths({ "+/*": ["../src/*"] }) },
    },
    "+/ds/button",
    ".generated/tsconfig.json",
  ],
  ["a reference to another project", {
    "tsconfig.json": { references: [{ path: "./tools/tsconfig.json" }] },
    "tools/tsconfig.json": paths({ "+/*": ["../src/*"] }),
  }, "./ds/button"],
  ["an alias that a more specific one hides", {
    "tsconfig.json": paths({ "+/*": ["./src/*"], "+/ds/*": ["./legacy/*"], "app/*": ["./src/*"] }),
    "legacy/button.tsx": "",
  }, "app/ds/button"],
  ["a package's imports", {
    "tsconfig.json": {},
    "package.json": { imports: { "#ds/*": "./src/ds/*.tsx" } },
  }, "#ds/button"],
  ["a package's imports that add no extension", {
    "tsconfig.json": {},
    "package.json": { imports: { "#ds/*": "./src/ds/*" } },
  }, "#ds/button.js"],
];

for (const [name, files, specifier, config] of PROJECTS) {
  Deno.test(`a file and its import lead to each other, as in TypeScript: ${name}`, () => {
    const all = { "package.json": {}, [BUTTON]: "", [APP]: "", ...files };
    const root = project(all);
    assert.equal(foundByTypeScript(root, specifier, APP, config), BUTTON);
    const texts = Object.entries(all).map(([path, data]) => [path, JSON.stringify(data)]);
    const recorded = withChanges(filesOnDisk(project()), new Map(texts));
    for (const source of [filesOnDisk(root), recorded]) {
      const resolver = new Resolver(new Folders(source));
      assert.equal(resolver.specifierFor(BUTTON, APP), specifier);
      assert.equal(resolver.resolve(specifier, APP), BUTTON);
    }
  });
}

Deno.test("under any aliases, TypeScript finds a file by the import that is written for it", async () => {
  const folder = fc.constantFrom("", "src/", "src/ds/", "lib/");
  const file = fc.tuple(folder, fc.constantFrom("tag.tsx", "card/index.ts", "menu.item.ts"))
    .map((parts) => parts.join(""));
  const table = fc.dictionary(
    fc.constantFrom("@/*", "@/ds/*", "~/*", "ui/*"),
    fc.uniqueArray(folder, { minLength: 1, maxLength: 2 }).map((list) =>
      list.map((f) => `./${f}*`)
    ),
  );
  const baseUrl = fc.constantFrom(undefined, ".", "src");
  await fc.assert(
    fc.property(fc.uniqueArray(file, { minLength: 1 }), table, baseUrl, (files, paths, baseUrl) => {
      const root = project({
        ...Object.fromEntries(files.map((path) => [path, ""])),
        "tsconfig.json": options({ paths, baseUrl }),
      });
      const resolver = new Resolver(foldersOnDisk(root));
      for (const path of files) {
        const specifier = resolver.specifierFor(path, APP);
        assert.equal(resolver.resolve(specifier, APP), path);
        assert.equal(foundByTypeScript(root, specifier, APP), path);
      }
    }),
    { seed: 14, numRuns: 60 },
  );
});

Deno.test("an app takes its aliases from a config above it, or from a linked package", () => {
  const top = project({
    "tsconfig.base.json": paths({ "web/*": ["./apps/web/src/*"] }),
    "packages/config/package.json": { name: "config" },
    "packages/config/base.json": { extends: "../../tsconfig.base.json" },
    "apps/web/package.json": {},
    "apps/web/tsconfig.json": { extends: "config/base.json" },
    [`apps/web/${BUTTON}`]: "",
  });
  const root = join(top, "apps/web");
  mkdirSync(join(root, "node_modules"));
  symlinkSync(join(top, "packages/config"), join(root, "node_modules/config"));
  const resolver = new Resolver(foldersOnDisk(root));
  assert.equal(foundByTypeScript(root, "web/ds/button", APP), BUTTON);
  assert.equal(resolver.resolve("web/ds/button", APP), BUTTON);
  assert.equal(resolver.specifierFor(BUTTON, FROM_ROOT), "web/ds/button");
  assert.deepEqual(resolver.places("web/lib/x", APP), ["src/lib/x"]);
  assert.deepEqual(resolver.aliasesAt(dirname(APP)).files, [
    "tsconfig.json",
    "../../packages/config/base.json",
    "../../tsconfig.base.json",
  ]);
});

Deno.test("a catalog's import is rewritten for a file where it would mean something else", () => {
  const resolver = new Resolver(foldersOnDisk(project({
    "tsconfig.json": paths({ "@/*": ["./src/*"] }),
    [BUTTON]: "",
    "lib/tag.tsx": "",
    "admin/tsconfig.json": paths({ "@/*": ["./src/*"], "lib/*": ["../lib/*"] }),
    "admin/src/ds/button.tsx": "",
  })));
  const from = (importer) =>
    ["@/ds/button", "./lib/tag", "./gone", "@acme/kit"].map((specifier) =>
      resolver.specifierFrom(specifier, importer)
    );
  assert.deepEqual(from(APP), ["@/ds/button", "../lib/tag", "../gone", "@acme/kit"]);
  assert.deepEqual(from("admin/Page.tsx"), ["../src/ds/button", "lib/tag", "../gone", "@acme/kit"]);
});

Deno.test("configs that extend each other end, and a broken one is an error only where asked", () => {
  const loop = project({
    "tsconfig.json": { extends: "./other.json" },
    "other.json": { extends: "./tsconfig.json", ...paths({ "+/*": ["./src/*"] }) },
    [BUTTON]: "",
  });
  assert.equal(new Resolver(foldersOnDisk(loop)).resolve("+/ds/button", APP), BUTTON);
  const broken = project({ "tsconfig.json": "{ oops", [BUTTON]: "" });
  assert.equal(new Resolver(new Folders(filesOnDisk(broken))).resolve("@/ds/button", APP), BUTTON);
  assert.throws(
    () => new Resolver(foldersOnDisk(broken)).resolve("@/ds/button", APP),
    /tsconfig.json: it is not valid JSON/,
  );
});

Deno.test("a shared config that sets no alias is read, and decides nothing", () => {
  const { files, read } = new Resolver(foldersOnDisk(project({
    ...sharedConfig({}, { "tsconfig.json": SHARED }),
    "tsconfig.json": { extends: "@acme/config", ...paths({ "app/*": ["./src/*"] }) },
  }))).aliasesAt(".");
  assert.deepEqual(files, ["tsconfig.json"]);
  assert.deepEqual(read, ["tsconfig.json", "node_modules/@acme/config/tsconfig.json"]);
});

Deno.test("a jsconfig's alias beside a tsconfig is followed, and never offered", () => {
  const root = project({
    "tsconfig.json": {},
    "jsconfig.json": paths({ "+/*": ["./src/*"] }),
    [BUTTON]: "",
  });
  const resolver = new Resolver(foldersOnDisk(root));
  assert.equal(resolver.resolve("+/ds/button", APP), BUTTON);
  assert.equal(resolver.specifierFor(BUTTON, APP), "./ds/button");
});

Deno.test("an alias that only the config of references has is followed, and never offered", () => {
  const specifierWith = (app) => {
    const solution = {
      files: [],
      references: [{ path: "./tsconfig.app.json" }],
      ...paths({ "+/*": ["./src/*"] }),
    };
    const root = project({ "tsconfig.json": solution, "tsconfig.app.json": app, [BUTTON]: "" });
    const resolver = new Resolver(foldersOnDisk(root));
    assert.equal(resolver.resolve("+/ds/button", APP), BUTTON);
    return resolver.specifierFor(BUTTON, APP);
  };
  assert.deepEqual(
    [{}, { extends: "./tsconfig.json" }, paths({ "+/*": ["./src/*"] })].map(specifierWith),
    [
      "./ds/button",
      "+/ds/button",
      "+/ds/button",
    ],
  );
});

Deno.test("an alias may lead to a folder that has its name", () => {
  const root = project({ "tsconfig.json": paths({ "@/*": ["./@/*"] }), "@/ui/tag.tsx": "" });
  assert.equal(new Resolver(foldersOnDisk(root)).resolve("@/ui//tag", APP), "@/ui/tag.tsx");
});

Deno.test("the source of a build that has a folder src is looked for there alone", () => {
  assert.deepEqual(sourcePlaces("dist/cjs/src/*.d.ts"), ["src/*"]);
});

Deno.test("a build that keeps each module's place is looked for in src alone", () => {
  const root = project({
    "package.json": { name: "kit", exports: { "./*": "./dist/*.js" } },
    "vite.config.ts": 'export default { output: { preserveModulesRoot: "src" } };',
  });
  assert.deepEqual(packageAliases(foldersOnDisk(root), "."), [{
    pattern: "kit/*",
    targets: ["src/*"],
  }]);
});
