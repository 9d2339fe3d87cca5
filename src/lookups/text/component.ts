import type { Found } from "../../model/lookup.ts";
import type { Api, Catalog, Component, Example } from "../../model/catalog.ts";
import { firstOfEach } from "../../system/collections/groups.ts";
import { count, oneLine, plainText } from "../../system/text/plain_text.ts";
import { importLine } from "../../model/import_line.ts";
import { tagOf } from "../../model/tags.ts";
import { mainSelector } from "./angular.ts";
import { byName, type Emphasis } from "./emphasis.ts";
import { outletLines } from "./outlets.ts";
import { fullPropLines, inlineProps, requiredAlternatives, shortPropLines } from "./props.ts";
import { fenced } from "../../system/text/code_fences.ts";
import { clip, fitting, joinLines, type Line, someOf, summary } from "./prose.ts";

/** In characters. Together they keep a typical component near 200 tokens. */
export const BUDGET = {
  description: 180,
  props: 480,
  parts: 420,
  partProps: 90,
  example: 420,
  use: 640,
};

/** A weaker link to a concept helps search, but would mislead a reader. */
const FIRM_LINK = 0.6;

/** Past this many, shared props are only named: some systems put all of CSS on every component. */
const MAX_DESCRIBED_SHARED = 100;

/** The import as a whole line of code. */
export function importText(component: Component): string {
  const defines = component.customElement ? ` // defines <${oneLine(component.name)}>` : "";
  return `${importLine(component)};${component.global ? " // or no import at all" : defines}`;
}

/** A part of a deprecated component is deprecated too. */
export function effectiveStatus({ component, api }: Found): Pick<Api, "status" | "replacement"> {
  const { status, replacement } = api.status === "current" ? component : api;
  return { status, replacement };
}

/** `deprecated: use Select`, or nothing for a current component. */
export function statusNote({ status, replacement }: Pick<Api, "status" | "replacement">): string {
  if (status === "current") return "";
  if (!replacement) return status;
  return `${status}: ${
    /\s/.test(replacement) ? clip(replacement, 160) : `use ${oneLine(replacement)}`
  }`;
}

/** The parent of `child`, where several components have the parent's name. */
export function ownerAmong(namesakes: Component[], child: Component): Component | undefined {
  return namesakes.find((owner) => owner.import === child.import) ??
    namesakes.find((owner) => owner.status === child.status) ?? namesakes[0];
}

/** A component's parts: members such as `Tabs.Item`, then exports such as `CardHeader`. */
export function partsOf({ components }: Catalog, { component, api }: Found): Api[] {
  if (api !== component) {
    return component.parts.filter(({ name }) => name.startsWith(`${api.name}.`));
  }
  const namesakes = components.filter(({ name }) => name === component.name);
  const children = components.filter((other) =>
    other.parent === component.name && ownerAmong(namesakes, other) === component
  );
  if (component.selector) {
    // Several modules may export one class, as they do an option; and a class may have two names.
    const shared = components.filter((one) =>
      !component.parent && one.alsoFrom?.includes(component.import) && one.parent
    );
    return firstOfEach([component, ...children, ...shared], ({ selector }) => selector).slice(1);
  }
  // `TabsTab` adds nothing beside `Tabs.Tab`.
  const dotted = new Set(component.parts.map(({ name }) => name.replaceAll(".", "")));
  const isSecondName = ({ name, framework }: Component): boolean =>
    !!framework && (name === "Root" || children.some((one) => one.name === component.name + name));
  return [
    ...component.parts,
    ...children.filter((one) => !dotted.has(one.name) && !isSecondName(one)),
  ];
}

const uses = ({ code }: Example, name: string): boolean =>
  code.split(`<${name}`).slice(1).some((rest) => /^[\s/>]/.test(rest));

/** A part, or an export such as `CardHeader`, is best seen in the examples of what it belongs to. */
export function examplesOf({ components }: Catalog, { component, api }: Found): Example[] {
  if (api === component && component.examples.length > 0) return component.examples;
  const owner = api === component
    ? components.find(({ name }) => name === component.parent)
    : component;
  return owner?.examples.filter((example) => uses(example, tagOf(api))) ?? [];
}

/** A use in the project's own code is named by its file and line. */
const isOwnUse = (example?: Example): boolean =>
  /\.(?:[jt]sx?|vue|svelte|html):\d+$/.test(example?.name ?? "");

