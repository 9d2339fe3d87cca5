import type { Catalog, Status } from "../../model/catalog.ts";
import type { Match, Searcher } from "../../search/find.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { DataAnswer } from "../answer.ts";
import { statusNote } from "../text/component.ts";
import { findElements } from "./find_elements.ts";
import { elementLines } from "../text/ontology.ts";
import { clip, joinLines, summary } from "../text/prose.ts";
import { resolveName } from "../resolve.ts";
import type { HintFormat } from "../hint_format.ts";

export const DEFAULT_LIMIT = 5;

export interface Matches {
  intent: string;
  matches: {
    name: string;
    import: string;
    match: Match["match"];
    why: string;
    status: Status;
    replacement?: string;
    summary: string;
  }[];
  elements?: { name: string; family: string }[];
}

const SUMMARY_LENGTH = 80;
const WHY_LENGTH = 60;

function matchLine({ component, match, why }: Match): string {
  const marks = [match, statusNote(component)].filter(Boolean).join(", ");
  const about = summary(component.description, SUMMARY_LENGTH);
  return oneLine(
    `${component.name} from ${component.import} [${marks}] ${about} (${clip(why, WHY_LENGTH)})`,
  );
}

function nextStep(catalog: Catalog, [first]: Match[], hints: HintFormat): string {
  if (!first) return `No component matches. Try other words, or see them all: ${hints.list()}`;
  const { name, import: from } = first.component;
  const isShadowed = resolveName(catalog, name)[0]?.component.import !== from;
  const show = hints.show(name, { from: isShadowed ? from : undefined });
  if (first.match === "strong") return `Next: ${show}`;
  return `No strong match. Look closer: ${show}, or see all: ${hints.list()}`;
}

export function findView(
  catalog: Catalog,
  searcher: Searcher,
  { intent, limit }: { intent: string; limit: number },
  hints: HintFormat,
): DataAnswer<Matches> {
  const matches = searcher.find(intent, limit);
  const elements = findElements(catalog, intent, limit);
  return {
    text: joinLines([
      ...matches.map(matchLine),
      ...elementLines(catalog, elements, true),
      matches.length === 0 && elements.length > 0
        ? `Next: ${hints.show(elements[0].name)}`
        : nextStep(catalog, matches, hints),
    ]),
    results: matches.map(({ component }) => component.name),
    answered: matches.some(({ match }) => match === "strong"),
    data: {
      intent,
      matches: matches.map(({ component, match, why }) => ({
        name: component.name,
        import: component.import,
        match,
        why,
        status: component.status,
        replacement: component.replacement,
        summary: summary(component.description, SUMMARY_LENGTH),
      })),
      elements: catalog.ontology && elements.map(({ name, family }) => ({ name, family })),
    },
  };
}
