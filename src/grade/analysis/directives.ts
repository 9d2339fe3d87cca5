import { withoutEarlier } from "../../check/compare.ts";
import type { FileFacts } from "../../model/facts.ts";
import { declaredModules } from "../../syntax/module_declarations.ts";
import { readScript } from "../../syntax/script.ts";

const DIRECTIVE =
  /@(?:ts|vue)-(?:ignore|expect-error|nocheck|skip)|^[\s*]*(?:(?:eslint|oxlint|stylelint)-disable|eslint\s+[\w@/-]+\s*:|biome-ignore|globals?\s+\w+\s*$|(?:v8|c8|istanbul|node:coverage) (?:ignore|disable))/;

export interface Directive {
  start: number;
  end: number;
  text: string;
}

type Source = Pick<FileFacts, "comments" | "script">;

function directivesIn({ comments, script }: Source): Directive[] {
  const found = comments.filter(({ value }) => DIRECTIVE.test(value))
    .map(({ start, end, value }) => ({ start, end, text: value.replace(/\s+/g, " ").trim() }));
  for (const { start, end, name } of script ? declaredModules(script) : []) {
    // Declaring a module makes an invented one compile. `*.svg` and its like describe real files.
    if (!name.startsWith("*.")) found.push({ start, end, text: `declare module "${name}"` });
  }
  return found;
}

/** What the agent wrote to silence the type checker, a linter or coverage. */
export function addedDirectives(now: Source, before?: Source): Directive[] {
  return withoutEarlier(directivesIn(now), before ? directivesIn(before) : [], [
    ({ text }) => text,
  ]);
}

/** The same, for a script that check has not read. */
export function addedDirectivesInScript(path: string, text: string, before?: string): Directive[] {
  const sourceOf = (code: string): Source => {
    const script = readScript(path, code);
    return { script, comments: script.comments };
  };
  return addedDirectives(sourceOf(text), before === undefined ? undefined : sourceOf(before));
}
