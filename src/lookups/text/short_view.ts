import type { Api, Catalog, Prop } from "../../model/catalog.ts";
import type { Found } from "../../model/lookup.ts";
import { isInner, tagOf } from "../../model/tags.ts";
import { remember } from "../../system/collections/remember.ts";
import { fenced } from "../../system/text/code_fences.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import { functionSection, makerOf } from "./callable.ts";
import {
  BUDGET,
  conceptLine,
  examplesOf,
  head,
  indented,
  partsOf,
  propSection,
  shortExample,
  shortPartLines,
} from "./component.ts";
import { attributeCounts, byUse, CENTRAL, type Emphasis, RANKS } from "./emphasis.ts";
import { nestingLine, providerLine, relativesLine } from "./nesting.ts";
import { outletLines, smallestUse } from "./outlets.ts";
import { shortPropLines, signature } from "./props.ts";
import { joinLines, type Line, summary } from "./prose.ts";
import type { AppSetup } from "./requirements.ts";
import { type Mention, shapeLines } from "./shapes.ts";

/** In characters, for a component whose props take objects. `whole` is near 600 tokens. */
const LARGE = {
  props: 680,
  parts: 420,
  partProps: 150,
  shapes: 950,
  leastShapes: 650,
  example: 650,
  whole: 2100,
};

const FITTING_PROPS = 12;
const MANY_PROPS = 30;
const MANY_REQUIRED = 10;

/** Parts that serve other ways to hold state, and that a first use does without. */
const RARE_PART = /(?:Provider|Context|Consumer)$/;

export interface ShortText {
  text: string;
  /** Names what the short view leaves out. */
  leftOut: string[];
}

/** What the props lead to: first those that hold data, then the handlers and the other main ones. */
function mentionsOf(props: Prop[], { rank }: Emphasis): Mention[] {
  const isMain = (prop: Prop): boolean => rank(prop) <= RANKS.common;
  const order = (prop: Prop): number =>
    [
      /^columns$|olumnDef/.test(prop.name),
      CENTRAL.test(prop.name),
      prop.required,
      isMain(prop) && /^on|value/.test(prop.name),
      isMain(prop),
      true,
    ].findIndex(Boolean);
  return props.filter((prop) => prop.refs && (isMain(prop) || /^on[A-Z]/.test(prop.name)))
    // The props of a component that is passed in are its own affair.
    .filter(({ shape, type }) => !/\b(?:FC|\w*Component\w*)</.test(shape ?? type))
    .toSorted((a, b) => order(a) - order(b))
    .map((prop) => ({ text: signature(prop), refs: prop.refs }));
}

/** A field in a wrapper takes some of an input's attributes, which "plus <div> attributes" would hide. */
function inheritedLine({ attributes = [], element = "div" }: Api): Line {
  if (
    !/^(?:div|span|label)$/.test(element) ||
    !attributes.some((name) => /^(?:value|checked)$/.test(name))
  ) return undefined;
  const names = ["value", "checked", "placeholder", "disabled", "onChange"].filter((name) =>
    attributes.includes(name)
  );
  return `  as in HTML: ${names.join(", ")}`;
}

/** What the view of a component rests on, whatever its length. */
interface Subject {
  /** The component, or for a namespace its root, with the props to give. */
  main: Api;
  own: Prop[];
  /** All its parts, and those that are listed under "Parts". */
  all: Api[];
  parts: Api[];
  /** Code that renders it. */
  snippets: string[];
  emphasisOf(api: Api): Emphasis;
}

function subjectOf(catalog: Catalog, found: Found, app?: AppSetup): Subject {
  const { component, api } = found;
  const others = catalog.components.flatMap((one) => one === component ? [] : one.examples);
  const snippets = [...examplesOf(catalog, found), ...others].map(({ code }) => code)
    .filter((code) => code.includes(`<${tagOf(component)}`));
  // Reading the project takes time, so it is done only where not all props fit.
  const isCrowded = [api, ...component.parts].some(({ props = [] }) =>
    props.filter(({ shared }) => !shared).length > FITTING_PROPS
  );
  if (isCrowded) snippets.push(...app?.pagesWith(component) ?? []);
  const emphases = new Map<Api, Emphasis>();

  const all = partsOf(catalog, found);
  const root = api.namespace ? all.find(({ name }) => name === `${api.name}.Root`) : undefined;
  const main = root ?? api;
  const isRare = ({ name }: Api): boolean => !!root && RARE_PART.test(name);
  const onlyRepeats = ({ props = [] }: Api): boolean =>
    props.every(({ name, shared, required }) => shared || !required && name === "variant");
  // So many required props are spread from a hook's result, and nobody writes them out.
  const isSpread = (main.props ?? []).filter(({ required }) => required).length > MANY_REQUIRED;
  return {
    main,
    own: (main.props ?? []).map((prop) =>
      isSpread && prop.required ? { ...prop, shape: undefined, refs: undefined } : prop
    ),
    all,
    parts: all.filter((part) => part !== root && !isInner(part, component))
      .map((part) => isRare(part) || onlyRepeats(part) ? { ...part, props: undefined } : part)
      .sort((a, b) => Number(isRare(a)) - Number(isRare(b))),
    snippets,
    emphasisOf: (one) =>
      remember(
        emphases,
        one,
        () => byUse(one, attributeCounts(tagOf(one), snippets, !!component.framework)),
      ),
  };
}

