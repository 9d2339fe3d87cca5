import type { Finding, RuleId } from "../../check/finding.ts";
import { findingsOf, subjectOf } from "../runs/findings.ts";
import type { PooledTrial } from "../runs/pool.ts";
import type { Occurrence } from "./fix_source.ts";

export interface FindingOccurrence extends Occurrence {
  finding: Finding;
}

const keyOf = (finding: Finding): string => `${finding.rule} ${subjectOf(finding)}`;

/** Rounds keep only the findings that block, so a new token's round is read from their files. */
function declaredIn(trial: PooledTrial, { subject }: Finding): Partial<Occurrence> {
  if (trial.rounds.length < 2) return {};
  for (const [round, { changes }] of trial.source.roundDetails(trial).entries()) {
    for (const [file, text] of changes) {
      const index = text?.split("\n").findIndex((line) => line.includes(`${subject}:`)) ?? -1;
      if (index >= 0) {
        return round === 0 ? {} : { file, line: index + 1, round, inCorrection: true };
      }
    }
  }
  return {};
}

/** The findings of these rules, also in earlier rounds: a corrected mistake was still made. */
export function findingOccurrences(trials: PooledTrial[], ...rules: RuleId[]): FindingOccurrence[] {
  return trials.flatMap((trial) => {
    const drafted = trial.rounds[0]?.found && new Set(trial.rounds[0].found.map(keyOf));
    const inRound = (findings: Finding[], round?: number): FindingOccurrence[] =>
      findings.filter(({ rule }) => rules.includes(rule)).map((finding) => {
        const { message: text, file, line } = finding;
        if (finding.rule === "new-token") {
          return { trial, finding, text, file, line, ...declaredIn(trial, finding) };
        }
        const inCorrection = trial.rounds.length > 1 && !!drafted && !drafted.has(keyOf(finding));
        return { trial, finding, text, file, line, round, inCorrection };
      });
    const byRound = trial.rounds.flatMap(({ found, round }) => inRound(found ?? [], round));
    // A trial's first occurrence is its evidence, and should name the correction that brought it.
    return [
      ...byRound.filter(({ inCorrection }) => inCorrection),
      ...inRound(findingsOf(trial)),
      ...byRound.filter(({ inCorrection, round }) =>
        !inCorrection && round! < trial.rounds.length - 1
      ),
    ];
  });
}
