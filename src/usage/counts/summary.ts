import { isDecoration } from "../../catalog/detect/names.ts";
import type { Component } from "../../model/catalog.ts";
import type { Found } from "../../model/lookup.ts";
import { groupsOf as grouped } from "../../system/collections/groups.ts";
import { compareText } from "../../system/text/names.ts";
import type { ProjectUsage } from "./count_project.ts";
import type { PropUse } from "./file_usage.ts";
import { type AppFile, appFilesOf, classOf, groupsOf, styleTotals, totalsOf } from "./totals.ts";
import {
  ADOPTION,
  type Alternative,
  type Candidate,
  type ComponentUsage,
  type Grouping,
  type Place,
  type Usage,
} from "./usage.ts";

/** So many files must use a component of the project's own for it to be worth sharing. */
const CANDIDATE_FILES = 3;

const keyOf = ({ api, component }: Found): string => `${api.name} ${component.import}`;
const placeOf = ({ file, line }: Place): Place => ({ file, line });
const fileCount = (places: Place[]): number => new Set(places.map(({ file }) => file)).size;

/** The most frequent first. */
function tally(values: string[]): [string, number][] {
  return [...Map.groupBy(values, (value) => value)]
    .map(([value, all]): [string, number] => [value, all.length])
    .sort((a, b) => b[1] - a[1] || compareText(a[0], b[0]));
}

const byUses = (a: { uses: number }, b: { uses: number }): number => b.uses - a.uses;

function propsOf(uses: PropUse[]): ComponentUsage["props"] {
  return Object.fromEntries(
    grouped(uses, ({ name }) => name).sort((a, b) => b.length - a.length).map((own) => [
      own[0].name,
      { uses: own.length, values: Object.fromEntries(tally(own.flatMap(({ values }) => values))) },
    ]),
  );
}

function componentsOf(files: AppFile[]): ComponentUsage[] {
  const props = Map.groupBy(files.flatMap((file) => file.props), ({ target }) => keyOf(target));
  const uses = files.flatMap(({ file, elements, passed }) => [
    ...elements.flatMap(({ target, other, line }) =>
      target ? { target, file, line, way: other ? "wrapped" : "tag" } : []
    ),
    ...passed.map(({ target, line }) => ({ target, file, line, way: "passed" })),
  ]);
  return grouped(uses, ({ target }) => keyOf(target)).map((own): ComponentUsage => {
    const { api, component } = own[0].target;
    const countOf = (wanted: string): number => own.filter(({ way }) => way === wanted).length;
    const given = propsOf(props.get(keyOf(own[0].target)) ?? []);
    return {
      name: api.name,
      import: component.import,
      status: api.status === "current" ? component.status : api.status,
      uses: countOf("tag"),
      wrapped: countOf("wrapped"),
      passed: countOf("passed"),
      files: fileCount(own),
      props: given,
      unusedProps: (api.props ?? []).filter(({ name, shared }) =>
        !shared && name !== "children" && !Object.hasOwn(given, name)
      ).map(({ name }) => name),
      places: own.map(placeOf),
    };
  }).sort((a, b) => b.uses + b.wrapped - a.uses - a.wrapped || compareText(a.name, b.name));
}

function unusedOf(projects: ProjectUsage[]): Pick<Usage, "unused" | "usedBySystem"> {
  const key = (component: Component): string => keyOf({ component, api: component });
  const usedIn = (kind: string): Set<string> =>
    new Set(
      projects.flatMap(({ files }) => files).filter((file) => file.kind === kind).flatMap((file) =>
        [...file.elements, ...file.passed].flatMap(({ target }) =>
          target && (kind === "app" || target.component.file !== file.path)
            ? key(target.component)
            : []
        )
      ),
    );
  const [inApp, inSystem] = [usedIn("app"), usedIn("system")];
  const all = projects.flatMap(({ catalog }) => catalog.components);
  const usedNames = new Set(all.filter((one) => inApp.has(key(one))).map(({ name }) => name));
  // A name alone would read as the namesake that is in use.
  const unused = all.filter((one) => !one.icon && !usedNames.has(one.name));
  const namesOf = (some: Component[]): string[] =>
    [...new Set(some.map(({ name }) => name))].sort(compareText);
  return {
    unused: namesOf(unused),
    usedBySystem: namesOf(unused.filter((one) => inSystem.has(key(one)))),
  };
}

