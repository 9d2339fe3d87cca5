import type { Catalog } from "../model/catalog.ts";
import type { TaskChecks } from "../model/checks.ts";
import type { Finding } from "../check/finding.ts";
import type { ProjectFiles } from "../project/files.ts";

/** One thing that a task calls for, with what in a catalog meets it. */
export interface Need {
  /** The UI concept or the name that the task gave. */
  need: string;
  /** The current, documented choices. */
  strict: string[];
  /** Any export that serves, `strict` included. */
  valid: string[];
  /** Where no component serves: the props, hooks and parts that do, as in `<Text as="h1">`. */
  ways?: string[];
}

/** What a task expects, resolved against the arm's catalog. No agent sees it. */
export interface Expectation {
  components: Need[];
  /** Ontology elements as `family/name`: the ground truth of a plan. */
  elements?: string[];
  /** Each is met by a plan that holds all of `allOf` and one of `anyOf`. */
  criteria?: { text: string; allOf?: string[]; anyOf?: string[] }[];
}

export interface GradedTask extends TaskChecks {
  id: string;
  prompt: string;
  expectation: Expectation;
  /** Tests that are added only for grading, by their path in the project. */
  hiddenTests: ReadonlyMap<string, string>;
  /** A PNG for the design judge. */
  idealImage?: string;
}

/** One agent's work on one task. */
export interface Answer {
  task: GradedTask;
  /** The arm's catalog, with local components indexed again as the agent left them. */
  catalog: Catalog;
  /** The project as the agent received it, with the settings that count. It must never change. */
  before: ProjectFiles;
  /** What the agent wrote, by portable path; null is a deleted file. */
  changes: ReadonlyMap<string, string | null>;
  /** The agent's last message, which holds its own account. */
  reply: string;
  /** The arm's prompt or context held the ontology. */
  sawOntology: boolean;
}

/** Where tool graders run: the template with its dependencies installed and the answer applied. */
export interface ToolContext {
  folder: string;
  /** Where raw output and screenshots are kept. */
  artifacts: string;
  /** The only variables that tools may see. */
  env: Record<string, string>;
  confine?: (command: string[]) => string[];
  signal: AbortSignal;
}

export type Severity = "critical" | "moderate" | "minor";

/** One line of a score's explanation. */
export interface Note {
  metric: string;
  text: string;
  file?: string;
  line?: number;
  /** The points that this line added to or took from the score. */
  points?: number;
  /** For an escape hatch or a problem: its kind. */
  kind?: string;
  /** The name that it is about, where a report lists such names. */
  subject?: string;
  severity?: Severity;
}

export interface CheckResult {
  name: string;
  outcome: "passed" | "failed" | "not-measured";
  /** Where it did not pass: the step, and what was seen instead. */
  step?: string;
  seen?: string;
  /** The path of an artifact, which shows the page at that step or after the last. */
  screenshot?: string;
  /** The system's component at which it failed, and the prop that it was wrongly given, if any. */
  component?: { name: string; file: string; line: number; misuse?: string };
}

export interface Grade {
  grader: string;
  version: number;
  /** Null is not measured. */
  scores: Record<string, number | null>;
  /** Why the grader could not run, or could not measure some of its scores. */
  notMeasured?: string;
  /** The grader itself broke down, so it may do better another time. */
  faulty?: true;
  notes: Note[];
  findings?: Finding[];
  choice?: {
    rendered: string[];
    /** Needs that nothing rendered serves, with the component that would have. */
    missed: { need: string; expected: string; usedInstead?: string }[];
  };
  /** From `behaviour`: one for each of the task's checks, in their order. */
  checks?: CheckResult[];
  /** From a judge. Its reasons are the notes. */
  judgement?: {
    /** What each usable pass gave, by metric. `scores` holds their medians. */
    passes: Record<string, number>[];
    /** The comparative judge's verdict on all the answers, with arms named again. */
    recommendation?: string;
  };
  /** Files under the tool context's `artifacts` folder, by relative path. */
  artifacts?: { kind: "log" | "screenshot"; label: string; path: string }[];
}

export interface Metric {
  id: string;
  label: string;
  better: "higher" | "lower";
  /** The lowest and highest value, where the scale has both. A failed trial gets the worse one. */
  range?: [number, number];
  /** The score comes from a judge's model. */
  judged?: boolean;
  /** The metric only explains other scores, so arms are not compared on it. */
  diagnostic?: boolean;
  /** Two scores of one task that are no further apart than this count as a tie. */
  tolerance?: number;
}

/** What a grader's code returns; its entry in `GRADERS` adds the name and version. */
export type Result = Omit<Grade, "grader" | "version">;

interface GraderBase {
  id: string;
  /** Raised whenever the same answer could score differently. */
  version: number;
  metrics: Metric[];
  /** False where the task gives it nothing to grade against. */
  applies?(answer: Answer): boolean;
}

/** Runs inside the binary and executes nothing, so `replay` runs it again. */
export interface StaticGrader extends GraderBase {
  needs: "nothing";
  /** It runs in every experiment, named or not. */
  always?: boolean;
  /** The graders whose results it is made of. Naming it names them too. */
  uses?: string[];
  /** `earlier` holds the grades of the tool graders, and of static ones listed before this. */
  grade(answer: Answer, earlier: Grade[]): Result | Promise<Result>;
}

/** Runs the project's own tools. `replay` keeps its recorded grade. */
export interface ToolGrader extends GraderBase {
  needs: "project";
  /** What is missing for it to run in this project, if anything. */
  missing(folder: string): string | undefined;
  grade(answer: Answer, context: ToolContext): Promise<Result>;
}

export type Grader = StaticGrader | ToolGrader;

/** One trial, as a judge is given it. The judge's model sees neither `id` nor `arm`. */
export interface JudgedTrial {
  id: string;
  arm: string;
  answer: Answer;
  /** Absolute paths of the `page` grader's screenshots, in its order. */
  screenshots: string[];
  /** What the graders that need no model found. */
  grades?: Grade[];
  /** For a trial with corrections: round 0. */
  draft?: { changes: Answer["changes"]; screenshots: string[] };
}

/** One question for a fresh model, whose last message is the reply. */
export interface JudgeRequest {
  /** Safe as a file name, and the same on replay. Store the reply under it. */
  key: string;
  prompt: string;
  /** Copy each `path` into the judge's workspace as `name`, which the prompt uses. */
  images: { name: string; path: string }[];
}

/** A team's own questions for the judge, by name. */
export type Rubric = Record<string, string>;

/**
 * A judge calls no model itself: it writes the requests and reads the replies.
 * `trials` are all arms' trials of one task and repeat.
 */
export interface Judge extends GraderBase {
  needs: "model";
  requests(trials: JudgedTrial[], seed: number, rubric?: Rubric): Promise<JudgeRequest[]>;
  /** By trial id; one that this judge does not apply to has no entry. */
  grades(
    trials: JudgedTrial[],
    seed: number,
    replyTo: (key: string) => string | undefined,
    rubric?: Rubric,
  ): Promise<Map<string, Grade>>;
}
