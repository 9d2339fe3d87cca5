import { remembered } from "../system/collections/remember.ts";
import type { Styling } from "./styling.ts";
import { meaningOf } from "./tailwind/class_meaning.ts";

const COLOR_ROOTS = "bg|text|border|ring|fill|stroke|divide|outline|from|via|to";
const COLOR_CLASS = new RegExp(
  `(?<=["'\`\\s:])(?:${COLOR_ROOTS})-([a-z][a-z\\d-]*)(?=["'\`\\s/])`,
  "g",
);
const WHOLE_CLASS = new RegExp(`^(?:${COLOR_ROOTS})-([a-z][a-z\\d-]*)(?:/.*)?$`);
const ROLE = /primary|secondary|accent|brand|foreground|muted/;

const useOf = remembered((name) => new RegExp(`["'\`\\s:](?:${COLOR_ROOTS})-${name}["'\`\\s/]`));

/**
 * Whether a class that Tailwind does not know shows that its theme was not read: no colour of the
 * project's own is known, and yet many files use this one.
 */
export function namesUnreadColor(base: string, styling: Styling): boolean {
  const name = WHOLE_CLASS.exec(base)?.[1];
  return !!name &&
    !styling.theme.keys.entries().some(([key, { file }]) => file && key.startsWith("--color-")) &&
    styling.hasHabit(useOf(name)) &&
    // `text-md` is a slip for a size, which no background shares.
    (ROLE.test(name) || styling.filesMentioning(`bg-${name}`) > 0);
}

/** The first such class in `texts`, a package's files, that no stylesheet defines either. */
export function unreadColorClass(
  texts: Map<string, string>,
  styling: Styling,
): { text: string; file: string } | undefined {
  const { theme } = styling;
  const seen = new Set<string>();
  for (const [file, code] of theme.tailwind && !theme.prefix ? texts : []) {
    for (
      const text of /\.(?:[jt]sx|vue|svelte|html)$/.test(file) && code.match(COLOR_CLASS) || []
    ) {
      if (seen.has(text)) continue;
      seen.add(text);
      const isUnread = !meaningOf(text, theme).known && namesUnreadColor(text, styling) &&
        !styling.definitionOf(text) && !styling.importsClass(text);
      if (isUnread) return { text, file };
    }
  }
}
