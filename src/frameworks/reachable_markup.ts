import type { Node } from "oxc-parser";
import type { ElementFact } from "../model/facts.ts";
import { ReachableCode } from "../syntax/reachable_code.ts";

/** The code of a file that can run, and the markup that it renders. A framework extends `visit`. */
export abstract class ReachableMarkup extends ReachableCode {
  /** Components in tags that nothing declares. */
  readonly undeclaredTags: { name: string; start: number }[] = [];
  /** The tags that need no import, which may name any file of the project. */
  readonly globalTags: Set<string> = new Set();
  /** It puts text on the page outside any element. */
  showsLooseText = false;
  protected readonly rendered: Set<Node> = new Set();

  get rendersAnything(): boolean {
    return this.rendered.size > 0;
  }

  renders({ template: { node } }: ElementFact): boolean {
    // An element with no node is in an html`` template, which is not followed.
    return !node || this.rendered.has(node);
  }
}
