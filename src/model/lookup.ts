import { type Api, type Catalog, type Component, STATUSES } from "./catalog.ts";

export interface Found {
  component: Component;
  /** The component itself, or the part that was asked for. */
  api: Api;
}

export function exportsFrom(component: Component, specifier: string): boolean {
  return component.import === specifier || !!component.alsoFrom?.includes(specifier);
}

/** Everything that answers to `name` (`Button`, `Tabs.Item`), the most current first. */
export function lookUp(catalog: Catalog, name: string, from?: string): Found[] {
  const found: Found[] = [];
  for (const component of catalog.components) {
    if (from && !exportsFrom(component, from) && !component.defaultFrom?.includes(from)) continue;
    const api = component.name === name
      ? component
      : component.parts.find((part) => part.name === name);
    if (api) found.push({ component, api });
  }
  const rank = ({ component }: Found): number =>
    STATUSES.indexOf(component.status) * 2 + Number(!!(component.icon || component.parent));
  // A package may keep an empty stand-in for a component that has moved to another.
  return found.sort((a, b) => rank(a) - rank(b) || Number(!a.api.props) - Number(!b.api.props));
}
