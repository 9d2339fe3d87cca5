import type { Token, UsedDefinition } from "../../model/catalog.ts";
import { packageHolding } from "../../project/packages.ts";
import { type Sheet, sheetOf, type TokenDeclaration } from "../css/sheet.ts";
import { SASS_OR_LESS, STYLESHEET_FILE } from "../css/stylesheet_file.ts";
import { mergeTokens } from "../declared_tokens.ts";
import { describeTokens } from "../describe_tokens.ts";
import { variablesFor } from "../scripts/sheet_variables.ts";
import type { ThemeReader } from "../scripts/theme_reader.ts";
import { COMPUTED } from "../token_kind.ts";
import { propertiesSetBy } from "./set_properties.ts";

export const sheetAt = (path: string, { sources }: ThemeReader): Sheet =>
  sheetOf(path, sources.folders.read(path) ?? "");

function declarationsAt({ from, name }: UsedDefinition, reader: ThemeReader): TokenDeclaration[] {
  const { sources } = reader;
  if (STYLESHEET_FILE.test(from)) {
    const { blocks } = sheetAt(from, reader);
    const inBlocks = (wanted: typeof blocks): TokenDeclaration[] =>
      wanted.flatMap(({ declarations, dark }) =>
        declarations.filter(({ property }) => property.startsWith("--"))
          .map(({ property: name, value }) => ({ name, value, dark, isDefault: false }))
      );
    const own = inBlocks(blocks.filter(({ selector }) => selector === name));
    const names = new Set(own.map(({ name }) => name));
    const all = [
      ...own,
      ...inBlocks(blocks.filter(({ dark }) => dark)).filter((one) => names.has(one.name)),
    ];
    return SASS_OR_LESS.test(from) ? variablesFor(from, sources).compiled(all, from) : all;
  }
  const script = sources.script(from);
  return !script
    ? []
    : [reader.light, reader.dark].flatMap((folding) =>
      Array.from(propertiesSetBy(script, folding), ([name, value]) => (
        { name, value, dark: folding.mode === "dark", isDefault: false }
      ))
    );
}

/** The custom properties that a rule or a script sets. Those that it only has the names of come without a value. */
export function propertyTokens(one: UsedDefinition, reader: ThemeReader): Token[] {
  const { from, only = [], kinds = {} } = one;
  const byName = only.map((name) => ({ name, value: COMPUTED, dark: false, isDefault: false }));
  const tokens = [...declarationsAt(one, reader), ...byName];
  const source = packageHolding(from)?.name ?? from;
  const names = new Set(tokens.map(({ name }) => name));
  // The rest of a stylesheet has the values that these refer to.
  const rest = STYLESHEET_FILE.test(from) ? sheetAt(from, reader).tokens : [];
  const declared = mergeTokens([{ source, tokens, rank: 0 }, { source, tokens: rest, rank: 1 }]);
  return describeTokens(declared).filter(({ name }) => names.has(name)).map((token) =>
    token.kind === "other" && kinds[token.name] ? { ...token, kind: kinds[token.name] } : token
  );
}
