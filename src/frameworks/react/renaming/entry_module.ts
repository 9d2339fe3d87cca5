import { type Rename, renamed } from "../../../model/renames.ts";
import type { RenamedExport } from "../../renaming.ts";

/** Runs in the app. A name that was given up maps to null. */
const ADAPT = `function adapt(Base, { props, values, parts }) {
  const mapped = (table, value) =>
    typeof value === "string"
      ? Object.hasOwn(table, value) ? table[value] ?? undefined : value
      : value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).map(([key, one]) => [key, mapped(table, one)]))
      : value;
  const Adapted = forwardRef((given, ref) => {
    const passed = ref ? { ref } : {};
    for (const [name, value] of Object.entries(given)) {
      const own = Object.hasOwn(props, name) ? props[name] : name;
      if (own) passed[own] = Object.hasOwn(values, own) ? mapped(values[own], value) : value;
    }
    return createElement(Base, passed);
  });
  for (const key of Object.keys(Base)) if (!(key in Adapted) && key !== "type") Adapted[key] = Base[key];
  for (const [name, { to, ...changes }] of Object.entries(parts)) {
    delete Adapted[name];
    const isKept = Object.values(changes).every((table) => Object.keys(table).length === 0);
    Adapted[to] = isKept ? Base[name] : adapt(Base[name], changes);
  }
  return Adapted;
}`;

type Table = Record<string, string | null>;

interface Changes {
  props: Table;
  values: Record<string, Table>;
  parts: Record<string, Changes & { to: string }>;
}

function changesOf(component: string, renames: Rename[]): Changes {
  const changes: Changes = { props: {}, values: {}, parts: {} };
  for (const { component: owner, prop, value, to } of renames) {
    if (owner.startsWith(`${component}.`)) {
      const [part] = owner.slice(component.length + 1).split(".");
      const name = `${component}.${part}`;
      changes.parts[part] ??= {
        to: renamed({ component: name }, renames).component.split(".").at(-1)!,
        ...changesOf(name, renames),
      };
    } else if (owner === component && prop !== undefined) {
      const table = value === undefined ? changes.props : changes.values[prop] ??= {};
      Object.assign(table, { [value ?? prop]: null, [to]: value ?? prop });
    }
  }
  return changes;
}

export function entryModule(base: string, exports: RenamedExport[]): string {
  const from = JSON.stringify(base);
  const lines = exports.flatMap(({ name, isDefault, renames }) => {
    const own = `base.${isDefault ? "default" : name}`;
    const changes = changesOf(name, renames);
    const isAdapted = Object.values(changes).some((table) => Object.keys(table).length > 0);
    const value = isAdapted ? `adapt(${own}, ${JSON.stringify(changes)})` : own;
    if (isDefault) return `export default ${value};`;
    const { component } = renamed({ component: name }, renames);
    // An export of this module's own hides the one that `export *` would pass on.
    const hidden = component === name ? [] : [`export const ${name} = undefined;`];
    return [`export const ${component} = ${value};`, ...hidden];
  });
  return [
    '"use client";',
    'import { createElement, forwardRef } from "react";',
    `import * as base from ${from};`,
    `export * from ${from};`,
    ...exports.some(({ isDefault }) => isDefault)
      ? []
      : ['export default Reflect.get(base, "default");'],
    ADAPT,
    ...lines,
    "",
  ].join("\n");
}
