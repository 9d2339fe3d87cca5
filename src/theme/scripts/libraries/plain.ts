import { type Data, dataAt, dataOf, isData, merged } from "../../../syntax/folding/data.ts";
import type { Mode } from "../../../syntax/folding/folding.ts";
import { isDesignValue, type Leaf, leavesOf, memberText, nameOf, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

/** Parts of a theme that style components, and name no value. */
export const STYLES =
  /^(?:components|overrides|styles|variants|globalCss|buttons|utils|\w+Variants)$/;

/** How a library whose themes have no fixed roles lets code reach them. */
interface Shape {
  /** The export of its first package that every theme lies over. */
  base?: string;
  /** The scales in a theme, by the members that lead to them. Left out: the theme itself. */
  scalesIn?(theme: Data, mode: Mode): Data;
  /** The name that style props know a member of a scale by. */
  prop?(path: string[]): string;
  /** Code reaches its tokens only by their names. */
  hasNoMembers?: boolean;
}

/** A theme with its values for one mode in their places: those of `darkColors` or `colors.modes.dark`. */
function inMode(theme: Data, mode: Mode): Data {
  const { lightColors, darkColors, ...rest } = theme;
  const { modes, ...colors } = dataAt(theme, "colors");
  if (!modes && !lightColors && !darkColors) return theme;
  const own = [lightColors, mode === "dark" && darkColors, dataAt(modes, mode)];
  return { ...rest, colors: merged([colors, ...own]) };
}

function ofAnyShape(packages: string[], shape: Shape = {}): ThemeLibrary {
  const { base, scalesIn = inMode, prop, hasNoMembers } = shape;
  return {
    packages,
    makers: /^(?:(?:create|extend|make)Theme|create(?:Stitches|Tamagui|Tokens|Config))$/,
    make: (parts, exported) => merged([base && dataAt(exported(packages[0], base)), ...parts]),
    tokens(theme, mode) {
      const scales = Object.entries(scalesIn(isData(theme.theme) ? theme.theme : theme, mode));
      const leaves = leavesOf(
        dataOf(scales.filter(([key]) => key !== "themes" && !STYLES.test(key))),
        mode,
      );
      const propOf = ({ path }: Leaf): string | undefined =>
        path.length > 1 ? prop?.(path.slice(1)) : undefined;
      // A value may be the name of another in its scale.
      const named = new Map(
        leaves.filter((leaf) => Number.isNaN(Number(propOf(leaf)))).map((
          leaf,
        ) => [`${leaf.path[0]} ${propOf(leaf)}`, leaf.value]),
      );
      return leaves.map((leaf) =>
        tokenOf({ ...leaf, value: named.get(`${leaf.path[0]} ${leaf.value}`) ?? leaf.value }, {
          prop: propOf(leaf),
          theme: hasNoMembers ? undefined : memberText(["theme", ...leaf.path]),
        })
      ).filter(isDesignValue);
    },
  };
}

/** What any other provider is given, as with styled-components, Emotion or Base Web. */
export const plain: ThemeLibrary = ofAnyShape([]);

export const navigation: ThemeLibrary = ofAnyShape(["@react-navigation/native"]);

const GROMMET_SCALES = ["colors", "edgeSize", "borderSize", "radius", "size", "font", "elevation"];

/** Tokens are named as `$blue`. Where there are `themes`, that of the mode gives more colours. */
const SIGNED: Shape = {
  scalesIn({ tokens, themes, ...rest }, mode) {
    const own = dataAt(themes, mode);
    const scales = tokens ?? (!themes && rest);
    return merged(isData(own.colors) ? [scales, own] : [{ colors: own }, scales]);
  },
  prop: (path) => `$${nameOf(path).replace(/^\$/, "")}`,
  hasNoMembers: true,
};

const tamagui = ofAnyShape(["tamagui", "@tamagui/core"], SIGNED);

export const NAMED_SCALES: ThemeLibrary[] = [
  ofAnyShape([
    "theme-ui",
    "@theme-ui/core",
    "@theme-ui/theme-provider",
    "@shopify/restyle",
    "@xstyled/styled-components",
    "@xstyled/emotion",
  ], {
    prop: nameOf,
  }),
  ofAnyShape(["native-base"], { base: "theme", prop: nameOf }),
  ofAnyShape(["grommet"], {
    base: "base",
    scalesIn(theme, mode) {
      const global = dataAt(theme, "global");
      const colors = Object.entries(dataAt(global, "colors"))
        .map(([name, color]): [string, unknown] => [name, dataAt(color)[mode] ?? color]);
      const scales = dataOf(GROMMET_SCALES.map((name) => [name, global[name]]));
      return { global: { ...scales, colors: dataOf(colors) } };
    },
    prop: (path) => nameOf(path.slice(1)),
  }),
  ofAnyShape([
    "@stitches/react",
    "@stitches/core",
    "@gluestack-ui/themed",
    "@gluestack-style/react",
  ], SIGNED),
  {
    ...tamagui,
    make: (parts, exported) =>
      merged([...parts, { version: exported("@tamagui/core/package.json", "version") }]),
    // Since version 3, a token's name has no sign.
    tokens: (theme, mode) =>
      (parseInt(String(theme.version)) >= 3 ? ofAnyShape([], { ...SIGNED, prop: nameOf }) : tamagui)
        .tokens(theme, mode),
  },
];
