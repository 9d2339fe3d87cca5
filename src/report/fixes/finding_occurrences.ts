import type { Finding, RuleId } from "../../check/finding.ts";
import { findingsOf } from "../runs/findings.ts";
import type { PooledTrial } from "../runs/pool.ts";
import type { Occurrence } from "./fix_source.ts";

export interface FindingOccurrence extends Occurrence {
  finding: Finding;
}

/** The findings of these rules, also in earlier rounds: a corrected mistake was still made. */
export function findingOccurrences(trials: PooledTrial[], ...rules: RuleId[]): FindingOccurrence[] {
  return trials.flatMap((trial) => {
    const inRound = (findings: Finding[], round?: number): FindingOccurrence[] =>
      findings.filter(({ rule }) => rules.includes(rule)).map((finding) => {
        const { message: text, file, line } = finding;
        return { trial, finding, text, file, line, round };
      });
    const earlier = trial.rounds.slice(0, -1);
    return [
      ...inRound(findingsOf(trial)),
      ...earlier.flatMap(({ found, round }) => inRound(found ?? [], round)),
    ];
  });
}
