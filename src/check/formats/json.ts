import { catalogWarning } from "./coverage_text.ts";
import type { Report } from "./report.ts";

/** What `--json` prints. */
export function reportData(report: Report): object {
  const { files, suppressed, notMeasured, unparsed, fixed, baseline } = report;
  return {
    files,
    findings: report.findings.map(({ fix, ...finding }) => ({ ...finding, fixable: !!fix })),
    suppressed,
    suppressions: report.suppressions.map(({ file, line, rules, reason }) => ({
      file,
      line,
      rules,
      reason,
    })),
    notMeasured,
    unparsed,
    fixed,
    baseline,
    minor: report.minor,
    coverage: report.coverage,
    warnings: [catalogWarning(report.coverage) ?? []].flat(),
  };
}
