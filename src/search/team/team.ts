import type { Component } from "../../model/catalog.ts";
import { wordsOf } from "../../system/text/names.ts";
import { keywordsOf, stem } from "../text/words.ts";

/** The evidence of a link that a team gave. */
export const BY_TEAM = "dsx.json";

export const isCorrected = ({ concepts }: Component): boolean => concepts?.[0]?.why === BY_TEAM;

/** Stems between spaces, so that one text holds another only as whole words. */
function spaced(text: string, split: typeof wordsOf): string {
  return ` ${split(text).map(stem).join(" ")} `;
}

/** For each component that a team's alias calls for, by its name: that alias. */
export function aliasesIn(intent: string, aliases: Record<string, string[]>): Map<string, string> {
  const called = new Map<string, string>();
  for (const [name, phrases] of Object.entries(aliases)) {
    const alias = phrases.find((phrase) => {
      const split = keywordsOf(phrase).length > 0 ? keywordsOf : wordsOf;
      return spaced(intent, split).includes(spaced(phrase, split));
    });
    if (alias) called.set(name, alias);
  }
  return called;
}
