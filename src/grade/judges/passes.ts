import type { z } from "zod";
import { seededRandom, shuffled } from "../../stats/random.ts";
import { median } from "../../stats/summary.ts";
import { fingerprint } from "../../system/hash.ts";
import type { Result } from "../grader.ts";
import { rounded, unmeasured } from "../scoring.ts";

const PASSES = [1, 2, 3];
const FEWEST_USABLE = 2;
const MAX_REPLY_CHARACTERS = 200_000;

export type ReplyTo = (key: string) => string | undefined;

/** One of the times that a judge is asked the same question. */
export interface Pass {
  key: string;
  /** A hash of what is judged. It marks the prompt's sections, and a valid reply must quote it. */
  ticket: string;
  number: number;
}

/** `subject` is what is judged. The prompt's wording is left out, so rewording keeps recorded replies. */
export function passesOf(judge: string, seed: number, subject: string[]): Pass[] {
  return PASSES.map((number) => {
    const ticket = fingerprint(judge, String(seed), String(number), ...subject);
    return { key: `${judge}-${ticket}`, ticket, number };
  });
}

/** A seeded shuffle, rotated by one place for each pass, so that no item always comes first. */
export function orderIn<T>(pass: Pass, items: readonly T[], seed: string): T[] {
  const order = shuffled(items, seededRandom(seed));
  const turn = (pass.number - 1) % order.length;
  return [...order.slice(turn), ...order.slice(0, turn)];
}

export function replyForm(ticket: string, fields: Record<string, unknown>): string {
  const form = JSON.stringify({ ticket, ...fields }).replace(/"<([^>]+)>"/g, "<$1>");
  return `Change no file. End your reply with one JSON object of this form, with this ticket:\n\n${form}`;
}

/** The object that opens at `start`, if it closes. */
function objectAt(text: string, start: number): string | undefined {
  let depth = 0;
  for (const token of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token[0] === "{") depth++;
    if (token[0] === "}" && --depth === 0) return text.slice(start, start + token.index + 1);
  }
}

/** The last object in a reply that bears the pass's ticket and has the form that was asked for. */
export function verdictIn<T>(
  reply: string | undefined,
  pass: Pass,
  schema: z.ZodType<T>,
): T | undefined {
  const text = reply?.slice(-MAX_REPLY_CHARACTERS) ?? "";
  const starts = [...text.slice(0, Math.max(0, text.lastIndexOf(pass.ticket))).matchAll(/\{\s*"/g)];
  for (const { index } of starts.slice(-200).reverse()) {
    try {
      const data = JSON.parse(objectAt(text, index) ?? "null");
      const parsed = data?.ticket === pass.ticket ? schema.safeParse(data) : undefined;
      if (parsed?.success) return parsed.data;
    } catch {
      // Braces in prose or in quoted code.
    }
  }
}

export function tooFewReplies(
  usable: number,
  passes: Pass[],
  replyTo: ReplyTo,
): Result | undefined {
  if (usable >= FEWEST_USABLE) return undefined;
  const absent = passes.filter(({ key }) => replyTo(key) === undefined).length;
  const malformed = passes.length - absent - usable;
  return unmeasured(
    `The judge gave ${usable} usable of ${passes.length} replies ` +
      `(${absent} missing, ${malformed} not in the form that was asked for)`,
  );
}

export function medians(passes: readonly Record<string, number>[]): Record<string, number> {
  return Object.fromEntries(
    Object.keys(passes[0]).map((id) => [id, rounded(median(passes.map((pass) => pass[id])))]),
  );
}

/** The item whose value is nearest the median: its reasons are the ones that fit the score. */
export function typical<T>(items: readonly T[], valueOf: (item: T) => number): T {
  const middle = median(items.map(valueOf));
  const distance = (item: T): number => Math.abs(valueOf(item) - middle);
  return items.reduce((best, item) => distance(item) < distance(best) ? item : best);
}
