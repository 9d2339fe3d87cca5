import type { Lookup } from "../../agents/transcript.ts";
import { keywordsOf, stem } from "../../search/text/words.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { wordsOf } from "../../system/text/names.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { renderedBy } from "../runs/findings.ts";
import { code, listOf, quoted } from "../text/phrases.ts";
import type { PooledTrial } from "../runs/pool.ts";
import { commonest, type FixProposal, type FixSource, type Occurrence } from "./fix_source.ts";

interface FailedSearch extends Occurrence {
  query: string;
  /** The component that it was after, where the trial shows that. */
  answer?: string;
  closest?: string;
}

const stemsOf = (text: string): string[] => keywordsOf(text).map(stem);

/** A need of the task that the query names, or that its best weak match would have served. */
function expectedAnswer(trial: PooledTrial, { query, results = [] }: Lookup): string | undefined {
  const task = trial.source.record.tasks.find(({ id }) => id === trial.task);
  const needs = task?.expectations[trial.arm]?.components ?? [];
  const asked = new Set(stemsOf(query));
  const named =
    needs.flatMap((component) =>
      component.need.split(" or ").map((name) => ({ ...component, words: stemsOf(name) }))
    )
      .filter(({ words }) => words.length > 0 && words.every((word) => asked.has(word)))
      .sort((a, b) => b.words.length - a.words.length)[0];
  if (named) return named.strict[0] ?? named.valid[0];
  // A weak match that shares no word with the query is in the task by chance.
  const isRelated = wordsOf(results[0] ?? "").some((word) => asked.has(stem(word)));
  return isRelated && needs.some(({ strict }) => strict.includes(results[0]))
    ? results[0]
    : undefined;
}

/** What the agent went on to use: the name it was corrected to, or the one page it read next. */
function chosenAnswer(trial: PooledTrial, index: number): string | undefined {
  const [lookup, next, later] = trial.lookups.slice(index, index + 3);
  // Several pages in a row are browsing, not an answer to this search.
  const readOne = next?.tool === "show" && next.answered !== false && later?.tool !== "show";
  const name = lookup.tool === "show" ? lookup.results?.[0] : readOne ? next.query : undefined;
  return renderedBy(trial).find((rendered) => rendered === name);
}

function failedSearchesOf(trial: PooledTrial): FailedSearch[] {
  return trial.lookups.flatMap((lookup, index) => {
    const query = oneLine(lookup.query, 120);
    if (lookup.answered !== false || !["find", "show"].includes(lookup.tool) || !query) return [];
    const outcome = lookup.results?.length
      ? `gave only weak matches: ${lookup.results.slice(0, 3).join(", ")}`
      : "gave nothing";
    return {
      trial,
      query,
      lookup: index,
      closest: lookup.results?.[0],
      answer: expectedAnswer(trial, lookup) ??
        chosenAnswer(trial, index),
      text: `${lookup.tool} ${quoted(query)} ${outcome}.`,
    };
  });
}

function aliasProposal(occurrences: FailedSearch[]): FixProposal {
  const queries = commonest(occurrences, ({ query }) => query);
  const { answer } = occurrences[0];
  const [closest] = commonest(occurrences, (search) => search.closest);
  const outcome = closest ? `gave only weak matches, led by ${code(closest)}` : "led nowhere";
  const alias = `${JSON.stringify(answer)}: ${JSON.stringify(queries.slice(0, 3))}`;
  return {
    kind: "dead-search",
    subject: queries[0],
    problem: `Searching for ${listOf(queries.map(quoted), 3)} ${outcome}.`,
    advice: answer
      ? `${code(answer)} was the likely answer. Add ${code(alias)} to ${code("search.aliases")} ` +
        "in dsx.json."
      : `If a component does this, give it that alias under ${code("search.aliases")} in ` +
        "dsx.json. If none does, it is a gap in the system.",
    occurrences,
  };
}

/** Searches that had no strong match, grouped by what they were looking for. */
export const failedSearches: FixSource = (trials) => {
  const meaningOf = ({ query }: FailedSearch): string => stemsOf(query).sort().join(" ") || query;
  const settled = groupsOf(trials.flatMap(failedSearchesOf), meaningOf).flatMap((occurrences) => {
    const [answer] = commonest(occurrences, (search) => search.answer);
    return occurrences.map((search) => ({ ...search, answer }));
  });
  return groupsOf(settled, (search) => search.answer ?? `?${meaningOf(search)}`).map(aliasProposal);
};
