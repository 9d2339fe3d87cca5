import type { AppLayout } from "../app_layout.ts";

export const VUE_APP: AppLayout = {
  package: "vue",
  entryFiles: [
    "app/pages/index.vue",
    "pages/index.vue",
    "src/App.vue",
    "src/pages/index.vue",
    "app/app.vue",
    "app.vue",
  ],
  rootFiles: /^(?:src\/|app\/)?App\.vue$/i,
  consumer: async () => (await import("./consumer_app.ts")).consumerApp,
  builder: {
    name: "Nuxt",
    package: "nuxt",
    // The app's own preset may be for a host, whose output does not run here.
    build: () => ({ package: "nuxt", command: ["nuxt", "build", "--preset", "node-server"] }),
    serve: "node .output/server/index.mjs",
    prepare: { package: "nuxt", command: ["nuxt", "prepare"] },
  },
  typeChecker: {
    program: "vue-tsc",
    package: "vue-tsc",
    config: "tsconfig.json",
    load: () => import("../tsc.ts"),
  },
};
