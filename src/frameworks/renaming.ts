import type { Rename } from "../model/renames.ts";

/** One rename, with where its component comes from. */
export interface RenameRequest extends Rename {
  specifier: string;
  isDefaultExport: boolean;
  /** For a value: all those of its prop. */
  values: string[];
  /** The names of the system's other components, whose files are not this one's. */
  others: string[];
}

/** A project on disk, and the files in it that may be edited, by portable path. */
export interface RenamedProject {
  root: string;
  paths: string[];
}

/** An export of a package that is built, with the renames of it, its parts and their props. */
export interface RenamedExport {
  name: string;
  isDefault: boolean;
  renames: Rename[];
}

/** How a framework's components get other names. */
export interface Renaming {
  /**
   * The new text of each file that the rename changes: declarations, source and the code that uses
   * them. Throws a `UserError` where it can tell that the result would not work.
   */
  rewrite(project: RenamedProject, request: RenameRequest): Map<string, string>;
  /** The errors that the type checker finds in these files. */
  errorsIn(project: RenamedProject): string[];
  /** A module that exports all that `base` does, under the new names and no longer under the old. */
  entryModule(base: string, exports: RenamedExport[]): string;
}
