import type { ElementFact, FileFacts, RawValue, StyleDecision } from "../../model/facts.ts";
import type { Found } from "../../model/lookup.ts";
import { remember } from "../../system/collections/remember.ts";
import { magnitudeOf } from "../../theme/css/css_value.ts";
import type { Replacement } from "../../theme/token_choices.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { isVendoredPath } from "../project/file_kind.ts";
import type { Project } from "../project/project.ts";

/** A utility class of a stylesheet that the project installs or has copied, whose name only looks like Tailwind's. */
export function isShippedClass(decision: StyleDecision, path: string, project: Project): boolean {
  if (decision.medium !== "class") return false;
  if (decision.defined) return isVendoredPath(decision.defined.file);
  const styling = project.stylingOf(path);
  const { text } = decision;
  if (styling.theme.tailwind || !/^[\w:-]+$/.test(text)) return false;
  // Its likeliest home is a stylesheet that could not be read, or a Sass loop.
  return styling.importsClass(text) || project.packages.shipsClass(path, text) ||
    styling.doubt !== undefined || styling.mentions("@each", /@each\s+\$/);
}

const stylesByElement = new WeakMap<FileFacts, Map<ElementFact | undefined, StyleDecision[]>>();

/** Every class, style and styling prop that an element may get. */
export function stylesOf(element: ElementFact | undefined, facts: FileFacts): StyleDecision[] {
  const grouped = (): Map<ElementFact | undefined, StyleDecision[]> =>
    Map.groupBy(facts.styles, (one) => one.element);
  return element && remember(stylesByElement, facts, grouped).get(element) || [];
}

export const classesOf = (element: ElementFact | undefined, facts: FileFacts): StyleDecision[] =>
  stylesOf(element, facts).filter(({ medium }) => medium === "class");

/** It is written away from the element that it styles, as in a table of variants or categories. */
export const comesFromTable = ({ element, origin, start, medium }: StyleDecision): boolean =>
  medium === "class" && !!element &&
  (!!origin || start < element.start || start > element.openingEnd);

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

/** Whether a length off the scale was chosen by eye, as round ones and small nudges are. `13px` is a slip. */
export function isChosenByEye(
  { text, kind }: RawValue,
  { size = "" }: Replacement,
  isClass = false,
): boolean {
  const length = Math.abs(magnitudeOf(text) ?? NaN);
  const gap = Math.abs(length - magnitudeOf(size)!);
  // Many teams count in fives. Those that write Tailwind count in its steps.
  if (gap > 0 && !isClass && (length % 5 === 0 || kind === "spacing" && length < 8)) return true;
  return gap > 1 && (length % 2 === 0 || length % 5 === 0);
}

/** What is shown when the app fails, or is printed, cannot count on its theme. Code has colours of its own. */
export const UNTHEMED_FILE =
  /(?:error-?boundary|global-error)(?:\/index)?[^/]*$|(?:^|\/)print\/|(?:code-?highlight|prism|syntax|hljs)[^/]*\.s?css$/i;

/** The CSS in a page that only starts an app is for the time before its theme has loaded. */
export const isAppShell = ({ path, text }: FileFacts): boolean =>
  /\+html\.[jt]sx$/.test(path) ||
  path.endsWith(".html") && /<div\s+id=["'](?:root|app)["']/.test(text);

/** Where a project keeps its theme, which is where raw values belong. A plain stylesheet may hold anything. */
export const THEME_FILE =
  /(?:^|\/)(?:themes?|tokens|palettes?)\/.*\.(?:[cm]?[jt]s|s[ac]ss|less)$|(?:^|[/_.-])(?:themes?|tokens|palette|colou?rs|variables)\.(?:[cm]?[jt]sx?|s[ac]ss|less)$/i;
