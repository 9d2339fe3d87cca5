// Texts match as whole words, whatever their case, spacing and punctuation. Numbers match by value.
import { derived, type Piece, snapshot } from "./shown.ts";
import { type Box, commonAncestor, unionOf } from "../../tools/drawn_tree.ts";

export interface Word {
  word: string;
  /** The currency and percent signs beside a number. */
  signs: string[];
  start: number;
  end: number;
}

export interface Match {
  pieces: Piece[];
  /** The smallest element that holds it. */
  element: Element;
  box: Box;
  /** Of its first word, among the page's words. */
  place: number;
  /** Its pieces say nothing else. */
  whole: boolean;
}

export function normalised(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("&", " and ");
}

export function splitWords(text: string): Word[] {
  const pattern = /\d+(?:\.\d+){2,}|(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|\p{L}+/gu;
  return [...text.matchAll(pattern)].map(({ 0: word, 1: digits, index: start }) => {
    const end = start + word.length;
    if (!digits) return { word, signs: [], start, end };
    const before = /(\p{Sc})[\s+−-]*$/u.exec(text.slice(Math.max(start - 4, 0), start))?.[1];
    const after = /^\s*(%|\p{Sc}(?!\s*\d))/u.exec(text.slice(end, end + 6))?.[1];
    const signs = [before, after].filter((sign) => sign !== undefined);
    return { word: String(Number(word.replaceAll(",", ""))), signs, start, end };
  });
}

export function wordsOf(text: string): Word[] {
  return splitWords(normalised(text));
}

/** Where `wanted` starts in `words`, each time. */
export function placesOf(wanted: Word[], words: Word[]): number[] {
  const places: number[] = [];
  for (let at = 0; wanted.length > 0 && at + wanted.length <= words.length; at++) {
    const isHere = wanted.every(({ word, signs }, i) =>
      word === words[at + i].word && signs.every((sign) => words[at + i].signs.includes(sign))
    );
    if (isHere) places.push(at);
  }
  return places;
}

/** How `text` says `wanted`, if it does. */
export function howSaid(text: string, wanted: string): "exactly" | "first" | "within" | undefined {
  if (text.trim() === wanted) return "exactly";
  const [words, sought] = [wordsOf(text), wordsOf(wanted)];
  const [place] = placesOf(sought, words);
  if (place === undefined) return undefined;
  if (words.length === sought.length) return "exactly";
  return place === 0 ? "first" : "within";
}

export function pageWords(): (Word & { pieces: Piece[] })[] {
  return derived("words", () => {
    const owners: Piece[] = [];
    let text = "";
    for (const piece of snapshot().pieces.filter(({ inField }) => !inField)) {
      text += (piece.joined ? "" : " ") + normalised(piece.text);
      while (owners.length < text.length) owners.push(piece);
    }
    return splitWords(text)
      .map((word) => ({ ...word, pieces: [...new Set(owners.slice(word.start, word.end))] }));
  });
}

export function matchOf(pieces: Piece[], place: number, whole: boolean): Match {
  const element = commonAncestor(pieces.map(({ element }) => element));
  return { pieces, element, box: unionOf(pieces.flatMap(({ lines }) => lines)), place, whole };
}

/** Each place where the page shows `text`. */
export function matchesOf(text: string): Match[] {
  return derived(`matches ${text}`, () => {
    const [sought, words] = [wordsOf(text), pageWords()];
    if (sought.length === 0) {
      return snapshot().pieces.filter((piece) => piece.text.includes(text))
        .map((piece) => matchOf([piece], 0, piece.text.trim() === text));
    }
    return placesOf(sought, words).map((at) => {
      const own = words.slice(at, at + sought.length);
      const pieces = [...new Set(own.flatMap((word) => word.pieces))];
      const neighbours = [words[at - 1], words[at + sought.length]];
      const says = neighbours.some((word) =>
        word?.pieces.some(({ element }) => pieces.some((piece) => piece.element === element))
      );
      return matchOf(pieces, at, !says);
    });
  });
}

/** Where `text` stands by itself, or else wherever it is mentioned. */
export function bestMatchesOf(text: string): Match[] {
  const whole = matchesOf(text).filter(({ whole }) => whole);
  return whole.length > 0 ? whole : matchesOf(text);
}

export function quoted(text: string, limit: number = 200): string {
  return `"${text.length > limit ? `${text.slice(0, limit)}…` : text}"`;
}
