import type { Catalog } from "../../model/catalog.ts";
import { subjectOf } from "../../model/callables.ts";
import { foldName } from "../../system/text/names.ts";
import { conceptsOf } from "../../model/concepts.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { code, codeList, listOf, quoted } from "../text/phrases.ts";
import type { PooledTrial } from "../runs/pool.ts";
import {
  commonest,
  deprecatedComponent,
  type FixProposal,
  type FixSource,
  type Occurrence,
  recurs,
  writtenIn,
} from "./fix_source.ts";
import { findingOccurrences } from "./finding_occurrences.ts";
import { meantBy } from "./meant.ts";

interface Miss extends Occurrence {
  expected: string;
  need?: string;
  /** A component's name, or `<tag>` for plain markup. */
  usedInstead?: string;
}

const isMarkup = ({ usedInstead }: Miss): boolean => !!usedInstead?.startsWith("<");

const hasAlternatives = ({ need }: Miss): boolean => !!need?.includes(" or ");

/** The agent did reach for it, under a name that has an entry of its own. */
function wasMisnamed({ trial, expected }: Miss, catalog: Catalog): boolean {
  return findingOccurrences([trial], "unknown-import", "unknown-part").some(({ finding }) =>
    [finding.subject, meantBy(finding, catalog)].some((name) => name?.split(".")[0] === expected)
  );
}

/** A list is built well from any layout, and a part or a hook may do a component's job. */
function mayBeMetOtherwise({ trial, need = "", expected }: Miss): boolean {
  if (need.split(" or ").includes("list")) return true;
  const wanted = foldName(subjectOf(expected));
  const words = wanted === "button" ? [wanted, "action"] : [wanted];
  return [...writtenIn(trial).matchAll(/<\w+\.(\w+)|\buse([A-Z]\w+)\(/g)].some(([, part, hook]) =>
    words.some((word) => part ? foldName(part).endsWith(word) : foldName(hook).includes(word))
  );
}

function missesOf(trial: PooledTrial): Miss[] {
  return trial.grades.flatMap(({ choice }) => choice?.missed ?? []).map((miss) => ({
    trial,
    ...miss,
    text: `The task needed ${miss.expected} (${miss.need}); the answer has ` +
      `${miss.usedInstead ?? "nothing in its place"}.`,
  }));
}

function rawElements(trials: PooledTrial[]): Miss[] {
  return findingOccurrences(trials, "raw-element").flatMap(({ finding, ...occurrence }) => {
    const expected = finding.component ?? finding.suggestion;
    return expected ? { ...occurrence, expected, usedInstead: `<${finding.subject}>` } : [];
  });
}

/** An agent that read about a component and passed it over needs better docs, not a better name. */
function howToBeChosen(occurrences: Miss[]): string {
  const { expected } = occurrences[0];
  const informed = occurrences.filter(({ trial }) =>
    trial.lookups.some(({ tool, query }) => tool === "show" && query === expected)
  );
  if (informed.length * 2 > occurrences.length) {
    return `Agents read the docs of ${code(expected)} and still passed it over. Open its ` +
      "description with the job it does, and add an example like these tasks.";
  }
  const [need] = commonest(occurrences, (miss) => miss.need?.split(" or ")[0].replaceAll("-", " "));
  const called = need && need.replaceAll(" ", "").toLowerCase() !== expected.toLowerCase()
    ? `, as the thing to use for ${quoted(need)}`
    : "";
  return `Name ${code(expected)} in the instructions that agents always get${called}.`;
}

function rebuilt(occurrences: Miss[]): FixProposal {
  const { expected } = occurrences[0];
  const tags = commonest(occurrences, ({ usedInstead }) => usedInstead);
  const problem = `${code(expected)} was rebuilt by hand from ${codeList(tags, 3)}.`;
  return {
    kind: "rebuilt",
    subject: expected,
    problem,
    advice: howToBeChosen(occurrences),
    occurrences,
  };
}

/** What to add where the need could also be met by something that the system has no component for. */
function otherwise(need: string, { components }: Catalog): string {
  const offered = new Set(components.flatMap(conceptsOf));
  const lacking = need.split(" or ").filter((concept) => !offered.has(concept));
  if (lacking.length === 0) return "";
  const names = listOf(lacking.map((concept) => concept.replaceAll("-", " ")), 3, "or");
  return ` If agents built a ${names} by hand instead, that may be a gap: dsx found none.`;
}

function missed(occurrences: Miss[], catalog: Catalog): FixProposal {
  const { expected } = occurrences[0];
  const [need = ""] = commonest(occurrences, (miss) => miss.need?.replaceAll("-", " "));
  const problem = hasAlternatives(occurrences[0])
    ? `${code(expected)} was not used where the task called for one of: ${
      need.replaceAll(" or ", ", ")
    }.`
    : `${code(expected)} was left out where the task called for it.`;
  return {
    kind: "missed",
    subject: expected,
    problem,
    advice: howToBeChosen(occurrences) +
      (hasAlternatives(occurrences[0]) ? otherwise(occurrences[0].need!, catalog) : ""),
    occurrences,
  };
}

function confused(occurrences: Miss[]): FixProposal {
  const { expected, usedInstead = "" } = occurrences[0];
  return {
    kind: "confused",
    subject: `${usedInstead} for ${expected}`,
    problem: `${code(usedInstead)} was used where the task called for ${code(expected)}.`,
    advice: `Say in the description of ${code(usedInstead)} when to take ${code(expected)} ` +
      "instead, and the other way round.",
    occurrences,
  };
}

/** Components that were rebuilt by hand, left out, or taken for each other. */
export const choices: FixSource = (trials, catalog) => {
  const misses = trials.flatMap(missesOf).filter((miss) => !wasMisnamed(miss, catalog()));
  const handMade = [...rawElements(trials), ...misses.filter(isMarkup)];
  // A component that merely resembles the expected one may be there for another job, so a swap must
  // recur. One that is named after it, as `Toaster` is, belongs to it.
  const swapped = misses.filter((miss) =>
    miss.usedInstead && !isMarkup(miss) && !miss.usedInstead.startsWith(miss.expected) &&
    !deprecatedComponent(catalog(), miss.usedInstead)
  );
  const keyOf = ({ trial, expected }: Miss): string => `${trial.key} ${expected}`;
  const explained = new Set(handMade.map(keyOf));
  const absent = misses.filter((miss) => !miss.usedInstead && !explained.has(keyOf(miss)))
    .filter((miss) => !mayBeMetOtherwise(miss))
    // What a failed import renders is unknown, and may well meet the need.
    .filter(({ trial }) => findingOccurrences([trial], "unknown-import").length === 0);
  return [
    ...groupsOf(handMade, ({ expected }) => expected).map(rebuilt),
    ...groupsOf(swapped, ({ expected, usedInstead }) => `${expected} ${usedInstead}`).filter(recurs)
      .map(confused),
    // A need that several components meet can often be met well without any, so once is no sign.
    ...groupsOf(absent, ({ expected }) => expected)
      .filter((own) => recurs(own) || !hasAlternatives(own[0])).map((own) =>
        missed(own, catalog())
      ),
  ];
};
