import { median } from "../../stats/summary.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { code } from "../text/phrases.ts";
import type { PooledTrial } from "../runs/pool.ts";
import { type FixProposal, type FixSource, type Occurrence } from "./fix_source.ts";

const ALWAYS_COSTLY = 2000;
/** Between these two sizes in tokens, an answer is costly if it is several times the usual one of its tool. */
const NEVER_COSTLY = 600;
const TIMES_USUAL = 3;

interface DocsLookup extends Occurrence {
  tool: string;
  query: string;
  tokens: number;
}

const sizeOf = (occurrences: DocsLookup[]): number =>
  Math.round(median(occurrences.map(({ tokens }) => tokens)));
const asked = ({ tool, query }: Pick<DocsLookup, "tool" | "query">): string =>
  `${tool} ${query}`.trim();

function docsLookupsOf(trial: PooledTrial): DocsLookup[] {
  return trial.lookups.flatMap(({ tool, query: typed, tokens }, lookup) => {
    // How much `check` prints depends on the agent's code, not on the docs.
    if (!tokens || tool === "check") return [];
    const query = oneLine(typed, 120);
    const text = `${asked({ tool, query })} gave ${tokens} tokens.`;
    return { trial, tool, query, tokens, lookup, text };
  });
}

function costly(occurrences: DocsLookup[], usual: number): FixProposal {
  const [{ tool, query }] = occurrences;
  const size = sizeOf(occurrences);
  const times = size >= 2 * usual ? `, ${Math.round(size / usual)} times the usual` : "";
  return {
    kind: "costly-docs",
    subject: query || tool,
    problem: `${code(asked(occurrences[0]))} cost ${size} tokens each time${times}.`,
    advice: query
      ? "Shorten its description and examples, or move the rare parts into a guide."
      : "Shorten the descriptions that it lists, or tell agents to search instead.",
    occurrences,
  };
}

/** Answers from the docs that took much of an agent's context. */
export const costlyDocs: FixSource = (trials) =>
  groupsOf(trials.flatMap(docsLookupsOf), ({ tool }) => tool).flatMap((ofTool) => {
    const pages = groupsOf(ofTool, asked);
    const usual = median(pages.map(sizeOf));
    const limit = Math.min(ALWAYS_COSTLY, Math.max(NEVER_COSTLY, TIMES_USUAL * usual));
    return pages.filter((occurrences) => sizeOf(occurrences) >= limit).map((occurrences) =>
      costly(occurrences, usual)
    );
  });
