import { spacedWords } from "./token_kind.ts";

const anyWord = (words: string): RegExp =>
  new RegExp(`\\b(?:${words.split(/\s+/).join("|")})s?\\b`);

const COMPONENT = anyWord(`accordion avatar badge blockquote breadcrumb calendar caret carousel
checkbox dialog drawer dropdown figure footer html kbd legend loader menu modal nav navbar offcanvas
pagination picker progress radio sidenav slider spinner steps switch tab table tag thumbnail timeline
toolbar toast toggle tooltip tree uploader`);
/** Words that a general colour may have, as `card` and `input` do, but no step of a scale. */
const SIZED_PART = anyWord(
  `alert btn button card content control display form grid h[1-6] header heading
headline input label layout list overlay pop popover popup sidebar title widget`,
);
const TEXT_STYLE = /\.\w+\.(?:fontSize|lineHeight|letterSpacing)$/;
const PART_SPACING = /^[$@](?!base|default|global)[\w-]+-(?:padding|margin)(?:-[xy])?$/;
const SPECIAL_COLOR =
  /sidebar|chart|syntax|code|ansi|data-|button|label|diff|display-|control|scrim|backdrop|^overlay$|shadow|scrollbar|select|btn|disabled|^[$@]dark|^dark-[a-z]/i;
const OTHER_BRAND = anyWord(
  `alipay behance discord dribbble dropbox facebook github google instagram
linkedin paypal pinterest reddit slack taobao telegram tiktok twitch twitter wechat weibo whatsapp
youtube`,
);

const GENERAL_WORDS = new Set(`theme token tokens vars color colors palette global sys semantic
bg fg background foreground surface canvas fill text content ink icon border line stroke outline ring
divider on primary secondary tertiary quaternary accent brand main base default normal muted subtle
subdued emphasis strong weak light lighter lightest dark darker darkest inverse contrast paper card
popover input body page link danger destructive error critical negative success positive warning
attention info neutral white black grey gray red orange amber yellow lime green emerald teal cyan sky
blue indigo violet purple grape pink rose`.split(/\s+/));

/** The words of a colour's name beyond its role and hue. A custom property may start with its library's name. */
const ownWordsIn = (name: string): string[] =>
  spacedWords(
    name.replace(/^var\(--\w+-|^\w+\.(?=\w+\.)/, "").replace(/\b(?:var|hsl|rgb|oklch)\(/g, ""),
  )
    .split(" ").filter((word) => !GENERAL_WORDS.has(word) && !/^\d*$/.test(word));

export const isGeneralColor = (name: string): boolean => ownWordsIn(name).length === 0;

/** With this many words of its own, as in `--color-stepper-step-title`, a name tells one place. */
const WORDS_OF_A_PLACE = 3;

export const isForOnePlace = (name: string): boolean =>
  isOfComponent(name) ||
  name.startsWith("--") &&
    ownWordsIn(`var(${name})`).filter((word) => word.length > 1).length >= WORDS_OF_A_PLACE;

/** A library declares tokens for each of its components too, as in `--x-drawer-footer-spacing`. */
const isOfComponent = (name: string): boolean => COMPONENT.test(spacedWords(name));

/** A length for one use, such as a heading's size or a popup's padding, is no step of a scale. */
export const isForOneUse = (name: string): boolean =>
  TEXT_STYLE.test(name) || PART_SPACING.test(name) || SIZED_PART.test(spacedWords(name)) ||
  isOfComponent(name);

/** Finds a company in `githubLogin` and in `GitHub` alike. */
export const namesOtherBrand = (text: string): boolean =>
  OTHER_BRAND.test(`${spacedWords(text)} ${text.toLowerCase()}`);

/** A colour that is made for one use is poor general advice. */
export const isSpecialColor = (name: string): boolean =>
  SPECIAL_COLOR.test(name) || namesOtherBrand(name);
