import { z } from "zod";
import { parseJsonLine } from "../../system/data/json_line.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import type { RunFolder } from "./run_folder.ts";

const LEDGER = "spending.jsonl";
const lineSchema = z.object({ dollars: z.number().nonnegative() });

/** The cost of every call made for this run folder, those that ended in an error included. */
function spendingIn(folder: RunFolder): number[] {
  const lines = (readTextIfPresent(folder.path(LEDGER)) ?? "").split("\n");
  return lines.flatMap((line) => parseJsonLine(line, lineSchema)?.dollars ?? []);
}

export interface Allowance {
  /** The most that this call may cost. */
  dollars: number;
  /** Must be called once the call is over, whatever it cost. */
  settle(cost: number | null): void;
}

/** Keeps a run folder's spending under a limit, however many agents work at once. */
export class Budget {
  spent = 0;
  #highestCost = 0;
  #running = 0;
  #waiting: (() => void)[] = [];

  constructor(readonly folder: RunFolder, readonly limit: number = Infinity) {
    spendingIn(folder).forEach((dollars) => this.#count(dollars));
  }

  #count(dollars: number): void {
    this.spent += dollars;
    this.#highestCost = Math.max(this.#highestCost, dollars);
  }

  /** Waits until one more call fits, each being taken to cost as much as the costliest so far. */
  async allow(subject: string): Promise<Allowance | undefined> {
    while (this.limit !== Infinity) {
      const fits = this.spent < this.limit &&
        this.spent + this.#highestCost * (this.#running + 1) <= this.limit;
      // Calls run one at a time until the cost of one is known.
      if (fits && (this.#highestCost > 0 || this.#running === 0)) break;
      if (this.#running === 0) return undefined;
      await new Promise<void>((wake) => this.#waiting.push(wake));
    }
    const dollars = this.limit - this.spent - this.#highestCost * this.#running++;
    return {
      dollars,
      settle: (cost) => {
        this.#running--;
        this.#count(cost ?? 0);
        this.#waiting.splice(0).forEach((wake) => wake());
        if (cost) this.folder.append(LEDGER, { for: subject, dollars: cost });
      },
    };
  }
}
