import { z } from "zod";
import { sum } from "../../stats/summary.ts";
import { parseJsonLine } from "../../system/data/json_line.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import type { RunFolder } from "./run_folder.ts";

const LEDGER = "spending.jsonl";
const lineSchema = z.object({
  dollars: z.number().nonnegative(),
  /** The call's cost is unknown, and this is what was set aside for it. */
  reserved: z.boolean().optional(),
});

export type Charge = z.infer<typeof lineSchema>;

/** Calls run side by side only while each can have this many times the highest cost so far. */
const HEADROOM = 2;
/** Sums of dollars are not exact. */
const ROUNDING = 1e-9;

/** The cost of every call made for this run folder, those that ended in an error included. */
function chargesIn(folder: RunFolder): Charge[] {
  const lines = (readTextIfPresent(folder.path(LEDGER)) ?? "").split("\n");
  return lines.flatMap((line) => parseJsonLine(line, lineSchema) ?? []);
}

export interface Allowance {
  /** The most that this call may cost. */
  dollars: number;
  /** What to set aside if its cost stays unknown. */
  reserve: number;
  /** Must be called once the call is over, whatever it cost. */
  settle(charge?: Charge): void;
}

/** Keeps a run folder's spending under a limit: running calls never hold more than is left. */
export class Budget {
  spent = 0;
  #highestCost = 0;
  readonly #running = new Set<Allowance>();
  readonly #waiting: (() => void)[] = [];

  constructor(readonly folder: RunFolder, readonly limit: number = Infinity, readonly jobs = 1) {
    chargesIn(folder).forEach((charge) => this.#count(charge));
  }

  #count({ dollars, reserved }: Charge): void {
    this.spent += dollars;
    if (!reserved) this.#highestCost = Math.max(this.#highestCost, dollars);
  }

  /** What one more call can have of the money that no running call holds, if it can start now. */
  #share(cap: number): number | undefined {
    if (this.limit === Infinity) return cap;
    const running = [...this.#running];
    const free = this.limit - this.spent - sum(running.map(({ dollars }) => dollars));
    // With no cost known yet, a call holds all that there is, so it runs alone.
    const wanted = Math.min(cap, HEADROOM * this.#highestCost || Infinity);
    const places = Math.min(Math.floor(free / wanted), Math.max(1, this.jobs - running.length));
    if (places >= 1) return Math.min(cap, free / places);
    const fits = free > ROUNDING && free + ROUNDING >= Math.min(cap, this.#highestCost);
    return fits && running.length === 0 ? free : undefined;
  }

  /** Waits until one more call fits. `cap` is the call's own limit. Undefined: it never will. */
  async allow(subject: string, cap: number = Infinity): Promise<Allowance | undefined> {
    let dollars: number | undefined;
    while ((dollars = this.#share(cap)) === undefined) {
      if (this.#running.size === 0) return undefined;
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    const allowance: Allowance = {
      dollars,
      reserve: Number.isFinite(dollars) ? dollars : this.#highestCost,
      settle: (charge) => {
        this.#running.delete(allowance);
        if (charge) this.#count(charge);
        this.#waiting.splice(0).forEach((wake) => wake());
        if (charge?.dollars) this.folder.append(LEDGER, { for: subject, ...charge });
      },
    };
    this.#running.add(allowance);
    return allowance;
  }
}
