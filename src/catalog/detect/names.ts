import { wordsOf } from "../../system/text/names.ts";

// What the names of components, folders and packages say of them.

const words = (text: string): Set<string> => new Set(text.split(" "));

const CONTROLS = words(
  "accordion alert anchor autocomplete avatar backdrop badge banner box breadcrumb breadcrumbs btn " +
    "button calendar callout card carousel center checkbox chip col collapse collapsible column " +
    "combobox container datepicker dialog disclosure divider drawer dropdown dropzone empty field fieldset flex flexbox " +
    "flyout form grid group heading icon image input kbd label link list listbox loader loading menu modal " +
    "multiselect notice overlay pagination panel paper picker pill popconfirm popover popup portal " +
    "progress radio rating row scrollbar segmented select separator sheet shimmer skeleton slider snackbar " +
    "space spacer spin spinner stack stepper steps switch tab table tabs tag text textarea textfield " +
    "title toast toggle toolbar tooltip tree typography upload",
);
const QUALIFIERS = words(
  "action area bar base basic body check choose circular color common confirm confirmation content context " +
    "control controlled copy custom data date default down download error external file footer generic head " +
    "header horizontal inline item linear main multi native number password primary range scroll search " +
    "secondary shared simple state styled submit themed time trigger vertical wrapper",
);

/** Whether a name ends like one that any interface has: `Button`, `EuiButton`, `UserCard`. */
export const endsLikeControl = (name: string): boolean =>
  CONTROLS.has(wordsOf(name).at(-1) ?? "") && !isDecoration(name);

export const hasControlWord = (name: string): boolean =>
  wordsOf(name).some((word) => CONTROLS.has(word));

/** Whether a name has no word of a product in it: `DatePicker` and `AppButton`, not `UserCard`. */
export function isGenericName(name: string): boolean {
  const all = wordsOf(name);
  const isPlain = (word: string, index: number): boolean =>
    CONTROLS.has(word) || QUALIFIERS.has(word) || index === 0 && word.length <= 3 &&
      !/^(?:add|new|job|org|api|faq|bot|pay|log|map|doc|tax|nft)$/.test(word);
  return hasControlWord(name) && all.every(isPlain) && !isDecoration(name);
}

/** A tag that stands for a statement. */
export const isControlFlow = (name: string): boolean =>
  /^(?:If|Then|Else|When|Unless|Case|Choose|Otherwise|For|Match)$/.test(name);

/** A picture or a piece of wiring, which says nothing about where a design system is. */
export const isDecoration = (name: string): boolean =>
  /^Icon(?!Button|ify)[A-Z\d]|.(?:(?<!Button)Icon|Svg|Illustration|Provider|Context|Route|Guard|Chart)$/
    .test(name);

const SYSTEM_NAME =
  /^@?(?:(?:\w+[-_])?(?:ui|ds|design[-_]?system|ui[-_]?kit|primitives|shadcn)|ui[-_](?:components?|core|library|lib|react|web|shared|base)|components?[-_]library)$/i;
const SAYS_SYSTEM =
  /design[- ]?system|design language|components? librar|ui[- ](?:components?|librar|kit|framework|toolkit)|(?:react|web)[- ]components\b|components (?:for|that)/i;
const OTHER_JOB =
  /icon|lucide|fontawesome|emoji|illustration|rout(?:er|ing)|react-navigation|storybook|^@types\/|testing|eslint|hooks?$|i18n|intl|lingui|query|redux|motion|animat|spring|virtual|chart|plot|graphs?\b|^(?:victory|@nivo|@visx)|(?:^|[-/@])(?:e?mails?|mjml|pdf|three|svg|maps?|leaflet|dnd|markdown|clerk|docusaurus|fumadocs|nextra|remotion)(?:$|[-/])|^@emotion|^styled-|formik|hook-form|final-form/;
const UNSTYLED = /^@?radix-ui(?!\/themes)|base-ui|ariakit|react-aria|headless|ark-ui|primitive/;

export const isNamedLikeSystem = (name: string): boolean => SYSTEM_NAME.test(name);

export const saysItIsSystem = (text: string): boolean => SAYS_SYSTEM.test(text);

/** A package of routes, icons, charts, mail or the like. */
export const hasOtherJob = (name: string): boolean => OTHER_JOB.test(name);

/** A package of parts without looks, which a design system is made of. */
export const isUnstyledKit = (name: string): boolean => UNSTYLED.test(name);

export const NAMED_SHARED =
  /^(?:common|shared|reusables?|base|core|atoms|molecules|elements|basics?|kit|styled|(?:common|shared|base)[-_]elements)$/i;

export const isForComponents = (folder: string): boolean =>
  NAMED_SHARED.test(folder) || /components?(?:[-_]?(?:next|new|v?\d))?$/i.test(folder);

/** A folder that holds a product's pages or features. */
export const isFeatureFolder = (name: string): boolean =>
  /^(?:pages?|routes?|views?|screens?|scenes|features?|modules|containers|sections|entities|widgets|domains?|\[.*\])$/i
    .test(name);

/** A folder whose components are never a design system's. */
export const isOtherFolder = (name: string): boolean =>
  /^(?:icons|svgs?|logos|assets|illustrations?|images|charts?|e?mails?|email[-_]templates|pdfs?|providers?|contexts?|hooks|stores?|server|api|examples?|demos?|stories|samples?|mocks?)$/i
    .test(name);

/** A package that shows or tries the repository's product, and is not that product. */
export const isSideProject = (folder: string): boolean =>
  /(?:^|[/-])(?:docs?|documentation|website|site|www|storybook|landing|marketing)(?:$|\/)/i
    .test(folder) || isSample(folder);

export const isSample = (folder: string): boolean =>
  /(?:^|\/)(?:examples?|samples?|demos?|playgrounds?|sandbox(?:es)?|templates?|starters?|benchmarks?)(?:$|[/-])/i
    .test(folder);
