import type { Transcript, TranscriptEvent } from "./transcript.ts";

export type McpServer =
  | { command: string; args?: string[]; env?: Record<string, string> }
  | { url: string; headers?: Record<string, string> };

/** Dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

/** What an arm or a judge declares about its agent. */
export interface AgentSettings {
  agent: string;
  model?: string;
  effort?: string;
  /** The shell line of the `command` agent. */
  command?: string;
  /** Overrides the known price of `model`. */
  price?: Price;
  /** A script answers, not a model. Left out: true where the model's address is on loopback. */
  scripted?: boolean;
  /** The variables that the arm sets. They overrule the user's own. */
  env?: Record<string, string>;
}

/** One round of work for a fresh agent. */
export interface Assignment {
  settings: AgentSettings;
  prompt: string;
  /** Image files in the workspace that the agent must look at. */
  images?: string[];
  workspace: string;
  /** An empty folder outside the workspace, for the agent's HOME and the adapter's own files. */
  home: string;
  /** Variables that the agent sees besides HOME and the adapter's `variables`. Includes PATH. */
  env: Record<string, string>;
  mcpServers: Record<string, McpServer>;
  /** How to start dsx, where the arm has the CLI. An agent with no shell offers it as a tool. */
  dsxCommand?: string[];
  /** The team's own CLIs on PATH, by name, for an agent with no shell to offer as tools. */
  programs?: string[];
  /** The task's expected elements. Only an agent with `seesGroundTruth` is given them. */
  groundTruth?: string[];
  limits: { seconds: number; turns?: number; dollars?: number };
  /** Wraps a child's command line in the sandbox, where there is one. */
  confine?: (command: string[]) => string[];
  signal: AbortSignal;
  /** Called as each event arrives, so that a kill loses none. */
  onEvent(event: TranscriptEvent): void;
}

export const ENDING_STATUSES = ["done", "failed", "error", "pending"] as const;

/** How an agent call, or a whole trial, ended. */
export interface Ending {
  /** `failed` is the agent's doing; `error` is not. */
  status: (typeof ENDING_STATUSES)[number];
  reason?: string;
  /** For an error: trying again later may help, as with a rate limit. */
  transient?: boolean;
  /** For a failure: the agent was stopped at its limit of cost. */
  overCost?: boolean;
}

export interface Attempt extends Ending {
  transcript: Transcript;
  /** Where the cost is unknown: the figure by which the agent kept to its limit. */
  guessedCost?: number;
}

export const PROVENANCES = ["live", "handed-off", "scripted"] as const;

export type Provenance = (typeof PROVENANCES)[number];

/** The instruction file and the skills folder that most agents read. */
export const USUAL_READS = { instructions: "AGENTS.md", skills: ".agents/skills" };

export interface Agent {
  id: string;
  /** The variables that it takes from the user's environment: keys, tokens, base URLs. */
  variables: string[];
  /** The instruction file and the skills folder that it reads in a workspace, if any. */
  reads: { instructions?: string; skills?: string };
  /** Folders outside the workspace and HOME that a sandbox must let it write to. */
  writes?(): string[];
  /** The model that it uses where the arm names none, if dsx can know. */
  defaultModel?: string;
  /** It reports its own cost and keeps to a limit, so dsx need not know its model's price. */
  reportsCost?: boolean;
  /** The variables that are set and could pay for it. The first is the one that does. */
  credentials?(settings: AgentSettings): string[];
  seesGroundTruth?: boolean;
  /** The user's own program or a hand-off does the work, so dsx neither confines nor meters it. */
  external?: boolean;
  /** Its version, or a UserError that says what is missing. Called before anything is spent. */
  prepare(settings: AgentSettings): Promise<string>;
  provenance(settings: AgentSettings): Provenance;
  /** Resolves only when no process of the agent's is left. */
  run(assignment: Assignment): Promise<Attempt>;
}
