import type { Catalog } from "../../model/catalog.ts";
import { firstOfEach, groupsOf } from "../../system/collections/groups.ts";
import { isScripted, type Pool } from "../runs/pool.ts";
import type { Fix } from "../report.ts";
import { accessibilityFaults } from "./accessibility.ts";
import { accounts } from "./accounts.ts";
import { apiMistakes } from "./api_mistakes.ts";
import { choices } from "./choices.ts";
import { costlyDocs } from "./costly_docs.ts";
import { failedChecks } from "./failed_checks.ts";
import { failedSearches } from "./failed_searches.ts";
import { type FixProposal, type FixSource, independentCaseOf, sharesDraft } from "./fix_source.ts";
import { pageErrors } from "./page_errors.ts";
import { styleOverrides } from "./style_overrides.ts";

/** Among fixes that affect as many trials and tasks, this is the order. */
const SOURCES: FixSource[] = [
  pageErrors,
  failedChecks,
  apiMistakes,
  accessibilityFaults,
  choices,
  failedSearches,
  styleOverrides,
  costlyDocs,
  accounts,
];

function toFix({ kind, subject, problem, advice, occurrences }: FixProposal, system: string): Fix {
  const perTrial = firstOfEach(occurrences, ({ trial }) => trial.key);
  const firsts = firstOfEach(perTrial, independentCaseOf);
  const byArm = Map.groupBy(perTrial, ({ trial }) => trial.arm);
  return {
    kind,
    subject,
    trials: firsts.length,
    ...occurrences.every(sharesDraft) && { sharedDrafts: true },
    problem: occurrences.every(({ inCorrection }) => inCorrection)
      ? `${problem.replace(/\.$/, "")}, during corrections.`
      : problem,
    advice,
    system,
    tasks: new Set(firsts.map(({ trial }) => trial.task)).size,
    arms: Object.fromEntries([...byArm].map(([arm, own]) => [arm, own.length])),
    evidence: firsts.map(({ trial, text, file, line, round, lookup, check }) => ({
      trial: trial.key,
      text,
      file,
      line,
      round,
      lookup,
      check,
    })),
  };
}

/** What to change in the design system, with what affected the most trials first. */
export function fixesOf(pool: Pool): Fix[] {
  const measured = pool.counted.filter((trial) => !isScripted(trial));
  const systemOf = new Map(pool.arms.map(({ id, system }) => [id, system.name]));
  const bySystem = Map.groupBy(
    measured.length > 0 ? measured : pool.counted,
    ({ arm }) => systemOf.get(arm)!,
  );
  return [...bySystem].flatMap(([system, trials]) => {
    // The arms of an arbitration share a name, and what is a mistake in one is right in another.
    const apis = groupsOf(trials, ({ arm, source }) => source.record.choices ? arm : "");
    const proposals = apis.flatMap((own) => {
      let loaded: Catalog | undefined;
      const catalog = (): Catalog => loaded ??= own[0].source.catalog(own[0].arm);
      return SOURCES.flatMap((source) => source(own, catalog));
    });
    return groupsOf(proposals, ({ problem, advice }) => `${problem} ${advice}`)
      .map((same) => ({ ...same[0], occurrences: same.flatMap(({ occurrences }) => occurrences) }))
      .map((proposal) => toFix(proposal, system));
  }).sort((a, b) => b.trials - a.trials || b.tasks - a.tasks);
}
