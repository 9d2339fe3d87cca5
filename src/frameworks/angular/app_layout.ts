import type { AppLayout } from "../app_layout.ts";
import { ngBuild } from "./ng_build.ts";

export const ANGULAR_APP: AppLayout = {
  package: "@angular/core",
  entryFiles: [
    "src/app/app.html",
    "src/app/app.component.html",
    "src/app/app.ts",
    "src/app/app.component.ts",
    "src/app.component.ts",
  ],
  entryNote: "That file belongs to the app's root component, which needs no default export. " +
    "Keep the component's selector, and the name that it is exported by.",
  rootFiles: /^src\/(?:app\/)?app(?:\.component)?\.(?:html|ts)$/,
  consumer: async () => (await import("./consumer_app.ts")).consumerApp,
  builder: {
    name: "Angular's CLI",
    package: "@angular/cli",
    build: (folder, site) => ({ package: "@angular/cli", command: ngBuild(folder, site) }),
  },
  typeChecker: {
    program: "ngc",
    package: "@angular/compiler-cli",
    config: "tsconfig.json",
    load: () => import("./ngc.ts"),
  },
};
