// The smallest app that each framework's own tool builds, with the kit as a folder of its source.
import { KITS } from "./template_kits.ts";

const json = (value) => JSON.stringify(value);
const kitIn = (folder, { files }) =>
  Object.fromEntries(
    Object.entries(files).filter(([path]) => /^src\/(?!index\.d)/.test(path))
      .map(([path, text]) => [path.replace("src", folder), text]),
  );

const ANGULAR_KIT = `import { Component, input, model } from "@angular/core";
@Component({ selector: "kit-stack", template: '<main class="kit-stack"><ng-content /></main>' })
export class Stack {}
@Component({ selector: "kit-button", template: '<button class="kit-button"><ng-content /></button>' })
export class Button { tone = input<"calm" | "loud">(); }
@Component({
  selector: "kit-field",
  template: '<label class="kit-field">{{ label() }}<input #box [value]="value()" (input)="value.set(box.value)" /></label>',
})
export class Field { label = input.required<string>(); value = model(""); }`;

const angular = (...names) =>
  Object.fromEntries(names.map((name) => [`@angular/${name}`, "21.2.28"]));

export const APP_SHAPES = {
  nuxt: {
    entry: "app/pages/index.vue",
    kit: "app/kit",
    page: KITS.vue.page.replace("@acme/kit", "../kit"),
    files: {
      ...kitIn("app/kit", KITS.vue),
      "package.json": {
        type: "module",
        dependencies: { nuxt: "4.3.0", vue: "3.5.48" },
        devDependencies: { typescript: "5.9.3", "vue-tsc": "3.4.5" },
      },
      ".gitignore": ".nuxt\n.output\n",
      "tsconfig.json": { files: [], references: [{ path: "./.nuxt/tsconfig.app.json" }] },
      // A preset for a host, whose output could not be served here.
      "nuxt.config.ts": `export default defineNuxtConfig(${
        json({
          css: ["~/kit/styles.css"],
          nitro: { preset: "vercel" },
          app: { head: { title: "App", htmlAttrs: { lang: "en" } } },
        })
      });`,
      "app/pages/index.vue": "<template><p>Welcome</p></template>",
    },
  },
  sveltekit: {
    entry: "src/routes/(shop)/+page.svelte",
    kit: "src/kit",
    page: KITS.svelte.page.replace("@acme/kit", "../../kit"),
    files: {
      ...kitIn("src/kit", KITS.svelte),
      "package.json": {
        type: "module",
        devDependencies: {
          "@sveltejs/kit": "2.48.5",
          "@sveltejs/vite-plugin-svelte": "6.2.1",
          svelte: "5.63.1",
          "svelte-check": "4.8.2",
          typescript: "5.9.3",
          vite: "7.2.2",
        },
      },
      ".gitignore": ".svelte-kit\n",
      "tsconfig.json": {
        extends: "./.svelte-kit/tsconfig.json",
        compilerOptions: { allowJs: true, strict: true, skipLibCheck: true },
      },
      "svelte.config.js": "export default {};",
      "vite.config.js":
        'import { sveltekit } from "@sveltejs/kit/vite";\nexport default { plugins: [sveltekit()] };',
      "src/app.html":
        '<!DOCTYPE html><html lang="en"><head><title>App</title>%sveltekit.head%</head><body><div>%sveltekit.body%</div></body></html>',
      "src/routes/+layout.svelte":
        '<script>import "../kit/styles.css"; let { children } = $props();</script>{@render children()}',
      // Its value is in a .env, which no trial gets.
      "src/routes/+layout.server.js":
        'import { SHOP_ID } from "$env/static/private";\nexport const load = () => ({ SHOP_ID });',
      "src/routes/(shop)/+page.svelte": "<p>Welcome</p>",
    },
  },
  "angular-cli": {
    entry: "src/app/app.ts",
    kit: "src/kit",
    page: KITS.angular.page.replace("@acme/kit", "../kit/kit.component"),
    files: {
      "src/kit/kit.component.ts": ANGULAR_KIT,
      "src/kit/styles.css": KITS.angular.files["src/styles.css"],
      "package.json": {
        dependencies: {
          ...angular("common", "compiler", "core", "platform-browser"),
          rxjs: "7.8.2",
          tslib: "2.8.1",
        },
        devDependencies: {
          ...angular("compiler-cli"),
          "@angular/build": "21.2.31",
          "@angular/cli": "21.2.31",
          typescript: "5.9.3",
        },
      },
      "angular.json": {
        version: 1,
        projects: {
          shop: {
            projectType: "application",
            root: "",
            architect: {
              build: {
                builder: "@angular/build:application",
                options: {
                  index: "src/index.html",
                  browser: "src/main.ts",
                  tsConfig: "tsconfig.json",
                  styles: ["src/kit/styles.css"],
                },
                configurations: {
                  production: { budgets: [{ type: "initial", maximumError: "1kB" }] },
                  development: { optimization: false },
                },
                defaultConfiguration: "production",
              },
            },
          },
        },
      },
      "tsconfig.json": {
        compilerOptions: { strict: true, skipLibCheck: true, target: "ES2022", module: "preserve" },
        angularCompilerOptions: { strictTemplates: true },
        files: ["src/main.ts"],
      },
      "src/index.html":
        '<!DOCTYPE html><html lang="en"><head><title>App</title></head><body><app-root></app-root></body></html>',
      "src/main.ts": `import { bootstrapApplication } from "@angular/platform-browser";
import { App } from "./app/app";
bootstrapApplication(App);`,
      "src/app/app.ts": `import { Component } from "@angular/core";
@Component({ selector: "app-root", template: "<p>Welcome</p>" })
export class App {}`,
    },
  },
};
