import type { Token, UsedDefinition } from "../../model/catalog.ts";
import type { Mode } from "../../syntax/folding/folding.ts";
import { inBothModes, isDesignValue, leavesOf, memberText, tokenOf } from "../scripts/leaves.ts";
import { COMPUTED } from "../token_kind.ts";
import { kindTakenBy, type Reference } from "./reference.ts";

/** So far down, a member without a value is as likely a group or a switch as a token. */
const DEEP = /(?:\..*){3}/;

/** A leaf's name leaves out the root of a theme, which is the same for all. */
function namedLeaves({ kind, as = [] }: UsedDefinition, value: unknown, mode: Mode) {
  return leavesOf(value, mode, as).map((leaf) => ({
    leaf: kind === "theme" ? { ...leaf, path: leaf.path.slice(1) } : leaf,
    written: { [kind]: memberText(leaf.path) },
  }));
}

const groupOf = (name: string): string => name.replace(/\.[^.]*$/, "");

/** The design values in a constant or a theme, from what it is in each mode. */
export function memberTokens(
  definition: UsedDefinition,
  valueIn: (mode: Mode) => unknown,
): Token[] {
  const kinds = new Map(Object.entries(definition.kinds ?? {}));
  const [light, dark] = (["light", "dark"] as const).map((mode) =>
    namedLeaves(definition, valueIn(mode), mode).map(({ leaf, written }) => {
      const token = tokenOf(leaf, written);
      const shown = kinds.get(token.name) ?? kinds.get(groupOf(token.name));
      return token.kind === "other" ? tokenOf(leaf, written, shown) : token;
    }).filter((token) =>
      isDesignValue(token) && !(token.value === COMPUTED && DEEP.test(token.name))
    )
  );
  return inBothModes(light, dark, definition.from);
}

/**
 * The kinds that use shows for the members of `value` whose names and values show none. Where every
 * use of a group is of one kind, so is the rest of it.
 */
export function kindsByUse(
  references: Reference[],
  definition: UsedDefinition,
  value: unknown,
): UsedDefinition["kinds"] {
  // A sidebar's width is no step of spacing, though a margin may take it.
  const open = namedLeaves(definition, value, "light").map(({ leaf }) => tokenOf(leaf, {}))
    .filter(({ name, kind }) => kind === "other" && !/width|height/i.test(name));
  const names = new Set(open.map(({ name }) => name));
  const start = definition.kind === "constant" ? definition.as! : [];
  const uses = references.map(({ path, property }) => ({
    name: [...start, ...path].join("."),
    kind: kindTakenBy(property)!,
  }));
  const kinds = [...Map.groupBy(uses, ({ name }) => groupOf(name))].flatMap(([group, same]) => {
    const own = same.filter(({ name }) => names.has(name));
    const agree = own.length > 1 && same.every(({ kind }) => kind === own[0].kind);
    return agree ? [[group, own[0].kind]] : own.map(({ name, kind }) => [name, kind]);
  });
  return kinds.length > 0 ? Object.fromEntries(kinds.sort()) : undefined;
}
