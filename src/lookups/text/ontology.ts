import type { Catalog, OntologyElement } from "../../model/catalog.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { foldName } from "../../system/text/names.ts";
import { joinLines, summary } from "./prose.ts";

function familyName({ ontology }: Catalog, id: string): string {
  return oneLine(ontology?.families.find((family) => family.id === id)?.name ?? id);
}

export function elementLines(
  catalog: Catalog,
  elements: OntologyElement[],
  summaries = false,
): string[] {
  return [...Map.groupBy(elements, ({ family }) => family)].flatMap(([family, members]) => {
    const heading = `${familyName(catalog, family)} (family):`;
    if (!summaries) return [`${heading} ${oneLine(members.map(({ name }) => name).join(", "))}`];
    const line = ({ name, description }: OntologyElement): string =>
      `  ${oneLine(name)}: ${summary(description, 90)}`;
    return [heading, ...members.map(line)];
  });
}

/** Elements by name, id or symbol. Two families can each have an element of that name. */
export function elementsNamed(catalog: Catalog, name: string, family?: string): OntologyElement[] {
  const isIn = (element: OntologyElement): boolean =>
    !family ||
    [element.family, familyName(catalog, element.family)].map(foldName).includes(foldName(family));
  return (catalog.ontology?.elements ?? []).filter((element) =>
    isIn(element) &&
    (foldName(element.name) === foldName(name) || element.id === name || element.symbol === name)
  );
}

export function elementText(catalog: Catalog, element: OntologyElement): string {
  const nameOf = (reference: string): string =>
    catalog.ontology?.elements.find(({ id, symbol }) => id === reference || symbol === reference)
      ?.name ?? reference;
  const symbol = element.symbol ? ` (${element.symbol})` : "";
  return joinLines([
    oneLine(`${element.name}${symbol}, of the family ${familyName(catalog, element.family)}`),
    oneLine(element.description),
    element.composesWith.length > 0 &&
    oneLine(`Composes with: ${element.composesWith.map(nameOf).join(", ")}`),
  ]);
}
