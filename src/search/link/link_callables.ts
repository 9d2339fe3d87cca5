import { isService } from "../../model/callables.ts";
import type { Callable, Component, ConceptLink } from "../../model/catalog.ts";
import { callableWords, libraryPrefixes } from "../text/names.ts";
import { NameIndex, type Naming } from "./name_index.ts";

/** The methods of an object that shows messages. */
const SHOWS = /\b(?:success|error|warning|info|show|open|add|push|create|enqueue\w*|notify)\b/;

/** A `message` or an `alert` that is called, and not rendered, is a toast. */
function linksOf(callable: Callable, names: NameIndex, prefix?: string): ConceptLink[] {
  const words = callableWords(callable, prefix);
  const attempts = [words, words.toReversed(), callable.parent ? words.slice(-1) : []];
  const namings = attempts.map((attempt) => names.lookUp(attempt)).find(({ length }) => length > 0);
  if (!namings) return [];
  const sure = namings.filter(({ kind }) => kind !== "sometimes");
  const calls = callable.calls.map(({ method, signature }) => method ?? signature).join(" ");
  const isToast = ({ concept }: Naming): boolean => concept.id === "toast";
  if (sure.some(isToast)) return [{ id: "toast", weight: 1, why: "name" }];
  const verb = callable.name.replace(/[A-Z].*/, "");
  const isDialog = sure.some(({ concept }) => concept.id === "alert-dialog");
  if (
    namings.some(isToast) && !isDialog && (isService(callable) || SHOWS.test(`${calls} ${verb}`))
  ) {
    return [{ id: "toast", weight: 0.8, why: "name and methods" }];
  }
  return sure.map(({ concept }) => ({ id: concept.id, weight: 0.9, why: "name" }));
}

/** Hooks and functions, each with the concepts that its name stands for. */
export function linkCallables(
  callables: readonly Callable[],
  components: readonly Component[] = [],
): Callable[] {
  const names = new NameIndex();
  const prefixes = libraryPrefixes(components);
  return callables.map((callable) => {
    const concepts = linksOf(callable, names, prefixes.get(callable.sources[0]));
    return { ...callable, concepts: concepts.length > 0 ? concepts : undefined };
  });
}
