import type { Provenance } from "../agents/agent.ts";
import type { Tokens } from "../agents/transcript.ts";
import type { RuleId } from "../check/finding.ts";
import type { Metric } from "../grade/grader.ts";
import type { JudgeAgreement } from "../grade/judges/agreement.ts";
import type { Analysis } from "../grade/judges/analysis.ts";
import type { Summary } from "../stats/summary.ts";
import type { Interval } from "../stats/wilson.ts";
import type { ArmRecord, Outcome, TrialStatus } from "../trial/run.ts";

export const REPORT_VERSION = 1;

/** The one result that every format renders. `--json` prints it as it is. */
export interface Report {
  version: typeof REPORT_VERSION;
  name: string;
  /** The id of the metric that decides. */
  primary: string;
  /** Scripts answered, not models, so nothing here is a measurement. */
  selfCheck: boolean;
  runs: RunSummary[];
  notices: Notice[];
  /** Those that some trial measured, and always the primary one, which comes first. */
  metrics: Metric[];
  arms: ArmSummary[];
  /** For each arm, each help that its agent had to call or open. */
  help: HelpSummary[];
  tasks: TaskSummary[];
  skipped: { task: string; reason: string }[];
  trials: TrialRow[];
  comparisons: Comparison[];
  shortfalls: Shortfall[];
  fixes: Fix[];
  /** How well each judge agreed with itself from pass to pass. */
  judges: JudgeAgreement[];
  /** A judge's analysis across tasks, for each run or shard that has one. */
  analyses: Analysis[];
  /** The tasks' checks that some trial failed, the most often failed first. */
  failedChecks: FailedCheck[];
  correction?: CorrectionSummary[];
  drift?: DriftSeries[];
  shapes?: ShapeChoice[];
  trend?: TrendPoint[];
  /** In a trend or gate of one arm: the latest run against the one before it. */
  change?: Gate;
  gate?: Gate;
  whatIf?: WhatIf;
}

/** One execution of an experiment; its shards count as one. */
export interface RunSummary {
  name: string;
  started: string;
  dsxVersion: string;
  graders: Record<string, number>;
  sandbox: string;
  notes?: string;
}

/** Something that a reader must know before trusting the figures. */
export interface Notice {
  kind:
    | "self-check"
    | "mixed-provenance"
    | "handed-off"
    | "errors"
    | "pending"
    | "forfeits"
    | "missing-shards"
    | "provisional"
    | "sequence"
    | "new-tokens"
    | "convergence"
    | "own-vocabulary"
    | "not-measured"
    | "unmet-needs"
    | "expectations"
    | "nothing-invented"
    | "unused-help"
    | "contamination";
  text: string;
}

export interface TrialRow {
  /** Unique in the report. */
  id: string;
  /** An index into `runs`. */
  run: number;
  task: string;
  arm: string;
  repeat: number;
  status: TrialStatus;
  reason?: string;
  provenance: Provenance;
  cost: number | null;
  seconds: number | null;
  tokens: Tokens | null;
  turns: number | null;
  toolCalls: number | null;
  /** As graded. Comparisons count a failed trial as the worst instead. */
  scores: Record<string, number | null>;
  outcome?: Outcome;
}

/** `mean` and `interval` are over tasks; `n`, `median`, `min` and `max` are over trials. */
export interface Estimate extends Summary {
  tasks: number;
  interval: Interval | null;
  /** Where several runs are merged: the lowest and the highest of their means. */
  runRange?: Interval;
}

/** How often a trial finished with no finding. */
export interface CleanRate {
  rate: number;
  interval: Interval;
  /** The fewest repeats that any task has, and pass@k and pass^k at that k. */
  k: number;
  atLeastOnce: number;
  everyTime: number;
}

export interface ArmSummary extends Omit<ArmRecord, "fingerprint"> {
  provenance: Provenance[];
  statuses: Record<TrialStatus, number>;
  /** By metric id. Null is not measured. */
  estimates: Record<string, Estimate | null>;
  clean: CleanRate | null;
  /** Dollars over all its trials, errors included. Null if any cost is unknown. */
  spent: number | null;
}

export interface HelpSummary {
  arm: string;
  help: string;
  /** The trials in which its use could be seen, and those of them that used it. */
  trials: number;
  usedIn: number;
  /** Calls and reads in all, and the calls that ended in an error. */
  uses: number;
  failed: number;
}

export interface TaskSummary {
  id: string;
  category?: string;
  pinned: boolean;
  /** The primary metric's mean by arm. */
  means: Record<string, number | null>;
}

export type Verdict = "better" | "worse" | "inconclusive";

/** The second of `arms` against the first, on the tasks that both have. */
export interface Comparison {
  metric: string;
  arms: [string, string];
  verdict: Verdict;
  /** After Holm's correction, which is what the verdict uses. */
  p: number;
  uncorrectedP: number;
  /** Second minus first, or second over first: see `scale`. */
  effect: number;
  scale: "difference" | "ratio";
  interval: Interval | null;
  tasks: number;
  /** Each side's mean over those tasks. */
  means: [number, number];
  wins: number;
  ties: number;
  losses: number;
  primary: boolean;
  /** If inconclusive: about how many tasks would settle it. Null where no gap was seen. */
  tasksNeeded?: number | null;
  /** The arms use different design systems, and no judge has compared them. */
  provisional?: true;
  /** This arm is ahead, but delivered significantly less, so the verdict is inconclusive. */
  withheld?: string;
}

