import { SCRIPT_FILE } from "../syntax/script.ts";
import { ANGULAR_APP } from "./angular/app_layout.ts";
import type { AppLayout } from "./app_layout.ts";
import type { Framework } from "./framework.ts";
import type { Indexer } from "./indexer.ts";
import { REACT_APP } from "./react/app_layout.ts";
import { SVELTE_APP } from "./svelte/app_layout.ts";
import { VUE_APP } from "./vue/app_layout.ts";

interface Entry {
  files: RegExp;
  /** For a framework whose files look like another's: its name, and how to tell one by more than its path. */
  claim?: {
    name: string;
    test(path: string, text: string, dependencies: () => ReadonlySet<string>): boolean;
  };
  /** The tag of the template literals that hold its markup in a script. */
  templateTag?: string;
  app?: AppLayout;
  load(): Promise<{ framework: Framework }>;
  /** Loaded apart, because indexing needs none of the parsers that checking does. */
  loadIndexer(): Promise<{ indexer: Indexer }>;
  loaded?: Promise<Framework>;
}

/** A component's tag, a directive, a binding or a block. Without one, a page reads the same as HTML. */
const LIKE_A_TEMPLATE =
  /<[a-z]+-|\s(?:[[(*][a-z]|[a-z]+[A-Z]\w*[\s=>])|@(?:if|for|switch)\b|\{\{|\smat-/;

/** A file belongs to the first that claims it. */
const FRAMEWORKS: Entry[] = [
  {
    files: SCRIPT_FILE,
    app: REACT_APP,
    load: () => import("./react/react.ts"),
    loadIndexer: () => import("./react/indexer.ts"),
  },
  {
    files: /\.vue$/i,
    app: VUE_APP,
    load: () => import("./vue/vue.ts"),
    loadIndexer: () => import("./vue/indexer.ts"),
  },
  {
    files: /\.svelte$/i,
    app: SVELTE_APP,
    load: () => import("./svelte/svelte.ts"),
    loadIndexer: () => import("./svelte/indexer.ts"),
  },
  {
    files: /\.astro$/i,
    load: () => import("./astro/astro.ts"),
    loadIndexer: () => import("./astro/indexer.ts"),
  },
  {
    files: /\.html?$/i,
    templateTag: "html",
    load: () => import("./html/html.ts"),
    loadIndexer: () => import("./html/indexer.ts"),
  },
  {
    files: /\.(?:ts|html)$/,
    claim: {
      name: "angular",
      test: (path, text, dependencies) =>
        path.endsWith(".ts")
          ? text.includes("@angular/core") && /@(?:Component|Directive)\(/.test(text)
          : path.endsWith(".component.html") ||
            !/(?:^|\/)(?:index\.html$|(?:public|assets)\/)/.test(path) &&
              LIKE_A_TEMPLATE.test(text) &&
              dependencies().has("@angular/core"),
    },
    app: ANGULAR_APP,
    load: () => import("./angular/angular.ts"),
    loadIndexer: () => import("./angular/indexer.ts"),
  },
];

export const APP_LAYOUTS: AppLayout[] = FRAMEWORKS.flatMap(({ app }) => app ?? []);

const entryOf = (path: string, claimant?: string): Entry | undefined =>
  FRAMEWORKS.find(({ files, claim }) => claimant ? claim?.name === claimant : files.test(path));

export function appLayoutOf(path: string, claimant?: string): AppLayout | undefined {
  return entryOf(path, claimant)?.app;
}

export function isRootFile(path: string): boolean {
  return APP_LAYOUTS.some(({ rootFiles }) => rootFiles.test(path));
}

function load(entry: Entry | undefined): Promise<Framework> | undefined {
  return entry && (entry.loaded ??= entry.load().then(({ framework }) => framework));
}

export function hasFramework(path: string): boolean {
  return FRAMEWORKS.some(({ files }) => files.test(path));
}

/** The framework that claims a file which by its path would be another's. */
export function claimantOf(
  path: string,
  text: string,
  dependencies: () => ReadonlySet<string>,
): string | undefined {
  return FRAMEWORKS.find(({ files, claim }) =>
    claim && files.test(path) && claim.test(path, text, dependencies)
  )?.claim?.name;
}

/** `claimant` is what `claimantOf` gave. */
export function frameworkOf(path: string, claimant?: string): Promise<Framework> | undefined {
  return load(entryOf(path, claimant));
}

export function frameworkOfTemplate(tag: string): Promise<Framework> | undefined {
  return load(FRAMEWORKS.find(({ templateTag }) => templateTag === tag));
}

export function loadIndexers(): Promise<Indexer[]> {
  return Promise.all(FRAMEWORKS.map(async (entry) => (await entry.loadIndexer()).indexer));
}
