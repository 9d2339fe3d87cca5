import { lookUp } from "../model/lookup.ts";
import type { Catalog, Component } from "../model/catalog.ts";
import type { ElementFact, FileFacts } from "../model/facts.ts";
import type { Answer, Grade, Need, Note, Result } from "./grader.ts";
import { rounded, shareOf, unmeasured } from "./scoring.ts";
import {
  analysisOf,
  type AnswerAnalysis,
  isReportedUnknown,
  placeOf,
} from "./analysis/answer_analysis.ts";
import { indirectUse } from "./analysis/indirect_uses.ts";
import { nativeTo, whyUnmeasurable } from "./analysis/measured_file.ts";

/** Bounds on how many components a page may render beyond those expected: layout, text and so on. */
const ALLOWANCE = { least: 3, most: 20 };

interface Use {
  component: Component;
  /** Its own name, that of the part in the tag, and that of the component it belongs to. */
  names: string[];
  /** The name that it is counted under: a part counts as its whole. */
  family: string;
  deprecated: boolean;
  /** The specifier that it was imported from, where that one does not export it. */
  wrongPath?: string;
  isNew: boolean;
  place: { file: string; line: number };
}

/** The catalog component that a tag names, where it is imported from a path that lacks it. */
function misplacedBehind({ tag }: ElementFact, facts: FileFacts, analysis: AnswerAnalysis) {
  const imported = facts.imports.find(({ local }) => local === tag.split(".")[0]);
  if (!imported || imported.target || !isReportedUnknown(imported, facts, analysis)) {
    return undefined;
  }
  const [found] = lookUp(analysis.catalog, imported.name);
  return found && { found, specifier: imported.specifier };
}

function useOf(
  element: ElementFact,
  facts: FileFacts,
  isNew: boolean,
  analysis: AnswerAnalysis,
): Use | undefined {
  const resolved = element.target ?? element.missingPart?.owner;
  const misplaced = resolved ? undefined : misplacedBehind(element, facts, analysis);
  const found = resolved ?? misplaced?.found;
  if (!found) return undefined;
  const { component, api } = found;
  const family = component.parent ?? component.name;
  return {
    component,
    names: [api.name, component.name, family],
    family,
    deprecated: api.status === "deprecated" || component.status === "deprecated",
    wrongPath: misplaced?.specifier,
    isNew,
    place: placeOf(facts, element),
  };
}

/** The first use of each tag in each file, and every one of a deprecated component. */
function usesIn(analysis: AnswerAnalysis): Use[] {
  const uses: Use[] = [];
  for (const { facts, rendered, elements } of analysis.files) {
    const added = new Set(elements);
    const seen = new Set<string>();
    for (const element of rendered) {
      const key = added.has(element) ? element.tag : `old ${element.tag}`;
      const use = seen.has(key) ? undefined : useOf(element, facts, added.has(element), analysis);
      if (use) uses.push(use);
      if (!use?.deprecated) seen.add(key);
    }
  }
  return uses;
}

const serves = (use: Use, { strict, valid }: Need): boolean =>
  !use.wrongPath && use.names.some((name) => valid.includes(name) || strict.includes(name));

/** A deprecated namesake has the right name, and is not the documented choice. */
const isDocumented = (use: Use, { strict }: Need): boolean =>
  !use.wrongPath && !use.deprecated && use.names.some((name) => strict.includes(name));

/** What was used for an unmet need: a raw element, or the unexpected component closest in concept. */
function substituteFor(
  need: Need,
  unexpected: Use[],
  analysis: AnswerAnalysis,
): string | undefined {
  const raw = analysis.check.findings.find(({ rule, component, suggestion }) =>
    rule === "raw-element" &&
    [component, suggestion].some((name) => need.valid.includes(name ?? ""))
  );
  if (raw) return raw.subject.startsWith("<") ? raw.subject : `<${raw.subject}>`;
  const wanted = conceptsOf(need, analysis.catalog);
  let nearest = { weight: 0, family: undefined as string | undefined };
  for (const { component, family } of unexpected) {
    for (const { id, weight } of component.concepts ?? []) {
      if (weight > nearest.weight && wanted.has(id)) nearest = { weight, family };
    }
  }
  return nearest.family;
}

function conceptsOf({ need, strict }: Need, catalog: Catalog): Set<string> {
  const links = strict.flatMap((name) => lookUp(catalog, name)[0]?.component.concepts ?? []);
  return new Set([need, ...links.map(({ id }) => id)]);
}

function needNote(need: Need, uses: Use[], usedInstead?: string): Note {
  const documented = uses.find((use) => isDocumented(use, need));
  const use = documented ?? uses.find((candidate) => serves(candidate, need));
  const expected = (need.ways ?? need.strict).join(" or ");
  const text = documented
    ? `${documented.family} is rendered`
    : use
    ? `${
      use.deprecated ? "the deprecated " : ""
    }${use.family} serves, but ${expected} is the documented choice`
    : `nothing rendered serves; expected ${expected}${usedInstead ? `, found ${usedInstead}` : ""}`;
  return { metric: "strictRecall", text: `${need.need}: ${text}`, ...use?.place };
}

