import { posix } from "node:path";
import type { Token } from "../model/catalog.ts";
import { isInstalled } from "../project/packages.ts";
import { SCRIPT_FILE } from "../syntax/script.ts";
import { remember } from "../system/collections/remember.ts";
import { UserError } from "../system/errors.ts";
import { SASS_OR_LESS } from "./css/stylesheet_file.ts";
import { BUILD_CONFIG, loadedSheets } from "./loaded_sheets.ts";
import { libraryOf } from "./scripts/libraries/libraries.ts";
import { modifiedVariables } from "./scripts/modified_variables.ts";
import { scriptTokens } from "./scripts/script_tokens.ts";
import { ThemeReader } from "./scripts/theme_reader.ts";
import { isTokenFile } from "./scripts/token_constants.ts";
import { readSheetTokens } from "./sheet_tokens.ts";
import { isTailwindConfig } from "./theme_names.ts";
import type { ReadTokens, ThemeSources } from "./theme_sources.ts";
import { MAX_SCRIPT, type ThemedPackage, themedPackages } from "./themed_packages.ts";
import { mayBeTokenFile, readTokenFiles, TOKEN_DOCUMENT } from "./token_files/token_files.ts";

/** A package with the text of its scripts and pages. */
type ReadPackage = ThemedPackage & { texts: Map<string, string> };

function joined(parts: ReadTokens[]): ReadTokens {
  return {
    tokens: parts.flatMap(({ tokens }) => tokens),
    files: [...new Set(parts.flatMap(({ files }) => files))],
    warnings: [...new Set(parts.flatMap(({ warnings }) => warnings))],
  };
}

/** Nobody named these tokens, so a fault in them does not stop the rest. */
function unlessRefused(read: () => ReadTokens): ReadTokens {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { tokens: [], files: [], warnings: [`${error.message}, so its tokens are left out`] };
  }
}

/** Reads tokens wherever a project keeps them. It remembers each package, so use it for one state of the files. */
export class ProjectTokens {
  readonly #packages = new Map<string, ReadPackage[]>();
  readonly #parts = new Map<string, ReadTokens>();
  readonly #scripts: ThemeReader;

  constructor(private readonly sources: ThemeSources) {
    this.#scripts = new ThemeReader(sources.folders);
  }

  /**
   * The tokens of the packages in `homes`, and of the packages around them. The stylesheets and
   * Tailwind configs in `named` come with them, and it throws if one of those is invalid.
   */
  ofPackages(homes: string[], named: string[] = []): ReadTokens {
    const packages = remember(
      this.#packages,
      homes.join(),
      () => themedPackages(homes, this.sources.folders).map((one) => this.#withTexts(one)),
    );
    const { tokens, ...rest } = joined([
      this.#ofSheets(packages.filter(({ isMain }) => isMain), named),
      ...packages.map((one) =>
        remember(
          this.#parts,
          `${one.home} ${one.isMain} ${one.users}`,
          () => unlessRefused(() => this.#ofPackage(one)),
        )
      ),
    ]);
    // One package's theme holds over the defaults that another has.
    const isDefault = ({ name, written, source }: Token): number =>
      Number(
        written ? !!libraryOf(source) : name.startsWith("--") && !!libraryOf(source)?.optionKey,
      );
    return { ...rest, tokens: tokens.toSorted((a, b) => isDefault(a) - isDefault(b)) };
  }

  /** The tokens in these files alone, which were asked for as tokens. `top` is the folder that holds them. */
  ofFiles(files: string[], top: string): ReadTokens {
    const isOnlyFile = files.length === 1;
    const named = files.filter((path) =>
      /(?<!\.module)\.p?css$/i.test(path) ||
      isOnlyFile && (SASS_OR_LESS.test(path) || isTailwindConfig(path))
    );
    const sass = files.filter((path) => SASS_OR_LESS.test(path));
    const scripts = files.filter((path) => !isTailwindConfig(path));
    return joined([
      readSheetTokens({ homes: [], named, loaded: new Map(), sass }, this.sources),
      this.#ofScripts(this.#withTexts({ home: top, files: scripts, isMain: true }), isOnlyFile),
      readTokenFiles(files.filter((path) => TOKEN_DOCUMENT.test(path)), this.sources.folders),
    ]);
  }

  #withTexts(one: ThemedPackage): ReadPackage {
    const isRead = (path: string): boolean =>
      SCRIPT_FILE.test(path) || /\.(?:html?|vue|svelte)$/.test(path) || BUILD_CONFIG.test(path) ||
      path.endsWith(".json") && isTokenFile(posix.basename(path));
    const texts = one.files.filter(isRead)
      .map((path): [string, string] => [path, this.sources.folders.read(path) ?? ""])
      .filter(([, text]) => text.length < MAX_SCRIPT);
    return { ...one, texts: new Map(texts) };
  }

  #ofPackage(one: ReadPackage): ReadTokens {
    const { home, files, users, isMain } = one;
    const { folders } = this.sources;
    const inPackage = (path: string): string =>
      home === "." ? path : posix.relative(posix.dirname(home), path);
    const { tokens, ...rest } = joined([
      ...isMain ? [] : [unlessRefused(() => this.#ofOtherSheets(one))],
      this.#ofScripts(one),
      readTokenFiles(files.filter((path) => mayBeTokenFile(inPackage(path))), folders),
    ]);
    const homesOf = ({ name, written }: Token): string[] | undefined =>
      name.startsWith("--") && !written && !isMain ? [home] : users;
    const manifest = posix.join(home, "package.json");
    if (tokens.length > 0 && folders.has(manifest)) rest.files.push(manifest);
    return {
      ...rest,
      tokens: tokens.map((token) => ({ ...token, within: token.within ?? homesOf(token) })),
    };
  }

  #ofSheets(packages: ReadPackage[], named: string[]): ReadTokens {
    const { sources } = this;
    // Settings that name the stylesheets name them all.
    const loaded = sources.settings.stylesheets
      ? []
      : packages.flatMap(({ home, texts }) => [...loadedSheets(home, texts, sources)]);
    const { used } = this.#scripts.sources;
    const before = used.size;
    const read = readSheetTokens({
      homes: packages.map(({ home }) => home),
      named,
      loaded: new Map(loaded),
      sass: packages.flatMap(({ files }) => files).filter((path) => SASS_OR_LESS.test(path)),
      overrides: packages.flatMap(({ texts }) => modifiedVariables(texts, this.#scripts)),
    }, sources);
    // The config may take the variables that it modifies from other scripts.
    const folded = [...used].slice(before).filter((path) => !isInstalled(path));
    return { ...read, files: [...read.files, ...folded] };
  }

  #ofOtherSheets(one: ReadPackage): ReadTokens {
    const read = this.#ofSheets([one], []);
    // A custom property exists only where its stylesheet is loaded, which is never above the root.
    const tokens = read.tokens.flatMap((token): Token[] => {
      if (!token.name.startsWith("--")) return [token];
      return one.home.startsWith("..") ? [] : [{ ...token, within: [one.home] }];
    });
    return { ...read, tokens, files: tokens.length > 0 ? read.files : [] };
  }

  #ofScripts({ home, texts }: ReadPackage, areAllTokens = false): ReadTokens {
    const { sources } = this.#scripts;
    const known = sources.used.size;
    const tokens = scriptTokens(home, texts, this.#scripts, areAllTokens);
    const files = [...[...sources.used].slice(known), ...tokens.map(({ source }) => source)]
      .filter((path) => !isInstalled(path) && sources.folders.has(path));
    return { tokens, files: tokens.length > 0 ? files : [], warnings: [] };
  }
}
