import { dataAt, isData, merged } from "../../../syntax/folding/data.ts";
import { UNREADABLE } from "../../../syntax/plain_data.ts";
import { COMPUTED } from "../../token_kind.ts";
import { leavesOf, memberText, type ModeToken, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

/** For each scale of a theme: the word in its custom properties, and its kind. */
const SCALES = new Map(Object.entries({
  colors: ["color", "color"],
  white: ["color-white", "color"],
  black: ["color-black", "color"],
  spacing: ["spacing", "spacing"],
  radius: ["radius", "radius"],
  fontSizes: ["font-size", "text"],
  lineHeights: ["line-height", "leading"],
  shadows: ["shadow", "shadow"],
  breakpoints: ["breakpoint", "breakpoint"],
  fontFamily: ["font-family", "font"],
  fontFamilyMonospace: ["font-family-monospace", "font"],
}));

const UNREAD_SHADES = Array(10).fill(UNREADABLE);

const OF_PRIMARY = [
  ..."0123456789",
  "filled",
  "filled-hover",
  "light",
  "light-hover",
  "light-color",
];

/** Mantine's stylesheet has these in blue, and its provider points them at the theme's primary colour. */
const primaryTokens = (primary: unknown): ModeToken[] =>
  primary === "blue" || primary === undefined ? [] : OF_PRIMARY.map((step) => ({
    name: `--mantine-primary-color-${step}`,
    kind: "color",
    value: typeof primary === "string" && primary !== UNREADABLE
      ? `var(--mantine-color-${primary}-${step})`
      : COMPUTED,
    written: {},
  }));

export const mantine: ThemeLibrary = {
  packages: ["@mantine/core"],
  makers: /^(?:createTheme|mergeThemeOverrides|mergeMantineTheme)$/,
  fits: (theme) =>
    "primaryColor" in theme && Object.values(dataAt(theme, "colors")).some(Array.isArray),
  make: (parts, exported) => merged([exported("@mantine/core", "DEFAULT_THEME"), ...parts]),
  tokens(theme, mode) {
    const colors = Object.fromEntries(
      Object.entries(dataAt(theme, "colors")).map((
        [name, shades],
      ) => [name, Array.isArray(shades) ? shades : UNREAD_SHADES]),
    );
    const scales = [...SCALES.keys()].map((key) => [key, key === "colors" ? colors : theme[key]]);
    // Before version 7, the theme's colours were no custom properties.
    const hasVariables = !("colorScheme" in theme);
    const tokens = leavesOf(Object.fromEntries(scales), mode).map(({ path, value }): ModeToken => {
      const [scale, ...rest] = path;
      const [word, kind] = SCALES.get(scale)!;
      const plain = String(value).replace(/calc\(([\d.-]+rem) \* var\(--mantine-scale\)\)/g, "$1");
      const token = tokenOf({ path, value: typeof value === "number" ? value : plain }, {
        prop: rest.join(".") || (kind === "color" ? scale : undefined),
        theme: memberText(["theme", ...path]),
      }, kind);
      return hasVariables ? { ...token, name: ["--mantine", word, ...rest].join("-") } : token;
    });
    const other = isData(theme.other) ? leavesOf(theme.other, mode, ["other"]) : [];
    return [
      ...tokens,
      ...hasVariables ? primaryTokens(theme.primaryColor) : [],
      ...other.map((leaf) => tokenOf(leaf, { theme: memberText(["theme", ...leaf.path]) })),
    ];
  },
  scales: ({ colors }) => [colors],
};
