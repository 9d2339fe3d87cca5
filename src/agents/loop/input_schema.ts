import { isDeepStrictEqual } from "node:util";

type Schema = Record<string, unknown>;

const isSchema = (value: unknown): value is Schema => typeof value === "object" && value !== null;
const listOf = (value: unknown): unknown[] => Array.isArray(value) ? value : [];

/** Deeper choices than this are left out, which also ends a cycle of references. */
const MAX_DEPTH = 8;

function resolved(schema: Schema, root: Schema): Schema {
  if (typeof schema.$ref !== "string") return schema;
  const target = schema.$ref.split("/").slice(1)
    .reduce<unknown>((inner, key) => isSchema(inner) ? inner[key] : undefined, root);
  return isSchema(target) ? target : {};
}

/**
 * A tool's input as one object. The API refuses anyOf, oneOf and allOf at the top, so their
 * properties are merged. The tool's server still checks the call against the original.
 */
export function objectSchema(schema: Schema, root: Schema = schema, depth = 0): Schema {
  const { anyOf, oneOf, allOf, ...own } = schema;
  if (!anyOf && !oneOf && !allOf || depth > MAX_DEPTH) return own;
  const flat = (branches: unknown[]): Schema[] =>
    branches.filter(isSchema).map((branch) =>
      objectSchema(resolved(branch, root), root, depth + 1)
    );
  const all = [own, ...flat(listOf(allOf))];
  const choices = flat([...listOf(anyOf), ...listOf(oneOf)]);
  const forms = new Map<string, unknown[]>();
  for (const { properties } of [...all, ...choices]) {
    for (const [name, form] of Object.entries(isSchema(properties) ? properties : {})) {
      const known = forms.get(name) ?? [];
      if (!known.some((other) => isDeepStrictEqual(other, form))) forms.set(name, [...known, form]);
    }
  }
  const inEveryChoice = listOf(choices[0]?.required)
    .filter((name) => choices.every(({ required }) => listOf(required).includes(name)));
  return {
    ...own,
    properties: Object.fromEntries(
      [...forms].map(([name, known]) => [name, known.length > 1 ? { anyOf: known } : known[0]]),
    ),
    required: [...new Set([...all.flatMap(({ required }) => listOf(required)), ...inEveryChoice])],
  };
}
