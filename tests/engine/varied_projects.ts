import { seededRandom, shuffled } from "../../src/stats/random.ts";

const entries = (tokens, write, glue = "\n") => tokens.map(write).join(glue);
const variables = (tokens, prefix = "") =>
  entries(tokens, ({ word, value }) => `--${prefix}${word}: ${value};`);
const colours = (tokens) =>
  `{ ${entries(tokens, ({ word, value }) => `${word}: "${value}"`, ", ")} }`;
const paths = (map, more = {}) => ({ compilerOptions: { paths: map, ...more } });

const uiPackage = (files) => ({
  folder: "packages/ui/src",
  prefix: "@orchard/ui/",
  files: {
    "packages/ui/package.json": { name: "@orchard/ui", exports: { "./*": "./src/*.tsx" } },
    ...files,
  },
});

/** Where the components lie, and how the project imports them. */
const LAYOUTS = {
  "no alias": { prefix: "./src/ds/", files: {} },
  "paths": { prefix: "@/ds/", files: { "tsconfig.json": paths({ "@/*": ["./src/*"] }) } },
  "paths and baseUrl": {
    prefix: "~ds/",
    files: { "tsconfig.json": paths({ "~ds/*": ["ds/*"] }, { baseUrl: "src" }) },
  },
  "jsconfig with comments": {
    prefix: "@/ds/",
    files: {
      "jsconfig.json": '// Ours.\n{ "compilerOptions": { "paths": { "@/*": ["./src/*"], } } }',
    },
  },
  "inherited baseUrl": {
    prefix: "@/ds/",
    files: {
      "config/base.json": { compilerOptions: { baseUrl: "../src" } },
      "tsconfig.json": { extends: "./config/base", ...paths({ "@/*": ["*"] }) },
    },
  },
  "paths from the last of two bases": {
    prefix: "$lib/",
    files: {
      "config/old.json": paths({ "@/*": ["../src/*"] }),
      "config/new.json": paths({ "$lib/*": ["../src/ds/*"] }),
      "tsconfig.json": { extends: ["./config/old.json", "./config/new.json"] },
    },
  },
  "tsconfig from a package": {
    prefix: "@/ds/",
    files: {
      "node_modules/@orchard/config/package.json": { name: "@orchard/config" },
      "node_modules/@orchard/config/app.json": paths({ "@/*": ["${configDir}/src/*"] }),
      "tsconfig.json": { extends: "@orchard/config/app.json" },
    },
  },
  "project references": {
    prefix: "@/ds/",
    files: {
      "tsconfig.json": { files: [], references: [{ path: "./tsconfig.app.json" }] },
      "tsconfig.app.json": paths({ "@/*": ["./src/*"] }),
    },
  },
  "subpath imports": {
    prefix: "#ds/",
    manifest: { imports: { "#ds/*": "./src/ds/*.tsx" } },
    files: {},
  },
  "npm workspaces": { ...uiPackage({}), manifest: { workspaces: ["packages/*"] } },
  "pnpm workspaces": uiPackage({ "pnpm-workspace.yaml": "packages:\n  - 'packages/**'\n" }),
};

const TAILWIND_4 = '@import "tailwindcss";\n';
const TAILWIND_3 = { "src/index.css": "@tailwind base;\n@tailwind utilities;\n" };

