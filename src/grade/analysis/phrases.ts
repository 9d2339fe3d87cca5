import type { AnalysedFile } from "./answer_analysis.ts";

/** A longer text is prose about something, not a use of it. */
export const MOST_WORDS_IN_A_USE = 6;

/** The identifiers, tags and texts of a file's live code. */
export function phrasesIn({ facts: { language, text }, reachable }: AnalysedFile): string[] {
  if (reachable) return reachable.phrases;
  return language === "markup" ? text.replace(/<!--[^]*?-->/g, "").match(/[\w -]+/g) ?? [] : [];
}
