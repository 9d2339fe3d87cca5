import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createSearcher } from "../../src/search/find.ts";
import { catalogOf, component } from "../support/catalog.ts";

const props = (...names) => names.map((name) => ({ name, type: "unknown" }));
const settings = (search) => ({ folder: ".", path: "dsx.json", sections: { search } });

// Bare declarations, as most packages give: no component but one has a description.
const CATALOG = catalogOf([
  ...("Button IconButton ButtonGroup Checkbox Snackbar Offcanvas Blankslate Crumbs Tabs Tab " +
    "Tooltip TextField Card Throbber Table DatePicker Search").split(" ").map((name) =>
      component(name)
    ),
  component("CardHeader", { parent: "Card" }),
  component("Select", { props: props("options", "multiple") }),
  component("Dialog"),
  component("Modal", { status: "deprecated", replacement: "Dialog" }),
  component("Frobnicator", { description: "Reticulates the splines of a mesh." }),
  component("Quux", { status: "deprecated", replacement: "Table" }),
  component("CalendarIcon", { icon: true }),
]);
const searcher = await createSearcher(CATALOG, settings());
const names = (intent, from = searcher) => from.find(intent, 5).map((m) => m.component.name);

const FIRST = [
  ["a usual name finds an unusual one", "toast", "Snackbar"],
  ["by look", "a wheel that keeps spinning", "Throbber"],
  ["by behaviour", "slides in from the right and covers part of the page", "Offcanvas"],
  ["by need", "tell people that they have no projects yet", "Blankslate"],
  ["the subject counts for more than its setting", "a hint on hover over a button", "Tooltip"],
  ["a general component stands in for a special one", "are you sure before deleting", "Dialog"],
  ["a prop shows what a component can also do", "pick several options from a dropdown", "Select"],
  ["the whole comes before its piece", "tabs", "Tabs"],
  ["a component comes before its parts", "card", "Card"],
  ["an icon comes after a component", "calendar", "DatePicker"],
  ["a component's own words, where no concept fits", "reticulate a spline", "Frobnicator"],
  ["a lead-in is no request for search", "I'm looking for a toast", "Snackbar"],
  ["a misspelling", "chekbox", "Checkbox"],
  ["swapped letters in a sentence", "I need a toolitp", "Tooltip"],
  ["the start of a name", "frobn", "Frobnicator"],
  ["words apart that the name runs together", "check box", "Checkbox"],
];
for (const [rule, intent, expected] of FIRST) {
  Deno.test(`find: ${rule}`, () => assert.equal(names(intent)[0], expected));
}

Deno.test("find: a match gives its concept and the words that spoke for it", () => {
  const [{ why, match }] = searcher.find("brief message that disappears by itself", 1);
  assert.match(why, /^toast: .*brief/);
  assert.equal(match, "strong");
});

Deno.test("find: a runner-up is weak, however near", () => {
  const labels = searcher.find("button", 3).map(({ match }) => match);
  assert.deepEqual(labels, ["strong", "weak", "weak"]);
});

Deno.test("find: nothing is strong for what the system lacks, or for nonsense", () => {
  assert.deepEqual(searcher.find("zzqx", 5), []);
  // It does get guesses, so that there are labels to look at.
  assert.notDeepEqual(names("play a video with captions"), []);
  for (const intent of ["play a video with captions", "a map with pins", "bake a cake", "zzqx"]) {
    assert.deepEqual(
      searcher.find(intent, 5).filter(({ match }) => match === "strong"),
      [],
      intent,
    );
  }
});

Deno.test("find: a deprecated component follows its replacement, and is never strong", () => {
  for (const [intent, replacement] of [["Modal", "Dialog"], ["Quux", "Table"]]) {
    const [first, second] = searcher.find(intent, 5);
    assert.deepEqual([first.component.name, first.match], [replacement, "strong"]);
    assert.deepEqual([second.component.name, second.match], [intent, "weak"]);
  }
});

Deno.test("find: a team's alias wins, in any inflection", async () => {
  const aliased = await createSearcher(CATALOG, settings({ aliases: { Card: ["deal sheet"] } }));
  const [{ component, match, why }] = aliased.find("show the deal sheets", 3);
  assert.deepEqual([component.name, match], ["Card", "strong"]);
  assert.match(why, /alias "deal sheet"/);
  assert.notEqual(names("show the deal sheets")[0], "Card");
  assert.equal(names("show the deal sheet", aliased)[0], "Card");
});

Deno.test("find: a team's correction changes what is found", async () => {
  const corrected = await createSearcher(
    CATALOG,
    settings({ concepts: { Frobnicator: ["rating"] } }),
  );
  assert.equal(names("five stars", corrected)[0], "Frobnicator");
});

Deno.test("find: any text gives at most the limit, each once, with evidence, in a stable order", async () => {
  const word = fc.constantFrom(
    "button",
    "the",
    "not",
    "constructor",
    "__proto__",
    "İ",
    "modal",
    "",
  );
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.array(word).map((all) => all.join(" ")));
  const seen = { some: 0, cut: 0 };
  await fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 8 }), (intent, limit) => {
      const matches = searcher.find(intent, limit);
      assert.ok(matches.length <= limit);
      assert.equal(new Set(matches.map((m) => m.component)).size, matches.length);
      assert.ok(matches.every(({ why }) => why));
      const more = searcher.find(intent, 20);
      assert.deepEqual(more.slice(0, limit), matches);
      if (matches.length > 0) seen.some++;
      if (more.length > limit) seen.cut++;
    }),
    { seed: 4, numRuns: 150 },
  );
  assert.ok(
    seen.some >= 30 && seen.cut >= 10,
    `too few texts found anything: ${JSON.stringify(seen)}`,
  );
});
