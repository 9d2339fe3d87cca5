// The project that a release is frozen on, as its users would write it.

const page = (markup) =>
  `import { Button } from "@/ui";\n\nexport default function App() {\n  return ${markup};\n}\n`;

const APP = {
  "package.json": { name: "orchard", private: true },
  "tsconfig.json": { compilerOptions: { jsx: "react-jsx", paths: { "@/*": ["./src/*"] } } },
  "src/App.tsx": "export default function App() {\n  return null;\n}\n",
  "src/index.css": `@import "tailwindcss";

@theme {
  /* The main action. */
  --color-brand: #2255cc;
  --color-danger: #cc2233;
  --radius-card: 12px;
}

.dark {
  --color-brand: #88aaff;
}
`,
  "src/ui/index.tsx": `export * from "./Button";\nexport * from "./parts";\n`,
  "src/ui/Button.tsx": `export interface ButtonProps {
  /** How much it stands out. */
  tone?: "plain" | "danger";
  /** @deprecated Use tone. */
  red?: boolean;
  label: string;
}

/** A button that starts an action. */
export function Button({ tone = "plain", label }: ButtonProps) {
  return <button className={tone === "danger" ? "bg-danger" : "bg-brand"}>{label}</button>;
}
`,
  "src/ui/Button.stories.tsx": `import { Button } from "./Button";

export default { title: "Button", component: Button };
export const Danger = { args: { tone: "danger", label: "Delete" } };
`,
  "src/ui/Theming.mdx": "# Theming\n\nColours come from tokens.\n\n## Dark mode\n\nAdd `dark`.\n",
  "src/ui/parts.tsx": `/** A modal dialog that interrupts to ask for confirmation. */
export const Dialog = (props: { open: boolean }) => <dialog open={props.open} />;
/** A text input of one line. */
export const TextInput = (props: { value?: string }) => <input value={props.value} />;
/** A toast: a short message that goes away. */
export const Toast = (props: { text: string }) => <p role="status">{props.text}</p>;
/** @deprecated Use Toast. */
export const Flash = (props: { text: string }) => <p>{props.text}</p>;

const Item = (props: { title: string }) => <li>{props.title}</li>;
/** Tabs switch between views. */
export const Tabs = Object.assign((props: { active?: number }) => <ul>{props.active}</ul>, { Item });
`,
};

export const WRONG_PAGE = page(
  '<Button tone="red" label="Save" className="bg-[#2255cc] p-[7px]" />',
);

/** Writes a wrong page, and a right one when it is corrected. */
const AGENT = `count-call "$DSX_TASK" "$DSX_REPEAT" "$DSX_ROUND"
if command -v dsx > /dev/null; then dsx find "start an action" > /dev/null; fi
if [ "$DSX_ROUND" = 0 ] && ! command -v dsx > /dev/null; then
cat > src/App.tsx << 'END'
${WRONG_PAGE}END
else
cat > src/App.tsx << 'END'
${page('<Button tone="danger" label="Save" />')}END
fi
echo "The page is written."
`;

const experiment = (rest) =>
  `template: app
catalog: .dsx/catalog.json
install: false
agent: command
command: sh agent.sh
scripted: true
graders: [check, choice, scorecard]
${rest}`;

export const EXPERIMENTS = {
  contexts: experiment(`tasks: [tasks/*, dsx:battery/delete-workspace]
arms:
  - id: bare
  - { id: cli, context: [cli] }
  - { id: mcp, context: [mcp, skill], persona: naive }
  - { id: docs, context: [docs, extra-prompts, skill], instructions: Be brief., referenceOnly: true }
`),
  correction: experiment(`design: correction
tasks: [tasks/*]
repeats: 2
arms:
  - { id: rules, feedback: rules }
  - { id: diagnostics, feedback: diagnostics, forbidWorkarounds: true }
`),
  drift: experiment(`design: drift
tasks: [tasks/*, dsx:battery/delete-workspace]
arms: [{ id: enforced, feedback: diagnostics }]
`),
};

const prefixed = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

export const SAMPLE_PROJECT = {
  ...APP,
  ...prefixed("app", APP),
  ...Object.fromEntries(Object.entries(EXPERIMENTS).map(([name, text]) => [`${name}.yaml`, text])),
  "dsx.json": {
    index: { name: "Orchard", sources: ["src/ui", "src/index.css"] },
    search: { aliases: { Toast: ["snack"] } },
  },
  "src/pages/old.tsx": WRONG_PAGE,
  "src/pages/older.tsx": `import { Button, Flash, Modal, Tabs } from "@/ui";

// dsx-ignore raw-color -- the partner's brand
export const partner = <p className="text-[#ff0000]" />;
export const older = (
  <Tabs colour="red">
    <Tabs.Panel />
    <Flash text="Saved" />
    <Button red />
    <button style={{ color: "#cc2233" }} className="bg-brnd rounded-[12px]" />
  </Tabs>
);
`,
  "src/pages/old.css": ".old {\n  color: #cc2233;\n}\n",
  "agent.sh": AGENT,
  "tasks/save/prompt.md": "Let them save their notes.\n",
  "tasks/save/extra-prompt-tone.md": "Saving is not dangerous.\n",
  "tasks/save/task.yaml": "category: forms\nexpect:\n  concepts: [button]\n",
  "intents.jsonl": [
    { id: "1", intent: "confirm before deleting", golden: ["Dialog"] },
    { id: "2", intent: "switch between views", golden: ["Tabs"] },
    { id: "3", intent: "something to shake", golden: ["TextInput"] },
    { id: "4", intent: "a map with pins", golden: [] },
  ].map((intent) => `${JSON.stringify(intent)}\n`).join(""),
};
