import type { Component } from "../model/catalog.ts";
import { foldName } from "../system/text/names.ts";
import type { ComponentMatch } from "./match.ts";
import { priorOf } from "./rank/candidates.ts";
import { type Condition, isInName, type PropFinder } from "./rank/conditions.ts";

/** How many components of the kind have their props read. */
const MOST_READ = 8;
const LEAST_FIT = 0.08;
/** The score from which a prop moves its component up, and the fit from which that is strong. */
const SURE = { score: 0.65, fit: 0.6 };
/** How much a component's fit to the kind matters, against how well its prop meets the condition. */
const FIT_POWER = 0.15;

/**
 * A component that was made for this very need has no prop for it: a CopyButton, for a button that
 * copies. Pagination is not made for a table with pagination, but is the condition alone.
 */
function isMadeFor(
  { component, match }: ComponentMatch,
  condition: Condition,
  ofKind: Map<Component, number>,
): boolean {
  const isOfKind = ofKind.has(component) ||
    foldName(component.name).includes(foldName(condition.kind));
  return isInName(component, condition) ? isOfKind : match === "strong" && !isOfKind;
}

/** Names the prop by which each match meets the condition, and puts first a component that has one. */
export function withCondition(
  matches: ComponentMatch[],
  condition: Condition,
  ofKind: Map<Component, number>,
  props: PropFinder,
): ComponentMatch[] {
  const meetings = [...ofKind].map(([component, fit]) => ({
    component,
    fit: fit * priorOf(component),
  }))
    .filter(({ fit }) => fit >= LEAST_FIT).sort((a, b) => b.fit - a.fit).slice(0, MOST_READ)
    .flatMap(({ component, fit }) => {
      const meeting = component.status !== "deprecated" && props.meeting(component, condition);
      return meeting
        ? [{ component, fit, ...meeting, merit: meeting.score * fit ** FIT_POWER }]
        : [];
    }).sort((a, b) => b.merit - a.merit);
  const meetingOf = ({ component }: ComponentMatch): (typeof meetings)[number] | undefined =>
    meetings.find((meeting) => meeting.component === component);
  const named = matches.map((match) => ({ ...match, prop: meetingOf(match)?.prop }));
  const [first] = named;
  const own = first && meetingOf(first);
  const best = own && own.score >= SURE.score ? own : meetings[0];
  if (!best || best.score < SURE.score) return named;
  if (first && best !== own && isMadeFor(first, condition, ofKind)) return named;
  const earlier = named.find(({ component }) => component === best.component);
  const lead: ComponentMatch = {
    kind: "component",
    component: best.component,
    match: best.fit >= SURE.fit || earlier?.match === "strong" ? "strong" : "weak",
    why: earlier?.why ?? condition.kind,
    prop: best.prop,
  };
  const rest = named.filter((match) => match !== earlier);
  return [
    lead,
    ...earlier === first ? rest : rest.map((match) => ({ ...match, match: "weak" as const })),
  ];
}
