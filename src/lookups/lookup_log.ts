import { appendFileSync } from "node:fs";
import type { Answer } from "./answer.ts";

/** Notes a lookup in the file that DSX_LOOKUP_LOG names, so that a trial can tell what was asked. */
export function logLookup(tool: string, query: string, { results, answered, text }: Answer): void {
  const path = process.env.DSX_LOOKUP_LOG;
  if (!path) return;
  try {
    appendFileSync(path, `${JSON.stringify({ tool, query, results, answered, text })}\n`);
  } catch {
    // An agent's sandbox may forbid the write. The agent must get the same answer either way.
  }
}
