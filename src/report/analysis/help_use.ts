import type { HelpUse } from "../../agents/transcript.ts";
import { sum } from "../../stats/summary.ts";
import { count } from "../../system/text/plain_text.ts";
import type { Trial } from "../../trial/run.ts";
import { DSX_CLI, serverName } from "../../trial/workspace/agent_environment.ts";
import type { HelpSummary, Notice } from "../report.ts";
import type { Pool } from "../runs/pool.ts";
import { code } from "../text/phrases.ts";

const OLDER_TOOLS: Record<string, string> = { cli: DSX_CLI, mcp: serverName("dsx") };

/** Older runs kept lookups without their source, which is plain where an arm had one tool. */
function useOf({ helpUse, lookups }: Trial, context: string[]): HelpUse {
  if (helpUse) return helpUse;
  const tools = context.filter((name) => /cli|mcp|storybook/.test(name));
  const name = tools.length === 1 && OLDER_TOOLS[tools[0]];
  return name ? { [name]: lookups.length } : {};
}

/** How often each arm used each help that it had to open. */
export function summarizeHelp({ arms, counted }: Pool): HelpSummary[] {
  return arms.flatMap(({ id: arm, context }) => {
    const trials = counted.filter((trial) => trial.arm === arm);
    const uses = trials.flatMap((trial) => Object.entries(useOf(trial, context)));
    const failures = trials.flatMap(({ lookups }) => lookups.filter(({ failed }) => failed));
    return [...Map.groupBy(uses, ([help]) => help)].map(([help, own]) => {
      const counts = own.flatMap(([, times]) => times ?? []);
      return {
        arm,
        help,
        trials: counts.length,
        usedIn: counts.filter((times) => times > 0).length,
        uses: sum(counts),
        failed: failures.filter(({ source }) => source === help).length,
      };
    });
  });
}

function caveat({ arm, help, trials, usedIn, uses, failed }: HelpSummary): string | undefined {
  if (usedIn * 2 < trials) {
    const when = usedIn === 0 ? "in none of its" : `in only ${usedIn} of`;
    return `${arm} used ${code(help)} ${when} ${
      count(trials, "trial")
    }, so its scores say little ` +
      "about that help. Say in the arm's `instructions` when to use it.";
  }
  if (failed * 2 <= uses) return undefined;
  return `${code(help)} failed in ${failed} of the ${count(uses, "call")} that ${arm} made. ` +
    "See a trial's lookups before you judge that help.";
}

/** Help that was seldom opened, or seldom answered, explains a tie. */
export function helpNotices(summaries: HelpSummary[]): Notice[] {
  return summaries.flatMap((summary) => caveat(summary) ?? [])
    .map((text) => ({ kind: "unused-help", text }));
}
