import type { Found } from "../../model/lookup.ts";
import type { Api, Catalog } from "../../model/catalog.ts";
import { closest } from "../../system/text/closest.ts";
import { UserError } from "../../system/errors.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import type { Answer } from "../answer.ts";
import {
  effectiveStatus,
  examplesOf,
  fullText,
  importText,
  partsOf,
  shortText,
} from "../text/component.ts";
import { elementsNamed, elementText } from "../text/ontology.ts";
import type { OpenProject } from "../../model/open_project.ts";
import { joinLines, someOf } from "../text/prose.ts";
import { resolveName } from "../resolve.ts";
import type { HintFormat } from "../hint_format.ts";

type Source = Pick<OpenProject, "catalog" | "settings">;

export interface ShowOptions {
  /** A module, or an ontology's family. */
  from?: string;
  full?: boolean;
}

/** The answer for one name. Where it is not in the catalog, `text` says what to try. */
export interface Shown extends Answer {
  asked: string;
  data?: object;
}

function apiData(api: Api) {
  return {
    name: api.name,
    status: api.status,
    replacement: api.replacement,
    description: api.description,
    props: (api.props ?? []).map((prop) => ({
      name: prop.name,
      type: prop.type,
      values: prop.values ?? [],
      required: !!prop.required,
      deprecated: !!prop.deprecated,
      advice: typeof prop.deprecated === "string" ? prop.deprecated : undefined,
      open: prop.open,
      default: prop.default,
      description: prop.description,
      shared: prop.shared,
    })),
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
    import: component.import,
    importLine: importText(component),
    ...rest,
    ...effectiveStatus(found),
    parts: partsOf(catalog, found).map(apiData),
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
): string {
  const { name } = found.api;
  const others = namesakes.slice(0, 3).map((other) => namesakeLine(other, hints));
  if (full) {
    const unseen = examplesOf(catalog, found).length - 1;
    const more = unseen > 0 && `${count(unseen, "more example")}: ${hints.topic("examples", name)}`;
    return joinLines([fullText(catalog, found), ...others, more]);
  }
  const { text, leftOut } = shortText(catalog, found);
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
): Promise<Shown> {
  const { catalog } = source;
  const found = resolveName(catalog, asked, options.from);
  if (found.length > 0) {
    return {
      asked,
      text: componentText(catalog, found, options, hints),
      results: [found[0].api.name],
      answered: true,
      data: componentData(catalog, found),
    };
  }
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
  const isKnown = (name: string): boolean => resolveName(catalog, name).length > 0;
  const split = names.flatMap((name) => name.split(",")).map((name) => name.trim()).flatMap(
    (name) => {
      const words = name.split(/\s+/);
      return words.length > 1 && !isKnown(name) && words.every(isKnown) ? words : [name];
    },
  );
  return [...new Set(split.filter(Boolean))];
}

/** An answer for each name. */
export function showViews(
  source: Source,
  given: string[],
  options: ShowOptions,
  hints: HintFormat,
): Promise<Shown[]> {
  const names = splitNames(source.catalog, given);
  if (names.length === 0) {
    throw new UserError("Cannot show an empty name", { hint: `See the names: ${hints.list()}` });
  }
  return Promise.all(names.map((name) => showOne(source, name, options, hints)));
}
