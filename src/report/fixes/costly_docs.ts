import { median } from "../../stats/summary.ts";
import { groupsOf } from "../../system/collections/group_by.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { code } from "../text/phrases.ts";
import type { PooledTrial } from "../runs/pool.ts";
import { type Draft, type FixSource, type Sighting } from "./draft.ts";

const ALWAYS_COSTLY = 2000;
/** Between the two, an answer is costly if it is several times the usual one of its tool. */
const NEVER_COSTLY = 600;
const TIMES_USUAL = 3;

interface Reading extends Sighting {
  tool: string;
  query: string;
  tokens: number;
}

const sizeOf = (seen: Reading[]): number => Math.round(median(seen.map(({ tokens }) => tokens)));
const asked = ({ tool, query }: Pick<Reading, "tool" | "query">): string =>
  `${tool} ${query}`.trim();

function readingsOf(trial: PooledTrial): Reading[] {
  return trial.lookups.flatMap(({ tool, query: typed, tokens }) => {
    // The size of a check's answer is the agent's doing.
    if (!tokens || tool === "check") return [];
    const query = oneLine(typed, 120);
    return { trial, tool, query, tokens, text: `${asked({ tool, query })} gave ${tokens} tokens.` };
  });
}

function costly(seen: Reading[], usual: number): Draft {
  const [{ tool, query }] = seen;
  const size = sizeOf(seen);
  const times = size >= 2 * usual ? `, ${Math.round(size / usual)} times the usual` : "";
  return {
    kind: "costly-docs",
    subject: query || tool,
    problem: `${code(asked(seen[0]))} cost ${size} tokens each time${times}.`,
    advice: query
      ? "Shorten its description and examples, or move the rare parts into a guide."
      : "Shorten the descriptions that it lists, or tell agents to search instead.",
    seen,
  };
}

/** Answers from the docs that took much of an agent's context. */
export const costlyDocs: FixSource = (trials) =>
  groupsOf(trials.flatMap(readingsOf), ({ tool }) => tool).flatMap((ofTool) => {
    const pages = groupsOf(ofTool, asked);
    const usual = median(pages.map(sizeOf));
    const limit = Math.min(ALWAYS_COSTLY, Math.max(NEVER_COSTLY, TIMES_USUAL * usual));
    return pages.filter((seen) => sizeOf(seen) >= limit).map((seen) => costly(seen, usual));
  });
