import { Charset, Encoder, Index } from "flexsearch";
import type { Catalog } from "../model/catalog.ts";
import { closest } from "../system/text/closest.ts";
import { foldName, wordsOf } from "../system/text/names.ts";

const MAX_NAME_LENGTH = 80;

/** Finds the names that a word begins, or is a misspelling of. The shortest come first. */
export function nameMatcher(names: string[]): (typed: string) => string[] {
  // With its cache on, flexsearch leaves a timer that holds the process open.
  const encoder = new Encoder({ ...Charset.LatinBalance, cache: false });
  const index = new Index({ tokenize: "forward", encoder });
  names.forEach((name, id) => {
    const short = name.slice(0, MAX_NAME_LENGTH);
    index.add(id, `${foldName(short)} ${wordsOf(short).join(" ")}`);
  });
  return (typed) => {
    const short = typed.slice(0, MAX_NAME_LENGTH);
    const ids = [foldName(short), wordsOf(short).join(" ")].flatMap((text) => index.search(text));
    const begun = ids.map((id) => names[Number(id)]).sort((a, b) => a.length - b.length);
    const misspelt = closest(short, names);
    return [...new Set(misspelt ? [misspelt, ...begun] : begun)];
  };
}

/** "Did you mean" for a name that the catalog lacks: components, and parts such as `Tabs.Item`. */
export function suggestNames(catalog: Catalog, typed: string, limit = 3): string[] {
  const apis = catalog.components.flatMap((component) =>
    typed.includes(".") ? [component, ...component.parts] : [component]
  );
  return nameMatcher([...new Set(apis.map(({ name }) => name))])(typed).slice(0, limit);
}
