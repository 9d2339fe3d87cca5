import type { Finding, RuleId } from "../../check/finding.ts";
import { findingsOf } from "../runs/findings.ts";
import type { PooledTrial } from "../runs/pool.ts";
import type { Sighting } from "./draft.ts";

export interface Flagged extends Sighting {
  finding: Finding;
}

/** The findings of these rules. A draft's count too: a correction does not undo the mistake. */
export function flagged(trials: PooledTrial[], ...rules: RuleId[]): Flagged[] {
  return trials.flatMap((trial) => {
    const sightings = (findings: Finding[], round?: number): Flagged[] =>
      findings.filter(({ rule }) => rules.includes(rule)).map((finding) => {
        const { message: text, file, line } = finding;
        return { trial, finding, text, file, line, round };
      });
    const earlier = trial.rounds.slice(0, -1);
    return [
      ...sightings(findingsOf(trial)),
      ...earlier.flatMap(({ found, round }) => sightings(found ?? [], round)),
    ];
  });
}
