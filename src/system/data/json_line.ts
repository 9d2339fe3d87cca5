import type { z } from "zod";

/** What a line of a log holds, unless it is cut short, or something that `schema` does not know. */
export function parseJsonLine<T>(line: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}
