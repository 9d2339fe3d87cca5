import { isService } from "../model/callables.ts";
import type { ComponentMatch, Match } from "./match.ts";
import {
  asksForCode,
  type CallableCandidate,
  CALLED_CONCEPTS,
  isOpener,
} from "./rank/callables.ts";

const MOST_OFFERED = 2;
/** From these on, a concept is surely what the intent asks for, or is as likely as any. */
const LEAD = { sure: 3, likely: 0.8 };
/** A doubtful function leaves the first places to the components. */
const LATE_PLACE = 3;

function matchOf({ callable, why }: CallableCandidate, match: Match["match"]): Match {
  return { kind: callable.kind, component: callable, match, why };
}

/** Whether the best function comes before the components, and how sure that is. */
function leadOf(
  { by, concept, merit, callable }: CallableCandidate,
  first: ComponentMatch | undefined,
  intent: string,
): Match["match"] | undefined {
  const isStrong = first?.match === "strong";
  const isCalled = callable.concepts?.some(({ id }) => CALLED_CONCEPTS.includes(id));
  if (concept && isOpener(callable) && first?.component.import === callable.import) {
    return first.match;
  }
  if (by === "name") {
    return first?.component.name === intent || (isStrong && !isCalled && /^[a-z ]+$/.test(intent))
      ? undefined
      : "strong";
  }
  if (!concept) {
    // Most of an Angular library's services serve its components, and share their words.
    const isSaid = merit >= 0.7 && !isService(callable);
    return !first || isSaid && (!isStrong || asksForCode(intent)) ? "weak" : undefined;
  }
  const isSame = first?.component.concepts?.some(({ id, weight }) =>
    id === concept.id && weight >= 0.6
  );
  const isSure = concept.lead >= LEAD.sure;
  if (isSame && !isCalled && !asksForCode(intent)) return undefined;
  if (isSame) return isStrong || isSure ? "strong" : "weak";
  if (isSure) return isStrong && !isCalled ? undefined : "strong";
  return !isStrong && concept.lead >= LEAD.likely ? "weak" : undefined;
}

/** The components, with the hooks and functions that may meet the need in their places. */
export function withCallables(
  matches: ComponentMatch[],
  candidates: CallableCandidate[],
  { intent, isAliased }: { intent: string; isAliased: boolean },
): Match[] {
  const [best, ...others] = candidates.slice(0, MOST_OFFERED);
  if (!best) return matches;
  const lead = isAliased ? undefined : leadOf(best, matches[0], intent);
  // A component such as Toast often throws when it is rendered by itself, so it is no longer strong.
  const ordered: Match[] = lead
    ? [matchOf(best, lead), ...matches.map((match) => ({ ...match, match: "weak" as const }))]
    : [...matches];
  if (!lead) {
    const strong = matches.filter(({ match }) => match === "strong").length;
    // Beside a strong component, a function that only shares its words is one of its helpers.
    if (strong > 0 && best.by === "words" && !asksForCode(intent)) return matches;
    ordered.splice(strong > 0 ? strong : LATE_PLACE, 0, matchOf(best, "weak"));
  }
  const isFirstStrong = ordered[0].match === "strong";
  const peers = others.filter(({ by }) => by === "concept" || lead && by === best.by);
  ordered.splice(
    lead && isFirstStrong ? 2 : LATE_PLACE + 1,
    0,
    ...peers.map((one) => matchOf(one, "weak")),
  );
  return ordered;
}
