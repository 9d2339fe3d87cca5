// Colours for which the theme has no token, or none that the team uses.
import { chromaOf } from "../../theme/css/colors.ts";
import { HABITS } from "../../theme/habits.ts";
import { tokenNamesOfKind } from "../../theme/token_choices.ts";
import type { ColorUse } from "./color_use.ts";

const PAGE_TOKEN = /background|foreground|surface|canvas|^(?:bg|fg)\b/;
const SHADE = /-\d+(?:\/\d+)?!?$/;

/** Whether the theme adds to Tailwind's palette. One that names its page and its text replaces it. */
function isLeftToPalette({ found, isNear, styling }: ColorUse): boolean {
  if (!found) return true;
  const names = styling.theme.namesIn("--color");
  if (names.some((name) => PAGE_TOKEN.test(name))) return false;
  if (names.length > 0 && isNear && (found.isAlike || !SHADE.test(found.text))) return false;
  return names.length > 0 && names.every((name) => SHADE.test(name)) ||
    styling.hasHabit(HABITS.palette);
}

export function hasNoToken(use: ColorUse): boolean {
  const { decision, color, property, found, isNear, isPalette, isPaletteGrey, styling } = use;
  // A line or a fill must take the palette's grey where the theme has none like it.
  if (isPalette) return isLeftToPalette(use) || isPaletteGrey && !isNear && property !== "color";
  if (!found && (styling.isWholeApp || styling.hasHabit(HABITS.colorsInNumbers))) return true;
  if (decision.medium !== "class" && styling.doesWithoutTokens) return true;
  if (use.isTranslucent && !found?.certain) return true;
  return chromaOf(color) < 0.05 && !isNear && tokenNamesOfKind("color", styling.theme).length > 0;
}
