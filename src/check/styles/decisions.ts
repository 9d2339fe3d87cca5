import type { Medium, StyleDecision, StyleSyntax, Traced } from "../../model/facts.ts";
import { isInstalled } from "../../project/packages.ts";
import { remember } from "../../system/collections/remember.ts";
import { type ClassMeaning, meaningOf } from "../../theme/tailwind/class_meaning.ts";
import { analyseValue, type ValueFacts } from "../../theme/css/css_value.ts";
import { type Block, holdsTokens, type Sheet } from "../../theme/css/sheet.ts";
import type { Definition, Styling } from "../../theme/styling.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { syntaxOfFile } from "../../theme/token_forms.ts";

const NOWHERE: Traced = { start: 0, end: 0, verbatim: false };

/** Every decision has the same fields in the same order, which keeps the rules' loops fast. */
function decision(
  medium: Medium,
  text: string,
  facts: ValueFacts & { property?: string },
  at: Traced,
): StyleDecision {
  return {
    start: at.start,
    end: at.end,
    verbatim: at.verbatim,
    origin: at.origin,
    medium,
    syntax: "css",
    text,
    property: facts.property,
    value: undefined,
    category: facts.category,
    source: facts.source,
    raw: facts.raw,
    variables: facts.variables,
    dark: false,
    element: undefined,
    styles: undefined,
    inside: false,
    rule: undefined,
    defined: undefined,
    partial: false,
    checkedAtOrigin: false,
  };
}

export function declarationDecision(
  medium: Medium,
  property: string,
  value: string,
  at: Traced,
  syntax: StyleSyntax,
): StyleDecision {
  const made = decision(medium, `${property}: ${value}`, analyseValue(property, value), at);
  made.syntax = syntax;
  made.property = property;
  made.value = value;
  return made;
}

function utilityDecision(name: string, meaning: ClassMeaning, at: Traced): StyleDecision {
  const made = decision("class", name, meaning, at);
  made.dark = meaning.variants.includes("dark");
  return made;
}

/** A class of which nothing is known but its name. */
export function opaqueClass(name: string, at: Traced): StyleDecision {
  return decision(
    "class",
    name,
    { category: "other", source: "unknown", raw: [], variables: [] },
    at,
  );
}

const declared = new WeakMap<Block, WeakMap<object, StyleDecision[]>>();

function decisionsIn(block: Block, file: string, theme: Theme): StyleDecision[] {
  return remember(remember(declared, block, () => new WeakMap()), theme.meanings, () => [
    ...block.declarations.map(({ property, value }) =>
      declarationDecision("stylesheet", property, value, NOWHERE, syntaxOfFile(file))
    ),
    ...block.applied.flatMap(({ text }) => text.split(/\s+/))
      .map((name) => utilityDecision(name, meaningOf(name, theme), NOWHERE)),
  ]);
}

/** A class that the project's CSS defines counts as what its declarations do. */
export function definedClass(
  name: string,
  definition: Definition,
  theme: Theme,
  at: Traced,
): StyleDecision {
  const { file, blocks, module = false } = definition;
  const made = opaqueClass(name, at);
  made.source = "keyword";
  // A package's classes are not the project's to change, so their declarations are not judged.
  if (isInstalled(file)) return made;
  // A class such as `.dark` defines tokens, and a token's value may be raw.
  const declarations = blocks.flatMap((block) =>
    decisionsIn(block, file, theme).filter(({ property }) =>
      !(property?.startsWith("--") && holdsTokens(block))
    )
  );
  const sources = declarations.map(({ source }) => source);
  made.defined = { file, module, declarations };
  made.source = sources.includes("raw") ? "raw" : sources.includes("token") ? "token" : "keyword";
  made.category =
    declarations.find(({ category }) => !/^(?:layout|other)$/.test(category))?.category ??
      declarations[0]?.category ?? "other";
  return made;
}

/** `local` holds the file's own `<style>` sheets. `user` is its path, where a stylesheet may be scoped to another component. */
export function classDecision(
  name: string,
  styling: Styling,
  at: Traced,
  local: Sheet[] = [],
  user?: string,
): StyleDecision {
  const { theme } = styling;
  const meaning = meaningOf(name, theme);
  if (meaning.known && theme.tailwind) return utilityDecision(name, meaning, at);
  const own = local.find(({ classes }) => classes.has(name));
  const definition = own
    ? { file: own.path, blocks: own.classes.get(name)!, module: true }
    : styling.definitionOf(name, user) ??
      (meaning.base === name ? undefined : styling.definitionOf(meaning.base, user));
  if (definition) return definedClass(name, definition, theme, at);
  return meaning.known || theme.tailwind
    ? utilityDecision(name, meaning, at)
    : opaqueClass(name, at);
}

/** Each class in a list of them, with its offset. */
export function wordsIn(text: string): [name: string, offset: number][] {
  const words: [string, number][] = [];
  let offset = 0;
  for (const word of text.split(/\s/)) {
    if (word) words.push([word, offset]);
    offset += word.length + 1;
  }
  return words;
}
