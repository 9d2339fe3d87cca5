/** An `@import`, `@use` or `@forward`. */
export interface SheetImport {
  rule: string;
  target: string;
  /** Less's, such as `(reference)`. */
  options: string;
  /** What follows the target: a media query, `as name` or `with (`. */
  rest: string;
}

const IMPORT =
  /@(import|use|forward)\s+(\([^)]*\)\s*)?(?:url\(\s*)?["']?([^"')\s;]+)["']?\)?([^;\n]*)/g;

/** The imports in a stylesheet's text, for where parsing it would cost too much. */
export const sheetImportsIn = (text: string): SheetImport[] =>
  Array.from(
    text.matchAll(IMPORT),
    ([, rule, options = "", target, rest]) => ({ rule, options, target, rest }),
  );
