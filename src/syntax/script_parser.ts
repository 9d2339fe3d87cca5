import { createRequire } from "node:module";
import type { Comment, OxcError, ParserOptions, Program } from "oxc-parser";
import { bundle } from "../system/runtime/build.ts";
import { LIMITS } from "../system/limits.ts";
import { isTooDeep } from "./script_depth.ts";

/** What the native parser gives, with the tree still as JSON. */
export interface NativeParse {
  program: string;
  comments: Comment[];
  errors: OxcError[];
}

interface Binding {
  parseSync(path: string, text: string, options: ParserOptions): NativeParse;
  parse(path: string, text: string, options: ParserOptions): Promise<NativeParse>;
}

export interface ParseOptions {
  /** Leaves out type annotations, which makes the tree about a third smaller. */
  lean?: boolean;
  /** What `parseAhead` gave for the same text. */
  ahead?: NativeParse;
}

export interface ParsedScript {
  program: Program;
  comments: Comment[];
  errors: OxcError[];
}

let binding: Binding | undefined;

// oxc-parser's own loader cannot find an addon that is embedded, so both routes use the raw binding.
function loadBinding(): Binding {
  if (bundle?.loadParser) return bundle.loadParser() as Binding;
  const fromParser = createRequire(createRequire(import.meta.url).resolve("oxc-parser"));
  const system = { linux: "-gnu", win32: "-msvc" }[process.platform as string] ?? "";
  return fromParser(`@oxc-parser/binding-${process.platform}-${process.arch}${system}`);
}

/** An ESTree of JavaScript or TypeScript. RegExp and BigInt literals have no `value`. */
export function parseScript(
  path: string,
  text: string,
  { lean, ahead }: ParseOptions = {},
): ParsedScript {
  if (!ahead && isTooDeep(text)) {
    const message = `It is nested over ${LIMITS.scriptNesting} levels deep`;
    const error = {
      severity: "Error",
      message,
      code: null,
      labels: [],
      helpMessage: null,
      codeframe: null,
    };
    return { ...parseScript(path, ""), errors: [error as OxcError] };
  }
  binding ??= loadBinding();
  const { program, comments, errors } = ahead ??
    binding.parseSync(path, text, optionsFor(path, lean));
  return { program: JSON.parse(program).node, comments, errors };
}

/** Does the native half of a lean parse on another thread, unless the text is too deep for its stack. */
export function parseAhead(path: string, text: string): Promise<NativeParse> | undefined {
  if (isTooDeep(text, LIMITS.scriptNesting / 8)) return undefined;
  return (binding ??= loadBinding()).parse(path, text, optionsFor(path, true));
}

function optionsFor(path: string, lean?: boolean): ParserOptions {
  // Plain .js files hold JSX in many projects.
  const lang = /\.[cm]?js$/i.test(path) ? "jsx" : undefined;
  return { lang, preserveParens: false, astType: lean ? "js" : undefined };
}
