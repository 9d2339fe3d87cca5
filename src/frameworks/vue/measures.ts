import type { Measures } from "../measures.ts";
import { ReachableTemplate, templateMeasures } from "../template/measures.ts";

/** A tag with no import may be registered for the whole app. `check` reports one that is not. */
class ReachableVue extends ReachableTemplate {
  protected override undeclared(name: string): void {
    this.globalTags.add(name);
  }
}

export const measures: Measures = {
  ...templateMeasures(),
  wrapperTags: new Set(
    ["Transition", "transition", "KeepAlive", "keep-alive", "Suspense", "suspense", "ClientOnly"],
  ),
  reachable: (script, onImport) => new ReachableVue(script, onImport),
};
