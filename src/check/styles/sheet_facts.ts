import { posix } from "node:path";
import type { FileFacts, Medium, Span, StyleDecision } from "../../model/facts.ts";
import type { Project } from "../project/project.ts";
import { classDecision, declarationDecision, wordsIn } from "./decisions.ts";
import { selectedBy } from "./selectors.ts";
import { type Declaration, holdsTokens, type Sheet } from "../../theme/css/sheet.ts";
import { syntaxOfFile } from "../../theme/token_forms.ts";
import { isNamedForTheme } from "../../theme/theme_names.ts";

export type StyleFacts = Pick<FileFacts, "styles" | "tokens" | "unread">;

/** Notes styling that cannot be read, once for each place. */
export function noteUnread({ unread }: StyleFacts, { start, end }: Span, reason: string): void {
  if (unread.at(-1)?.start !== start) unread.push({ start, end, reason });
}

/**
 * Adds a sheet's declarations and tokens to `facts`.
 * `expand` gives the values that a declaration can have, where its text has holes.
 */
export function addSheetFacts(
  facts: StyleFacts,
  sheet: Sheet,
  medium: Medium,
  project: Project,
  expand: (declaration: Declaration) => string[] = ({ value }) => [value],
): void {
  const inSystem = project.policy.inSystem(sheet.path);
  // Sass variables are tokens in a file that others use, and mere constants anywhere else.
  const name = posix.basename(sheet.path);
  const sharesVariables = inSystem || name.startsWith("_") || isNamedForTheme(name);
  const syntax = syntaxOfFile(sheet.path);
  const constants = new Map<string, string>();
  const resolved = (value: string): string =>
    constants.size === 0
      ? value
      : value.replace(/\$[\w-]+/g, (name) => constants.get(name) ?? name);
  for (const block of sheet.blocks) {
    const { selector, start, end } = block;
    const rule = { start, end, selector };
    const styles = selectedBy(selector, project.index);
    const definesTokens = medium === "css-in-js" || medium === "inline"
      ? /:root/.test(selector)
      : holdsTokens(block);
    const add = (made: StyleDecision): void => {
      facts.styles.push(Object.assign(made, { rule, styles, dark: made.dark || block.dark }));
    };
    for (const declaration of block.declarations) {
      const { property, value, start, end } = declaration;
      const isSass = /^\$(?!_)/.test(property);
      if (isSass && !sharesVariables) constants.set(property, resolved(value).slice(0, 400));
      else if (isSass || (property.startsWith("--") && definesTokens)) {
        if (value !== "initial") {
          facts.tokens.push({ start, end: start + property.length, name: property, value });
        }
      } else {
        for (const option of expand(declaration).map(resolved)) {
          add(
            declarationDecision(medium, property, option, {
              start,
              end,
              verbatim: option === value,
            }, syntax),
          );
        }
      }
    }
    for (const { start, text } of block.applied) {
      for (const [name, offset] of wordsIn(text)) {
        if (/^!important$|[#$]/.test(name) && !name.includes("[")) continue;
        const at = { start: start + offset, end: start + offset + name.length, verbatim: true };
        add(classDecision(name, project.stylingOf(sheet.path), at, [sheet]));
      }
    }
  }
}
