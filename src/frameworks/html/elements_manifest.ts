import { posix } from "node:path";
import { z } from "zod";
import { oneLine } from "../../system/text/plain_text.ts";
import { parseDocText } from "../../syntax/doc_comment.ts";
import { isRecord } from "../../project/packages.ts";
import {
  defaultText,
  describeFrom,
  fencedExamples,
  joinDocs,
  propNotes,
} from "../../model/prose.ts";
import { statusOfWord } from "../../model/status.ts";
import { typeFromText } from "../../model/type_text.ts";
import type { Outlet, Prop } from "../../model/catalog.ts";
import { lenientList, maybe, nameSchema, someText } from "../../system/data/lenient.ts";
import type { Entry } from "../../model/entry.ts";
import type { ManifestReader } from "../indexer.ts";
import { taggedClasses } from "./element_classes.ts";

const deprecated = maybe(
  z.union([z.boolean(), z.string().transform((text) => oneLine(text, 240) || true)]),
);
const type = maybe(z.object({ text: z.string() }));

const memberSchema = z.object({
  name: z.string().transform((name) => oneLine(name)),
  kind: someText,
  fieldName: someText,
  attribute: someText,
  description: someText,
  default: someText,
  privacy: someText,
  static: maybe(z.boolean()),
  readonly: maybe(z.boolean()),
  type,
  expandedType: type,
  parsedType: type,
  deprecated,
});

const declarationSchema = z.object({
  name: nameSchema,
  tagName: z.string().regex(/^[a-z][\w.]*-[\w.-]*$/),
  summary: someText,
  description: someText,
  status: someText,
  deprecated,
  attributes: lenientList(memberSchema),
  members: lenientList(memberSchema),
  events: lenientList(memberSchema),
  slots: lenientList(memberSchema),
});

type Member = z.output<typeof memberSchema>;

/** An attribute and its field say the same in different detail. */
function propOf(...views: Member[]): Prop {
  const types = views.flatMap((view) => [view.parsedType, view.expandedType, view.type])
    .flatMap((one) => one ? [typeFromText(one.text)] : []);
  const first = <Key extends keyof Member>(key: Key): Member[Key] | undefined =>
    views.find((view) => view[key])?.[key];
  const notes = propNotes(parseDocText(first("description") ?? ""));
  return {
    name: views[0].name,
    ...types.find((one) => one.values) ?? types[0] ?? { type: "unknown" },
    ...notes,
    default: defaultText(first("default") ?? ""),
    deprecated: first("deprecated") || notes.deprecated,
  };
}

const outletsOf = (members: Member[]): Outlet[] | undefined =>
  members.length === 0 ? undefined : members.map(({ name, description, deprecated }) => (
    {
      name: name || "default",
      description: description && oneLine(description, 160),
      deprecated: deprecated || undefined,
    }
  ));

function entryOf(element: z.output<typeof declarationSchema>, path: string | undefined): Entry {
  const fields = element.members.filter((member) =>
    member.kind === "field" && !member.static && !/^[_#]/.test(member.name) &&
    (member.privacy ?? "public") === "public"
  );
  const fieldOf = (attribute: Member): Member[] =>
    fields.filter((field) =>
      field.name === (attribute.fieldName ?? attribute.name) || field.attribute === attribute.name
    );
  const mirrored = new Set(element.attributes.flatMap(fieldOf));
  const unmirrored = fields.filter((field) =>
    !mirrored.has(field) && !field.readonly && (field.description || field.attribute)
  );
  const props = [
    ...element.attributes.filter(({ name }) => name).map((attribute) =>
      propOf(attribute, ...fieldOf(attribute))
    ),
    ...unmirrored.map((field) => propOf({ ...field, name: field.attribute ?? field.name })),
  ];
  const prose = [element.summary, element.description].filter(Boolean).join("\n\n");
  const { description, docs } = describeFrom(parseDocText(prose).text);
  const listed = (kind: string, members: Member[]): string[] =>
    members.map(({ name, description }) =>
      oneLine(`${kind} ${name || "(default)"}: ${description ?? ""}`, 160)
    );
  return {
    name: element.tagName,
    import: path,
    customElement: true,
    aliases: [element.name],
    description,
    docs: joinDocs(docs, ...listed("Slot", element.slots), ...listed("Event", element.events)),
    status: element.deprecated ? "deprecated" : statusOfWord(element.status ?? ""),
    replacement: typeof element.deprecated === "string" ? element.deprecated : undefined,
    events: outletsOf(element.events.filter(({ name }) => name)),
    slots: outletsOf(element.slots),
    props: props.length > 0 ? props : undefined,
    attributes: [...mirrored].map(({ name }) => name).filter((name) =>
      !props.some((prop) => prop.name === name)
    ).sort(),
    examples: fencedExamples(prose),
  };
}

export const elementsManifest: ManifestReader = {
  kind: "custom-elements",
  title: "a Custom Elements Manifest",
  fileName: "custom-elements.json",
  packageKey: "customElements",
  recognizes: (data) =>
    Array.isArray(data.modules) &&
    ("schemaVersion" in data || data.modules.some((one) => isRecord(one) && "declarations" in one)),
  declarations: (data) =>
    taggedClasses((data as { modules: unknown }).modules).map((one) => [String(one.tagName), one]),
  read: (item) => entryOf(declarationSchema.parse(item), (item as { path?: string }).path),
  // A manifest's paths are often those of the source, not the build.
  importPaths(module, manifestFolder) {
    const built = module.replace(/^\.?\//, "").replace(/(?:\.component)?\.[jt]sx?$/, ".js");
    return [built, built.replace(/^src\//, "")].flatMap((path) =>
      [".", manifestFolder, "dist"].map((base) => posix.join(base, path))
    );
  },
};
