import type { RuleId } from "../../check/finding.ts";
import { readConcepts } from "../../search/concepts/lexicon.ts";
import { fewestDecidingTasks } from "../../stats/sample_size.ts";
import { count } from "../../system/text/plain_text.ts";
import { foldName } from "../../system/text/names.ts";
import { contextName, hasNoHelp } from "../runs/changes.ts";
import { renderedBy } from "../runs/findings.ts";
import { findingOccurrences } from "../fixes/finding_occurrences.ts";
import { forfeits } from "./measures.ts";
import { codeList } from "../text/phrases.ts";
import { isScripted, type Pool, type PooledTrial } from "../runs/pool.ts";
import type { Comparison, Notice } from "../report.ts";

const INVENTIONS: RuleId[] = ["unknown-import", "unknown-part", "unknown-prop", "invalid-value"];

/** Real answers by models, all and those of arms that were given no help. */
interface Answers {
  all: PooledTrial[];
  unaided: PooledTrial[];
}

function nothingInvented({ all, unaided }: Answers): string[] {
  const checked = unaided.filter(({ scores }) => typeof scores.findings === "number");
  if (checked.length < fewestDecidingTasks() || findingOccurrences(all, ...INVENTIONS).length > 0) {
    return [];
  }
  return [
    `No arm invented a name, prop or value, not even in ${count(checked.length, "trial")} ` +
    "without help, so help had little of that to prevent. The agents may have read the types or " +
    "the source, or know this system.",
  ];
}

function scoringAlike(pool: Pool, { all }: Answers, comparisons: Comparison[]): string[] {
  const measured = new Set(all.map(({ arm }) => arm));
  const contexts = new Map(pool.arms.map(({ id, context }) => [id, contextName(context)]));
  return comparisons
    .filter(({ primary, ties, tasks }) =>
      primary && ties === tasks && tasks >= fewestDecidingTasks()
    )
    .filter(({ arms: [a, b] }) => measured.has(a) && contexts.get(a) !== contexts.get(b))
    .map(({ arms: [a, b], tasks, metric }) =>
      `${a} and ${b} had different help, and tied on ${metric} in all ${tasks} tasks. ` +
      "Check that the help reached one arm and not the other."
    );
}

/** Names that the answer renders and that nothing in its transcript told the agent. */
function unexplainedNames(trial: PooledTrial, guessable: Set<string>): string[] {
  const names = renderedBy(trial).filter((name) => !guessable.has(foldName(name.split(".")[0])));
  if (names.length === 0) return [];
  const rounds = trial.source.roundDetails(trial);
  const results = rounds.flatMap(({ transcript }) => transcript.events)
    .filter((event) => event.type === "tool-result");
  // Without recorded tool calls there is no telling what the agent read.
  if (results.length === 0) return [];
  const given = [...rounds.map(({ prompt }) => prompt), ...results.map(({ output }) => output)];
  const known = foldName(given.join(" "));
  return names.filter((name) => !known.includes(foldName(name.split(".")[0])));
}

function unexplainedKnowledge({ unaided }: Answers): string[] {
  if (unaided.length === 0) return [];
  const guessable = new Set(readConcepts().flatMap(({ names }) => names.map(foldName)));
  const byTrial = unaided.map((trial) => unexplainedNames(trial, guessable))
    .filter((names) => names.length > 0);
  if (byTrial.length === 0) return [];
  return [
    `${count(byTrial.length, "trial")} without help used ${
      codeList([...new Set(byTrial.flat())], 3)
    }, ` +
    "which nothing that the agent was given or read had named.",
  ];
}

function borrowedHelp({ unaided }: Answers): string[] {
  const asking = unaided.filter(({ lookups }) => lookups.some(({ answered }) => answered));
  if (asking.length === 0) return [];
  return [`${count(asking.length, "trial")} without help got answers from a docs tool.`];
}

/** Signs that an arm knew more than it was given. None is proof. */
export function contaminationOf(pool: Pool, comparisons: Comparison[]): Notice[] {
  const bareArms = new Set(pool.arms.filter(hasNoHelp).map(({ id }) => id));
  const all = pool.counted.filter((trial) => !isScripted(trial) && !forfeits(trial));
  // In a correction or a sequence, feedback and earlier work are help of their own.
  const unaided = all.filter(({ arm, correction, drift }) =>
    bareArms.has(arm) && !correction && !drift
  );
  const answers = { all, unaided };
  const signs = [
    ...scoringAlike(pool, answers, comparisons),
    ...unexplainedKnowledge(answers),
    ...borrowedHelp(answers),
  ];
  return [
    // Any agent can read a package's types, so inventing nothing is no sign by itself.
    ...nothingInvented(answers).map((text): Notice => ({ kind: "nothing-invented", text })),
    ...signs.map((text): Notice => ({
      kind: "contamination",
      text: `Possible contamination: ${text}`,
    })),
  ];
}
