import type { Token } from "../model/catalog.ts";
import { remember } from "../system/collections/remember.ts";
import { isOneSlip } from "../system/text/closest.ts";
import { isColorName } from "./css/colors.ts";
import type { Theme } from "./tailwind/theme.ts";
import { COMPUTED } from "./token_kind.ts";

/** The colours that style props can name. */
export interface PropColors {
  names: Set<string>;
  /** The theme was read whole. */
  isComplete: boolean;
  /** A word without a dot is a token too, as in Chakra UI, and is not left to each component. */
  namesWords: boolean;
  /** Names under which there may be more, since their value could not be read. */
  unread: string[];
}

const CSS_KEYWORD =
  /^(?:transparent|currentcolor|inherit|initial|unset|revert|none|auto|canvas(?:text)?|\w*highlight\w*|\w+text)$/i;
/** What libraries add while they run: a component's palette, channels, and its own colours. */
const ADDED = /^(?:colorPalette|colors|[A-Z]\w*)\.|Channel$|^common\.\w*[bB]ackground$/;

const known = new WeakMap<Theme, PropColors>();

/** `everywhere` has other packages' tokens too, since shared code is rendered in their themes. */
export function propColors(theme: Theme, everywhere: Token[]): PropColors {
  return remember(known, theme, () => {
    const own = [...theme.tokens.values()].filter((one) =>
      one.kind === "color" && one.written?.prop
    );
    const named = everywhere.filter(({ written }) => written?.prop);
    return {
      names: new Set(named.map(({ written }) => written!.prop!)),
      isComplete: own.length > 0 && own.every(({ complete }) => complete),
      namesWords: own.some(({ name, written }) => written!.css && name!.startsWith("colors.")),
      unread: named.flatMap(({ value, written }) => value === COMPUTED ? `${written!.prop}.` : []),
    };
  });
}

/** The name in a value such as `red.500/40`, if it is one that the theme would have to know. */
export function unknownColor(value: string, colors: PropColors): string | undefined {
  const [, name] =
    /^([a-z][\w-]*(?:\.[\w-]+)*)(?:\/[\w.]+)?\s*(?:!(?:important)?)?$/i.exec(value) ?? [];
  if (!name || colors.names.has(name) || ADDED.test(name)) return undefined;
  if (!name.includes(".")) {
    return colors.namesWords && !isColorName(name) && !CSS_KEYWORD.test(name) ? name : undefined;
  }
  // Mantine takes any word after a colour's name for its main shade.
  const isMainShade = /\.[a-z]+$/.test(name) && colors.names.has(name.replace(/[a-z]+$/, "0"));
  return isMainShade || colors.unread.some((group) => name.startsWith(group)) ? undefined : name;
}

/** The known colour that a dotted `name` misses by one slip of the keys in one of its words. */
export function slipIn(
  name: string,
  { names }: PropColors,
): { word: string; meant: string } | undefined {
  const words = name.split(".");
  for (const meant of words.length > 1 ? names : []) {
    const known = meant.split(".");
    const [at, second] = words.flatMap((word, i) => word === known[i] ? [] : i);
    if (known.length !== words.length || at === undefined || second !== undefined) continue;
    const word = words[at];
    // Numbers and short words lie close together, and `gray` is as good a name as `grey`.
    const isOwnWord = !/^[a-z]{4,}$/i.test(word) || isColorName(word);
    if (!isOwnWord && isOneSlip(word, known[at])) return { word, meant };
  }
}
