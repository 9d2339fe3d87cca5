import type { OxcError, ParserOptions } from "oxc-parser";
import { LIMITS } from "../system/limits.ts";
import { ManualCollector } from "../system/runtime/memory.ts";
import { nativeParser, type ParsedScript } from "./native_parser.ts";
import type { RawParse } from "./raw_transfer.ts";
import { isTooDeep } from "./script_depth.ts";

export interface ParseOptions {
  /** Leaves out type annotations, which makes the tree about a third smaller. */
  lean?: boolean;
}

/** Set only while `withRawTransfer` runs. */
let rawParse: RawParse | undefined;

/**
 * An ESTree of JavaScript or TypeScript. RegExp and BigInt literals may have no `value`, and in a
 * lean tree a declared name may end before or after its type.
 */
export function parseScript(path: string, text: string, { lean }: ParseOptions = {}): ParsedScript {
  if (isTooDeep(text)) {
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
  const options = optionsFor(path, lean);
  if (lean && rawParse) return rawParse(path, text, options);
  const { program, comments, errors } = nativeParser().parseSync(path, text, options);
  return { program: JSON.parse(program).node, comments, errors };
}

/** Visits files in turn. Meanwhile lean parses take a route that is quicker, and costs more to set up. */
export async function withRawTransfer(
  paths: string[],
  visit: (path: string) => Promise<void>,
): Promise<void> {
  rawParse = (await import("./raw_transfer.ts")).createRawParse();
  const collector = new ManualCollector();
  try {
    for (const path of paths) {
      await visit(path);
      collector.collectIfDue();
    }
  } finally {
    rawParse = undefined;
    collector.finish();
  }
}

function optionsFor(path: string, lean?: boolean): ParserOptions {
  // Plain .js files hold JSX in many projects.
  const lang = /\.[cm]?js$/i.test(path) ? "jsx" : undefined;
  return { lang, preserveParens: false, astType: lean ? "js" : undefined };
}
