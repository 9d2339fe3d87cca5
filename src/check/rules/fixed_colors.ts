// Colours that are meant to stay as they are, whatever the theme does.
import type { ElementFact, FileFacts, StyleDecision } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { chromaOf, type Color } from "../../theme/css/colors.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { namesOtherBrand } from "../../theme/token_purpose.ts";
import { classesOf } from "./idioms.ts";
import { colorOf } from "./variant_suggestions.ts";

/** Discord, Facebook, Twitter, LinkedIn, Google, WhatsApp, Spotify, Twitch, Reddit and Instagram. */
const BRAND_COLOR =
  /^#(?:5865f2|7289da|1877f2|3b5998|4267b2|1da1f2|55acee|0a66c2|0077b5|4285f4|ea4335|db4437|dd4b39|25d366|1db954|9146ff|ff4500|e4405f|e1306c)$/i;
const DOT = /^(?:size|w)-[1-3](?:\.5)?$/;
const NAME_REACH = 160;

/** Another company's colour: a known one, or one that is written beside that company's name. */
export function isOfOtherBrand(
  decision: StyleDecision,
  color: string,
  { text }: FileFacts,
): boolean {
  const { start, rule, element } = decision;
  const from = Math.max(start - NAME_REACH, rule?.start ?? element?.start ?? 0);
  return BRAND_COLOR.test(color) || namesOtherBrand(text.slice(from, start)) ||
    !!element?.children.some(({ tag }) => namesOtherBrand(tag));
}

/** An icon, a small dot or a link, whose colour is a convention: green for "online", blue for a link. */
export function isSignal({ element, text }: StyleDecision, facts: FileFacts): boolean {
  if (!element) return false;
  if (element.hasChildren) return /^(?:a|Link)$/.test(element.tag) && /\btext-blue-/.test(text);
  const isIcon = element.target ? element.target.component.icon : element.kind === "component";
  return !!isIcon || classesOf(element, facts).some(({ text }) => DOT.test(text));
}

const isDarkGrey = (color?: Color): boolean => !!color && color.l < 0.32 && chromaOf(color) < 0.06;

/** The element is, or lies in, a panel that is dark in either mode, as blocks of code are. */
export function isOnDarkPanel({ element }: StyleDecision, facts: FileFacts, theme: Theme): boolean {
  const isPanel = (one: ElementFact): boolean =>
    one.kind === "html" && !/^(?:button|a|span)$/.test(one.tag) &&
    classesOf(one, facts).some((fill) =>
      fill.source === "raw" && /^bg-[^/]*$/.test(fill.text) && isDarkGrey(colorOf(fill, theme))
    );
  while (element && !isPanel(element)) element = element.parent;
  return !!element;
}

/** Text on a fill that comes from data, such as a tag's own colour, cannot follow the theme. */
export const isOnFillFromData = ({ element, property }: StyleDecision, facts: FileFacts): boolean =>
  property === "color" && !!element &&
  /\{[^}]*\bbackground(?:Color)?: *[a-z]/.test(facts.text.slice(element.start, element.openingEnd));

/** More colours than this for one place are no states of it, such as on and off. */
const MAX_STATES = 4;
const choicesByFile = new WeakMap<FileFacts, Map<string, StyleDecision[]>>();

/** One of a list of colours that tell things apart, as those of tags or folders do. */
export function isFromList(decision: StyleDecision, facts: FileFacts): boolean {
  const placeOf = ({ start, property }: StyleDecision): string => `${start} ${property}`;
  const choices = remember(
    choicesByFile,
    facts,
    () =>
      Map.groupBy(
        facts.styles.filter(({ source, element }) => source === "raw" && element),
        placeOf,
      ),
  );
  return (choices.get(placeOf(decision))?.length ?? 0) > MAX_STATES;
}
