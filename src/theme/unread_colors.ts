import { remember, remembered } from "../system/collections/remember.ts";
import type { Styling } from "./styling.ts";
import { meaningOf } from "./tailwind/class_meaning.ts";
import type { Theme } from "./tailwind/theme.ts";

const COLOR_ROOTS = "bg|text|border|ring|fill|stroke|divide|outline|from|via|to";
const COLOR_CLASS = new RegExp(
  `(?<=["'\`\\s:])(?:${COLOR_ROOTS})-([a-z][a-z\\d-]*)(?=["'\`\\s/])`,
  "g",
);
const WHOLE_CLASS = new RegExp(`^(?:${COLOR_ROOTS})-([a-z][a-z\\d-]*)(?:/.*)?$`);
const ROLE = /primary|secondary|accent|brand|foreground|muted/;

const useOf = remembered((name) => new RegExp(`["'\`\\s:](?:${COLOR_ROOTS})-${name}["'\`\\s/]`));

const hasOwnColors = ({ keys }: Theme): boolean =>
  keys.entries().some(([key, { file }]) => file && key.startsWith("--color-"));

/**
 * Whether a class that Tailwind does not know shows that its theme was not read: no colour of the
 * project's own is known, and yet many files use this one.
 */
function namesUnreadColor(base: string, styling: Styling): boolean {
  const name = WHOLE_CLASS.exec(base)?.[1];
  return !!name &&
    !hasOwnColors(styling.theme) &&
    styling.hasHabit(useOf(name)) &&
    // `text-md` is a slip for a size, which no background shares.
    (ROLE.test(name) || styling.filesMentioning(`bg-${name}`) > 0);
}

const hasUnread = new WeakMap<Styling, boolean>();

/** Whether `base` may be a colour of a theme that was not read. One class that shows it speaks for the rarer ones. */
export function mayBeUnreadColor(base: string, styling: Styling): boolean {
  if (!WHOLE_CLASS.test(base) || hasOwnColors(styling.theme)) return false;
  return namesUnreadColor(base, styling) ||
    remember(
      hasUnread,
      styling,
      () => styling.matchesOf(COLOR_CLASS).values().some((text) => isUnread(text, styling)),
    );
}

const isUnread = (text: string, styling: Styling): boolean =>
  !meaningOf(text, styling.theme).known && namesUnreadColor(text, styling) &&
  !styling.definitionOf(text) && !styling.importsClass(text);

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
      if (isUnread(text, styling)) return { text, file };
    }
  }
}
