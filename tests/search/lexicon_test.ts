import assert from "node:assert/strict";
import { z } from "zod";
import { conceptModel } from "../../src/search/concepts/concept_model.ts";
import { readConcepts, readWordGroups } from "../../src/search/concepts/lexicon.ts";

const concepts = readConcepts();
const ids = concepts.map(({ id }) => id);

Deno.test("every concept is well formed, and refers only to concepts that exist", () => {
  const id = z.enum(ids);
  const names = z.array(z.string().regex(/^[A-Z]\w*$/));
  const cues = z.array(z.string().regex(/^=?[a-z\d]+$/));
  z.array(z.strictObject({
    id: z.string().regex(/^[a-z]+(-[a-z]+)*$/),
    names: names.min(1),
    pieces: names.optional(),
    sometimes: names.optional(),
    offeredBy: z.partialRecord(id, cues).optional(),
    near: z.array(id).optional(),
    props: cues.optional(),
    roles: cues.optional(),
    phrases: z.array(z.string().min(1)).min(1),
  })).parse(concepts);
  assert.equal(new Set(ids).size, ids.length);
});

Deno.test("synonym groups have names of their own", () => {
  const names = readWordGroups("synonyms").map(([name]) => name);
  assert.deepEqual(names.filter((name, i) => names.indexOf(name) !== i), []);
});

Deno.test("each concept is the first reading of its own id", () => {
  const model = conceptModel();
  const strays = ids.filter((id) => model.read(model.termsOf(id))[0].concept.id !== id);
  assert.deepEqual(strays, []);
});
