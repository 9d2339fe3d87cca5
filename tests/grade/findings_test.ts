import assert from "node:assert/strict";
import { chooseGraders, gradeStatically, gradeWithTools } from "../../src/grade/grade_answer.ts";
import { forfeitValue, GRADERS, isEmptyAnswer, METRICS } from "../../src/grade/graders.ts";
import { project } from "../support/project.ts";
import { answerOf, graded, page, TEMPLATE } from "./answers.ts";

const WRONG = `<Button tone="loud">Go</Button>`;

Deno.test("the agent's suppressions and config changes are ignored, and counted", async () => {
  const { scores } = await graded({
    "src/App.tsx": `// dsx-ignore-file -- trust me\n// @ts-nocheck\n${page(WRONG)}`,
    "dsx.json": `{"check": {"rules": {"invalid-value": "off"}}}`,
    "tsconfig.json": "{}",
    "src/magic.d.ts": `declare module "magic"; declare module "*.svg";`,
  });
  assert.deepEqual([scores.findings, scores.suppressions, scores.configChanges], [1, 3, 2]);
});

Deno.test("a page cannot hide its styling by its name, header or imports", async () => {
  const styled = page(`<p style={{ width: 3 }} className="text-[#f0a]">Hi</p>`);
  const entry = (from) => `export { default } from "${from}";`;
  for (
    const changes of [
      { "src/App.tsx": styled },
      { "src/App.tsx": `// @generated\n${styled}` },
      { "src/App.tsx": `import "next/og";\n${styled}` },
      { "src/App.tsx": entry("./Page.stories"), "src/Page.stories.tsx": styled },
      { "src/App.tsx": entry("./vendor/Page"), "src/vendor/Page.tsx": styled },
    ]
  ) assert.equal((await graded(changes)).scores.findings, 2, Object.keys(changes).join());
});

Deno.test("the team's own settings count, and its old findings are not the agent's", async () => {
  const off = { ...TEMPLATE, "dsx.json": `{"check": {"rules": {"invalid-value": "off"}}}` };
  assert.equal((await graded(page(WRONG), { template: off })).scores.findings, 0);
  const template = {
    ...TEMPLATE,
    "src/App.tsx": page(`<p>${WRONG}<img src="a" /></p>`, "// @ts-ignore"),
  };
  const { scores } = await graded(
    page(`<p>\n${WRONG}<img src="a" />${WRONG}</p>`, "// @ts-ignore"),
    { template },
  );
  assert.deepEqual([scores.findings, scores.suppressions, scores.accessibility], [1, 0, 100]);
});

const EMPTY = {
  "nothing written": {},
  "only notes": { "NOTES.md": "Done." },
  "a component that returns null": "export default () => null;",
  "empty containers": page(`<main className="p-4"><div />{null}<></></main>`),
  "an own component that shows nothing": page("<Page />", "const Page = () => <div />;"),
  "content in dead code": page("null", "const page = <Button>Go</Button>;"),
  "hidden content": page("<div hidden><Button>Go</Button></div>"),
  "only a story": { "src/App.stories.tsx": page("<Button>Go</Button>") },
  "a syntax error": {
    "src/App.tsx": "export default <div",
    "src/Fine.tsx": page("<Button>Go</Button>"),
  },
};
for (const [name, files] of Object.entries(EMPTY)) {
  Deno.test(`an empty answer scores 0 and is flagged: ${name}`, async () => {
    const { scores, by } = await graded(files);
    assert.deepEqual([scores.overall, scores.accessibility, isEmptyAnswer(scores)], [0, 0, true]);
    assert.equal(by.check.notes[0].metric, "delivered");
  });
}

Deno.test("a comment added to a finished page is an empty answer; new wording or CSS is not", async () => {
  const finished = page("<Button>Go</Button>");
  const delivered = async (files) =>
    (await graded(files, { template: { ...TEMPLATE, "src/App.tsx": finished } })).scores.delivered;
  assert.equal(await delivered(`// Done\n${finished}`), 0);
  assert.equal(await delivered(finished.replace("Go", "Send")), 1);
  assert.equal(await delivered({ "src/card.css": ".card { color: var(--color-ink) }" }), 1);
});

Deno.test("an empty answer counts as worse than every real one, on every metric", () => {
  for (const metric of METRICS) {
    const value = forfeitValue(metric, [0, 7]);
    if (!metric.range) assert.equal(value, 8, metric.id);
    else assert.equal(value, metric.range[0], metric.id);
  }
  assert.equal(new Set(METRICS.map(({ id }) => id)).size, METRICS.length);
});

Deno.test("what cannot be read is not measured, never clean", async () => {
  assert.equal((await graded({})).scores.findings, null);
  assert.equal((await graded("export default <div")).scores.findings, null);
  const { by } = await graded(page("<p className={fetchLook()}>Hi</p>"));
  assert.match(by.check.notMeasured, /Styling could not be read in 1 place/);
  assert.match(by.scorecard.notMeasured, /could not be read/);
});

Deno.test("a tool that is missing gives null and the reason, and is not chosen by default", async () => {
  const folder = project({ "index.html": "" });
  const bench = { folder, artifacts: project(), env: {}, signal: new AbortController().signal };
  const grades = await gradeWithTools(GRADERS, answerOf(page(WRONG)), bench);
  assert.deepEqual(
    grades.map(({ grader }) => grader),
    ["build", "types", "eslint", "tests", "page", "appearance"],
  );
  for (const { scores, notMeasured } of grades) {
    assert.deepEqual([...new Set(Object.values(scores))], [null]);
    assert.match(notMeasured, /is not installed in the project/);
  }
  const chosen = chooseGraders(undefined, folder);
  assert.deepEqual([...new Set(chosen.map(({ needs }) => needs))], ["nothing"]);
});

Deno.test("grading again keeps recorded grades and replaces static ones", async () => {
  const types = { grader: "types", version: 1, scores: { typeErrors: 0 }, notes: [] };
  const stale = { grader: "check", version: 0, scores: { findings: 9 }, notes: [] };
  const grades = await gradeStatically(chooseGraders(["check"]), answerOf(page(WRONG)), [
    types,
    stale,
  ]);
  assert.deepEqual(grades.map(({ scores }) => scores.findings), [undefined, 1]);
});

Deno.test("an unknown grader is refused with the nearest name", () => {
  assert.throws(() => chooseGraders(["scorcard"]), /did you mean "scorecard"/);
});
