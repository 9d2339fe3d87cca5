// A themed library's types take any string for a look, so that a theme can add names. A word from
// another library's vocabulary then compiles, and does nothing.
import { familyOf } from "../../system/text/names.ts";
import type { Catalog, Token } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, FileFacts, PropFact } from "../../model/facts.ts";
import { VALUE_GROUPS } from "../../search/guess/vocabulary.ts";
import { meant } from "../../search/guess/words.ts";
import { remember } from "../../system/collections/remember.ts";
import { listed } from "../../system/text/plain_text.ts";
import { isColorName } from "../../theme/css/colors.ts";
import { propColors } from "../../theme/style_props.ts";
import type { Styling } from "../../theme/styling.ts";
import type { Problem, RuleContext } from "./rule.ts";
import { from } from "./wording.ts";

const NAMES_A_LOOK = /^(?:variant|size|radius|shadow|gap|spacing|color|c|[pm][xytblr]?)$/;
const CSS_KEYWORD = /^(?:auto|none|inherit|initial|unset|revert|normal|transparent|currentcolor)$/;

/** Whether a theme, a stylesheet or a script has the word as a key or looks for it. */
function mayBeDefined(word: string, styling: Styling): boolean {
  const name = RegExp.escape(word);
  const asKey = `(?<![\\w.-])${name}["']?\\s*:|(?:== ?|case |data-\\w+=)["']?${name}\\b`;
  const namesIt = ([token, { written }]: [string, Pick<Token, "written">]): boolean =>
    token.split(/[-.]/).at(-1) === word || written?.prop?.split(".")[0] === word;
  return styling.theme.tokens.entries().some(namesIt) ||
    styling.mentions(word, new RegExp(asKey));
}

function judge(
  { target }: ElementFact,
  { name, values }: PropFact,
  path: string,
  { project, notMeasured }: RuleContext,
): Problem[] {
  const { api } = target!;
  const { open, values: choices, patterns, openToNumbersOnly } = propOf(api, name) ?? {};
  if (!open || !choices?.length || patterns || openToNumbersOnly) return [];
  const styling = project.stylingOf(path);
  return values.flatMap((found): Problem[] => {
    const word = String(found.value);
    const isWord = typeof found.value === "string" && /^\d?[a-z]+$/.test(word) &&
      !/^\d(?!x[sl])/.test(word);
    if (!isWord || found.guarded || choices.includes(word) || CSS_KEYWORD.test(word)) return [];
    // Where a word alone is a token, `unknown_tokens.ts` judges it.
    const isColor = /^c(?:olor)?$/.test(name);
    if (
      isColor &&
      (isColorName(word) || propColors(styling.theme, project.index.catalog.tokens).namesWords)
    ) return [];
    if (mayBeDefined(word, styling)) {
      notMeasured(found, `"${word}" is not listed for ${name}, but the theme may add it`);
      return [];
    }
    const near = meant(word, choices, VALUE_GROUPS);
    return [{
      at: found,
      message:
        `"${word}"${
          from(found)
        } is not a value of ${api.name}'s ${name}, and the theme does not add it. ` +
        `${near ? `Did you mean "${near}"? ` : ""}Choose from: ${listed(choices, 24)}.`,
      component: api.name,
      prop: name,
      subject: word,
      suggestion: near,
      mild: true,
    }];
  });
}

const makers = new WeakMap<Catalog, Set<string>>();

/** Only where a library's own theme was read can dsx tell what the theme lacks. */
export function unlistedWords({ elements, path }: FileFacts, context: RuleContext): Problem[] {
  const { catalog } = context.project.index;
  const themed = remember(
    makers,
    catalog,
    () =>
      new Set(
        catalog.tokens.flatMap(({ source, written }) =>
          written?.theme || written?.prop ? familyOf(source) : []
        ),
      ),
  );
  return themed.size === 0 ? [] : elements.flatMap((element) => {
    const { component } = element.target ?? {};
    if (!component || component.file || !themed.has(familyOf(component.import))) return [];
    return element.props.filter(({ name }) => NAMES_A_LOOK.test(name))
      .flatMap((prop) => judge(element, prop, path, context));
  });
}
