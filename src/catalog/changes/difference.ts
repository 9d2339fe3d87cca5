import { count, listed } from "../../system/text/plain_text.ts";
import type { Catalog, Component } from "../../model/catalog.ts";

const MAX_NAMES = 6;

/** How `next` differs from `stored`, in a few words each. */
export function differences(stored: Catalog, next: Catalog): string[] {
  const byKey = ({ components }: Catalog): Map<string, Component> =>
    new Map(components.map((one) => [`${one.name} ${one.import}`, one]));
  const [before, after] = [byKey(stored), byKey(next)];
  const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  const line = (
    verb: string,
    from: Map<string, Component>,
    test: (key: string) => boolean,
  ): string[] => {
    const names = [...from].filter(([key]) => test(key)).map(([, { name }]) => name);
    const shown = listed(names, MAX_NAMES);
    return names.length > 0 ? [`${count(names.length, "component")} ${verb}: ${shown}`] : [];
  };
  return [
    ...line("added", after, (key) => !before.has(key)),
    ...line("removed", before, (key) => !after.has(key)),
    ...line(
      "changed",
      after,
      (key) => before.has(key) && differs(before.get(key), after.get(key)),
    ),
    ...([
      "tokens",
      "guides",
      "ontology",
      "functions",
      "types",
      "requirements",
      "modules",
      "sources",
      "name",
    ] as const)
      .filter((key) => differs(stored[key], next[key])).map((key) => `${key} changed`),
  ];
}