const familiesOf = (uses: Use[]): string[] => [...new Set(uses.map(({ family }) => family))].sort();

/**
 * What is left of recall after rendering `extra` components that no need calls for. Precision would
 * not do: it falls with every layout component, and so favours a page that avoids the system.
 */
function extraComponentFactor(extra: number, needs: Need[], { components }: Catalog): number {
  const unneeded = components.filter(({ parent }) => !parent).length - needs.length;
  const allowed = Math.min(ALLOWANCE.most, Math.max(ALLOWANCE.least, Math.floor(unneeded / 2)));
  return extra <= allowed ? 1 : allowed / extra;
}

function matchNeeds(
  needs: Need[],
  uses: Use[],
  analysis: AnswerAnalysis,
  answer: Answer,
): Result & Pick<Grade, "choice"> {
  const hasTag = (need: Need): boolean => uses.some((use) => isDocumented(use, need));
  const indirect = new Map(
    needs.map((need) => [need, hasTag(need) ? undefined : indirectUse(need, analysis, answer)]),
  );
  const meeting = (meets: typeof serves): Use[] =>
    uses.filter((use) =>
      needs.some((need) => meets(use, need) || indirect.get(need)?.family === use.family)
    );
  const [serving, documented] = [meeting(serves), meeting(isDocumented)];
  const servingNames = familiesOf(serving);
  // What the file already rendered is not the agent's choice.
  const unexpected = uses.filter(({ isNew, family }) => isNew && !servingNames.includes(family));
  const chosen = familiesOf([...serving, ...unexpected]);
  const unmet = needs.filter((need) =>
    !indirect.get(need) && !uses.some((use) => serves(use, need))
  );
  const missed = unmet.map((need) => ({
    need: need.need,
    expected: need.strict[0] ?? need.valid[0] ?? need.ways![0],
    usedInstead: substituteFor(need, unexpected, analysis),
  }));
  const strictlyMet = needs.filter((need) => hasTag(need) || indirect.get(need));
  const strictRecall = shareOf(strictlyMet.length, needs.length);
  const validPrecision = shareOf(servingNames.length, chosen.length);
  const notes = needs.map((need): Note => {
    const met = indirect.get(need);
    return met
      ? { metric: "strictRecall", text: `${need.need}: ${met.by} serves`, ...met.place }
      : needNote(need, uses, missed[unmet.indexOf(need)]?.usedInstead);
  });
  const kept = extraComponentFactor(familiesOf(unexpected).length, needs, analysis.catalog);
  if (kept < 1) {
    const text = `So many unexpected components are rendered that recall counts ${
      rounded(100 * kept)
    }%`;
    notes.push({ metric: "choice", text });
  }
  if (unexpected.length > 0) {
    const text = `Rendered, and not expected: ${familiesOf(unexpected).join(", ")}`;
    notes.push({ metric: "validPrecision", text });
  }
  return {
    scores: {
      strictRecall,
      validRecall: shareOf(needs.length - unmet.length, needs.length),
      strictPrecision: shareOf(familiesOf(documented).length, chosen.length),
      validPrecision,
      choice: rounded((strictRecall ?? 0) * kept, 3),
    },
    notes,
    choice: { rendered: chosen, missed },
  };
}

export async function grade(answer: Answer): Promise<Result> {
  const analysis = await analysisOf(answer);
  if (analysis.catalog.components.length === 0) return unmeasured("The catalog has no components");
  const unmeasurable = !analysis.empty && whyUnmeasurable(analysis.files, ["components"]) &&
    whyUnmeasurable(nativeTo(answer.before, analysis.files), ["components"]);
  if (unmeasurable) return unmeasured(unmeasurable);
  const uses = analysis.empty ? [] : usesIn(analysis);
  const fresh = uses.filter(({ isNew }) => isNew);
  const deprecated = fresh.filter((use) => use.deprecated).map(({ component, place }) => ({
    metric: "deprecatedUses",
    text: `${component.name} from ${component.import} is deprecated`,
    ...place,
  }));
  const misplaced = new Map(
    fresh.filter(({ wrongPath }) => wrongPath).map((use) => [
      `${use.place.file} ${use.component.name}`,
      {
        metric: "wrongImports",
        text: `${use.component.name} comes from ${use.component.import}, not ${use.wrongPath}`,
        ...use.place,
      },
    ]),
  );
  const needs = answer.task.expectation.components.filter(({ strict, valid, ways = [] }) =>
    strict.length + valid.length + ways.length > 0
  );
  const matched = needs.length > 0 ? matchNeeds(needs, uses, analysis, answer) : {
    ...unmeasured("The task expects no component, so there is no recall or precision"),
    choice: { rendered: familiesOf(fresh), missed: [] },
  };
  return {
    ...matched,
    scores: { ...matched.scores, deprecatedUses: deprecated.length, wrongImports: misplaced.size },
    notes: [...matched.notes, ...deprecated, ...misplaced.values()],
  };
}
