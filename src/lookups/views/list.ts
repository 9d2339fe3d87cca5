import { exportsFrom } from "../../model/lookup.ts";
import type { Catalog, Component, OntologyElement, Status } from "../../model/catalog.ts";
import { withoutKind } from "../../model/tags.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import { foldName, kebabCase, packageNameOf } from "../../system/text/names.ts";
import type { DataAnswer } from "../answer.ts";
import { ownerAmong } from "../text/component.ts";
import { elementLines } from "../text/ontology.ts";
import { fitting, joinLines, summary } from "../text/prose.ts";
import type { HintFormat } from "../hint_format.ts";

export interface ListOptions {
  /** Part of a name, an import or a description. */
  filter?: string;
  from?: string;
  status?: Status;
  summaries?: boolean;
  /** No length limit, and deprecated components too. */
  all?: boolean;
}

export interface Listing {
  components: {
    name: string;
    import: string;
    status: Status;
    parent?: string;
    summary?: string;
  }[];
  elements?: OntologyElement[];
}

/** In characters: about 1,000 tokens of names, or 3,000 with summaries. */
const BUDGET = { names: 4000, summaries: 14000 };
const SUMMARY_LENGTH = 90;

/** In a template's framework, a module may spell a name in other ways. */
function patternOf(component: Component, module: string): string {
  if (!component.framework) return module;
  const { name } = component;
  if (module === name.toLowerCase()) return "<lowercasename>";
  if (module.replace(/\.\w+$/, "") === name) return module.replace(name, "<Name>");
  const [prefix, ...words] = kebabCase(withoutKind(component)).split("-");
  return prefix.length <= 4 && module === words.join("-")
    ? `<kebab-name without ${prefix}>`
    : module;
}

/** The module to list a component under. Those named after their component share one label. */
export function moduleLabel(component: Component): string {
  const { name, import: specifier, defaultExport } = component;
  if (component.global) {
    return `${oneLine(packageNameOf(specifier) ?? specifier)} (needs no import)`;
  }
  const slash = specifier.lastIndexOf("/") + 1;
  const kebab = kebabCase(name);
  const last = specifier.slice(slash);
  const pattern = last === name
    ? "<Name>"
    : last === kebab
    ? "<kebab-name>"
    : patternOf(component, last);
  return oneLine(slash ? specifier.slice(0, slash) + pattern : specifier) +
    (defaultExport ? " (default export)" : "");
}

function heading(component: Component): string {
  const module = component.customElement ? "custom elements" : moduleLabel(component);
  return component.status === "current" ? module : `${module} [${component.status}]`;
}

interface Layout {
  summaries?: boolean;
  /** Name exports such as `CardHeader` in brackets after their parent. */
  children?: boolean;
}

/** Components by the parent that they are listed under. Top-level ones are under `undefined`. */
function groupByParent(components: Component[]): Map<Component | undefined, Component[]> {
  const owners = Map.groupBy(components.filter(({ parent }) => !parent), ({ name }) => name);
  return Map.groupBy(components, (child) => {
    const owner = ownerAmong(owners.get(child.parent ?? "") ?? [], child);
    // A child whose status differs is listed apart, or it would seem to have its parent's.
    return owner?.status === child.status ? owner : undefined;
  });
}

/** The entries of a listing, the largest module first. A module's first entry carries its heading. */
function entries(components: Component[], layout: Layout): string[] {
  const byParent = groupByParent(components);
  const topLevel = byParent.get(undefined) ?? [];
  const entry = (component: Component): string => {
    const children = layout.children ? byParent.get(component) : undefined;
    const name = oneLine(
      component.name + (children ? ` (${children.map((c) => c.name).join(" ")})` : ""),
    );
    const about = layout.summaries && summary(component.description, SUMMARY_LENGTH);
    return about ? `${name}: ${about}` : name;
  };
  const isDeprecated = (group: Component[]): number => Number(group[0].status === "deprecated");
  return [...Map.groupBy(topLevel, heading)]
    .sort(([, a], [, b]) => isDeprecated(a) - isDeprecated(b) || b.length - a.length)
    .flatMap(([label, group]) =>
      group.map((component, i) =>
        (i === 0 ? `\n${label}:` : "") + (layout.summaries ? "\n  " : i === 0 ? " " : ", ") +
        entry(component)
      )
    );
}

const lengthOf = (texts: string[]): number => texts.reduce((sum, text) => sum + text.length + 2, 0);

/** Whether `list` names every component that is not deprecated, so that guidance can lead with it. */
export function fitsOneListing({ components }: Catalog): boolean {
  const usable = components.filter(({ status, icon }) => status !== "deprecated" && !icon);
  return lengthOf(entries(usable, {})) <= BUDGET.names;
}

function componentText(components: Component[], { all, summaries }: ListOptions) {
  const budget = all ? Infinity : summaries ? BUDGET.summaries : BUDGET.names;
  const whole = entries(components, { summaries, children: true });
  if (lengthOf(whole) <= budget) return { text: whole.join("").trim(), cut: 0, folded: 0 };
  const topLevel = entries(components, { summaries });
  const kept = fitting(topLevel, budget);
  return {
    text: kept.join("").trim(),
    cut: topLevel.length - kept.length,
    folded: components.length - topLevel.length,
  };
}

export function listView(
  catalog: Catalog,
  options: ListOptions,
  hints: HintFormat,
): DataAnswer<Listing> {
  const { filter, from, status, summaries, all } = options;
  const wanted = foldName(filter ?? "");
  const mentions = (...texts: string[]): boolean =>
    !wanted || texts.some((text) => foldName(text).includes(wanted));
  const matching = catalog.components.filter((component) =>
    (!from || exportsFrom(component, from)) && (!status || component.status === status) &&
    mentions(component.name, component.import, summary(wanted && component.description, 200))
  );
  const components = matching.filter((component) =>
    all || status || component.status !== "deprecated"
  );
  const elements = (from || status ? [] : catalog.ontology?.elements ?? [])
    .filter(({ name, family }) => mentions(name, family));

  // An icon set would crowd out the components, so it is listed only when it is asked for.
  const icons = all || filter || from ? [] : components.filter(({ icon }) => icon);
  const named = icons.length > 0 ? components.filter(({ icon }) => !icon) : components;
  const { text, cut, folded } = componentText(named, options);
  const deprecated = matching.length - components.length;
  const leftOut = [
    cut > 0 && `${cut} more (search with ${hints.find("what you need")})`,
    folded > 0 && count(folded, "subcomponent"),
    deprecated > 0 && `${deprecated} deprecated`,
  ].filter(Boolean);
  const isEmpty = components.length + elements.length === 0;
  return {
    text: joinLines([
      text,
      icons.length > 0 &&
      `${count(icons.length, "icon")}, such as ${oneLine(icons[0].name)}. By name: ${
        hints.list({ filter: "arrow" })
      }`,
      ...elementLines(catalog, elements, summaries),
      isEmpty && `Nothing matches. Search by meaning: ${hints.find(filter ?? "what you need")}`,
      !isEmpty && `Details: ${hints.show("NAME")}`,
      leftOut.length > 0 &&
      `Left out: ${leftOut.join(", ")}. All: ${hints.list({ filter, all: true })}`,
    ]),
    results: [...components, ...elements].map(({ name }) => name),
    answered: !isEmpty,
    data: {
      components: components.map((component) => ({
        name: component.name,
        import: component.import,
        status: component.status,
        parent: component.parent,
        summary: summaries ? summary(component.description, SUMMARY_LENGTH) : undefined,
      })),
      elements: catalog.ontology && elements,
    },
  };
}
