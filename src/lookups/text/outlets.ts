import type { Api, Component, Outlet } from "../../model/catalog.ts";
import { syntaxOf } from "../../model/template_syntax.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { docComment } from "./props.ts";
import { someOf } from "./prose.ts";

/** In characters, for each line of the short view. */
const ROOM = 220;
/** The models that a first use binds. */
const MAIN_MODEL = /^(?:modelValue|value|checked|open|show|visible)$/;

const isModelEvent = ({ name }: Outlet): boolean => /^update[:A-Z-]/.test(name);

function fullLine(written: string, outlet: Outlet): string {
  return `  ${oneLine(written + (outlet.type ? `(${outlet.type})` : ""))}${docComment(outlet)}`;
}

/** A component's models, events and slots, as its framework's templates write them. */
export function outletLines(
  { framework, selector, providedBy = [] }: Component,
  api: Api,
  full = false,
): string[] {
  const syntax = syntaxOf(framework);
  if (!syntax) return [];
  const section = (title: string, outlets: Outlet[], write: (name: string) => string): string[] => {
    if (outlets.length === 0 || title === "Events" && outlets[0].name === "*") return [];
    if (full) return [`${title}:`, ...outlets.map((one) => fullLine(write(one.name), one))];
    const current = outlets.filter(({ deprecated }) => !deprecated);
    return [`${title}: ${someOf(current.map(({ name }) => write(name)), ROOM)}`];
  };
  const models = (api.props ?? []).filter(({ bindable, name }) => bindable && name !== "ref")
    .map(({ name }) => syntax.model(name));
  const selectors = selector?.split(/, ?(?![^(]*\))/) ?? [];
  return [
    ...selector ? [`Selector: ${someOf(selectors, full ? Infinity : ROOM / 2)}`] : [],
    ...providedBy.length > 0
      ? [oneLine(`Add it, or ${providedBy[0]}, to the component's imports.`)]
      : [],
    // Before runes, Svelte could bind every prop.
    ...models.length > 0 && (models.length < 4 || models.length < api.props!.length - 1)
      ? [`Binds: ${someOf(models, full ? Infinity : ROOM)}`]
      : [],
    ...section(
      "Events",
      (api.events ?? []).filter((one) => full || !isModelEvent(one)),
      syntax.event,
    ),
    ...section("Slots", api.slots ?? [], syntax.slot),
  ];
}

/** The least that a template must write, made from the API for want of an example. */
export function smallestUse({ framework, selector }: Component, api: Api): string | undefined {
  const syntax = syntaxOf(framework);
  if (!syntax || api.namespace) return undefined;
  const { props = [], slots = [] } = api;
  const [first = api.name] = selector?.replace(/:not\(.*?\)/g, "").split(",") ?? [];
  const tag = /^[\w.$-]+/.exec(first)?.[0] ?? "div";
  const marks = [...first.matchAll(/\[(.*?)\]/g)].map(([, mark]) => ` ${mark}`).join("");
  const model = props.find(({ bindable, name }) => bindable && MAIN_MODEL.test(name));
  const attributes = props.filter((prop) =>
    prop === model || prop.required && prop.name !== "children"
  )
    .map(({ name, bindable = false, values }) => {
      if (values?.length && !bindable) return ` ${name}=${JSON.stringify(values[0])}`;
      const variable = name === "modelValue" ? "value" : name.replace(/\W/g, "");
      return ` ${syntax.bound(bindable ? syntax.model(name) : name, variable, bindable)}`;
    });
  const holdsContent = slots.some(({ name }) => name === "default") ||
    props.some(({ name }) => name === "children");
  return oneLine(
    `<${tag}${marks}${attributes.join("")}${
      holdsContent || marks && tag !== "input" ? `>…</${tag}>` : " />"
    }`,
  );
}
