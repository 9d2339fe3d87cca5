import { dataAt, merged } from "../../../syntax/folding/data.ts";
import { isDesignValue, leavesOf, memberText, nameOf, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

/** Parts of a theme that style components, and name no value. */
export const STYLES =
  /^(?:components|overrides|styles|variants|globalCss|buttons|utils|\w+Variants)$/;

/** A theme of the app's own shape. `prop` gives the name that style props know a member by. */
function ofAnyShape(packages: string[], prop?: (path: string[]) => string): ThemeLibrary {
  return {
    packages,
    makers: /^(?:createTheme|extendTheme|createStitches|createTamagui|createTokens|makeTheme)$/,
    make: (parts) => merged(parts),
    tokens(theme, mode) {
      const holder = dataAt(
        theme,
        ...theme.theme ? ["theme"] : theme.tokens && prop ? ["tokens"] : [],
      );
      const scales = Object.entries(holder).filter(([key]) => !STYLES.test(key));
      return leavesOf(Object.fromEntries(scales), mode).map((leaf) =>
        tokenOf(leaf, {
          prop: leaf.path.length > 1 ? prop?.(leaf.path.slice(1)) : undefined,
          theme: memberText(["theme", ...leaf.path]),
        })
      ).filter(isDesignValue);
    },
  };
}

/** What any other provider is given, as with styled-components, Emotion or React Native Paper. */
export const plain: ThemeLibrary = ofAnyShape([]);

export const navigation: ThemeLibrary = ofAnyShape(["@react-navigation/native"]);

export const namedScales: ThemeLibrary = ofAnyShape(
  ["theme-ui", "@shopify/restyle", "native-base", "@xstyled/styled-components", "@xstyled/emotion"],
  nameOf,
);

export const dollarScales: ThemeLibrary = ofAnyShape(
  ["@stitches/react", "@stitches/core", "tamagui", "@tamagui/core"],
  (path) => `$${nameOf(path).replace(/^\$/, "")}`,
);
