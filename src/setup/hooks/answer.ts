import type { Engine } from "../../engine/engine.ts";
import type { HookCall, HookEvent } from "./payloads.ts";

/** What an agent is told at `event`: the overview at its start, and findings after an edit. */
export async function answerHook(
  engine: Engine,
  event: HookEvent,
  { edited }: HookCall,
): Promise<string> {
  if (event === "start") {
    const { overview } = await import("../../lookups/overview.ts");
    return overview(await engine.project()).text;
  }
  if (edited.length === 0) return "";
  const { afterEditText } = await import("../../lookups/views/check.ts");
  const { byProject } = await engine.check({
    paths: edited,
    usualBaseline: true,
    warnsOfUncommitted: true,
  });
  return byProject.map(afterEditText).filter(Boolean).join("\n");
}
