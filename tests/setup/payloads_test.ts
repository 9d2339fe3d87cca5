import assert from "node:assert/strict";
import { join } from "node:path";
import { hookReply, readHookCall } from "../../src/setup/hooks/payloads.ts";
import { project } from "../support/project.ts";

for (
  const [tool_name, tool_input] of [
    ["editFiles", { files: ["a.tsx", "b.tsx"] }],
    ["multi_replace_string_in_file", {
      replacements: [{ filePath: "a.tsx" }, { filePath: "b.tsx" }],
    }],
  ]
) {
  Deno.test(`the files of VS Code's ${tool_name} are read`, () => {
    const cwd = project({ "a.tsx": "", "b.tsx": "" });
    const { edited } = readHookCall(JSON.stringify({ cwd, tool_name, tool_input }));
    assert.deepEqual(edited, [join(cwd, "a.tsx"), join(cwd, "b.tsx")]);
  });
}

Deno.test("Copilot's reply is read by both its CLI and VS Code", () => {
  assert.deepEqual(hookReply("copilot", "edit", "Found"), {
    additionalContext: "Found",
    hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: "Found" },
  });
});
