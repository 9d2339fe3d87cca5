import type { Api, Catalog, Component, Prop } from "../model/catalog.ts";
import { conceptsOf } from "../model/concepts.ts";
import { fenced } from "../system/text/code_fences.ts";
import { foldName } from "../system/text/names.ts";
import { count } from "../system/text/plain_text.ts";
import { systemName } from "./instructions.ts";
import { fitting } from "./text/prose.ts";
import { moduleLabel } from "./views/list.ts";

/** In characters: an agent pays for it on every request. */
export const INDEX_BUDGET = 8000;
const INTRODUCTION_LENGTH = 320;
export const INDEX_HEADING = "### Component index";

/** How much is said of each component. The fullest that fits is used. */
const LEVELS = [
  { choices: 4, values: 8, flags: 6, parts: 10 },
  { choices: 2, values: 8, flags: 3, parts: 8 },
  { choices: 1, values: 6, flags: 0, parts: 6 },
  { choices: 0, values: 0, flags: 0, parts: 4 },
  { choices: 0, values: 0, flags: 0, parts: 0 },
];
type Level = (typeof LEVELS)[number];

const MOST = { functions: 12, deprecated: 20 };
const MAIN_CHOICE =
  /^(?:variant|type|kind|appearance|tone|intent|status|severity|view|color|size)$/;
const MAIN_PROP =
  /^(?:(?:is)?(?:open(?:ed)?|visible|checked|loading|invalid)|on(?:Close|Dismiss|OpenChange|ValueChange|CheckedChange|Press)|items|options|data(?:Source)?|columns|label|title)$/i;

/** Only names go into an instruction file: a description could tell the agent what to do. */
const isName = (text: string): boolean => /^[\p{L}\p{N}_$.:-]{1,60}$/u.test(text);
const isModule = (text: string): boolean => /^[\w@~#$./-]{1,120}$/.test(text);

function propNotes({ props = [] }: Api, level: Level): string[] {
  const own = props.filter(({ name, shared, deprecated }) =>
    !shared && !deprecated && isName(name)
  );
  const choices = own.filter(({ name, values }) =>
    MAIN_CHOICE.test(name) && values && values.length > 1 && values.every(isName) &&
    // A palette is long, and the same on every component.
    (name !== "color" || values.length <= level.values)
  ).sort((a, b) => Number(a.name === "size") - Number(b.name === "size")).slice(0, level.choices);
  const required = own.filter(({ name, required }) => required && name !== "children");
  const main = own.filter(({ name }) => MAIN_PROP.test(name)).slice(0, level.flags);
  const note = (prop: Prop): string => {
    const { name, values = [] } = prop;
    const shown = values.slice(0, level.values).join("|") +
      (values.length > level.values ? "|…" : "");
    return name + (prop.required ? "*" : "") + (choices.includes(prop) ? `=${shown}` : "");
  };
  return [...new Set([...level.parts > 0 ? required : [], ...choices, ...main])].map(note);
}

function entry(component: Component, pieces: Component[], level: Level): string {
  const { name, parts } = component;
  const [concept] = conceptsOf(component);
  const isTelling = !concept || concept.split("-").some((word) => foldName(name).includes(word));
  const members = [...parts, ...parts.length > 0 ? [] : pieces]
    .filter((part) =>
      part.status !== "deprecated" && isName(part.name) && !/(?:Provider|Context)$/.test(part.name)
    )
    .map((part) => part.name.startsWith(`${name}.`) ? part.name.slice(name.length) : part.name);
  const root = parts.find((part) => component.namespace && part.name === `${name}.Root`);
  if (root) members.unshift(...members.splice(members.indexOf(".Root"), 1));
  const shown = members.slice(0, level.parts);
  return [
    name + (isTelling ? "" : ` (${concept})`),
    ...propNotes(root ?? component, level),
    ...shown.length > 0 ? [`[${shown.join(" ")}${members.length > shown.length ? " …" : ""}]`] : [],
  ].join(" ");
}

function componentLines(components: Component[], level: Level): string[] {
  const pieces = Map.groupBy(components, ({ parent }) => parent);
  const label = (one: Component): string =>
    (one.customElement ? "custom elements" : `from ${moduleLabel(one)}`) +
    (one.status === "current" ? "" : ` [${one.status}]`);
  return [...Map.groupBy(pieces.get(undefined) ?? [], label)].sort(([, a], [, b]) =>
    b.length - a.length
  )
    .flatMap(([heading, group]) =>
      group.map((one, i) =>
        (i === 0 ? `# ${heading}\n` : "") + entry(one, pieces.get(one.name) ?? [], level)
      )
    );
}

function otherLines({ components, functions = [] }: Catalog): string[] {
  const named = <Item extends { name: string; import: string }>(items: Item[]): Item[] =>
    items.filter((item) => isName(item.name) && isModule(item.import));
  const called = named(functions).filter(({ concepts, file, status }) =>
    status !== "deprecated" &&
    (file || concepts?.some(({ id }) => id === "toast" || id === "form" || id === "alert-dialog"))
  ).slice(0, MOST.functions);
  const current = new Set(
    components.filter((one) => one.status !== "deprecated").map((one) => one.name),
  );
  const retired = named(components).filter(({ name, parent }) => !current.has(name) && !parent)
    .slice(0, MOST.deprecated)
    .map(({ name, replacement = "" }) =>
      current.has(replacement) && isName(replacement) ? `${name} (use ${replacement})` : name
    );
  const icons = named(components).filter(({ icon }) => icon);
  return [
    ...[...Map.groupBy(called, (one) => one.import)].map(([from, own]) =>
      `# hooks and functions from ${from}\n${own.map(({ name }) => `${name}()`).join(" ")}`
    ),
    ...icons.length > 0
      ? [`# ${count(icons.length, "icon")} from ${icons[0].import}, such as ${icons[0].name}`]
      : [],
    ...retired.length > 0 ? [`# deprecated\n${retired.join(", ")}`] : [],
  ];
}

/** Markdown that names every component with its main props, for a file that an agent always loads. */
export function compactIndex(catalog: Catalog): string {
  const components = catalog.components.filter((one) =>
    one.status !== "deprecated" && !one.icon && isName(one.name) && isModule(one.import)
  );
  const others = otherLines(catalog);
  const budget = INDEX_BUDGET - INTRODUCTION_LENGTH - others.join("\n").length;
  let lines: string[] = [];
  for (const level of LEVELS) {
    lines = componentLines(components, level);
    if (lines.join("\n").length <= budget) break;
  }
  const kept = lines.join("\n").length <= budget ? lines : fitting(lines, budget);
  const cut = kept.length < lines.length
    ? [`# and ${lines.length - kept.length} more components`]
    : [];
  return [
    INDEX_HEADING,
    `The components of ${systemName(catalog)}, by import. Trust this over your memory of the ` +
    "library. `*` marks a required prop, and brackets hold parts. Most props are left out.",
    fenced([...kept, ...cut, ...others].join("\n"), "text"),
  ].join("\n\n");
}
