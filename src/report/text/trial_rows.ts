import { oneLine } from "../../system/text/plain_text.ts";
import type { Report } from "../report.ts";

export type Row = Record<string, string | number | null>;

/**
 * A spreadsheet runs a cell that starts with one of these signs. Where the list separator is a
 * semicolon, a cell also starts after each semicolon, whatever the quoting.
 */
const FORMULA = /((?:^|;)[ "]*)([=+\-@＝＋－＠])/g;

export const escapeFormulas = (text: string): string =>
  oneLine(text, 1000).replace(FORMULA, "$1'$2");

/** One flat row for each trial, all with the same keys, and no text that a spreadsheet would run. */
export function rowsOf(report: Report): Row[] {
  const arms = new Map(report.arms.map((arm) => [arm.id, arm]));
  return report.trials.map((trial) => {
    const arm = arms.get(trial.arm)!;
    const row: Row = {
      run: report.runs[trial.run].name,
      started: report.runs[trial.run].started,
      task: trial.task,
      arm: trial.arm,
      repeat: trial.repeat,
      status: trial.status,
      reason: trial.reason ?? null,
      provenance: trial.provenance,
      agent: arm.agent,
      model: arm.model ?? null,
      system: arm.system.name,
      systemVersion: arm.system.version ?? null,
      cost: trial.cost,
      seconds: trial.seconds,
      inputTokens: trial.tokens?.input ?? null,
      cacheReadTokens: trial.tokens?.cacheRead ?? null,
      cacheWriteTokens: trial.tokens?.cacheWrite ?? null,
      outputTokens: trial.tokens?.output ?? null,
      turns: trial.turns,
      toolCalls: trial.toolCalls,
      outcome: trial.outcome ?? null,
      ...trial.scores,
      ...report.whatIf && { noLongerChecked: report.whatIf.uncheckedByTrial[trial.id] ?? 0 },
    };
    return Object.fromEntries(
      Object.entries(row).map((
        [key, value],
      ) => [escapeFormulas(key), typeof value === "string" ? escapeFormulas(value) : value]),
    );
  });
}
