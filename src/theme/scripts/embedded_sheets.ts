import type { TemplateLiteral } from "oxc-parser";
import type { Token } from "../../model/catalog.ts";
import { COMPONENT_FILE } from "../../syntax/folding/component_code.ts";
import { isUnreadable } from "../../syntax/folding/data.ts";
import type { Folding } from "../../syntax/folding/folding.ts";
import type { Script } from "../../syntax/script.ts";
import { walkTree } from "../../syntax/walk.ts";
import { parseSheet } from "../css/sheet.ts";
import { mergeTokens } from "../declared_tokens.ts";
import { describeTokens } from "../describe_tokens.ts";
import { COMPUTED } from "../token_kind.ts";
import type { ThemeReader } from "./theme_reader.ts";

/** Only a script or a page with this can declare tokens in CSS of its own. */
export const DECLARES_IN_ROOT = /:root\s*\{[^{}]{0,400}--[\w-]+\s*:/;

/** A template's CSS, with its holes filled. */
export function filledTemplate(node: TemplateLiteral, script: Script, folding: Folding): string {
  const pieces = node.quasis.map(({ value }) => value.cooked ?? "");
  return node.expressions.reduce((css, hole, i) => {
    const value = folding.fold(hole, script);
    const isKnown = Object(value) !== value && !isUnreadable(value);
    // A hole between rules is a mixin, which can be left out.
    const filling = /(?:^|[;{}])\s*$/.test(css.slice(-200)) ? "" : isKnown ? value : COMPUTED;
    return css + filling + pieces[i + 1];
  }, pieces[0]);
}

/** Each template in a script that has a `:root`. */
function templatesIn(script: Script, { light }: ThemeReader): string[] {
  const sheets: string[] = [];
  walkTree(script.program, (node) => {
    if (node.type !== "TemplateLiteral") return;
    const text = node.quasis.map(({ value }) => value.cooked).join("");
    if (DECLARES_IN_ROOT.test(text)) sheets.push(filledTemplate(node, script, light));
  });
  return sheets;
}

/** The custom properties that global styles in scripts, and the `<style>` of pages and components, declare. */
export function embeddedTokens(
  texts: [path: string, text: string][],
  reader: ThemeReader,
): Token[] {
  const sources = texts.flatMap(([source, text]) => {
    const script = !COMPONENT_FILE.test(source) && reader.sources.script(source);
    const sheets = script
      ? templatesIn(script, reader)
      : Array.from(text.matchAll(/<style\b(?![^>]*\sscoped)[^>]*>([^<]*)/gi), ([, css]) => css);
    return sheets.map((css) => ({ source, tokens: parseSheet(source, css).tokens, rank: 0 }));
  });
  return describeTokens(mergeTokens(sources));
}
