import type { AppLayout } from "../app_layout.ts";

export const REACT_APP: AppLayout = {
  package: "react",
  entryFiles: [
    "src/App.tsx",
    "src/App.jsx",
    "src/app/page.tsx",
    "app/page.tsx",
    "app/routes/home.tsx",
    "app/routes/_index.tsx",
    "src/routes/index.tsx",
    "src/pages/index.tsx",
    "pages/index.tsx",
  ],
  rootFiles: /^(src\/)?(App|main)\.[jt]sx?$/i,
  consumer: async () => (await import("./consumer_app.ts")).consumerApp,
  renaming: async () => (await import("./renaming/renaming.ts")).renaming,
  typeChecker: {
    program: "tsc",
    package: "typescript",
    config: "tsconfig.json",
    load: () => import("../tsc.ts"),
  },
};
