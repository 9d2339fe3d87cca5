import { posix } from "node:path";
import type { StyleSyntax } from "../model/facts.ts";
import type { Theme } from "./tailwind/theme.ts";

/** The language that a file's styles are written in. */
export function syntaxOfFile(path: string): StyleSyntax {
  if (/\.s[ac]ss$/i.test(path)) return "sass";
  if (/\.less$/i.test(path)) return "less";
  return /\.[cm]?[jt]sx?$/i.test(path) ? "script" : "css";
}

/** Whether all that is known of a token is its name, as for one from a design tool's file. */
export const hasNoForm = (name: string, theme: Theme): boolean =>
  !/^(?:--|[$@])/.test(name) && !theme.tokens.get(name)?.written;

/** How styles in `syntax` refer to a token. Undefined where they cannot. */
export function formOf(name: string, theme: Theme, syntax: StyleSyntax): string | undefined {
  const { css, sass, prop, theme: member, constant } = theme.tokens.get(name)?.written ?? {};
  if (syntax === "sheetless") return member ?? constant;
  if (name.startsWith("$")) return syntax === "sass" ? sass ?? name : undefined;
  if (name.startsWith("@")) return syntax === "less" ? name : undefined;
  if (name.startsWith("--")) {
    if (theme.classOnly.has(name)) return undefined;
    const isBareChannels = /^[\d.]+(?:deg)? [\d.]+% /.test(theme.resolve(name) ?? "");
    return isBareChannels ? `hsl(var(${name}))` : `var(${name})`;
  }
  if (syntax === "themed") return prop ?? css ?? member ?? constant;
  return syntax === "script" ? css ?? member ?? constant : css;
}

/** A token's form as one file must write it. */
export interface FormInFile {
  text: string;
  /** The file to import it from, where this one is not seen to have it. */
  from?: string;
  /** It can stand in for a value as it is. */
  fits: boolean;
}

const stemOf = (path: string): string =>
  posix.basename(path).replace(/^_|\.\w+$/g, "").replace(
    /^index$/,
    posix.basename(posix.dirname(path)),
  );

/** What stands before the variables of `file` in the stylesheet `source`, if it has them. */
function variablePrefix(file: string, source: string, theme: Theme): string | undefined {
  for (const [, prefix = "", name] of source.matchAll(/([\w-]+\.)?([$@][\w-]+)(?![\w-]|\s*:)/g)) {
    if (theme.tokens.get(name)?.source === file) return prefix;
  }
  const imports = /@(use|import)\s+(?:\([\w, ]+\)\s*)?["']([^"']+)["'](?:\s+as\s+([\w*-]+))?/g;
  for (const [, rule, target, alias = stemOf(target)] of source.matchAll(imports)) {
    if (stemOf(target) === stemOf(file)) {
      return rule === "import" || alias === "*" ? "" : `${alias}.`;
    }
  }
}

/** Fits `form`, of the token `name`, to the file whose text is `source`. */
export function formInFile(form: string, name: string, theme: Theme, source: string): FormInFile {
  const { written, source: file = "" } = theme.tokens.get(name) ?? {};
  if (form.includes("var(") || form === written?.prop) return { text: form, fits: true };
  if (form === written?.constant) {
    const isImported = new RegExp(`^import [^;]*\\b${/^\w*/.exec(form)![0]}\\b[^;]* from`, "m");
    return { text: form, from: isImported.test(source) ? undefined : file, fits: false };
  }
  if (!/^[$@]/.test(name)) return { text: form, fits: false };
  // Above its declaration a variable does not exist yet, and a file's own may hide the token.
  const variable = name.split(".")[0];
  if (source.includes(`${variable}:`)) return { text: form, fits: false };
  const prefix = variablePrefix(file, source, theme);
  const text = form.replace(variable, () => (prefix ?? "") + variable)
    .replace(/^map-get/, /@use\s+["']sass:map["'];?\s*$/m.test(source) ? "map.get" : "map-get");
  return { text, from: prefix === undefined ? file : undefined, fits: prefix !== undefined };
}
