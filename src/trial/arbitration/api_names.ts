import type { Api, Catalog } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import { lookUp } from "../../model/lookup.ts";
import { type ApiName, keyOf, oldNameOf, type Rename } from "../../model/renames.ts";
import { UserError } from "../../system/errors.ts";
import { closestOrAll } from "../../system/text/closest.ts";

export const apisOf = ({ components }: Catalog): Api[] =>
  components.filter(({ icon }) => !icon).flatMap((component) => [component, ...component.parts]);

/** Every component, part, prop and value of a catalog. */
export function namesIn(catalog: Catalog): ApiName[] {
  return apisOf(catalog).flatMap(({ name: component, props = [] }) => [
    { component },
    ...props.flatMap(({ name: prop, values = [] }) => [
      { component, prop },
      ...values.map((value) => ({ component, prop, value })),
    ]),
  ]);
}

/** Whether a catalog has a name. Undefined where it lacks what holds the name, or cannot tell. */
export function has(catalog: Catalog, { component, prop, value }: ApiName): boolean | undefined {
  const apis = lookUp(catalog, component).map(({ api }) => api);
  if (prop === undefined) return apis.length > 0;
  const props = apis.flatMap((api) => propOf(api, prop) ?? []);
  if (value === undefined) {
    return apis.some(({ props }) => props?.length) ? props.length > 0 : undefined;
  }
  return props.some(({ values }) => values)
    ? props.some(({ values }) => values?.includes(value))
    : undefined;
}

/** The names that `catalog` has and `other` certainly lacks. What a missing name holds is left out. */
export function onlyIn(catalog: Catalog, other: Catalog): ApiName[] {
  const known = new Set(namesIn(other).map(keyOf));
  const isPartOfMissing = ({ component, prop }: ApiName): boolean =>
    prop === undefined && component.includes(".") && !known.has(component.replace(/\.[^.]*$/, ""));
  const own = namesIn(catalog).filter((name) =>
    !known.has(keyOf(name)) && has(other, name) === false && !isPartOfMissing(name)
  );
  return [...new Map(own.map((name) => [keyOf(name), name])).values()];
}

function parseRename(key: string, to: string, catalog: Catalog, arm: string): Rename {
  const refusal = (why: string, hint: string): UserError =>
    new UserError(`The arm "${arm}" cannot rename ${key}: ${why}`, { hint });
  const [, path, value] = key.match(/^([^=]*?)\s*(?:=\s*(.*))?$/s)!;
  const isProp = value !== undefined || (path.includes(".") && lookUp(catalog, path).length === 0);
  const cut = isProp ? path.lastIndexOf(".") : path.length;
  const name = {
    component: path.slice(0, cut),
    prop: isProp ? path.slice(cut + 1) : undefined,
    value,
  };
  const api = lookUp(catalog, name.component)[0]?.api;
  if (!api) {
    throw refusal(
      `${catalog.name} has no such component`,
      `Write Component, Component.prop or Component.prop=value. ${
        closestOrAll(name.component, apisOf(catalog).map(({ name }) => name))
      }`,
    );
  }
  const prop = name.prop === undefined ? undefined : propOf(api, name.prop);
  if (name.prop !== undefined && !prop) {
    throw refusal(
      `${api.name} has no such prop`,
      closestOrAll(name.prop, api.props?.map(({ name }) => name) ?? []),
    );
  }
  if (value !== undefined && !prop!.values?.includes(value)) {
    throw refusal(`${name.prop} has no such value`, closestOrAll(value, prop!.values ?? []));
  }
  const pattern = value !== undefined ? /^[\w.-]+$/ : prop ? /^[a-z]\w*$/ : /^[A-Z]\w*$/;
  if (!pattern.test(to)) {
    throw refusal(`"${to}" is no such name`, `Give a name like ${oldNameOf(name)}.`);
  }
  const target = value !== undefined
    ? { ...name, value: to }
    : prop
    ? { ...name, prop: to }
    : { component: name.component.replace(/[^.]+$/, to) };
  if (has(catalog, target)) {
    throw refusal(`there is a ${keyOf(target)} already`, "Choose a name that is free.");
  }
  return { ...name, to };
}

/** An arm's `rename`, held against its catalog: values first, then props, parts and components. */
export function parseRenames(
  declared: Record<string, string>,
  catalog: Catalog,
  arm: string,
): Rename[] {
  const depth = (rename: Rename): number =>
    rename.value !== undefined
      ? 200
      : rename.prop !== undefined
      ? 100
      : rename.component.split(".").length;
  return Object.entries(declared).map(([key, to]) => parseRename(key, to, catalog, arm))
    .sort((a, b) => depth(b) - depth(a));
}
