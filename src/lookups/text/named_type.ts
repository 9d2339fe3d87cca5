import type { Catalog, NamedType, Prop } from "../../model/catalog.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { fitting, joinLines, someOf } from "./prose.ts";
import { fieldsOf, fieldText, shapeLines } from "./shapes.ts";
import { tightened } from "./short_types.ts";

/** In characters. */
const BUDGET = { fields: 1500, field: 160, names: 400, shapes: 600 };

export function typeImport({ name, import: specifier }: NamedType): string | undefined {
  const from = JSON.stringify(oneLine(specifier ?? ""));
  return specifier && `import type { ${oneLine(name).split(".")[0]} } from ${from};`;
}

/** A type by itself: its import, its fields, and the types that these lead to. */
export function typeText(
  catalog: Catalog,
  type: NamedType,
  full = false,
): { text: string; isWhole: boolean } {
  const fields = fieldsOf(catalog, type).filter(({ deprecated }) => full || !deprecated)
    .toSorted((a, b) => Number(!a.required) - Number(!b.required));
  const line = (field: Prop, withNote: boolean): string => {
    const note = `${field.deprecated ? "[deprecated] " : ""}${field.description ?? ""}`;
    return fieldText(field, full ? Infinity : BUDGET.field) +
      (withNote && note ? ` // ${oneLine(note)}` : "");
  };
  const noted = fields.map((field) => line(field, true));
  const hasRoom = full || fitting(noted, BUDGET.fields).length === fields.length;
  const lines = hasRoom ? noted : fitting(fields.map((field) => line(field, false)), BUDGET.fields);
  const others = fields.slice(lines.length).map(({ name }) => name);
  const definition = type.propsOf
    ? `the props of ${type.propsOf}`
    : tightened(type.definition ?? "");
  const joint = !definition ? "" : type.propsOf ? ": " : " & ";
  const text = joinLines([
    typeImport(type) ?? `${oneLine(type.name)} is not exported: write its values in place.`,
    oneLine(type.description ?? ""),
    oneLine(
      `type ${type.name}${type.parameters ?? ""} = ${definition}${
        fields.length > 0 ? `${joint}{` : definition ? "" : "{}"
      }`,
    ),
    ...lines.map((one) => `  ${one}`),
    others.length > 0 && `  also: ${someOf(others, BUDGET.names)}`,
    fields.length > 0 && "}",
    ...shapeLines(catalog, {
      source: type.source,
      from: type.import ?? "",
      mentions: [
        { text: definition, refs: type.refs },
        ...lines.map((text, i) => ({ text, refs: fields[i].refs })).filter(({ refs }) => refs),
      ],
      budget: BUDGET.shapes * (full ? 6 : fields.length > 0 ? 1 : 2),
      known: [type],
    }),
  ]);
  return { text, isWhole: hasRoom };
}
