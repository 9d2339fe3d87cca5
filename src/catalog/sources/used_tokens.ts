import { join } from "node:path";
import type { SourceRecord, Token, UsedDefinition } from "../../model/catalog.ts";
import type { Folders } from "../../project/folders.ts";
import { dependenciesOf, isInstalled, packageHolding } from "../../project/packages.ts";
import { Resolver } from "../../project/resolver.ts";
import { shellWord } from "../../system/process/shell_word.ts";
import { ThemeReader } from "../../theme/scripts/theme_reader.ts";
import { themedPackages } from "../../theme/themed_packages.ts";
import { tokensAt, tokensByUse } from "../../theme/use/tokens_by_use.ts";
import {
  unreadProvided,
  unreadReferences,
  unreadTailwind,
} from "../../theme/use/unread_warning.ts";
import { fingerprintOf } from "../changes/freshness.ts";
import type { Context, Reading } from "../source.ts";
import { stylesheetSettings, watchedFolders } from "./project_theme.ts";

/** The kind of the source that holds the tokens which only the code's use of them led to. */
const USED_TOKENS = "used-tokens";
const INSTALL = "Install the dependencies, then run: dsx index";
const MAX_COMMAND = 80;

/** `readings` with the tokens of `definitions`. A constant that proved to be the theme is listed only as that. */
function withTokens(
  readings: Reading[],
  definitions: UsedDefinition[],
  tokens: Token[],
  { sources }: ThemeReader,
  { root, touched }: Context,
): Reading[] {
  const forms = new Set(
    readings.flatMap(({ tokens = [] }) => tokens.map((one) => one.written?.theme)),
  );
  // An import can be the very object that a library's theme is read through, as Fluent's `tokens` is.
  tokens = tokens.filter(({ written }) => !written?.constant || !forms.has(written.constant));
  const confined = definitions.flatMap(({ kind, from }) => kind === "confined" ? from : []);
  if (tokens.length === 0 && confined.length === 0) return readings;
  const inputs = [...new Set([...definitions.map(({ from }) => from), ...sources.used])]
    .filter((path) => !isInstalled(path) && sources.folders.has(path));
  if (inputs.length === 0) inputs.push("package.json");
  for (const path of inputs) touched.add(join(root, path));
  const record: SourceRecord = {
    id: inputs[0],
    kind: USED_TOKENS,
    inputs: inputs.sort(),
    implied: true,
  };
  const themes = definitions.filter(({ kind }) => kind === "theme" || kind === "looped").flatMap((
    one,
  ) => [one, one.dark]);
  const isTheme = ({ source, written }: Token): boolean =>
    themes.some((one) =>
      one?.from === source && !!written?.constant &&
      (one.name === "default" || written.constant.split(/[.[]/)[0] === one.name)
    );
  return [
    ...readings.map((one) => ({
      ...one,
      tokens: one.tokens?.filter((token) => !isTheme(token)).map((token) =>
        confined.includes(token.source) ? { ...token, within: [token.source] } : token
      ),
    })),
    { record: { ...record, definitions, fingerprint: fingerprintOf(record, root) }, tokens },
  ];
}

/** Reads the project's definitions again. Those of packages keep the tokens that they have in `earlier`. */
export function withDefinitionsRead(
  readings: Reading[],
  definitions: UsedDefinition[],
  earlier: Token[],
  context: Context,
): Reading[] {
  const reader = new ThemeReader(watchedFolders(context));
  const tokens = definitions.flatMap((one) =>
    one.isInstalled ? earlier.filter(({ source }) => source === one.from) : tokensAt(one, reader)
  );
  return withTokens(readings, definitions, tokens, reader, context);
}

const lacksInstall = (home: string, folders: Folders): boolean => {
  const names = dependenciesOf(folders.manifest(home));
  return names.filter((name) => !folders.installed(name, home)).length * 2 > names.length;
};

/** How to add the file that has the tokens which were not found. */
function namingAdvice(readings: Reading[]): string {
  const named = readings.flatMap(({ record }) => record.implied ? [] : shellWord(record.id)).join(
    " ",
  );
  return "If a stylesheet, script, JSON file or package has the values, name it: " +
    `dsx index ${named.length > MAX_COMMAND ? "SOURCE..." : named} FILE`;
}

const hasComponents = ({ components, entries }: Reading): boolean =>
  !!(components?.length || entries?.length);

/** Adds the tokens that the project's code uses and `readings` lack, and warns of those that were not found. */
export function withUsedTokens(readings: Reading[], context: Context): Reading[] {
  if (!readings.some(hasComponents)) return readings;
  const folders = watchedFolders(context);
  const packages = themedPackages(["."], folders);
  const known = readings.flatMap(({ tokens = [] }) => tokens);
  const found = tokensByUse(packages, known, new ThemeReader(folders));

  // Another package may be an app with a design system of its own.
  const apps = readings.flatMap(({ record }) => record.usedIn ?? []);
  const homes = packages.filter(({ home, users }) => !users || apps.includes(home))
    .map(({ home }) => home);
  const coverage = found.coverage.filter(({ home }) => homes.includes(home));
  // A file of tokens that was named stands in for the theme that cannot be read.
  const namesTokens = readings.some((one) =>
    !one.record.implied && !hasComponents(one) && one.tokens?.length
  );
  const settings = stylesheetSettings(context);
  const sources = { folders, resolver: new Resolver(folders), settings, catalogTokens: known };
  const problem = unreadReferences(coverage) ??
    (namesTokens ? undefined : unreadProvided(coverage));
  const unread = problem
    ? { problem, advice: namingAdvice(readings) }
    : unreadTailwind(coverage, sources);
  if (unread) {
    const hasAll = !homes.some((home) => lacksInstall(home, folders));
    context.warn(`${unread.problem}. ${hasAll ? unread.advice : INSTALL}`);
  }

  // The search opened many files. Reading again shows which of them the tokens depend on.
  const definitions = found.definitions.map((one): UsedDefinition =>
    folders.has(one.from) && !isInstalled(one.from) ? one : {
      kind: one.kind,
      from: packageHolding(one.from)?.name ?? one.from,
      isInstalled: true,
    }
  );
  return withDefinitionsRead(readings, definitions, found.tokens, context);
}
