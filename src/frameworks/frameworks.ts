import { SCRIPT_FILE } from "../syntax/script.ts";
import type { Framework } from "./framework.ts";

interface Entry {
  files: RegExp;
  /** The tag of the template literals that hold its markup in a script. */
  templateTag?: string;
  load(): Promise<{ framework: Framework }>;
  loaded?: Promise<Framework>;
}

/** A file belongs to the first that claims it. */
const FRAMEWORKS: Entry[] = [
  { files: SCRIPT_FILE, load: () => import("./react/react.ts") },
  {
    files: /\.(?:html?|vue|svelte|astro)$/i,
    templateTag: "html",
    load: () => import("./html/html.ts"),
  },
];

function load(entry: Entry | undefined): Promise<Framework> | undefined {
  return entry && (entry.loaded ??= entry.load().then(({ framework }) => framework));
}

export function hasFramework(path: string): boolean {
  return FRAMEWORKS.some(({ files }) => files.test(path));
}

export function frameworkOf(path: string): Promise<Framework> | undefined {
  return load(FRAMEWORKS.find(({ files }) => files.test(path)));
}

export function frameworkOfTemplate(tag: string): Promise<Framework> | undefined {
  return load(FRAMEWORKS.find(({ templateTag }) => templateTag === tag));
}
