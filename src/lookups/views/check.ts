import { findingsText } from "../../check/formats/agent.ts";
import type { Report } from "../../check/formats/report.ts";
import { count } from "../../system/text/plain_text.ts";
import type { Answer } from "../answer.ts";
import { joinLines, someOf } from "../text/prose.ts";

/** An edit hook runs on every edit, so it shows less than a check that was asked for. */
const MAX_FINDINGS_AFTER_EDIT = 15;

/** The answer to a check that an agent asked for. `skipped` are files of a kind that is not checked. */
export function checkView({ report, skipped }: { report: Report; skipped: string[] }): Answer {
  const text = joinLines([
    report.files + report.unparsed.length > 0 ? findingsText(report) : "No file was checked.",
    skipped.length > 0 &&
    `Skipped ${count(skipped.length, "file")} of another kind: ${someOf(skipped, 200)}`,
  ]);
  return { text, results: [], answered: true };
}

/** What to tell an agent about the files that it has just written. Nothing, where they are clean. */
export function afterEditText(report: Report): string {
  if (report.findings.length + report.unparsed.length === 0) return "";
  const findings = findingsText(report, { limit: MAX_FINDINGS_AFTER_EDIT });
  return `dsx check found problems in what you just edited. Fix those that are yours:\n${findings}`;
}
