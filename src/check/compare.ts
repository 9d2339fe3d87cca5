import type { Finding } from "./finding.ts";

/** What makes two findings of one file the same, wherever their lines have moved. */
export function identityOf(finding: Pick<Finding, "rule" | "component" | "subject">): string {
  return `${finding.rule}\0${finding.component ?? ""}\0${finding.subject}`;
}

/**
 * The items of `now` that have no counterpart in `before`. Each key is tried in turn, so that
 * among several alike, the one on a line that did not exist before is the one that is left.
 */
export function withoutEarlier<Item>(
  now: Item[],
  before: Item[],
  keys: ((item: Item) => string)[],
): Item[] {
  for (const keyOf of keys) {
    const unmatched = Map.groupBy(before, keyOf);
    now = now.filter((item) => !unmatched.get(keyOf(item))?.pop());
    before = [...unmatched.values()].flat();
  }
  return now;
}

/** What a baseline tells findings apart by: their file and their identity. */
export const baselineKeyOf = (
  finding: Pick<Finding, "file" | "rule" | "component" | "subject">,
): string => `${finding.file}\0${identityOf(finding)}`;
