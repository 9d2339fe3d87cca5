import type { Ending, Provenance } from "../agents/agent.ts";
import type { HelpUse, Lookup, Transcript, Usage } from "../agents/transcript.ts";
import type { Catalog } from "../model/catalog.ts";
import type { Check } from "../model/checks.ts";
import type { Finding } from "../check/finding.ts";
import type { Expectation, Grade, Rubric } from "../grade/grader.ts";
import type { Analysis } from "../grade/judges/analysis.ts";

export type TrialStatus = Ending["status"];

/** How a correction ended: the first of these that applies. */
export const OUTCOMES = [
  "ignore-comment",
  "style-element",
  "inline-style",
  "raw-css",
  "non-convergent",
  "variant-added",
  "token-added",
  "ui-modified",
  "within-system",
] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** The `primary` of a correction that is decided by convergence, then rounds, then cost. */
export const CONVERGENCE = "convergence";

export interface Round {
  /** 0 is the draft; corrections count from 1. */
  round: number;
  usage: Usage;
  /** What the hidden check found after this round, or null where it could not run. */
  findings: number | null;
  /** The findings themselves, for a trial that has corrections or is part of a sequence. */
  found?: Finding[];
}

export interface Trial {
  /** Unique in its run, and safe as a file name. */
  id: string;
  task: string;
  arm: string;
  /** Counts from 1. */
  repeat: number;
  status: TrialStatus;
  reason?: string;
  provenance: Provenance;
  /** Summed over its rounds. */
  usage: Usage;
  lookups: Lookup[];
  /** Summed over its rounds. Absent for an arm with no help to open, and in older runs. */
  helpUse?: HelpUse;
  rounds: Round[];
  grades: Grade[];
  /** Every grade's scores together. Null is not measured. */
  scores: Record<string, number | null>;
  correction?: {
    outcome: Outcome;
    findingsBefore: number;
    findingsAfter: number;
    cost: number | null;
  };
  /** For tasks done in sequence: its place from 1, and the project's totals after it. */
  drift?: { step: number; variants: number; tokens: number };
  /** Tokens that the agent added, listed for review. */
  newTokens?: string[];
  /** The agent's own account of its first round, by topic. */
  account?: Record<string, string>;
}

/** The topics of `Trial.account`, as the agent is asked for them and as a report heads them. */
export const ACCOUNT_LABELS = new Map([
  ["approach", "Approach"],
  ["docsUsed", "Docs used"],
  ["doubts", "Doubts"],
  ["workarounds", "Workarounds"],
]);

export const DESIGNS = ["independent", "correction", "drift", "arbitration"] as const;

export interface ArmRecord {
  id: string;
  agent: string;
  agentVersion: string;
  model?: string;
  context: string[];
  /** The design system's name and version, and its catalog's fingerprint. */
  system: { name: string; version?: string; fingerprint: string };
  persona?: string;
  /** What its corrections were given, if it has any. */
  feedback?: "rules" | "diagnostics";
  /** The packages of its `library`, each with a fingerprint of its files. */
  packages?: Record<string, { version?: string; build: string }>;
  /** What meets each need of the experiment's tasks, sampled or not. Nothing, where it is unmet. */
  needs?: Record<string, { components: string[]; ways?: string[] }>;
  /** A fingerprint of all that the arm declares. */
  fingerprint: string;
}

export interface TaskRecord {
  id: string;
  category?: string;
  kind?: string;
  prompt: string;
  /** A fingerprint of the prompt and the task's files. */
  fingerprint: string;
  /** By arm, since arms may differ in catalog. */
  expectations: Record<string, Expectation>;
  /** The team reviewed and pinned the expected components before the run. */
  pinned: boolean;
  checks?: Check[];
}

/** One way to write a component, a prop or a value, which only some arms have. */
export interface Shape {
  /** `<Button tone="danger">` */
  label: string;
  /** It is written as one of these tags, with one of these props, given this value. */
  tags: string[];
  props?: string[];
  value?: string;
  /** The arms that have it. */
  arms: string[];
}

/** What a run folder says about itself. */
export interface RunRecord {
  name: string;
  /** What the experiment's author says of its method and limits. */
  notes?: string;
  design?: (typeof DESIGNS)[number];
  /** In an arbitration: the sets of shapes that its arms choose between. */
  choices?: Shape[][];
  /** ISO 8601. */
  started: string;
  dsxVersion: string;
  primary: string;
  repeats: number;
  seed: number;
  /** Versions by grader id. */
  graders: Record<string, number>;
  sandbox: string;
  shard?: { index: number; count: number };
  arms: ArmRecord[];
  tasks: TaskRecord[];
  judge?: { rubric?: Rubric };
  analysis?: Analysis;
  /** Tasks that a catalog could not meet. */
  skipped: { task: string; reason: string }[];
}

export interface RoundDetail {
  prompt: string;
  transcript: Transcript;
  /** Every file that differs from the trial's start after this round; null is deleted. */
  changes: Map<string, string | null>;
}

/** An open run folder. Large things are read on demand, so memory stays flat. */
export interface Run {
  folder: string;
  record: RunRecord;
  trials: Trial[];
  catalog(arm: string): Catalog;
  roundDetails(trial: Trial): RoundDetail[];
  /** A file as it was before the trial's first round. */
  original(trial: Trial, path: string): string | undefined;
  /** The absolute path of one of a grade's artifacts. */
  artifact(trial: Trial, path: string): string;
}
