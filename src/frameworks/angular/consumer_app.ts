import { importLine } from "../../model/import_line.ts";
import type { ConsumerApp, Sample } from "../consumer_app.ts";
import { parseSelector } from "./selectors.ts";

const ANGULAR = "21.2.28";
const PACKAGES = ["common", "compiler", "core", "forms", "platform-browser"];
const FIRST_WITH_TYPESCRIPT_6 = 22;

// Angular's own builder is several hundred packages, and its compiler alone is enough.
const PLUGIN = `import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { relative } from "node:path";

/** Compiles the app with ngc, and gives Vite each source file's output in its place. */
export default () => ({
  name: "ngc",
  enforce: "pre",
  buildStart() {
    const ngc = "node_modules/@angular/compiler-cli/bundles/src/bin/ngc.js";
    execFileSync(process.execPath, [ngc, "--project", "tsconfig.app.json"], { stdio: "inherit" });
  },
  load(id) {
    const path = relative("src", id);
    if (path.startsWith("..") || !path.endsWith(".ts")) return null;
    return readFileSync(\`.cache/ngc/\${path.replace(/ts$/, "js")}\`, "utf8");
  },
});
`;

const CONFIG = {
  extends: "./tsconfig.json",
  compilerOptions: { noEmit: false, rootDir: "src", outDir: ".cache/ngc" },
  angularCompilerOptions: { strictTemplates: true, disableTypeScriptVersionCheck: true },
};

const mainText = (stylesheets: string[]): string =>
  `// Libraries are published half compiled, and this finishes them as the page loads.
import "@angular/compiler";
import { bootstrapApplication } from "@angular/platform-browser";
${
    stylesheets.map((specifier) => `import ${JSON.stringify(specifier)};\n`).join("")
  }import { App } from "./app/app";

document.getElementById("root")!.append(document.createElement("app-root"));
bootstrapApplication(App);
`;

const page = (imports: { name: string; import: string }[], template: string): string =>
  `import { Component } from "@angular/core";
${[...new Set(imports.map((one) => `${importLine(one)};\n`))].join("")}
@Component({
  selector: "app-root",
  imports: [${[...new Set(imports.map(({ name }) => name))].join(", ")}],
  template: \`${template}\`,
})
export class App {}
`;

function sampleText({ component, tag: name, props, content }: Sample): string {
  const [{ tag = "div", attributes }] = parseSelector(component.selector ?? component.name);
  const written = [...attributes, ...Object.entries(props)]
    .map(([key, value]) => value ? ` ${key}="${value}"` : ` ${key}`).join("");
  const element = tag === "input"
    ? `<input${written} />`
    : `<${tag}${written}>${content ?? ""}</${tag}>`;
  return `\n    <div data-sample="${name}" style="margin: 16px">${element}</div>`;
}

const samplePage = (samples: Sample[]): string =>
  page(
    samples.map(({ component }) => ({
      name: component.providedBy?.[0] ?? component.name,
      import: component.import,
    })),
    `<main>${samples.map(sampleText).join("")}\n  </main>`,
  );

export const consumerApp: ConsumerApp = {
  main: "src/main.ts",
  entry: "src/app/app.ts",
  vitePlugin: "./vite-ngc.js",
  compilerOptions: { experimentalDecorators: true, allowImportingTsExtensions: false },
  packages: (installed = ANGULAR) => ({
    dependencies: {
      ...Object.fromEntries(PACKAGES.map((name) => [`@angular/${name}`, installed])),
      rxjs: "^7",
    },
    devDependencies: {
      "@angular/compiler-cli": installed,
      ...parseInt(installed) < FIRST_WITH_TYPESCRIPT_6 && { typescript: "5.9.3" },
    },
  }),
  files: ({ stylesheets }) => ({
    "vite-ngc.js": PLUGIN,
    "tsconfig.app.json": `${JSON.stringify(CONFIG, null, 2)}\n`,
    "src/main.ts": mainText(stylesheets),
    "src/app/app.ts": page([], ""),
  }),
  samplePage,
};
