import type { Api, Prop } from "../../model/catalog.ts";
import { wordsOf } from "../../system/text/names.ts";

/** Which of a component's props the short view puts first. */
export interface Emphasis {
  /** A prop's place, lowest first. */
  rank(prop: Prop): number;
  /** It is only named, among the style props. */
  isShared(prop: Prop): boolean;
  /** On a part's one line, it is given with its type. */
  isTyped(prop: Prop): boolean;
  sortsFlags?: boolean;
}

export const RANKS = { required: 0, common: 1, enumerated: 2, other: 3, advanced: 4, generic: 5 };

/** Props that are shown last: an agent would guess them right, or rarely needs them. */
export const GENERIC =
  /^(className|class|style|id|key|ref|role|children|testId|data-.*|unstable_.*|UNSAFE_.*|_.*|.*(Ref|ClassName))$/;

/** Props that customise a component, which a first use can do without. */
const ADVANCED =
  /^(as|component|aria-.*|render([A-Z].*)?|.*(Props|Style)|styles|classes|classNames|slots|sx|vars|attributes)$/;

/** Props that most uses set, in any library. */
const COMMON =
  /^(variant|size|color|tone|kind|appearance|value|checked|selected|active|open|opened|isOpen|label|title|placeholder|description|error|helperText|icon|href|items|options|columns|data(Source)?|on\w*(Change|Close|Submit)|onSelect|onDismiss)$/;

/** Props that hold what a component lists or lays out. */
export const CENTRAL =
  /^(?:\w*[cC]olumn(?:s|Def\w+)|items|\w*[oO]ptionList|options|data(?:Source)?|rows|tabs|steps|menu|collection|(?:primary|secondary)?[aA]ctions?|rules|treeData|nodes|series)$/;

/** Props that a first use cannot do without, where a component has them. */
const ESSENTIAL =
  /^(?:on(?:Value|Open|Checked|Selection)?Change|onUpdate|onC(?:lose|ancel|onfirm)|onOk|onSubmit|onFinish|onDismiss|value|checked|open|opened|isOpen|visible|show|selected(?:Option|Item|Key)s?|rowKey|getRow(?:Id|Key)|primaryKey|trackBy|label|title|header|footer|content|message|name|field|trigger|target|form|variant|type|intent|status)$/;

/** Props that are set often enough to come before the rest. */
const FREQUENT =
  /^(?:onClick|onPress|disabled|loading|defaultValue|initialValues?|pagination|rowSelection|selection(?:Type|Mode)|text|heading|placement|position|empty|errorText|theme|view)$/;

/** Props that tie a component into a page or a build. */
const PLUMBING =
  /[pP]refixCls$|^get\w*Container|^(?:locale|i18nStrings|components|testID|ids|recipe)$|[aA]ria[A-Z]|^(?:on)?(?:Mouse|Key|Touch|Pointer|Animation|Transition|Composition|Drag)/;

const STYLE_NAME = /^(?:[mp][trblxyse]?|[whc]|bg|color|margin\w*|padding\w*|width|height)$/;
const USUAL_STYLE = /^(?:[mpwhc]|m[tb]|bg|gap|color(?:Palette|Scheme)?|margin|padding|width)$/;
/** A system that repeats fewer props than this repeats ordinary ones, and no block of styles. */
const BLOCK_OF_STYLES = 16;

function rankByName({ name, required, values }: Prop, example: string): number {
  if (required) return RANKS.required;
  if (GENERIC.test(name)) return RANKS.generic;
  if (ADVANCED.test(name) && !values?.length && !name.startsWith("aria-")) return RANKS.advanced;
  if (COMMON.test(name) || example.includes(` ${name}=`)) return RANKS.common;
  if (values?.length) return RANKS.enumerated;
  return ADVANCED.test(name) ? RANKS.advanced : RANKS.other;
}

