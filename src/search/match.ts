import type { Callable, Component } from "../model/catalog.ts";

interface Offer<Kind, Offered> {
  kind: Kind;
  /** What is offered, which for a hook or a function is that. */
  component: Offered;
  match: "strong" | "weak";
  /** The evidence, on one line. */
  why: string;
  /** The prop that meets the intent's condition. */
  prop?: string;
}

export type ComponentMatch = Offer<"component", Component>;

export type Match = ComponentMatch | Offer<Callable["kind"], Callable>;
