import { posix } from "node:path";
import { sheetImportsIn } from "../../theme/css/sheet_imports.ts";
import { STYLESHEET_FILE } from "../../theme/css/stylesheet_file.ts";
import { resolveSheet } from "../../theme/linked_sheets.ts";
import type { PackageFiles } from "./package_files.ts";

/** One file's mention of another. A stylesheet that is imported as text may end up anywhere. */
export interface Link {
  from: string;
  to: string;
  loads: "always" | "sometimes" | "as text";
}

type Mention = [specifier: string, loads: Link["loads"]];

const COMMENT = /(?<=^|\s)(?:\/\*[^]*?\*\/|\/\/.*)|<!--[^]*?-->/g;
const SCRIPT_IMPORT =
  /(\b(?:import|export) type\b[^"';]{0,2000})?(?<!@)\b(?:from|import|require)\s*(\(\s*)?["']([^"'\n]+)["']/g;
const TAG = /<(link|script)\b[^>]*?\b(?:href|src)=["']?([^"'\s>]+)[^>]*>/gi;

/** As in `const styles = require("./styles")`, at the start of a line. */
function isTopLevelRequire(text: string, { 0: call, index }: RegExpExecArray): boolean {
  const before = text.slice(text.lastIndexOf("\n", index) + 1, index);
  return call.startsWith("require") && /^(?:(?:const|let|var) [^=]+= *)?$/.test(before);
}

function mentionsIn(path: string, source: string): Mention[] {
  const text = source.replace(COMMENT, "");
  const when = (isSure: boolean): Link["loads"] => isSure ? "always" : "sometimes";
  const inCss = sheetImportsIn(text).map(({ options, target, rest }): Mention => [
    target,
    when(
      !options.includes("reference") &&
        /^\s*(?:$|,|as |with|show |hide |layer(?:\([\w.-]+\))?\s*$|prefix\(|source\()/.test(rest),
    ),
  ]);
  if (STYLESHEET_FILE.test(path)) return inCss;
  const inScript = [...text.matchAll(SCRIPT_IMPORT)].map((match): Mention => {
    const [, types, call, target] = match;
    const [specifier, query] = target.split("?");
    const isLinked = query === "url" && text.includes("stylesheet");
    return [
      specifier,
      query && !isLinked ? "as text" : when(!types && (!call || isTopLevelRequire(text, match))),
    ];
  });
  const inTags = [...text.matchAll(TAG)].map(([tag, name, target]): Mention => [
    target.split("?")[0].replace(/^(?![./]|\w+:)/, "./"),
    when(
      /script/i.test(name) || (/stylesheet/i.test(tag) && !/alternate|disabled|media=/i.test(tag)),
    ),
  ]);
  return [...inCss, ...inScript, ...inTags];
}

/** The file that a stylesheet, script or page means by `specifier`. */
export function linkTarget(
  specifier: string,
  from: string,
  files: PackageFiles,
): string | undefined {
  const { folders, modules: { resolver }, policy: { settings } } = files.project;
  if (specifier.startsWith("/")) {
    return [".", "public"].map((folder) => posix.join(files.home, folder, specifier))
      .find((path) => folders.has(path));
  }
  const script = STYLESHEET_FILE.test(from) ? undefined : resolver.resolve(specifier, from);
  if (script || !(STYLESHEET_FILE.test(from) || /ss\b|style/.test(specifier))) return script;
  const sources = { folders, resolver, settings, catalogTokens: [] };
  return resolveSheet(specifier, from, sources) ??
    resolveSheet(`${specifier}.less`, from, sources);
}

export function linksOf(from: string, files: PackageFiles): Link[] {
  return mentionsIn(from, files.textOf(from)).flatMap(([specifier, loads]) => {
    const to = linkTarget(specifier, from, files);
    return to ? [{ from, to, loads }] : [];
  });
}
