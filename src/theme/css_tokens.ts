import {
  type AtRule,
  type Container,
  CssSyntaxError,
  type Declaration,
  parse,
  type Rule,
} from "postcss";
import { UserError } from "../system/errors.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { parseDocText } from "../syntax/doc_comment.ts";
import { deprecationOf } from "../model/prose.ts";
import { tokenKind } from "./token_kind.ts";
import type { Token } from "../model/catalog.ts";

export interface Stylesheet {
  /** What its tokens give as their source. */
  source: string;
  text: string;
  /** All of it is the dark theme. */
  dark?: boolean;
}

const ROOT = /^(?::where\(|:is\()?(?::root|:host|html|body)(?![\w(-])/;
const THEME =
  /^(?::where\(|:is\()?(?:\.[\w-]*(?:theme|light|dark)[\w-]*|\[data-[\w-]*(?:theme|mode|scheme)[^\]]*\])+\)?(?::where\([^)]*(?:light|dark)[^)]*\))?$/i;
const MAX_VALUE_LENGTH = 400;

/** Whether a declaration sets a token, and for which theme. Others belong to one component. */
function themeOf(declaration: Declaration): "light" | "dark" | undefined {
  let isGlobal = false;
  let isDark = false;
  for (
    let node = declaration.parent as Container | undefined;
    node && node.type !== "root";
    node = node.parent as Container
  ) {
    if (node.type === "rule") {
      const selectors = (node as Rule).selectors.filter((one) =>
        ROOT.test(one) && !/[ >]\s*[.\w]/.test(one.replace(/\(.*\)/, "")) || THEME.test(one)
      );
      const isNestedTheme = /^&/.test((node as Rule).selector) &&
        /dark/.test((node as Rule).selector);
      if (selectors.length === 0 && !isNestedTheme) return undefined;
      isGlobal ||= !isNestedTheme;
      isDark ||= selectors.every((one) => /dark/i.test(one.replace(/:not\([^)]*\)/g, "")));
    } else {
      const { name, params } = node as AtRule;
      if (name === "theme") isGlobal = true;
      else if (/dark/.test(params)) isDark = true;
      else if (name !== "layer") return undefined;
    }
  }
  return isGlobal ? isDark ? "dark" : "light" : undefined;
}

/** A comment on the same line, or a doc comment or a lone one on the line before. */
function commentOn(declaration: Declaration): string | undefined {
  const [before, after] = [declaration.prev(), declaration.next()];
  if (after?.type === "comment" && !after.raws.before?.includes("\n")) return after.text;
  if (before?.type !== "comment" || !before.raws.before?.includes("\n")) return undefined;
  const headsGroup = after?.type === "decl" && !after.raws.before?.includes("\n\n");
  return !headsGroup || /^\*|@deprecated|\.$/.test(before.text) ? before.text : undefined;
}

function resolver(values: Map<string, string>): (name: string) => string {
  const resolved = new Map<string, string>();
  function resolve(name: string, depth = 0): string {
    if (!resolved.has(name)) {
      resolved.set(name, `var(${name})`);
      const value = values.get(name)!.replace(
        /var\(\s*(--[\w-]+)\s*(?:,(?:[^()]|\([^()]*\))*)?\)/g,
        (whole, other: string) =>
          values.has(other) && depth < 50 ? resolve(other, depth + 1) : whole,
      );
      resolved.set(
        name,
        value.length > MAX_VALUE_LENGTH ? oneLine(values.get(name)!, MAX_VALUE_LENGTH) : value,
      );
    }
    return resolved.get(name)!;
  }
  return resolve;
}

function parseSheet({ source, text }: Stylesheet): Container {
  try {
    return parse(text, { map: false });
  } catch (error) {
    if (!(error instanceof CssSyntaxError)) throw error;
    throw new UserError(
      `Cannot read ${source}: it is not valid CSS (${error.reason.toLowerCase()} at line ${error.line})`,
      {
        hint: "Correct the file there, then run the same command again.",
      },
    );
  }
}

/** The custom properties that stylesheets set on the root or in a Tailwind `@theme`. */
export function tokensFromCss(sheets: Stylesheet[]): Token[] {
  const values = { light: new Map<string, string>(), dark: new Map<string, string>() };
  const origins = new Map<string, { source: string; comment?: string }>();
  for (const sheet of sheets) {
    parseSheet(sheet).walkDecls(/^--/, (declaration) => {
      const scope = themeOf(declaration);
      const { prop: name, parent } = declaration;
      const value = oneLine(declaration.value);
      if (
        !scope || name.includes("*") || /^--(tw-|_)/.test(name) || value === "initial" ||
        value === `var(${name})`
      ) return;
      const theme = sheet.dark ? "dark" : scope;
      // The root overrides; a named theme only fills in what the default lacks.
      const overrides = parent?.type !== "rule" ||
        (parent as Rule).selectors.some((one) => /^(:root|:host|html)$/.test(one));
      if (overrides || !values[theme].has(name)) values[theme].set(name, value);
      if (!origins.has(name)) {
        origins.set(name, { source: sheet.source, comment: commentOn(declaration) });
      }
    });
  }
  const light = resolver(new Map([...values.dark, ...values.light]));
  const dark = resolver(new Map([...values.light, ...values.dark]));
  return [...origins].map(([name, { source, comment }]) => {
    const doc = parseDocText(comment?.replace(/^\s*\*+ ?/gm, "") ?? "");
    return {
      name,
      value: light(name),
      dark: dark(name) === light(name) ? undefined : dark(name),
      kind: tokenKind(name, light(name)),
      description: oneLine(doc.text, 300) || undefined,
      deprecated: deprecationOf(doc),
      source,
    };
  });
}
