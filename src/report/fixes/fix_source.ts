import { lookUp } from "../../model/lookup.ts";
import type { Api, Catalog } from "../../model/catalog.ts";
import type { PooledTrial } from "../runs/pool.ts";
import type { Evidence, Fix } from "../report.ts";

/** One place where a problem showed. */
export interface Occurrence extends Omit<Evidence, "trial"> {
  trial: PooledTrial;
  /** The draft did not have it, so it is this trial's alone. */
  inCorrection?: boolean;
}

/** A fix before its occurrences are counted. */
export interface FixProposal extends Pick<Fix, "kind" | "subject" | "problem" | "advice"> {
  occurrences: Occurrence[];
}

/** Reads the trials of one design system. A source is one file and one line in list.ts. */
export type FixSource = (trials: PooledTrial[], catalog: () => Catalog) => FixProposal[];

export const sharesDraft = ({ trial, inCorrection }: Occurrence): boolean =>
  trial.source.record.design === "correction" && !inCorrection;

/** What counts as one case: a trial, or in a correction the first answer that all arms share. */
export const independentCaseOf = (occurrence: Occurrence): string => {
  const { batch, task, repeat, key } = occurrence.trial;
  return sharesDraft(occurrence) ? `${batch} ${task} ${repeat}` : key;
};

const independentCases = (occurrences: Occurrence[]): number =>
  new Set(occurrences.map(independentCaseOf)).size;

/** The problem showed in more than one independent case, so it is likely no accident. */
export const recurs = (occurrences: Occurrence[]): boolean => independentCases(occurrences) > 1;

/** The distinct values, those that most trials share first. */
export function commonest<Item extends Occurrence>(
  occurrences: Item[],
  valueOf: (item: Item) => string | undefined,
): string[] {
  return [...Map.groupBy(occurrences, valueOf)].sort(([, a], [, b]) =>
    independentCases(b) - independentCases(a)
  )
    .flatMap(([value]) => value ?? []);
}

/** The component of that name, if every component with the name is deprecated. */
export function deprecatedComponent(catalog: Catalog, name: string | undefined): Api | undefined {
  const [best] = name ? lookUp(catalog, name) : [];
  return best?.component.status === "deprecated" ? best.component : undefined;
}

/** The text of all that a trial's final answer changed. */
export function writtenIn(trial: PooledTrial): string {
  return [...trial.source.roundDetails(trial).at(-1)?.changes.values() ?? []].join("\n");
}
