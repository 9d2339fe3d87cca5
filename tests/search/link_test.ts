import assert from "node:assert/strict";
import { strayNames, withCorrections } from "../../src/search/team/corrections.ts";
import { linkConcepts } from "../../src/search/link.ts";
import { catalogOf, component } from "../support/catalog.ts";

const props = (...names) => names.map((name) => ({ name, type: "unknown" }));
const settings = (search) => ({ folder: ".", path: "dsx.json", sections: { search } });
const linksOf = (...components) =>
  linkConcepts(catalogOf(components), settings()).components[0].concepts;
const identities = (...components) =>
  linksOf(...components).filter(({ weight }) => weight >= 0.7).map(({ id }) => id);

const FIRST_LINK = [
  ["a known name", component("Snackbar"), "toast"],
  ["a custom element's tag", component("acme-date-picker", { customElement: true }), "date-picker"],
  ["a name with its maturity in it", component("unstable_TooltipV2"), "tooltip"],
  ["an abbreviation", component("IconBtn"), "icon-button"],
  ["words run together", component("Searchbutton"), "button"],
  ["the head noun first", component("FieldPassword"), "password-input"],
  ["the head noun of a longer name", component("InvoiceTable"), "table"],
  [
    "the shape of its props",
    component("Zorb", { props: props("min", "max", "step", "marks") }),
    "slider",
  ],
  ["its role", component("Zorb", { roles: ["tooltip"] }), "tooltip"],
  [
    "its description",
    component("Zorb", { description: "Shows the path from the home page to this one." }),
    "breadcrumb",
  ],
  [
    "props settle a doubtful name",
    component("Toggle", { props: props("pressed", "onPressedChange") }),
    "toggle-button",
  ],
  [
    "or settle it the other way",
    component("Toggle", { props: props("checked", "onLabel") }),
    "switch",
  ],
  [
    "a Label for a control",
    component("Label", { element: "label", props: props("htmlFor") }),
    "label",
  ],
  [
    "a Label in colours",
    component("Label", { props: [{ name: "variant", type: "", values: ["success", "danger"] }] }),
    "badge",
  ],
];
for (const [evidence, linked, expected] of FIRST_LINK) {
  Deno.test(`links by ${evidence}`, () => assert.equal(linksOf(linked)[0]?.id, expected));
}

Deno.test("a prefix on every name is ignored", () => {
  const all = ["Badge", "Card", "Tabs", "Link", "Avatar"].map((name) => component(`Zed${name}`));
  assert.deepEqual(linksOf(...all)[0], { id: "badge", weight: 1, why: "name" });
});

Deno.test("a special case, a piece and an icon are not the concept itself", () => {
  assert.deepEqual(identities(component("FeedbackButtonRed"), component("Button")), []);
  assert.deepEqual(identities(component("CardFooter"), component("Card")), []);
  assert.deepEqual(linksOf(component("Calendar", { icon: true })), []);
});

Deno.test("a part or a prop adds a job without changing what the component is", () => {
  const input = component("Input", { parts: [component("Input.Password")] });
  const select = component("Select", { props: props("isMulti") });
  assert.deepEqual([identities(input), identities(select)], [["text-input"], ["select"]]);
  assert.equal(linksOf(input).find(({ id }) => id === "password-input").why, "part Input.Password");
  assert.equal(linksOf(select).find(({ id }) => id === "multi-select").why, "select with multi");
});

Deno.test("a correction applies to a stored catalog, and can be withdrawn from one", () => {
  const corrected = settings({ concepts: { Snackbar: ["alert"] } });
  const ids = ({ components }) => components[0].concepts.map(({ id }) => id);
  const catalog = catalogOf([component("Snackbar")]);
  assert.deepEqual(ids(withCorrections(linkConcepts(catalog, settings()), corrected)), ["alert"]);
  assert.deepEqual(ids(withCorrections(linkConcepts(catalog, corrected), settings())), ["toast"]);
});

Deno.test("a correction to a concept that does not exist names the one that was meant", () => {
  for (const [typed, meant] of [["tooltp", "tooltip"], ["snackbar", "toast"]]) {
    assert.throws(
      () => linkConcepts(catalogOf([]), settings({ concepts: { Hint: [typed] } })),
      { message: /search\.concepts\.Hint/, hint: `Did you mean "${meant}"?` },
    );
  }
});

Deno.test("an alias for a name that the catalog lacks is warned of", () => {
  const search = { aliases: { Snackbr: ["blip"], Snackbar: ["blip"] } };
  assert.deepEqual(strayNames(catalogOf([component("Snackbar")]), settings(search)), [
    '"search" in dsx.json names Snackbr, which is not in the catalog. Did you mean Snackbar?',
  ]);
});
