import { catalogOf, component } from "../support/catalog.ts";
import { cases } from "./support.ts";

const RECIPES =
  `import { cva } from "class-variance-authority"; import { tv } from "tailwind-variants";
  const more = globalThis.more;
  export const looks = cva("rounded", { variants: {
    variant: { solid: "bg-brand", outline: "border" }, wide: { true: "w-full" }, size: { s: "h-8", ...more },
  } });
  export const chip = tv({ variants: { tone: { calm: "bg-brand" } } });
  export const loudChip = tv({ extend: chip, variants: { tone: { loud: "bg-danger" } } });`;
const call = (code) => `import { chip, looks, loudChip } from "./ui/button"; ${code} // "@acme/`;

cases("a call of the system's recipe", [
  ["with a wrong value", call('looks({ variant: "outlined" })'), ["invalid-value outlined"], {
    says: /Did you mean "outline"\? Choose from: solid, outline\./,
  }],
  ["with one in a branch", call('chip({ tone: x ? "calm" : "red" })'), ["invalid-value red"]],
  ["with right values", call('looks({ variant: "solid", wide: false, className: "m-1" })'), []],
  ["whose choices are not all seen", call('looks({ size: "xl" })'), []],
  ["that extends another", call('loudChip({ tone: "calm" })'), []],
], {
  files: { "src/ui/button.tsx": RECIPES },
  catalog: catalogOf([
    component("Button", { import: "./src/ui/button", file: "src/ui/button.tsx" }),
  ]),
});