/** An arm delivered significantly less than another, or in a gate than it did before. */
export interface Shortfall {
  arm: string;
  against: string;
  /** The metric that shows it. */
  metric: string;
  label: string;
  /** The means of `arm` and of `against`. */
  means: [number, number];
  p: number;
  tasks: number;
}

export type FixKind =
  | "invented-name"
  | "invented-prop"
  | "invented-value"
  | "invented-class"
  | "wrong-import"
  | "omitted-prop"
  | "rebuilt"
  | "missed"
  | "confused"
  | "dead-search"
  | "missing-variant"
  | "missing-token"
  | "deprecated"
  | "costly-docs"
  | "failed-check"
  | "page-error"
  | "inaccessible"
  | "unsure"
  | "workaround";

export interface Evidence {
  /** A `TrialRow`'s id. */
  trial: string;
  text: string;
  file?: string;
  line?: number;
  /** Set where it was seen only in a round before the last, or came in with a correction. */
  round?: number;
  /** Its place among the trial's lookups, or among its checks, from 0. */
  lookup?: number;
  check?: number;
}

export interface Fix {
  kind: FixKind;
  subject: string;
  /** How many trials it affected. */
  trials: number;
  /** Set in a correction, where the trials that began from one draft count as one. */
  sharedDrafts?: boolean;
  /** What happened, in a sentence. Code is between backticks, as in `advice`. */
  problem: string;
  advice: string;
  /** The design system concerned. */
  system: string;
  tasks: number;
  /** Trials affected, by arm. */
  arms: Record<string, number>;
  /** One entry for each that `trials` counts. */
  evidence: Evidence[];
}

export interface FailedCheck {
  task: string;
  name: string;
  /** How many trials it ran in. */
  trials: number;
  failures: {
    /** A `TrialRow`'s id. */
    trial: string;
    /** Its place among the task's checks, from 0. */
    check: number;
    step: string;
    seen: string;
    /** The picture's path, from the trial's run folder. */
    screenshot?: string;
  }[];
}

export interface CorrectionSummary {
  arm: string;
  trials: number;
  outcomes: Partial<Record<Outcome, number>>;
  findingsBefore: Summary;
  findingsAfter: Summary;
  rounds: Summary;
  cost: Summary | null;
  fidelity: Summary | null;
  /** Listed for review only; they do not block a correction. */
  newTokens: string[];
}

/** Figures are means over the repeats. */
export interface DriftStep {
  step: number;
  task: string;
  findingsBefore: number | null;
  findingsAfter: number | null;
  variants: number;
  tokens: number;
}

export interface DriftSeries {
  arm: string;
  steps: DriftStep[];
}

/** In an arbitration: the shapes that stand for one thing, and how often each arm wrote each. */
export interface ShapeChoice {
  shapes: {
    shape: string;
    arms: {
      arm: string;
      /** The arm's system has this shape. */
      exists: boolean;
      unaided: boolean;
      trials: number;
      /** The trials whose first attempt had it, and those whose final code has. */
      first: number;
      last: number;
    }[];
  }[];
}

/** A difference in the setup of two runs, which could explain a change in scores. */
export interface Change {
  kind: "system" | "model" | "agent" | "context" | "grader" | "tasks" | "needs";
  text: string;
}

export interface TrendPoint {
  name: string;
  started: string;
  /** Against the run before it. */
  changes: Change[];
  /** By arm, then by metric id. */
  arms: Record<string, Record<string, Estimate | null>>;
}

export interface Gate {
  passed: boolean;
  /** The id of the metric that decides it. */
  metric: string;
  against: { name: string; started: string };
  changes: Change[];
  /** Each arm now against the same arm then. Only `primary` ones can fail the gate. */
  comparisons: (Omit<Comparison, "arms"> & { arm: string })[];
  /** Any of these fails the gate too. */
  shortfalls: Shortfall[];
  /** So does any of these. */
  lostNeeds: LostNeed[];
  /** And any of these arms, whose every trial failed or delivered nothing. */
  emptyHanded: string[];
  warnings: string[];
}

/** A need of the tasks that a design system met in the earlier run, and meets no more. */
export interface LostNeed {
  need: string;
  arms: string[];
  /** The components, props, hooks or parts that met it. */
  metBy: string[];
}

export interface FindingChange {
  rule: RuleId;
  subject: string;
  message: string;
  findings: number;
  trials: number;
  evidence: Evidence[];
}

/** What grading the same answers against another catalog changes. */
export interface WhatIf {
  arms: { arm: string; before: number; after: number; unchecked: number }[];
  /** Findings on code that the catalog accepts. */
  gone: FindingChange[];
  /** Findings that are gone only because the catalog no longer knows enough to object. */
  unchecked: FindingChange[];
  /** How many of those each trial has, by its id in the report. */
  uncheckedByTrial: Record<string, number>;
  /** Components that the answers render, and that the catalog no longer has under their import. */
  lostComponents: string[];
  appeared: FindingChange[];
}
