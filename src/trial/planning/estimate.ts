import { estimateCost, whyUnmetered } from "../../agents/agents.ts";
import type { Tokens } from "../../agents/transcript.ts";
import { mean, sum } from "../../stats/summary.ts";
import { UserError } from "../../system/errors.ts";
import type { RunFolder } from "../recording/run_folder.ts";
import type { Reuse } from "./reuse.ts";
import { asCalls, totalOf } from "../../agents/usage.ts";
import type { Plan } from "./plan.ts";
import type { ConfiguredAgent } from "./configured_agent.ts";

/** A guess at one round of a coding agent that builds a page, not a measurement. */
export const ASSUMED_ROUND: Tokens = {
  input: 2_000,
  cacheRead: 300_000,
  cacheWrite: 40_000,
  output: 8_000,
};

const ASSUMED_CALLS = 10;

/** Dollars per million tokens of a mid-priced model, for an agent that chooses its own. */
export const ASSUMED_PRICE = { input: 3, cacheRead: 0.3, cacheWrite: 3.75, output: 15 };

function assumedCost(
  { adapter, settings }: ConfiguredAgent,
  price = settings.price,
): number | null {
  return adapter.external
    ? null
    : estimateCost({ ...settings, price }, asCalls(ASSUMED_ROUND, ASSUMED_CALLS));
}

/** Refuses --max-cost where a price is unknown, since the limit could not be enforced. */
export function requirePrices({ arms, judge }: Plan): void {
  const agents = arms.map((
    { record, agent },
  ): [string, ConfiguredAgent] => [`the arm "${record.id}"`, agent]);
  if (judge) agents.push(["the judge", judge]);
  for (const [name, { settings }] of agents) {
    const hint = whyUnmetered(settings);
    if (!hint) continue;
    throw new UserError(`Cannot keep to --max-cost: the price of ${name} is unknown`, { hint });
  }
}

export interface Estimate {
  /** The fewest and the most agent rounds, which differ where corrections may be needed. */
  rounds: [number, number];
  /** Dollars for those rounds, without judges. Null is unknown. */
  cost: [number, number] | null;
  /** Where `cost` is unknown for want of a price: what it would be at ASSUMED_PRICE. */
  guess?: [number, number];
  /** Whether finished trials in the folder gave every arm's cost, or ASSUMED_ROUND did. */
  basis: "measured" | "assumed";
  /** The time if every round ran to its timeout, one after another. */
  longestSeconds: number;
}

export function estimateOf(
  { arms }: Plan,
  { toRun, reused }: Reuse,
  folder?: RunFolder,
): Estimate {
  const measured = new Map(arms.map((arm) => {
    const costs = reused.filter(({ input }) => input.arm === arm)
      .flatMap(({ entry }) =>
        folder?.trial(entry)?.rounds.flatMap(({ usage }) => usage.cost ?? []) ?? []
      );
    return [arm, costs.length > 0 ? mean(costs) : undefined];
  }));
  const draftRounds = [
    ...new Map(toRun.map(({ entry, draftInput }) => [entry.draft ?? entry.id, draftInput.arm]))
      .values(),
  ];
  const allRounds = [
    ...draftRounds,
    ...toRun.flatMap(({ input: { arm } }) => Array<typeof arm>(arm.rounds).fill(arm)),
  ];
  const costPerRound = new Map(
    arms.map((arm) => [arm, measured.get(arm) ?? assumedCost(arm.agent)]),
  );
  const costAt = (price?: typeof ASSUMED_PRICE): Estimate["cost"] => {
    const [low, high] = [draftRounds, allRounds].map((rounds) =>
      totalOf(
        rounds.map((arm) =>
          costPerRound.get(arm) ?? (price ? assumedCost(arm.agent, price) : null)
        ),
      )
    );
    return low === null || high === null ? null : [low, high];
  };
  const cost = costAt();
  return {
    rounds: [draftRounds.length, allRounds.length],
    cost,
    guess: cost ? undefined : costAt(ASSUMED_PRICE) ?? undefined,
    basis: allRounds.every((arm) => measured.get(arm) !== undefined) ? "measured" : "assumed",
    longestSeconds: sum(allRounds.map(({ agent }) => agent.limits.seconds)),
  };
}
