import { posix } from "node:path";
import type { FileFacts, RawValue, StyleDecision } from "../../model/facts.ts";
import { chromaOf } from "../../theme/css/colors.ts";
import { HABITS } from "../../theme/habits.ts";
import type { Styling } from "../../theme/styling.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import type { Project } from "../project/project.ts";
import { type ColorUse, colorUse } from "./color_use.ts";
import {
  fixedFillBehind,
  isConventional,
  isForOneMode,
  isPlainBlackOrWhite,
  isSetForEachMode,
  outshinesToken,
  suitsEitherMode,
} from "./fixed_colors.ts";
import { isHabitual } from "./habitual_colors.ts";
import { comesFromTable, isAppShell, isShippedClass, THEME_FILE, UNTHEMED_FILE } from "./idioms.ts";
import { isOfChart, isOfOtherBrand, isOfPicture } from "./picture_colors.ts";
import { hasNoToken } from "./tokenless_colors.ts";

const LIKE_A_TOKEN = /^(?:bg|text|border|fill|stroke)$/;

/** A custom property gives the colour a name, as a token would. */
const isNamed = ({ property, isSame, color, styling }: ColorUse): boolean =>
  property.startsWith("--") &&
  (!isSame || chromaOf(color) < 0.05 || styling.theme.tokens.has(property));

/** Why a colour may stay. Those that read the whole package come last. */
const REASONS: ((use: ColorUse) => boolean)[] = [
  isNamed,
  isOfOtherBrand,
  isOfChart,
  isSetForEachMode,
  isConventional,
  suitsEitherMode,
  outshinesToken,
  isPlainBlackOrWhite,
  hasNoToken,
  isHabitual,
];

/** Nothing in a whole app names the stylesheet, so it paints nothing. */
function isUnloadedSheet(path: string, styling: Styling): boolean {
  return /(?<!\.module)\.css$/.test(path) &&
    styling.isWholeApp &&
    styling.filesMentioning(posix.basename(path)) === 0 && !styling.sheetPaths.includes(path);
}

/** The colour is written where the system is defined, or where its theme does not reach. */
function isOutsideTheme(decision: StyleDecision, facts: FileFacts, project: Project): boolean {
  const { origin, text } = decision;
  const { path } = facts;
  return THEME_FILE.test(origin ?? path) || project.definesTokens(origin ?? path) ||
    !!origin && project.policy.inSystem(origin) ||
    // The system itself shades a part for one variant of its parent.
    /(?:^|:)(?:group|peer)-/.test(text) && project.policy.definesSystem(path) ||
    isUnloadedSheet(path, project.stylingOf(path)) || UNTHEMED_FILE.test(path) ||
    isAppShell(facts) || isShippedClass(decision, path, project);
}

/** Whether a raw colour is one that teams write on purpose, or that no token could replace. */
export function isMinorColor(
  decision: StyleDecision,
  raw: RawValue,
  facts: FileFacts,
  project: Project,
): boolean {
  const styling = project.stylingOf(facts.path);
  const { theme } = styling;
  // A class's colour is reported in its stylesheet, unless its name passes for a token's.
  if (decision.defined) {
    return !theme.tailwind || decision.defined.declarations.length > 1 ||
      !LIKE_A_TOKEN.test(meaningOf(decision.text, theme).root ?? "") ||
      /^(?:white|black)$/.test(raw.text);
  }
  if (isOutsideTheme(decision, facts, project)) return true;
  if (isOfPicture(decision, facts) || isForOneMode(decision)) return true;
  const use = colorUse(decision, raw, facts, styling);
  if (!use) return false;
  if (REASONS.some((applies) => applies(use))) return true;
  // A variant of the system's is where a team that uses the palette gives a hue its name.
  const isOfVariant = use.isPalette && !use.isPaletteGrey &&
    project.policy.definesSystem(facts.path) &&
    (!decision.element || comesFromTable(decision));
  if (isOfVariant && styling.hasHabit(HABITS.palette)) return true;
  // Text on a fixed fill must not change with the mode, and stays if the fill may.
  const fill = fixedFillBehind(use);
  if (fill && (use.found?.inDark || use.found?.isForJob)) return true;
  return !!fill && isMinorColor(fill, fill.raw[0], facts, project);
}
