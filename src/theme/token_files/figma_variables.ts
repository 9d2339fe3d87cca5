import { asObject } from "../../project/folders.ts";
import { isRecord, textOf } from "../../project/packages.ts";
import { mergedTree } from "./token_tree.ts";

type Fields = Record<string, unknown>;

/** One variable's value in one mode. */
interface Variable {
  name: string;
  mode: string;
  type: unknown;
  value: unknown;
  description?: unknown;
  scopes?: unknown;
}

const IN_PIXELS = /CORNER_RADIUS|WIDTH_HEIGHT|GAP|FONT_SIZE|STROKE_FLOAT/;

const itemsOf = (list: unknown): Fields[] => Object.values(asObject(list)).filter(isRecord);
const dotted = (name: unknown): string => String(name).replaceAll("/", ".");

/** As Figma's API gives them, and the plugins that save one collection in that shape. */
function byModeId(data: Fields): Variable[] {
  const { variables, variableCollections, modes } = asObject(data.meta ?? data);
  const named = itemsOf(variableCollections).flatMap((one) => itemsOf(one.modes));
  const names = new Map(itemsOf(variables).map(({ id, name }) => [id, name]));
  return itemsOf(variables).flatMap((
    { name, valuesByMode, resolvedValuesByMode, resolvedType, type, ...rest },
  ) =>
    Object.entries(asObject(valuesByMode)).map(([id, value]) => {
      const mode = named.find(({ modeId }) => modeId === id)?.name ?? asObject(modes)[id] ?? id;
      const target = isRecord(value) && value.type === "VARIABLE_ALIAS" && value.id;
      const resolved = asObject(asObject(resolvedValuesByMode)[id]).resolvedValue;
      return {
        ...rest,
        name: String(name),
        mode: String(mode),
        type: resolvedType ?? type,
        value: resolved ?? (target ? `{${dotted(names.get(target) ?? target)}}` : value),
      };
    })
  );
}

/** As plugins save them: collections that hold modes, which hold variables. */
function byCollection({ collections }: Fields): Variable[] {
  return itemsOf(collections).flatMap(({ modes }) => itemsOf(modes)).flatMap((
    { name: mode, variables },
  ) =>
    itemsOf(variables).map(({ name, type, value, isAlias }) => ({
      name: String(name),
      mode: String(mode),
      type,
      value: isAlias ? `{${dotted(asObject(value).name)}}` : value,
    }))
  );
}

/** A tree of tokens for each mode of an export of Figma variables; none for any other JSON. */
export function figmaModes(data: unknown): [mode: string, tree: unknown][] {
  const variables = isRecord(data) ? [...byModeId(data), ...byCollection(data)] : [];
  return [...Map.groupBy(variables, ({ mode }) => mode)].map(([mode, own]) => [
    mode,
    mergedTree(own.map(({ name, type, value, description, scopes }) => {
      const isLength = typeof value === "number" && IN_PIXELS.test(String(scopes));
      const $type = /^color$/i.test(String(type)) ? "color" : isLength ? "dimension" : undefined;
      // Flat, since one variable's name may begin another's.
      return { [dotted(name)]: { $type, $value: value, $description: textOf(description) } };
    })),
  ]);
}
