import { type Content, markup } from "../../text/markup.ts";
import { SHAPES_IN_WORDS, SHAPES_TITLE, shapesTable, shapeVerdict } from "../../text/shapes.ts";
import { type Page, prose, section, table } from "../parts.ts";

export function shapesSection({ report }: Page): Content {
  return report.shapes && section(SHAPES_TITLE, SHAPES_IN_WORDS, [
    report.shapes.map((choice) => markup`<p class="banner">${prose(shapeVerdict(choice))}</p>`),
    table(report, SHAPES_TITLE, shapesTable(report.shapes)),
  ]);
}
