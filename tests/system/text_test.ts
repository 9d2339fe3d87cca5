import assert from "node:assert/strict";
import colors from "picocolors";
import { alignColumns } from "../../src/system/text/columns.ts";
import { foldName } from "../../src/system/text/names.ts";

Deno.test("names fold alike across case and separators, and numbers stay apart", () => {
  const spellings = ["DatePicker", "date-picker", "date_picker", "Date Picker", "Date.Picker"];
  assert.deepEqual([...new Set(spellings.map(foldName))], ["datepicker"]);
  assert.equal(new Set(["1.5", "15", "15%", "$15"].map(foldName)).size, 4);
});

Deno.test("columns line up, whatever their colour", () => {
  const red = colors.createColors(true).red;
  assert.deepEqual(
    alignColumns([["name", "n"], [red("a"), "12"], ["longer", ""]]),
    ["name    n", `${red("a")}       12`, "longer"],
  );
});
