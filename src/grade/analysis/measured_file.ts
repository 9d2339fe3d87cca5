import type { Framework } from "../../frameworks/framework.ts";
import { frameworkOf } from "../../frameworks/frameworks.ts";
import { type Aspect, ASPECTS, type Measures, measuringOnly } from "../../frameworks/measures.ts";
import type { FileFacts } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";

/** A file's facts, with what its framework tells graders. */
export interface MeasuredFile {
  facts: FileFacts;
  measures: Measures;
}

const OF_STYLESHEETS = measuringOnly(ASPECTS);
const loaded = new WeakMap<Framework, Measures | Promise<Measures>>();

export async function withMeasures(facts: FileFacts): Promise<MeasuredFile> {
  const framework = await frameworkOf(facts.path);
  const measures = framework
    ? await remember(loaded, framework, () => framework.measures?.() ?? measuringOnly([]))
    : OF_STYLESHEETS;
  return { facts, measures };
}

/** Why a score that rests on `aspects` of all of `files` cannot be given, if it cannot. */
export function whyUnmeasurable(
  files: readonly MeasuredFile[],
  aspects: readonly Aspect[],
): string | undefined {
  for (const { facts, measures } of files) {
    const measurable = measures.measurable(facts);
    const lacking = aspects.filter((aspect) => !measurable.includes(aspect));
    if (lacking.length > 0) return `dsx cannot measure the ${lacking.join(", ")} of ${facts.path}`;
  }
}
