import type { AppLayout } from "../app_layout.ts";

export const SVELTE_APP: AppLayout = {
  package: "svelte",
  entryFiles: ["src/routes/+page.svelte", "src/App.svelte"],
  rootFiles: /^src\/App\.svelte$/i,
  consumer: async () => (await import("./consumer_app.ts")).consumerApp,
  builder: {
    name: "SvelteKit",
    package: "@sveltejs/kit",
    build: () => ({ package: "vite", command: ["vite", "build"] }),
    // The preview runs the built server whatever the app's adapter is.
    serve: "vite preview --host localhost --port $PORT --strictPort",
    prepare: { package: "@sveltejs/kit", command: ["svelte-kit", "sync"] },
    variables: async (folder) => (await import("./static_variables.ts")).staticVariables(folder),
  },
  typeChecker: {
    program: "svelte-check",
    package: "svelte-check",
    config: "tsconfig.json",
    load: () => import("./svelte_check.ts"),
  },
};
