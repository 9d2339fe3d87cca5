import { dataAt, merged } from "../../../syntax/folding/data.ts";
import { fallbackIn } from "../../css/css_value.ts";
import { isDesignValue, leavesOf, memberText, nameOf, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

const SCALES = ["fontFamily", "fontSize", "fontWeight", "lineHeight", "radius", "zIndex"];

/** Joy UI's themes look like MUI's, but have other roles and defaults, each a custom property. */
export const joy: ThemeLibrary = {
  packages: ["@mui/joy"],
  makers: /^extendTheme$/,
  make(parts, exported) {
    const extendTheme = exported("@mui/joy/styles", "extendTheme");
    return merged([dataAt(typeof extendTheme === "function" && extendTheme()), ...parts]);
  },
  tokens(theme, mode) {
    const scales = Object.fromEntries(SCALES.map((name) => [name, dataAt(theme, name)]));
    const palette = dataAt(theme, "colorSchemes", mode, "palette");
    const leaves = leavesOf({ palette, ...scales }, mode)
      .filter(({ path }) => !/Channel$|^mode$/.test(path.at(-1)!));
    const variableOf = (path: string[]): string =>
      `var(--${[theme.cssVarPrefix ?? "joy", ...path].filter(Boolean).join("-")})`;
    const values = new Map(leaves.map(({ path, value }) => [variableOf(path), value]));
    return leaves.map(({ path, value }) => {
      const named = String(value).replace(/,.*/, ")");
      return tokenOf({ path, value: values.get(named) ?? fallbackIn(String(value)) }, {
        css: variableOf(path),
        prop: nameOf(path.slice(1)),
        theme: memberText(["theme", "vars", ...path]),
      });
    }).filter(isDesignValue);
  },
};
