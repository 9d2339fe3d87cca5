import type { Finding } from "../../check/finding.ts";
import type { CheckResult } from "../../grade/grader.ts";
import type { Trial } from "../../trial/run.ts";

/** What `check` found in the trial's final answer. */
export function findingsOf(trial: Trial): Finding[] {
  return trial.grades.flatMap(({ findings }) => findings ?? []);
}

/** What a finding is about, as it reads in code: `Button tone="red"`. */
export function subjectOf({ rule, component, prop, subject }: Finding): string {
  if (rule === "raw-element") return `<${subject}>`;
  if (!component || subject === component || subject.startsWith(`${component}.`)) return subject;
  if (rule === "unknown-part") return `${component}.${subject}`;
  return prop && prop !== subject ? `${component} ${prop}="${subject}"` : `${component} ${subject}`;
}

/** The catalog's components that the final answer renders. */
export function renderedBy(trial: Trial): string[] {
  return trial.grades.flatMap(({ choice }) => choice?.rendered ?? []);
}

export const checksOf = ({ grades }: Trial): CheckResult[] =>
  grades.flatMap(({ checks }) => checks ?? []);
