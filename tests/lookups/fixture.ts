import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { project } from "../support/project.ts";

const part = (name, props = []) => ({
  name,
  description: "",
  status: "current",
  props,
  propsComplete: true,
});
const choice = (name, values, fields) => ({
  name,
  type: values.map((value) => JSON.stringify(value)).join(" | "),
  values: values.map(String),
  ...fields,
});

export const CATALOG = catalogOf([
  component("Button", {
    description: "Starts an action. It is not for navigation.\n\n```tsx\n<Button />\n```",
    propsComplete: true,
    attributes: ["onClick", "children"],
    element: "button",
    props: [
      choice("tone", ["plain", "danger"], { default: "plain", description: "How loud it is." }),
      choice("level", [1, 2]),
      { name: "label", type: "string", required: true },
      { name: "busy", type: "boolean" },
      { name: "primary", type: "boolean", deprecated: "Use tone." },
      ...Array.from(
        { length: 40 },
        (_, i) => ({ name: `margin${i}`, type: "number", shared: true }),
      ),
    ],
    examples: [
      { name: "Everything", code: `<Button label="${"long ".repeat(400)}" />` },
      { name: "Plain", code: 'import { Button } from "@acme/ui";\n<Button label="Save" />' },
      { name: "While busy", code: '<Button label="Saving" busy />' },
    ],
  }),
  component("Button", { import: "@acme/ui/old", status: "deprecated", replacement: "Button" }),
  component("Modal", { status: "deprecated", replacement: "Dialog" }),
  component("Dialog", {
    description: "A window over the page.",
    concepts: [{ id: "dialog", weight: 1, why: "its name" }],
  }),
  component("Tabs", {
    namespace: true,
    parts: [
      part("Tabs.Root"),
      part("Tabs.Item", [{ name: "value", type: "string", required: true }]),
    ],
    examples: [{ name: "Two", code: '<Tabs.Root><Tabs.Item value="a" /></Tabs.Root>' }],
  }),
  component("Card", { props: [] }),
  component("CardHeader", { parent: "Card" }),
  component("Picker", { import: "@acme/ui/labs", status: "experimental" }),
], {
  modules: {
    "@acme/ui": {
      names: ["Button", "Modal", "Dialog", "Tabs", "Card", "CardHeader"],
      complete: true,
    },
  },
  tokens: [
    { name: "--color-danger", value: "#c00", dark: "#f66", kind: "color", source: "a" },
    { name: "--color-text", value: "#111", kind: "color", source: "a" },
    { name: "--radius-md", value: "6px", kind: "radius", source: "a" },
  ],
  guides: [{
    name: "Foundations/Theming",
    text: `# Theming\n\n${
      "Wrap the app.\n".repeat(300)
    }\n## Dark mode\n\nSet the scheme.\n\n## Print\n\nInk.`,
    source: "a",
  }],
});

export const INVENTED_PROP =
  'import { Button } from "@acme/ui";\nexport const Page = () => <Button label="Go" sparkle />;\n';

export function projectWithCatalog(files = {}, catalog = CATALOG) {
  return project({ ".dsx/catalog.json": serializeCatalog(catalog), ...files });
}

/** Every file's bytes, and `false` for each folder. */
export function snapshot(root) {
  return Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name);
      return [relative(root, path), entry.isFile() && readFileSync(path, "latin1")];
    }),
  );
}
