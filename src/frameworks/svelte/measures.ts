import type { Measures } from "../measures.ts";
import { ReachableTemplate, templateMeasures } from "../template/measures.ts";

class ReachableSvelte extends ReachableTemplate {
  /** `$count` reads the store `count`. */
  protected override refer(name: string, offset: number): boolean {
    return super.refer(name, offset) || name[0] === "$" && super.refer(name.slice(1), offset);
  }
}

// A list with no key is updated by position, which Svelte allows.
const shared = templateMeasures({ needsKeys: false });

export const measures: Measures = {
  ...shared,
  props: { ...shared.props, filledByScript: ["bind:this"] },
  reachable: (script, onImport) => new ReachableSvelte(script, onImport),
};
