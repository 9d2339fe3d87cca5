import { createSearcher } from "../search/find.ts";
import { ABLATIONS } from "../search/rank/ranker.ts";
import { signTest } from "../stats/sign_flip.ts";
import type { Intent } from "./intent_set.ts";
import { type Fingerprints, intentKey, type Measurement, whatChanged } from "./ledger.ts";
import { isAnswerable, isInTop3, type Outcome, outcomesOf, scoresOf } from "./metrics.ts";
import type { EvalProject } from "./project.ts";

/** Intents that entered and left the top 3, and McNemar's exact p for so uneven a split. */
export interface Shift {
  gained: number;
  lost: number;
  p: number;
}

export interface Ablation extends Shift {
  without: string;
  top1: number;
  top3: number;
}

export interface Flip {
  id: string;
  intent: string;
  before: number | null;
  after: number | null;
}

export interface Comparison extends Shift {
  at: string;
  changed: string[];
  top1: number;
  top3: number;
  flipped: Flip[];
}

function flipsFrom(
  rankBefore: (intent: Intent, i: number) => number | null,
  after: Outcome[],
): Flip[] {
  return after.flatMap((outcome, i) => {
    const { intent, rank } = outcome;
    const before = rankBefore(intent, i);
    const hasFlipped = isAnswerable(outcome) && isInTop3(before) !== isInTop3(rank);
    return hasFlipped ? [{ id: intent.id, intent: intent.intent, before, after: rank }] : [];
  });
}

function shiftOf(flips: Flip[]): Shift {
  const gained = flips.filter(({ after }) => isInTop3(after)).length;
  return { gained, lost: flips.length - gained, p: signTest(gained, flips.length - gained) };
}

/** Both are outcomes of the same intents, in the same order. */
export function shiftBetween(before: Outcome[], after: Outcome[]): Shift {
  return shiftOf(flipsFrom((_, i) => before[i].rank, after));
}

/** The same intents with each field and feature turned off in turn, the costliest loss first. */
export async function ablate(
  whole: Outcome[],
  { catalog, settings }: EvalProject,
): Promise<Ablation[]> {
  const intents = whole.map(({ intent }) => intent);
  const rows = await Promise.all(ABLATIONS.map(async (without) => {
    const outcomes = outcomesOf(intents, await createSearcher(catalog, settings, without));
    const { top1, top3 } = scoresOf(outcomes);
    return { without, top1, top3, ...shiftBetween(whole, outcomes) };
  }));
  return rows.sort((a, b) => a.top3 - b.top3 || a.top1 - b.top1);
}

/** Against the last measurement under which anything was different, or else the last of all. */
export function compare(
  outcomes: Outcome[],
  earlier: Measurement[],
  now: Fingerprints,
): Comparison | null {
  const before =
    earlier.findLast(({ fingerprints }) => whatChanged(fingerprints, now).length > 0) ??
      earlier.at(-1);
  if (!before) return null;
  const flipped = flipsFrom((intent) => before.ranks[intentKey(intent)] ?? null, outcomes);
  const { at, top1, top3, fingerprints } = before;
  return { at, changed: whatChanged(fingerprints, now), top1, top3, ...shiftOf(flipped), flipped };
}
