import type { Token } from "../../model/catalog.ts";
import { dataAt } from "../../syntax/folding/data.ts";
import { UNREADABLE } from "../../syntax/plain_data.ts";
import { MAY_PROVIDE, themesIn } from "../scripts/provided_themes.ts";
import type { ThemeReader } from "../scripts/theme_reader.ts";
import { OTHER_USE } from "../scripts/token_constants.ts";
import { COMPUTED } from "../token_kind.ts";
import type { PackageUse } from "./package_use.ts";

export interface UnreadTheme {
  file: string;
  /** How many colours of its own it is known to have, and how many of those have no value. */
  colors: number;
  computed: number;
}

/** A library works these out from a role's main colour, so they are no sign of a gap. */
const SHADE = /\.(?:light|dark|contrastText)$|^color\w+(?:Hover|Active|Bg|Border|Text|Outline)$/;
const MOSTLY = 2 / 3;

/** The theme that a package gives to a provider, if `tokens` have none or few of its values. */
export function unreadThemeOf(
  { texts }: PackageUse,
  tokens: Token[],
  reader: ThemeReader,
): UnreadTheme | undefined {
  const own = tokens.filter(({ written, source }) =>
    written && !written.sass && reader.sources.folders.has(source)
  );
  const colors = own.filter(({ kind, name, written }) =>
    kind === "color" && !written!.constant && !SHADE.test(name)
  );
  const computed = colors.filter(({ value }) => value === COMPUTED);
  if (computed.length > MOSTLY * colors.length && texts.has(computed[0].source)) {
    return { file: computed[0].source, colors: colors.length, computed: computed.length };
  }
  if (own.some(({ value }) => value !== COMPUTED)) return undefined;
  const scripts = [...texts].flatMap(([path, text]) =>
    MAY_PROVIDE.test(text) && !OTHER_USE.test(path) && reader.sources.script(path) || []
  );
  const hasGap = (theme: unknown): boolean => UNREADABLE in dataAt(theme);
  const lost = themesIn(scripts, reader).find(({ light, library, file }) =>
    // Any other provider's `theme` may be only the name of a mode.
    library.packages.length > 0 && hasGap(light) &&
    (reader.isMadeOfUnknown(light) ||
      !(reader.makerOf(light) && hasGap(reader.make(library, [], file, "light"))))
  );
  return lost && { file: lost.file, colors: 0, computed: 0 };
}
