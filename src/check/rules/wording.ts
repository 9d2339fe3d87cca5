import type { Component } from "../../model/catalog.ts";
import { importLine } from "../../model/import_line.ts";
import { closest } from "../../system/text/closest.ts";
import type { Span, Traced } from "../../model/facts.ts";
import { foldName } from "../../system/text/names.ts";
import type { Edit } from "../finding.ts";
import type { Project } from "../project/project.ts";

/** The first `limit` items, and how many more there are. */
export function listed(items: readonly string[], limit = 12): string {
  const more = items.length - limit;
  return more > 1 ? `${items.slice(0, limit).join(", ")} and ${more} more` : items.join(", ");
}

export const from = ({ origin }: Traced): string => origin ? ` (from ${origin})` : "";

export const replacing = ({ start, end }: Span, text: string): Edit[] => [{ start, end, text }];

/** The same word in another case, or with other separators. */
export function sameWord(a: string, b: string): boolean {
  return foldName(a) === foldName(b);
}

/** The choice that `word` most likely stands for: a respelling, a synonym or a near miss. */
export function meant(
  word: string,
  choices: readonly string[],
  synonyms: readonly string[][] = [],
): string | undefined {
  const related = synonyms.filter((group) => group.some((other) => sameWord(other, word))).flat();
  for (const wanted of [word, ...related]) {
    const choice = choices.find((candidate) => sameWord(candidate, wanted));
    if (choice !== undefined) return choice;
  }
  // Short words and numbers are all near each other.
  return word.length > 3 && !/^[\d.-]+$/.test(word) ? closest(word, choices) : undefined;
}

/** The statement by which `file` would import a component of the catalog. */
export function importIn(file: string, component: Component, { modules }: Project): string {
  return importLine(component, modules.resolver.specifierFrom(component.import, file));
}
