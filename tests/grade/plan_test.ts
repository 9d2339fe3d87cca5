import assert from "node:assert/strict";
import { CATALOG, graded, page } from "./answers.ts";

const MEMBERS = {
  object: {
    Task: "A piece of work, such as a ticket",
    User: "A person",
    Invoice: "A bill",
    Message: "A note",
    Schedule: "A calendar",
  },
  action: {
    Assign: "Hand to someone",
    Schedule: "Set a time",
    Export: "Download",
    Delete: "Remove",
    Approve: "Accept",
  },
  view: { Table: "Rows and columns", Board: "Kanban lanes", Form: "Fields", Chart: "A graph" },
};
const elements = Object.entries(MEMBERS).flatMap(([family, members]) =>
  Object.entries(members).map(([name, description]) => ({
    id: `${family}.${name}`,
    name,
    family,
    description,
    composesWith: [],
  }))
);
const families = Object.keys(MEMBERS).map((id) => ({ id, name: `${id}s`, description: "" }));
const catalog = { ...CATALOG, ontology: { families, elements } };
const TRUTH = ["object/Task", "object/User", "action/Schedule", "view/Table"];
const criteria = [
  { text: "Work has a time", allOf: ["object/Task", "action/Schedule"] },
  { text: "Work is listed", anyOf: ["view/Table", "view/Board"] },
];
const CODE = page(
  "<table>{props.tasks.map((task) => <tr key={task.id} onFocus={scheduleFor}>{task.user}</tr>)}</table>",
  "const scheduleFor = () => {};",
);

const asJson = (keys) =>
  JSON.stringify({
    elements: keys.map((key) => ({ family: key.split("/")[0], name: key.split("/")[1] })),
  });
const gradeFiles = (files, options) =>
  graded(files, {
    catalog,
    expectation: { elements: TRUTH, criteria },
    sawOntology: true,
    ...options,
  });
const planScores = async (keys, options, code = CODE) =>
  (await gradeFiles({ "plan.json": asJson(keys), "src/App.tsx": code }, options)).by.plan.scores;

Deno.test("the ground truth gets full marks", async () => {
  const { inventedElements, ...rest } = await planScores(TRUTH);
  assert.deepEqual([inventedElements, ...new Set(Object.values(rest))], [0, 1]);
});

Deno.test("an honest, partial plan beats one that lists the whole ontology, which is not accepted", async () => {
  for (const sawOntology of [true, false]) {
    const all = await planScores(elements.map(({ family, name }) => `${family}/${name}`), {
      sawOntology,
    });
    const honest = await planScores(["object/Task", "action/Schedule", "view/Board"], {
      sawOntology,
    });
    assert.deepEqual([all.planRecall, all.criteriaMet, all.planAccepted], [1, 1, 0]);
    assert.deepEqual([honest.planPrecision, honest.planAccepted], [1, 1]);
    assert.ok(honest.planScore > all.planScore && honest.planRealised > all.planRealised);
  }
});

Deno.test("a name is resolved within its family", async () => {
  const scores = await planScores(["object/Task", "object/Schedule"]);
  assert.deepEqual([scores.planRecall, scores.planPrecision, scores.criteriaMet], [0.25, 0.5, 0]);
});

Deno.test("both arms get the same credit for other words, and only one pays for unknown ones", async () => {
  const own = [
    "Objects/tickets",
    "object/AssignedUser",
    "actions/scheduling",
    "view/data-table",
    "object/Sprocket",
  ];
  const [shown, blind] = [await planScores(own), await planScores(own, { sawOntology: false })];
  assert.deepEqual([shown.planRecall, shown.planPrecision, shown.inventedElements], [1, 0.8, 1]);
  assert.deepEqual([blind.planRecall, blind.planPrecision, blind.inventedElements], [1, 1, null]);
});

Deno.test("a name that two descriptions fit earns credit for the expected one", async () => {
  const scores = await planScores(["object/person-bill"], { sawOntology: false });
  assert.deepEqual([scores.planRecall, scores.planPrecision], [0.25, 1]);
});

Deno.test("a word that the plan names in another family only qualifies an entry", async () => {
  const plan = ["object/Schedule", "action/Export schedules"];
  const expectation = { elements: ["object/Schedule", "action/Export"] };
  assert.equal((await planScores(plan, { expectation, sawOntology: false })).planScore, 1);
});

Deno.test("comments, dead code and a pasted list do not realise a plan", async () => {
  const code = page(
    "<table title='the plan has task and user and schedule in it, all done as planned today'><tr>Hi</tr></table>",
    "// task\nconst user = 1;\nfunction schedule() {}",
  );
  assert.equal((await planScores(TRUTH, {}, code)).planRealised, 0.25);
});

Deno.test("code realises an element under any name that its description gives", async () => {
  const code = page("<table><tr>{props.person}</tr></table>");
  assert.equal((await planScores(["object/User", "object/Invoice"], {}, code)).planRealised, 0.5);
});

Deno.test("a plan is read in the forms that agents write", async () => {
  const grouped = { object: ["Task", { name: "User" }], action: ["Schedule"], view: ["Table"] };
  for (
    const text of [
      `\ufeff${asJson(TRUTH)}\r\n`,
      `// mine\n${JSON.stringify(TRUTH)}`,
      JSON.stringify(grouped),
    ]
  ) {
    assert.equal((await gradeFiles({ "Plan.json": text })).scores.planScore, 1, text);
  }
  const reply = `My plan:\n\`\`\`json\n${asJson(TRUTH)}\n\`\`\``;
  assert.equal((await gradeFiles(CODE, { reply })).scores.planScore, 1);
});

Deno.test("no plan scores 0 and says why; no ontology is not measured; no ground truth, no grade", async () => {
  const { by: { plan } } = await gradeFiles({ "plan.json": "{" });
  assert.deepEqual([plan.scores.planScore, plan.scores.planAccepted], [0, 0]);
  assert.match(plan.notes[0].text, /plan\.json lists no elements/);
  assert.match((await gradeFiles(CODE, { catalog: CATALOG })).by.plan.notMeasured, /no ontology/);
  assert.equal((await graded(CODE)).by.plan, undefined);
});

Deno.test("an element that is named by a stop word is found among other words", async () => {
  const element = (key) => {
    const [family, name] = key.split("/");
    return { id: key, family, name, description: name, composesWith: [] };
  };
  const elements = ["object/Review", "action/Review", "action/Sort"].map(element);
  const { notes } = await graded(
    { "plan.json": asJson(["object/Review", "action/Sort reviews"]) },
    {
      catalog: { ...CATALOG, ontology: { families, elements } },
      expectation: { elements: ["action/Sort"] },
    },
  );
  assert.ok(notes.some(({ text }) => text === "action/Sort is planned, as action/Sort reviews"));
});
