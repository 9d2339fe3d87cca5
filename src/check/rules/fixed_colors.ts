// Colours that are meant to stay as they are when the theme changes, or that the code changes itself.
import type { ElementFact, FileFacts, StyleDecision } from "../../model/facts.ts";
import { chromaOf, type Color } from "../../theme/css/colors.ts";
import { followsMode } from "../../theme/nearest_color.ts";
import { type ColorUse, isBlackOrWhite } from "./color_use.ts";
import { classesOf, stylesOf } from "./idioms.ts";
import { PICTURE_FILE } from "./picture_colors.ts";
import { colorOf } from "./variant_suggestions.ts";

const DOT = /^(?:size|w)-[1-3](?:\.5)?$/;
const ON_FILL = /on-|contrast|inverse|foreground|fg|text|ink/i;
const LIGHT_ONLY = /\.light(?![\w-])|(?:theme|mode|scheme)[\w-]*=["']?light/;
/** The lightness below which a colour cannot be read on a dark page. */
export const TOO_DARK = 0.45;
const LIKE_LIGHTNESS = 0.08;
const BY_MODE = /(?:dark|light)[\w"')\s]{0,24}\?[^;]{0,80}$/i;

/** A stylesheet's value for one mode, which answers another that has the finding. */
export const isForOneMode = ({ rule, dark, medium, value = "" }: StyleDecision): boolean =>
  value.includes("light-dark(") || LIGHT_ONLY.test(rule?.selector ?? "") ||
  dark && !!rule && medium !== "class";

/** The code has a colour for each mode, as in `isDark ? "#333" : "#eee"`. */
function isPickedByMode(
  { start, end, medium }: StyleDecision,
  { text, script }: FileFacts,
): boolean {
  if (!script || medium === "class") return false;
  const before = text.slice(Math.max(0, start - 120), start).split(/[,;{]\s*\n/).at(-1)!;
  return BY_MODE.test(before + text.slice(start, Math.min(end, start + 120)).replace(/;$/, ""));
}

/** `dark:hover:bg-gray-700` and `hover:bg-gray-100` are for the same state. */
const stateOf = ({ medium, text }: StyleDecision): string =>
  medium === "class" ? text.replace("dark:", "").replace(/[^:]*$/, "") : "";

/** The element has another value in the other mode, and no one token would give both. */
export function isSetForEachMode(use: ColorUse): boolean {
  const { decision, facts, found, isNear, isSame, isPalette, styling } = use;
  // A token that turns cannot give in dark mode what it has in light.
  const isForDark = (): boolean =>
    new RegExp(`dark\\w*["']?\\s*\\?\\s*["']${RegExp.escape(use.text)}`, "i").test(
      facts.text.slice(decision.start, decision.end),
    );
  if (isPickedByMode(decision, facts) && (!isSame || found!.inDark && isForDark())) return true;
  const twins = stylesOf(decision.element, facts).filter(({ property, dark }) =>
    property === decision.property && dark !== decision.dark
  );
  if (twins.length === 0) return false;
  if (decision.dark) return twins.some(({ source }) => source === "raw");
  if (twins.some(({ source }) => source !== "raw")) return isPalette;
  const inDark = twins.filter((twin) => stateOf(twin) === stateOf(decision))
    .flatMap((twin) => colorOf(twin, styling.theme)?.l ?? []);
  const lightness = found?.darkLightness;
  if (!isPalette) return !isSame;
  return !isNear || lightness !== undefined && inDark.length > 0 &&
      inDark.every((l) => Math.abs(l - lightness) > LIKE_LIGHTNESS);
}

const isDot = (element: ElementFact | undefined, facts: FileFacts): boolean =>
  !element?.hasChildren && element?.kind === "html" &&
  classesOf(element, facts).some(({ text }) => DOT.test(text));

/** An icon, a small dot or a link, whose colour is a convention: green for "online", blue for a link. */
function isSignal({ element, text }: StyleDecision, facts: FileFacts): boolean {
  if (!element) return false;
  if (element.hasChildren) return /^(?:a|Link)$/.test(element.tag) && /\btext-blue-/.test(text);
  const isIcon = element.target ? element.target.component.icon : element.kind === "component";
  return !!isIcon || isDot(element, facts);
}

/** A signal that no token looks like, or the stock colour that another library's own prop takes. */
export function isConventional(use: ColorUse): boolean {
  const { decision, facts, found, isNear, isSame, isPalette } = use;
  // A red dot means "new" as often as "failed".
  if (isPalette && isDot(decision.element, facts)) return true;
  if (isSignal(decision, facts)) return !(isPalette ? isNear : found?.isAlike || found?.certain);
  return !isSame && decision.medium === "prop" && !!decision.element?.external &&
    /Color\b/.test(decision.text);
}

const isDarkGrey = (color?: Color): boolean => !!color && color.l < 0.32 && chromaOf(color) < 0.06;

/** The element is, or lies in, a panel that is dark in either mode, as blocks of code are. */
function isOnDarkPanel({ decision, facts, styling }: ColorUse): boolean {
  const isDarkFill = (fill: StyleDecision): boolean =>
    fill.source === "raw" && /^bg-[^/]*$/.test(fill.text) &&
    isDarkGrey(colorOf(fill, styling.theme));
  const isPanel = (one: ElementFact): boolean =>
    !one.styles && !/^(?:button|a|span)$/.test(one.tag) &&
    classesOf(one, facts).some(isDarkFill);
  let { element } = decision;
  if (!element) return isDarkFill(decision);
  while (element && !isPanel(element)) element = element.parent;
  return !!element;
}

/** A see-through grey, a grey on a dark panel, or text on a fill that comes from data. */
export function suitsEitherMode(use: ColorUse): boolean {
  const { decision: { element }, facts, property } = use;
  if (use.isPaletteGrey && (use.isTranslucent || isOnDarkPanel(use))) return true;
  // Pale text is for a fill, and is not the page's to change.
  const isPale = property === "color" && chromaOf(use.color) < 0.05 &&
    !followsMode(use.color, property);
  if (isPale && !use.decision.dark && (!use.isNear || use.found!.inDark)) return true;
  return property === "color" && !!element &&
    /\{[^}]*\bbackground(?:Color)?: *[a-z]/.test(
      facts.text.slice(element.start, element.openingEnd),
    );
}

/** A light hue shows on a dark page, where the token that is like it grows too dark to read. */
export const outshinesToken = ({ color, found, isPalette }: ColorUse): boolean =>
  isPalette && chromaOf(color) > 0.1 && color.l > 0.68 && (found?.darkLightness ?? 1) < TOO_DARK &&
  !found!.far;

/** For grey text: the raw fill nearest behind it, unless that has another for dark mode. */
export function fixedFillBehind(use: ColorUse): StyleDecision | undefined {
  if (use.property !== "color" || chromaOf(use.color) >= 0.05) return undefined;
  for (let { element } = use.decision; element; element = element.parent) {
    const fills = classesOf(element, use.facts).filter(({ text, category }) =>
      category === "color" && /^(?:dark:)?bg-/.test(text)
    );
    if (fills.length > 0) {
      return fills.every(({ dark, raw }) => !dark && raw.length > 0) ? fills[0] : undefined;
    }
  }
}

/** A scanner needs its white margin in either mode, and so does a picture with see-through parts. */
const backsPicture = ({ tag, children }: ElementFact): boolean =>
  /qr|barcode|avatar$/i.test(tag) || children.length === 1 && backsPicture(children[0]) ||
  children.some((child) => /qr|barcode/i.test(child.tag));

/** Black and white are the same in any theme, unless they stand for the page and its text. */
export function isPlainBlackOrWhite(use: ColorUse): boolean {
  const { decision, color, found, property } = use;
  if (!isBlackOrWhite(color)) return false;
  if (!found || found.far || use.isTranslucent) return true;
  const isOwnName = /white|black/i.test(found.text) || !found.inDark && /\d\)?$/.test(found.text);
  const isPage = followsMode(color, property) && !/^(?:fill|stroke|border)/.test(property);
  // What holds no content, such as a logo's backing, is no page. Nor is one state of a control.
  const isDetail = use.isPalette &&
    (!decision.element?.hasChildren || decision.text.includes(":") ||
      PICTURE_FILE.test(use.facts.path));
  const isBacking = property.startsWith("background") && !!decision.element &&
    backsPicture(decision.element);
  return isOwnName || isDetail || isBacking ||
    !(isPage ? found.inDark || found.certain : found.certain && ON_FILL.test(found.text));
}
