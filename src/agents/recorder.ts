import { Deadline } from "../system/process/deadline.ts";
import type { Assignment, Attempt, Ending } from "./agent.ts";
import { CANCELLED } from "./endings.ts";
import { costOf } from "./price.ts";
import type { Tokens, TranscriptEvent, Usage } from "./transcript.ts";
import { totalTokens, UNKNOWN_USAGE } from "./usage.ts";

/** Builds an agent's transcript as it works, and stops it at its limits of time and turns. */
export class Recorder {
  readonly usage: Usage = { ...UNKNOWN_USAGE };
  model?: string;
  /** Fires when the agent must stop: the user's signal, the deadline or `halt`. */
  readonly signal: AbortSignal;
  private readonly events: TranscriptEvent[] = [];
  private readonly deadline: Deadline;
  private readonly halter = new AbortController();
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
    if (taken >= turns) {
      this.halt({ status: "failed", reason: `reached the limit of ${turns} turns` });
    } else this.usage.turns = taken + 1;
  }

  /** Adds one model call's tokens and their cost. */
  spend(tokens: Tokens): void {
    this.usage.tokens = totalTokens(this.usage.tokens ? [this.usage.tokens, tokens] : [tokens]);
    const cost = costOf(tokens, { ...this.assignment.settings, model: this.model });
    this.usage.cost = cost === null ? null : (this.usage.cost ?? 0) + cost;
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
