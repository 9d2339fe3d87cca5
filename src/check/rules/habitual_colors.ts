// Where a team writes raw colours as a habit, most are meant. It would still change a colour that
// its own code shows a better way to write, and one that is new to it.
import type { FileFacts, StyleDecision } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { statusNamedBy, statusOf } from "../../theme/color_jobs.ts";
import { isVivid } from "../../theme/css/colors.ts";
import { FILES_FOR_A_HABIT, HABITS } from "../../theme/habits.ts";
import { misfitOf } from "../../theme/nearest_color.ts";
import { isSpecialColor } from "../../theme/token_purpose.ts";
import { type ColorUse, isBlackOrWhite } from "./color_use.ts";
import { TOO_DARK } from "./fixed_colors.ts";
import { stylesOf } from "./idioms.ts";
import { colorOf } from "./variant_suggestions.ts";

/** A token's own definition may be one of the files that name it. */
const FILES_FOR_USE = 2;
/** With this many kinds of hue, a file tells things apart by them. */
const HUES_OF_A_SET = 3;
/** No designer picks these. */
const PUREST = /^#(?:f00|ff0000|0f0|00ff00)$/i;
const OF_TEXT = /^(?:color|fill|stroke)$/;

interface FileColors {
  isMostlyTokens: boolean;
  /** How many kinds of hue its raw colours have. */
  hues: number;
}

const byFile = new WeakMap<FileFacts, FileColors>();

function colorsOfFile({ facts, styling }: ColorUse): FileColors {
  return remember(byFile, facts, () => {
    const { raw = [], token = [] } = Object.groupBy(
      facts.styles.filter(({ category }) => category === "color"),
      ({ source }) => source,
    );
    const hues = raw.flatMap((one) => colorOf(one, styling.theme) ?? []).filter(isVivid);
    return {
      isMostlyTokens: token.length >= raw.length,
      hues: new Set(hues.map(statusOf)).size,
    };
  });
}

/** Two hues of text are often gain and loss, which have tokens. Two fills are a set already. */
const isOneOfASet = (use: ColorUse): boolean =>
  colorsOfFile(use).hues >=
    HUES_OF_A_SET - Number(use.isPalette && use.property.startsWith("background"));

/** What code that uses a token has in it: the class without its states, the variable, or the member. */
const spellingOf = (form: string): string =>
  /--[\w-]+/.exec(form)?.[0] ?? form.replace(/^.*:|!|\/\d+$/g, "").split(".").slice(-2).join(".");

function isTokenInUse({ found, styling, decision, isPalette, color }: ColorUse): boolean {
  if (!found) return false;
  // A numbered grey that does not follow the mode is only a second palette, so it must be the usual one.
  const isShade = isPalette && !isVivid(color) && /-\d+$/.test(found.text) && !found.inDark;
  const rival = isShade ? styling.filesMentioning(spellingOf(decision.text)) : 0;
  return styling.filesMentioning(spellingOf(found.text)) >= Math.max(FILES_FOR_USE, rival);
}

/** It repeats a token's value. Any two greys may be the same by chance. */
const isCopy = (use: ColorUse): boolean =>
  use.isSame && !isBlackOrWhite(use.color) && !isSpecialColor(use.found!.text) &&
  (isVivid(use.color) || isTokenInUse(use) && misfitOf(use.found!.text, use.property) === 0);

/** It stays as it is in dark mode, among colours that change. */
function isLeftLight(use: ColorUse): boolean {
  const { decision, facts, found } = use;
  return !!found!.inDark && colorsOfFile(use).isMostlyTokens &&
    !stylesOf(decision.element, facts).some(({ property, dark }) =>
      dark && property === decision.property
    );
}

/** The team does this colour's job with a token elsewhere. */
function hasUsualToken(use: ColorUse): boolean {
  const { decision, color, property, found, isNear } = use;
  if (!isNear || decision.dark || misfitOf(found!.text, property) > 0 || !isTokenInUse(use)) {
    return false;
  }
  if (isVivid(color)) {
    // A token that is made for fills may be too dark for text on a dark page.
    const darkens = found!.darkLightness ?? color.l;
    if (property === "color" && darkens < TOO_DARK && color.l >= TOO_DARK + 0.1) return false;
    // An orange or a yellow is as often an accent as a warning.
    return /danger|success/.test(statusNamedBy(found!.text) ?? "") &&
      !isOneOfASet(use);
  }
  // A state's grey is a step away from the usual one, which one token would undo.
  const isForState = ({ medium, text, source, dark }: StyleDecision): boolean =>
    medium === "class" && source === "raw" && !dark && text.includes(":");
  const alike = stylesOf(decision.element, use.facts).filter((one) => one.property === property);
  if (
    [decision, ...alike].some((one) =>
      isForState(one) && !isVivid(colorOf(one, use.styling.theme) ?? color)
    )
  ) return false;
  if (!OF_TEXT.test(property) || isBlackOrWhite(color)) return isLeftLight(use);
  // A grey between the tokens for quiet and for plain text is a third level.
  return !!found!.isAlike || use.isSame || color.l > 0.55 || color.l < 0.35;
}

/** No other file has this colour. A status with no token has to come from somewhere. */
function isNew(use: ColorUse): boolean {
  const { text, color, found, isNear, isPalette, styling } = use;
  const lacksToken = /danger|warning|success/.test(statusOf(color) ?? "") && !PUREST.test(text) &&
    !(isNear && statusNamedBy(found!.text));
  const isTakenUp = isPalette && !(isNear && isTokenInUse(use)) &&
    styling.filesMentioning(`-${text.split("-")[0]}-`) >= FILES_FOR_A_HABIT;
  // A wider gamut is chosen for what no token has.
  return isVivid(color) && !text.startsWith("color(") && !lacksToken &&
    !isTakenUp && styling.filesMentioning(text) <= 1 && !isOneOfASet(use);
}

/** Whoever writes out a colour that no token looks like has chosen it. `red` was only nearest to hand. */
const isChosen = ({ text, isPalette, found }: ColorUse): boolean =>
  !isPalette && !/^[a-z]+$/i.test(text) && !found?.isIndistinct;

export const isHabitual = (use: ColorUse): boolean =>
  use.styling.hasHabit(use.isPalette ? HABITS.palette : HABITS.colorsInNumbers) &&
  !isCopy(use) && (isChosen(use) || !hasUsualToken(use)) && !isNew(use);
