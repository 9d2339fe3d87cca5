import { join } from "node:path";
import type { AgentSettings, Provenance } from "../agents/agent.ts";
import type { Catalog } from "../model/catalog.ts";
import { summary } from "../lookups/text/prose.ts";
import { resolveName } from "../lookups/resolve.ts";
import { seededRandom, shuffled } from "../stats/random.ts";
import { writeAtomic } from "../system/files/atomic.ts";
import { UserError } from "../system/errors.ts";
import { fingerprint } from "../system/hash.ts";
import { LIMITS } from "../system/limits.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { readTextIfPresent } from "../system/files/read.ts";
import { type Shift, shiftBetween } from "./contrast.ts";
import type { Intent } from "./intent_set.ts";
import { type Outcome, outcomeOf, type Scores, scoresOf } from "./metrics.ts";

export interface ChooserOptions extends AgentSettings {
  summaries?: boolean;
  /** Where a handed-off agent finds its prompt and leaves its reply. */
  folder: string;
}

export type ChooserResult =
  | { status: "pending"; prompt: string; reply: string }
  | Scores & {
    status: "done";
    agent: string;
    model?: string;
    provenance: Provenance;
    summaries: boolean;
    /** Intents that the reply left out. They count as misses. */
    unanswered: number;
    againstFind: Shift;
  };

const BATCH_SIZE = 50;
const SUMMARY_LENGTH = 90;

/** Needs are numbered afresh, as an id may give its answer away. */
function promptFor(intents: Intent[], catalog: Catalog, summaries?: boolean): string {
  const listing = catalog.components.filter(({ status, icon }) => status !== "deprecated" && !icon)
    .map(({ name, description }) =>
      oneLine(summaries && description ? `${name}: ${summary(description, SUMMARY_LENGTH)}` : name)
    );
  return [
    "Below are the components of a design system, then numbered needs. For each need, name up to",
    "three components that would meet it, the best first, or say none if nothing would.",
    "Use only this list, and no tools. Reply with one line a need and nothing else, such as:",
    "",
    "7: FirstChoice, SecondChoice",
    "8: none",
    "",
    "Components:",
    ...new Set(listing),
    "",
    "Needs:",
    ...intents.map(({ intent }, i) => `${i + 1}: ${oneLine(intent)}`),
    "",
  ].join("\n");
}

/** The names picked for each need, by its number. An invented name keeps its place. */
function picksIn(reply: string, catalog: Catalog): Map<number, string[]> {
  const picks = new Map<number, string[]>();
  for (const [, number, rest] of reply.matchAll(/^[ \t*-]*(\d+)\**[:.)](.*)$/gm)) {
    const names = rest.split(",").flatMap((pick) => pick.match(/\w(?:[\w.-]*\w)?/)?.[0] ?? [])
      .filter((name) => name.toLowerCase() !== "none").slice(0, 3);
    picks.set(
      Number(number),
      names.map((name) => resolveName(catalog, name)[0]?.component.name ?? name),
    );
  }
  return picks;
}

/** Scores a model that picks from the plain listing, on the intents of `found`. */
export async function runChooser(
  found: Outcome[],
  catalog: Catalog,
  { summaries = false, folder, ...settings }: ChooserOptions,
): Promise<ChooserResult> {
  const { agentNamed } = await import("../agents/agents.ts");
  const { askModel } = await import("../agents/ask.ts");
  const provenance = agentNamed(settings.agent).provenance(settings);
  const isHandedOff = settings.agent === "handoff";
  // A set's order may follow the listing's, or end with the needs that nothing meets.
  const intents = shuffled(found.map(({ intent }) => intent), seededRandom("chooser"));
  const picked = new Map<Intent, string[] | undefined>();
  while (intents.length > 0) {
    const batch = intents.splice(0, isHandedOff ? intents.length : BATCH_SIZE);
    const prompt = promptFor(batch, catalog, summaries);
    const stem = join(folder, `chooser-${fingerprint(prompt).slice(0, 8)}`);
    const files = { prompt: `${stem}.prompt.txt`, reply: `${stem}.reply.txt` };
    const reply = isHandedOff
      ? readTextIfPresent(files.reply, LIMITS.documentBytes)
      : await askModel(settings, prompt);
    if (reply === undefined) {
      writeAtomic(files.prompt, prompt);
      return { status: "pending", ...files };
    }
    const picks = picksIn(reply, catalog);
    if (picks.size === 0) {
      const source = isHandedOff ? files.reply : "the chooser's reply";
      throw new UserError(`Cannot use ${source}: no line is an answer ("${oneLine(reply, 80)}")`, {
        hint: "It should hold one line a need, such as: 7: Dialog, Drawer",
      });
    }
    batch.forEach((intent, i) => picked.set(intent, picks.get(i + 1)));
  }
  const outcomes = found.map(({ intent }) => {
    const names = picked.get(intent);
    // Naming anything is a claim that it will do, and silence is not a "none".
    return outcomeOf(intent, names ?? [], [names?.length !== 0]);
  });
  return {
    status: "done",
    agent: settings.agent,
    model: settings.model,
    provenance,
    summaries,
    ...scoresOf(outcomes),
    unanswered: [...picked.values()].filter((names) => !names).length,
    againstFind: shiftBetween(found, outcomes),
  };
}
