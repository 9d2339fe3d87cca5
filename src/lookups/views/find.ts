import { isService } from "../../model/callables.ts";
import type { Catalog, Status } from "../../model/catalog.ts";
import type { Match, Searcher } from "../../search/find.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { importLine } from "../../model/import_line.ts";
import type { DataAnswer } from "../answer.ts";
import { mainSelector } from "../text/angular.ts";
import { statusNote } from "../text/component.ts";
import { findElements } from "../../search/resources.ts";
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
    kind: Match["kind"];
    match: Match["match"];
    /** The prop that meets the intent's condition. */
    prop?: string;
    why: string;
    status: Status;
    replacement?: string;
    summary: string;
  }[];
  elements?: { name: string; family: string }[];
}

const SUMMARY_LENGTH = 80;
const WHY_LENGTH = 60;
const METHODS_SHOWN = 3;
const TELLING_METHOD = /^(?:success|error|show|open|add|create|push|confirm)$/;

/** How it is called, so that a function is not taken for a tag. */
function callNote({ component }: Match): string | undefined {
  if (!("calls" in component)) return undefined;
  const methods = [...new Set(component.calls.flatMap(({ method }) => method ?? []))];
  const telling = methods.filter((method) => TELLING_METHOD.test(method));
  const shown = (telling.length > 0 ? telling : methods).slice(0, METHODS_SHOWN);
  return shown.length > 0 ? `${shown.map((method) => `.${method}()`).join(" ")}` : undefined;
}

function matchLine(found: Match): string {
  const { component, kind, match, why, prop } = found;
  const kindName = "calls" in component && isService(component) ? "service" : kind;
  const marks = [match, kind !== "component" && kindName, statusNote(component)].filter(Boolean);
  const about = [
    prop && `Prop: ${prop}.`,
    callNote(found),
    "selector" in component && component.selector && `Write ${mainSelector(component)}.`,
    summary(component.description, SUMMARY_LENGTH),
  ].filter(Boolean).join(" ");
  return oneLine(
    `${component.name} from ${component.import} [${marks.join(", ")}] ${about} (${
      clip(why, WHY_LENGTH)
    })`,
  );
}

function nextStep(catalog: Catalog, [first]: Match[], hints: HintFormat): string {
  if (!first) return `No component matches. Try other words, or see them all: ${hints.list()}`;
  const { name, import: from } = first.component;
  if (first.kind === "icon") return oneLine(`Write: ${importLine(first.component)}`);
  const isShadowed = first.kind === "component" &&
    resolveName(catalog, name)[0]?.component.import !== from;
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
      matches: matches.map(({ component, kind, match, why, prop }) => ({
        name: component.name,
        import: component.import,
        kind,
        match,
        why,
        prop,
        status: component.status,
        replacement: component.replacement,
        summary: summary(component.description, SUMMARY_LENGTH),
      })),
      elements: catalog.ontology && elements.map(({ name, family }) => ({ name, family })),
    },
  };
}
