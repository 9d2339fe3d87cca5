import { groupsOf } from "../../system/collections/groups.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import type { Trial } from "../../trial/run.ts";
import { isCorrectionMetric } from "../runs/correction_metrics.ts";
import { findingsOf } from "../runs/findings.ts";
import { forfeits } from "./measures.ts";
import { isScripted, type Pool } from "../runs/pool.ts";
import type { Comparison, Notice } from "../report.ts";

type NoticeSource = (pool: Pool, comparisons: Comparison[]) => string | string[] | undefined;

export const isSelfCheck = ({ trials }: Pool): boolean =>
  trials.length > 0 && trials.every(isScripted);

/** `3 trials (2 in bare, 1 in cli)` */
function tally(trials: Trial[]): string {
  const arms = [...Map.groupBy(trials, ({ arm }) => arm)];
  if (arms.length === 1) return `${count(trials.length, "trial")} in ${arms[0][0]}`;
  const parts = arms.map(([arm, own]) => `${own.length} in ${arm}`);
  return `${count(trials.length, "trial")} (${parts.join(", ")})`;
}

function commonestReason(trials: Trial[]): string {
  const reasons = trials.flatMap(({ reason }) => reason ?? []);
  const groups = groupsOf(reasons, (reason) => reason);
  const [commonest] = groups.sort((a, b) => b.length - a.length);
  if (!commonest) return "";
  return ` ${groups.length > 1 ? "One reason" : "Reason"}: ${oneLine(commonest[0], 200)}`;
}

function about(trials: Trial[], sentence: (who: string) => string): string | undefined {
  return trials.length > 0 ? sentence(tally(trials)) + commonestReason(trials) : undefined;
}

const withStatus = ({ trials }: Pool, wanted: Trial["status"]): Trial[] =>
  trials.filter(({ status }) => status === wanted);

const NOTICE_SOURCES: [Notice["kind"], NoticeSource][] = [
  ["self-check", (pool) => {
    if (!isSelfCheck(pool)) return;
    return "Scripts answered, not models. This is a self-check of the setup, not a measurement.";
  }],
  ["mixed-provenance", (pool) => {
    const scripted = pool.trials.filter(isScripted);
    if (scripted.length === 0 || isSelfCheck(pool)) return;
    return `Scripts answered ${tally(scripted)}. They are a self-check, and are kept out of ` +
      "every comparison with measured trials and out of the fix list.";
  }],
  ["handed-off", ({ counted }) => {
    if (!counted.some(({ provenance }) => provenance === "handed-off")) return;
    return "The answers were handed off: written outside dsx, which cannot see their cost or time.";
  }],
  ["errors", (pool) =>
    about(
      withStatus(pool, "error"),
      (who) => `${who} ended in an error that was not the agent's doing, and no rate counts them.`,
    )],
  ["pending", (pool) => about(withStatus(pool, "pending"), (who) => `Still pending: ${who}.`)],
  ["forfeits", ({ counted }) =>
    about(
      counted.filter(forfeits),
      (who) => `${who} failed or delivered nothing. Each counts as the worst in every comparison.`,
    )],
  ["missing-shards", ({ batches }) =>
    batches.flatMap((shards) => {
      const total = shards[0].record.shard?.count ?? 1;
      if (shards.length === total) return [];
      return `Only ${shards.length} of ${total} shards are here. Give all their folders to dsx report.`;
    })],
  ["provisional", (_, comparisons) => {
    if (!comparisons.some(({ provisional }) => provisional)) return;
    return "Comparisons across design systems are provisional: static scores depend on how much " +
      "each catalog knows. Add the comparative judge to confirm them.";
  }],
  ["sequence", ({ counted }, comparisons) => {
    if (comparisons.length === 0 || !counted.some(({ drift }) => drift)) return;
    return "Each task built on the ones before it, so tasks are not independent and p is too small.";
  }],
  ["new-tokens", ({ counted }) => {
    const findings = counted.filter(({ correction }) => correction).flatMap(findingsOf);
    const tokens = findings.filter(({ rule }) => rule === "new-token").length;
    if (tokens === 0) return;
    return `New tokens make up ${tokens} of the ${count(findings.length, "finding")} left after ` +
      "correction. They count in the score, but they do not block: no agent was asked to remove them.";
  }],
  ["convergence", ({ primary }) => {
    if (!isCorrectionMetric(primary)) return;
    return "A correction is decided by whether it cleared every blocking finding, then by its " +
      "rounds, then by its cost: by the first of these on which enough tasks differ.";
  }],
  ["own-vocabulary", ({ counted }) => {
    const unshown = counted.filter(({ scores }) =>
      typeof scores.planRecall === "number" && scores.inventedElements === null
    );
    if (unshown.length === 0) return;
    return `${tally(unshown)} planned without the ontology. Their names are matched to it by ` +
      "words, within a family, so an idea that is worded or filed otherwise counts as missing. " +
      "Plan scores measure agreement with the ontology, not which feature is better.";
  }],
  ["not-measured", ({ counted }) => {
    const gaps = counted.filter((trial) => !forfeits(trial)).flatMap(({ grades }) =>
      grades.filter(({ notMeasured, scores }) =>
        notMeasured && Object.values(scores).every((score) => score === null)
      )
    );
    return [...Map.groupBy(gaps, ({ grader }) => grader)].map(([grader, grades]) =>
      `Grader ${grader} measured nothing in ${count(grades.length, "trial")}: ` +
      oneLine(grades[0].notMeasured!, 200)
    );
  }],
  ["unmet-needs", ({ arms, batches }) => {
    if (batches.flat().some(({ record }) => record.skipped.length > 0)) return;
    const sentences = arms.flatMap(({ system, needs = {} }) => {
      const unmet = Object.keys(needs).filter((need) =>
        needs[need].components.length === 0 && !needs[need].ways
      );
      return unmet.length === 0
        ? []
        : `${system.name} has nothing that is sure to serve for ${
          oneLine(unmet.join("; "), 200)
        }. ` +
          "A task with such a need still runs, and the need counts in no arm's choice of components.";
    });
    return [...new Set(sentences)];
  }],
  ["expectations", ({ tasks }) => {
    const expecting = tasks.filter(({ expectations }) =>
      Object.values(expectations).some(({ components }) => components.length > 0)
    );
    const loose = expecting.filter(({ pinned }) => !pinned).length;
    if (expecting.length === 0) return;
    if (loose === 0) {
      return "The components that each task calls for were fixed, or pinned, before the run.";
    }
    return `The expected components of ${loose} of ${count(expecting.length, "task")} were not ` +
      "pinned before the run. dsx's own search chose them, which can favour arms that have it.";
  }],
];

export function noticesOf(pool: Pool, comparisons: Comparison[]): Notice[] {
  return NOTICE_SOURCES.flatMap(([kind, notify]) =>
    [notify(pool, comparisons) ?? []].flat().map((text) => ({ kind, text }))
  );
}
