import type { Token } from "../../model/catalog.ts";
import type { FileFacts } from "../../model/facts.ts";
import { partitionPoint } from "../../system/collections/partition_point.ts";
import { propertyInfo } from "../../theme/css/properties.ts";
import type { Hit } from "./hit.ts";
import type { TokenChange } from "./token_changes.ts";

/** A variable of CSS, Sass or Less, or a path in a theme. */
const REFERENCE = /(?<![\w$@.-])(?:(?:--|[$@])[\w-]+|[\w$]+(?:\.[\w$]+)+)/g;
const COLOR_UTILITY =
  "bg|text|border(?:-[a-z])?|ring(?:-offset)?|outline|fill|stroke|from|via|to|divide|decoration|accent|caret|shadow";
/** A Tailwind class without its variants and opacity, by the namespace of the token that it names. */
const UTILITIES = Object.entries({
  color: COLOR_UTILITY,
  radius: "rounded(?:-[a-z]{1,2})?",
  spacing: "[pm][a-z]?|gap(?:-[xy])?|space-[xy]|[wh]|size|inset|top|right|bottom|left",
  shadow: "shadow",
  text: "text",
  font: "font",
}).map(([namespace, prefix]) => ({
  namespace,
  pattern: new RegExp(`(?:^|:)[!-]?(?:${prefix})-([\\w-]+)(?:/\\S+)?!?$`),
}));

const formsOf = ({ name, written }: Token): (string | undefined)[] => [
  /^[-$@]/.test(name) ? name : undefined,
  /^var\((.*)\)$/.exec(written?.css ?? "")?.[1],
  written?.theme,
  written?.constant,
];

function tokenKindOf(property: string): string | undefined {
  const { scale, takesColor } = propertyInfo(property);
  return scale ?? (takesColor ? "color" : undefined);
}

/** Finds where changed tokens are written, in any of their forms. */
export class TokenHits {
  readonly #byForm = new Map<string, TokenChange & { becomes?: string }>();
  readonly #byPropValue = new Map<string, TokenChange>();

  constructor(changes: TokenChange[], next: Token[]) {
    const propKey = ({ kind, written }: Token): string => `${kind} ${written?.prop}`;
    const kept = new Set(next.map(propKey));
    for (const one of changes) {
      if (!one.before) continue;
      const successors = one.after ? formsOf(one.after) : [];
      formsOf(one.before).forEach((form, at) => {
        if (form && form !== successors[at]) {
          this.#byForm.set(form, { ...one, becomes: successors[at] });
        }
      });
      // A token may get another name and still be written the same in a style prop.
      const isUnharmed = one.change.breaking && kept.has(propKey(one.before));
      if (one.before.written?.prop && !isUnharmed) this.#byPropValue.set(propKey(one.before), one);
    }
  }

  in({ text, comments, tokens, styles }: FileFacts): Hit[] {
    const hits: Hit[] = [];
    if (this.#byForm.size + this.#byPropValue.size === 0) return hits;
    const declared = new Set(tokens.map(({ name }) => name));
    const isInComment = (offset: number): boolean =>
      offset < comments[partitionPoint(comments, ({ start }) => start <= offset) - 1]?.end;
    for (const { 0: form, index: offset } of text.matchAll(REFERENCE)) {
      const found = this.#byForm.get(form);
      if (!found || isInComment(offset)) continue;
      // What a file declares itself does not go when the system's goes.
      if (declared.has(form)) continue;
      const { change, becomes } = found;
      const end = offset + form.length;
      hits.push({
        change,
        offset,
        fix: becomes ? [{ start: offset, end, text: becomes }] : undefined,
      });
    }
    for (const { medium, syntax, text, value, property = "", start, checkedAtOrigin } of styles) {
      const found = medium === "class"
        ? UTILITIES.values()
          .map(({ namespace, pattern }) =>
            this.#byForm.get(`--${namespace}-${pattern.exec(text)?.[1]}`)
          )
          .find(Boolean)
        : syntax === "themed" && this.#byPropValue.get(`${tokenKindOf(property)} ${value}`);
      if (found && !checkedAtOrigin) hits.push({ change: found.change, offset: start });
    }
    return hits;
  }
}
