import type { Api, Component, NamedType, Prop } from "../../model/catalog.ts";
import { wordsOf } from "../../system/text/names.ts";
import type { ConceptModel } from "../concepts/concept_model.ts";
import { readWordGroups } from "../concepts/lexicon.ts";
import { searchableParts } from "../text/names.ts";
import { isGrammarWord, keywordsOf, stem } from "../text/words.ts";

/** "A table whose columns can be resized": a kind of component, and what it must be able to do. */
export interface Condition {
  /** The name of the kind: `table`. */
  kind: string;
  words: ConditionWord[];
}

interface ConditionWord {
  /** Its share of the condition. Together they make 1. */
  share: number;
  /** How surely each root stands for it. */
  roots: Map<string, number>;
}

/** The prop by which a component meets a condition. */
export interface Meeting {
  /** `resizableColumns`, `columns.sorter`, `Table.Column resizable`, `mode="multiple"` */
  prop: string;
  /** From 0 to 1. */
  score: number;
}

const CLAUSE = /\s(?:whose|that|which|where|with|having|supporting|allowing)\s/i;
const NEGATION = /\b(?:no|not|without|never|cannot|\w+n't)\b/i;
const QUALITY = /^(?:\w{3,}(?:able|ible|ed)|sticky|multi|multiple|vertical|compact|dense)$/;
/** Words that say what a feature is done to or by, and so fit many props. */
const MINOR =
  ("row column item option cell value content text user people person entry element field tab " +
    "button state support allow able make keep stay become inside itself own typing type mode")
    .split(" ");
const MINOR_WEIGHT = 0.12;
const LONGEST_NAME = 3;
const MOST_WORDS = 6;
const TRUST = { synonym: 0.8, value: 0.9, description: 0.6, holder: 0.9 };
const DESCRIPTION_LENGTH = 160;
const MOST_VALUES = 12;
/** The least score that meets a condition. */
const MET = 0.55;

/** One root for `sort`, `sorter`, `sorted` and `sortable`, which the stemmer keeps apart. */
const rootOf = (word: string): string =>
  stem(word).replace(/(?<=\w{3})(?:abl|ibl|er)$/, "").replace(/e$|(?<=(\w))\1$/, "");

const rootsOf = (text: string): string[] => wordsOf(text).map(rootOf);

const MINOR_ROOTS = new Set(MINOR.map(rootOf));

let usualWords: string[][] | undefined;

function conditionWord(word: string, model: ConceptModel): Map<string, number> {
  const root = rootOf(word);
  usualWords ??= readWordGroups("conditions").map((group) => group.map(rootOf));
  const alike = usualWords.filter((group) => group.includes(root)).flat();
  return new Map([
    ...model.synonymsOf(stem(word)).map((other) => [rootOf(other), TRUST.description] as const),
    ...alike.map((other) => [other, TRUST.synonym] as const),
    [root, 1],
  ]);
}

/** The condition of an intent that opens with the usual name of a kind of component. */
export function conditionOf(intent: string, model: ConceptModel): Condition | undefined {
  const clause = CLAUSE.exec(intent);
  const opening = keywordsOf(intent.slice(0, clause?.index));
  const rest = clause ? intent.slice(clause.index) : "";
  if (NEGATION.test(rest)) return undefined;
  const first = opening.findIndex((word) => !QUALITY.test(word));
  const name = opening.slice(first);
  if (first === -1 || name.length > LONGEST_NAME || !model.knowsName(name)) return undefined;
  const said = [...new Set([...opening.slice(0, first), ...keywordsOf(rest)])]
    .filter((word) => !isGrammarWord(word));
  if (said.length === 0 || said.length > MOST_WORDS) return undefined;
  const weights = said.map((word): number => MINOR_ROOTS.has(rootOf(word)) ? MINOR_WEIGHT : 1);
  const total = weights.reduce((sum, weight) => sum + weight);
  return {
    kind: name.join(" "),
    words: said.map((word, i) => ({
      share: weights[i] / total,
      roots: conditionWord(word, model),
    })),
  };
}

const strengthIn = (roots: string[], word: ConditionWord): number =>
  Math.max(0, ...roots.map((root) => word.roots.get(root) ?? 0));

/** Whether a component's own name says part of the condition, as `CopyButton` may. */
export function isInName({ name }: Component, { words }: Condition): boolean {
  return words.some((word) =>
    word.share >= 1 / words.length && strengthIn(rootsOf(name), word) > 0
  );
}

/** `holder` is the part or the prop that the prop belongs to. */
function meetingBy(prop: Prop, holder: string, { words }: Condition): Meeting {
  const name = rootsOf(prop.name.replace(/^(?:is|has|with|show|allow|enable|on)(?=[A-Z])/, ""));
  const values = (prop.values?.length ?? 0) <= MOST_VALUES ? prop.values ?? [] : [];
  const described = rootsOf(prop.description?.slice(0, DESCRIPTION_LENGTH) ?? "");
  let [score, value] = [0, undefined as string | undefined];
  for (const word of words) {
    const inName = strengthIn(name, word);
    const fitting = inName < 1
      ? values.find((one) => word.roots.get(rootOf(one))! >= TRUST.synonym)
      : undefined;
    value ??= fitting;
    score += word.share * Math.max(
      inName,
      fitting ? TRUST.value : 0,
      TRUST.description * strengthIn(described, word),
      word.share < 1 / words.length ? strengthIn(rootsOf(holder), word) : 0,
    );
  }
  // Of `sortable`, `onSort` and `sortIconLabel`, the first turns the feature on.
  const others = name.filter((root) => !words.some(({ roots }) => roots.has(root)))
    .reduce((factor, root) => factor * (MINOR_ROOTS.has(root) ? 0.95 : 0.6), 1);
  const isSecondary =
    /^(?:on|default|render|disable|hide|no)[A-Z]|(?:Label|Text|Icon|Props|ClassName|Style|Ref)s?$/
      .test(prop.name);
  score *= (value ? Math.sqrt(others) : others) * (isSecondary ? 0.75 : 1) *
    (holder ? TRUST.holder : 1);
  const written = value ? `${prop.name}="${value}"` : prop.name;
  return { prop: holder + written, score };
}

/** Finds the props that meet conditions, among components, their parts and the objects that they take. */
export class PropFinder {
  readonly #components: readonly Component[];
  /** Its types are parsed when first read, and few intents need them. */
  readonly #catalog: { types?: readonly NamedType[] };

  constructor(components: readonly Component[], catalog: { types?: readonly NamedType[] }) {
    this.#components = components;
    this.#catalog = catalog;
  }

  meeting(component: Component, condition: Condition): Meeting | undefined {
    let best: Meeting | undefined;
    for (const [holder, prop] of this.#propsOf(component)) {
      const meeting = meetingBy(prop, holder, condition);
      if (meeting.score >= MET && meeting.score > (best?.score ?? 0)) best = meeting;
    }
    return best;
  }

  *#propsOf(component: Component): Iterable<[holder: string, prop: Prop]> {
    const pieces = this.#components.filter(({ parent }) => parent === component.name);
    const usable = ({ props = [] }: Pick<Api, "props">): Prop[] =>
      props.filter(({ shared, deprecated }) => !shared && !deprecated);
    for (const api of [component, ...searchableParts(component), ...pieces]) {
      const holder = api === component ? "" : `${api.name} `;
      for (const prop of usable(api)) {
        yield [holder, prop];
        // The rows of a list, such as a table's columns, have features of their own.
        if (!/\[\]|Array|s(?:Type)?</.test(prop.shape ?? prop.type)) continue;
        for (const field of usable({ props: this.#fieldsOf(prop.refs, component) })) {
          yield [`${holder}${prop.name}[].`, field];
        }
      }
    }
  }

  #fieldsOf(refs: string[] = [], component: Component, depth = 0): Prop[] {
    if (depth > 2) return [];
    return refs.flatMap((ref) => {
      const type = this.#catalog.types?.find(({ id, name, source }) =>
        (id ?? name) === ref && component.sources.includes(source)
      );
      return [...type?.fields ?? [], ...this.#fieldsOf(type?.refs, component, depth + 1)];
    });
  }
}
