import { type Catalog, type Component, STATUSES } from "../../model/catalog.ts";
import { remember } from "../../system/collections/remember.ts";
import { closest } from "../../system/text/closest.ts";
import { foldName, wordsOf } from "../../system/text/names.ts";
import { NameIndex } from "../link/name_index.ts";
import { PART_SYNONYMS } from "./vocabulary.ts";
import { foldedOf, misspelt, synonymIn } from "./words.ts";

/** A component that only offers a concept (0.65) will do; one that merely resembles it will not. */
const LEAST_LINK = 0.6;
/** The fit of a general component that can do the job: a Dialog for an AlertDialog. */
const GENERAL = 0.7;

let lexiconNames: NameIndex | undefined;

/** The component that is what other libraries call `name`: `Dialog` for `Modal`. */
export function byMeaning(components: readonly Component[], name: string): Component | undefined {
  const words = wordsOf(name);
  const wanted = new Map<string, number>();
  const namings = (lexiconNames ??= new NameIndex()).lookUp(words);
  const sure = namings.filter(({ kind }) => kind !== "sometimes");
  for (const { concept } of sure.length > 0 ? sure : namings) {
    wanted.set(concept.id, 1);
    for (const [id, proofs] of Object.entries(concept.offeredBy ?? {})) {
      if (proofs.length === 0 && !wanted.has(id)) wanted.set(id, GENERAL);
    }
  }
  if (wanted.size === 0) return undefined;
  let best: { component: Component; merit: number } | undefined;
  for (const component of components) {
    const fits = (component.concepts ?? []).filter(({ weight }) => weight >= LEAST_LINK)
      .map(({ id, weight }) => weight * (wanted.get(id) ?? 0));
    const fit = Math.max(0, ...fits);
    if (fit === 0 || component.status === "deprecated") continue;
    const sharesWord = wordsOf(component.name).some((word) => words.includes(word));
    const merit = fit + (sharesWord ? 0.03 : 0) - (component.parent ? 0.1 : 0) -
      0.05 * STATUSES.indexOf(component.status) - component.name.length / 1000;
    if (!best || merit > best.merit) best = { component, merit };
  }
  return best?.component;
}

/** The part of `owner` that a word stands for: `Card.Title` or `CardHeading` for "title". */
export function guessPart(
  { components }: Catalog,
  owner: Component,
  word: string,
): string | undefined {
  const names = [...owner.parts, ...components.filter(({ parent }) => parent === owner.name)]
    .map((part) => part.name);
  const ends = names.map((part) => part.slice(owner.name.length));
  const end = synonymIn(word, ends, PART_SYNONYMS);
  return end === undefined ? undefined : names[ends.indexOf(end)];
}

/** `ModalBody` where the system has `Modal.Content`, or `DialogContent`. */
function asPart(catalog: Catalog, name: string): string | undefined {
  const { components } = catalog;
  const [, head, tail] = /^(.+?)([A-Z][a-z]+)$/.exec(name) ?? [];
  if (!head) return undefined;
  const owner =
    components.find((one) =>
      (one.name === head || one.name === `${head}s`) && one.status !== "deprecated"
    ) ??
      byMeaning(components, head);
  return owner && guessPart(catalog, owner, tail);
}

/** The same words in another order or with `Icon` added: `IconTrash` for `TrashIcon`. */
function reworded(name: string, choices: readonly string[]): string | undefined {
  const keyOf = (text: string): string =>
    wordsOf(text).filter((word) => !/^(?:icon|outlined?)$/.test(word)).sort().join(" ");
  const [key, start] = [keyOf(name), wordsOf(name).find((word) => word !== "icon")];
  if (!start) return undefined;
  const isIcon = /icon/i.test(name);
  const folded = foldedOf(choices);
  return choices.find((choice, i) =>
    folded[i].includes(start) && keyOf(choice) === key &&
    (!isIcon || /icon|outline/i.test(choice))
  );
}

function respelt(name: string, choices: readonly string[]): string | undefined {
  const [wanted, folded] = [foldName(name), foldedOf(choices)];
  return choices.find((choice, i) => folded[i] === wanted && choice !== name);
}

type Candidates = Record<"parts" | "names", string[]>;

const candidates = new WeakMap<Catalog, WeakMap<readonly string[], Candidates>>();

/** The same lists each time, so that their names are folded once. */
function candidatesOf(catalog: Catalog, exported: readonly string[]): Candidates {
  const { components } = catalog;
  return remember(remember(candidates, catalog, () => new WeakMap()), exported, () => ({
    parts: components.flatMap(({ parts }) => parts).map(({ name }) => name),
    names: [...exported, ...components.map(({ name }) => name)],
  }));
}

/**
 * The export, component or part that a name which the catalog lacks most likely stands for.
 * `exported` lists what the module that it was looked for in does export.
 */
export function guessName(
  catalog: Catalog,
  name: string,
  exported: readonly string[] = [],
): string | undefined {
  const { components } = catalog;
  const { parts, names } = candidatesOf(catalog, exported);
  const sameName = respelt(name, parts) ?? respelt(name, names);
  if (sameName) return sameName;
  // A hook or a function has no concept, and its neighbours in spelling are its best guess.
  if (!/^[A-Z]/.test(name)) return closest(name, names);
  // Meaning comes before spelling: `Toast` is nearer to `Snackbar` than to `Text`.
  const meant = byMeaning(components, name);
  const part = meant && guessPart(catalog, meant, name);
  const ownPart = asPart(catalog, name);
  if (meant && !ownPart?.startsWith(meant.name)) return part ?? meant.name;
  return ownPart ?? reworded(name, names) ?? misspelt(name, exported) ?? misspelt(name, names);
}
