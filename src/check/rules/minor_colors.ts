import type { FileFacts, RawValue, StyleDecision } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { chromaOf, parseColor } from "../../theme/css/colors.ts";
import { replacementFor } from "../../theme/nearest.ts";
import { followsMode } from "../../theme/nearest_color.ts";
import { type Replacement, tokenNamesOfKind } from "../../theme/token_choices.ts";
import type { Styling } from "../../theme/styling.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { GREYS, paletteColor } from "../../theme/tailwind/defaults.ts";
import type { Project } from "../project/project.ts";
import {
  isFromList,
  isOfOtherBrand,
  isOnDarkPanel,
  isOnFillFromData,
  isSignal,
} from "./fixed_colors.ts";
import { classesOf, isAppShell, isShippedClass, THEME_FILE, UNTHEMED_FILE } from "./idioms.ts";

const SHAPE = /^(?:svg|g|path|circle|ellipse|rect|line|poly(?:line|gon)|stop)$/i;
const PICTURE_FILE = /(?:^|\/)(?:assets|images?|svgs?)\/|icon|logo|illustration|qr-?code/i;
const OWN_COLORS = /chart|(?<!typo|para|photo|bio|geo|info)graph(?!ql)|(?:^|\/)index\.html$/i;
const ON_FILL = /on-|contrast|inverse|foreground|fg|text|ink/i;
/** Scrollbars and highlighted code have colours of their own. */
const OWN_SELECTOR =
  /scrollbar|hljs|syntax|prism|shiki|[.-]token(?![a-z-])|pretty-code|code-?block|(?<![\w.#-])(?:code|pre)(?![\w-])/;
const LIGHT_ONLY = /\.light(?![\w-])|(?:theme|mode|scheme)[\w-]*=["']?light/;
const PAGE_TOKEN = /background|foreground|surface|canvas|^(?:bg|fg)\b/;
const SHADE = /-\d{2,3}(?:\/\d+)?!?$/;
const IMPORTS_CHART = /\bfrom ["'][^"']*(?:chart|sparkline|nivo|victory)/i;
const BY_MODE = /(?:dark|light)[\w"')\s]{0,24}\?[^;]{0,80}$/i;
const PICTURE_COLORS = 2;
const KEYFRAME = /keyframes|\d%$/;
/** A preview of each theme, a choice of colours or highlighted code must not change with the theme. */
const SHOWS_COLORS = /(?:appearance|theme|colou?r|palette|swatch|highlight|syntax)[^/]*\.[jt]sx$/i;

const paintsShape = ({ medium, element, raw }: StyleDecision): boolean =>
  medium === "prop" && raw.length > 0 && SHAPE.test(element!.host ?? element!.tag) &&
  // Charts have a Line too, which is given data.
  !element!.props.some(({ name }) => name === "dataKey");

interface FileColors {
  /** Those of its shapes. */
  paints: Set<string | undefined>;
  /** Each element's properties that have a raw value, by mode. */
  raw: Set<string>;
  importsChart: boolean;
}

const keyOf = ({ element, property }: StyleDecision, dark: boolean): string =>
  `${element?.start} ${property} ${dark}`;

const byFile = new WeakMap<FileFacts, FileColors>();

function colorsIn(facts: FileFacts): FileColors {
  return remember(byFile, facts, () => {
    const raw = facts.styles.filter(({ source, element }) => source === "raw" && element);
    return {
      paints: new Set(raw.filter(paintsShape).map(({ value }) => value)),
      raw: new Set(raw.map((decision) => keyOf(decision, decision.dark))),
      importsChart: IMPORTS_CHART.test(facts.text),
    };
  });
}

/** An icon, logo or drawing has colours of its own. */
const isPicture = (decision: StyleDecision, facts: FileFacts): boolean =>
  paintsShape(decision)
    ? decision.element!.tag === "rect" || PICTURE_FILE.test(facts.path) ||
      colorsIn(facts).paints.size >= PICTURE_COLORS
    : /^(?:fill|stroke)$/.test(decision.property ?? "") && /logo/i.test(facts.path);

/** The element has a raw colour for the same property in the other mode. */
const hasTwin = (decision: StyleDecision, facts: FileFacts): boolean =>
  colorsIn(facts).raw.has(keyOf(decision, !decision.dark));

/** A tint for the light theme alone, as in `bg-slate-50 dark:bg-transparent`. */
const isUndoneInDark = ({ element, property, dark }: StyleDecision, facts: FileFacts): boolean =>
  !dark &&
  classesOf(element, facts).some((other) =>
    other.dark && other.property === property && other.source !== "raw"
  );

/** The code has a colour for each mode, as in `isDark ? "#333" : "#eee"`. */
function isPickedByMode(
  { start, end, medium }: StyleDecision,
  { text, script }: FileFacts,
): boolean {
  if (!script || medium === "class") return false;
  const before = text.slice(Math.max(0, start - 120), start).split(/[,;{]\s*\n/).at(-1)!;
  return BY_MODE.test(before + text.slice(start, Math.min(end, start + 120)).replace(/;$/, ""));
}

/** Whether the team takes such a colour from Tailwind's palette, as its theme has none for the job. */
function isLeftToPalette(found: Replacement | undefined, styling: Styling): boolean {
  const { theme } = styling;
  if (tokenNamesOfKind("color", theme).length === 0) return true;
  const names = theme.namesIn("--color");
  // A theme that names its page and its text means to replace the palette. Any other adds to it.
  if (names.some((name) => PAGE_TOKEN.test(name))) return false;
  const isNear = names.length > 0 && !!found && !found.far;
  if (isNear && (found.isAlike || !SHADE.test(found.text))) return false;
  return names.length > 0 && names.every((name) => SHADE.test(name)) || styling.hasHabit("palette");
}

/** Whether a raw colour is one that teams write on purpose, or that no token could replace. */
export function isMinorColor(
  decision: StyleDecision,
  raw: RawValue,
  facts: FileFacts,
  project: Project,
): boolean {
  const { medium, origin, defined, text, property = "", value = "" } = decision;
  const { path } = facts;
  const { theme } = project.stylingOf(path);
  // A class's colour is reported in its stylesheet, unless its name passes for a token's.
  if (defined) {
    return !theme.tailwind || !meaningOf(text, theme).root || /^(?:white|black)$/.test(raw.text);
  }
  if (
    THEME_FILE.test(origin ?? path) || project.definesTokens(origin ?? path) ||
    (origin && project.policy.inSystem(origin))
  ) return true;
  if (/shadow/.test(property) || /(?:gradient|light-dark)\(/.test(value)) return true;
  if (OWN_SELECTOR.test(`${decision.rule?.selector} ${property}`)) return true;
  if (SHOWS_COLORS.test(path) || UNTHEMED_FILE.test(path) || isAppShell(facts)) return true;
  // Another library, such as one of charts, may draw where no stylesheet reaches.
  if (medium === "inline" && decision.element?.external && /^(?:fill|stroke)$/.test(property)) {
    return true;
  }
  if (isPicture(decision, facts) || isShippedClass(decision, path, project)) return true;
  if (isFromList(decision, facts)) return true;
  if (KEYFRAME.test(decision.rule?.selector ?? "")) return true;
  if (LIGHT_ONLY.test(decision.rule?.selector ?? "")) return true;
  // A stylesheet's dark value answers a light one, which has the finding.
  if (decision.dark && decision.rule && medium !== "class") return true;
  const written = parseColor(raw.text);
  const color = written ?? paletteColor(raw.text);
  if (!color) return false;
  const found = replacementFor(decision, raw, theme);
  const isNear = !!found && !found.far;
  const isPalette = medium === "class" && !meaningOf(text, theme).arbitrary;
  if (isPalette && isLeftToPalette(found, project.stylingOf(path))) return true;
  if (!found?.isEqual && !found?.certain && !isPalette) {
    if (isOfOtherBrand(decision, raw.text, facts) || isPickedByMode(decision, facts)) return true;
    // Another library's own prop takes a plain colour, which may be its stock one.
    const isOthersProp = medium === "prop" && decision.element?.external &&
      !isSignal(decision, facts);
    if (OWN_COLORS.test(path) || medium !== "class" && project.stylingOf(path).doesWithoutTokens) {
      return true;
    }
    if (isOthersProp && /Color\b/.test(text)) return true;
    // A grey line in a drawing is meant to show on either page.
    if (/^(?:fill|stroke)$/.test(property) && /^(?:light|dark)?gr[ae]y$/.test(raw.text)) {
      return true;
    }
  }
  // Gradients, charts and the page shown before the app loads need colours that no theme has.
  const isStop = /(?:^|:)(?:from|via|to)-/.test(text);
  if (isStop && isPalette || !isNear && (isStop || OWN_COLORS.test(path))) return true;
  // A series and its legend must keep their colour, and so must a drawing, unless a token looks the same.
  const isDrawn = colorsIn(facts).importsChart && !isPalette ||
    isNear && /^(?:fill|stroke)$/.test(property);
  if (isDrawn && !found?.isAlike && !found?.certain) return true;
  if (isPalette && isUndoneInDark(decision, facts)) return true;
  if (hasTwin(decision, facts) && (decision.dark || !isNear)) return true;
  const isTranslucent = (color.alpha ?? 1) < 1 || (medium === "class" && /\/[\d[]/.test(text));
  const isGrey = chromaOf(color) < 0.05;
  if (isOnFillFromData(decision, facts)) return true;
  // The system itself shades a part for one variant of its parent.
  if (/^(?:group|peer)-/.test(text) && project.policy.definesSystem(path)) return true;
  if (!(isPalette ? isNear : found?.isAlike || found?.certain) && isSignal(decision, facts)) {
    return true;
  }
  // A see-through grey suits either mode.
  const isPaletteGrey = isPalette && GREYS.test(raw.text);
  if (isPaletteGrey && (isTranslucent || isOnDarkPanel(decision, facts, theme))) return true;
  // A line or a fill must take the palette's grey where the theme has none like it.
  if (isPaletteGrey && found?.far && property !== "color") return true;
  if (chromaOf(color) < 0.002 && (color.l < 0.01 || color.l > 0.995)) {
    // Black and white are the same in any theme, unless they stand for the page and its text.
    const isOwnName = /white|black/i.test(found?.text ?? "") ||
      !found?.inDark && /\d\)?$/.test(found?.text ?? "");
    const isPage = followsMode(color, property) && !/^(?:fill|stroke|border)/.test(property);
    // What holds no content, such as a logo's backing, is no page. Nor is one state of a control.
    const isDetail = isPalette &&
      (!decision.element?.hasChildren || text.includes(":") || PICTURE_FILE.test(path));
    return isTranslucent || !isNear || isOwnName || isDetail ||
      !(isPage ? found.inDark || found.certain : found.certain && ON_FILL.test(found.text));
  }
  if (isTranslucent && !isPalette && !found?.certain) return true;
  return isGrey && !isPalette && !isNear && tokenNamesOfKind("color", theme).length > 0;
}