/** By names alone, and one example. The reference of a catalog without types rests on this. */
export const byName = (example = ""): Emphasis => ({
  rank: (prop) => rankByName(prop, example),
  isShared: ({ shared, required }) => !!shared && !required,
  isTyped: () => false,
});

/** Gives a prop's name without the prefix that an Angular library puts on its inputs: `size`, of `nzSize`. */
export function plainNames(api: Api): (name: string) => string {
  const [prefix] = "selector" in api && api.selector ? wordsOf(api.name) : [];
  return (name) =>
    prefix && name.startsWith(prefix) && /^[A-Z]/.test(name.slice(prefix.length))
      ? name[prefix.length].toLowerCase() + name.slice(prefix.length + 1)
      : name;
}

/** The prop that a template's attribute sets: `itemTitle`, for `:item-title`. */
const propOfAttribute = (written: string): string =>
  written === "v-model" ? "modelValue" : written.replace(/^(?:v-model|v-bind|bind)?:/, "")
    .replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());

/** How often each attribute stands in the tags of `name`, in pieces of code. */
export function attributeCounts(
  name: string,
  snippets: string[],
  inTemplates = false,
): Map<string, number> {
  const counts = new Map<string, number>();
  const add = (prop: string): unknown => counts.set(prop, (counts.get(prop) ?? 0) + 1);
  for (const code of snippets) {
    for (const rest of code.split(`<${name}`).slice(1).filter((rest) => /^\s/.test(rest))) {
      let depth = 0;
      for (const [piece] of rest.matchAll(/"[^"]*"|[\w:-]+|[{}>]/g)) {
        if (piece === "{" || piece === "}") depth += piece === "{" ? 1 : -1;
        else if (depth === 0 && piece === ">") break;
        else if (depth === 0) add(inTemplates ? propOfAttribute(piece) : piece);
      }
    }
  }
  return counts;
}

/** By how often code sets each prop, and then by its name. */
export function byUse(api: Api, uses: ReadonlyMap<string, number>): Emphasis {
  const { props = [] } = api;
  const plain = plainNames(api);
  const most = Math.max(1, ...uses.values());
  const isBlock = props.filter(({ shared }) => shared).length >= BLOCK_OF_STYLES;
  const isShared = ({ name, shared, required }: Prop): boolean =>
    !!shared && !required &&
    (isBlock ? !/^(?:size|variant|disabled)$/.test(name) : STYLE_NAME.test(name));
  const rank = (written: Prop): number => {
    const prop = { ...written, name: plain(written.name) };
    const { name, required, shape, refs, type } = prop;
    if (required) return RANKS.required;
    const share = (uses.get(written.name) ?? 0) / most;
    const isStructured = !!(shape || refs) || type.endsWith("[]");
    if (name === "children") return /=>/.test(shape ?? type) ? RANKS.common : RANKS.generic;
    if (GENERIC.test(name)) return RANKS.generic;
    if (isShared(prop)) return share > 0 ? 1 - share : USUAL_STYLE.test(name) ? 2 : RANKS.other;
    if (CENTRAL.test(name) && isStructured) return 0.1;
    if (share > 0) return (ESSENTIAL.test(name) ? 0.5 : 0.9) - share * 0.4;
    if (ESSENTIAL.test(name)) return 0.7;
    if (PLUMBING.test(name) && !name.startsWith("aria-")) return RANKS.advanced;
    if (FREQUENT.test(name)) return RANKS.common;
    // A list of the theme's colours is long, and the same everywhere.
    if (prop.open && (prop.values?.length ?? 0) > 8 && !COMMON.test(name)) return RANKS.other + 0.5;
    // Of a dozen `on…Change`, the essential ones were taken above.
    return /^on/.test(name) ? Math.max(2.5, rankByName(prop, "")) : rankByName(prop, "");
  };
  return {
    rank,
    isShared,
    isTyped: (prop) => rank(prop) < RANKS.common && !!(prop.shape || prop.refs),
    sortsFlags: true,
  };
}
