import { createRequire } from "node:module";
import type { Comment, OxcError, ParserOptions, Program } from "oxc-parser";
import { bundle } from "../system/runtime/build.ts";

export interface ParsedScript {
  program: Program;
  comments: Comment[];
  errors: OxcError[];
}

interface Binding {
  /** The tree is given as JSON. */
  parseSync(
    path: string,
    text: string,
    options: ParserOptions,
  ): Omit<ParsedScript, "program"> & { program: string };
  createBuffer(): ArrayBuffer;
  commitBuffer(buffer: ArrayBuffer, start: number): void;
  parseRawSync(
    path: string,
    buffer: ArrayBuffer,
    start: number,
    bytes: number,
    options: ParserOptions,
  ): void;
}

let binding: Binding | undefined;

// oxc-parser's own loader cannot find an addon that is embedded, so both routes use the raw binding.
function loadBinding(): Binding {
  if (bundle?.loadParser) return bundle.loadParser() as Binding;
  const fromParser = createRequire(createRequire(import.meta.url).resolve("oxc-parser"));
  const system = { linux: "-gnu", win32: "-msvc" }[process.platform as string] ?? "";
  return fromParser(`@oxc-parser/binding-${process.platform}-${process.arch}${system}`);
}

export const nativeParser = (): Binding => binding ??= loadBinding();
