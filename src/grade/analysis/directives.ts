import type { Comment, Program } from "oxc-parser";
import { withoutEarlier } from "../../check/compare.ts";

const DIRECTIVE =
  /@ts-(?:ignore|expect-error|nocheck)|^[\s*]*(?:(?:eslint|oxlint|stylelint)-disable|eslint\s+[\w@/-]+\s*:|biome-ignore|globals?\s+\w+\s*$|(?:v8|c8|istanbul|node:coverage) (?:ignore|disable))/;

export interface Directive {
  start: number;
  end: number;
  text: string;
}

interface Source {
  comments: readonly Pick<Comment, "start" | "end" | "value">[];
  program?: Program;
}

function directivesIn({ comments, program }: Source): Directive[] {
  const found = comments.filter(({ value }) => DIRECTIVE.test(value))
    .map(({ start, end, value }) => ({ start, end, text: value.replace(/\s+/g, " ").trim() }));
  for (const node of program?.body ?? []) {
    // It makes an invented module or export compile. `*.svg` and its like describe real files.
    if (node.type !== "TSModuleDeclaration" || node.id.type !== "Literal") continue;
    if (node.id.value.startsWith("*.")) continue;
    found.push({ start: node.start, end: node.end, text: `declare module "${node.id.value}"` });
  }
  return found;
}

/** What the agent wrote to silence the type checker, a linter or coverage. */
export function addedDirectives(now: Source, before?: Source): Directive[] {
  return withoutEarlier(directivesIn(now), before ? directivesIn(before) : [], [
    ({ text }) => text,
  ]);
}
