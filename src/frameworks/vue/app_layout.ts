import type { AppLayout } from "../app_layout.ts";

export const VUE_APP: AppLayout = {
  package: "vue",
  entryFiles: [
    "app/pages/index.vue",
    "pages/index.vue",
    "src/App.vue",
    "app/app.vue",
    "app.vue",
  ],
  rootFiles: /^(?:src\/|app\/)?App\.vue$/i,
  consumer: async () => (await import("./consumer_app.ts")).consumerApp,
  typeChecker: {
    program: "vue-tsc",
    package: "vue-tsc",
    config: "tsconfig.json",
    load: () => import("../tsc.ts"),
  },
};
