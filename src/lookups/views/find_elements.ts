import type { Catalog, OntologyElement } from "../../model/catalog.ts";
import { TextIndex } from "../../search/text/text_index.ts";
import { keywordsOf } from "../../search/text/words.ts";

export function findElements(
  { ontology }: Catalog,
  query: string,
  limit: number,
): OntologyElement[] {
  if (!ontology) return [];
  const index = new TextIndex(ontology.elements, [
    { name: "name", weight: 4, text: ({ name }) => name },
    { name: "description", weight: 1, text: ({ description }) => description },
  ]);
  return [...index.search(keywordsOf(query))].sort(([, a], [, b]) => b.score - a.score)
    .slice(0, limit).map(([position]) => ontology.elements[position]);
}
