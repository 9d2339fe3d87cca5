import type { FileFacts } from "../../model/facts.ts";
import { type Finding, RULE_IDS, type RuleId } from "../finding.ts";
import { remember } from "../../system/collections/remember.ts";

export interface Suppression {
  file: string;
  line: number;
  /** Empty means every rule. */
  rules: RuleId[];
  /** Without one, the comment suppresses nothing. */
  reason: string;
  /** The first and last line that it covers. */
  covers: [number, number];
}

const DIRECTIVE = /^[\s*]*dsx-(?:ignore|disable)(-next-line|-line|-file)?(?![\w-])([^]*)/;

/** Reads `dsx-ignore RULE, RULE -- reason` comments. */
export function suppressionsIn(facts: FileFacts): Suppression[] {
  const { text, locate, path } = facts;
  if (!/dsx-(?:ignore|disable)/.test(text)) return [];
  const tags = Map.groupBy(facts.elements, ({ start }) => locate(start).line);
  return facts.comments.flatMap((comment) => {
    const [, scope, rest] = DIRECTIVE.exec(comment.value) ?? [];
    if (rest === undefined) return [];
    const [, named, reason] = /^([^]*?)(?:(?:\s--|:|\s[-–—]\s)([^]*))?$/.exec(rest)!;
    const words = named.split(/[\s,]+/).filter(Boolean);
    const rules = RULE_IDS.filter((id) => words.includes(id));
    // A misspelt rule must not turn into "every rule".
    if (words.length > 0 && rules.length === 0) return [];
    const { line, column } = locate(comment.start);
    const trailing = /[^\s{]/.test(text.slice(comment.start - column + 1, comment.start));
    const first = scope === "-line" || (trailing && !scope) ? line : locate(comment.end).line + 1;
    const tag = tags.get(first)?.[0];
    const last = tag ? locate(tag.openingEnd).line : first;
    const covers: [number, number] = scope === "-file" ? [1, Infinity] : [first, last];
    const unmarked = words.filter((word) => !rules.includes(word as RuleId)).join(" ");
    return [{ file: path, line, rules, reason: (reason ?? unmarked).trim(), covers }];
  });
}

/** Gives the comments that cover a finding. */
export function coveringComments(suppressions: Suppression[]): (finding: Finding) => Suppression[] {
  const everywhere = suppressions.filter(({ covers }) => covers[1] === Infinity);
  const byLine = new Map<number, Suppression[]>();
  for (const comment of suppressions) {
    const [first, last] = comment.covers;
    for (let line = first; line <= last && last !== Infinity; line++) {
      remember(byLine, line, () => []).push(comment);
    }
  }
  return ({ rule, line }) =>
    [...everywhere, ...byLine.get(line) ?? []].filter(({ rules }) =>
      rules.length === 0 || rules.includes(rule)
    );
}
