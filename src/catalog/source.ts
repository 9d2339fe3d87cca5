import type { Catalog, Component, Prop, SourceRecord, Status } from "../model/catalog.ts";

export interface Reporter {
  warn(message: string): void;
  progress(message: string): void;
}

export interface Context extends Reporter {
  /** The project's folder. */
  root: string;
  /** Collects the files that the result is read from. */
  touched: Set<string>;
  /** Collects files that say nothing now, and might after an edit. */
  watched: Set<string>;
}

/** What a manifest, a story or a page of docs claims of one component or part. */
export interface Entry extends
  Partial<
    Pick<
      Component,
      | "import"
      | "description"
      | "docs"
      | "replacement"
      | "examples"
      | "stories"
      | "roles"
      | "aliases"
      | "defaultExport"
      | "customElement"
      | "attributes"
      | "element"
      | "classes"
    >
  > {
  /** `Button`, or `Tabs.Item` for a part. */
  name: string;
  /** Only where the source states one. */
  status?: Status;
  props?: Prop[];
  /** It is a note on a component that something else must know of. */
  noteOnly?: boolean;
}

/** What one source says. */
export interface Reading
  extends Partial<Pick<Catalog, "name" | "modules" | "tokens" | "guides" | "ontology">> {
  record: SourceRecord;
  /** Components that certainly exist as given, because the compiler saw them. */
  components?: Component[];
  /** Claims, which yield to the compiler. */
  entries?: Entry[];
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
