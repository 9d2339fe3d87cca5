import { type Data, dataAt, isData, merged } from "../../../syntax/folding/data.ts";
import type { Mode } from "../../../syntax/folding/folding.ts";
import { UNREADABLE } from "../../../syntax/plain_data.ts";
import { hyphenate } from "../../../system/text/names.ts";
import { type Leaf, leavesOf, type ModeToken, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

const KINDS = new Map(Object.entries({
  colors: "color",
  space: "spacing",
  spacing: "spacing",
  radii: "radius",
  fontSizes: "text",
  fonts: "font",
  fontWeights: "font-weight",
  lineHeights: "leading",
  letterSpacings: "tracking",
  shadows: "shadow",
  durations: "duration",
  easings: "ease",
  sizes: "other",
  zIndex: "other",
  zIndices: "other",
}));

/** The keys under which a value stands in each mode, the most fitting first. */
const CONDITIONS = {
  light: ["_light", "base", "default", "_osLight"],
  dark: ["_dark", "_osDark", "base", "default", "_light"],
};

/** Version 3 and Panda CSS keep tokens under `theme`, each as `{ value }`. */
const isConfig = (theme: Data): boolean => isData(theme.theme);

function scalesOf(theme: Data): Data {
  const top = isConfig(theme)
    ? merged([dataAt(theme, "theme"), dataAt(theme, "theme", "extend")])
    : theme;
  // Semantic tokens win, and are listed first.
  const { semanticTokens } = top;
  return merged([semanticTokens, isConfig(theme) ? dataAt(top, "tokens") : top, semanticTokens]);
}

/** Each token once, with the value that holds in `mode`. */
function chosenLeaves(scales: Data, mode: Mode): Leaf[] {
  const best = new Map<string, Leaf & { rank: number }>();
  const known = Object.entries(scales).filter(([scale]) => KINDS.has(scale));
  for (const { path, value } of leavesOf(Object.fromEntries(known), mode)) {
    if (/^(?:description|deprecated)$/.test(path.at(-1)!)) continue;
    const isConditional = path.length > 2 &&
      (/^_/.test(path.at(-1)!) || path.at(-2) === "value" ||
        path.at(-1) === "default" && "_dark" in dataAt(scales, ...path.slice(0, -1)));
    const rank = isConditional ? CONDITIONS[mode].indexOf(path.at(-1)!) : 0;
    const own = (isConditional ? path.slice(0, -1) : path)
      .filter((key, i, all) => key !== "DEFAULT" && !(key === "value" && i === all.length - 1));
    const leaf = { path: own, value, rank: rank < 0 ? Infinity : rank };
    if (leaf.rank <= (best.get(own.join("."))?.rank ?? Infinity)) best.set(own.join("."), leaf);
  }
  return [...best.values()];
}

/** A value names other tokens as `{colors.red.500}`, or in version 2 as `red.500`. */
function resolved(value: string | number, scale: string, values: Map<string, string | number>) {
  for (let hops = 0; hops < 8 && typeof value === "string" && value.length < 400; hops++) {
    value = values.get(`${scale}.${value}`) ??
      value.replace(/\{([\w.-]+)(?:\/(\d+))?\}/g, (_, name, share) => {
        const other = values.get(name) ?? values.get(`colors.${name}`) ?? UNREADABLE;
        return share ? `color-mix(in srgb, ${other} ${share}%, transparent)` : String(other);
      });
  }
  return value;
}

function tokensOf(theme: Data, mode: Mode, prefix: unknown): ModeToken[] {
  const leaves = chosenLeaves(scalesOf(theme), mode);
  const values = new Map(leaves.map(({ path, value }) => [path.join("."), value]));
  return leaves.map(({ path, value }) => {
    const [scale, ...rest] = path;
    let variable = [prefix, ...path].filter(Boolean).join("-");
    variable = isConfig(theme)
      ? hyphenate(variable).replace(/[./]/g, "\\$&")
      : variable.replaceAll(".", "-");
    const written = { css: `var(--${variable})`, prop: rest.join(".") };
    return tokenOf({ path, value: resolved(value, scale, values) }, written, KINDS.get(scale));
  });
}

const scales = (theme: Data): unknown[] => [scalesOf(theme).colors];

export const chakra: ThemeLibrary = {
  packages: ["@chakra-ui/react"],
  makers: /^(?:createSystem|extend(?:Base)?Theme)$/,
  make(parts, exported) {
    const options = merged(parts);
    // Version 3 is given its defaults by the app.
    if (isConfig(options)) return options;
    const config = exported("@chakra-ui/react", "defaultConfig");
    return merged([isData(config) ? config : exported("@chakra-ui/react", "theme"), options]);
  },
  tokens: (theme, mode) =>
    tokensOf(theme, mode, theme.cssVarsPrefix ?? dataAt(theme, "config").cssVarPrefix ?? "chakra"),
  scales,
};

export const panda: ThemeLibrary = {
  packages: ["@pandacss/dev"],
  makers: /^define(?:Config|Preset)$/,
  make(parts, exported) {
    const { presets = ["@pandacss/preset-panda"], eject } = merged(parts);
    const under = [!eject && presets].flat().map((one) =>
      typeof one === "string" ? exported(one, "default") : one
    );
    return merged([...under.filter(isData), ...parts]);
  },
  tokens: (theme, mode) =>
    tokensOf(theme, mode, isData(theme.prefix) ? theme.prefix.cssVar : theme.prefix),
};
