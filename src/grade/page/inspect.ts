import { readAsset } from "../../system/runtime/assets.ts";
import type { ToolContext } from "../grader.ts";
import { type Artifact, keep } from "../tools/run_tool.ts";
import type { Tab, View } from "../tools/tab.ts";
import { lookOf } from "./appearance/inspect_look.ts";
import type { Look } from "./appearance/look.ts";
import { ownersOf } from "./owners.ts";
import { RUN_AXE } from "./scripts.ts";
import { type Violations, violationsSchema } from "./violations.ts";

/** What a tab shows: the page as it loads, or a state that one of the task's checks reached. */
export interface PageState {
  label: string;
  /** Its screenshot's name. */
  file: string;
  view: View;
  /** The name of the check that reached it. The page's timers then stand still. */
  check?: string;
  /** The check goes on from here, so the page must be left as it is, and not be resized. */
  goesOn?: boolean;
}

export interface Inspection extends PageState {
  violations: Violations;
  screenshot: Artifact;
  look: Look;
}

let axe: string | undefined;

export async function inspectState(
  tab: Tab,
  state: PageState,
  context: ToolContext,
  taken?: Uint8Array,
): Promise<Inspection> {
  const look = await lookOf(tab, state.view, !state.check);
  const picture = taken ?? await (state.check ? tab.capture() : tab.screenshot(state.view));
  const path = keep(context, state.file, picture);
  await tab.install(axe ??= readAsset("node_modules/axe-core/axe.min.js"));
  const violations = violationsSchema.parse(await tab.evaluate(RUN_AXE));
  const nodes = violations.flatMap(({ nodes }) => nodes);
  const owners = await ownersOf(tab, nodes.map(({ target }) => target));
  nodes.forEach((node, i) => node.owners = owners[i]);
  return {
    ...state,
    look,
    violations,
    screenshot: { kind: "screenshot", label: state.label, path },
  };
}
