import assert from "node:assert/strict";
import { checkFiles } from "../../src/check/check.ts";
import { namesIn } from "../../src/project/files.ts";
import { catalogOf, component } from "../support/catalog.ts";

const prop = (name, values, fields = {}) => ({ name, type: "Type", values, ...fields });
const ATTRIBUTES = ["className", "style", "children", "onClick", "id"];
const complete = (props, fields = {}) => ({
  props,
  propsComplete: true,
  partsComplete: true,
  attributes: ATTRIBUTES,
  ...fields,
});
const part = (name, props = [], fields = {}) => ({
  name,
  description: "",
  status: "current",
  ...complete(props, fields),
});
const concept = (id) => ({ concepts: [{ id, weight: 1, why: "name" }] });

const components = [
  component(
    "Button",
    complete([
      prop("variant", ["solid", "danger", "ghost"], {
        classes: { solid: "bg-brand", danger: "bg-danger", ghost: "bg-transparent" },
      }),
      prop("size", ["small", "large"], {
        classes: { small: "px-2 text-sm", large: "px-6 text-lg" },
      }),
      prop("loading"),
      prop("as"),
      prop("asChild"),
      prop("render"),
      prop("sx"),
      prop("quiet", undefined, { deprecated: 'Use variant="ghost"' }),
    ], {
      classes: "rounded-md font-medium",
      element: "button",
      polymorphicBy: ["as", "render"],
      ...concept("button"),
    }),
  ),
  component(
    "Field",
    complete([prop("label", undefined, { required: true })], concept("text-input")),
  ),
  component(
    "Pin",
    complete([
      prop("color", ["red", "blue"]),
      prop("gap", ["tight"], { open: true, openToNumbersOnly: true }),
      prop("inset", ["auto"], { open: true, patterns: ["${number}px", "var(${string})"] }),
    ]),
  ),
  component(
    "Nav",
    complete([], { parts: [part("Nav.Link", [prop("href")], { classes: "text-sm" })] }),
  ),
  component(
    "Tabs",
    complete([], { namespace: true, parts: [part("Tabs.Root"), part("Tabs.Item")] }),
  ),
  component("Trigger", complete([prop("asChild")], { classes: "" })),
  component("Box", complete([prop("bg", undefined, { shared: true }), prop("sx")], concept("box"))),
  component("Chart"),
  component("Modal", complete([], { status: "deprecated", replacement: "Sheet" })),
  component("Sheet", complete([])),
  component("Vacancy", complete([], { import: "@acme/ui/labs", status: "experimental" })),
  component("__experimentalRow", complete([])),
];
const elements = ["ac-button", "ac-badge"].map((name) =>
  component(name, {
    ...complete([prop("tone", ["calm", "loud"]), prop("help-text")]),
    attributes: [],
    customElement: true,
    import: "@acme/elements",
  })
);
const namesFrom = (specifier) =>
  components.filter((one) => one.import === specifier).map(({ name }) => name);

export const CATALOG = catalogOf([...components, ...elements], {
  modules: {
    "@acme/ui": { names: [...namesFrom("@acme/ui"), "useTheme", "ButtonProps"], complete: true },
    "@acme/ui/labs": { names: namesFrom("@acme/ui/labs"), complete: true },
  },
});

export const THEME = `@import "tailwindcss";
@theme { --color-brand: #2458b3; --color-danger: #d92d20; --color-ink: #16211f; }
`;

export const IMPORTS =
  'import { Box, Button, Chart, Field, Nav, Pin, Tabs, Trigger } from "@acme/ui";';

export function inMemory(files) {
  const texts = new Map(
    Object.entries(files).filter(([, content]) => content !== null)
      .map((
        [path, content],
      ) => [path, typeof content === "string" ? content : JSON.stringify(content)]),
  );
  return {
    root: "/nowhere/app",
    has: (path) => texts.has(path),
    read: (path) => texts.get(path),
    list: (folder) => namesIn(folder, texts.keys()),
  };
}

/** Checks `code` as `path`, in a Tailwind 4 project unless `files` says otherwise. */
export function check(code, { path = "src/page.tsx", files = {}, ...request } = {}) {
  const text = path.endsWith(".tsx") && !code.includes('"@acme/') ? `${IMPORTS}\n${code}` : code;
  const project = inMemory({ "src/app.css": THEME, ...files, [path]: text });
  return checkFiles({
    files: project,
    paths: [path],
    catalog: CATALOG,
    keepFacts: true,
    ...request,
    settings: { strict: true, ...request.settings },
  });
}

export const brief = ({ findings }) => findings.map(({ rule, subject }) => `${rule} ${subject}`);

/** A test for each row of name, code, findings as `rule subject`, and options; `says` must fit the first message. */
export function cases(group, rows, shared = {}) {
  for (const [name, code, expected, { says, ...options } = {}] of rows) {
    Deno.test(`${group} ${name}`, async () => {
      const result = await check(code, {
        ...shared,
        ...options,
        files: { ...shared.files, ...options.files },
      });
      assert.deepEqual(result.unparsed, []);
      assert.deepEqual(brief(result), expected);
      if (says) assert.match(result.findings[0].message, says);
    });
  }
}
