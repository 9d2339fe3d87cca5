import { sum } from "../../stats/summary.ts";
import { count } from "../../system/text/plain_text.ts";
import type { ShapeChoice } from "../report.ts";
import { code, codeList } from "./phrases.ts";
import type { Cell, Table } from "./tables.ts";

export const SHAPES_TITLE = "Which shape agents reach for";
export const SHAPES_IN_WORDS =
  "The trials whose first attempt had each shape. An agent that writes a " +
  "shape which its arm lacks did not read it anywhere, so that is what it expects.";

/** What agents with no help wrote first, in a sentence or two. */
export function shapeVerdict({ shapes }: ShapeChoice): string {
  const rows = shapes.map(({ shape, arms }) => {
    const unaided = arms.filter(({ unaided }) => unaided);
    const lacking = unaided.filter(({ exists }) => !exists);
    return {
      shape,
      unaided,
      written: sum(unaided.map(({ first }) => first)),
      guessed: sum(lacking.map(({ first }) => first)),
      chances: sum(lacking.map(({ trials }) => trials)),
    };
  });
  const names = codeList(shapes.map(({ shape }) => shape), 4, "or");
  if (rows[0].unaided.length === 0) {
    return `Every arm had help, so it is not known whether agents reach for ${names} unaided.`;
  }
  if (rows.every(({ written }) => written === 0)) {
    return `No unaided agent wrote ${names}, so these trials say nothing of that change.`;
  }
  if (rows.every(({ guessed }) => guessed === 0)) {
    return `Between ${
      names.replace(/ or (?=[^`]*`[^`]*`$)/, " and ")
    }, unaided agents wrote only the one that their arm had.`;
  }
  const parts = rows.filter(({ chances }) => chances > 0)
    .sort((a, b) => b.guessed / b.chances - a.guessed / a.chances).slice(0, 4)
    .map(({ shape, guessed, chances }) =>
      `${code(shape)} in ${guessed} of ${count(chances, "trial")}`
    );
  return `Unaided, and where it does not exist, agents reached for ${parts.join(", and for ")}.`;
}

export function shapesTable(choices: ShapeChoice[]): Table {
  const shapes = choices.flatMap(({ shapes }) => shapes);
  return {
    head: ["Written first", ...shapes[0].arms.map(({ arm }) => arm)],
    rows: shapes.map(({ shape, arms }) => [
      shape,
      ...arms.map(({ exists, trials, first, last }): Cell => ({
        text: `${first} of ${trials}`,
        aside: exists ? undefined : `not in this arm${first + last > 0 ? `; ${last} kept it` : ""}`,
        tone: exists ? undefined : first > 0 ? "bad" : "quiet",
      })),
    ]),
  };
}
