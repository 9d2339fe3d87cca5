import type { Catalog, Component } from "../../model/catalog.ts";
import type { Need } from "../experiment/expectation.ts";

/** A component that serves a task's need and is not current, so an agent may pick it by mistake. */
export interface Trap {
  kind: "deprecated-namesake" | "deprecated" | "experimental-path";
  name: string;
  import: string;
  status: Component["status"];
}

function kindOf(component: Component, { strict }: Need): Trap["kind"] | undefined {
  if (component.status === "experimental") return "experimental-path";
  if (component.status === "current") return undefined;
  return strict.includes(component.name) ? "deprecated-namesake" : "deprecated";
}

export function trapsFor(needs: Need[], catalog: Catalog): Trap[] {
  return catalog.components.flatMap((component) => {
    const need = needs.find(({ valid }) => valid.includes(component.name));
    const kind = need && kindOf(component, need);
    return kind
      ? [{ kind, name: component.name, import: component.import, status: component.status }]
      : [];
  });
}
