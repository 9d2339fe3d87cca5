import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Assignment, Attempt, Ending } from "../../agents/agent.ts";
import { isFinished } from "../../agents/endings.ts";
import { isModelReply, type TranscriptEvent } from "../../agents/transcript.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { ConfiguredAgent } from "../planning/configured_agent.ts";
import type { Allowance, Charge } from "../recording/budget.ts";
import type { RunContext } from "../run_context.ts";
import type { TrialFolders } from "../isolation/trial_folders.ts";
import { confinerFor, trialVariables } from "../workspace/agent_environment.ts";

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 120_000;

export const OVER_BUDGET = "the cost limit was reached";

/** Folders that are ready for an agent, and what it is given with them. */
export interface AttemptSetup extends
  Partial<
    Pick<Assignment, "env" | "mcpServers" | "images" | "dsxCommand" | "programs" | "groundTruth">
  > {
  folders: TrialFolders;
  /** Files outside its folders that it must be able to run. */
  scripts?: string[];
  /** Called when the agent has exited, however it ended. */
  cleanUp?(): void | Promise<void>;
}

export interface Call {
  /** Names the call in progress lines and warnings. */
  label: string;
  /** Where in the run folder its result goes; its events and failed attempts go beside that. */
  path: string;
  agent: ConfiguredAgent;
  prompt: string;
  /** Gives fresh folders for each attempt. */
  setUp(): Promise<AttemptSetup>;
  /** Writes a finished attempt to the run folder. */
  saveResult(attempt: Attempt, prepared: AttemptSetup): Promise<void>;
}

function eventText(event: TranscriptEvent): string {
  if (event.type === "tool-call") return `${event.name} ${JSON.stringify(event.input)}`;
  if (event.type === "tool-result") return `${event.failed ? "failed" : "result"}: ${event.output}`;
  if (event.type === "todos") {
    return `to do: ${event.items.filter((item) => !item.done).map((item) => item.text).join("; ")}`;
  }
  return event.type === "message" ? `${event.role}: ${event.text}` : event.text;
}

/** What an attempt takes from the budget. Work of unknown cost takes all that it was allowed. */
function chargeFor(attempt: Attempt, { reserve }: Allowance): Charge | undefined {
  const { status, guessedCost, transcript: { usage: { cost }, events } } = attempt;
  if (cost !== null) return { dollars: cost };
  if (guessedCost !== undefined) return { dollars: guessedCost };
  const worked = isFinished({ status }) || events.some(isModelReply);
  return worked ? { dollars: reserve, reserved: true } : undefined;
}

async function attemptOnce(
  runContext: RunContext,
  call: Call,
  dollars: number,
  onEnd: (attempt: Attempt) => void,
): Promise<Ending> {
  const { agent: { adapter, settings, limits, env }, prompt, label } = call;
  const { recording: { folder }, options: { signal, listener } } = runContext;
  const base = call.path.replace(/\.json$/, "");
  const events = `${base}.events.jsonl`;
  const prepared = await call.setUp();
  const { folders, cleanUp, scripts, mcpServers: servers = {}, ...extras } = prepared;
  try {
    rmSync(folder.path(events), { force: true });
    let attempt = await adapter.run({
      ...extras,
      settings,
      prompt,
      workspace: folders.workspace,
      home: folders.home,
      env: { ...trialVariables(folders), ...prepared.env, ...env },
      mcpServers: servers,
      limits: { ...limits, dollars: Number.isFinite(dollars) ? dollars : undefined },
      confine: adapter.external
        ? undefined
        : confinerFor(runContext, folders, { writable: adapter.writes?.(), servers, scripts }),
      signal,
      onEvent(event) {
        try {
          folder.append(events, event);
        } catch {
          // A failed write must not stop a paid agent. Saving its result fails too, and reports it.
        }
        listener.detail?.(folder.scrub(`[${label}] ${eventText(event)}`));
      },
    });
    onEnd(attempt);
    // The run's limit is not the agent's doing, so it must not count against the arm.
    if (attempt.overCost && dollars !== limits.dollars) {
      attempt = { ...attempt, status: "pending", reason: OVER_BUDGET };
    }
    if (isFinished(attempt)) {
      await call.saveResult(attempt, prepared);
    } else {
      let n = 1;
      while (folder.has(`${base}.attempt-${n}.json`)) n++;
      folder.write(`${base}.attempt-${n}.json`, attempt);
    }
    rmSync(folder.path(events), { force: true });
    return attempt;
  } finally {
    await cleanUp?.();
  }
}

/** Has an agent do one piece of work within the budget, and again after a transient error. */
export async function callAgent(runContext: RunContext, call: Call): Promise<Ending> {
  const { signal, listener } = runContext.options;
  const { retries } = runContext.plan.experiment;
  const { setupError, limits, adapter } = call.agent;
  if (setupError) throw setupError;
  for (let tries = 0;; tries++) {
    const pause = runContext.pausedUntil - Date.now();
    if (pause > 0) await sleep(pause, undefined, { signal });
    const allowance = await runContext.budget.allow(call.path, limits.dollars);
    if (!allowance) return { status: "pending", reason: OVER_BUDGET };
    let charge: Charge | undefined;
    let ending: Ending;
    try {
      signal.throwIfAborted();
      runContext.working.add(call.label);
      runContext.showProgress();
      ending = await attemptOnce(runContext, call, allowance.dollars, (attempt) => {
        if (!adapter.external) charge = chargeFor(attempt, allowance);
      });
    } finally {
      runContext.working.delete(call.label);
      allowance.settle(charge);
    }
    if (charge?.reserved && runContext.budget.limit !== Infinity) {
      listener.warn(
        `${call.label}: its cost is unknown, so the $${charge.dollars.toFixed(2)} that it was ` +
          "allowed count towards --max-cost. An arm's maxRoundCost lowers that.",
      );
    }
    const { status, reason, transient } = ending;
    if (status !== "error" || !transient || tries >= retries) return { status, reason };
    const wait = Math.min(FIRST_WAIT_MS * 3 ** tries, LONGEST_WAIT_MS) * (0.75 + Math.random() / 4);
    runContext.pausedUntil = Math.max(runContext.pausedUntil, Date.now() + wait);
    listener.warn(
      `${call.label}: ${
        oneLine(runContext.recording.folder.scrub(reason ?? ""), 200)
      }. Trying again in ${Math.round(wait / 1000)} s.`,
    );
  }
}
