import assert from "node:assert/strict";
import { checksSchema } from "../../../src/model/checks.ts";
import { lintChecks } from "../../../src/trial/authoring/check_lint.ts";
import { lintTask } from "../../../src/trial/authoring/task_lint.ts";
import { catalogOf, component } from "../../support/catalog.ts";
import { dsx } from "../../support/dsx.ts";
import { project } from "../../support/project.ts";

const prompt = "Invite guests to a dinner. A seat costs £12, and the list can be sent.";
const labels = `They give "Guest" and "Role" (Viewer or Host), and press "Invite" or "×".
A guest then "is pending". "Help" leads to /help. In Japanese it says 招待を送りました。`;
const lint = (steps, given = { prompt, labels }) =>
  lintChecks({ ...given, checks: checksSchema.parse([{ name: "a", steps }]) });

const invite = [{ fill: { Guest: "Ada" } }, { press: "Invite" }];
const cases = [
  ["a typed value in a given text", [...invite, { see: "Ada is pending" }], []],
  ["a computed number", [...invite, { see: "£24.00" }], []],
  ["another case and punctuation", [{ press: "INVITE!" }, { gone: "a dinner" }], []],
  ["a symbol, and words with no spaces", [{ press: "×" }, { see: "送りました" }], []],
  ["an attached file", [{ upload: "me.png" }, { see: "me.png" }], []],
  ["structure with no action", [{ link: { Help: "/help" } }], []],
  ["a name that is not given", [{ press: "Submit" }, { see: "Host" }], ["ungiven-text"]],
  ["a name made of given words", [{ press: "Invite dinner" }, { see: "Host" }], ["ungiven-text"]],
  ["part of a given word", [{ press: "Invit" }, { see: "Host" }], ["ungiven-text"]],
  ["given words in another order", [...invite, { see: "sent list" }], ["ungiven-text"]],
  ["a value before it is typed", [{ heading: "Ada" }, ...invite, { see: "Ada" }], ["ungiven-text"]],
  ["an option that is not given", [{ choose: { Role: "Cook" } }, { see: "Host" }], [
    "ungiven-text",
  ]],
  ["a row that is not given", [{ press: "Invite", in: "Bob" }, { see: "Host" }], ["ungiven-text"]],
  ["an address that is not given", [{ link: { Help: "/faq" } }], ["ungiven-text"]],
  ["words alone", [{ see: "Guest" }, { order: ["Guest", "Role"] }], ["painted-check"]],
  ["a press that need change nothing", [{ press: "Invite" }, { still: "Host" }], ["painted-check"]],
  ["what a blank page passes", [{ absent: "Host" }], ["painted-check"]],
  ["a last action", [...invite, { see: "Ada" }, { key: "Escape" }], ["unchecked-action"]],
  ["a text that only stays", [...invite, { see: "Ada" }, { press: "Help" }, { see: "ada" }], [
    "already-shown",
  ]],
  ["a heading that only stays", [{ heading: "Guest" }, { press: "×" }, { see: "Guest" }], [
    "already-shown",
  ]],
  ["a text that comes to another row", [{ heading: "Host" }, { press: "×" }, {
    see: "Host",
    in: "Guest",
  }], []],
  ["a name that its press repeats", [{ still: "Help" }, { press: "Help" }, { see: "Help" }], []],
  ["a text that is added again", [...invite, { see: "Ada" }, ...invite, { see: "Ada" }], []],
  ["a key that there is not", [{ key: "Esc" }, { gone: "Host" }], ["unknown-key"]],
];
for (const [name, steps, rules] of cases) {
  Deno.test(`the lint of checks on ${name}`, () => {
    assert.deepEqual(lint(steps).map(({ rule }) => rule), rules);
  });
}

Deno.test("what one check finds on a fresh page is already shown in the others", () => {
  const rules = (screen) =>
    lintChecks({
      prompt,
      labels,
      checks: checksSchema.parse([
        { name: "a", screen, steps: [{ heading: "Guest" }] },
        { name: "b", steps: [{ press: "Invite" }, { see: "Guest" }] },
      ]),
    }).map(({ rule }) => rule);
  assert.deepEqual([rules("laptop"), rules("phone")], [["already-shown"], []]);
});

Deno.test("a number cannot be computed where none is given", () => {
  const [problem] = lint([{ press: "Add" }, { see: "42" }], { prompt: "Press Add." });
  assert.match(problem.message, /needs "42"/);
});

Deno.test("labels may quote a component's name as the page's words, but not ask for it", () => {
  const catalog = catalogOf([component("DatePicker"), component("Search")]);
  const problems = (labels) =>
    lintTask({ id: "a", prompt, labels, expect: { components: ["Search"] } }, catalog);
  assert.deepEqual(problems('They type into "Search guests".'), []);
  assert.match(problems("Use the DatePicker.")[0].message, /^`labels` names DatePicker/);
});

Deno.test("tasks exits 1 on unfair checks, and names each", async () => {
  const check = { name: "It saves", steps: [{ press: "Save" }, { see: "Saved" }] };
  const cwd = project({
    "a/prompt.md": "Let them save.",
    "a/task.yaml": { checks: [check, { ...check, name: "it saves" }] },
  });
  const { code, json } = await dsx(["tasks", "a", "--json"], { cwd });
  assert.deepEqual([code, json.problems.map(({ rule }) => rule)], [1, [
    "ungiven-text",
    "ungiven-text",
    "duplicate-check",
  ]]);
  assert.match(json.problems[0].message, /"It saves" needs "Saved"/);
});
