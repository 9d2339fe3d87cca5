import { z } from "zod";
import { messageOf, UserError } from "../../../system/errors.ts";
import { oneLine } from "../../../system/text/plain_text.ts";
import type { Reporter } from "../../../model/entry.ts";

function problemOf(error: unknown): string {
  if (!(error instanceof z.ZodError)) return messageOf(error);
  const [{ path, message }] = error.issues;
  return `${path.length > 0 ? `${path.join(".")}: ` : ""}${
    message.replace(/^Invalid input: /, "")
  }`;
}

/** A failure that is about the whole source, though it showed while reading one entry. */
export class SourceError extends UserError {}

/** Reads each item. A bad one is left out with a warning; if all are bad, the source fails. */
export async function readEach<T>(
  items: [label: string, item: unknown][],
  source: string,
  reporter: Reporter,
  read: (item: unknown, label: string) => T | Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  const problems: string[] = [];
  const BATCH = 8;
  for (let start = 0; start < items.length; start += BATCH) {
    reporter.progress(`Reading ${source}: ${start} of ${items.length}`);
    const batch = items.slice(start, start + BATCH);
    const outcomes = await Promise.allSettled(
      batch.map(async ([label, item]) => await read(item, label)),
    );
    outcomes.forEach((outcome, i) => {
      if (outcome.status === "fulfilled") return results.push(outcome.value);
      if (outcome.reason instanceof SourceError) throw outcome.reason;
      problems.push(`${oneLine(batch[i][0], 80)} (${oneLine(problemOf(outcome.reason), 200)})`);
    });
  }
  if (results.length === 0 && problems.length > 0) {
    throw new UserError(
      `Cannot use ${source}: none of its entries can be read, such as ${problems[0]}`,
      {
        hint: "Generate it again, and keep the files that it refers to beside it.",
      },
    );
  }
  for (const problem of problems) reporter.warn(`${source}: left out ${problem}`);
  return results;
}
