import { count, oneLine } from "../../system/text/plain_text.ts";
import type { CheckResult } from "../check.ts";
import { totalOf } from "../coverage.ts";
import { onePerCause } from "./causes.ts";
import {
  fileNotes,
  heldNote,
  isPartial,
  minorNotes,
  notMeasuredNote,
  whyUnparsed,
} from "./coverage_text.ts";

type Outcome =
  & Pick<CheckResult, "findings">
  & Partial<Pick<CheckResult, "unparsed" | "notMeasured" | "coverage" | "files" | "minor">>;

/** Findings as an agent should read them: a line each, errors first, with what was left out. */
export function findingsText(
  { findings, unparsed = [], notMeasured = [], coverage, files, minor = 0, fixed = 0 }: Outcome & {
    fixed?: number;
  },
  { limit = 40, command = "dsx check" }: { limit?: number; command?: string } = {},
): string {
  if (files === 0 && unparsed.length === 0) return "No file was checked.";
  const errors = findings.filter(({ severity }) => severity === "error");
  const warnings = findings.filter(({ severity }) => severity === "warning");
  const shown = onePerCause([...errors, ...warnings]);
  const lines = [
    ...unparsed.map((remark) =>
      `${remark.file}:${remark.line}:${remark.column} error: ${whyUnparsed(remark)}`
    ),
    ...shown.slice(0, limit).map(({ file, line, column, ...finding }) =>
      `${file}:${line}:${column} ${finding.severity} ${finding.rule}: ${finding.message}`
    ),
  ].map((line) => oneLine(line));
  if (findings.length > 0) {
    const totals = `${count(errors.length, "error")}, ${count(warnings.length, "warning")}.`;
    const left = shown.length - limit;
    lines.push(left > 0 ? `${totals} ${left} not shown; see them with: ${command}` : totals);
  } else if (unparsed.length === 0) {
    const partial = coverage && isPartial({ coverage, unparsed });
    lines.push(partial ? "No findings in what could be checked." : "No findings.");
  }
  if (fixed > 0) lines.push(`${fixed} fixed.`);
  if (coverage) {
    const { propsUnknown, notInCatalog } = coverage;
    if (propsUnknown + totalOf(notInCatalog) > 0) lines.push(heldNote(coverage));
    lines.push(...fileNotes(coverage));
  }
  lines.push(...minorNotes(minor));
  if (notMeasured.length > 0) lines.push(notMeasuredNote(notMeasured));
  return lines.join("\n");
}
