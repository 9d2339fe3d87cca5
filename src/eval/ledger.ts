import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { UserError } from "../system/errors.ts";
import { fingerprint } from "../system/hash.ts";
import { editFile } from "../system/files/edit_file.ts";
import { readTextIfPresent } from "../system/files/read.ts";
import { parseJsonLine } from "../system/data/json_line.ts";
import { requireKnownVersion, validate } from "../system/data/validate.ts";
import type { Intent, IntentSet } from "./intent_set.ts";

/** One ledger serves all the sets in a folder, so that it is committed and copied with them. */
export const LEDGER_FILE = "dsx-eval.ledger";
const LEDGER_VERSION = 1;
/** A set that shares more than this part of its intents with a tuned-on set is tuned on too. */
const SHARED_INTENTS = 0.2;

const about = {
  version: z.number(),
  at: z.string(),
  file: z.string(),
  set: z.string(),
  intents: z.number(),
};

const fingerprintsSchema = z.object({
  ranker: z.string(),
  lexicon: z.string(),
  aliases: z.string(),
  catalog: z.string(),
});

const registrationSchema = z.object({ ...about, event: z.literal("registered") });

const measurementSchema = z.object({
  ...about,
  event: z.literal("measured"),
  fingerprints: fingerprintsSchema,
  answerable: z.number(),
  top1: z.number(),
  top3: z.number(),
  heldOut: z.boolean(),
  missesShown: z.boolean(),
  /** By `intentKey`. */
  ranks: z.record(z.string(), z.number().nullable()),
});

const entrySchema = z.discriminatedUnion("event", [registrationSchema, measurementSchema]);

export type Fingerprints = z.output<typeof fingerprintsSchema>;
export type Registration = z.output<typeof registrationSchema>;
export type Measurement = z.output<typeof measurementSchema>;
export type Entry = Registration | Measurement;

export interface HoldOut {
  heldOut: boolean;
  label: "held out" | "tuned on" | "not registered" | "self-check";
  /** The dates and the cause, in a few words. */
  note: string;
}

export const intentKey = ({ intent }: Intent): string =>
  fingerprint(intent.toLowerCase()).slice(0, 8);

export const dayOf = ({ at }: Entry): string => at.slice(0, 10);

const ledgerPath = (set: IntentSet): string => join(dirname(set.path), LEDGER_FILE);

const ENTRY_START = '{"version":';

/** Where a last entry starts that a full disk cut short. Its command failed, so it never counted. */
function tornEntryIn(text: string): number | undefined {
  const start = text.trimEnd().lastIndexOf("\n") + 1;
  const line = text.slice(start).trimEnd();
  if (!line || !ENTRY_START.startsWith(line.slice(0, ENTRY_START.length))) return undefined;
  return parseJsonLine(line, z.unknown()) === undefined ? start : undefined;
}

export function readLedger(set: IntentSet): Entry[] {
  const path = ledgerPath(set);
  const hint = "Restore the ledger from version control. After a merge, keep both sides' lines.";
  const text = readTextIfPresent(path) ?? "";
  return text.slice(0, tornEntryIn(text)).split("\n").flatMap((line, i) => {
    if (!line.trim()) return [];
    let data: unknown;
    try {
      data = JSON.parse(line);
    } catch (cause) {
      throw new UserError(`Cannot read ${path}: line ${i + 1} is not valid JSON`, { hint, cause });
    }
    requireKnownVersion(data, LEDGER_VERSION, path);
    return [validate(entrySchema, data, `${path}, line ${i + 1}`, hint)];
  });
}

type Facts<Kind> = Omit<Kind, keyof typeof about>;

export function addToLedger(
  set: IntentSet,
  facts: Facts<Registration> | Facts<Measurement>,
): Entry {
  const entry = {
    version: LEDGER_VERSION,
    at: new Date().toISOString(),
    file: basename(set.path),
    set: set.fingerprint,
    intents: set.intents.length,
    ...facts,
  };
  editFile(ledgerPath(set), (text = "") => {
    const start = tornEntryIn(text) ?? text.length;
    // An editor may have dropped the last newline.
    const opening = start > 0 && text[start - 1] !== "\n" ? "\n" : "";
    return [{ start, end: text.length, text: `${opening}${JSON.stringify(entry)}\n` }];
  });
  return entry;
}

/** The set's registration, if it has one. Refuses a set that was edited after it was sealed. */
export function registrationOf(set: IntentSet, ledger: Entry[]): Registration | undefined {
  const registrations = ledger.filter((entry) => entry.event === "registered");
  const own = registrations.find(({ file }) => file === basename(set.path));
  if (own && own.set !== set.fingerprint) {
    throw new UserError(
      `Cannot use ${set.path}: it was sealed on ${dayOf(own)}, and edited since`,
      {
        hint: "Restore it. New intents are a new set: put them in another file, and register that.",
      },
    );
  }
  return own ?? registrations.find((registration) => registration.set === set.fingerprint);
}

export function measurementsOf(set: IntentSet, ledger: Entry[]): Measurement[] {
  return ledger.filter((entry) => entry.event === "measured")
    .filter((entry) => entry.set === set.fingerprint);
}

export function whatChanged(before: Fingerprints, now: Fingerprints): (keyof Fingerprints)[] {
  return fingerprintsSchema.keyof().options.filter((part) => before[part] !== now[part]);
}

/** Held out until the ranker, lexicon or aliases change after its misses were shown; then never again. */
export function holdOutOf(set: IntentSet, ledger: Entry[], now: Fingerprints): HoldOut {
  const registration = registrationOf(set, ledger);
  const keys = set.intents.map(intentKey);
  const related = ledger.filter((entry) => entry.event === "measured").filter(({ ranks }) =>
    keys.filter((key) => key in ranks).length > SHARED_INTENTS * keys.length
  );
  const since = related.slice(related.findIndex(({ missesShown }) => missesShown));
  const shown = since[0]?.missesShown ? since[0] : undefined;
  const changed = !shown ? undefined : [...since.map((entry) => entry.fingerprints), now]
    .flatMap((later) => whatChanged(shown.fingerprints, later)).find((part) => part !== "catalog");
  if (shown && changed) {
    const note = `the ${changed} changed after its misses were shown on ${dayOf(shown)}`;
    return { heldOut: false, label: "tuned on", note };
  }
  if (!registration) {
    return { heldOut: false, label: "not registered", note: "nothing shows that it is held out" };
  }
  const seen = shown ? `; misses shown on ${dayOf(shown)}, nothing changed since` : "";
  return { heldOut: true, label: "held out", note: `sealed on ${dayOf(registration)}${seen}` };
}
