import type { Api, Callable, Component } from "../../model/catalog.ts";
import { wordsOf } from "../../system/text/names.ts";

/** Words that tell a component's age or maturity, not what it is. */
const RELEASE_WORD = /^(unstable|unsafe|experimental|deprecated|legacy|v\d+|\d+)$/;
const PREFIX_SHARE = 0.6;
const FEWEST_FOR_PREFIX = 5;
const SAMPLE = 30;
const MOST_PARTS = 60;

/** StyledFoo is, by wide convention, the bare element inside some Foo. */
export const isBareElement = ({ name }: Component): boolean => /^Styled[A-Z]/.test(name);

/** The word that a system starts nearly all its names with: `acme` of `AcmeButton`, `AcmeCard`. */
function systemPrefix(components: readonly Component[]): string | undefined {
  const eligible = components.filter((one) =>
    !one.icon && !one.customElement && !isBareElement(one)
  );
  const step = Math.ceil(eligible.length / SAMPLE);
  const names = eligible.filter((_, i) => i % step === 0).map(({ name }) => wordsOf(name));
  const byFirst = Map.groupBy(names.filter(({ length }) => length > 1), ([first]) => first);
  const needed = Math.max(FEWEST_FOR_PREFIX, names.length * PREFIX_SHARE);
  return [...byFirst].find(([, { length }]) => length >= needed)?.[0];
}

/** By source: the prefix of a library for templates, whose tags keep it beside a project's own. */
export function libraryPrefixes(components: readonly Component[]): Map<string, string | undefined> {
  const bySource = Map.groupBy(
    components.filter(({ framework }) => framework),
    (one) => one.sources[0],
  );
  return new Map([...bySource].map(([source, own]) => [source, systemPrefix(own)]));
}

/** Gives the words of a component's name that say what it is. */
export function nameReader(components: readonly Component[]): (component: Component) => string[] {
  const [usual, prefixes] = [systemPrefix(components), libraryPrefixes(components)];
  return ({ name, customElement, selector, sources }) => {
    const prefix = prefixes.size > 0 && prefixes.get(sources[0]) || usual;
    const words = wordsOf(name.replace(/^[a-z]+_+(?=[A-Z])/, ""));
    const isPrefixed = words[0] === prefix || (customElement && words.length > 1);
    const telling = words.slice(isPrefixed ? 1 : 0).filter((word) =>
      !RELEASE_WORD.test(word) && !(selector && /^(?:component|directive)$/.test(word))
    ).map((
      word,
    ) => word.replace(/(?<=[a-z]{3})\d+$/, ""));
    return telling.length > 0 ? telling : words;
  };
}

/** A namespace of hundreds is an icon set, and would match any word. */
export function searchableParts({ parts }: Component): Api[] {
  return parts.length > MOST_PARTS ? [] : parts;
}

const CALL_VERB = /^(?:use|create|show|open|add|push|enqueue|make)$/;
const HOLDER_WORD = /^(?:manager|controller|queue|store|api|service|state|actions)$/;

/** The words of a function's name that say what it is for: `toast`, of `useToastManager`. */
export function callableWords({ name }: Pick<Callable, "name">, prefix?: string): string[] {
  const words = name.split(".").flatMap((piece) => {
    const own = wordsOf(piece).filter((word, i) =>
      !RELEASE_WORD.test(word) && !(i === 0 && word === prefix)
    );
    return own.length > 1 && CALL_VERB.test(own[0]) ? own.slice(1) : own;
  });
  return words.length > 1 && HOLDER_WORD.test(words.at(-1)!) ? words.slice(0, -1) : words;
}
