import type { Catalog } from "../../model/catalog.ts";

/**
 * Gives `refreshed` the aliased imports of `earlier` where it has paths in their place. A recorded
 * project has no installed packages, so the aliases of a tsconfig that one of them ships are lost.
 */
export function keepImports(refreshed: Catalog, earlier: Catalog): Catalog {
  const key = ({ name, file }: { name: string; file?: string }): string => `${name} ${file}`;
  const imports = new Map(earlier.components.map((one) => [key(one), one.import]));
  const aliased = new Map<string, string>();
  for (const component of refreshed.components) {
    const before = imports.get(key(component));
    if (component.import.startsWith(".") && before && !before.startsWith(".")) {
      aliased.set(component.import, before);
    }
  }
  if (aliased.size === 0) return refreshed;
  const restore = (specifier: string): string => aliased.get(specifier) ?? specifier;
  return {
    ...refreshed,
    modules: Object.fromEntries(
      Object.entries(refreshed.modules).map(([specifier, module]) => [restore(specifier), module]),
    ),
    components: refreshed.components.map((one) => ({ ...one, import: restore(one.import) })),
    functions: refreshed.functions?.map((one) => ({ ...one, import: restore(one.import) })),
  };
}