/** How a project declares the colours `a` and `b`. Its entry imports `src/index.*`. */
const THEMES = {
  "Tailwind 4": (a, b) => ({
    "src/index.css": `${TAILWIND_4}@theme { ${variables([a, b], "color-")} }`,
  }),
  "Tailwind 4 through imports": (a, b) => ({
    "src/index.css": `${TAILWIND_4}@import "./look/first.css";`,
    "src/look/first.css": `@import "./second.css";\n@theme { ${variables([a], "color-")} }`,
    "src/look/second.css": `@theme { ${variables([b], "color-")} }`,
  }),
  "Tailwind 4 over variables": (a, b) => ({
    "src/index.css": `${TAILWIND_4}:root { ${variables([a, b])} }
      @theme inline { ${entries([a, b], ({ word }) => `--color-${word}: var(--${word});`)} }`,
  }),
  "Tailwind 4 from a package": (a, b) => ({
    "src/index.css": `${TAILWIND_4}@import "@orchard/look/theme.css";\n@theme { ${
      variables([a], "color-")
    } }`,
    "node_modules/@orchard/look/package.json": { name: "@orchard/look", version: "1.0.0" },
    "node_modules/@orchard/look/theme.css": `@theme { ${variables([b], "color-")} }`,
  }),
  "Tailwind 3": (a, b) => ({
    ...TAILWIND_3,
    "tailwind.config.js": `module.exports = { theme: { extend: { colors: ${colours([a, b])} } } };`,
  }),
  "Tailwind 3 with imported colours": (a, b) => ({
    ...TAILWIND_3,
    "palette.ts": `export const palette = ${colours([a])};`,
    "tailwind.config.ts": `import { palette } from "./palette";
      export default { theme: { extend: { colors: { ...palette, ...${colours([b])} } } } };`,
  }),
  "Tailwind 3 with a preset": (a, b) => ({
    ...TAILWIND_3,
    "preset.cjs": `module.exports = { theme: { extend: { colors: ${colours([a])} } } };`,
    "tailwind.config.cjs": `module.exports = {
      presets: [require("./preset.cjs")], theme: { extend: { colors: ${colours([b])} } } };`,
  }),
  "plain CSS through an import": (a, b) => ({
    "src/index.css": `@import url("./look/palette.css");\n:root { ${variables([a])} }`,
    "src/look/palette.css": `:root { ${variables([b])} }`,
  }),
  "Sass with a partial": (a, b) => ({
    "src/index.scss": `@use "look/palette";\n// Ours.\n:root { ${variables([a])} }`,
    "src/look/_palette.scss": `:root { ${variables([b])} }`,
  }),
};

/** Each keeps the files named `*.local.*` out. */
const IGNORES = {
  "an ignore file at the root": () => ({ ".gitignore": "node_modules\n*.local.*\n" }),
  "ignore files in folders": (folder) => ({
    [`${folder}/.gitignore`]: "*.local.*\n",
    "src/.gitignore": "/*.local.css\n",
  }),
  "an ignore file with an exception": (folder) => ({
    ".gitignore": `*.local.*\r\n${folder}/*.tsx\r\n!button.tsx\r\n!chip.tsx\r\n`,
  }),
};

const WORDS = ["kelp", "ember", "dusk", "fjord", "moss", "ochre", "quartz", "tundra"];
const VALUES = ["#1f5fbf", "#b3245c", "#2a9d47", "#e0a010", "#6a3fc9", "#0fa3a8", "#7a4a21"];

const component = (name) =>
  `export function ${name}(p: { tone?: "calm" | "loud" }) { return <i>{p.tone}</i>; }\n`;

/**
 * Projects in which each layout, theme and way to ignore occurs, paired by `seed`. Each has the
 * components Button and Chip and two tokens; a third of each is in an ignored file.
 */
export function variedProjects(seed) {
  const random = seededRandom(seed);
  const [themes, ignores] = [THEMES, IGNORES].map((kinds) => shuffled(Object.keys(kinds), random));
  return Object.entries(LAYOUTS).map(
    ([layout, { folder = "src/ds", prefix, manifest, files }], i) => {
      const [theme, ignore] = [themes[i % themes.length], ignores[i % ignores.length]];
      const [words, values] = [shuffled(WORDS, random), shuffled(VALUES, random)];
      const [a, b, ignored] = [0, 1, 2].map((n) => ({ word: words[n], value: values[n] }));
      const styles = THEMES[theme](a, b);
      const [, major] = theme.match(/^Tailwind (\d)/) ?? [];
      const dependencies = { react: "^19.0.0", ...major && { tailwindcss: `^${major}.0.0` } };
      return {
        name: `${layout}, ${theme}, ${ignore}`,
        folder,
        imports: { Button: `${prefix}button`, Chip: `${prefix}chip` },
        tokens: [a, b],
        ignored,
        hasTailwind: Boolean(major),
        files: {
          "package.json": { name: "app", private: true, dependencies, ...manifest },
          "src/main.tsx": `import "./index.${"src/index.scss" in styles ? "scss" : "css"}";\n`,
          [`${folder}/button.tsx`]: component("Button"),
          [`${folder}/chip.tsx`]: component("Chip"),
          [`${folder}/scratch.local.tsx`]: component("Scratch"),
          [`${folder}/theme.local.css`]: `:root { ${variables([ignored])} }`,
          "src/theme.local.css": `:root { ${variables([ignored])} }`,
          ...files,
          ...styles,
          ...IGNORES[ignore](folder),
        },
      };
    },
  );
}
