import { findingsText } from "../../check/formats/agent.ts";
import { totalOf } from "../../check/coverage.ts";
import { catalogWarning, fileNotes, uncataloguedNote } from "../../check/formats/coverage_text.ts";
import type { Report } from "../../check/formats/report.ts";
import { count } from "../../system/text/plain_text.ts";
import type { Answer } from "../answer.ts";
import { joinLines, someOf } from "../text/prose.ts";

/** An edit hook runs on every edit, so it shows less than a check that was asked for. */
const MAX_FINDINGS_AFTER_EDIT = 15;

/** The answer to a check that an agent asked for. `skipped` are files of a kind that is not checked. */
export function checkView(
  { report, skipped, uncatalogued = [] }: {
    report: Report;
    skipped: string[];
    uncatalogued?: string[];
  },
): Answer {
  const text = joinLines([
    findingsText(report),
    catalogWarning(report.coverage),
    skipped.length > 0 &&
    `Skipped ${count(skipped.length, "file")} of another kind: ${someOf(skipped, 200)}`,
    uncatalogued.length > 0 && uncataloguedNote(uncatalogued),
  ]);
  return { text, results: [], answered: true };
}

/** What to tell an agent about the files that it has just written. Nothing, where they are clean. */
export function afterEditText(report: Report): string {
  const { elements, notInCatalog, componentsUnread, unresolved } = report.coverage;
  if (report.findings.length + report.unparsed.length === 0) {
    // Silence reads as approval, which must not come from a catalog that matched nothing.
    const isBlind = elements === 0 && totalOf(notInCatalog) > 0;
    if (isBlind) return `dsx check: ${catalogWarning(report.coverage)}`;
    return totalOf(componentsUnread) + totalOf(unresolved) > 0
      ? `dsx check: ${fileNotes(report.coverage).join(" ")}`
      : "";
  }
  const findings = findingsText(report, {
    limit: MAX_FINDINGS_AFTER_EDIT,
    command: "dsx check --strict",
  });
  return `dsx check found problems in what you just edited. Fix those that are yours:\n${findings}`;
}
