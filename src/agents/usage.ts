import type { Tokens, Usage } from "./transcript.ts";
import { sum } from "../stats/summary.ts";

export const UNKNOWN_USAGE: Usage = {
  tokens: null,
  cost: null,
  seconds: null,
  apiSeconds: null,
  turns: null,
  toolCalls: null,
};

/** The metrics that come from a trial's usage, and so need no grader. */
export const USAGE_METRICS = ["cost", "seconds", "tokens", "turns", "toolCalls"] as const;

export function totalTokens(all: Tokens[]): Tokens {
  const total = (kind: keyof Tokens): number => sum(all.map((tokens) => tokens[kind]));
  return {
    input: total("input"),
    cacheRead: total("cacheRead"),
    cacheWrite: total("cacheWrite"),
    output: total("output"),
  };
}

/** One unknown part makes the total unknown. */
export function totalOf(values: (number | null)[]): number | null {
  return values.includes(null) ? null : sum(values as number[]);
}

export function totalUsage(usages: Usage[]): Usage {
  if (usages.length === 0) return UNKNOWN_USAGE;
  const total = (key: Exclude<keyof Usage, "tokens">): number | null =>
    totalOf(usages.map((usage) => usage[key]));
  const tokens = usages.map(({ tokens }) => tokens);
  return {
    tokens: tokens.every((each) => each !== null) ? totalTokens(tokens) : null,
    cost: total("cost"),
    seconds: total("seconds"),
    apiSeconds: total("apiSeconds"),
    turns: total("turns"),
    toolCalls: total("toolCalls"),
  };
}
