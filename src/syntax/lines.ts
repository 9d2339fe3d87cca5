import type { Position } from "../model/facts.ts";
import { partitionPoint } from "../system/collections/partition_point.ts";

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
