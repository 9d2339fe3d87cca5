import { wordsOf } from "../../system/text/names.ts";
import { TUNING } from "../tuning.ts";
import { isStopWord, stem } from "./words.ts";

/** What a phrase and a query are compared by. */
export interface Term {
  key: string;
  kind: "word" | "synonym" | "pair" | "subject" | "name";
  weight: number;
  /** The words that it came from. */
  said: string;
}

interface Word {
  text: string;
  stem: string;
  negated: boolean;
  /** It only says where or when: "a badge *on the bell icon*". */
  isSetting: boolean;
  /** It is in the opening noun phrase: "a *small red dot* on the bell icon". */
  isOpening: boolean;
}

const wordSet = (words: string): Set<string> => new Set(words.split(" "));
const NEGATIONS = wordSet("no not without non never instead rather nor cannot doesn don isn");
const SETTINGS = wordSet(
  "on in inside within under below beneath above beside near at after before during while when behind",
);
const CLAUSES = wordSet("that which where with for to of so whose from by as");
const ARTICLES = wordSet("a an the my our their your this");
const SHOWING = wordSet("show display render add create build provide");
const NEGATION_REACH = 2;
const LONGEST_NAME = 3;
const MAX_WORDS = 200;

/** In "hide a column" and "click the heading", the noun is not what is asked for. */
function opensWithAction([first, second]: string[]): boolean {
  return ARTICLES.has(second) && !isStopWord(first) && !SHOWING.has(first);
}

function parse(text: string): Word[] {
  const words: Word[] = [];
  let isOpening = !opensWithAction(wordsOf(text));
  for (const clause of text.split(/[,;:.()]\s/)) {
    let [negated, isSetting] = [0, false];
    for (const word of wordsOf(clause)) {
      const turns = NEGATIONS.has(word) || SETTINGS.has(word) || CLAUSES.has(word);
      if (turns && words.length > 0) {
        isOpening = false;
        if (word !== "of" && word !== "to") isSetting = SETTINGS.has(word);
      }
      if (NEGATIONS.has(word)) negated = NEGATION_REACH;
      else if (!isStopWord(word)) {
        // Which number an example uses says nothing, unless it is an HTTP status.
        const root = /^(?!404|500)\d+$/.test(word) ? "0" : stem(word);
        words.push({ text: word, stem: root, negated: negated-- > 0, isSetting, isOpening });
      }
    }
    isOpening &&= words.length === 0;
  }
  return words.slice(0, MAX_WORDS);
}

/** How a component's name and the same words in a query meet: `CheckBoxes`, "checkbox". */
export const nameKey = (words: string[]): string => stem(words.join(""));

/** The terms of a text, each once. `synonymsOf` gives the groups that a stem belongs to. */
export function termsOf(text: string, synonymsOf: (stem: string) => string[]): Term[] {
  const terms = new Map<string, Term>();
  function add(kind: Term["kind"], key: string, weight: number, said: string): void {
    if (weight > (terms.get(key)?.weight ?? 0)) terms.set(key, { key, kind, weight, said });
  }
  const words = parse(text);
  words.forEach((word, place) => {
    const weight = (word.isSetting ? TUNING.setting : 1) / (1 + TUNING.fade * place);
    const sign = word.negated ? "!" : "";
    add("word", sign + word.stem, weight, word.text);
    for (const group of synonymsOf(word.stem)) {
      add("synonym", `${sign}~${group}`, weight * TUNING.synonym, word.text);
    }
    const before = words[place - 1];
    if (before) add("pair", `${before.stem} ${word.stem}`, weight * TUNING.pair, word.text);
    if (!word.isOpening || word.negated || words[place + 1]?.isOpening) return;
    add("subject", `^${word.stem}`, TUNING.subject, word.text);
    for (let start = place; start >= 0 && start > place - LONGEST_NAME; start--) {
      const run = words.slice(start, place + 1).map(({ text }) => text);
      add("name", `=${nameKey(run)}`, TUNING.mentionedName * run.length, word.text);
    }
  });
  if (words.length > 0 && words.length <= LONGEST_NAME && !words.some(({ negated }) => negated)) {
    add("name", `=${nameKey(words.map(({ text }) => text))}`, TUNING.wholeName, words.at(-1)!.text);
  }
  return [...terms.values()];
}
