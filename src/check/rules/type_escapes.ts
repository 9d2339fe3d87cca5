import type { FileFacts, Span } from "../../model/facts.ts";
import type { FileKind } from "../settings.ts";
import type { Problem } from "./rule.ts";

const API_RULE = /^(?:unknown-(?:import|part|prop)|invalid-value|missing-prop)$/;
const DIRECTIVE = /^[\s*/]*@ts-(?:ignore|expect-error)\b/;
const CAST = /\bas (?:any|never|unknown as)\b/;
/** The input of a tool's tests, which is wrong on purpose. */
const FIXTURE = /(?:^|\/)__(?:test)?fixtures__\//;

const holds = (outer: Span, { start }: Span): boolean => outer.start <= start && start < outer.end;

/** Whether a directive or a cast keeps the compiler from objecting. */
export function isOverruled(at: Span, { comments, elements, text, locate }: FileFacts): boolean {
  const { line } = locate(at.start);
  if (comments.some(({ value, end }) => DIRECTIVE.test(value) && locate(end).line === line - 1)) {
    return true;
  }
  const element = elements.findLast(({ start, openingEnd: end }) => holds({ start, end }, at));
  const spreadsAny = element?.template.attributes.some(({ kind, start, end }) =>
    kind === "spread" && /\bas any\)*$/.test(text.slice(start, end))
  );
  if (element?.castToAny || spreadsAny) return true;
  // A value that comes from a constant is reported where that is written.
  return elements.some(({ props }) =>
    props.some(({ node, values }) =>
      node && values.some(({ start }) => start === at.start) &&
      CAST.test(text.slice(node.start, node.end))
    )
  );
}

/** A test that overrules the compiler means its mistake. Elsewhere a cast must not quiet the check too. */
export function isMeantByTest(
  { at }: Problem,
  rule: string,
  facts: FileFacts,
  kind: FileKind,
): boolean {
  return kind === "test" && API_RULE.test(rule) &&
    (FIXTURE.test(facts.path) || isOverruled(at, facts));
}
