// How much of a Vue, Svelte or Angular library is in its catalog, under imports that compile.
// Usage: deno task template-libraries [NAME...]. It needs Bun on PATH.
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { loadCatalog } from "../../src/catalog/store.ts";
import type { Component } from "../../src/model/catalog.ts";
import { DSX, installed } from "../measure.ts";

const VUE = ["vue@3.5.48"];
const SVELTE = ["svelte@5.63.1", "@internationalized/date@3", "tailwindcss@4.3.5"];
const ANGULAR = [
  "core",
  "common",
  "compiler",
  "forms",
  "router",
  "cdk",
  "platform-browser",
  "animations",
]
  .map((name) => `@angular/${name}@21`).concat("rxjs@7");
/** Each with its version, its peers, and the module that exports its components if that is not its root. */
const LIBRARIES: Record<string, [version: string, peers: string[], module?: string]> = {
  vuetify: ["4.4.0", VUE, "vuetify/components"],
  "element-plus": ["2.14.9", VUE],
  "naive-ui": ["2.45.3", VUE],
  "reka-ui": ["2.12.0", VUE],
  quasar: ["2.36.0", VUE],
  "bits-ui": ["2.22.0", SVELTE],
  "flowbite-svelte": ["1.33.1", SVELTE],
  "carbon-components-svelte": ["0.114.0", SVELTE],
  "@sveltestrap/sveltestrap": ["7.1.0", SVELTE],
  "@angular/material": ["21.2.14", ANGULAR, "@angular/material/*"],
  primeng: ["20.0.1", ANGULAR, "primeng/*"],
  "ng-zorro-antd": ["21.3.3", ANGULAR, "ng-zorro-antd/*"],
};
const LEAST = 0.97;

function compiling(components: Component[], folder: string): Component[] {
  const probe = join(folder, "probe.ts");
  const lines = components.map(({ name, defaultExport, import: from }, i) =>
    `export { ${defaultExport ? "default" : name} as C${i} } from "${from}";`
  );
  writeFileSync(probe, lines.join("\n"));
  const program = ts.createProgram([probe], {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es5.d.ts"],
    strict: true,
    types: [],
  });
  const source = program.getSourceFile(probe)!;
  const broken = new Set(
    program.getSemanticDiagnostics(source).map(({ start }) =>
      source.getLineAndCharacterOfPosition(start!).line
    ),
  );
  rmSync(probe);
  return components.filter((_, i) => !broken.has(i));
}

/** The components that `module` exports when it is run, and those of them that the catalog lacks. */
export function coverage(
  folder: string,
  module: string,
  catalog: string,
): { all: string[]; missing: string[] } {
  const script = join(import.meta.dirname!, "exported.mjs");
  const all: string[] = JSON.parse(
    execFileSync("bun", ["--conditions", "svelte", script, module], {
      cwd: folder,
      encoding: "utf8",
    }),
  );
  const listed = new Set(
    compiling(loadCatalog(catalog).components, folder)
      .flatMap(({ name, parts }) => [name, ...parts.map((part) => part.name)]),
  );
  return { all, missing: all.filter((name) => !listed.has(name)) };
}

if (import.meta.main) {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LIBRARIES)) {
    const [version, peers, module = name] = LIBRARIES[name];
    const folder = installed(`template-${name.replace(/\W/g, "")}`, [
      `${name}@${version}`,
      ...peers,
    ]);
    execFileSync(process.env.DSX ?? DSX, ["index", name], { cwd: folder, stdio: "ignore" });
    const { all, missing } = coverage(folder, module, join(folder, ".dsx/catalog.json"));
    console.log(
      `${name}: ${all.length - missing.length} of ${all.length}. ${missing.slice(0, 12).join(" ")}`,
    );
    if (!(missing.length <= (1 - LEAST) * all.length && all.length > 0)) process.exitCode = 1;
  }
}
