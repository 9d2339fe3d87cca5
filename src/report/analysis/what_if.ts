import type { Finding } from "../../check/finding.ts";
import { sum } from "../../stats/summary.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import type { Run, Trial } from "../../trial/run.ts";
import { findingsOf, renderedBy, subjectOf } from "../runs/findings.ts";
import type { Pool, PooledTrial } from "../runs/pool.ts";
import type { FindingChange, WhatIf } from "../report.ts";
import { counterpartOf, isFixedBy } from "./catalog_fixes.ts";

interface Located {
  trial: PooledTrial;
  finding: Finding;
}

/** The code is the same on both sides, so a place identifies a finding; its wording may change. */
const identity = ({ file, line, column, rule, subject }: Finding): string =>
  JSON.stringify([file, line, column, rule, subject]);

function onlyIn(one: Trial, other: Trial): Finding[] {
  const known = new Set(findingsOf(other).map(identity));
  return findingsOf(one).filter((finding) => !known.has(identity(finding)));
}

function grouped(located: Located[]): FindingChange[] {
  const groups = Map.groupBy(located, ({ finding }) => `${finding.rule} ${subjectOf(finding)}`);
  return [...groups.values()].map((group) => {
    const { finding: first } = group[0];
    const evidence = groupsOf(group, ({ trial }) => trial.key)
      .map(([{ trial, finding: { message, file, line } }]) => ({
        trial: trial.key,
        text: message,
        file,
        line,
      }));
    return {
      rule: first.rule,
      subject: subjectOf(first),
      message: first.message,
      findings: group.length,
      trials: evidence.length,
      evidence,
    };
  }).sort((a, b) => b.trials - a.trials || b.findings - a.findings);
}

/** `regraded` holds the answers of `recorded`, graded against another catalog. */
export function whatIfOf(regraded: Pool, recorded: Run): WhatIf {
  const originals = new Map(recorded.trials.map((trial) => [trial.id, trial]));
  const pairs = regraded.counted.filter(({ id }) => originals.has(id))
    .map((trial) => ({ trial, original: originals.get(trial.id)! }));
  const missing = pairs.flatMap(({ trial, original }) => {
    const [before, after] = [recorded.catalog(trial.arm), trial.source.catalog(trial.arm)];
    return onlyIn(original, trial)
      .map((finding) => ({ trial, finding, isFixed: isFixedBy(finding, before, after) }));
  });
  const unchecked = missing.filter(({ isFixed }) => !isFixed);
  const lost = pairs.flatMap(({ trial, original }) =>
    renderedBy(original).filter((name) =>
      !counterpartOf(name, recorded.catalog(trial.arm), trial.source.catalog(trial.arm))
    )
  );
  return {
    arms: regraded.arms.map(({ id }) => {
      const own = pairs.filter(({ trial }) => trial.arm === id);
      return {
        arm: id,
        before: sum(own.map(({ original }) => findingsOf(original).length)),
        after: sum(own.map(({ trial }) => findingsOf(trial).length)),
        unchecked: unchecked.filter(({ trial }) => trial.arm === id).length,
      };
    }),
    gone: grouped(missing.filter(({ isFixed }) => isFixed)),
    unchecked: grouped(unchecked),
    uncheckedByTrial: Object.fromEntries(
      [...Map.groupBy(unchecked, ({ trial }) => trial.key)].map((
        [key, { length }],
      ) => [key, length]),
    ),
    lostComponents: [...new Set(lost)].sort(),
    appeared: grouped(
      pairs.flatMap(({ trial, original }) =>
        onlyIn(trial, original).map((finding) => ({ trial, finding }))
      ),
    ),
  };
}
