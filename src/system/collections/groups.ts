/** The groups of `Map.groupBy`, without their keys. */
export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  return [...Map.groupBy(items, (item) => keyOf(item)).values()];
}

export const firstOfEach = <T>(items: T[], keyOf: (item: T) => unknown): T[] =>
  groupsOf(items, keyOf).map(([first]) => first);