/** The default view of a component or a part: what it takes to write a first use. */
export function shortText(catalog: Catalog, found: Found, app?: AppSetup): ShortText {
  const subject = subjectOf(catalog, found, app);
  let view = scaled(catalog, found, subject, 1, app);
  for (const scale of [0.75, 0.5, 0.3]) {
    if (view.text.length > LARGE.whole + 100) view = scaled(catalog, found, subject, scale, app);
  }
  return view;
}

/** The same, with each budget multiplied by `scale`. */
function scaled(
  catalog: Catalog,
  found: Found,
  subject: Subject,
  scale: number,
  app?: AppSetup,
): ShortText {
  const { component, api } = found;
  const { main, own, all, parts, snippets, emphasisOf } = subject;
  const root = main !== api && main;
  const examples = examplesOf(catalog, found);
  // A component that is put together from parts cannot be written without seeing it done.
  const isComposed = api.namespace || parts.some((part) => "import" in part);
  // An Angular component is written by its selector, not by its name.
  const example = shortExample(examples, component.selector ? "" : api.name) ??
    (isComposed ? shortExample(examples, tagOf(api), LARGE.example * scale) : undefined);
  const least = example ? undefined : smallestUse(component, api);
  const isLarge = mentionsOf(own, emphasisOf(main)).length > 0 ||
    own.filter(({ shared }) => !shared).length > MANY_PROPS;
  const room = isLarge ? LARGE : BUDGET;
  const props = shortPropLines(own, room.props * Math.sqrt(scale), emphasisOf(main));
  const partLines = shortPartLines(parts, component, emphasisOf, {
    parts: room.parts * scale,
    partProps: (example ? BUDGET : LARGE).partProps * scale,
  });
  const makers = new Map(own.map((prop) => [prop, makerOf(catalog, component.sources[0], prop)]));
  const made = [...makers.values()].flatMap((maker) => maker ?? []);
  const functions = functionSection(catalog, found, app);
  const description = summary(api.description, BUDGET.description);
  const [title, ...propLines] = propSection(main, props.lines);
  const before = joinLines([
    ...head(found, description),
    conceptLine(found),
    ...functions.mentions.length > 0 ? functions.lines : [],
    root && oneLine(`${api.name} is not rendered itself: use its parts, inside ${root.name}.`),
    root && title ? title.replace("Props", oneLine(`Props of ${root.name}`)) : title,
    ...propLines,
    inheritedLine(main),
    ...outletLines(catalog, component, main),
    ...made.map(({ text }) => text),
    parts.length > 0 && "Parts:",
    ...indented(partLines),
    !example && relativesLine(catalog, found, all),
    providerLine(found, all, app),
    nestingLine(api.name, all.map(({ name }) => name), snippets, example),
    ...functions.mentions.length > 0 ? [] : functions.lines,
  ]);
  const ofParts = parts.flatMap((part) =>
    mentionsOf(part.props ?? [], emphasisOf(part))
      .filter(({ text }) => partLines.some((line) => line.includes(text)))
  );
  const left = LARGE.whole - before.length - (example?.length ?? 0);
  const shapes = shapeLines(catalog, {
    source: component.sources[0],
    from: component.import,
    mentions: [
      ...functions.mentions,
      ...made,
      ...mentionsOf(props.shown.filter((prop) => !makers.get(prop)), emphasisOf(main)),
      ...ofParts,
    ],
    used: new Set(snippets.flatMap((code) => code.match(/(?<=[{,]\s*)\w+(?=:)/g) ?? [])),
    budget: Math.max(LARGE.leastShapes * Math.sqrt(scale), Math.min(LARGE.shapes, left)),
  });
  const unseen = examples.length - (example ? 1 : 0);
  const isCut = props.shortened || description !== oneLine(api.description) ||
    all.some((part) => part.props?.length);
  return {
    text: joinLines([before, ...shapes, example && fenced(example), least && `Use: ${least}`]),
    leftOut: [isCut ? "details" : "", unseen > 0 ? count(unseen, "example") : ""].filter(Boolean),
  };
}

/** Every type that the props of a component and its parts lead to, for the full view. */
export function allShapes(catalog: Catalog, found: Found): string {
  const { component, api } = found;
  const props = [api, ...partsOf(catalog, found)].flatMap(({ props = [] }) => props)
    .filter(({ refs, shared, deprecated }) => refs && !shared && !deprecated)
    .sort((a, b) => Number(CENTRAL.test(b.name)) - Number(CENTRAL.test(a.name)));
  return joinLines(shapeLines(catalog, {
    source: component.sources[0],
    from: component.import,
    mentions: props.map((prop) => ({ text: signature(prop, true), refs: prop.refs })),
    budget: 4 * LARGE.shapes,
  }));
}
