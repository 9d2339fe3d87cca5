import type { Node } from "oxc-parser";
import type { Entry } from "../model/entry.ts";
import type { Folders, Json } from "../project/folders.ts";
import type { FunctionNode } from "../syntax/function_node.ts";
import type { Script } from "../syntax/script.ts";
import type { ReadComponents, ReadRequest } from "./typescript/modules.ts";
import type { Compiler } from "./typescript/program.ts";

/** What `dsx index` needs of a framework. */
export interface Indexer {
  /** Absent where no file or dependency shows that the framework is used. */
  detection?: Detection;
  /** Absent where no types tell what a component is. */
  types?: TypeReader;
  /** The manifest in which the framework's packages declare their components. */
  manifest?: ManifestReader;
  examples: ExampleWriter;
}

/** How to find a project's design system when nobody names it. */
export interface Detection {
  /** The framework's name, for messages. */
  title: string;
  /** The files that, by their name alone, hold or render components. */
  componentFiles: RegExp;
  /** The files that may render components, and the names of the tags in the text of one. */
  renderingFiles: RegExp;
  /** Further such files, in a project that depends on `runtime`. */
  filesOfAnApp?: RegExp;
  /** The component that an import stands for, where code imports a module in its place. */
  componentBehind?(name: string, isPackaged: boolean): string;
  /** Whether a file of any name defines a component. */
  defines?(text: string): boolean;
  tagsIn(text: string): string[];
  /** The package that each library of its components depends on. */
  runtime: string;
  /** Whether a package is made for it. Left out: where it depends on `runtime`. */
  isFor?(manifest: Json): boolean;
  /** The import that a tag stands for in a `file` that has none for it. */
  registered?(
    tag: string,
    file: string,
    folders: Folders,
  ): { specifier: string; name: string; importer: string } | undefined;
  /** The framework's own packages, none of which is a design system. */
  ownPackages: RegExp;
}

/** Reads components from declarations and from source. */
export interface TypeReader {
  /** The files that may export components. */
  files: RegExp;
  read(compiler: Compiler, request: ReadRequest): Promise<ReadComponents>;
}

export interface ManifestReader {
  /** What the catalog records as the kind of the source. */
  kind: string;
  /** For messages: "a Custom Elements Manifest". */
  title: string;
  /** Its usual name, and the key of package.json that gives its path. */
  fileName: string;
  packageKey: string;
  recognizes(data: Record<string, unknown>): boolean;
  /** Each is read by itself, so that a bad one costs only itself. */
  declarations(data: unknown): [label: string, declaration: unknown][];
  /** The entry's `import` is its module's path within the package. */
  read(declaration: unknown): Entry;
  /** Paths from the package's folder by which `module` may be imported, the likeliest first. */
  importPaths(module: string, manifestFolder: string): string[];
}

/** One story of Component Story Format, with the args that it inherits. */
export interface Story {
  script: Script;
  component: string;
  args: Map<string, Node>;
  render?: FunctionNode;
}

export interface ExampleSubject {
  /** The component's name and aliases. */
  names: string[];
  customElement?: boolean;
}

export interface ExampleWriter {
  /** It writes for the components of this framework only. Absent for React and custom elements. */
  framework?: string;
  /** Tags that an example may use though the catalog lacks them. */
  builtInTags?: RegExp;
  /** The story as code that stands alone, if it is this framework's. */
  writeStory?(story: Story): string | undefined;
  /** The pieces of a snippet that could each be an example of `subject`, the fullest first. */
  excerpts(snippet: string, subject: ExampleSubject): Iterable<string>;
}
