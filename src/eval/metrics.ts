import type { Match, Searcher } from "../search/find.ts";
import { meanInterval } from "../stats/student.ts";
import { mean } from "../stats/summary.ts";
import { type Interval, wilson } from "../stats/wilson.ts";
import type { Intent } from "./intent_set.ts";

/** A golden name further down than this counts as not found. */
export const DEPTH = 10;

/** What a ranker or a chooser made of one intent. */
export interface Outcome {
  intent: Intent;
  names: string[];
  /** Of the first golden name, from 1. Null where there is none among `names`. */
  rank: number | null;
  firstIsStrong: boolean;
  anyIsStrong: boolean;
}

export interface Scores {
  intents: number;
  /** Those with a golden name. The counts and rates of hits are of these. */
  answerable: number;
  top1: number;
  top3: number;
  reciprocalRank: number | null;
  /** 95%. */
  intervals: { top1: Interval; top3: Interval; reciprocalRank: Interval | null };
  /** Answerable intents, by the first match's label and whether it is right. */
  strong: { hit: number; miss: number };
  weak: { hit: number; miss: number };
  /** Intents that the system has nothing for, and how many of them got no strong match. */
  unmet: { intents: number; noStrongMatch: number };
}

export function outcomeOf(intent: Intent, names: string[], strong: boolean[]): Outcome {
  const rank = names.findIndex((name) => intent.golden.includes(name)) + 1 || null;
  return { intent, names, rank, firstIsStrong: !!strong[0], anyIsStrong: strong.includes(true) };
}

/** A function also answers for the component that it shows, or is a member of: `toast` for `Toaster`. */
function creditedName({ component }: Match, { golden }: Intent): string {
  const standsFor = "calls" in component ? [component.parent, ...component.needs ?? []] : [];
  return [component.name, ...standsFor].find((name) => golden.includes(name!)) ?? component.name;
}

export function outcomesOf(intents: Intent[], searcher: Searcher): Outcome[] {
  return intents.map((intent) => {
    const matches = searcher.find(intent.intent, DEPTH);
    const names = matches.map((match) => creditedName(match, intent));
    return outcomeOf(intent, names, matches.map(({ match }) => match === "strong"));
  });
}

export const isAnswerable = ({ intent }: Outcome): boolean => intent.golden.length > 0;
export const isInTop3 = (rank: number | null): boolean => rank !== null && rank <= 3;

/** Not in the top 3, or confidently wrong. */
export function isMiss(outcome: Outcome): boolean {
  if (!isAnswerable(outcome)) return outcome.anyIsStrong;
  return !isInTop3(outcome.rank) || (outcome.firstIsStrong && outcome.rank !== 1);
}

export function scoresOf(outcomes: Outcome[]): Scores {
  const answerable = outcomes.filter(isAnswerable);
  const unmet = outcomes.filter((outcome) => !isAnswerable(outcome));
  const top1 = answerable.filter(({ rank }) => rank === 1).length;
  const top3 = answerable.filter(({ rank }) => isInTop3(rank)).length;
  const reciprocals = answerable.map(({ rank }) => rank ? 1 / rank : 0);
  const around = reciprocals.length > 1 ? meanInterval(reciprocals) : null;
  function tally(strong: boolean): Scores["strong"] {
    const labelled = answerable.filter(({ firstIsStrong }) => firstIsStrong === strong);
    const hit = labelled.filter(({ rank }) => rank === 1).length;
    return { hit, miss: labelled.length - hit };
  }
  return {
    intents: outcomes.length,
    answerable: answerable.length,
    top1,
    top3,
    reciprocalRank: reciprocals.length > 0 ? mean(reciprocals) : null,
    intervals: {
      top1: wilson(top1, answerable.length),
      top3: wilson(top3, answerable.length),
      reciprocalRank: around && [Math.max(0, around[0]), Math.min(1, around[1])],
    },
    strong: tally(true),
    weak: tally(false),
    unmet: {
      intents: unmet.length,
      noStrongMatch: unmet.filter(({ anyIsStrong }) => !anyIsStrong).length,
    },
  };
}
