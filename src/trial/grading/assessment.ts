import { gradeStatically, scoresOf } from "../../grade/grade_answer.ts";
import type { Grade, Grader } from "../../grade/grader.ts";
import { accountIn } from "../experiment/prompts.ts";
import { armOf, type Recording } from "../recording/open_run.ts";
import type { PlanEntry, RoundFile, TrialFile } from "../recording/run_format.ts";
import { totalOf, totalUsage } from "../../agents/usage.ts";
import type { HelpUse } from "../../agents/transcript.ts";
import { answerOf } from "./answer.ts";
import { type HiddenCheck, hiddenCheck, outcomeOf, variantsIn } from "./correction.ts";

const wroteSomething = ({ changes }: RoundFile): boolean => Object.keys(changes).length > 0;

/** A trial's status. A failed correction does not fail it, since the work before that remains. */
export function endingOf(rounds: RoundFile[]): Pick<TrialFile, "status" | "reason"> {
  const [{ status, reason }] = rounds;
  if (status === "failed") return { status, reason };
  return wroteSomething(rounds.at(-1)!)
    ? { status }
    : { status: "failed", reason: "nothing was written" };
}

function totalUse(uses: HelpUse[]): HelpUse | undefined {
  if (uses.length === 0) return undefined;
  const byName = Map.groupBy(uses.flatMap((use) => Object.entries(use)), ([name]) => name);
  return Object.fromEntries(
    [...byName].map(([name, own]) => [name, totalOf(own.map(([, n]) => n))]),
  );
}

/** What a trial's rounds used and asked, whether or not it is finished. */
export function usageAndLookupsOf(
  rounds: RoundFile[],
): Pick<TrialFile, "usage" | "lookups" | "helpUse" | "rounds"> {
  const transcripts = rounds.map(({ transcript }) => transcript);
  return {
    usage: totalUsage(transcripts.map(({ usage }) => usage)),
    lookups: transcripts.flatMap(({ lookups }) => lookups),
    helpUse: totalUse(transcripts.flatMap(({ helpUse }) => helpUse ? [helpUse] : [])),
    rounds: transcripts.map(({ usage }, round) => ({ round, usage, findings: null })),
  };
}

/**
 * Everything about a finished trial that can be worked out without running anything.
 * `recorded` are the grades of the project's tools and of judges.
 */
export async function assess(
  recording: Recording,
  entry: PlanEntry,
  files: RoundFile[],
  graders: readonly Grader[],
  recorded: readonly Grade[],
): Promise<TrialFile> {
  const { provenance, feedback } = armOf(recording, entry.arm);
  const answer = await answerOf(recording, entry, files.at(-1)!, files[0]);
  const grades = await gradeStatically(graders, answer, recorded);
  const trial: TrialFile = {
    ...endingOf(files),
    provenance,
    ...usageAndLookupsOf(files),
    grades,
    scores: { findings: null, overall: null, ...scoresOf(grades) },
    account: accountIn(answer.reply),
  };
  if (!feedback && ["independent", "arbitration"].includes(recording.record.design)) {
    trial.rounds[0].findings = trial.scores.findings;
    return trial;
  }

  const checks: HiddenCheck[] = [];
  for (const file of files) {
    checks.push(
      await hiddenCheck(file === files.at(-1) ? answer : await answerOf(recording, entry, file)),
    );
  }
  const [first, last] = [checks[0], checks.at(-1)!];
  const rounds = checks.map(({ count, findings }, i) => ({
    ...trial.rounds[i],
    findings: wroteSomething(files[i]) ? count : null,
    found: findings,
  }));
  const corrected = feedback && trial.status === "done";
  return {
    ...trial,
    rounds,
    newTokens: last.newTokens,
    correction: corrected
      ? {
        outcome: outcomeOf(answer, first, last),
        findingsBefore: first.count,
        findingsAfter: last.count,
        cost: totalOf(rounds.slice(1).map(({ usage }) => usage.cost)),
      }
      : undefined,
    drift: entry.step === undefined ? undefined : {
      step: entry.step,
      variants: variantsIn(answer.catalog).size,
      tokens: new Set([...answer.catalog.tokens.map(({ name }) => name), ...last.newTokens]).size,
    },
  };
}
