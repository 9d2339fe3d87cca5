import assert from "node:assert/strict";
import * as fc from "fast-check";
import { guessName, guessPart } from "../../src/search/guess/names.ts";
import { guessProp } from "../../src/search/guess/props.ts";
import { linkComponents } from "../../src/search/link/link_components.ts";
import { catalogOf, component } from "../support/catalog.ts";

/** `name` is a flag, `name:` takes anything, `name=a|b` has choices, and `*name` is a style prop. */
const apiOf = (props) =>
  component("Thing", {
    attributes: ["onClick", "id"],
    props: props.split(" ").map((text) => {
      const [, shared, name, rest] = /^(\*?)(\w+)(.*)$/.exec(text);
      const values = rest[0] === "=" ? rest.slice(1).split("|") : undefined;
      return { name, type: rest ? "string" : "boolean", values, shared: !!shared };
    }),
  });

const PROPS = [
  ["a flag without its prefix", "disabled loading", "isDisabled", true, "disabled"],
  ["a flag with another prefix", "withArrow", "hasArrow", true, "withArrow"],
  ["another form of the word", "withBorder", "bordered", true, "withBorder"],
  ["another library's word", "padding: raised selected", "elevated", true, "raised"],
  ["a flag that is a value here", "variant=flat|raised", "elevated", true, "variant=raised"],
  ["the end of a CSS property", "*right: *h: *fw:", "weight", "bold", "fw"],
  ["a CSS property with its side", "*m: *mb: *mt:", "marginTop", 4, "mt"],
  ["a synonym before a prop that has the value", "size=md gap:", "spacing", "md", "gap"],
  ["a synonym with its value", "size=s type=error|info", "severity", "danger", "type=error"],
  ["a handler that is inherited", "size=s", "onPress", undefined, "onClick"],
  ["a slip", "variant:", "varaint", "x", "variant"],
  ["no other word that is spelt alike", "height: right:", "weight", "bold", undefined],
  ["no short word two edits away", "filter:", "footer", undefined, undefined],
  ["no switch for a value", "withPages", "page", undefined, undefined],
  ["no style of a state for a flag", "*_invalid:", "isInvalid", true, undefined],
];
for (const [rule, props, name, value, expected] of PROPS) {
  Deno.test(`guessProp: ${rule}`, () => {
    const guess = guessProp(apiOf(props), name, { value });
    assert.equal(guess && [guess.name, guess.value].filter(Boolean).join("="), expected);
  });
}

Deno.test("guessProp: a flag is known by its description", () => {
  const api = apiOf("lifted quiet");
  api.props[0].description = "Makes it glow when focused.";
  assert.deepEqual(guessProp(api, "glowing", { value: true }), { name: "lifted" });
});

Deno.test("guessProp: only ever a prop that there is, and that is not given yet", () => {
  const api = apiOf("open variant=solid|ghost gap: *fw: onClose:");
  const names = ["isOpen", "kind", "spacing", "weight", "onDismiss", "constructor", "", "solid"];
  const all = [...api.props.map(({ name }) => name), ...api.attributes];
  const word = fc.oneof(fc.constantFrom(...names), fc.string());
  fc.assert(
    fc.property(word, fc.oneof(word, fc.boolean()), fc.subarray(all), (name, value, given) => {
      const guess = guessProp(api, name, { value, given });
      return !guess || (all.includes(guess.name) && !given.includes(guess.name));
    }),
    { seed: 1, numRuns: 300 },
  );
});

const part = (name) => ({ name, description: "", status: "current", propsComplete: false });
const unlinked = [
  ...["ProgressBar", "Snackbar", "Text", "Button", "Card"].map((name) => component(name)),
  component("CardHeading", { parent: "Card" }),
  component("Dialog", { parts: [part("Dialog.Content")] }),
  component("Input", { parts: [part("Input.TextArea")] }),
  component("Chip", { status: "deprecated" }),
  component("IconTrash", { icon: true }),
];
const links = linkComponents(unlinked);
const catalog = catalogOf(unlinked.map((one, i) => ({ ...one, concepts: links[i] })));

const NAMES = [
  ["Progress", "ProgressBar"],
  ["Toast", "Snackbar"],
  ["Modal", "Dialog"],
  ["AlertDialog", "Dialog"],
  ["ModalBody", "Dialog.Content"],
  ["DialogContent", "Dialog.Content"],
  ["CardTitle", "CardHeading"],
  ["Textarea", "Input.TextArea"],
  ["TrashIcon", "IconTrash"],
  ["Buton", "Button"],
  ["Tag", undefined],
  ["Carousel", undefined],
];
for (const [name, expected] of NAMES) {
  Deno.test(`guessName: ${name}`, () => assert.equal(guessName(catalog, name), expected));
}

Deno.test("guessPart: a prop of other libraries may be a part here", () => {
  const card = catalog.components.find(({ name }) => name === "Card");
  assert.equal(guessPart(catalog, card, "title"), "CardHeading");
});
