import { type Data, dataAt, merged } from "../../../syntax/folding/data.ts";
import type { Mode } from "../../../syntax/folding/folding.ts";
import { kebabCase } from "../../../system/text/names.ts";
import { isDesignValue, leavesOf, type ModeToken, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

// Libraries for Vue whose plugin turns the colours that it is given into custom properties.

function colorTokens(colors: Data, mode: Mode, inCss: (name: string) => string): ModeToken[] {
  return leavesOf(colors, mode, ["colors"]).filter(({ path }) => path.length === 2)
    .map((leaf) => tokenOf(leaf, { css: inCss(leaf.path[1]) }, "color")).filter(isDesignValue);
}

export const vuetify: ThemeLibrary = {
  packages: ["vuetify"],
  makers: /^createVuetify$/,
  make: (parts) => merged(parts),
  tokens(options, mode) {
    const themes = Object.entries(dataAt(options, "theme", "themes"));
    const isDark = ([name, theme]: [string, unknown]): boolean =>
      (dataAt(theme).dark ?? name === "dark") === true;
    const [, theme] = themes.find((one) => isDark(one) === (mode === "dark")) ?? themes[0] ?? [];
    // Its properties hold the three channels alone.
    return colorTokens(dataAt(theme, "colors"), mode, (name) => `rgb(var(--v-theme-${name}))`);
  },
};

export const vuestic: ThemeLibrary = {
  packages: ["vuestic-ui"],
  makers: /^(?:createVuestic(?:Essential)?|defineVuesticConfig)$/,
  make: (parts) => merged(parts.map((part) => dataAt(part).config ?? part)),
  tokens({ colors }, mode) {
    const all = merged([dataAt(colors, "presets", mode), dataAt(colors, "variables")]);
    return colorTokens(all, mode, (name) => `var(--va-${kebabCase(name)})`);
  },
};

/** Its other colours come from its Sass, which `brand` overrides while the app runs. */
export const quasar: ThemeLibrary = {
  packages: ["quasar"],
  optionKey: "brand",
  fits: ({ brand }) =>
    Object.keys(dataAt(brand)).some((key) =>
      /^(?:primary|secondary|accent|dark|positive|negative)$/.test(key)
    ),
  make: (parts) => merged(parts),
  tokens: ({ brand }, mode) =>
    leavesOf(dataAt(brand), mode).filter(({ path }) => path.length === 1)
      .map(({ path, value }) => tokenOf({ path: [`--q-${path[0]}`], value }, undefined, "color"))
      .filter(isDesignValue),
};
