import { type Found, lookUp } from "../../model/lookup.ts";
import { lookUpCallable } from "../../model/callables.ts";
import type { Api, Catalog } from "../../model/catalog.ts";
import { closest } from "../../system/text/closest.ts";
import { UserError } from "../../system/errors.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import type { Answer } from "../answer.ts";
import { effectiveStatus, examplesOf, fullText, importText, partsOf } from "../text/component.ts";
import { functionSection, functionsOf } from "../text/callable.ts";
import { allShapes, shortText } from "../text/short_view.ts";
import { appSetup } from "../app_setup.ts";
import { type AppSetup, requirementLines } from "../text/requirements.ts";
import { propData } from "./prop_data.ts";
import { showCallable, showType } from "./show_others.ts";
import { elementsNamed, elementText } from "../text/ontology.ts";
import type { OpenProject } from "../../model/open_project.ts";
import { joinLines, someOf } from "../text/prose.ts";
import { resolveName } from "../resolve.ts";
import type { HintFormat } from "../hint_format.ts";

type Source = Pick<OpenProject, "catalog" | "settings" | "codeRoot">;

export interface ShowOptions {
  /** A module, or an ontology's family. */
  from?: string;
  full?: boolean;
}

/** The answer for one name. Where it is not in the catalog, `text` says what to try. */
export interface Shown extends Answer {
  asked: string;
  data?: object;
  /** The id of the source that it comes from, where it needs what that source needs. */
  source?: string;
}

function apiData(api: Api) {
  return {
    name: api.name,
    status: api.status,
    replacement: api.replacement,
    description: api.description,
    props: (api.props ?? []).map(propData),
    events: api.events,
    slots: api.slots,
    needsOneOf: api.needsOneOf,
    propsKnown: !!api.props,
    propsComplete: api.propsComplete,
    namespace: api.namespace,
    element: api.element,
  };
}

function componentData(catalog: Catalog, [found, ...namesakes]: Found[]): object {
  const { component, api } = found;
  const { name, ...rest } = apiData(api);
  return {
    name,
    kind: "component",
    import: component.import,
    importLine: importText(component),
    framework: component.framework,
    selector: component.selector,
    providedBy: component.providedBy,
    formControl: component.formControl,
    ...rest,
    ...effectiveStatus(found),
    parts: partsOf(catalog, found).map(apiData),
    functions: catalog.functions && functionsOf(catalog, found).map(({ name }) => name),
    examples: examplesOf(catalog, found),
    concepts: component.concepts ?? [],
    alsoFrom: component.alsoFrom,
    parent: api === component ? component.parent : component.name,
    file: component.file,
    namesakes: namesakes.map((other) => ({
      import: other.component.import,
      ...effectiveStatus(other),
    })),
  };
}

function namesakeLine(other: Found, hints: HintFormat): string {
  const { status } = effectiveStatus(other);
  return `Another, ${status}: ${hints.show(other.api.name, { from: other.component.import })}`;
}

function componentText(
  catalog: Catalog,
  [found, ...namesakes]: Found[],
  { from, full }: ShowOptions,
  hints: HintFormat,
  app: AppSetup,
): string {
  const { name } = found.api;
  const others = namesakes.slice(0, 3).map((other) => namesakeLine(other, hints));
  if (found.component.import.startsWith(".")) {
    others.unshift("The import's path starts at the project's root.");
  }
  if (full) {
    const unseen = examplesOf(catalog, found).length - 1;
    const more = unseen > 0 && `${count(unseen, "more example")}: ${hints.topic("examples", name)}`;
    return joinLines([
      fullText(catalog, found),
      ...functionSection(catalog, found, app).lines,
      allShapes(catalog, found),
      ...others,
      more,
    ]);
  }
  const { text, leftOut } = shortText(catalog, found, app);
  const ways = leftOut.map((what) =>
    what === "details"
      ? `All details: ${hints.show(name, { from, full: true })}`
      : `+${what}: ${hints.topic("examples", name)}`
  );
  return joinLines([text, ...others, ...ways]);
}

