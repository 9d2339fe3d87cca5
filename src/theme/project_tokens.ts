import { posix } from "node:path";
import type { Token } from "../model/catalog.ts";
import { isInstalled } from "../project/packages.ts";
import { SCRIPT_FILE } from "../syntax/script.ts";
import { UserError } from "../system/errors.ts";
import { loadedSheets } from "./loaded_sheets.ts";
import { scriptTokens } from "./scripts/script_tokens.ts";
import { ThemeReader } from "./scripts/theme_reader.ts";
import { type ProjectTokens, readSheetTokens } from "./sheet_tokens.ts";
import type { ThemeSources } from "./theme_sources.ts";
import { type ThemedPackage, themedPackages } from "./themed_packages.ts";

/** A larger script is generated or bundled. */
const MAX_SCRIPT = 500_000;

/** A package with the text of its scripts and pages. */
type ReadPackage = ThemedPackage & { texts: Map<string, string> };

function withTexts(one: ThemedPackage, { folders }: ThemeSources): ReadPackage {
  const texts = one.files.filter((path) => SCRIPT_FILE.test(path) || /\.html?$/.test(path))
    .map((path): [string, string] => [path, folders.read(path) ?? ""])
    .filter(([, text]) => text.length < MAX_SCRIPT);
  return { ...one, texts: new Map(texts) };
}

function ofSheets(packages: ReadPackage[], named: string[], sources: ThemeSources): ProjectTokens {
  return readSheetTokens({
    homes: packages.map(({ home }) => home),
    named,
    // Settings that name the stylesheets name them all.
    loaded: new Map(
      sources.settings.stylesheets
        ? []
        : packages.flatMap(({ home, texts }) => [...loadedSheets(home, texts, sources)]),
    ),
    sass: packages.flatMap(({ files }) => files).filter((path) => /\.(?:s[ac]ss|less)$/.test(path)),
  }, sources);
}

/** Nobody asked for another package's theme, so a fault in it does not stop the rest. */
function ofOtherSheets(one: ReadPackage, sources: ThemeSources): ProjectTokens {
  try {
    const read = ofSheets([one], [], sources);
    // A custom property exists only where its stylesheet is loaded.
    const tokens = read.tokens.map((token) => ({
      ...token,
      within: token.name.startsWith("--") ? [one.home] : one.users,
    }));
    return { ...read, tokens: tokens.filter(({ within }) => !within?.[0].startsWith("..")) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { tokens: [], files: [], problems: [error.message] };
  }
}

function ofScripts({ home, texts, users }: ReadPackage, reader: ThemeReader): ProjectTokens {
  const known = reader.sources.files.size;
  const tokens = scriptTokens(home, texts, reader).map((one): Token => ({ ...one, within: users }));
  const read = [...reader.sources.files.keys()].slice(known);
  const files = [...read, ...tokens.map(({ source }) => source)]
    .filter((path) => !isInstalled(path) && reader.sources.folders.has(path));
  return { tokens, files: tokens.length > 0 ? files : [], problems: [] };
}

/**
 * The tokens of the packages in `homes` and of the packages around them, and those of the
 * stylesheets and Tailwind configs in `named`. Throws if a stylesheet that is named is invalid.
 */
export function readProjectTokens(
  homes: string[],
  named: string[],
  sources: ThemeSources,
): ProjectTokens {
  const packages = (homes.length > 0 ? themedPackages(homes, sources.folders) : [])
    .map((one) => withTexts(one, sources));
  const main = packages.filter(({ home }) => homes.includes(home));
  const reader = new ThemeReader(sources.folders);
  const parts = [ofSheets(main, named, sources)];
  for (const one of packages) {
    const isMain = main.includes(one);
    const own = [...isMain ? [] : [ofOtherSheets(one, sources)], ofScripts(one, reader)]
      .filter(({ tokens, problems }) => tokens.length + problems.length > 0);
    const manifest = posix.join(one.home, "package.json");
    if (own.length > 0 && sources.folders.has(manifest)) own[0].files.push(manifest);
    parts.push(...own);
  }
  return {
    tokens: parts.flatMap(({ tokens }) => tokens),
    files: [...new Set(parts.flatMap(({ files }) => files))],
    problems: [...new Set(parts.flatMap(({ problems }) => problems))],
  };
}
