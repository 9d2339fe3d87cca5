import type { Catalog, Component, ImportStyle } from "../../model/catalog.ts";
import { statusOfPath } from "../../model/status.ts";
import { moduleOf } from "../../project/resolver.ts";
import { foldName } from "../../system/text/names.ts";

interface Route {
  specifier: string;
  isDefault: boolean;
}

/** Whether a specifier is a component's own, or its family's, and no barrel's. */
export function namesComponent(specifier: string, name: string): boolean {
  const last = foldName(moduleOf(specifier).split("/").at(-1)!);
  return specifier.includes("/") && last.length > 2 &&
    foldName(name).startsWith(last);
}

function routesTo(component: Component): Route[] {
  const { import: specifier, defaultExport, alsoFrom = [], defaultFrom = [] } = component;
  return [
    { specifier, isDefault: !!defaultExport },
    ...alsoFrom.map((specifier) => ({ specifier, isDefault: false })),
    ...defaultFrom.map((specifier) => ({ specifier, isDefault: true })),
  ];
}

function importDeeply(component: Component, { defaults = false }: ImportStyle): void {
  const routes = routesTo(component);
  const status = statusOfPath(component.import);
  const rank = ({ specifier, isDefault }: Route): number =>
    specifier.split("/").length * 2 + Number(isDefault !== defaults);
  const [best] = routes.filter(({ specifier }) =>
    namesComponent(specifier, component.name) && statusOfPath(specifier) === status
  ).sort((a, b) => rank(a) - rank(b));
  if (!best || best === routes[0]) return;
  const others = (isDefault: boolean): string[] | undefined => {
    const found = routes.filter((one) => one !== best && one.isDefault === isDefault);
    return found.length > 0 ? found.map(({ specifier }) => specifier) : undefined;
  };
  if (component.file && component.defaultExport) component.defaultOfFile = true;
  component.import = best.specifier;
  component.defaultExport = best.isDefault || undefined;
  component.alsoFrom = others(false);
  component.defaultFrom = others(true);
}

/** Where the project imports each component from its own module, makes that the import to give. */
export function preferAppImports(
  { sources, components }: Pick<Catalog, "sources" | "components">,
): void {
  const styles = new Map(sources.map(({ id, imports }) => [id, imports]));
  for (const component of components) {
    const style = styles.get(component.sources[0]);
    if (style?.deep && !style.barrels?.includes(component.import)) importDeeply(component, style);
  }
}
