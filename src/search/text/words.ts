import { BoundedMap, remember } from "../../system/collections/remember.ts";
import { stemmer } from "stemmer";
import { wordsOf } from "../../system/text/names.ts";

const STOP_WORDS = new Set(
  ("a an the of to for and or is are be been being was were it its this that these those i we you " +
    "they he she them their our my your his her me us s t with by as at so if but which who whose " +
    "can could should would will shall may might must do does did have has had need want wants " +
    "like please some any something thing kind sort also just very really there here get gets " +
    "let lets component components ui react e g eg etc how what use used using").split(" "),
);

const stems = new BoundedMap<string, string>();

export const stem = (word: string): string => remember(stems, word, () => stemmer(word));

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word);

/** The words of `text` that say something. */
export function keywordsOf(text: string): string[] {
  return wordsOf(text).filter((word) => !STOP_WORDS.has(word));
}

const GRAMMAR_WORDS = new Set(
  ("on in at into onto from up out off over under when while where after before between about " +
    "than then not no without each all other one more only such show").split(" "),
);

/** A word that helps to tell concepts apart, but is noise in a component's own prose. */
export const isGrammarWord = (word: string): boolean => GRAMMAR_WORDS.has(word);

/** What every word with this stem starts with: "cop" for "copi", which stands for "copy". */
export const startOfStem = (stem: string): string =>
  stem.length > 3 ? stem.replace(/[ie]$/, "") : stem;
