import { isStylesheet } from "../../grade/changed_files.ts";
import { remember } from "../../system/collections/remember.ts";
import type { PooledTrial } from "../runs/pool.ts";
import type { FindingOccurrence } from "./finding_occurrences.ts";

const DEFINED_CLASS = /(?:\.|@utility\s+)([a-z_][\w-]*)/gi;

const known = new WeakMap<PooledTrial, Set<string>>();

function classesDefinedBy(trial: PooledTrial): Set<string> {
  const stylesheets = trial.source.roundDetails(trial).flatMap(({ changes }) => [...changes])
    .flatMap(([path, text]) => isStylesheet(path) && text ? [text] : []);
  return new Set([...stylesheets.join("\n").matchAll(DEFINED_CLASS)].map(([, name]) => name));
}

/** The name of a class from the answer's own stylesheet says nothing about its look. */
export function isOwnClass({ trial, finding }: FindingOccurrence): boolean {
  return remember(known, trial, () => classesDefinedBy(trial)).has(finding.subject);
}
