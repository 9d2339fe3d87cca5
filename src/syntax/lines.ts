import { partitionPoint } from "../system/collections/partition_point.ts";

/** Offsets into a file's text, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

export interface Position {
  /** From 1, as is `column`. */
  line: number;
  column: number;
}

/** Turns offsets into lines and columns. The table is built on first use. */
export function locator(text: string): (offset: number) => Position {
  let starts: number[] | undefined;
  return (offset) => {
    if (!starts) {
      starts = [0];
      for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
        starts.push(at + 1);
      }
    }
    const line = partitionPoint(starts, (start) => start <= offset);
    return { line, column: offset - starts[line - 1] + 1 };
  };
}
