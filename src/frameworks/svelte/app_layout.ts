import type { AppLayout } from "../app_layout.ts";

export const SVELTE_APP: AppLayout = {
  package: "svelte",
  entryFiles: ["src/routes/+page.svelte", "src/App.svelte"],
  rootFiles: /^src\/App\.svelte$/i,
  consumer: async () => (await import("./consumer_app.ts")).consumerApp,
  typeChecker: {
    program: "svelte-check",
    package: "svelte-check",
    config: "tsconfig.json",
    load: () => import("./svelte_check.ts"),
  },
};
