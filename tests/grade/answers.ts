import { chooseGraders, gradeStatically, scoresOf } from "../../src/grade/grade_answer.ts";
import { filesOnDisk, withChanges } from "../../src/project/files.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { project } from "../support/project.ts";

const choice = (name, values) => ({ name, type: "string", values });
const text = (name) => ({ name, type: "string" });
const known = (name, props, fields = {}) =>
  component(name, {
    props: [...props, text("className"), text("children")],
    propsComplete: true,
    partsComplete: true,
    attributes: ["onClick", "id", "style", "placeholder"],
    ...fields,
  });
const part = (name) => ({ name, description: "", status: "current", propsComplete: false });

export const COMPONENTS = [
  known("Button", [choice("tone", ["primary", "danger"])], { element: "button" }),
  known("TextInput", [], { element: "input" }),
  known("Field", [text("label")]),
  known("Heading", []),
  known("Card", [], { parts: [part("Card.Header")] }),
  known("Stack", [choice("gap", ["sm", "md"])]),
  known("Notice", [], { concepts: [{ id: "alert", weight: 1, why: "" }] }),
  known("Toast", [], { concepts: [{ id: "alert", weight: 0.4, why: "" }] }),
  known("Banner", []),
  known("Badge", []),
  known("Badge", [], { import: "@acme/ui/legacy", status: "deprecated" }),
  known("Sparkline", [], { import: "@acme/ui/labs" }),
];

const token = (name, value, kind, dark) => ({ name, value, kind, dark, source: "src/index.css" });

export const CATALOG = catalogOf(COMPONENTS, {
  modules: Object.fromEntries(
    ["@acme/ui", "@acme/ui/legacy", "@acme/ui/labs"].map((from) => [from, {
      names: COMPONENTS.filter((one) => one.import === from).map(({ name }) => name),
      complete: true,
    }]),
  ),
  tokens: [
    token("--color-ink", "#111111", "color", "#eeeeee"),
    token("--color-surface", "#ffffff", "color", "#181818"),
    token("--spacing", "4px", "spacing"),
    token("--space-4", "16px", "spacing"),
  ],
});

export const TEMPLATE = {
  "package.json": JSON.stringify({
    dependencies: {
      "react": "19",
      "tailwindcss": "4",
      "@acme/ui": "1",
      "@stylexjs/stylex": "1",
      "lucide-react": "1",
    },
  }),
  "src/App.tsx": "export default function App() {\n  return null;\n}\n",
  "src/index.css": `@import "tailwindcss";
    @theme { --color-ink: #111111; --color-surface: #ffffff; --spacing: 4px; --space-4: 16px; }
    .dark { --color-ink: #eeeeee; --color-surface: #181818; }`,
};

const nothing = filesOnDisk(project());

export const need = (name, strict, others = []) => ({
  need: name,
  strict: [strict],
  valid: [strict, ...others],
});

/** `files` is App.tsx's text, or files by their path. */
export function answerOf(files, { template = TEMPLATE, expectation = {}, task, ...fields } = {}) {
  return {
    task: {
      id: "task",
      prompt: "A page to invite a colleague",
      expectation: { components: [], ...expectation },
      hiddenTests: new Map(),
      ...task,
    },
    catalog: CATALOG,
    before: withChanges(nothing, new Map(Object.entries(template))),
    changes: new Map(Object.entries(typeof files === "string" ? { "src/App.tsx": files } : files)),
    reply: "",
    sawOntology: false,
    ...fields,
  };
}

export function summary(grades) {
  const notes = grades.flatMap((grade) => grade.notes);
  return {
    scores: scoresOf(grades),
    notes,
    by: Object.fromEntries(grades.map((grade) => [grade.grader, grade])),
    kinds: (metric) =>
      notes.filter((note) => note.metric === metric && note.kind && note.points !== 0)
        .map(({ kind }) => kind).sort(),
  };
}

export async function graded(files, { recorded, ...options } = {}) {
  return summary(await gradeStatically(chooseGraders(), answerOf(files, options), recorded));
}

/** App.tsx, with `jsx` as its page and the system's components that it names imported. */
export function page(jsx, above = "") {
  const names = CATALOG.modules["@acme/ui"].names
    .filter((name) => new RegExp(`<${name}\\b`).test(jsx + above));
  const imports = names.length > 0 ? `import { ${names.join(", ")} } from "@acme/ui";` : "";
  return `${imports}\n${above}\nexport default function App(props) {\n  return (${jsx});\n}\n`;
}
