// Colours that belong to a picture, a chart, an effect or another company, and so to no theme.
import type { FileFacts, StyleDecision } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { namesOtherBrand } from "../../theme/token_purpose.ts";
import type { ColorUse } from "./color_use.ts";

export const PICTURE_FILE =
  /(?:^|\/)(?:assets|images?|svgs?)\/|\/svg|icon|logo|illustration|qr-?code/i;
const CHART_FILE = /chart|(?<!typo|para|photo|bio|geo|info)graph(?!ql)|(?:^|\/)index\.html$/i;
/** A preview of each theme, a choice of colours, highlighted code or another system's window. */
const SHOWS_COLORS =
  /(?:appearance|theme|colou?r|palette|swatch|gradient|highlight|syntax|mac-?os|traffic-?light)[^/]*\.[jt]sx$|prism|hljs/i;
const IMPORTS_CHART = /\bfrom ["'][^"']*(?:chart|sparkline|nivo|victory)/i;
/** Scrollbars, selections, icon fonts, editors and highlighted code. */
const OWN_SELECTOR =
  /scrollbar|selection|autofill|\.(?:ace|cm|fa)[-_]|monaco|hljs|syntax|prism|shiki|[.-]token(?![a-z-])|pretty-code|code-?block|(?<![\w.#-])(?:code|pre)(?![\w-])/;
const KEYFRAME = /keyframes|\d%$/;
const SHAPE = /^(?:svg|g|path|circle|ellipse|rect|line|poly(?:line|gon)|stop)$/i;
const PAINT = /^(?:fill|stroke)$/;
const PICTURE_COLORS = 2;
/** Discord, Facebook, Twitter, LinkedIn, Google, WhatsApp, Spotify, Twitch, Reddit, Instagram, and a window's buttons. */
const BRAND_COLOR =
  /^#(?:5865f2|7289da|1877f2|3b5998|4267b2|1da1f2|1d9bf0|55acee|0a66c2|0077b5|4285f4|ea4335|db4437|dd4b39|25d366|1db954|9146ff|ff4500|e4405f|e1306c|ff5f5[67]|f[ef]b[cd]2e|27c93f|28c840|e81123|f1707a|c42b1c)$/i;
const NAME_REACH = 160;
/** More colours than this for one place are no states of it, such as on, off and failed. */
const MAX_STATES = 3;

const paintsShape = ({ medium, element, raw, text }: StyleDecision): boolean =>
  (medium === "prop" || /\b(?:fill|stroke)-\[/.test(text)) && raw.length > 0 && !!element &&
  SHAPE.test(element.host ?? element.tag) &&
  // Charts have a Line too, which is given data.
  !element.props.some(({ name }) => name === "dataKey");

const placeOf = ({ start, property }: StyleDecision): string => `${start} ${property}`;

interface FileColors {
  /** How many colours its shapes have. */
  paints: number;
  /** The raw values that each place can take. */
  choices: Map<string, StyleDecision[]>;
  importsChart: boolean;
}

const byFile = new WeakMap<FileFacts, FileColors>();

function colorsIn(facts: FileFacts): FileColors {
  return remember(byFile, facts, () => {
    const raw = facts.styles.filter((one) =>
      one.source === "raw" && one.raw.length > 0 && one.element
    );
    return {
      paints: new Set(raw.filter(paintsShape).map(({ raw }) => raw[0].text)).size,
      choices: Map.groupBy(raw, placeOf),
      importsChart: IMPORTS_CHART.test(facts.text),
    };
  });
}

function isOfDrawing(decision: StyleDecision, facts: FileFacts): boolean {
  const { element, medium, property = "" } = decision;
  if (paintsShape(decision)) {
    return element!.tag === "rect" || PICTURE_FILE.test(facts.path) ||
      colorsIn(facts).paints >= PICTURE_COLORS;
  }
  // Another library, such as one of charts, may draw where no stylesheet reaches.
  return property === "stop-color" || PAINT.test(property) &&
      (/logo/i.test(facts.path) ||
        medium !== "prop" && PICTURE_FILE.test(facts.path) && !!facts.script ||
        medium === "inline" && !!element?.external);
}

/** Whether a colour is part of a drawing, an effect, or a list that tells things apart. */
export function isOfPicture(decision: StyleDecision, facts: FileFacts): boolean {
  const { property = "", rule } = decision;
  return /shadow/.test(property) || /gradient\(/.test(decision.text) ||
    OWN_SELECTOR.test(`${rule?.selector} ${property}`) || KEYFRAME.test(rule?.selector ?? "") ||
    SHOWS_COLORS.test(facts.path) || isOfDrawing(decision, facts) ||
    (colorsIn(facts).choices.get(placeOf(decision))?.length ?? 0) > MAX_STATES;
}

/** A series, its legend or a gradient's stop must keep its colour, unless a token looks the same. */
export function isOfChart(use: ColorUse): boolean {
  const { decision, facts, found, isNear, isSame, isPalette, property } = use;
  if (/(?:^|:)(?:from|via|to)-/.test(decision.text)) return !found?.certain;
  // A chart may draw on a canvas, which no variable reaches.
  if (decision.medium === "prop" && /Chart$/.test(decision.element?.tag ?? "")) return true;
  if (CHART_FILE.test(facts.path) && (!isNear || !isSame && !isPalette)) return true;
  // A grey line in a drawing is meant to show on either page.
  if (PAINT.test(property) && !isSame && /^(?:light|dark)?gr[ae]y$/.test(use.text)) return true;
  const isDrawn = colorsIn(facts).importsChart && !isPalette || isNear && PAINT.test(property);
  return isDrawn && !found?.isAlike && !found?.certain;
}

/** Another company's colour: a known one, or one that is written beside that company's name. */
export function isOfOtherBrand({ decision, text, facts, isSame, isPalette }: ColorUse): boolean {
  if (isSame || isPalette) return false;
  const { start, rule, element } = decision;
  const from = Math.max(start - NAME_REACH, rule?.start ?? element?.start ?? 0);
  return BRAND_COLOR.test(text) || namesOtherBrand(facts.text.slice(from, start)) ||
    !!element?.children.some(({ tag }) => namesOtherBrand(tag));
}
