import { importLine } from "../../model/import_line.ts";
import type { ConsumerApp, Sample } from "../consumer_app.ts";
import { providerImports, sampleElement, wrappedInProviders } from "../template/consumer_app.ts";

const SVELTE = "5.63.1";
/** Vite's plugin needs Svelte 5, which still runs the components of earlier versions. */
const IS_RECENT = /^5\.(?:4[7-9]|[5-9]\d|\d{3})\./;

const mainText = (stylesheets: string[]): string =>
  `import { mount } from "svelte";
${
    stylesheets.map((specifier) => `import ${JSON.stringify(specifier)};\n`).join("")
  }import Root from "./Root.svelte";

mount(Root, { target: document.getElementById("root")! });
`;

const component = (imports: string[], markup: string): string =>
  `<script lang="ts">
${imports.map((line) => `  ${line};\n`).join("")}</script>

${markup}
`;

const isolated = (element: string): string =>
  `<svelte:boundary onerror={console.error}>${element}</svelte:boundary>`;

const samplePage = (samples: Sample[]): string =>
  component(
    samples.map((sample) => importLine(sample.component)),
    `<main>\n${samples.map((one) => `  ${sampleElement(one, isolated)}`).join("\n")}\n</main>`,
  );

export const consumerApp: ConsumerApp = {
  main: "src/main.ts",
  entry: "src/App.svelte",
  vitePlugin: "@sveltejs/vite-plugin-svelte",
  vitePluginExport: "svelte",
  compilerOptions: { verbatimModuleSyntax: true, types: ["svelte", "vite/client"] },
  packages: (installed = SVELTE) => ({
    dependencies: { svelte: IS_RECENT.test(installed) ? installed : SVELTE },
    devDependencies: { "@sveltejs/vite-plugin-svelte": "7.4.0", "svelte-check": "4.8.2" },
  }),
  files: ({ providers, stylesheets }) => ({
    "svelte.config.js": "export default {};\n",
    "src/main.ts": mainText(stylesheets),
    "src/Root.svelte": component(
      [...providerImports(providers), 'import App from "./App.svelte"'],
      wrappedInProviders(providers, ""),
    ),
    "src/App.svelte": component([], "<main></main>"),
  }),
  samplePage,
};
