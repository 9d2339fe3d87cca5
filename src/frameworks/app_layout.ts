import type { ConsumerApp } from "./consumer_app.ts";
import type { Renaming } from "./renaming.ts";

/** How an app of a framework is laid out and checked. It is known without loading the framework. */
export interface AppLayout {
  /** The package that every such app depends on. */
  package: string;
  /** Where apps keep their first page, the usual place first. */
  entryFiles: string[];
  /** The files that a single-page app starts from. What they do not reach is on no screen. */
  rootFiles: RegExp;
  typeChecker?: TypeChecker;
  /** The app that `init` writes for a library of this framework. */
  consumer?(): Promise<ConsumerApp>;
  /** Absent where an arm cannot declare a `rename`, and needs a build of its own. */
  renaming?(): Promise<Renaming>;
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
