import { posix } from "node:path";
import type { Token, UsedDefinition } from "../../model/catalog.ts";
import { isTokenFile } from "../scripts/token_constants.ts";
import { isNamedForTheme } from "../theme_names.ts";
import type { PackageUse } from "./package_use.ts";

const OF_WHOLE_APP = /(?:^|\/)_?(?:app|globals?|index|main|root|layout|styles?)\.[^/]+$/i;

/** What code writes to use a token: its variable, or the constant that holds it. */
const mentionOf = ({ name, written }: Token): string =>
  (written?.constant ?? name).split(/[.[]/)[0];

/**
 * The files whose tokens serve one corner of the app: they lie among its components, and no code
 * outside their folder names any. A widget's values would be wrong advice elsewhere.
 */
export function confinedFiles(
  use: PackageUse,
  everywhere: PackageUse[],
  known: Token[],
): UsedDefinition[] {
  const bySource = Map.groupBy(known, ({ source }) => source);
  return [...bySource].flatMap(([from, tokens]): UsedDefinition | [] => {
    const text = use.texts.get(from);
    const isOfTheme = tokens.some(({ written }) => written && !written.constant && !written.sass) ||
      isTokenFile(from) || isNamedForTheme(from) || OF_WHOLE_APP.test(from);
    if (text === undefined || isOfTheme || /@(?:theme|tailwind)\b/.test(text)) return [];
    const folder = `${posix.dirname(from)}/`;
    const beside = [...use.texts.keys()].filter((path) => path.startsWith(folder));
    if (!use.isCorner(folder) || !beside.some((path) => /\.[jt]sx$/.test(path))) return [];
    const mentions = [...new Set(tokens.map(mentionOf))];
    const others = known.filter(({ source }) => source !== from);
    // One that another source has too overrides that for the whole page.
    const isShared = others.length === 0 || others.some((one) => mentions.includes(one.name)) ||
      everywhere.some(({ texts }) =>
        texts.entries().some(([path, code]) =>
          !path.startsWith(folder) && mentions.some((mention) => code.includes(mention))
        )
      );
    return isShared ? [] : { kind: "confined", from };
  });
}
