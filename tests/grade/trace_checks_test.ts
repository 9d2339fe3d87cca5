import assert from "node:assert/strict";
import { withTracedChecks } from "../../src/grade/analysis/trace_checks.ts";
import { checksSchema } from "../../src/model/checks.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { answerOf } from "./answers.ts";

const props = (...names) => ({
  props: [...names, "children"].map((name) => ({ name, type: "unknown" })),
  propsComplete: true,
});
const catalog = catalogOf([
  component("Button", props("onClick")),
  component("Modal", props("active")),
  component("Select", props("label")),
]);
const PAGE = `import { Button, Modal, Select } from "@acme/ui";
export default function App({ open, show }) {
  return <main>
    <Select label="Role" />
    <Button onClick={show}>Invite</Button>
    <Modal open={open}><Button>Send</Button></Modal>
    <Button>Undo</Button>
    <button>Help</button>
  </main>;
}`;

for (
  const [steps, expected] of [
    [[{ choose: { Role: "Viewer" } }], "Select:4"],
    [[{ press: "Invite" }, { press: "Send" }], "Modal:6 open"],
    [[{ press: "Invite" }, { press: "Undo" }], undefined],
    [[{ press: "Invite" }, { see: "Total" }], undefined],
    [[{ press: "Help" }], undefined],
  ]
) {
  Deno.test(`the last of ${JSON.stringify(steps)} fails at ${expected ?? "no component"}`, async () => {
    const answer = answerOf({ "src/App.tsx": PAGE }, { catalog });
    answer.task = {
      ...answer.task,
      checks: checksSchema.parse([{ name: "it", steps: [...steps, { see: "End" }] }]),
    };
    const failed = {
      name: "it",
      outcome: "failed",
      step: `${steps.length}. …`,
      seen: "it is missing",
    };
    const { checks: [{ component: at }] } = await withTracedChecks({ checks: [failed] }, answer);
    assert.equal(at && `${at.name}:${at.line} ${at.misuse ?? ""}`.trim(), expected);
  });
}
