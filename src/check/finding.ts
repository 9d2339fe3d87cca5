import type { TextEdit } from "../system/text/text_edits.ts";

export const RULE_IDS = [
  "unknown-import",
  "unknown-part",
  "unknown-prop",
  "invalid-value",
  "missing-prop",
  "deprecated",
  "restyle",
  "raw-color",
  "arbitrary-value",
  "inline-style",
  "unknown-class",
  "dynamic-class",
  "raw-element",
  "raw-css",
  "new-token",
] as const;

export type RuleId = (typeof RULE_IDS)[number];

export type Severity = "error" | "warning";

export type Edit = TextEdit;

export interface Finding {
  file: string;
  /** From 1, as is `column`. */
  line: number;
  column: number;
  endLine?: number;
  endColumn?: number;
  rule: RuleId;
  severity: Severity;
  /** What is wrong, and what to write instead. */
  message: string;
  /** The catalog's name for the component concerned. */
  component?: string;
  /** The prop concerned, for `invalid-value`. */
  prop?: string;
  /** For `restyle`: what is changed, such as `colour` or `spacing`. */
  aspect?: string;
  /** The offending name, value or class. Reports and baselines group by it. */
  subject: string;
  /** What was most likely meant. */
  suggestion?: string;
  /** Findings that one edit settles have the same one: the place of that edit, or its subject. */
  cause?: string;
  /** Present where the correction is certain. Its edits are in order. */
  fix?: Edit[];
  /** Why `--fix` does not make a correction that looks certain. */
  notFixed?: string;
}
