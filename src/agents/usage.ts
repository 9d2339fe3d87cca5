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

export const NO_TOKENS: Tokens = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

/** The metrics that come from a trial's usage, and so need no grader. */
export const USAGE_METRICS = ["cost", "seconds", "tokens", "turns", "toolCalls"] as const;

const byKind = (count: (kind: keyof Tokens) => number): Tokens => ({
  input: count("input"),
  cacheRead: count("cacheRead"),
  cacheWrite: count("cacheWrite"),
  output: count("output"),
});

export const totalTokens = (all: Tokens[]): Tokens =>
  byKind((kind) => sum(all.map((tokens) => tokens[kind])));

export const tokensBeyond = (total: Tokens, part: Tokens): Tokens =>
  byKind((kind) => Math.max(0, total[kind] - part[kind]));

/** The tokens of one call, as Anthropic's API counts them. */
export function messageTokens(usage: {
  input_tokens?: number | null;
  cache_read_input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  output_tokens?: number | null;
}): Tokens {
  return {
    input: usage.input_tokens ?? 0,
    cacheRead: usage.cache_read_input_tokens ?? 0,
    cacheWrite: usage.cache_creation_input_tokens ?? 0,
    output: usage.output_tokens ?? 0,
  };
}

/** A sum as that many equal calls. A long context costs more, so a sum is not priced as one call. */
export function asCalls(total: Tokens, calls: number): Tokens[] {
  const length = Math.max(1, calls);
  return Array.from({ length }, (_, i) => byKind((kind) => Math.floor((total[kind] + i) / length)));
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
