import type { Api, Catalog, Component, Outlet } from "../../model/catalog.ts";
import { syntaxOf } from "../../model/template_syntax.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { importsLines, mainSelector } from "./angular.ts";
import { plainNames } from "./emphasis.ts";
import { docComment } from "./props.ts";
import { type Line, someOf } from "./prose.ts";

/** In characters, for each line of the short view. */
const ROOM = 220;
/** The models that a first use binds. */
const MAIN_MODEL = /^(?:modelValue|value|checked|open|show|visible)$/;

/** Each framework has its own way to write those of a custom element. */
const AS_DECLARED = { model: String, event: String, slot: String };

const isModelEvent = ({ name }: Outlet): boolean => /^update[:A-Z-]/.test(name);

function fullLine(written: string, outlet: Outlet): string {
  return `  ${oneLine(written + (outlet.type ? `(${outlet.type})` : ""))}${docComment(outlet)}`;
}

/** A component's models, events and slots, as its framework's templates write them. */
export function outletLines(
  catalog: Catalog,
  component: Component,
  api: Api,
  full = false,
): Line[] {
  const { framework, selector } = component;
  const syntax = component.customElement ? AS_DECLARED : syntaxOf(framework);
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
    ...importsLines(catalog, component),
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
export function smallestUse(component: Component, api: Api): string | undefined {
  const syntax = syntaxOf(component.framework);
  if (!syntax || api.namespace) return undefined;
  const { props = [], slots = [] } = api;
  const first = mainSelector(component) ?? api.name;
  const tag = /^[\w.$-]+/.exec(first)?.[0] ?? "div";
  const marks = [...first.matchAll(/\[(.*?)\]/g)].map(([, mark]) => ` ${mark}`).join("");
  const plain = plainNames(api);
  const model = props.find(({ bindable, name }) =>
    bindable && !component.formControl && MAIN_MODEL.test(plain(name))
  );
  const attributes = props.filter((prop) =>
    prop === model || prop.required && prop.name !== "children"
  )
    .map(({ name, bindable = false, values }) => {
      if (values?.length && !bindable) return ` ${name}=${JSON.stringify(values[0])}`;
      const variable = name === "modelValue" ? "value" : name.replace(/\W/g, "");
      return ` ${syntax.bound(bindable ? syntax.model(name) : name, variable, bindable)}`;
    });
  if (component.formControl) attributes.push(' [(ngModel)]="value"');
  const holdsContent = slots.some(({ name }) => name === "default") ||
    props.some(({ name }) => name === "children");
  return oneLine(
    `<${tag}${marks}${attributes.join("")}${
      holdsContent || marks && tag !== "input" ? `>…</${tag}>` : " />"
    }`,
  );
}
