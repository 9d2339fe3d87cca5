import { catalogOf, component } from "../support/catalog.ts";
import { cases } from "./support.ts";

const TYPES = {
  on: "boolean",
  steps: "number[]",
  max: "number | null",
  label: "string",
  onPick: "(step: number) => void",
  icon: "ReactNode",
  mixed: 'boolean | "some"',
};
const props = [
  ...Object.entries(TYPES).map(([name, type]) => ({ name, type })),
  { name: "level", type: "1 | 2", values: ["1", "2"] },
  { name: "tone", type: '"calm" | "loud"', values: ["calm", "loud"] },
];
const catalog = catalogOf([
  component("Dial", { props, propsComplete: true }),
  component("Loose", { props, propsComplete: false }),
]);
const page = (tags) => `import { Dial, Loose } from "@acme/ui"; <>${tags}</>`;
const inJavaScript = { path: "src/page.jsx", settings: { strict: false } };

cases("a literal of the wrong kind", [
  ["is text for a switch", page('<Dial on="yes" />'), ["invalid-value yes"], {
    says: /on is of the type boolean, and is given a string\.$/,
  }],
  ["is a number for a list", page("<Dial steps={5} />"), ["invalid-value 5"], {
    says: /Write steps=\{\[5\]\}/,
  }],
  ["is text for a number", page('<Dial max="3" />'), ["invalid-value 3"], { says: /max=\{3\}/ }],
  ["is text for a numbered choice", page('<Dial level="2" />'), ["invalid-value 2"], {
    says: /level=\{2\}/,
  }],
  ["is a bare choice", page("<Dial tone />"), ["invalid-value true"]],
  ["is reported once where it is no choice", page("<Dial tone={3} />"), ["invalid-value 3"]],
  [
    "is not one that the type takes, or may take",
    page('<Dial on max={3} label="a" icon={3} mixed="some" steps={a && [1]} /><Loose on="yes" />'),
    [],
  ],
  [
    "counts in JavaScript only where it cannot work",
    page('<><Dial on="on" max="3" label={4} /><Dial on="false" onPick="pick()" /></>'),
    ["invalid-value false", "invalid-value pick()"],
    inJavaScript,
  ],
], { catalog });
