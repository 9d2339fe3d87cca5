import type { ElementFact, FileFacts, Span } from "../../model/facts.ts";
import { JAVASCRIPT_FILE } from "../../syntax/script.ts";
import { remember } from "../../system/collections/remember.ts";
import type { FileKind } from "../settings.ts";
import type { Problem } from "./rule.ts";

const API_RULE = /^(?:unknown-(?:import|part|prop)|invalid-value|missing-prop)$/;
const DIRECTIVE = /^[\s*/]*@ts-(?:ignore|expect-error)\b/;
const CAST = /\bas (?:any|never|unknown as)\b/;
const CAST_TO_TYPE = /\bas (?:keyof|[A-Z])/;
/** The input of a tool's tests, which is wrong on purpose. */
const FIXTURE = /(?:^|\/)__(?:test)?fixtures__\//;

interface Escapes {
  /** The lines that follow a directive. */
  lines: Set<number>;
  /** Those whose tag is cast to `any`, or that spread such a value. */
  elements: ElementFact[];
  /** Where the values under a cast start. One that comes from a constant starts where that is written. */
  values: Set<number>;
  /** The same, under a cast that only names a type. */
  asserted: Set<number>;
}

/** Found once for a file, as it may have thousands of problems. */
const escapesByFile = new WeakMap<FileFacts, Escapes>();

function escapesIn({ comments, elements, text, locate }: FileFacts): Escapes {
  const textOf = ({ start, end }: Span): string => text.slice(start, end);
  const directives = comments.filter(({ value }) => DIRECTIVE.test(value));
  const spreadsAny = ({ template }: ElementFact): boolean =>
    template.attributes.some((one) => one.kind === "spread" && /\bas any\)*$/.test(textOf(one)));
  const valuesUnder = (cast: RegExp): Set<number> =>
    new Set(
      elements.flatMap(({ props }) => props)
        .flatMap(({ node, values }) =>
          node && values.length > 0 && cast.test(textOf(node)) ? values : []
        )
        .map(({ start }) => start),
    );
  const values = valuesUnder(CAST);
  return {
    lines: new Set(directives.map(({ end }) => locate(end).line + 1)),
    elements: elements.filter((element) => element.isCastToAny || spreadsAny(element)),
    values,
    asserted: valuesUnder(CAST_TO_TYPE).difference(values),
  };
}

/** Whether a directive or a cast keeps the compiler from objecting. */
export function isOverruled({ start }: Span, facts: FileFacts): boolean {
  const { lines, elements, values } = remember(escapesByFile, facts, () => escapesIn(facts));
  if (lines.has(facts.locate(start).line) || values.has(start)) return true;
  const holds = (element: ElementFact): boolean =>
    element.start <= start && start < element.openingEnd;
  // An element inside one of its props has types of its own.
  const around = elements.findLast(holds);
  return !!around && around === facts.elements.findLast(holds);
}

/** Whether the code says that a value is of the prop's type, which may know less than its author. */
export const isAsserted = ({ start }: Span, facts: FileFacts): boolean =>
  remember(escapesByFile, facts, () => escapesIn(facts)).asserted.has(start);

/** A test that overrules the compiler means its mistake. Elsewhere a cast must not quiet the check too. */
export function isMeantByTest(
  { at }: Problem,
  rule: string,
  facts: FileFacts,
  kind: FileKind,
): boolean {
  return kind === "test" && API_RULE.test(rule) &&
    (FIXTURE.test(facts.path) || isOverruled(at, facts) || isAsserted(at, facts) ||
      // Where no compiler asks for the rest, a test gives only the props that it is about.
      rule === "missing-prop" && JAVASCRIPT_FILE.test(facts.path));
}
