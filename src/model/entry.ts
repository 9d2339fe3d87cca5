import type { Component, Prop, Status } from "./catalog.ts";

/** Where the reader of a source reports to. */
export interface Reporter {
  warn(message: string): void;
  progress(message: string): void;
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
      | "events"
      | "slots"
      | "element"
      | "classes"
    >
  > {
  /** `Button`, or `Tabs.Item` for a part. */
  name: string;
  /** Only where the source states one. */
  status?: Status;
  props?: Prop[];
  /** It only adds to a component that another entry or the compiler has found. */
  noteOnly?: boolean;
}
