import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { UserError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { withoutFence } from "../text/code_fences.ts";
import { oddSpaceHint } from "./pasted.ts";
import { readText } from "../files/read.ts";

export function tooDeep(name: string): UserError {
  return new UserError(`Cannot read ${name}: it is nested over ${LIMITS.nesting} levels deep`, {
    hint: "Check that it is the right file, or flatten it.",
  });
}

/** Refuses data that would overflow the stack of whatever walks it next. */
export function limitNesting<T>(data: T, name: string): T {
  const isNested = (value: unknown): value is object => typeof value === "object" && value !== null;
  let level: object[] = isNested(data) ? [data] : [];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth >= LIMITS.nesting) throw tooDeep(name);
    const next = new Set<object>();
    for (const parent of level) {
      for (const child of Object.values(parent)) if (isNested(child)) next.add(child);
    }
    level = [...next];
  }
  return data;
}

function parseLeniently(text: string, name: string): unknown {
  if (!text.trim()) {
    throw new UserError(`Cannot read ${name}: it is empty`, { hint: "It should hold JSON." });
  }
  const errors: ParseError[] = [];
  let data: unknown;
  try {
    data = parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    throw error instanceof RangeError ? tooDeep(name) : error;
  }
  if (errors.length === 0) return data;
  const [{ error, offset }] = errors;
  const before = text.slice(0, offset).split("\n");
  const place = `line ${before.length}, column ${before.at(-1)!.length + 1}`;
  const problem = printParseErrorCode(error).replace(/\B[A-Z]/g, " $&").toLowerCase();
  throw new UserError(`Cannot read ${name}: it is not valid JSON (${problem} at ${place})`, {
    hint: /^[“”‘’']/.test(text.slice(offset))
      ? 'JSON needs straight double quotes: ".'
      : oddSpaceHint(text.slice(0, offset + 1)) ?? "Correct the file there, or generate it again.",
  });
}

/** Parses JSON, with comments and trailing commas allowed. `name` is for messages. */
export function parseJson(text: string, name: string): unknown {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    data = parseLeniently(withoutFence(text), name);
  }
  return limitNesting(data, name);
}

export function readJson(path: string, maxBytes?: number): unknown {
  return parseJson(readText(path, maxBytes), path);
}
