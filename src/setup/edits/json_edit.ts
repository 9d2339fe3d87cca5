import { isDeepStrictEqual } from "node:util";
import type { Node } from "jsonc-parser";
import { UserError } from "../../system/errors.ts";
import { parseJson } from "../../system/data/json.ts";
import type { Blanks, Edit } from "./edit.ts";
import { insertInto, isBlank, nodeAt, removeNode, replaceNode, sourceOf } from "./json_text.ts";

export interface JsonEntry {
  /** The keys that lead to the object or list that holds it. */
  within: string[];
  /** Left out for an item of a list. */
  key?: string;
  value: unknown;
  /** What an earlier dsx wrote in its place. It is replaced, or removed, as dsx's own. */
  formerValue?: unknown;
  /** For an item: text that shows it to be there already, even where the user has changed it. */
  marker?: string;
}

const placeOf = (keys: string[]): string => `/${keys.join("/")}`;

/** The node in an entry's place that holds exactly `value`. */
function nodeWith(value: unknown, text: string, { within, key }: JsonEntry): Node | undefined {
  const candidates = key === undefined
    ? nodeAt(text, within)?.children ?? []
    : [nodeAt(text, [...within, key])];
  return candidates.find((node) =>
    node && node.type !== "property" &&
    isDeepStrictEqual(parseJson(sourceOf(text, node), "a setting"), value)
  );
}

function addEntry(text: string, entry: JsonEntry, path: string, blanks: Blanks): string {
  const { within, key, value, marker } = entry;
  const depth = within.findIndex((_, i) => !nodeAt(text, within.slice(0, i + 1)));
  const keys = depth < 0 ? within : within.slice(0, depth);
  const container = nodeAt(text, keys)!;
  const isList = depth < 0 && key === undefined;
  if (container.type !== (isList ? "array" : "object")) {
    const what = keys.length > 0 ? `"${keys.join(".")}"` : "it";
    throw new UserError(`Cannot edit ${path}: ${what} is not ${isList ? "a list" : "an object"}`, {
      hint: "Correct the file.",
    });
  }
  const former = nodeWith(entry.formerValue, text, entry);
  if (former) return addEntry(removeNode(text, former), entry, path, {});
  const isThere = key === undefined
    ? sourceOf(text, container).includes(marker!)
    : nodeAt(text, [...within, key]);
  if (depth < 0 && isThere) return text;
  if (isBlank(text, container)) blanks[placeOf(keys)] = sourceOf(text, container);
  if (depth < 0) return insertInto(text, container, key, value);
  const nested = within.slice(depth + 1).reduceRight<unknown>(
    (inner, name) => ({ [name]: inner }),
    key === undefined ? [value] : { [key]: value },
  );
  return insertInto(text, container, within[depth], nested);
}

function removeEntry(original: string, entry: JsonEntry, blanks: Blanks): string {
  const { within, value, formerValue } = entry;
  const ours = nodeWith(value, original, entry) ?? nodeWith(formerValue, original, entry);
  if (!ours) return original;
  let text = removeNode(original, ours);
  for (let keys = within;; keys = keys.slice(0, -1)) {
    const container = nodeAt(text, keys)!;
    if (!isBlank(text, container)) return text;
    const earlier = blanks[placeOf(keys)];
    if (earlier || keys.length === 0) return replaceNode(text, container, earlier ?? "{}");
    text = removeNode(text, container);
  }
}

/** Entries in a JSON settings file. A file that setup creates starts as `skeleton`. */
export function jsonEdit(path: string, purpose: string, entries: JsonEntry[], skeleton = {}): Edit {
  const fresh = `${JSON.stringify(skeleton, null, 2)}\n`;
  const isFresh = (text: string): boolean => text.replace(/\s/g, "") === JSON.stringify(skeleton);
  return {
    path,
    purpose,
    add(original, blanks) {
      const text = original?.trim() ? original : fresh;
      parseJson(text, path);
      if (original !== undefined && isFresh(text)) blanks[""] = original;
      const noted = isFresh(text) ? {} : blanks;
      return entries.reduce((changed, entry) => addEntry(changed, entry, path, noted), text);
    },
    remove(original, blanks) {
      if (!original.trim()) return original;
      parseJson(original, path);
      const text = entries.reduceRight((rest, entry) => removeEntry(rest, entry, blanks), original);
      return text !== original && isFresh(text) ? blanks[""] : text;
    },
  };
}
