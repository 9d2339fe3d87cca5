import { z } from "zod";
import { parseDocText } from "../../../syntax/doc_comment.ts";
import { isRecord } from "../../../project/packages.ts";
import { defaultText, propNotes } from "../../../model/prose.ts";
import { type PropType, typeFromText } from "../../../model/type_text.ts";
import type { Prop } from "../../../model/catalog.ts";
import { maybe, someText } from "../../../system/data/lenient.ts";

const typeSchema = z.object({
  name: someText,
  raw: someText,
  value: z.unknown().optional(),
  elements: maybe(z.array(z.unknown())),
  required: maybe(z.boolean()),
});

const propSchema = z.object({
  description: someText,
  required: maybe(z.boolean()),
  tsType: maybe(typeSchema),
  flowType: maybe(typeSchema),
  type: maybe(typeSchema),
  defaultValue: maybe(z.object({ value: z.unknown() })),
  options: maybe(z.array(z.union([z.string(), z.number()]))),
  table: maybe(z.object({
    disable: maybe(z.boolean()),
    type: maybe(z.object({ summary: someText })),
    defaultValue: maybe(z.object({ summary: someText })),
    jsDocTags: maybe(z.object({ deprecated: z.unknown().optional() })),
  })),
});

const props = maybe(z.record(z.string(), z.unknown()));
const docgen = maybe(z.object({ props, displayName: someText }));

/** The fields in which an entry or a subcomponent may hold its props. */
export const docgenFields = {
  reactComponentMeta: docgen,
  reactDocgenTypescript: docgen,
  reactDocgen: docgen,
  argTypes: props,
};

export type Docgen = z.output<z.ZodObject<typeof docgenFields>>;

const PROP_TYPES: Record<string, string> = { bool: "boolean", func: "function", node: "ReactNode" };

/** The members of a type as source text, whichever tool wrote its tree. */
function membersOf(tree: unknown): string[] {
  const { name = "unknown", raw, value, elements } = typeSchema.safeParse(tree).data ?? {};
  if (name === "literal") return [String(value)];
  if (name === "enum" && Array.isArray(value)) {
    return value.map((member) => isRecord(member) ? String(member.value) : JSON.stringify(member));
  }
  if (name === "union") {
    return (elements ?? (Array.isArray(value) ? value : [{}])).flatMap(membersOf);
  }
  const listed = raw?.match(/^(?:PropTypes\.)?oneOf\(\s*\[([^\]]*)\]\s*\)$/)?.[1];
  if (listed) return listed.split(",").map((member) => member.trim()).filter(Boolean);
  const inner = elements?.length
    ? `<${elements.map((one) => membersOf(one).join(" | ")).join(", ")}>`
    : "";
  return [
    raw ??
      (typeof value === "string"
        ? value
        : (Object.hasOwn(PROP_TYPES, name) ? PROP_TYPES[name] : name) + inner),
  ];
}

function typeOf(tree: unknown): PropType {
  const members = membersOf(tree);
  const text = members.join(" | ").replace(/\b(?:true \| false|false \| true)\b/, "boolean");
  return typeFromText(text, members.length > 1 ? members : undefined);
}

function propOf(name: string, data: unknown): Prop[] {
  const prop = propSchema.safeParse(data).data;
  if (!prop || prop.table?.disable || !/^[\w$:-]+$/.test(name)) return [];
  const summary = prop.table?.type?.summary;
  const types = [
    ...[prop.tsType, prop.flowType, prop.type].filter(Boolean).map(typeOf),
    ...summary ? [typeFromText(summary)] : [],
    // A control's options are what a story offers, which may be fewer than the prop takes.
    ...prop.options ? [{ ...typeOf({ name: "enum", value: prop.options }), open: true }] : [],
  ];
  const notes = propNotes(parseDocText(prop.description ?? ""));
  const given = prop.defaultValue?.value ?? prop.table?.defaultValue?.summary;
  const fallback =
    (typeof given === "object" || given === undefined ? undefined : defaultText(String(given))) ??
      notes.default;
  const tagged = prop.table?.jsDocTags?.deprecated;
  return [{
    name,
    ...types.find((type) => type.values) ?? types[0] ?? { type: "unknown" },
    ...notes,
    deprecated: notes.deprecated ??
      (tagged === undefined || tagged === null
        ? undefined
        : typeof tagged === "string" && defaultText(tagged) || true),
    required: (prop.required ?? prop.type?.required) && fallback === undefined || undefined,
    default: fallback,
  }];
}

/** Undefined where the entry lists none: that means unknown. */
export function propsOf(entry: Docgen): Prop[] | undefined {
  const listed = (entry.reactComponentMeta ?? entry.reactDocgenTypescript ?? entry.reactDocgen)
    ?.props;
  const byName = new Map<string, Prop>();
  for (const [name, data] of [listed, entry.argTypes].flatMap((one) => Object.entries(one ?? {}))) {
    for (const prop of propOf(name, data)) {
      const known = byName.get(name);
      if (!known || !known.values && prop.values) byName.set(name, { ...known, ...prop });
    }
  }
  return byName.size > 0 ? [...byName.values()] : undefined;
}
