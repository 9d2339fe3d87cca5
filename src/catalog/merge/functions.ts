import { showsSomething, subjectOf } from "../../model/callables.ts";
import type { Api, Callable, Catalog, Component } from "../../model/catalog.ts";
import { firstOfEach } from "../../system/collections/groups.ts";
import { compareText } from "../../system/text/names.ts";
import type { Reading } from "../source.ts";

/** A component that an app renders once, for a function to work through. */
const HOST = /(?:Provider|Container|Host|Outlet|Region|Viewport|erComponent)$|^(?:Toast|Notifi)er$/;

/** The components that, by their names, a function works through. */
function hostsOf(
  { name, kind, parent, sources, file }: Callable,
  bySubject: Map<string, Host[]>,
): string[] {
  const subject = subjectOf(name.split(".").at(-1)!);
  const shows = showsSomething(subject);
  // A dialog's viewport or container is a part of each dialog, and no place for all of them.
  const isNotice = shows && !/modal|dialog/.test(subject);
  // A component's `getX` or a plain `theme()` needs no provider.
  if (!shows && (kind !== "hook" || parent)) return [];
  return (bySubject.get(subject) ?? []).filter(({ api, source, isOwn }) => {
    if (source !== sources[0] || api.status === "deprecated" || api.name === parent) return false;
    // A package's function works through that package, and not through the project's own provider.
    if (isOwn && !file && isNotice) return /er$/.test(api.name) && !api.name.endsWith("Provider");
    // As `notifications` and `Notifications`.
    const isNamesake = shows && name.endsWith("s") && api.name.toLowerCase() === name;
    return isNamesake || (isNotice ? HOST.test(api.name) : /^\w+Provider$/.test(api.name));
  }).map(({ api }) => api.name);
}

interface Host {
  api: Api;
  source: string;
  /** It is the project's, and no package's. */
  isOwn: boolean;
}

/** The functions, types and requirements of all readings. Absent where no compiler read any source. */
export function joinFunctions(
  readings: Reading[],
  components: Component[],
): Pick<Catalog, "functions" | "types" | "requirements"> {
  if (!readings.some(({ types }) => types)) return {};
  const hosts = components.filter(({ icon }) => !icon).flatMap((one) =>
    [one, ...one.parts].map((api): Host => ({ api, source: one.sources[0], isOwn: !!one.file }))
  );
  const bySubject = Map.groupBy(hosts, ({ api }) => subjectOf(api.name));
  const byName = (a: { name: string }, b: { name: string }): number => compareText(a.name, b.name);
  const functions = firstOfEach(
    readings.flatMap(({ functions = [] }) => functions),
    (one) => `${one.name} ${one.import}`,
  ).map((one): Callable => {
    const needs = [...new Set(one.needs ?? hostsOf(one, bySubject))].slice(0, 2);
    return { ...one, needs: needs.length > 0 ? needs : undefined };
  });
  return {
    requirements: firstOfEach(
      readings.flatMap(({ requirements = [] }) => requirements),
      (one) => `${one.name} ${one.import}`,
    ),
    functions: functions.sort(byName),
    types: firstOfEach(
      readings.flatMap(({ types = [] }) => types),
      ({ source, id, name }) => `${source} ${id ?? name}`,
    ).sort(byName),
  };
}