/** Why a name was not found, and the nearest thing that would be. */
async function missText(
  { catalog, settings }: Source,
  name: string,
  from: string | undefined,
  hints: HintFormat,
): Promise<string> {
  const asked = JSON.stringify(oneLine(name, 80));
  const [elsewhere] = from ? resolveName(catalog, name) : [];
  if (elsewhere) {
    const way = hints.show(elsewhere.api.name, { from: elsewhere.component.import });
    return `${asked} does not come from ${oneLine(from!)}. Try: ${way}`;
  }
  const exporter = Object.keys(catalog.modules).find((one) =>
    catalog.modules[one].names.includes(name)
  );
  if (exporter && (!from || from === exporter)) {
    return `${asked} is exported by ${oneLine(exporter)}, but the catalog does not describe it.`;
  }
  const token = catalog.tokens.find((one) =>
    [one.name, ...Object.values(one.written ?? {})].includes(name)
  );
  if (token) {
    return `${asked} is a token: ${oneLine(token.value)}. See: ${
      hints.topic("tokens", token.name)
    }`;
  }
  const { suggestNames } = await import("../../search/suggest.ts");
  const element = closest(name, catalog.ontology?.elements.map((known) => known.name) ?? []);
  const { createSearcher } = await import("../../search/find.ts");
  // Agents ask by the name that another library uses: Modal, where this one has Dialog.
  const synonyms = (await createSearcher(catalog, settings)).find(name, 2)
    .filter(({ match }) => match === "strong").map(({ component }) => component.name);
  const guesses = new Set([...suggestNames(catalog, name), ...synonyms, element]);
  const meant = oneLine([...guesses].filter(Boolean).join(", "));
  const [owner] = name.includes(".") ? resolveName(catalog, name.split(".")[0]) : [];
  const parts = owner ? partsOf(catalog, owner).map((part) => part.name) : [];
  return joinLines([
    `${asked} is not in the catalog.${meant && ` Did you mean ${meant}?`}`,
    parts.length > 0 && `The parts of ${oneLine(owner.api.name)}: ${someOf(parts, 400)}`,
    `Search by meaning: ${hints.find(oneLine(name, 80))}`,
  ]);
}

async function showOne(
  source: Source,
  asked: string,
  options: ShowOptions,
  hints: HintFormat,
  app: AppSetup,
): Promise<Shown> {
  const { catalog } = source;
  const other = (isExact: boolean): Shown | undefined => {
    const question = { ...options, name: asked, isExact };
    const answer = showCallable(catalog, question, hints, app) ??
      showType(catalog, question, hints);
    return answer && { asked, ...answer };
  };
  // `toast` is the function, though a component has that name in another case.
  const exact = lookUp(catalog, asked, options.from).length === 0 && other(true);
  if (exact) return exact;
  const found = resolveName(catalog, asked, options.from);
  if (found.length > 0) {
    return {
      asked,
      text: componentText(catalog, found, options, hints, app),
      results: [found[0].api.name],
      answered: true,
      data: componentData(catalog, found),
      source: found[0].component.sources[0],
    };
  }
  const alike = other(false);
  if (alike) return alike;
  const elements = elementsNamed(catalog, asked, options.from);
  if (elements.length > 0) {
    return {
      asked,
      text: elements.map((element) => elementText(catalog, element)).join("\n\n"),
      results: [elements[0].name],
      answered: true,
      data: { name: elements[0].name, elements },
    };
  }
  const text = await missText(source, asked, options.from, hints);
  return { asked, text, results: [], answered: false };
}

/** Names as agents give them: apart, or joined by commas or spaces. */
function splitNames(catalog: Catalog, names: string[]): string[] {
  const isKnown = (name: string): boolean =>
    resolveName(catalog, name).length + lookUpCallable(catalog, name).length > 0 ||
    !!catalog.types?.some((type) => type.name === name);
  const split = names.flatMap((name) => name.split(",")).map((name) => name.trim()).flatMap(
    (name) => {
      const words = name.split(/\s+/);
      return words.length > 1 && !isKnown(name) && words.every(isKnown) ? words : [name];
    },
  );
  return [...new Set(split.filter(Boolean))];
}

/** Says once, after the last answer, what the app must have for all of them. */
function withRequirements(catalog: Catalog, answers: Shown[], app: AppSetup): Shown[] {
  const neededBy = (...some: Shown[]) =>
    (catalog.requirements ?? []).filter((one) => some.some(({ source }) => source === one.source));
  const last = answers.findLast(({ answered }) => answered);
  return answers.map((answer) => {
    const requirements = neededBy(answer).map((one) => ({ ...one, presentIn: app.has(one) }));
    const lines = answer === last ? requirementLines(neededBy(...answers), app) : [];
    return {
      ...answer,
      text: joinLines([answer.text, ...lines]),
      data: answer.data && requirements.length > 0 ? { ...answer.data, requirements } : answer.data,
    };
  });
}

/** An answer for each name. */
export async function showViews(
  source: Source,
  given: string[],
  options: ShowOptions,
  hints: HintFormat,
): Promise<Shown[]> {
  const names = splitNames(source.catalog, given);
  if (names.length === 0) {
    throw new UserError("Cannot show an empty name", { hint: `See the names: ${hints.list()}` });
  }
  const app = appSetup(source.catalog, source.codeRoot);
  const answers = await Promise.all(
    names.map((name) => showOne(source, name, options, hints, app)),
  );
  return withRequirements(source.catalog, answers, app);
}
