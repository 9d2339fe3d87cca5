import type { FileFacts, Span } from "../../model/facts.ts";
import type { FileKind } from "../settings.ts";
import type { Problem } from "./rule.ts";

const API_RULE = /^(?:unknown-(?:import|part|prop)|invalid-value|missing-prop)$/;
const DIRECTIVE = /^[\s*/]*@ts-(?:ignore|expect-error)\b/;
const CAST = /\bas (?:any|never|unknown as)\b/;
/** The input of a tool's tests, which is wrong on purpose. */
const FIXTURE = /(?:^|\/)__(?:test)?fixtures__\//;

const holds = (outer: Span, { start }: Span): boolean => outer.start <= start && start < outer.end;

function isOverruled(at: Span, { comments, elements, text, locate }: FileFacts): boolean {
  const { line } = locate(at.start);
  if (comments.some(({ value, end }) => DIRECTIVE.test(value) && locate(end).line === line - 1)) {
    return true;
  }
  const element = elements.findLast(({ start, openingEnd: end }) => holds({ start, end }, at));
  if (element?.castToAny) return true;
  // A value that comes from a constant is reported where that is written.
  return elements.some(({ props }) =>
    props.some(({ node, values }) =>
      node && values.some(({ start }) => start === at.start) &&
      CAST.test(text.slice(node.start, node.end))
    )
  );
}

/** An API mistake whose author has overruled the compiler is mild, and in a test it is meant. */
export function allowingForEscapes(
  problem: Problem,
  rule: string,
  facts: FileFacts,
  kind: FileKind,
): Problem {
  if (!API_RULE.test(rule)) return problem;
  if (FIXTURE.test(facts.path)) return { ...problem, minor: true };
  return isOverruled(problem.at, facts)
    ? { ...problem, mild: true, minor: problem.minor || kind === "test" }
    : problem;
}
