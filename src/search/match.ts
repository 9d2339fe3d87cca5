import type { Callable, Component } from "../model/catalog.ts";

interface Offer<Kind, Offered> {
  kind: Kind;
  /** The component, hook, function or icon. */
  component: Offered;
  match: "strong" | "weak";
  /** The evidence, on one line. */
  why: string;
  /** The prop that meets the intent's condition. */
  prop?: string;
}

export type ComponentMatch = Offer<"component", Component>;

export type Icon = Pick<
  Component,
  "name" | "import" | "description" | "status" | "replacement" | "defaultExport"
>;

export type Match = ComponentMatch | Offer<Callable["kind"], Callable> | Offer<"icon", Icon>;

/** The icons of a package that the app has besides its design system. */
export interface IconSet {
  import: string;
  names: string[];
  /** Those that the app imports already. */
  used?: ReadonlySet<string>;
}
