import type { AppLayout } from "../app_layout.ts";

export const ANGULAR_APP: AppLayout = {
  package: "@angular/core",
  entryFiles: [
    "src/app/app.html",
    "src/app/app.component.html",
    "src/app/app.ts",
    "src/app/app.component.ts",
  ],
  rootFiles: /^src\/app\/app(?:\.component)?\.(?:html|ts)$/,
  consumer: async () => (await import("./consumer_app.ts")).consumerApp,
  typeChecker: {
    program: "ngc",
    package: "@angular/compiler-cli",
    config: "tsconfig.json",
    load: () => import("./ngc.ts"),
  },
};
