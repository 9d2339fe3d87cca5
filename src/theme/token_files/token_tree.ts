import { isRecord, textOf } from "../../project/packages.ts";
import { UserError } from "../../system/errors.ts";

type Group = Record<string, unknown>;

/** A token as its file has it. */
export interface WrittenToken {
  node: Group;
  /** Its own, or else its group's. */
  type?: string;
  deprecated?: unknown;
}

const MAX_HOPS = 20;
const MAX_NODES = 100_000;
/** Groups that extend each other can multiply. */
const MAX_EXTENSIONS = 5000;

const VALUE_KEYS = /^(?:r|colorSpace|unit|fontFamily|fontSize|x|offsetX|color|light)$/;

/** Also the older form without dollar signs, which Style Dictionary and Tokens Studio write. */
export function isToken(node: unknown): node is Group {
  if (!isRecord(node)) return false;
  if ("$value" in node || typeof node.$ref === "string") return true;
  if (isRecord(node.sets) && isRecord(node.sets.light ?? node.sets.desktop)) return true;
  const { value } = node;
  if (!isRecord(value)) return "value" in node;
  return typeof node.type === "string" ||
    Object.entries(value).some(([key, part]) => VALUE_KEYS.test(key) && !isToken(part));
}

/** One tree of several, in which a later token replaces an earlier one. */
export function mergedTree(trees: unknown[]): Group {
  const merged: Group = Object.create(null);
  const parts = Map.groupBy(trees.filter(isRecord).flatMap(Object.entries), ([key]) => key);
  for (const [key, entries] of parts) {
    const nodes = entries.map(([, node]) => node);
    const last = nodes.at(-1);
    const isGroup = (node: unknown): boolean => isRecord(node) && !isToken(node);
    merged[key] = nodes.length > 1 && isGroup(last) && key[0] !== "$"
      ? mergedTree(nodes.filter(isGroup))
      : last;
  }
  return merged;
}

/** The keys that an alias such as `{a.b}`, or a JSON pointer such as `#/a/b`, names. */
export function pathOf(reference: string): string[] {
  if (!reference.includes("#/")) return reference.replace(/^\{|\}$/g, "").split(".");
  return reference.replace(/^.*?#\//, "").split("/")
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~").replaceAll("%20", " "));
}

export const nodeAt = (tree: unknown, path: string[]): unknown =>
  path.reduce(
    (node, key) => Object.hasOwn(Object(node), key) ? (node as Group)[key] : undefined,
    tree,
  );

/** The tokens of a tree by their dotted paths, with those that a group has through `$extends`. */
export function tokensIn(tree: unknown): Map<string, WrittenToken> {
  const tokens = new Map<string, WrittenToken>();
  let [nodes, extensions] = [0, 0];
  const refuse = (excess: string): never => {
    throw new UserError(`Cannot read tokens with over ${excess}`, {
      hint: "Index a part of them, or look for groups that extend each other.",
    });
  };
  function extended(group: Group, hops = 0): Group {
    const reference = textOf(group.$extends) ?? textOf(nodeAt(group, ["$extends", "$ref"])) ??
      textOf(group.$ref);
    const base = reference && hops < MAX_HOPS && nodeAt(tree, pathOf(reference));
    if (!isRecord(base) || isToken(base) || "$value" in group) return group;
    if (++extensions > MAX_EXTENSIONS) refuse(`${MAX_EXTENSIONS} extended groups`);
    const { $ref: _ref, ...whole } = mergedTree([extended(base, hops + 1), group]);
    return String(reference).includes("$value") ? group : whole;
  }
  function collect(written: unknown, path: string[], outer: Omit<WrittenToken, "node">): void {
    if (!isRecord(written)) return;
    if (++nodes > MAX_NODES) refuse(`${MAX_NODES} tokens and groups`);
    if (path.length > 2 * MAX_HOPS) refuse(`${2 * MAX_HOPS} levels of groups`);
    const node = extended(written);
    const own = {
      type: textOf(node.$type) ?? textOf(node.type) ?? outer.type,
      deprecated: node.$deprecated ?? outer.deprecated,
    };
    if (path.length > 0 && isToken(node)) {
      tokens.set(path.join("."), { node, ...own });
      if (!("$value" in node)) return;
    }
    for (const [key, child] of Object.entries(node)) {
      if (key === "$root" || !key.startsWith("$")) collect(child, [...path, key], own);
    }
  }
  collect(tree, [], {});
  return tokens;
}

/** The entry for a mode, in an object that has one for each. */
const entryFor = (mode: string, modes: unknown): unknown =>
  Object.entries(isRecord(modes) ? modes : {})
    .find(([key]) => key.toLowerCase().replace(/ ?mode$/, "") === mode)?.[1];

/** A token as it is in one mode, with its value under `$value`. Each tool has its own place for modes. */
export function inMode(node: Group, dark: boolean): Group {
  const $value = "$value" in node ? node.$value : "value" in node ? node.value : node.$ref && node;
  const extensions = Object.values(isRecord(node.$extensions) ? node.$extensions : {});
  const inLight = [
    entryFor("light", $value),
    entryFor("light", node.sets),
    entryFor("desktop", node.sets),
  ];
  const inDark = [
    node.darkValue,
    ...[node.sets, $value, ...extensions].map((one) => entryFor("dark", one)),
  ];
  const found = [...dark ? inDark : [], ...inLight].find((one) => one !== undefined) ?? $value;
  const isOverride = found !== $value && isRecord(found) &&
    !Object.keys(found).some((key) => VALUE_KEYS.test(key) || key === "$ref");
  return isOverride
    ? { ...node, ...found, $value: found.$value ?? found.value ?? $value }
    : { ...node, $value: found };
}
