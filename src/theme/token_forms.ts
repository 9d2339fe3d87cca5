import type { StyleSyntax } from "../model/facts.ts";
import { remember } from "../system/collections/remember.ts";
import { pascalCase } from "../system/text/names.ts";
import { spaceOfChannels } from "./css/channels.ts";
import { sheetImportsIn } from "./css/sheet_imports.ts";
import { moduleName } from "./css/stylesheet_file.ts";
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
  if (sass || name.startsWith("$")) return syntax === "sass" ? sass ?? name : undefined;
  if (name.startsWith("@")) return syntax === "less" ? name : undefined;
  if (name.startsWith("--")) {
    if (theme.classOnly.has(name)) return undefined;
    if (prop && syntax === "themed") return prop;
    const space = spaceOfChannels(theme.resolve(name) ?? "");
    const reference = `var(${theme.variableOf(name)})`;
    return space ? `${space}(${reference})` : reference;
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

/** What stands before the variables of `file` in the stylesheet `source`, if it has them. */
function variablePrefix(file: string, source: string, { tokens }: Theme): string | undefined {
  for (const { rule, target, rest } of sheetImportsIn(source)) {
    if (rule === "forward" || moduleName(target) !== moduleName(file)) continue;
    const alias = /^\s+as\s+([\w*-]+)/.exec(rest)?.[1] ?? moduleName(target);
    return rule === "import" || alias === "*" ? "" : `${alias}.`;
  }
  // It may have them through other files or the bundler, which its use of one shows.
  for (const [all, prefix = "", name] of source.matchAll(/([\w-]+\.)?([$@][\w-]+)/g)) {
    const token = tokens.get(all) ?? tokens.get(name);
    if (token?.source === file && !source.includes(`${name}:`)) return prefix;
  }
}

const THEME_HOOKS = new Map([["token", "theme.useToken()"], ["themeVars", "useThemeVars()"], [
  "tokens",
  "the library",
]]);

/** A member of a constant or of the theme, as a script writes it. */
function inScript(
  form: string,
  file: string | undefined,
  source: string,
  inTemplate: boolean,
): FormInFile {
  const root = /^\w*/.exec(form)![0];
  const isAtHand = file
    ? new RegExp(`^import [^;]*\\b${root}\\b[^;]* from`, "m").test(source)
    : new RegExp(`\\b${root}\\.\\w|[{(,]\\s*${root}\\s*[,})]`).test(source);
  if (!file && inTemplate && root === "theme" && /\bstyled[.(]/.test(source)) {
    return { text: `\${({ theme }) => ${form}}`, fits: false };
  }
  if (form.startsWith(`${root}(`)) return { text: inTemplate ? `\${${form}}` : form, fits: false };
  const from = file ?? THEME_HOOKS.get(root) ??
    `use${pascalCase(root)}()`;
  return {
    text: inTemplate ? `\${${form}}` : form,
    from: isAtHand ? undefined : from,
    fits: false,
  };
}

/** Fitting a form searches the whole file, which may need the same one for every declaration. */
const lastFile = new WeakMap<Theme, { source: string; forms: Map<string, FormInFile> }>();

/** Fits `form`, of the token `name`, to the file whose text is `source`, and to a CSS template in it. */
export function formInFile(
  form: string,
  name: string,
  theme: Theme,
  source: string,
  inTemplate = false,
): FormInFile {
  if (form.includes("var(")) return { text: form, fits: true };
  const fit = (): FormInFile => fitted(form, name, theme, source, inTemplate);
  if (!source) return fit();
  if (lastFile.get(theme)?.source !== source) lastFile.set(theme, { source, forms: new Map() });
  return remember(lastFile.get(theme)!.forms, `${form} ${name} ${inTemplate}`, fit);
}

function fitted(
  form: string,
  name: string,
  theme: Theme,
  source: string,
  inTemplate: boolean,
): FormInFile {
  const { written, source: file = "" } = theme.tokens.get(name) ?? {};
  // A step of a scale may have to be written as a number, where a string stands now.
  if (form === written?.prop) return { text: form, fits: Number.isNaN(Number(form)) };
  if (form === written?.theme) return inScript(form, undefined, source, inTemplate);
  if (form === written?.constant) return inScript(form, file, source, inTemplate);
  const variable = /[$@][\w-]+/.exec(form)?.[0];
  if (!variable) return { text: form, fits: false };
  // Above its declaration a variable does not exist yet, and a file's own may hide the token.
  if (source.includes(`${variable}:`)) return { text: form, fits: false };
  const prefix = variablePrefix(file, source, theme);
  const text = form.replace(variable, () => (prefix ?? "") + variable)
    .replace(/map-get/g, /@use\s+["']sass:map["'];?\s*$/m.test(source) ? "map.get" : "map-get");
  return { text, from: prefix === undefined ? file : undefined, fits: prefix !== undefined };
}
