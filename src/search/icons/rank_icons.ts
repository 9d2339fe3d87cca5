import { foldName, wordsOf } from "../../system/text/names.ts";
import { readWordGroups } from "../concepts/lexicon.ts";
import { isGrammarWord, keywordsOf, startOfStem, stem } from "../text/words.ts";

/** What an intent wants an icon to mean. */
export interface IconRequest {
  words: string[];
  /** It asks for a picture and nothing more, unlike "a bell icon with a count". */
  isPlain: boolean;
}

export interface IconHit {
  name: string;
  /** 1 where its name is just the picture that was asked for. */
  score: number;
  why: string;
}

const ICON = "(?:icon|glyph|symbol|pictogram)s?";
const MEANS =
  "(?:for|of|to|meaning|showing|representing|that (?:means|represents|stands for|indicates))";
const REQUEST = new RegExp(
  `^(?<before>[\\w\\s-]*?)\\b${ICON}(?:\\s+(?:(?<means>${MEANS})|with|that|which|in|on|next|beside)\\b(?<after>.*))?$`,
  "i",
);
const TURN = /\b(?:with|that|which|of|for|to|on|in|and|as|by|only)\b/i;
const SIZE_WORD =
  /^(?:small|little|tiny|big|large|simple|red|green|blue|gr[ae]y|action|item|button)$/;
/** What a set adds to a picture's name: its style, its size, or that it is an icon. */
const STYLE_WORD = /^(?:icon|outlined?|regular|line|svg|status|\d+)$/;
const OTHER_STYLE =
  /^(?:fill(?:ed)?|solid|stroked|bold|two|tone|twotone|sharp|round(?:ed)?|alt|lucide|\d)$/;
const FIT = {
  extraWord: 0.55,
  otherStyle: 0.9,
  laterPicture: 0.96,
  missedWord: 0.7,
  ownWord: 0.93,
  used: 1.2,
};
const LEAST_SCORE = 0.25;
const PREFIX_SHARE = 0.8;

export function iconRequestOf(intent: string): IconRequest | undefined {
  const { before, means, after = "" } = REQUEST.exec(intent.replace(/[.?!]$/, ""))?.groups ?? {};
  if (before === undefined || TURN.test(before)) return undefined;
  const said = (text: string): string[] =>
    keywordsOf(text.replace(/\b(log|sign)(?:ging|ing)?[ -](in|out)\b/gi, "$1$2"))
      .filter((word) =>
        !SIZE_WORD.test(word) && (!isGrammarWord(word) || /^(?:up|more|off|show)$/.test(word))
      );
  const words = said(before).length > 0 ? said(before) : means ? said(after) : [];
  return words.length > 0 ? { words, isPlain: !after || !!means } : undefined;
}

let meanings: { words: string[]; pictures: string[] }[] | undefined;

function picturesFor(word: string): string[] {
  meanings ??= readWordGroups("icons").map((line) => {
    const colon = line.findIndex((one) => one.endsWith(":")) + 1;
    const words = line.slice(0, colon).map((one) => stem(one.replace(":", "")));
    return { words, pictures: line.slice(colon) };
  });
  return meanings.filter(({ words }) => words.includes(stem(word))).flatMap(({ pictures }) =>
    pictures
  );
}

/** The word that a set starts nearly all its names with: `fi` of `FiTrash`. */
function prefixOf(names: readonly string[]): string | undefined {
  const [first] = wordsOf(names[names.length >> 1] ?? "");
  const alike = names.filter((name) => name.toLowerCase().startsWith(first));
  return names.length > 20 && alike.length >= PREFIX_SHARE * names.length ? first : undefined;
}

/** The icons of one set that fit a request, the best first, and one for each picture. The app has `used` already. */
export function rankIcons(
  names: readonly string[],
  { words }: IconRequest,
  used?: ReadonlySet<string>,
): IconHit[] {
  const wishes = words.map((word) =>
    [
      ...picturesFor(word).map((picture, i) => ({ picture, fit: FIT.laterPicture ** i })),
      { picture: word, fit: picturesFor(word).length > 0 ? FIT.ownWord : 1 },
    ].map((wish) => ({ ...wish, word, stems: wish.picture.split("-").map(stem) }))
  );
  const starts = new RegExp(
    wishes.flat().map(({ stems }) => startOfStem(stems[0])).join("|"),
  );
  const prefix = prefixOf(names);
  const best = new Map<string, IconHit>();
  for (const name of names) {
    if (!starts.test(foldName(name))) continue;
    const all = wordsOf(name.replace(/^.*\./, "").replace(/(?<=[a-z])(?=\d)/g, " "))
      .filter((word, i) => !(i === 0 && word === prefix));
    const own = all.filter((word) => !STYLE_WORD.test(word) && !OTHER_STYLE.test(word)).map(stem);
    const met = wishes.flatMap((choices) =>
      choices.filter(({ stems }) => stems.every((one) => own.includes(one)))
        .sort((a, b) => b.stems.length - a.stems.length || b.fit - a.fit).slice(0, 1)
    );
    if (met.length === 0) continue;
    const extra = own.filter((word) => !met.some(({ stems }) => stems.includes(word))).length;
    // In "delete a row", the first word says most.
    const isMainMet = met[0].word === words[0];
    const score = Math.max(...met.map(({ fit }) => fit)) * FIT.extraWord ** extra *
      FIT.missedWord ** (Math.min(1, words.length - met.length) + Number(!isMainMet)) *
      (all.some((word) => OTHER_STYLE.test(word)) ? FIT.otherStyle : 1) *
      (used?.has(name) ? FIT.used : 1);
    const key = own.toSorted().join();
    const other = best.get(key);
    if (
      score < LEAST_SCORE ||
      other && (other.score > score || other.score === score && other.name.length <= name.length)
    ) continue;
    const why = met.map(({ word, picture }) => word === picture ? word : `${picture} for ${word}`)
      .join(", ");
    best.set(key, { name, score, why });
  }
  return [...best.values()].sort((a, b) => b.score - a.score);
}
