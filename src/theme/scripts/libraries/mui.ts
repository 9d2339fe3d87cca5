import {
  type Data,
  dataAt,
  dataOf,
  isData,
  isUnreadable,
  merged,
} from "../../../syntax/folding/data.ts";
import type { Mode } from "../../../syntax/folding/folding.ts";
import { UNREADABLE } from "../../../syntax/plain_data.ts";
import { isDesignValue, leavesOf, memberText, type ModeToken, nameOf, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

const ROLES = ["primary", "secondary", "error", "warning", "info", "success"];
const STEPS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];

/** A role that the app gives replaces the default one, and MUI works out the shades that it lacks. */
function withShades(role: string, given: Data): Data {
  const [light, main, dark] = role === "secondary" ? ["A200", "A400", "A700"] : [300, 500, 700];
  const shades = { main: given[main], light: given[light], dark: given[dark], contrastText: null };
  return merged([
    dataOf(Object.entries(shades).map(([key, one]) => [key, one ?? UNREADABLE])),
    given,
  ]);
}

function ownPalette(options: Data, mode: Mode): Data {
  const schemes = dataAt(options, "colorSchemes");
  const scheme = schemes[mode]
    ? mode
    : schemes.dark && !schemes.light && !options.palette
    ? "dark"
    : "light";
  if (!schemes[scheme]) return dataAt(options, "palette");
  const shared = scheme === "light" ? dataAt(options, "palette") : {};
  return merged([shared, dataAt(schemes, scheme, "palette"), { mode: scheme }]);
}

function spacingTokens({ spacing }: Data): ModeToken[] {
  return STEPS.map((step) => {
    const value = typeof spacing === "function" ? spacing(step) : UNREADABLE;
    const written = { prop: String(step), theme: `theme.spacing(${step})` };
    return tokenOf({ path: ["spacing", String(step)], value: value ?? UNREADABLE }, written);
  });
}

const materialUi = (packages: string[], styles: string): ThemeLibrary => ({
  packages,
  makers: /^(?:create(?:Mui)?Theme|(?:experimental_)?extendTheme)$/,
  fits: ({ palette, colorSchemes }) =>
    ROLES.some((role) => isData(dataAt(palette)[role])) || isData(colorSchemes),
  make(parts, exported, mode) {
    const options = merged(parts);
    const own = ownPalette(options, mode);
    const written = own.mode ?? own.type ?? "light";
    const createTheme = ["createTheme", "createMuiTheme"].values().map((name) =>
      exported(styles, name)
    )
      .find((maker) => typeof maker === "function");
    const scheme = isUnreadable(written) ? mode : written;
    const defaults = createTheme
      ? createTheme({ palette: { mode: scheme, type: scheme }, typography: options.typography })
      : UNREADABLE;
    const palette = merged([dataAt(defaults, "palette"), own, { mode: scheme }]);
    for (const role of ROLES.filter((role) => palette[role])) {
      palette[role] = withShades(role, dataAt(own[role] ? own : palette, role));
    }
    const { spacing: unit = 8 } = options;
    const spacing = typeof unit === "number" ? (step: unknown) => `${unit * Number(step)}px` : unit;
    const typography = merged([dataAt(defaults, "typography"), options.typography]);
    // Under CSS variables, a scheme holds more than its palette.
    const ofScheme = dataAt(options, "colorSchemes", String(scheme));
    return Object.assign(merged([defaults, options, ofScheme]), { palette, spacing, typography });
  },
  tokens(theme, mode) {
    const { cssVariables, palette, typography, shape, shadows, customShadows, zIndex } = theme;
    const prefix = dataAt(cssVariables).cssVarPrefix ?? "mui";
    const breakpoints = { values: dataAt(theme, "breakpoints", "values") };
    const parts = { palette, typography, shape, shadows, customShadows, zIndex, breakpoints };
    const tokens = leavesOf(parts, mode).filter(({ path }) =>
      !/Channel$|^(?:mode|type|colorSpace|htmlFontSize|inherit)$/.test(path.at(-1)!) &&
      path[1] !== "inherit" &&
      !(path[0] === "palette" && /Opacity$|^(?:contrastT.+d|tonal.*)$/.test(path.at(-1)!))
    ).map((leaf) => {
      const [scale, ...rest] = leaf.path;
      const hasVariable = !!cssVariables && /^(?:palette|shape|shadows|zIndex)$/.test(scale);
      return tokenOf(leaf, {
        css: hasVariable ? `var(--${[prefix, ...leaf.path].filter(Boolean).join("-")})` : undefined,
        prop: /^(?:palette|shadows)$/.test(scale) ? nameOf(rest) : undefined,
        theme: memberText(["theme", ...leaf.path]),
      });
    });
    return [...tokens, ...spacingTokens(theme)].filter((token) =>
      token.name.startsWith("palette.") || isDesignValue(token)
    );
  },
  scales: ({ palette }) => [palette],
});

export const mui: ThemeLibrary = materialUi(
  ["@mui/material", "@mui/system"],
  "@mui/material/styles",
);

export const mui4: ThemeLibrary = materialUi(["@material-ui/core"], "@material-ui/core/esm/styles");
