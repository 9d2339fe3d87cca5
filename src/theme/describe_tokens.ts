import { UserError } from "../system/errors.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { parseDocText } from "../syntax/doc_comment.ts";
import { deprecationOf } from "../model/prose.ts";
import { locator } from "../syntax/lines.ts";
import type { Sheet } from "./css/sheet.ts";
import type { DeclaredToken } from "./declared_tokens.ts";
import { COMPUTED, tokenKind } from "./token_kind.ts";
import type { Token } from "../model/catalog.ts";

const MAX_VALUE_LENGTH = 400;

/** Gives a token's value with the variables in it resolved. A loop of them stays as it is written. */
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

export function describeComment(comment = ""): Pick<Token, "description" | "deprecated"> {
  const doc = parseDocText(comment.replace(/^\s*(?:\*+|\/) ?/gm, ""));
  return { description: oneLine(doc.text, 300) || undefined, deprecated: deprecationOf(doc) };
}

/** Tokens as a catalog holds them: with resolved values, a kind, and what their comments say. */
export function describeTokens(declared: Map<string, DeclaredToken>): Token[] {
  const valuesIn = (mode: "light" | "dark"): Map<string, string> =>
    new Map([...declared].map(([name, token]) => [
      name,
      oneLine(token[mode] ?? token.light ?? token.dark!),
    ]));
  const [light, dark] = [resolver(valuesIn("light")), resolver(valuesIn("dark"))];
  return [...declared].map(([name, { source, comment, isDefault, classes, light: written }]) => {
    return {
      name,
      value: light(name),
      dark: [light(name), COMPUTED].includes(dark(name)) ? undefined : dark(name),
      kind: tokenKind(name, light(name)),
      ...describeComment(comment),
      ...!isDefault && { onlyIn: written === undefined ? "dark" as const : "theme" as const },
      ...classes && { classes },
      source,
    };
  });
}

export function invalidSheet(
  source: string,
  text: string,
  error: NonNullable<Sheet["error"]>,
): UserError {
  const { line } = locator(text)(error.offset);
  return new UserError(
    `Cannot read ${source}: it is not valid CSS (${error.message.toLowerCase()} at line ${line})`,
    { hint: "Correct the file there, then run the same command again." },
  );
}