function withoutImports(code: string): string {
  return plainText(code).replace(/^import\s[^;'"]*["'][^"'\n]+["'];?[ \t]*\n/gm, "").trim();
}

/** The first example that is short and renders `name`. Authors put the plain use first. */
export function shortExample(
  examples: Example[],
  name: string,
  budget: number = BUDGET.example,
): string | undefined {
  const fits = (code: string, most: number): boolean => code.replace(/^\s+/gm, "").length <= most;
  const showing = examples.filter(({ code }) => code.includes(`<${name}`));
  // The project's own uses come best first, and import only what no lookup gives.
  const use = isOwnUse(showing[0]) && showing.find(({ code }) => fits(code, BUDGET.use));
  return use
    ? use.code
    : showing.map(({ code }) => withoutImports(code)).find((code) => fits(code, budget));
}

export const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function inherited({ attributes, element, fallthrough }: Api): string {
  if (!attributes?.some((name) => name !== "key" && name !== "ref") && !fallthrough) return "";
  return ` (plus ${element ? `<${oneLine(element)}>` : "HTML"} attributes)`;
}

export function propSection(api: Api, lines: string[]): Line[] {
  if (api.namespace) return [`${oneLine(api.name)} is not rendered itself: use its parts.`];
  if (!api.props) return ["Props: unknown"];
  if (lines.length === 0) {
    return [`Props: none${api.propsComplete ? "" : " known"}${inherited(api)}`];
  }
  const needs = requiredAlternatives(api);
  return [`Props${inherited(api)}:`, ...indented(lines), needs && `Requires ${needs}`];
}

function partName(part: Api | Component, owner: Component): string {
  const note = part.status === owner.status ? "" : statusNote(part);
  const elsewhere = "import" in part && part.import !== owner.import &&
    !(part.selector && part.alsoFrom?.includes(owner.import));
  // An Angular part comes with its module, so a template needs only its selector.
  const name = "import" in part && part.providedBy && mainSelector(part) || part.name;
  return oneLine(name + (elsewhere ? ` from "${part.import}"` : "") + (note && ` [${note}]`));
}

/** Parts with their props, as far as there is room; then the others by name. */
export function shortPartLines(
  parts: Api[],
  owner: Component,
  emphasisOf: (api: Api) => Emphasis,
  room: { parts: number; partProps: number },
): string[] {
  const describe = (part: Api, budget: number): string => {
    const props = inlineProps(part.props ?? [], budget, emphasisOf(part));
    return partName(part, owner) + (props && ` { ${props} }`);
  };
  const withProps = parts.filter((part) =>
    part.status !== "deprecated" && inlineProps(part.props ?? [], room.partProps, emphasisOf(part))
  );
  const lines = fitting(withProps.map((part) => describe(part, room.partProps)), room.parts);
  const described = withProps.slice(0, lines.length);
  const others = parts.filter((part) => !described.includes(part)).map((part) => describe(part, 0));
  return others.length > 0 ? [...lines, someOf([...new Set(others)], 2 * BUDGET.parts)] : lines;
}

export function head(found: Found, description: string): Line[] {
  const note = statusNote(effectiveStatus(found));
  return [
    importText(found.component) +
    (found.api === found.component ? "" : ` // ${oneLine(found.api.name)}`),
    note && `Status: ${note}`,
    description,
  ];
}

export function conceptLine({ component, api }: Found): Line {
  const concepts = (api === component ? component.concepts ?? [] : [])
    .filter(({ weight }, i) => i === 0 || weight >= FIRM_LINK);
  return concepts.length > 0 &&
    oneLine(`Concepts: ${concepts.slice(0, 3).map(({ id }) => id).join(", ")}`);
}

/**
 * A component's section in the reference of a catalog that has no types. Stored trials are known
 * by this text, so it must not change.
 */
export function plainSummary(catalog: Catalog, found: Found): string {
  const { component, api } = found;
  const example = shortExample(examplesOf(catalog, found), api.name);
  const props = shortPropLines(api.props ?? [], BUDGET.props, byName(example));
  const parts = partsOf(catalog, found);
  const description = summary(api.description, BUDGET.description);
  return joinLines([
    ...head(found, description),
    conceptLine(found),
    ...propSection(api, props.lines),
    ...outletLines(catalog, component, api),
    parts.length > 0 && "Parts:",
    ...indented(shortPartLines(parts, component, () => byName(), BUDGET)),
    example && fenced(example),
  ]);
}

/** The full view of a component. Only its first example's code is shown. */
export function fullText(catalog: Catalog, found: Found): string {
  const { component, api } = found;
  const parts = partsOf(catalog, found);
  const [example] = examplesOf(catalog, found);
  const concepts = api === component ? component.concepts ?? [] : [];
  const shared = (api.props ?? []).filter((prop) => prop.shared && !prop.required);
  const onlyNamed = new Set(shared.length > MAX_DESCRIBED_SHARED ? shared : []);
  const described = (api.props ?? []).filter((prop) => !onlyNamed.has(prop));
  const partLines = (part: Api): string[] => {
    const own = (part.props ?? []).filter((prop) => !prop.shared);
    const folded = (part.props?.length ?? 0) - own.length;
    return [
      partName(part, component) + inherited(part) +
      (part.description && `: ${oneLine(part.description)}`),
      ...indented(fullPropLines(own)),
      ...indented(folded > 0 ? [count(folded, "shared style prop")] : []),
    ];
  };
  return joinLines([
    ...head(found, plainText(api.description).trim()),
    !!component.alsoFrom?.length && oneLine(`Also from: ${component.alsoFrom.join(", ")}`),
    component.file && oneLine(`Source: ${component.file}`),
    ...propSection(api, fullPropLines(described)),
    ...outletLines(catalog, component, api, true),
    parts.length > 0 && "Parts:",
    ...indented(parts.flatMap(partLines)),
    concepts.length > 0 && "Concepts:",
    ...indented(
      concepts.map(({ id, weight, why }) => oneLine(`${id} ${weight.toFixed(2)}: ${why}`)),
    ),
    example && `Example ${JSON.stringify(oneLine(example.name))}:\n${fenced(example.code)}`,
    onlyNamed.size > 0 &&
    oneLine(`Shared style props: ${shared.map(({ name }) => name).join(" ")}`),
  ]);
}
