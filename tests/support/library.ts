import { project } from "./project.ts";

const TYPES = {
  "dist/index.d.ts": `export { Button, type ButtonProps } from "./Button/Button";
export { ToggleButton } from "./ToggleButton";
export { Modal, type ModalProps } from "./Modal/Modal";
export { AcmeProvider } from "./AcmeProvider";
`,
  "dist/Button/Button.d.ts": `import type { ReactElement, ReactNode } from "react";
export interface ButtonProps {
  /** Use \`critical\` to delete. */
  color?: "neutral" | "critical";
  onClick?: () => void;
  children?: ReactNode;
}
export declare function Button(props: ButtonProps): ReactElement;
`,
  "dist/ToggleButton.d.ts": `import type { ReactElement } from "react";
import type { Button, ButtonProps } from "./Button/Button";
type Without<C extends (props: never) => unknown, Key extends string> = Omit<Parameters<C>[0], Key>;
export type PlainProps = Without<typeof Button, "color">;
export declare function ToggleButton(props: Pick<ButtonProps, "color" | "children">): ReactElement;
`,
  "dist/Modal/Modal.d.ts": `import type { ReactElement, ReactNode } from "react";
export interface ModalProps { color?: "neutral" | "critical"; children?: ReactNode }
export declare function Modal(props: ModalProps): ReactElement;
`,
  "dist/AcmeProvider.d.ts": `import type { ReactElement, ReactNode } from "react";
export declare function AcmeProvider(props: { children: ReactNode }): ReactElement;
`,
};

const SCRIPTS = {
  "dist/index.js": `export { Button, Button as ToggleButton } from "./Button/Button.js";
export { Modal } from "./Modal/Modal.js";
export { AcmeProvider } from "./AcmeProvider.js";
`,
  "dist/Button/Button.js": `import { createElement, useContext } from "react";
import { Kit } from "../AcmeProvider.js";
export function Button({ color = "neutral", ...rest }) {
  if (!useContext(Kit)) throw new Error("AcmeProvider was not found");
  return createElement("button", { className: "kit-" + color, ...rest });
}
`,
  "dist/Modal/Modal.js": `import { createElement } from "react";
export const Modal = ({ children }) => createElement("div", { role: "dialog" }, children);
`,
  "dist/AcmeProvider.js": `import { createContext, createElement } from "react";
export const Kit = createContext(false);
export const AcmeProvider = ({ children }) => createElement(Kit.Provider, { value: true }, children);
`,
};

/** Each source file is its declarations with a body, so that the two agree. */
const SOURCES = Object.entries(TYPES).map(([path, text]) => [
  path.replace("dist/", "src/").replace(/d\.ts$/, path.includes("index") ? "ts" : "tsx"),
  text.replaceAll("declare ", "").replaceAll(
    ": ReactElement;",
    ": ReactElement { return <div />; }",
  ),
]);

/** The files of a small React library's repository, with the library built. */
export const LIBRARY = {
  "package.json": {
    name: "@acme/kit",
    version: "2.0.0",
    type: "module",
    scripts: { build: "tsc" },
    files: ["dist"],
    exports: {
      ".": { types: "./dist/index.d.ts", default: "./dist/index.js" },
      "./styles.css": "./dist/styles.css",
    },
    peerDependencies: { react: "^19" },
  },
  ".gitignore": "dist\n",
  ...Object.fromEntries(SOURCES),
  "src/Button/Button.stories.tsx": `import { Button } from "./Button";
export default { component: Button };
export const Critical = { args: { color: "critical", children: "Delete" } };
`,
  "intents.jsonl": '{"id": "1", "intent": "start an action", "golden": ["Button"]}\n',
  ...TYPES,
  ...SCRIPTS,
  "dist/styles.css":
    ".kit-neutral { padding: 8px; } .kit-critical { padding: 8px; color: #b00; }\n",
};

export const libraryRepository = (files = {}) => project({ ...LIBRARY, ...files });
