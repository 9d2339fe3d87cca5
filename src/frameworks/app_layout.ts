import type { ConsumerApp } from "./consumer_app.ts";
import type { Renaming } from "./renaming.ts";

/** How an app of a framework is laid out and checked. It is known without loading the framework. */
export interface AppLayout {
  /** The package that every such app depends on. */
  package: string;
  /** Where apps keep their first page, the usual place first. */
  entryFiles: string[];
  /** For the prompts of a new experiment, where their "default export of" an entry file would mislead. */
  entryNote?: string;
  /** The files that a single-page app starts from. What they do not reach is on no screen. */
  rootFiles: RegExp;
  typeChecker?: TypeChecker;
  /** What builds this framework's apps where plain Vite does not. */
  builder?: Builder;
  /** The app that `init` writes for a library of this framework. */
  consumer?(): Promise<ConsumerApp>;
  /** Absent where an arm cannot declare a `rename`, and needs a build of its own. */
  renaming?(): Promise<Renaming>;
}

/** A program that a package of the project holds, and its arguments. */
export interface PackageCommand {
  package: string;
  command: string[];
}

/** A tool that builds an app. */
export interface Builder {
  name: string;
  /** The package that its apps depend on. */
  package: string;
  /** Without `serve`, this must write the app's files and source maps to `site`. */
  build(folder: string, site: string): PackageCommand;
  /** The shell command that serves the build on $PORT, where a server renders the pages. */
  serve?: string;
  /** Writes the declarations and configs that a type checker needs. */
  prepare?: PackageCommand;
  /** The environment variables without which the app in `folder` does not build. */
  variables?(folder: string): Promise<string[]>;
}

export interface TypeChecker {
  /** The program's name, and the package of the project that holds it. */
  program: string;
  package: string;
  /** The file that must be in the project's root. */
  config: string;
  load(): Promise<TypeCheckerCommands>;
}

export interface TypeCheckerCommands {
  /** The arguments of each run that checking `folder` takes. A run may write in `scratch`. */
  argumentsFor(folder: string, scratch: string): string[][];
  read(run: { code: number | null; stdout: string; output: string }): TypeCheckOutput;
}

export interface TypeCheckOutput {
  /** The run ended without checking the code. */
  failed: boolean;
  /** The absolute paths of the files that it read, where it lists them. */
  files?: string[];
  errors: { file: string; line: number; column: number; kind: string; text: string }[];
  /** The output, without the list of files. */
  log: string;
}
