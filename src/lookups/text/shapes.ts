import type { Api, Catalog, NamedType, Prop } from "../../model/catalog.ts";
import { lookUp } from "../../model/lookup.ts";
import { remember } from "../../system/collections/remember.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { CENTRAL } from "./emphasis.ts";
import { fitting, type Line } from "./prose.ts";
import { shortShape, tightened } from "./short_types.ts";

/** In characters, for one type's line. */
const LIMITS = { definition: 130, field: 75, requiredField: 110, least: 120, names: 130 };
const MAX_HOPS = 3;

/** The fields that most uses of a column, an option, an event or a message set or read. */
const KEY_FIELD =
  /^(?:id|key|title|label|name|value|text|header|field|property|dataIndex|accessor\w*|render\w{0,4}|cell|template|content|message|description|children|items|options|type|status|tone|intent|variant|color|theme|open|checked|detail|selected\w+|onClick|onOk|onConfirm|show|open|add|push|create|success|error|toast|dispatch\w+|onSubmit|getInputProps|values|initialValues|validate|validateFields|reset|resetFields)$/;
const USEFUL_FIELD =
  /^(?:duration|timeout|icon|disabled|width|align|sort\w*|href|required|actions?|on(?:Change|Select|Close|Dismiss|Cancel)|close|hide|dismiss|remove|info|warning|position|placement|pageSize|total|current|[gs]et\w*Values?)$/;

/** Text that names types, with their ids. */
export interface Mention {
  text: string;
  refs?: string[];
}

const byId = new WeakMap<NamedType[], Map<string, NamedType>>();

/** The types that a mention still names, now that its text has been shortened. */
function typesIn({ types }: Catalog, source: string, { text, refs = [] }: Mention): NamedType[] {
  if (!types) return [];
  const index = remember(
    byId,
    types,
    () => new Map(types.map((type) => [`${type.source} ${type.id ?? type.name}`, type])),
  );
  const words = new Set(
    text.match(/[\w$]+(?:\.[\w$]+)?/g)?.flatMap((one) => [one, one.split(".")[0]]),
  );
  return refs.flatMap((id) => index.get(`${source} ${id}`) ?? []).filter(({ name }) =>
    words.has(name)
  );
}

/** The component whose props a type is. */
function componentOf(catalog: Catalog, { propsOf, source }: NamedType): Api | undefined {
  if (!propsOf) return undefined;
  return lookUp(catalog, propsOf).find(({ component }) => component.sources[0] === source)?.api;
}

export const fieldsOf = (catalog: Catalog, type: NamedType): Prop[] =>
  type.fields ?? componentOf(catalog, type)?.props?.filter(({ shared }) => !shared) ?? [];

const rankOf = ({ name, required }: Prop): number =>
  (KEY_FIELD.test(name) ? 0 : USEFUL_FIELD.test(name) ? 1 : 3) - (required ? 1.5 : 0);

export function fieldText({ name, required, shape, type }: Prop, maxLength: number): string {
  return `${oneLine(name)}${required ? "" : "?"}: ${
    shortShape(tightened(shape ?? type), maxLength)
  }`;
}

interface Described {
  text: string;
  /** Where to go on from: its definition, and the fields that are given with their types. */
  definition: Mention;
  fields: (Mention & { field: Prop })[];
}

/** The fields that matter with their types, and the next ones by name. */
function fieldList(
  all: Prop[],
  room: number,
  used?: ReadonlySet<string>,
): Pick<Described, "text" | "fields"> {
  const isFew = all.filter((one) => one.required).length <= 5;
  const place = (field: Prop): number =>
    (used?.has(field.name) ? Math.min(0, rankOf(field)) - 0.2 : rankOf(field)) -
    (isFew && field.required ? 2 : 0);
  const ordered = all.filter((one) => !one.deprecated || one.required)
    .toSorted((a, b) => place(a) - place(b));
  const isSmall = ordered.length <= 6;
  const typed = new Map<string, Described["fields"][number]>();
  const named = new Set(ordered);
  const give = (field: Prop, spare: number): void => {
    const text = fieldText(field, field.required ? LIMITS.requiredField : LIMITS.field);
    const key = field.type.includes("=>") ? `${field.required} ${field.type}` : field.name;
    const twin = typed.get(key);
    // What must be given is never left out of a type that the reader may have to write.
    if (!twin && !(field.required && isFew) && text.length > room - spare) return;
    room -= (twin ? field.name : text).length + 2;
    named.delete(field);
    if (twin) twin.text = twin.text.replace(/\??:/, (end) => `|${oneLine(field.name)}${end}`);
    else typed.set(key, { text, refs: field.refs, field });
  };
  for (const field of ordered) if (isSmall || place(field) < 3) give(field, 0);
  const nameOf = ({ name, required }: Prop): string => oneLine(name) + (required ? "" : "?");
  for (const field of [...named]) give(field, [...named].map(nameOf).join("; ").length);
  const kept = fitting([...named].map(nameOf), Math.min(LIMITS.names, Math.max(60, room)));
  const more = named.size > kept.length ? [`+${named.size - kept.length} more`] : [];
  const fields = [...typed.values()];
  return { text: [...fields.map(({ text }) => text), ...kept, ...more].join("; "), fields };
}

