import { Deadline } from "../system/process/deadline.ts";
import type { Assignment, Attempt, Ending } from "./agent.ts";
import { CANCELLED, overCost } from "./endings.ts";
import { costOf } from "./price.ts";
import { isModelReply, type Tokens, type TranscriptEvent, type Usage } from "./transcript.ts";
import { asCalls, NO_TOKENS, tokensBeyond, totalOf, totalTokens, UNKNOWN_USAGE } from "./usage.ts";

/** Builds an agent's transcript as it works, and stops it at its limits of time, turns and cost. */
export class Recorder {
  readonly usage: Usage = { ...UNKNOWN_USAGE };
  model?: string;
  guessedCost?: number;
  /** Fires when the agent must stop: the user's signal, the deadline or `halt`. */
  readonly signal: AbortSignal;
  private readonly events: TranscriptEvent[] = [];
  private readonly deadline: Deadline;
  private readonly halter = new AbortController();
  private readonly openCalls = new Set<string>();
  private callsPaid = 0;
  private halted?: Ending;
  /** Why the agent is waiting on its server, while it is. */
  private waitingOn?: string;

  constructor(private readonly assignment: Assignment, private readonly version: string) {
    this.model = assignment.settings.model;
    this.deadline = new Deadline(assignment.limits.seconds);
    this.signal = AbortSignal.any([assignment.signal, this.deadline.signal, this.halter.signal]);
    this.add({ type: "message", role: "user", text: assignment.prompt });
  }

  add(event: TranscriptEvent): void {
    if (event.type !== "notice") this.waitingOn = undefined;
    if (event.type === "tool-call") this.usage.toolCalls = (this.usage.toolCalls ?? 0) + 1;
    this.events.push(event);
    this.assignment.onEvent(event);
    if (event.type === "tool-call") this.openCalls.add(event.id);
    // A model call follows every tool call, so this is the last moment to save its cost.
    if (event.type === "tool-call" || event.type === "tool-result") this.haltIfOverCost();
    if (event.type === "tool-result") this.openCalls.delete(event.id);
  }

  say(text: string): void {
    if (text.trim()) this.add({ type: "message", role: "assistant", text });
  }

  /** Notes a retry. Its wait does not count towards the agent's timeout. */
  retrying(cause: string, waitMs = 0): void {
    this.add({ type: "notice", text: `Retrying: ${cause}` });
    this.waitingOn = cause;
    this.deadline.excuse(waitMs);
  }

  /** Counts the start of a model call, and halts the agent where that is one too many. */
  startTurn(): void {
    const { turns = Infinity } = this.assignment.limits;
    const taken = this.usage.turns ?? 0;
    if (this.haltIfOverCost()) return;
    if (taken >= turns) {
      this.halt({ status: "failed", reason: `reached the limit of ${turns} turns` });
    } else this.usage.turns = taken + 1;
  }

  /** Adds one model call's tokens and their cost. A last reply may pass the limit, and counts. */
  spend(tokens: Tokens, model?: string): void {
    this.haltIfOverCost();
    this.count(tokens, model);
    if (this.openCalls.size > 0) this.haltIfOverCost();
  }

  /** Adds what a CLI's final `total` holds beyond the calls that were seen one by one. */
  spendRest(total: Tokens, calls: number, model?: string): void {
    const seen = this.usage.tokens;
    const rest = tokensBeyond(total, seen ?? NO_TOKENS);
    if (seen && !Object.values(rest).some(Boolean)) return;
    asCalls(rest, calls - this.callsPaid).forEach((tokens) => this.count(tokens, model));
  }

  /** A round that no model answered cost nothing, which differs from an unknown cost. */
  spendNothingIfUnanswered(): void {
    if (this.usage.tokens || this.events.some(isModelReply)) return;
    Object.assign(this.usage, { tokens: NO_TOKENS, cost: 0 });
  }

  private count(tokens: Tokens, model: string | undefined = this.model): void {
    const { usage, assignment: { settings: { price } } } = this;
    const cost = costOf(tokens, { model, price });
    usage.cost = usage.tokens ? totalOf([usage.cost, cost]) : cost;
    usage.tokens = totalTokens([usage.tokens ?? NO_TOKENS, tokens]);
    this.callsPaid++;
  }

  private haltIfOverCost(): boolean {
    const { dollars = Infinity } = this.assignment.limits;
    const isOver = (this.usage.cost ?? 0) >= dollars;
    if (isOver) this.halt(overCost(dollars));
    return isOver;
  }

  /** Stops the agent. The first reason given is the one that counts. */
  halt(ending: Ending): void {
    this.halted ??= ending;
    this.halter.abort();
  }

  private interruption(): Ending | undefined {
    if (this.halted) return this.halted;
    if (this.assignment.signal.aborted) return CANCELLED;
    if (!this.deadline.signal.aborted) return undefined;
    return this.waitingOn
      ? { status: "error", reason: `timed out while retrying: ${this.waitingOn}`, transient: true }
      : { status: "failed", reason: `timed out after ${this.assignment.limits.seconds} s` };
  }

  /** The finished attempt. A limit or a signal overrules the `ending` that the adapter saw. */
  finish(ending: Ending): Attempt {
    const { events, model, version: agentVersion } = this;
    const usage = { ...this.usage, seconds: Number(this.deadline.elapsed.toFixed(3)) };
    return {
      ...this.interruption() ?? ending,
      guessedCost: this.guessedCost,
      transcript: {
        agent: this.assignment.settings.agent,
        agentVersion,
        model,
        events,
        lookups: [],
        usage,
      },
    };
  }

  /** Cancels the timeout, whether the adapter finished or threw. */
  close(): void {
    this.deadline.cancel();
  }
}

/** Runs `work` with a recorder, and gives its attempt. */
export async function recorded(
  assignment: Assignment,
  version: string,
  work: (recorder: Recorder) => Promise<Ending>,
): Promise<Attempt> {
  const recorder = new Recorder(assignment, version);
  try {
    return recorder.finish(await work(recorder));
  } finally {
    recorder.close();
  }
}
