import type { z } from "zod";
import { closest } from "../text/closest.ts";
import { UserError } from "../errors.ts";

const MAX_PROBLEMS = 5;

interface Definition {
  type: string;
  shape?: Record<string, z.ZodType>;
  options?: z.ZodType[];
  innerType?: z.ZodType;
  element?: z.ZodType;
  valueType?: z.ZodType;
  in?: z.ZodType;
  out?: z.ZodType;
  getter?: () => z.ZodType;
}

/** The keys that `schema` allows in the object at `path`. */
function keysAt(schema: z.ZodType, path: PropertyKey[]): string[] {
  const def = schema.def as Definition;
  const wrapped = def.options ??
    [def.innerType, def.in, def.out, def.getter?.()].filter((s) => !!s);
  if (wrapped.length > 0) return wrapped.flatMap((inner) => keysAt(inner, path));
  if (path.length === 0) return Object.keys(def.shape ?? {});
  const child = def.shape?.[String(path[0])] ?? def.element ?? def.valueType;
  return child?.def ? keysAt(child, path.slice(1)) : [];
}

function suggest(word: string, choices: string[]): string {
  const meant = closest(word, choices);
  return meant ? `did you mean "${meant}"?` : `choose from ${choices.join(", ")}`;
}

/** A key beside the missing one at `path` that the schema does not know, and that looks like it. */
function misspeltKey(schema: z.ZodType, data: unknown, path: PropertyKey[]): string | undefined {
  const above = path.slice(0, -1);
  const holder = above.reduce((node, key) => (node as Record<PropertyKey, unknown>)?.[key], data);
  const known = keysAt(schema, above);
  const unknown = Object.keys(holder ?? {}).filter((key) => !known.includes(key));
  return closest(String(path.at(-1)), unknown);
}

function describe(
  issue: z.core.$ZodIssue,
  schema: z.ZodType,
  data: unknown,
  parent: PropertyKey[],
): string[] {
  const path = [...parent, ...issue.path];
  const place = path.map((key) => typeof key === "number" ? `[${key}]` : `.${String(key)}`)
    .join("").replace(/^\./, "");
  const at = place ? `${place}: ` : "";
  if (issue.code === "unrecognized_keys") {
    const known = [...new Set(keysAt(schema, path))];
    return issue.keys.map((key) => `${at}unknown key "${key}" (${suggest(key, known)})`);
  }
  if (issue.code === "invalid_union") {
    // The alternative whose type fits is the one that the writer had in mind.
    const fitting = issue.errors.filter((issues) =>
      !issues.some((inner) =>
        inner.code === "invalid_type" && inner.path.length === 0
      )
    ).sort((a, b) => a.length - b.length)[0];
    if (fitting) return fitting.flatMap((inner) => describe(inner, schema, data, path));
  }
  if (issue.code === "invalid_key") return issue.issues.map(({ message }) => at + message);
  if (issue.input === undefined && place) {
    const written = misspeltKey(schema, data, path);
    return [`${place} is missing${written ? ` (is "${written}" meant to be it?)` : ""}`];
  }
  if (issue.code === "invalid_value" && typeof issue.input === "string") {
    return [
      `${at}unknown value "${issue.input}" (${suggest(issue.input, issue.values.map(String))})`,
    ];
  }
  return [at + issue.message.replace(/^Invalid input: /, "")];
}

/** Parses outside data, or names each problem with its place. `name` is the file's path. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  name: string,
  hint = "Correct the file, then run the same command again.",
): z.output<Schema> {
  const result = schema.safeParse(data, { reportInput: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) => describe(issue, schema, data, []));
  const more = problems.length > MAX_PROBLEMS ? `; and ${problems.length - MAX_PROBLEMS} more` : "";
  throw new UserError(`Cannot use ${name}: ${problems.slice(0, MAX_PROBLEMS).join("; ")}${more}`, {
    hint,
  });
}

/** Refuses a stored file that a later release wrote. Call it before `validate`. */
export function requireKnownVersion(data: unknown, newest: number, name: string): void {
  const version = (data as { version?: unknown } | null)?.version;
  if (typeof version !== "number" || version <= newest) return;
  throw new UserError(
    `Cannot read ${name}: its format is version ${version}, and this dsx knows up to ${newest}`,
    { hint: "A newer dsx wrote it. Upgrade dsx." },
  );
}
