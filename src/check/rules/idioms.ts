import type { RawValue, StyleDecision } from "../../model/facts.ts";
import type { Found } from "../../model/lookup.ts";
import { remember } from "../../system/collections/remember.ts";
import { magnitudeOf } from "../../theme/css/css_value.ts";
import type { Replacement } from "../../theme/nearest.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import type { Project } from "../project/project.ts";

/** A utility class of a stylesheet that the project installs, whose name only looks like Tailwind's. */
export function isShippedClass(decision: StyleDecision, path: string, project: Project): boolean {
  if (decision.medium !== "class" || decision.defined) return false;
  const styling = project.stylingOf(path);
  const { text } = decision;
  if (styling.theme.tailwind || !/^[\w:-]+$/.test(text)) return false;
  // Where a stylesheet could not be read, that is the likeliest home of such a class.
  return styling.importsClass(text) || project.packages.shipsClass(path, text) ||
    styling.doubt !== undefined;
}

/** The component is made to be styled: it takes `sx`, `css`, `styles` or style props. */
export function takesStyles({ api }: Found): boolean {
  return !!api.props?.some(({ name, shared }) => shared || /^(?:sx|css|styles)$/.test(name));
}

const scriptThemes = new WeakMap<Theme, boolean>();

/** Styles are written as Tailwind's classes: the project has it, and no library's theme in scripts beside it. */
export function stylesByClass(theme: Theme): boolean {
  const isInScripts = (): boolean =>
    [...theme.tokens.values()].some(({ written }) => written?.theme);
  return !!theme.tailwind && !remember(scriptThemes, theme, isInScripts);
}

/** A length that is a step of the scale already looks right, however it is written. */
export const isOnScale = ({ text }: RawValue, { size = "" }: Replacement): boolean =>
  Math.abs(magnitudeOf(text) ?? NaN) === magnitudeOf(size);

/** A token for one use, such as a heading's size or a popup's padding, is no step of a scale. */
export const isForOneUse = ({ text }: Replacement): boolean =>
  /\.\w+\.(?:fontSize|lineHeight|letterSpacing)$|(?:\b|_)h[1-6](?:\b|_)|head(?:ing|line)|display|title|pop|content|card|modal|btn|button|input|nav|table/i
    .test(text);

/** What is shown when the app fails cannot count on its theme. */
export const UNTHEMED_FILE = /(?:error-?boundary|global-error)[^/]*$/i;

/** Where a project keeps its theme, which is where raw values belong. A plain stylesheet may hold anything. */
export const THEME_FILE =
  /(?:^|\/)(?:themes?|tokens|palettes?)\/.*\.(?:[cm]?[jt]s|s[ac]ss|less)$|(?:^|[/_.-])(?:themes?|tokens|palette|colou?rs|variables)\.(?:[cm]?[jt]sx?|s[ac]ss|less)$/i;
