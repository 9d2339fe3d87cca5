import { z } from "zod";
import { oneLine } from "../../../system/text/plain_text.ts";
import { isRecord } from "../../../project/packages.ts";
import type { OntologyElement } from "../../../model/catalog.ts";
import { lenientList, someText } from "../../../system/data/lenient.ts";
import { readEach } from "./read_each.ts";
import type { Format } from "../../source.ts";

const id = z.union([z.string().min(1), z.number()]).transform((value) => oneLine(String(value)));
const description = someText.transform((text) => oneLine(text ?? ""));
const familySchema = z.object({ id, name: someText, description });
const elementSchema = z.object({
  id: id.optional(),
  symbol: someText,
  name: id,
  family: id,
  description,
  composesWith: lenientList(id),
});

export const ontology: Format = {
  kind: "ontology",
  title: "an ontology",
  recognizes: (data) => typeof data.families === "object" && Array.isArray(data.elements),
  async read({ id: source, data }, context) {
    const given = data as { families: object | null; elements: unknown[]; name?: unknown };
    const listed = Object.entries(given.families ?? {}).map((
      [key, one],
    ): [string, unknown] => [`family ${key}`, { id: key, ...one }]);
    const families = await readEach(listed, source, context, (item) => {
      const family = familySchema.parse(item);
      return { ...family, name: oneLine(family.name ?? family.id) };
    });
    const seen = new Set<string>();
    const labelled = given.elements.map((
      one,
      i,
    ): [string, unknown] => [`element ${isRecord(one) && one.name || i + 1}`, one]);
    const elements = await readEach(labelled, source, context, (item): OntologyElement => {
      const element = elementSchema.parse(item);
      const family = families.find(({ id, name }) =>
        id === element.family || name === element.family
      ) ?? families.find(({ id, name }) =>
        [id, name].some((one) => one.toLowerCase() === element.family.toLowerCase())
      );
      if (!family) throw new Error(`there is no family "${element.family}"`);
      const key = `${family.id}/${element.name}`;
      if (seen.has(key)) throw new Error(`its family already has that name`);
      seen.add(key);
      return { ...element, id: element.id ?? key, family: family.id };
    });
    return { name: someText.parse(given.name), ontology: { families, elements } };
  },
};
