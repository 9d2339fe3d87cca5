import type { Ontology } from "../../model/catalog.ts";
import { remember } from "../../system/collections/remember.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { conceptsOf } from "../../model/concepts.ts";
import type { Answer, Expectation, Note, Result } from "../grader.ts";
import { harmonicMean, shareOf, unmeasured } from "../scoring.ts";
import { analysisOf, type AnswerAnalysis } from "../analysis/answer_analysis.ts";
import { MOST_WORDS_IN_A_USE, phrasesIn } from "../analysis/phrases.ts";
import { type Entry, readPlan } from "./read_plan.ts";
import { keyOf, namesOf, resolveEntry, stemsOf } from "./resolve.ts";

/** Listing everything meets every criterion, so acceptance also takes this much precision. */
const LEAST_PRECISION = 0.5;
const MOST_ENTRIES = 2000;

interface Planned {
  /** `family/name`: the ontology's where it resolves, else the plan's own. */
  key: string;
  written: string;
  /** The plan's name for it, and what the ontology calls it. */
  names: string[];
  known: boolean;
}

function canonical(key: string, ontology: Ontology): string {
  const slash = key.indexOf("/");
  const entry = slash < 0
    ? { name: key }
    : { family: key.slice(0, slash), name: key.slice(slash + 1) };
  const resolved = resolveEntry(entry, ontology);
  return resolved && !resolved.loose ? keyOf(resolved.element) : key;
}

function resolveAll(entries: Entry[], ontology: Ontology, expected: Set<string>): Planned[] {
  const planned = new Map<string, Planned>();
  const qualifiersByFamily = new Map<string | undefined, Set<string>>();
  const oneWord = entries.filter(({ name }) => stemsOf(name).length === 1);
  for (const entry of entries) {
    const qualifiers = remember(
      qualifiersByFamily,
      entry.family,
      () =>
        new Set(
          oneWord.filter(({ family }) => family !== entry.family).flatMap(({ name }) =>
            stemsOf(name)
          ),
        ),
    );
    const written = oneLine(entry.family ? `${entry.family}/${entry.name}` : entry.name, 100);
    const resolved = resolveEntry(entry, ontology, { expected, qualifiers });
    // A match by description is a guess, so it is used only where it is in the plan's favour.
    const element = resolved && (!resolved.loose || expected.has(keyOf(resolved.element)))
      ? resolved.element
      : undefined;
    const key = element ? keyOf(element) : written;
    const names = [
      ...planned.get(key)?.names ?? [],
      entry.name,
      ...element ? namesOf(element) : [],
    ];
    planned.set(key, { key, written, names, known: !!element });
  }
  return [...planned.values()];
}

function criterionNotes({ criteria = [] }: Expectation, holds: (key: string) => boolean): Note[] {
  return criteria.map(({ text, allOf = [], anyOf = [] }) => {
    const lacking = allOf.filter((key) => !holds(key));
    if (anyOf.length > 0 && !anyOf.some(holds)) lacking.push(`one of ${anyOf.join(", ")}`);
    return lacking.length === 0
      ? { metric: "criteriaMet", kind: "met", text }
      : { metric: "criteriaMet", kind: "unmet", text: `${text} (lacks ${lacking.join("; ")})` };
  });
}

/** The planned elements that no identifier, tag or short text in reachable code names. */
function unrealised(planned: Planned[], { files, empty }: AnswerAnalysis): Planned[] {
  if (empty) return planned;
  const phrases = new Set(files.flatMap((file) => [
    ...phrasesIn(file),
    ...file.rendered.flatMap(({ target }) => [
      ...target ? [target.api.name, ...conceptsOf(target.component)] : [],
    ]),
  ]));
  const uses = [...phrases].map(stemsOf).filter(({ length }) => length <= MOST_WORDS_IN_A_USE);
  return planned.filter(({ names }) =>
    !names.map(stemsOf).some((words) =>
      words.length > 0 && uses.some((use) => words.every((word) => use.includes(word)))
    )
  );
}

export async function grade(answer: Answer): Promise<Result> {
  const { catalog: { ontology }, task: { expectation }, sawOntology } = answer;
  if (!ontology) return unmeasured("The catalog has no ontology");
  const truth = new Set(expectation.elements?.map((key) => canonical(key, ontology)));
  // An alternative that a criterion allows is no mistake.
  const allowed = new Set([
    ...truth,
    ...(expectation.criteria ?? []).flatMap(({ anyOf = [] }) => anyOf)
      .map((key) => canonical(key, ontology)),
  ]);
  const entries = readPlan(answer);
  const planned = typeof entries === "string"
    ? []
    : resolveAll(entries.slice(0, MOST_ENTRIES), ontology, allowed);
  const held = new Set(planned.filter(({ known }) => known).map(({ key }) => key));
  const invented = planned.filter(({ known }) => !known);
  const counted = sawOntology ? planned : planned.filter(({ known }) => known);
  const surplus = counted.filter(({ key, known }) => !known || !allowed.has(key));
  const missing = [...truth].filter((key) => !held.has(key));
  const planRecall = shareOf(truth.size - missing.length, truth.size);
  const planPrecision = shareOf(counted.length - surplus.length, counted.length);
  const criteria = criterionNotes(expectation, (key) => held.has(canonical(key, ontology)));
  const met = criteria.filter(({ kind }) => kind === "met").length;
  const complete = criteria.length > 0 ? met === criteria.length : missing.length === 0;
  const unbuilt = unrealised(planned, await analysisOf(answer));

  const note = (metric: string, text: string): Note => ({ metric, text });
  return {
    scores: {
      planRecall,
      planPrecision,
      planScore: harmonicMean(planRecall ?? 0, planPrecision ?? 0),
      criteriaMet: shareOf(met, criteria.length),
      planAccepted: Number(complete && (planPrecision ?? 0) >= LEAST_PRECISION),
      planRealised: shareOf(planned.length - unbuilt.length, planned.length),
      inventedElements: sawOntology ? invented.length : null,
    },
    notes: [
      ...typeof entries === "string" ? [note("planScore", entries)] : [],
      ...planned.filter(({ key }) => truth.has(key))
        .map(({ key, written }) => note("planRecall", `${key} is planned, as ${written}`)),
      ...missing.map((key) => ({
        ...note("planRecall", `${key} is missing`),
        kind: "not-planned",
        subject: key,
      })),
      ...surplus.filter(({ known }) => known)
        .map(({ key }) => note("planPrecision", `${key} is not needed`)),
      ...invented.map(({ written }) =>
        note(
          "inventedElements",
          sawOntology
            ? `${written} is not in the ontology`
            : `${written} matches no expected element of its family. This arm was not shown the ontology, so it costs nothing`,
        )
      ),
      ...criteria,
      ...unbuilt.map(({ written }) => note("planRealised", `No live code names ${written}`)),
    ],
  };
}
