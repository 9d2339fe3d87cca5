import type { Indexer } from "../indexer.ts";

export const indexer: Indexer = {
  detection: {
    title: "Angular",
    runtime: "@angular/core",
    componentFiles: /\.component\.ts$/,
    renderingFiles: /\.(?:component|module)\.ts$/,
    filesOfAnApp: /\.ts$/,
    // A template names selectors, so what its component imports has to stand for its tags.
    tagsIn: (text) =>
      /@(?:Component|NgModule)\(/.test(text)
        ? [...text.matchAll(/\bimports\s*:\s*\[([^\]]*)/g)].flatMap(([, list]) =>
          list.match(/\b[A-Z]\w*\b(?<!Pipe|PipeModule)/g) ?? []
        )
        : [],
    defines: (text) => /^@(?:Component|Directive)\(/m.test(text),
    // An app's own module is seldom named after one component.
    componentBehind: (name, isPackaged) =>
      name.replace(isPackaged ? /(?<=.)(?:Module|Imports)$/ : /(?<=.)Imports$/, ""),
    ownPackages: /^(?:@angular\/(?!material).*|@ngrx\/.*|@ngx-translate\/.*|rxjs)$/,
  },
  types: {
    files: /\.[cm]?ts$/,
    read: async (compiler, request) =>
      (await import("./read_components.ts")).readComponents(compiler, request),
  },
  examples: {
    framework: "angular",
    excerpts: (snippet) => snippet.startsWith("<") && !snippet.includes("={") ? [snippet] : [],
  },
};
