import { importedName } from "./collect_syntax.ts";
import { parseScript } from "./script_parser.ts";

export interface ImportedName {
  /** The exported name, or `default`. */
  name: string;
  local: string;
  from: string;
}

/** Specifiers go into catalogs and commands, so one with other characters is left out. */
const SPECIFIER = /^[\w@#~.$][\w@#~./-]*$/;
const IMPORT_START = /(?<=^|[;\n])(?=[ \t]*import\s)/;
const UP_TO_SPECIFIER = /^\s*import\s[^]{1,4000}?\bfrom\s*(["'])[^"'\n]*\1/;

/**
 * The values that a piece of text imports by name. Each statement is parsed alone: the text may be
 * a manifest's, with mistakes in it, and the body of a file would only take time.
 */
export function importsIn(text: string): ImportedName[] {
  return text.split(IMPORT_START).flatMap((piece) => {
    const statement = piece.match(UP_TO_SPECIFIER)?.[0];
    const [node] = statement ? parseScript("imports.ts", statement).program.body : [];
    if (node?.type !== "ImportDeclaration" || node.importKind === "type") return [];
    const from = node.source.value;
    if (!SPECIFIER.test(from)) return [];
    return node.specifiers.flatMap((item) => {
      const name = importedName(item);
      const isType = item.type === "ImportSpecifier" && item.importKind === "type";
      return name === "*" || isType ? [] : { name, local: item.local.name, from };
    });
  });
}
