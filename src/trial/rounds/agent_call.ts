import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Assignment, Attempt, Ending } from "../../agents/agent.ts";
import type { TranscriptEvent } from "../../agents/transcript.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { Player } from "../planning/configured_agent.ts";
import type { Studio } from "../run_context.ts";
import type { Site } from "../isolation/trial_folders.ts";
import { confinerFor, siteVariables } from "../workspace/agent_environment.ts";

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 120_000;

export const OVER_BUDGET = "the cost limit was reached";

/** A site that is ready for an agent. */
export interface Setting
  extends
    Partial<Pick<Assignment, "env" | "mcpServers" | "images" | "dsxCommand" | "groundTruth">> {
  site: Site;
  /** Called when the agent has gone, however it ended. */
  leave?(): void | Promise<void>;
}

export interface Call {
  /** For people. */
  label: string;
  /** Where in the run folder its result goes; its events and failed attempts go beside that. */
  path: string;
  player: Player;
  prompt: string;
  /** Gives a fresh site for each attempt. */
  setUp(): Promise<Setting>;
  /** Makes finished work durable. */
  keep(attempt: Attempt, setting: Setting): Promise<void>;
}

/** The command agent is the user's own program, and a hand-off runs elsewhere. */
export const isConfined = ({ agent }: Player): boolean =>
  !["command", "handoff"].includes(agent.id);

function eventText(event: TranscriptEvent): string {
  if (event.type === "tool-call") return `${event.name} ${JSON.stringify(event.input)}`;
  if (event.type === "tool-result") return `${event.failed ? "failed" : "result"}: ${event.output}`;
  if (event.type === "todos") {
    return `to do: ${event.items.filter((item) => !item.done).map((item) => item.text).join("; ")}`;
  }
  return event.type === "message" ? `${event.role}: ${event.text}` : event.text;
}

async function attemptOnce(
  studio: Studio,
  call: Call,
  budget: number,
  paid: (cost: number | null) => void,
): Promise<Ending> {
  const { player: { agent, settings, limits, env }, prompt, label } = call;
  const { recording: { folder }, options: { signal, listener } } = studio;
  const base = call.path.replace(/\.json$/, "");
  const events = `${base}.events.jsonl`;
  const setting = await call.setUp();
  const { site, leave, mcpServers: servers = {}, ...extras } = setting;
  const dollars = Math.min(limits.dollars ?? Infinity, budget);
  try {
    rmSync(folder.path(events), { force: true });
    let attempt = await agent.run({
      ...extras,
      settings,
      prompt,
      workspace: site.workspace,
      home: site.home,
      env: { ...siteVariables(site), ...setting.env, ...env },
      mcpServers: servers,
      limits: { ...limits, dollars: Number.isFinite(dollars) ? dollars : undefined },
      confine: isConfined(call.player)
        ? confinerFor(studio, site, { writable: agent.writes?.(), servers })
        : undefined,
      signal,
      onEvent(event) {
        try {
          folder.append(events, event);
        } catch {
          // The agent is being paid for. Saving its result will meet the same trouble, and say so.
        }
        listener.detail?.(folder.scrub(`[${label}] ${eventText(event)}`));
      },
    });
    const { cost } = attempt.transcript.usage;
    paid(cost);
    // The run's limit is not the agent's doing, so it must not count against the arm.
    if (attempt.status === "failed" && dollars === budget && (cost ?? 0) >= budget) {
      attempt = { ...attempt, status: "pending", reason: OVER_BUDGET };
    }
    if (attempt.status === "done" || attempt.status === "failed") await call.keep(attempt, setting);
    else {
      let n = 1;
      while (folder.has(`${base}.attempt-${n}.json`)) n++;
      folder.write(`${base}.attempt-${n}.json`, attempt);
    }
    rmSync(folder.path(events), { force: true });
    return attempt;
  } finally {
    await leave?.();
  }
}

/** Has an agent do one piece of work within the budget, and again after a passing error. */
export async function callAgent(studio: Studio, call: Call): Promise<Ending> {
  const { signal, listener } = studio.options;
  const { retries } = studio.plan.experiment;
  if (call.player.obstacle) throw call.player.obstacle;
  for (let tries = 0;; tries++) {
    const calm = studio.calmUntil - Date.now();
    if (calm > 0) await sleep(calm, undefined, { signal });
    const allowance = await studio.budget.allow(call.path);
    if (!allowance) return { status: "pending", reason: OVER_BUDGET };
    let cost: number | null = null;
    let ending: Ending;
    try {
      signal.throwIfAborted();
      studio.working.add(call.label);
      studio.showProgress();
      ending = await attemptOnce(studio, call, allowance.dollars, (paid) => cost = paid);
    } finally {
      studio.working.delete(call.label);
      allowance.settle(cost);
    }
    const { status, reason, transient } = ending;
    if (status !== "error" || !transient || tries >= retries) return { status, reason };
    const wait = Math.min(FIRST_WAIT_MS * 3 ** tries, LONGEST_WAIT_MS) * (0.75 + Math.random() / 4);
    studio.calmUntil = Math.max(studio.calmUntil, Date.now() + wait);
    listener.warn(
      `${call.label}: ${
        oneLine(studio.recording.folder.scrub(reason ?? ""), 200)
      }. Trying again in ${Math.round(wait / 1000)} s.`,
    );
  }
}