function alternativesOf(files: AppFile[]): Alternative[] {
  const uses = files.flatMap(({ file, elements, project }) =>
    elements.flatMap((use): (Omit<Alternative, "uses" | "places"> & Place)[] => {
      const { line, other, raw } = use;
      const kind = classOf(use, project);
      if (kind === "raw") {
        return [{ kind, name: `<${raw!.tag}>`, instead: raw!.instead, file, line }];
      }
      if (kind !== "duplicates" && kind !== "otherLibraries") return [];
      const { name, from, isOwn } = other!;
      return [{
        kind: isOwn ? "duplicate" : "library",
        name,
        from: isOwn ? project.shown(from) : from,
        instead: project.duplicates.of(other!)!.name,
        file,
        line,
      }];
    })
  );
  return grouped(uses, ({ name, from, instead }) => `${name} ${from} ${instead}`).map((own) => {
    const { kind, name, from, instead } = own[0];
    return { kind, name, from, instead, uses: own.length, places: own.map(placeOf) };
  }).sort(byUses);
}

function candidatesOf(files: AppFile[], projects: ProjectUsage[]): Candidate[] {
  const listed = new Set(
    projects.flatMap(({ catalog, shown }) =>
      catalog.components.flatMap(({ file }) => file ? shown(file) : [])
    ),
  );
  const uses = files.flatMap(({ file, elements, project }) =>
    elements.flatMap(({ other, target, line }) => {
      if (!other?.isOwn || other.name.includes(".") || isDecoration(other.name)) return [];
      const isListed = listed.has(project.shown(other.from));
      if (isListed || !target && project.duplicates.of(other)) return [];
      return { name: other.name, home: project.shown(other.from), target, file, line };
    })
  );
  return grouped(uses, ({ name, home }) => `${name} ${home}`).map((own) => {
    const { name, home, target } = own[0];
    return { name, file: home, uses: own.length, files: fileCount(own), wraps: target?.api.name };
  }).filter(({ files }) => files >= CANDIDATE_FILES)
    .sort((a, b) => b.files - a.files || byUses(a, b));
}

export function summarize(projects: ProjectUsage[], by?: Grouping): Usage {
  const files = appFilesOf(projects);
  const styles = files.flatMap((file) => file.styles);
  const deprecated = files.flatMap(({ deprecated, file }) =>
    deprecated.map((use) => ({ ...use, file }))
  );
  const kinds = projects.flatMap(({ files }) => files).map(({ kind }) => kind);
  return {
    system: [...new Set(projects.map(({ catalog }) => catalog.name))].join(", "),
    definition: ADOPTION,
    ...totalsOf(files),
    components: componentsOf(files),
    ...unusedOf(projects),
    deprecated: grouped(deprecated, ({ subject }) => subject).map((own) => ({
      subject: own[0].subject,
      uses: own.length,
      replacement: own[0].replacement,
      places: own.map(placeOf),
    })).sort(byUses),
    alternatives: alternativesOf(files),
    candidates: candidatesOf(files, projects),
    stylesByCategory: grouped(styles, ({ category }) => category).sort((a, b) =>
      b.length - a.length
    )
      .map((own) => ({ category: own[0].category, ...styleTotals(own) })),
    rawValues: tally(styles.flatMap(({ raw }) => raw ?? [])).map(([value, uses]) => ({
      value,
      uses,
    })),
    ...groupsOf(files, by),
    leftOut: Object.fromEntries(tally(kinds.filter((kind) => kind !== "app"))),
    unparsed: projects.flatMap(({ unparsed, shown }) =>
      unparsed.map((remark) => ({ ...remark, file: shown(remark.file) }))
    ),
    warnings: [],
  };
}
