// Colours for which the theme has no token, or none that the team uses.
import { statusOf } from "../../theme/color_jobs.ts";
import { chromaOf } from "../../theme/css/colors.ts";
import { HABITS, usingHue } from "../../theme/habits.ts";
import { tokenNamesOfKind } from "../../theme/token_choices.ts";
import type { ColorUse } from "./color_use.ts";

const PAGE_TOKEN = /background|foreground|surface|canvas|^(?:bg|fg)\b/;
const SHADE = /-\d+(?:\/\d+)?!?$/;

const isStatus = ({ color }: ColorUse): boolean =>
  /danger|warning|success/.test(statusOf(color) ?? "");

/** Whether the theme adds to Tailwind's palette. One that names its page and its text replaces it. */
function isLeftToPalette({ found, isNear, styling }: ColorUse): boolean {
  const { theme } = styling;
  if (tokenNamesOfKind("color", theme).length === 0) return true;
  const names = theme.namesIn("--color");
  if (names.some((name) => PAGE_TOKEN.test(name))) return false;
  if (names.length > 0 && isNear && (found!.isAlike || !SHADE.test(found!.text))) return false;
  return names.length > 0 && names.every((name) => SHADE.test(name)) ||
    styling.hasHabit(HABITS.palette);
}

/** Whether the team takes this hue from the palette as a habit, for want of a better token. */
function fillsAGap(use: ColorUse): boolean {
  const { text, found, isNear, isPaletteGrey, styling } = use;
  const hue = usingHue(text.split("-")[0]);
  if (isNear) {
    // A numbered token that looks the same only gives the palette another name.
    return !!found!.isAlike && !found!.inDark && SHADE.test(found!.text) && styling.hasHabit(hue);
  }
  // A line or a fill must take the palette's grey where the theme has none like it.
  if (isPaletteGrey) return !!found && use.property !== "color" || styling.hasHabit(hue);
  return styling.hasHabit(isStatus(use) ? HABITS.palette : hue);
}

export function hasNoToken(use: ColorUse): boolean {
  const { decision, color, found, isNear, isPalette, styling } = use;
  if (isPalette) return isLeftToPalette(use) || fillsAGap(use);
  if ((!found || !isNear && isStatus(use)) && styling.hasHabit(HABITS.colorsInNumbers)) return true;
  if (decision.medium !== "class" && styling.doesWithoutTokens) return true;
  if (use.isTranslucent && !found?.certain) return true;
  return chromaOf(color) < 0.05 && !isNear && tokenNamesOfKind("color", styling.theme).length > 0;
}
