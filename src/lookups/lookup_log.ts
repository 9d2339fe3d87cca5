import { appendFileSync } from "node:fs";
import type { Answer } from "./answer.ts";

type Outcome = Partial<Pick<Answer, "results" | "answered" | "text">> & { failed?: boolean };

/** Notes a lookup in the file that DSX_LOOKUP_LOG names, so that a trial can tell what was asked. */
export function logLookup(
  tool: string,
  query: string,
  { results, answered, text, failed }: Outcome,
  { DSX_LOOKUP_LOG: path, DSX_LOOKUP_SOURCE: source }: Record<string, string | undefined> =
    process.env,
): void {
  if (!path) return;
  const line = { tool, query, results, answered, failed, source, text };
  try {
    appendFileSync(path, `${JSON.stringify(line)}\n`);
  } catch {
    // An agent's sandbox may forbid the write. The agent must get the same answer either way.
  }
}
