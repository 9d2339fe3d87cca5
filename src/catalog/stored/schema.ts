import { z } from "zod";
import { STATUSES } from "../../model/catalog.ts";

/** The file's shape. Its keys are written in this order; keys of a later release pass through. */
export function storedCatalogSchema() {
  const text = z.string();
  const texts = z.array(text);
  const flag = z.boolean().optional();
  const deprecated = z.union([z.literal(true), text]).optional();
  const prop = z.looseObject({
    name: text,
    type: text,
    values: texts.optional(),
    open: flag,
    openToNumbersOnly: flag,
    required: flag,
    deprecated,
    default: text.optional(),
    shared: flag,
    description: text.optional(),
    classes: z.record(text, text).optional(),
  });
  const api = {
    name: text.min(1),
    status: z.enum(STATUSES).default("current"),
    replacement: text.optional(),
    namespace: flag,
    element: text.optional(),
    propsComplete: z.boolean().default(false),
    needsOneOf: z.array(texts).optional(),
    polymorphicBy: texts.optional(),
    attributes: z.union([text, texts]).optional(),
    description: text.default(""),
    classes: text.optional(),
    props: z.array(z.union([text, prop])).optional(),
  };
  const component = z.looseObject({
    ...{ name: api.name, import: text },
    alsoFrom: texts.optional(),
    defaultExport: flag,
    defaultFrom: texts.optional(),
    defaultOfFile: flag,
    aliases: texts.optional(),
    customElement: flag,
    icon: flag,
    parent: text.optional(),
    file: text.optional(),
    sources: texts.default([]),
    partsComplete: z.boolean().default(false),
    roles: texts.optional(),
    ...api,
    parts: z.array(z.looseObject(api)).default([]),
    docs: text.optional(),
    stories: texts.optional(),
    examples: z.array(z.looseObject({ name: text, code: text })).default([]),
    concepts: z.array(z.looseObject({ id: text, weight: z.number(), why: text })).optional(),
    phrases: texts.optional(),
  });
  return z.looseObject({
    version: z.literal(1),
    name: text,
    others: texts.optional(),
    sources: z.array(z.looseObject({
      id: text,
      kind: text,
      version: text.optional(),
      implied: flag,
      detached: flag,
      usedIn: text.optional(),
      imports: z.looseObject({
        folder: text.optional(),
        prefix: text.optional(),
        extension: z.enum(["own", "js"]).optional(),
        deep: flag,
        defaults: flag,
        barrels: texts.optional(),
        anyFile: flag,
      }).optional(),
      fingerprint: text.optional(),
      inputs: texts.optional(),
    })).default([]),
    components: z.array(component),
    propSets: z.record(text, z.array(prop)).default({}),
    attributeSets: z.record(
      text,
      z.object({ like: text.optional(), without: text.optional(), with: text.optional() }),
    ).default({}),
    modules: z.record(text, z.looseObject({ complete: z.boolean(), names: texts })).default({}),
    tokens: z.array(z.looseObject({
      name: text,
      kind: text,
      value: text,
      dark: text.optional(),
      description: text.optional(),
      deprecated,
      written: z.record(text, text.optional()).optional(),
      within: texts.optional(),
      complete: flag,
      source: text,
    })).default([]),
    guides: z.array(z.looseObject({ name: text, source: text, text })).default([]),
    ontology: z.looseObject({
      families: z.array(z.looseObject({ id: text, name: text, description: text })),
      elements: z.array(z.looseObject({
        id: text,
        symbol: text.optional(),
        name: text,
        family: text,
        description: text,
        composesWith: texts,
      })),
    }).optional(),
  });
}
