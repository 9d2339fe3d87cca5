import { z } from "zod";
import { parseDocText } from "../../../syntax/doc_comment.ts";
import { isRecord } from "../../../project/packages.ts";
import { wordsOf } from "../../../system/text/names.ts";
import { defaultText, describeFrom, propNotes } from "../../../model/prose.ts";
import { statusOfWord } from "../../../model/status.ts";
import { typeFromText } from "../../../model/type_text.ts";
import type { Prop } from "../../../model/catalog.ts";
import { lenientList, maybe, nameSchema, someText } from "../../../system/data/lenient.ts";
import { readEach } from "./read_each.ts";
import type { Entry } from "../../../model/entry.ts";
import type { Format } from "../../source.ts";

const propSchema = z.object({
  name: z.string().regex(/^[\w$-]+$/),
  type: someText,
  description: someText,
  defaultValue: someText,
  required: maybe(z.boolean()),
  deprecated: maybe(z.boolean()),
}).transform((prop): Prop => {
  const notes = propNotes(parseDocText(prop.description ?? ""));
  return {
    name: prop.name,
    ...typeFromText(prop.type ?? ""),
    ...notes,
    required: prop.required || undefined,
    deprecated: notes.deprecated ?? (prop.deprecated || undefined),
    default: defaultText(prop.defaultValue ?? "") ?? notes.default,
  };
});

const partSchema = z.object({
  name: nameSchema,
  description: someText,
  props: lenientList(propSchema),
});

const componentSchema = partSchema.extend({
  status: someText,
  importPath: someText,
  subcomponents: lenientList(partSchema),
  stories: lenientList(z.object({ id: someText, name: someText, code: someText })),
});

/** A package's own list of its components, with an `importPath` for each. */
export const componentList: Format = {
  kind: "component-list",
  title: "a list of components",
  recognizes: ({ components }) =>
    typeof components === "object" &&
    Object.values(components ?? {}).some((one) => isRecord(one) && "importPath" in one),
  async read({ id, data }, context) {
    const listed = Object.entries((data as { components: object }).components);
    const entries = await readEach(listed, id, context, (item): Entry[] => {
      const component = componentSchema.parse(item);
      const status = statusOfWord(component.status ?? "");
      const entryOf = ({ name, description, props }: z.output<typeof partSchema>): Entry => ({
        name,
        import: component.importPath,
        ...describeFrom(description ?? ""),
        props: props.length > 0 ? props : undefined,
      });
      const stories = component.stories.map(({ id, name, code }) => ({
        name: name ?? wordsOf(id?.split("--").at(-1) ?? "example").join(" "),
        code: code ?? "",
      }));
      return [
        {
          ...entryOf(component),
          status,
          stories: stories.map(({ name }) => name),
          examples: stories,
        },
        // Some subcomponents are really types, so an unqualified one only adds to a known export.
        ...component.subcomponents.map((part): Entry => {
          const isPart = part.name.startsWith(`${component.name}.`);
          return {
            ...entryOf(part),
            noteOnly: !isPart,
            status: status === "deprecated" && isPart ? status : undefined,
          };
        }),
      ];
    });
    return { entries: entries.flat() };
  },
};
