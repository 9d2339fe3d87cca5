import { count, oneLine, plainText } from "../../system/text/plain_text.ts";
import type { Finding } from "../finding.ts";
import { remember } from "../../system/collections/remember.ts";
import { onePerCause, ruleSummary } from "./causes.ts";
import {
  fileNotes,
  heldNote,
  isPartial,
  minorNotes,
  notMeasuredNote,
  whyUnparsed,
} from "./coverage_text.ts";
import type { Format, Palette, Report } from "./report.ts";

const FRAME_WIDTH = 100;
const MAX_FRAMES = 100;

/** The finding's line, cut to a window round it, over a row of carets. */
function codeFrame(source: string, finding: Finding, paint: Palette): string[] {
  const clean = (text: string): string => plainText(text).replaceAll("\t", "  ");
  const end = finding.endLine === finding.line ? finding.endColumn! - 1 : source.length;
  const whole = clean(source.slice(0, finding.column - 1)).trimStart();
  const head = whole.length > FRAME_WIDTH / 2 ? `…${whole.slice(-FRAME_WIDTH / 2)}` : whole;
  const rest = clean(source.slice(finding.column - 1));
  const room = FRAME_WIDTH - head.length;
  const tail = rest.length > room ? `${rest.slice(0, room)}…` : rest;
  const carets = "^".repeat(Math.max(1, Math.min(end - finding.column + 1, room)));
  const gutter = String(finding.line).padStart(5);
  const colour = finding.severity === "error" ? paint.red : paint.yellow;
  return [
    `${paint.dim(`${gutter} |`)} ${head}${tail}`,
    `${paint.dim(`${" ".repeat(gutter.length)} |`)} ${" ".repeat(head.length)}${colour(carets)}`,
  ];
}

export function baselineNotes({ baseline }: Report): string[] {
  if (!baseline) return [];
  return [
    ...baseline.risen.map(({ rule, before, now }) => `${rule} rose from ${before} to ${now}.`),
    ...baseline.vanished.map(({ rule, before }) =>
      `${rule} dropped from ${before} to 0. If those were not all fixed, the rule has stopped seeing them.`
    ),
    ...baseline.fixed > 0
      ? [
        `The baseline holds ${
          count(baseline.fixed, "finding")
        } no longer found. Tighten it with --write-baseline.`,
      ]
      : [],
  ];
}

export function summaryOf(report: Report, verbose: boolean): string[] {
  const { findings, suppressions, notMeasured, unparsed, baseline } = report;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const fixable = findings.filter(({ fix }) => fix).length;
  const parts = [
    findings.length > 0
      ? `${count(errors, "error")}, ${count(findings.length - errors, "warning")}`
      : `no ${baseline ? "new " : ""}findings${
        isPartial(report) ? " in what could be checked" : ""
      }`,
    baseline?.accepted && `${baseline.accepted} in the baseline`,
    suppressions.length > 0 &&
    `${report.suppressed} suppressed by ${count(suppressions.length, "comment")}`,
    report.fixed > 0 && `${report.fixed} fixed`,
    unparsed.length > 0 && `${count(unparsed.length, "file")} did not parse`,
  ].filter(Boolean);
  return [
    report.files + unparsed.length === 0
      ? "Checked 0 files: there was nothing to check."
      : `Checked ${count(report.files, "file")}: ${parts.join("; ")}.`,
    ...report.files > 0 ? [heldNote(report.coverage)] : [],
    ...fileNotes(report.coverage),
    ...minorNotes(report.minor),
    ...baselineNotes(report),
    ...fixable > 0 ? [`${fixable} can be fixed with --fix.`] : [],
    ...notMeasured.length > 0 && !verbose
      ? [
        `${notMeasuredNote(notMeasured)} See where with --verbose.`,
      ]
      : [],
  ];
}

export const text: Format = (report, { paint, verbose }) => {
  const sources = new Map<string, string[]>();
  const place = (at: { file: string; line: number; column?: number }): string =>
    paint.bold(`${oneLine(at.file)}:${at.line}${at.column ? `:${at.column}` : ""}`);
  const shown = verbose ? report.findings : onePerCause(report.findings);
  const framed = verbose || shown.length <= MAX_FRAMES;
  const lines = shown.flatMap((finding) => {
    const colour = finding.severity === "error" ? paint.red : paint.yellow;
    const head = `${place(finding)} ${
      colour(finding.severity)
    } ${finding.rule}: ${finding.message}`;
    if (!framed) return head;
    const source = remember(
      sources,
      finding.file,
      () => report.read(finding.file)?.split("\n") ?? [],
    );
    return [head, ...codeFrame(source[finding.line - 1] ?? "", finding, paint)];
  });
  for (const remark of report.unparsed) {
    lines.push(
      `${place(remark)} ${paint.red("error")}: ${whyUnparsed(remark)}`,
    );
  }
  if (verbose) {
    for (const remark of report.notMeasured) {
      lines.push(`${place(remark)} not measured: ${oneLine(remark.reason)}`);
    }
    for (const { file, kind } of report.otherKinds) {
      lines.push(`${paint.bold(oneLine(file))} is of the kind ${kind}: its styling is not checked`);
    }
    for (const comment of report.suppressions) {
      const rules = comment.rules.join(", ") || "every rule";
      lines.push(
        `${place(comment)} suppresses ${rules}: ${oneLine(comment.reason) || "no reason given"}`,
      );
    }
  }
  return [ruleSummary(report.findings), lines, summaryOf(report, verbose)]
    .filter((part) => part.length > 0).map((part) => part.join("\n")).join("\n\n");
};
