import type { FileFacts, Span } from "../../model/facts.ts";
import type { Finding } from "../finding.ts";
import type { RuleDefaults } from "../policy.ts";
import type { Project } from "../project/project.ts";

export interface Problem
  extends
    Pick<Finding, "message" | "subject" | "component" | "prop" | "aspect" | "suggestion" | "fix"> {
  at: Span;
  /** A team would not want it on old code: only a strict check reports it. */
  minor?: boolean;
  /** The system has nothing to offer instead, or the code may know better, so it is an error only in a strict check or by setting. */
  mild?: boolean;
  /** What one edit would change, if not `at` alone: an offset in this file, or a name for all files. */
  cause?: number | string;
}

/** A problem, or the reason why it cannot be told whether there is one. */
export type Verdict = Omit<Problem, "at"> | string | undefined;

export type BaselineKey = Pick<Finding, "file" | "rule" | "component" | "subject">;

export interface RuleContext {
  project: Project;
  /** Whether a token existed before the change; absent where there is nothing to compare with. */
  hadToken?: (name: string, file: string) => boolean;
  /** How many such findings a baseline lists. A minor one that it lists has not been fixed. */
  countInBaseline?: (finding: BaselineKey) => number;
  /** Minor findings are warnings, as only what is new will be reported. */
  warnsOfMinor?: boolean;
  /** Notes styling that the rule can call neither right nor wrong. */
  notMeasured(at: Span, reason: string): void;
}

export interface Rule extends RuleDefaults {
  /** What it asks for, as an instruction to whoever writes the code. */
  instruction: string;
  check(facts: FileFacts, context: RuleContext): Problem[];
}
