import { resolve } from "node:path";
import type { Indexer } from "../frameworks/indexer.ts";
import type { Catalog, Component, SourceRecord } from "../model/catalog.ts";
import type { Entry, Reporter } from "../model/entry.ts";

/** How the project's own code uses one source. */
export interface Usage extends Pick<SourceRecord, "usedIn" | "imports"> {
  /** The modules of it that the code imports components from. */
  specifiers?: string[];
  /** The components of it that code outside the design system renders. */
  names?: string[];
  /** The files that code in another folder imports components from. */
  importedFiles?: string[];
}

export interface Context extends Reporter {
  /** The project's folder. */
  root: string;
  /** Collects the files that the result is read from. */
  touched: Set<string>;
  /** Collects files that added nothing to the result, but might after an edit. */
  watched: Set<string>;
  /** One for each framework. */
  indexers: Indexer[];
  /** How many a component keeps, where the caller will leave some out. */
  examplesKept?: number;
  /** Takes a source's id. */
  usageOf(id: string): Usage;
}

/** The absolute folder from which a source's imports, and the packages that it needs, are found. */
export const appOf = (id: string, { root, usageOf }: Context): string =>
  resolve(root, usageOf(id).usedIn ?? ".");

/** What one source says. */
export interface Reading extends
  Partial<
    Pick<
      Catalog,
      | "name"
      | "modules"
      | "tokens"
      | "guides"
      | "ontology"
      | "functions"
      | "types"
      | "requirements"
    >
  > {
  record: SourceRecord;
  /** The components that the compiler saw, whose names and props are certain. */
  components?: Component[];
  /** What manifests and docs claim. Where the compiler disagrees, it wins. */
  entries?: Entry[];
  /** Stories and docs of a source that has no components, which may be about those of the others. */
  pages?: DocPage[];
}

/** A file of stories, or a page of Markdown. */
export interface DocPage {
  /** Within its source. */
  path: string;
  /** Its file or address. */
  place: string;
  /** What a list of pages calls it. */
  title?: string;
  read(): string;
}

export type Content = Omit<Reading, "record">;

/** A JSON file or response, and the way to the files that it refers to. */
export interface Document {
  /** How the catalog names its source. */
  id: string;
  data: unknown;
  /** Another document, by a reference from this one. It may lie `up` folders higher at most. */
  follow(reference: string, up?: number): Promise<Document>;
  /** The same for one that need not exist. */
  followIfPresent(reference: string): Promise<Document | undefined>;
  /** Where it is, if on disk. */
  path?: string;
}

/** One format of JSON that describes a design system. */
export interface Format {
  kind: string;
  /** For messages: "a Storybook manifest". */
  title: string;
  recognizes(data: Record<string, unknown>): boolean;
  read(document: Document, context: Context): Content | Promise<Content>;
}
