import { type DocComment, tagText } from "../syntax/doc_comment.ts";
import { deprecationOf } from "./prose.ts";
import { type Api, type Status, STATUSES } from "./catalog.ts";

export type StatusAndReplacement = Pick<Api, "status" | "replacement">;

const UNSTABLE_PREFIX = /^_*(?:experimental|unstable|preview|unsafe)_*(?=[A-Z])/i;

/** `HStack` for `__experimentalHStack`. */
export function withoutPrefix(name: string): string {
  const prefix = name.match(UNSTABLE_PREFIX)?.[0];
  return prefix?.includes("_") ? name.slice(prefix.length) : name;
}

export const isComponentName = (name: string): boolean => /^\p{Lu}/u.test(withoutPrefix(name));

/** Sorts the most current first. */
export const byStatus = (a: { status: Status }, b: { status: Status }): number =>
  STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);

export function worse(a: Status, b: Status): Status {
  return STATUSES.indexOf(a) >= STATUSES.indexOf(b) ? a : b;
}

/** Reads a system's own word for a status. Alpha and beta are no warning: whole systems ship so. */
export function statusOfWord(word: string): Status | undefined {
  if (/^(deprecated|obsolete|removed|retired)$/i.test(word)) return "deprecated";
  if (/^(discouraged|legacy|not[-_ ]recommended|avoid|internal|private)$/i.test(word)) {
    return "discouraged";
  }
  if (/^(experimental|draft|unstable|preview|labs?|wip|canary|use-with-caution)$/i.test(word)) {
    return "experimental";
  }
  if (/^(current|stable|recommended|ready|released)$/i.test(word)) return "current";
}

/** What the folders of an import path, or the groups of a story's title, say. */
export function statusOfPath(path: string): Status {
  return path.split("/").map((segment) =>
    /^(drafts|alpha|beta)$/.test(segment)
      ? "experimental"
      : statusOfWord(segment.trim()) ?? "current"
  ).reduce(worse, "current");
}

export function statusOfDoc(doc: DocComment): StatusAndReplacement {
  const deprecation = deprecationOf(doc);
  if (deprecation) {
    return { status: "deprecated", replacement: deprecation === true ? undefined : deprecation };
  }
  const words = [...doc.tags.keys(), tagText(doc, "status") ?? ""].filter((word) =>
    word !== "private"
  );
  const unreleased = doc.tags.has("alpha") || doc.tags.has("beta");
  // JSDoc's `@ignore` keeps a component out of its library's docs.
  const status = words.map((word) =>
    statusOfWord(word === "ignore" ? "internal" : word) ?? "current"
  )
    .reduce(worse, unreleased ? "experimental" : "current");
  return {
    status,
    replacement: status === "discouraged" && tagText(doc, "discouraged", "legacy") || undefined,
  };
}
