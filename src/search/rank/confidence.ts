import type { Component } from "../../model/catalog.ts";
import { foldName } from "../../system/text/names.ts";
import { type Candidate, type ConceptMatch, mainMatch, oddsOf } from "./candidates.ts";
import type { Query } from "./query.ts";

/** What tells a match that can be trusted from one that is only the nearest thing. */
interface Signals {
  /** How far its concept outscores the best one that it cannot meet, in the catalog or not. */
  margin: number;
  /** From a stand-in or a guess (0) to the concept itself (1). */
  sureness: number;
  /** Its log odds against the other matches together. */
  lead: number;
  /** The log of how many components are the same concept. */
  siblings: number;
  ownWords: number;
}

/** A logistic regression of "the match is right", fitted on the tuning sets. */
const WEIGHTS: Signals = {
  margin: 0.52,
  sureness: 2.1,
  lead: 0.45,
  siblings: -0.45,
  ownWords: 1.5,
};
const THRESHOLD = 3.65;
/** No other signal makes up for less than these. */
const LEAST = { margin: 0, sureness: 0.45, lead: -1.4 };
const MOST = { margin: 6, ownWords: 3 };
/** The lead that a match by its own words alone needs: nine parts in ten. */
const OWN_WORDS_LEAD = 2.1;
const RIVALS = 10;

function surenessOf({ kind, link }: ConceptMatch): number {
  return { linked: 1, general: 0.7, special: 0.4, near: 0.15 }[kind] * link.weight;
}

/** One component under two names or imports: a tag and its React wrapper. */
const isSameComponent = (a: Component, b: Component): boolean =>
  foldName(a.name) === foldName(b.name);

const logit = (share: number): number => Math.log((share + 0.01) / (1.01 - share));

function signalsOf(candidate: Candidate, all: Candidate[], { guesses }: Query): Signals {
  const { component, conceptMatches, lift } = candidate;
  const own = oddsOf(candidate);
  const main = mainMatch(candidate);
  const met = conceptMatches.filter((conceptMatch) => surenessOf(conceptMatch) >= LEAST.sureness);
  const unmet = guesses.find((guess) => !met.some((conceptMatch) => conceptMatch.guess === guess));
  const rivals = all.slice(0, RIVALS).filter((rival) =>
    !isSameComponent(rival.component, component)
  );
  const siblings = rivals.filter((rival) =>
    rival.prior > 0.5 && rival.component.concepts?.[0]?.id === main?.link.id
  );
  return {
    margin: Math.min(MOST.margin, (main?.guess.score ?? 0) - (unmet?.score ?? 0)),
    sureness: main ? surenessOf(main) : 0,
    lead: logit(own / rivals.reduce((sum, rival) => sum + oddsOf(rival), own)),
    siblings: Math.log(1 + siblings.length),
    ownWords: Math.min(MOST.ownWords, Math.log(lift / candidate.prior)),
  };
}

/** Its name and description hold every word of the intent. */
function holdsEveryWord({ text }: Candidate, { words }: Query): boolean {
  const said = text?.found.filter(({ field }) => field === "name" || field === "description") ?? [];
  return words.length > 1 && said.length >= words.length;
}

function isStrong(candidate: Candidate, all: Candidate[], query: Query): boolean {
  if (candidate.alias) return true;
  if (candidate.component.icon) return false;
  if (candidate.isNamed) return true;
  const signals = signalsOf(candidate, all, query);
  if (holdsEveryWord(candidate, query) && signals.lead >= OWN_WORDS_LEAD) return true;
  const { margin, sureness, lead } = signals;
  if (margin < LEAST.margin || sureness < LEAST.sureness || lead < LEAST.lead) return false;
  const names = Object.keys(WEIGHTS) as (keyof Signals)[];
  return names.reduce((sum, name) => sum + WEIGHTS[name] * signals[name], 0) >= THRESHOLD;
}

/**
 * How many of the first candidates are strong. A runner-up that passes the same test is right only
 * two times in three, so it takes an alias, or being the same component as the first.
 */
export function countStrong(ordered: Candidate[], query: Query): number {
  const [first] = ordered;
  if (!first || !isStrong(first, ordered, query)) return 0;
  const firstWeak = ordered.findIndex(({ alias, component, prior }) =>
    !alias && !(isSameComponent(component, first.component) && prior >= first.prior)
  );
  return firstWeak === -1 ? ordered.length : firstWeak;
}
