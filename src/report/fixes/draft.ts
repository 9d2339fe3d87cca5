import { lookUp } from "../../model/lookup.ts";
import type { Api, Catalog } from "../../model/catalog.ts";
import { groupBy } from "../../system/collections/group_by.ts";
import type { PooledTrial } from "../runs/pool.ts";
import type { Evidence, Fix } from "../report.ts";

/** One place where a problem showed. */
export interface Sighting extends Omit<Evidence, "trial"> {
  trial: PooledTrial;
}

export interface Draft extends Pick<Fix, "kind" | "subject" | "problem" | "advice"> {
  seen: Sighting[];
}

/** Reads the trials of one design system. A source is one file and one line in list.ts. */
export type FixSource = (trials: PooledTrial[], catalog: () => Catalog) => Draft[];

export const sharesDraft = ({ trial }: Sighting): boolean =>
  trial.source.record.design === "correction";

/** The arms of a correction share one draft, so what is in it happened once. */
export const occasionOf = (sighting: Sighting): string => {
  const { batch, task, repeat, key } = sighting.trial;
  return sharesDraft(sighting) ? `${batch} ${task} ${repeat}` : key;
};

const occasionsIn = (seen: Sighting[]): number => new Set(seen.map(occasionOf)).size;

/** Once is an accident. */
export const recurs = (seen: Sighting[]): boolean => occasionsIn(seen) > 1;

/** The distinct values, those that most trials share first. */
export function commonest<Item extends Sighting>(
  seen: Item[],
  valueOf: (item: Item) => string | undefined,
): string[] {
  return [...groupBy(seen, valueOf)].sort(([, a], [, b]) => occasionsIn(b) - occasionsIn(a))
    .flatMap(([value]) => value ?? []);
}

/** The component of that name, if all that has the name is deprecated. */
export function retired(catalog: Catalog, name: string | undefined): Api | undefined {
  const [best] = name ? lookUp(catalog, name) : [];
  return best?.component.status === "deprecated" ? best.component : undefined;
}
