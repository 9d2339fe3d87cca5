import { createSearcher } from "../search/find.ts";
import { UserError } from "../system/errors.ts";
import { isFile } from "../system/files/paths.ts";
import { type ChooserOptions, type ChooserResult, runChooser } from "./chooser.ts";
import { ablate, type Ablation, compare, type Comparison } from "./contrast.ts";
import type { IntentSet } from "./intent_set.ts";
import {
  addToLedger,
  type Fingerprints,
  type HoldOut,
  holdOutOf,
  intentKey,
  measurementsOf,
  readLedger,
} from "./ledger.ts";
import { type LookupCost, lookupCost } from "./lookup_cost.ts";
import { isMiss, type Outcome, outcomesOf, type Scores, scoresOf } from "./metrics.ts";
import { type EvalProject, fingerprintsOf } from "./project.ts";

export interface MeasureOptions {
  /** The set ships with dsx, so it has no ledger and proves nothing about other systems. */
  embedded?: boolean;
  misses?: boolean;
  ablate?: boolean;
  compare?: boolean;
  chooser?: ChooserOptions;
  warn(text: string): void;
}

export interface Miss {
  id: string;
  line: number;
  intent: string;
  golden: string[];
  found: string[];
  rank: number | null;
  strong: boolean;
}

export interface SetResult extends Scores, HoldOut {
  name: string;
  fingerprints: Fingerprints;
  /** The catalog holds model-written search phrases. */
  enriched: boolean;
  tokens: LookupCost | null;
  misses?: Miss[];
  ablation?: Ablation[];
  /** Null where the ledger has no earlier measurement. */
  before?: Comparison | null;
  chooser?: ChooserResult;
}

const SELF_CHECK: HoldOut = {
  heldOut: false,
  label: "self-check",
  note: "model-labelled, on the sample system, and tuned on",
};

function missOf({ intent, names, rank, anyIsStrong }: Outcome): Miss {
  return { ...intent, found: names.slice(0, 3), rank, strong: anyIsStrong };
}

/** Scores a set whose golden names are resolved, and records that in its ledger. */
export async function measure(
  set: IntentSet,
  project: EvalProject,
  options: MeasureOptions,
): Promise<SetResult> {
  const { catalog, settings } = project;
  const hasLedger = !options.embedded && isFile(set.path);
  const ledger = hasLedger ? readLedger(set) : [];
  const fingerprints = fingerprintsOf(project);
  const holdOut = options.embedded ? SELF_CHECK : holdOutOf(set, ledger, fingerprints);
  const searcher = await createSearcher(catalog, settings);
  const outcomes = outcomesOf(set.intents, searcher);
  const result: SetResult = {
    name: set.name,
    ...scoresOf(outcomes),
    ...holdOut,
    fingerprints,
    enriched: catalog.components.some(({ phrases }) => phrases?.length),
    tokens: await lookupCost(set.intents, project, searcher),
    misses: options.misses ? outcomes.filter(isMiss).map(missOf) : undefined,
    ablation: options.ablate ? await ablate(outcomes, project) : undefined,
    before: options.compare
      ? compare(outcomes, measurementsOf(set, ledger), fingerprints)
      : undefined,
    chooser: options.chooser && await runChooser(outcomes, catalog, options.chooser),
  };
  if (!hasLedger) return result;

  const missesShown = !!options.misses || !!result.before?.flipped.length;
  try {
    const { answerable, top1, top3, heldOut } = result;
    const ranks = Object.fromEntries(outcomes.map(({ intent, rank }) => [intentKey(intent), rank]));
    const figures = { answerable, top1, top3, heldOut, missesShown, ranks };
    addToLedger(set, { event: "measured", fingerprints, ...figures });
  } catch (error) {
    // A held-out set's misses may be shown only if the ledger records that.
    if (!(error instanceof UserError) || (missesShown && result.heldOut)) throw error;
    options.warn(`${error.message}, so this measurement is not recorded`);
  }
  return result;
}
