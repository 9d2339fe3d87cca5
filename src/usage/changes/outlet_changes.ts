import type { Api } from "../../model/catalog.ts";
import { outletOf } from "../../model/catalog_index.ts";
import { meant } from "../../search/guess/words.ts";
import { type Change, change, nowText } from "./change.ts";
import { adviceOf, replacementIn } from "./prop_changes.ts";

const OUTLETS = [
  { noun: "event", list: "events", prefix: "on:", sign: "@" },
  { noun: "slot", list: "slots", prefix: "slot:", sign: "#" },
] as const;

/** The changes to events and slots, by the name that a template's facts give each. */
export function outletChanges(before: Api, after: Api): [string, Change][] {
  return OUTLETS.flatMap(({ noun, list, prefix, sign }) => {
    const [old, next] = [before[list], after[list]];
    if (!old || !next) return [];
    const subjectOf = (name: string): string => `${before.name}${sign}${name}`;
    const named = (name: string): string => `The ${noun} \`${name}\` of \`${before.name}\``;
    const added = next.map(({ name }) => name).filter((name) =>
      name !== "*" && !outletOf(old, name)
    );
    const changes = old.filter(({ name }) => name !== "*").flatMap(({ name, deprecated }) => {
      const [subject, kept] = [subjectOf(name), outletOf(next, name)];
      if (kept && (deprecated || !kept.deprecated)) return [];
      const to = outletOf(next, replacementIn(deprecated) ?? "")?.name ?? meant(name, added);
      const made = kept
        ? change(
          `${noun}-deprecated`,
          subject,
          `${named(name)} is deprecated.${adviceOf(kept.deprecated)}`,
        )
        : to
        ? change(`${noun}-renamed`, subject, `${named(name)} ${nowText({ to, certain: false })}.`, {
          to,
        })
        : change(`${noun}-removed`, subject, `${named(name)} is gone.${adviceOf(deprecated)}`);
      return [[prefix + name, made] satisfies [string, Change]];
    });
    return changes.concat(
      added.filter((name) => !changes.some(([, { to }]) => to === name)).map((name) => [
        prefix + name,
        change(`${noun}-added`, subjectOf(name), `${named(name)} is new.`),
      ]),
    );
  });
}
