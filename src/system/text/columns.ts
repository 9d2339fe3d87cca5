import { plainText } from "./plain_text.ts";

/** Rows as lines whose columns line up, two spaces apart. Colour in a cell takes no room. */
export function alignColumns(rows: string[][]): string[] {
  const lengths = rows.map((row) => row.map((cell) => plainText(cell).length));
  const widths: number[] = [];
  for (const row of lengths) {
    row.forEach((length, i) => widths[i] = Math.max(widths[i] ?? 0, length));
  }
  return rows.map((row, r) =>
    row.map((cell, i) => cell + " ".repeat(widths[i] - lengths[r][i])).join("  ").trimEnd()
  );
}
