import type { Requirement } from "../../model/catalog.ts";
import { importLine } from "../../model/import_line.ts";
import { type ConsumerApp, type Sample, sampleTag } from "../consumer_app.ts";
import { documentedSetup } from "./documented_setup.ts";

const REACT = "19.3.1";
const FIRST_WITH_CREATE_ROOT = 18;

const majorOf = (version = REACT): number => parseInt(version);

const EMPTY_PAGE = `export default function App() {
  return null;
}
`;

function wrapped(
  providers: Pick<Requirement, "name" | "tag">[],
  elements: string[],
  indent: string,
): string {
  const [outer, ...inner] = providers;
  if (!outer) return elements.map((element) => indent + element).join("\n");
  const tag = outer.tag?.replaceAll("{…}", "{undefined! /* Give it a value. */}") ??
    `<${outer.name}>`;
  return `${indent}${tag}\n${wrapped(inner, elements, `${indent}  `)}\n${indent}</${outer.name}>`;
}

function mainText(
  setup: Parameters<ConsumerApp["files"]>[0],
): string {
  const { documented, stylesheets, installed } = setup;
  const providers = documented ? [] : setup.providers;
  const globals = documented?.globals.length ? [] : setup.globals ?? [];
  const hasRoots = majorOf(installed) >= FIRST_WITH_CREATE_ROOT;
  const imports = new Set([
    'import { StrictMode } from "react"',
    hasRoots
      ? 'import { createRoot } from "react-dom/client"'
      : 'import { render } from "react-dom"',
    ...[...providers, ...globals].map(({ name, import: specifier, imports = [] }) =>
      `import { ${[name!.split(".")[0], ...imports].join(", ")} } from ${JSON.stringify(specifier)}`
    ),
    ...documented?.imports ?? [],
    ...stylesheets.map((specifier) => `import ${JSON.stringify(specifier)}`),
    'import App from "./App"',
  ]);
  const root = 'document.getElementById("root")!';
  const elements = [
    ...documented?.globals ?? [],
    ...globals.map(({ name }) => `<${name} />`),
    "<App />",
  ];
  const declarations = documented?.declarations.map((text) => `${text}\n\n`).join("") ?? "";
  const tree = `  <StrictMode>\n${
    wrapped(documented?.providers ?? providers, elements, "    ")
  }\n  </StrictMode>,`;
  return `${[...imports].join(";\n")};\n\n${declarations}${
    hasRoots ? `createRoot(${root}).render(\n${tree}\n);` : `render(\n${tree}\n  ${root},\n);`
  }\n`;
}

function sampleText(sample: Sample): string {
  const { tag } = sample;
  const element = sampleTag(sample);
  return `      <div data-sample="${tag}" style={{ margin: 16 }}><Isolated>${element}</Isolated></div>`;
}

function samplePage(samples: Sample[]): string {
  return `import * as React from "react";
${samples.map(({ component }) => `${importLine(component)};`).join("\n")}

class Isolated extends React.Component {
  state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });
  render() {
    return this.state.failed ? null : this.props.children;
  }
}

export default function App() {
  return (
    <main>
${samples.map(sampleText).join("\n")}
    </main>
  );
}
`;
}

export const consumerApp: ConsumerApp = {
  main: "src/main.tsx",
  entry: "src/App.tsx",
  vitePlugin: "@vitejs/plugin-react",
  compilerOptions: { jsx: "react-jsx" },
  packages: (installed = REACT) => ({
    dependencies: { react: installed, "react-dom": installed },
    devDependencies: {
      "@types/react": `^${majorOf(installed)}`,
      "@types/react-dom": `^${majorOf(installed)}`,
      "@vitejs/plugin-react": "6.4.0",
    },
  }),
  files: (setup) => ({ "src/main.tsx": mainText(setup), "src/App.tsx": EMPTY_PAGE }),
  documentedSetup,
  samplePage,
};
