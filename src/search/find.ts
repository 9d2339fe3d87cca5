import type { Catalog, Component } from "../model/catalog.ts";
import type { Settings } from "../project/settings.ts";
import { conceptModel } from "./concepts/concept_model.ts";
import type { ComponentMatch, IconSet, Match } from "./match.ts";
import { iconRequestOf } from "./icons/rank_icons.ts";
import { withIcons } from "./with_icons.ts";
import { withCallables } from "./with_callables.ts";
import { withCondition } from "./with_condition.ts";
import { CallableRanker } from "./rank/callables.ts";
import { conditionOf, PropFinder } from "./rank/conditions.ts";
import { isCorrected } from "./team/team.ts";
import { type Candidate, mainMatch } from "./rank/candidates.ts";
import { countStrong } from "./rank/confidence.ts";
import type { Query } from "./rank/query.ts";
import { Ranker, type RankerOptions } from "./rank/ranker.ts";
import { describeHit } from "./text/text_index.ts";

export type { Match };

export interface Searcher {
  /** The best components, hooks and functions for a need, best first. */
  find(intent: string, limit: number): Match[];
}

const MAX_INTENT_LENGTH = 2000;
/** A lead-in such as "looking for" is dropped, or it would match search fields. */
const LEAD_IN = /^(?:(?:i|we)(?:.m|.re| am| are) )?(?:(?:look|search)ing for|find me|is there) /i;
const WORDS_SHOWN = 3;

function explain(candidate: Candidate, query: Query): string {
  const { alias, text, isNamed, nameScore } = candidate;
  const evidence = [alias && `alias "${alias}"`];
  const conceptMatch = mainMatch(candidate);
  if (conceptMatch) {
    const { guess, link, kind } = conceptMatch;
    const words = query.wordsFor(guess);
    const role = {
      linked: "",
      general: `${link.id} as `,
      special: `${link.id}, a kind of `,
      near: `${link.id}, near `,
    }[kind];
    evidence.push(`${role}${guess.concept.id}: ${words.slice(0, WORDS_SHOWN).join(", ")}`);
  }
  evidence.push(text ? describeHit(text) : isNamed || nameScore > 0 ? "its name" : undefined);
  return evidence.filter(Boolean).join("; ");
}

/** What to use in place of a deprecated component: the one that it names, or else its namesake. */
function successorOf(old: Component, components: Component[]): Component | undefined {
  if (old.status !== "deprecated") return undefined;
  const named = (name?: string): Component | undefined =>
    components.find((other) => other.name === name && other.status !== "deprecated");
  return named(old.replacement) ?? named(old.name);
}

/** The project's own component that has the name of a library's, and so is meant to be used for it. */
function wrapperOf(
  { name, file, sources }: Component,
  components: Component[],
): Component | undefined {
  return file
    ? undefined
    : components.find((other) =>
      other.name === name && other.file && other.status === "current" &&
      other.sources[0] !== sources[0]
    );
}

/** Puts each component's successor or wrapper ahead of it, even one that did not match. */
function withSuccessors(matches: ComponentMatch[], components: Component[]): ComponentMatch[] {
  const ordered = new Map<Component, ComponentMatch>();
  for (const match of matches) {
    const successor = successorOf(match.component, components) ??
      wrapperOf(match.component, components);
    if (successor && !ordered.has(successor)) {
      const why = `replaces ${match.component.name}; ${match.why}`;
      ordered.set(successor, { ...match, component: successor, why });
    }
    if (ordered.has(match.component)) continue;
    const isRetired = match.component.status === "deprecated";
    ordered.set(match.component, isRetired ? { ...match, match: "weak" } : match);
  }
  return [...ordered.values()];
}

/** What only some projects need is loaded only for them, as a lookup has milliseconds to spend. */
async function prepare(catalog: Catalog, settings: Settings): Promise<Catalog & RankerOptions> {
  const isLinked = catalog.components.some(({ concepts }) => concepts);
  const linked = isLinked ? catalog : (await import("./link.ts")).linkConcepts(catalog, settings);
  if (settings.sections.search === undefined && !linked.components.some(isCorrected)) return linked;
  const { searchSettings, withCorrections } = await import("./team/corrections.ts");
  return { ...withCorrections(linked, settings), aliases: searchSettings(settings).aliases };
}

/** `without` turns off one of the ranker's `ABLATIONS`. `appIcons` is called only for an icon. */
export async function createSearcher(
  catalog: Catalog,
  settings: Settings,
  without?: string,
  appIcons?: () => IconSet[],
): Promise<Searcher> {
  const { components, functions = [], aliases } = await prepare(catalog, settings);
  const ranker = new Ranker(components, { aliases, without });
  const props = new PropFinder(components, catalog);
  const callables = new CallableRanker(
    without === "functions" ? [] : functions,
    (concept) => ranker.isMet(concept),
  );
  return {
    find(typed, limit) {
      const intent = typed.trim().slice(0, MAX_INTENT_LENGTH).replace(LEAD_IN, "");
      const { query, ordered } = ranker.rank(intent);
      const strong = countStrong(ordered, query);
      let matches = ordered.slice(0, limit).map((candidate, place): ComponentMatch => ({
        component: candidate.component,
        kind: "component",
        match: place < strong ? "strong" : "weak",
        why: explain(candidate, query),
      }));
      const condition = without === "conditions" ? undefined : conditionOf(intent, conceptModel());
      if (condition && !ordered[0]?.alias && !ordered[0]?.isNamed) {
        matches = withCondition(matches, condition, ranker.ofKind(condition.kind), props);
      }
      const found = withSuccessors(matches, components);
      const isAliased = !!ordered[0]?.alias;
      const all = withCallables(found, callables.rank(intent, query), { intent, isAliased });
      const icon =
        without === "icons" || isAliased || ordered[0]?.isNamed && !ordered[0].component.icon
          ? undefined
          : iconRequestOf(intent);
      return (icon ? withIcons(all, icon, components, appIcons?.() ?? []) : all).slice(0, limit);
    },
  };
}
