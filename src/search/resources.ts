import type {
  Catalog,
  Component,
  Example,
  Guide,
  OntologyElement,
  Token,
} from "../model/catalog.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { describeHit, type Field, TextIndex } from "./text/text_index.ts";
import { keywordsOf, stem } from "./text/words.ts";

export interface Hit<Item> {
  item: Item;
  why: string;
}

export interface GuideHit extends Hit<Guide> {
  /** The paragraph that holds most of the query, on one line. */
  excerpt: string;
}

export interface ComponentExample {
  component: Component;
  example: Example;
}

/** What people say, and what token names tend to call it. */
const TOKEN_SYNONYMS = [
  "color colour",
  "background bg surface canvas",
  "foreground fg text ink",
  "danger error destructive critical negative",
  "success positive",
  "warning caution attention",
  "primary brand accent",
  "muted subtle secondary subdued",
  "spacing space gap padding margin",
  "radius rounded corner",
  "shadow elevation",
  "border stroke outline line",
  "font typeface typography",
  "duration motion animation transition",
  "small sm",
  "medium md",
  "large lg",
].map((group) => group.split(" "));

const EXCERPT_LENGTH = 240;

function ranked<Item>(items: Item[], fields: Field<Item>[], words: string[]): Hit<Item>[] {
  return [...new TextIndex(items, fields).search(words)]
    .sort(([a, first], [b, second]) => second.score - first.score || a - b)
    .map(([position, hit]) => ({ item: items[position], why: describeHit(hit) }));
}

/** Tokens by name, kind, description or value. Deprecated ones come last. */
export function findTokens(catalog: Catalog, query: string, limit: number): Hit<Token>[] {
  const words = keywordsOf(query);
  const asked = new Set(words.map(stem));
  const groups = TOKEN_SYNONYMS.filter((group) => group.some((word) => asked.has(stem(word))));
  // A token is given the asker's word, so that three synonyms in one name count once.
  const inAskedWords = ({ name, kind }: Token): string => {
    const own = keywordsOf(`${name} ${kind}`);
    return groups.filter((group) => group.some((word) => own.includes(word)))
      .map((group) => group.find((word) => asked.has(stem(word)))).join(" ");
  };
  const hits = ranked(catalog.tokens, [
    { name: "name", weight: 3, text: (token) => token.name },
    { name: "value", weight: 2, text: (token) => `${token.value} ${token.dark ?? ""}` },
    { name: "kind", weight: 1, text: (token) => token.kind },
    { name: "description", weight: 1, text: (token) => token.description ?? "" },
    { name: "synonym", weight: 1, text: inAskedWords },
  ], words);
  return hits.sort((a, b) => Number(!!a.item.deprecated) - Number(!!b.item.deprecated))
    .slice(0, limit);
}

function excerptOf(text: string, words: string[]): string {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => !/^#.*$/.test(paragraph.trim()));
  const [best] = ranked(paragraphs, [{ name: "text", weight: 1, text: String }], words);
  return oneLine(best?.item ?? paragraphs[0] ?? "", EXCERPT_LENGTH);
}

export function findGuides(catalog: Catalog, query: string, limit: number): GuideHit[] {
  const words = keywordsOf(query);
  return ranked(catalog.guides, [
    { name: "name", weight: 4, text: (guide) => guide.name },
    { name: "text", weight: 1, text: (guide) => guide.text },
  ], words).slice(0, limit).map((hit) => ({ ...hit, excerpt: excerptOf(hit.item.text, words) }));
}

/** Examples by name and code, of components that are not deprecated. */
export function findExamples(
  catalog: Catalog,
  query: string,
  limit: number,
): Hit<ComponentExample>[] {
  const examples = catalog.components.filter(({ status }) => status !== "deprecated")
    .flatMap((component) => component.examples.map((example) => ({ component, example })));
  return ranked(examples, [
    { name: "name", weight: 3, text: ({ example }) => example.name },
    { name: "component", weight: 3, text: ({ component }) => component.name },
    { name: "code", weight: 1, text: ({ example }) => example.code },
  ], keywordsOf(query)).slice(0, limit);
}

/** An ontology's elements by name and description. */
export function findElements(
  { ontology }: Catalog,
  query: string,
  limit: number,
): OntologyElement[] {
  if (!ontology) return [];
  return ranked(ontology.elements, [
    { name: "name", weight: 4, text: ({ name }) => name },
    { name: "description", weight: 1, text: ({ description }) => description },
  ], keywordsOf(query)).slice(0, limit).map(({ item }) => item);
}
