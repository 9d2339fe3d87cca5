import { filesUnder } from "../project/walk.ts";
import { isInstalled } from "../project/packages.ts";
import { remember } from "../system/collections/remember.ts";
import { SCRIPT_FILE } from "../syntax/script.ts";
import { type TailwindSetup, tailwindSetup, themeOf } from "./build_theme.ts";
import { type Block, type Sheet, sheetOf } from "./css/sheet.ts";
import { STYLESHEET_FILE } from "./css/stylesheet_file.ts";
import {
  type EntrySheets,
  entrySheetsOf,
  globalSheets,
  isComponentSheet,
  type SheetText,
} from "./entry_sheets.ts";
import { doesWithoutTokens, FILES_FOR_A_HABIT } from "./habits.ts";
import { type LinkedSheets, linkSheets, resolveSheet } from "./linked_sheets.ts";
import type { Theme } from "./tailwind/theme.ts";
import type { ThemeSources } from "./theme_sources.ts";

const FILES_OF_AN_APP = 30;

/** `.name` where it is no property access, also in `[&_.name]:`, and the name in `classList.add("name")`. */
const SELECTED =
  /(?<=^|[^\w)\]]|\[&\S{0,40}_|\b(?:div|span|a|li|button))\.([\w-]+)|(?:classList\.\w+|ByClassName|addClass)\(["']([\w-]+)["']/g;

/** Every name that follows a dot, which is enough for large stylesheets that need not be parsed. */
export function classNamesIn(sheets: string[]): Set<string> {
  const selectors = sheets.flatMap((css) => css.match(/\.[a-z](?:[\w-]|\\:)*/gi) ?? []);
  return new Set(selectors.map((selector) => selector.slice(1).replaceAll("\\", "")));
}

/** A script, a stylesheet, a page or a component's file. */
export const mayHoldStyling = (name: string): boolean =>
  /\.(?:html?|vue|svelte|astro|mdx)$/i.test(name) || SCRIPT_FILE.test(name) ||
  STYLESHEET_FILE.test(name);

export interface Definition {
  file: string;
  blocks: Block[];
  module?: boolean;
}

/** The stylesheets of one package. The theme is read at once, the rest only when asked about. */
export class Styling {
  readonly setup?: TailwindSetup;
  readonly entrySheets: EntrySheets;
  readonly #linked: LinkedSheets;
  readonly #definitions = new Map<string, Definition | undefined>();
  /** Kept here, as many large themes would push each other out of the shared cache for every class. */
  readonly #parsed = new Map<string, Sheet>();
  /** The classes that each text of `#code` looks for, by its position. */
  readonly #selected = new Map<number, Set<string>>();
  readonly #isSelected = new Map<string, boolean>();
  #theme?: Theme;
  #globalTexts?: SheetText[];
  #declared?: Set<string>;
  #unread?: string;
  readonly #mentioning = new Map<string, number>();
  readonly #habits = new Map<string, number>();
  #code?: string[];
  #installedTexts: string[] = [];
  #installedClasses?: Set<string>;

  constructor(private readonly sources: ThemeSources, private readonly home: string) {
    this.entrySheets = entrySheetsOf(home, sources, () => this.#globals());
    this.#linked = linkSheets(this.entrySheets.entries, sources);
    this.setup = tailwindSetup(this.#linked, home, sources);
  }

  get theme(): Theme {
    return this.#theme ??= themeOf(this.#linked, this.entrySheets.main, this.home, this.sources);
  }

  /** Reads now every file that a question could lead to. */
  readAll(): Theme {
    this.#code ??= this.#readCode();
    return this.theme;
  }

  /** Why there may be classes that cannot be seen. Ask after `mentions`, which finds the scripts' imports. */
  get doubt(): string | undefined {
    return this.theme.doubts.classes ?? this.#unread;
  }

  /** The entry stylesheets and what they import. */
  get sheetPaths(): string[] {
    return [...this.#linked.sheets.keys()];
  }

  sheet(path: string): Sheet | undefined {
    const text = this.sources.folders.read(path);
    return text === undefined ? undefined : sheetOf(path, text);
  }

  importedSheet(specifier: string, importer: string): Sheet | undefined {
    const path = resolveSheet(specifier, importer, this.sources);
    return path === undefined ? undefined : this.sheet(path);
  }

  /** Where a stylesheet names a class, with the blocks that style it. With `user`, one that reaches that file. */
  definitionOf(name: string, user?: string): Definition | undefined {
    const within = (sheets: Iterable<Sheet>): Definition | undefined => {
      let naming: Definition | undefined;
      for (const { path: file, classes } of sheets) {
        const blocks = classes.get(name);
        if (blocks?.length) return { file, blocks };
        naming ??= blocks && { file, blocks };
      }
      return naming;
    };
    // Sass can build a name from its parent's, so a sheet that has its first word is parsed too.
    const stem = `.${/^[a-z\d]*/i.exec(name)![0]}`;
    const mayHold = ([path, text]: [string, string]): boolean =>
      text.includes(name) || (!path.endsWith(".css") && text.includes(stem));
    const stemOf = (path: string): string => path.replace(/\.\w+$/, "");
    const reaches = ([path, text]: [string, string]): boolean =>
      !user || stemOf(path) === stemOf(user) || text.includes("::ng-deep") ||
      !isComponentSheet(path, this.sources.folders);
    return remember(
      this.#definitions,
      user ? `${name} ${user}` : name,
      () =>
        within(this.#linked.sheets.values()) ??
          within(
            [...this.#linked.libraries, ...this.#globals()].values().filter(mayHold).filter(reaches)
              .map(([path, text]) => remember(this.#parsed, path, () => sheetOf(path, text))),
          ),
    );
  }

  /** Whether `text` is in the package's code or its imported stylesheets, in a way that fits `pattern`. */
  mentions(text: string, pattern: RegExp): boolean {
    this.#code ??= this.#readCode();
    return this.#code.some((code) => code.includes(text) && pattern.test(code));
  }

  /** The texts in the package's code that a global `pattern` finds. */
  matchesOf(pattern: RegExp): Set<string> {
    return new Set((this.#code ??= this.#readCode()).flatMap((code) => code.match(pattern) ?? []));
  }

  /** How many of the package's files hold `text`. */
  filesMentioning(text: string): number {
    return remember(
      this.#mentioning,
      text,
      () => (this.#code ??= this.#readCode()).filter((code) => code.includes(text)).length,
    );
  }

  /** How many files render `tag`, with `type` for its attribute of that name. */
  filesRendering(tag: string, type?: string): number {
    const rest = type ? `[^<]{0,400}?\\btype=["']${type}["']` : "";
    return this.filesShowing(new RegExp(`<${RegExp.escape(tag)}[\\s/>]${rest}`));
  }

  /** Whether many of the package's files are written this way, and more than the `other` way. */
  hasHabit(habit: RegExp, other?: RegExp): boolean {
    const files = this.filesShowing(habit);
    return files >= FILES_FOR_A_HABIT && (!other || files > this.filesShowing(other));
  }

  /** It is more than a few files, so what none of them does tells something. */
  get isWholeApp(): boolean {
    return this.filesMentioning("import ") >= FILES_OF_AN_APP;
  }

  get doesWithoutTokens(): boolean {
    return doesWithoutTokens((habit) => this.filesShowing(habit));
  }

  filesShowing(habit: RegExp): number {
    return remember(
      this.#habits,
      habit.source,
      () => (this.#code ??= this.#readCode()).filter((code) => habit.test(code)).length,
    );
  }

  /** Whether a package's stylesheet that the code imports has the class. */
  importsClass(name: string): boolean {
    this.#code ??= this.#readCode();
    this.#installedClasses ??= classNamesIn(this.#installedTexts);
    return this.#installedClasses.has(name);
  }

  /** Whether a selector or a script anywhere in the package looks for the class. */
  selects(name: string): boolean {
    const isIn = (code: string, i: number): boolean => {
      if (!this.#selected.has(i) && !code.includes(name)) return false;
      const names = (): Set<string> =>
        new Set(Array.from(code.matchAll(SELECTED), ([, dotted, quoted]) => dotted ?? quoted));
      return remember(this.#selected, i, names).has(name);
    };
    return remember(this.#isSelected, name, () => (this.#code ??= this.#readCode()).some(isIn));
  }

  /** The tokens that the package's own files declare, whatever the catalog says. */
  declaredTokens(): Set<string> {
    if (this.#declared) return this.#declared;
    const sheets = [
      ...this.#linked.sheets.values(),
      ...this.#globals().map(([path, text]) => sheetOf(path, text)),
    ];
    const names = sheets.flatMap(({ blocks }) => blocks).flatMap(({ declarations }) => declarations)
      .map(({ property }) => property).filter((name) => /^(?:--|\$)/.test(name));
    const configured = [...this.theme.keys].filter(([, { file }]) =>
      file && file === this.setup?.config
    );
    return this.#declared = new Set([...names, ...configured.map(([name]) => name)]);
  }

  #readCode(): string[] {
    const { folders } = this.sources;

    const texts = new Map(this.#linked.libraries);
    const add = (path: string): string => remember(texts, path, () => folders.read(path) ?? "");
    for (
      const path of [
        ...filesUnder(folders, this.home, mayHoldStyling),
        ...this.#linked.sheets.keys(),
      ]
    ) {
      if (!add(path).includes("css")) continue;
      for (const [, specifier] of add(path).matchAll(/^import ["']([^.][^"']*css[^"']*)["']/gm)) {
        const file = resolveSheet(specifier, path, this.sources);
        if (file) add(file);
        else this.#unread ??= `${specifier} could not be read`;
      }
    }
    this.#installedTexts = [...texts].filter(([path]) => isInstalled(path)).map(([, text]) => text);
    return [...texts.values()];
  }

  #globals(): SheetText[] {
    return this.#globalTexts ??= globalSheets(this.sources.folders, this.home);
  }
}