/** A type on one line. Fields that it shares with one of `earlier` are not repeated. */
function describe(
  catalog: Catalog,
  type: NamedType,
  room: number,
  earlier: NamedType[],
  used?: ReadonlySet<string>,
): Described {
  const all = fieldsOf(catalog, type);
  const sharesWith = (other: NamedType): Prop[] =>
    all.filter((field) =>
      other.fields?.some(({ name, type, required }) =>
        name === field.name && type === field.type && required === field.required
      )
    );
  const like = earlier.find((other) => sharesWith(other).length >= Math.max(4, all.length * 0.7));
  const lacks = like?.fields?.filter(({ name }) => !all.some((one) => one.name === name)) ?? [];
  const base = like && lacks.length <= 3 &&
    (lacks.length > 0
      ? `Omit<${like.name}, ${lacks.map(({ name }) => `"${name}"`).join("|")}>`
      : like.name);
  const repeated = base ? sharesWith(like) : [];
  const list = fieldList(all.filter((field) => !repeated.includes(field)), room, used);
  const definition = shortShape(tightened(type.definition ?? ""), LIMITS.definition);
  const pieces = [definition, base, list.text && `{ ${list.text} }`].filter(Boolean);
  const body = pieces.join(" & ") || (type.propsOf ? `the props of ${type.propsOf}` : "");
  return {
    text: body && oneLine(`${type.name}${type.parameters?.replaceAll(" = …", "") ?? ""} = ${body}`),
    definition: { text: definition, refs: type.refs },
    fields: list.fields,
  };
}

export interface ShapeRequest {
  source: string;
  /** The module that the reader has been told to import from. */
  from: string;
  /** The most important first. */
  mentions: Mention[];
  /** In characters. */
  budget: number;
  /** The keys that objects have in code that uses it. */
  used?: ReadonlySet<string>;
  /** Types that the reader has already. */
  known?: NamedType[];
}

/** The types that `mentions` lead to, each on a line, as far as there is room. */
export function shapeLines(catalog: Catalog, request: ShapeRequest): Line[] {
  const { source, from, mentions } = request;
  const seen = new Set(request.known);
  const lines = new Map<NamedType, string>();
  let room = request.budget;
  // A cost orders the queue: each later mention, and each step through a field, adds to it.
  const queue: { type: NamedType; cost: number; hops: number }[] = [];
  const follow = (mention: Mention, cost: number, hops: number): void => {
    const required = (type: NamedType): number =>
      type.fields?.filter((one) => one.required).length ?? 0;
    const types = typesIn(catalog, source, mention);
    // Of a column and a group of columns, the plain one comes first.
    if (mention.text.includes("|")) types.sort((a, b) => required(a) - required(b));
    types.forEach((type, i) => queue.push({ type, cost: cost + i * 0.3, hops }));
  };
  mentions.forEach((mention, i) => follow(mention, i, 0));
  while (queue.length > 0 && room > 0) {
    const { type, cost, hops } = queue.sort((a, b) => a.cost - b.cost).shift()!;
    if (seen.has(type)) continue;
    seen.add(type);
    // A long condition is arithmetic on types, of which the name tells more.
    if (
      / extends .*\?/.test(type.definition ?? "") && type.definition!.length > LIMITS.definition
    ) continue;
    const share = Math.max(LIMITS.least, Math.min(room * 0.55, cost < 1 ? 420 : 240));
    const { text, definition, fields } = describe(
      catalog,
      type,
      share,
      [...lines.keys()],
      request.used,
    );
    if (!text || text.length > room && lines.size > 0 && cost >= 1) continue;
    lines.set(type, text);
    room -= text.length + 3;
    follow(definition, cost + 0.1, hops);
    if (hops + 1 >= MAX_HOPS) continue;
    for (const { field, ...mention } of fields) {
      const isKey = field.required && KEY_FIELD.test(field.name) || CENTRAL.test(field.name);
      if (isKey || rankOf(field) <= 0) follow(mention, cost + (isKey ? 0.9 : 3.5), hops + 1);
    }
  }
  if (lines.size === 0) return [];
  const where = (type: NamedType): string =>
    type.import === from
      ? ""
      : type.import
      ? `Types from "${oneLine(type.import)}":`
      : "Types, not exported:";
  const groups = Map.groupBy(lines, ([type]) => where(type));
  return [...groups].flatMap(([title, group]) => [
    title || (groups.size > 1 ? `Types from "${oneLine(from)}":` : "Types:"),
    ...group.map(([, text]) => `  ${text}`),
  ]);
}
