import type { DataAnswer } from "../lookups/answer.ts";
import { logLookup } from "../lookups/lookup_log.ts";
import { print, printJson } from "./output.ts";

export interface LookupFlags {
  catalog?: string;
  json?: boolean;
}

/** Prints a view as text or JSON, and logs what the reader got. */
export function printAnswer(tool: string, query: string, answer: DataAnswer, json = false): void {
  logLookup(tool, query, json ? { ...answer, text: JSON.stringify(answer.data) } : answer);
  if (json) printJson(answer.data);
  else print(answer.text);
}
