import { importLine } from "../../model/import_line.ts";
import type { ConsumerApp, Sample } from "../consumer_app.ts";
import { providerImports, sampleElement, wrappedInProviders } from "../template/consumer_app.ts";

type Setup = Parameters<ConsumerApp["files"]>[0];

function mainText({ stylesheets, libraries }: Setup): string {
  return `import { createApp, type Plugin } from "vue";
${libraries.map((name, i) => `import * as library${i} from ${JSON.stringify(name)};\n`).join("")}${
    stylesheets.map((specifier) => `import ${JSON.stringify(specifier)};\n`).join("")
  }import Root from "./Root.vue";

const app = createApp(Root);
// A library whose default export is a plugin may not work until that is installed.
for (const library of [${libraries.map((_, i) => `library${i}`).join(", ")}]) {
  const plugin = Object.entries(library).find(([name]) => name === "default")?.[1];
  if (typeof Object(plugin).install === "function") app.use(plugin as Plugin);
}
app.mount("#root");
`;
}

const component = (imports: string[], template: string): string =>
  `<script setup lang="ts">
${imports.map((line) => `${line};\n`).join("")}</script>

<template>
${template}
</template>
`;

// Vue leaves out a component that throws, and renders the others.
const samplePage = (samples: Sample[]): string =>
  component(
    samples.map((sample) => importLine(sample.component)),
    `  <main>\n${samples.map((one) => `    ${sampleElement(one)}`).join("\n")}\n  </main>`,
  );

export const consumerApp: ConsumerApp = {
  main: "src/main.ts",
  entry: "src/App.vue",
  vitePlugin: "@vitejs/plugin-vue",
  compilerOptions: {},
  packages: (installed = "3.5.48") => ({
    dependencies: { vue: installed },
    devDependencies: { "@vitejs/plugin-vue": "6.1.2", "vue-tsc": "3.4.5" },
  }),
  files: (setup) => ({
    "src/main.ts": mainText(setup),
    "src/Root.vue": component(
      [...providerImports(setup.providers), 'import App from "./App.vue"'],
      wrappedInProviders(setup.providers, "  "),
    ),
    "src/App.vue": component([], "  <main></main>"),
  }),
  samplePage,
};
