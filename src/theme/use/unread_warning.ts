import { dependenciesAround } from "../../project/packages.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { count } from "../../system/text/plain_text.ts";
import { Styling } from "../styling.ts";
import type { ThemeSources } from "../theme_sources.ts";
import { unreadColorClass } from "../unread_colors.ts";
import type { Reference } from "./reference.ts";
import type { Coverage } from "./tokens_by_use.ts";

/** Less than this is a few slips in the code, or values that a library sets on one element. */
const WORTH_A_WORD = { references: 8, names: 4, files: 2, share: 0.2 };

const NOUNS: Record<Reference["kind"], string> = {
  property: "custom properties",
  variable: "Sass or Less variables",
  theme: "theme values",
  constant: "style constants",
  name: "token names",
};

/** Says which kind of reference the tokens leave most unanswered, if that is a real share of them. */
export function unreadReferences(coverage: Coverage[]): string | undefined {
  const read = coverage.flatMap((one) => one.read);
  const [worst] = groupsOf(coverage.flatMap((one) => one.unread), ({ kind }) => kind)
    .map((unread) => ({
      unread,
      names: groupsOf(unread, ({ text }) => text).sort((a, b) => b.length - a.length),
      total: unread.length + read.filter(({ kind }) => kind === unread[0].kind).length,
    })).filter(({ unread, names, total }) =>
      unread.length >= Math.max(WORTH_A_WORD.references, WORTH_A_WORD.share * total) &&
      names.length >= WORTH_A_WORD.names &&
      new Set(unread.map(({ file }) => file)).size >= WORTH_A_WORD.files
    ).sort((a, b) => b.unread.length - a.unread.length);
  if (!worst) return undefined;
  const { kind, text, file } = worst.names[0][0];
  return `Found no token for ${worst.unread.length} of the code's ${count(worst.total, "use")} of ${
    NOUNS[kind]
  }, such as ${text} in ${file}`;
}

/** Says which provider's theme was not read, or mostly not. */
export function unreadProvided(coverage: Coverage[]): string | undefined {
  const unreadTheme = coverage.find((one) => one.unreadTheme)?.unreadTheme;
  if (!unreadTheme) return undefined;
  const { file, colors, computed } = unreadTheme;
  return computed === 0
    ? `The theme in ${file} cannot be read without running it`
    : `Of the ${
      count(colors, "colour")
    } of the theme in ${file}, ${computed} cannot be read without running it`;
}

/** Says which class shows that a package's Tailwind theme was not read, and what helps. */
export function unreadTailwind(
  coverage: Coverage[],
  sources: ThemeSources,
): { problem: string; advice: string } | undefined {
  for (const { home, texts } of coverage) {
    const hasTailwind = dependenciesAround(sources.folders, home).includes("tailwindcss");
    const styling = hasTailwind && new Styling(sources, home);
    const found = styling && unreadColorClass(texts, styling);
    if (!found) continue;
    const advice = styling.setup?.config
      ? "To run its config: dsx check --run-config"
      : "Name its stylesheet under check.stylesheets in dsx.json";
    const problem = "Found none of the Tailwind theme's own colours, though many files use one, " +
      `such as ${found.text} in ${found.file}`;
    return { problem, advice };
  }
}
