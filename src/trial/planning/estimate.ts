import { estimateCost } from "../../agents/agents.ts";
import type { Tokens } from "../../agents/transcript.ts";
import { mean, sum } from "../../stats/summary.ts";
import { UserError } from "../../system/errors.ts";
import type { RunFolder } from "../recording/run_folder.ts";
import type { Standing } from "./reuse.ts";
import { totalOf } from "../recording/usage.ts";
import type { Plan } from "./plan.ts";
import type { Player } from "./configured_agent.ts";

/** A guess at one round of a coding agent that builds a page, not a measurement. */
export const ASSUMED_ROUND: Tokens = {
  input: 2_000,
  cacheRead: 300_000,
  cacheWrite: 40_000,
  output: 8_000,
};

/** The others report no tokens, so a price would not help. */
export const isMetered = ({ agent }: Player): boolean => !["command", "handoff"].includes(agent.id);

function assumedCost(player: Player): number | null {
  return isMetered(player) ? estimateCost(player.settings, ASSUMED_ROUND) : null;
}

/** A limit that cannot be enforced is refused, not ignored. */
export function requirePrices({ arms, judge }: Plan): void {
  const players = arms.map((
    { record, player },
  ): [string, Player] => [`the arm "${record.id}"`, player]);
  if (judge) players.push(["the judge", judge]);
  const [name, player] = players.find(([, player]) => assumedCost(player) === null) ?? [];
  if (!player) return;
  throw new UserError(`Cannot keep to --max-cost: the price of ${name} is unknown`, {
    hint: !isMetered(player)
      ? `The ${player.agent.id} agent reports no cost. Leave out --max-cost.`
      : "Name its `model`, or add its dollars per million tokens: price: {input: 3, output: 15}",
  });
}

export interface Estimate {
  /** The fewest and the most agent rounds, which differ where corrections may be needed. */
  rounds: [number, number];
  /** Dollars for those, without judges. Null is unknown. */
  cost: [number, number] | null;
  /** Whether finished trials in the folder gave every arm's cost, or ASSUMED_ROUND did. */
  basis: "measured" | "assumed";
  /** If every round ran to its timeout, one after another. */
  longestSeconds: number;
}

export function estimateOf(
  { arms }: Plan,
  { open, reused }: Standing,
  folder?: RunFolder,
): Estimate {
  const measured = new Map(arms.map((arm) => {
    const costs = reused.filter(({ brief }) => brief.arm === arm)
      .flatMap(({ entry }) =>
        folder?.trial(entry)?.rounds.flatMap(({ usage }) => usage.cost ?? []) ?? []
      );
    return [arm, costs.length > 0 ? mean(costs) : undefined];
  }));
  const drafts = [
    ...new Map(open.map(({ entry, draft }) => [entry.draft ?? entry.id, draft.arm])).values(),
  ];
  const all = [
    ...drafts,
    ...open.flatMap(({ brief: { arm } }) => Array<typeof arm>(arm.rounds).fill(arm)),
  ];
  const each = new Map(arms.map((arm) => [arm, measured.get(arm) ?? assumedCost(arm.player)]));
  const [low, high] = [drafts, all].map((rounds) =>
    totalOf(rounds.map((arm) => each.get(arm) ?? null))
  );
  return {
    rounds: [drafts.length, all.length],
    cost: low === null || high === null ? null : [low, high],
    basis: all.every((arm) => measured.get(arm) !== undefined) ? "measured" : "assumed",
    longestSeconds: sum(all.map(({ player }) => player.limits.seconds)),
  };
}
