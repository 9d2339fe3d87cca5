import { posix } from "node:path";
import type { Token, UsedDefinition } from "../../model/catalog.ts";
import { isInstalled, packageHolding } from "../../project/packages.ts";
import { filesUnder, WHOLE_PACKAGE } from "../../project/walk.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { type Block, type Sheet, sheetOf, type TokenDeclaration } from "../css/sheet.ts";
import { STYLESHEET_FILE } from "../css/stylesheet_file.ts";
import { mergeTokens } from "../declared_tokens.ts";
import { describeTokens } from "../describe_tokens.ts";
import type { ThemeReader } from "../scripts/theme_reader.ts";
import { OTHER_USE } from "../scripts/token_constants.ts";
import { COMPUTED } from "../token_kind.ts";
import type { PackageUse } from "./package_use.ts";
import { kindTakenBy, type Reference } from "./reference.ts";
import { propertiesSetBy } from "./set_properties.ts";
import { isAmong, propertiesSetIn, SETS_ON_PAGE } from "./sheet_references.ts";

/** Fewer are a component's means of talking to its parts. */
const FEWEST_NAMES = 3;
const CHOICE = /\[data-([\w-]+)=["']?([\w-]+)["']?\]/;
const MAX_PACKAGES = 12;
const MAX_PACKAGE_FILES = 400;

const namesOf = (references: Reference[]): string[] =>
  [...new Set(references.map(({ path }) => path[0]))].sort();

const sheetAt = (path: string, { sources }: ThemeReader): Sheet =>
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
    return [
      ...own,
      ...inBlocks(blocks.filter(({ dark }) => dark)).filter((one) => names.has(one.name)),
    ];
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

/**
 * Of a stylesheet's rules, the one that sets most of `names`. Among equals that an attribute chooses
 * from, it is the one that the code chooses, as `accentColor="red"` does `[data-accent-color="red"]`.
 */
function selectorSetting(names: string[], sheet: Sheet, { texts }: PackageUse): string | undefined {
  const sizeOf = ({ declarations }: Block): number =>
    declarations.filter(({ property }) => names.includes(property)).length;
  const most = Math.max(0, ...new Set(sheet.blocks.map(sizeOf)));
  const best = sheet.blocks.filter((block) => sizeOf(block) === most)
    .sort((a, b) => Number(a.dark) - Number(b.dark)).map(({ selector }) => selector);
  const choices = best.map((selector) => CHOICE.exec(selector));
  if (best.length < 3 || !choices.every(Boolean)) return best[0];
  return choices.find((choice) => {
    const written = new RegExp(`${choice![1].replaceAll("-", "-?")}=["']${choice![2]}["']`, "i");
    return texts.values().some((text) => written.test(text));
  })?.input;
}

function definitionOf(
  from: string,
  references: Reference[],
  use: PackageUse,
  reader: ThemeReader,
): UsedDefinition {
  const names = namesOf(references);
  const name = STYLESHEET_FILE.test(from)
    ? selectorSetting(names, sheetAt(from, reader), use)
    : undefined;
  const definition: UsedDefinition = { kind: "properties", from, name };
  const declared = new Set(propertyTokens(definition, reader).map(({ name }) => name));
  const only = names.filter((name) => !declared.has(name));
  if (only.length > 0) definition.only = only;
  const kinds = propertyTokens(definition, reader).flatMap(({ name, kind }) => {
    const shown = references.find(({ path, property }) =>
      path[0] === name && kindTakenBy(property)
    );
    return kind === "other" && shown ? [[name, kindTakenBy(shown.property)]] : [];
  });
  return { ...definition, kinds: kinds.length > 0 ? Object.fromEntries(kinds) : undefined };
}

/** Names that are put together count only where the project's own script sets them for the whole page. */
function namesSetIn(path: string, text: string): Set<string> {
  const isOfPage = !isInstalled(path) && SETS_ON_PAGE.test(text);
  return new Set([...propertiesSetIn(text)].filter((name) => isOfPage || !name.endsWith("*")));
}

/** The stylesheets of the packages that the code imports most, then their scripts that are named for a theme. */
function* installedFiles(
  use: PackageUse,
  { sources: { folders } }: ThemeReader,
): Generator<string> {
  const names = [...new Set(use.modules.map(packageNameOf))].filter((name) =>
    !/^(?:react|react-dom|next|lodash.*|date-fns)$|icons?/.test(name!)
  ).slice(0, MAX_PACKAGES);
  const files = names.map((name) =>
    filesUnder(
      folders,
      folders.installed(name!, use.owner.home)!,
      (file) => /\.(?:css|m?js)$/.test(file),
      {
        ...WHOLE_PACKAGE,
        depth: 3,
      },
    ).sort((a, b) => a.length - b.length)
  );
  for (const isWanted of [/(?<!\.min)\.css$/, /(?:theme|token|var|index)[^/]*js$/i]) {
    for (const own of files) {
      yield* own.filter((path) => isWanted.test(posix.basename(path))).slice(0, MAX_PACKAGE_FILES);
    }
  }
}

/**
 * The rules and scripts that set the custom properties in `open`, where the code reads them as it reads
 * a theme's. `around` are the packages whose code `use` can import.
 */
export function usedProperties(
  use: PackageUse,
  around: PackageUse[],
  open: Reference[],
  reader: ThemeReader,
): UsedDefinition[] {
  const definitions: UsedDefinition[] = [];
  const isShared = (references: Reference[]): boolean =>
    namesOf(references).length >= FEWEST_NAMES && use.areWidespread(references);
  function take(path: string, text: string): void {
    if (!text.includes("--")) return;
    const names = namesSetIn(path, text);
    const sets = (name: string): boolean => isAmong(name, names);
    const own = open.filter(({ path: [name], file }) => file !== path && sets(name));
    if (!isShared(own)) return;
    definitions.push(definitionOf(path, own, use, reader));
    open = open.filter(({ path: [name] }) => !sets(name));
  }
  for (const [path, text] of around.flatMap(({ texts }) => [...texts])) {
    if (open.length > 0 && !OTHER_USE.test(path)) take(path, text);
  }
  open = open.filter(({ path: [name] }) => !around.some((one) => isAmong(name, one.setProperties)));
  if (!isShared(open)) return definitions;
  for (const path of installedFiles(use, reader)) {
    take(path, reader.sources.folders.read(path) ?? "");
    if (!isShared(open)) break;
  }
  return definitions;
}
