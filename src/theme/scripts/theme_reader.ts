import { posix } from "node:path";
import type { CallExpression, Node } from "oxc-parser";
import type { Token } from "../../model/catalog.ts";
import type { Folders } from "../../project/folders.ts";
import { isInstalled, packageHolding } from "../../project/packages.ts";
import { writtenName } from "../../syntax/folding/common_js.ts";
import { type Data, dataAt, isData, isUnreadable, merged } from "../../syntax/folding/data.ts";
import { Folding, type Mode } from "../../syntax/folding/folding.ts";
import { FoldedSources } from "../../syntax/folding/sources.ts";
import { UNREADABLE } from "../../syntax/plain_data.ts";
import type { Script } from "../../syntax/script.ts";
import { calledName, type Value } from "../../syntax/values.ts";
import { withAlpha } from "../css/color_changes.ts";
import { STYLESHEET_FILE } from "../css/stylesheet_file.ts";
import { inBothModes } from "./leaves.ts";
import { libraryOf, WITH_DEFAULTS } from "./libraries/libraries.ts";
import type { ThemeLibrary } from "./libraries/library.ts";
import { sheetExports } from "./sheet_exports.ts";

const MERGES = /^(?:deep_?merge|merge(?:Deep|With|Configs)?|createSystem|define[A-Z]\w*)$/i;
/** A package's function of such a name is taken to keep the objects that it is given. */
const WRAPS = /^(?:create|extend|make|build|merge|responsive)\w*(?:Theme|Tokens|Sizes|Vars)s?$/;
const MAY_MAKE = /theme|system|stitches|tamagui|token|config|preset|createVue/i;
const SETS_ALPHA = /^(?:alpha|fade|rgba|(?:get|with|set|add)(?:Alpha|Opacity)\w*|hexToRgba)$/i;

/** The package and name behind something that a script imports, through the project's barrels. */
export function originOf(
  [value]: readonly Value[],
): { specifier: string; name: string } | undefined {
  if (value?.kind !== "external") return undefined;
  const name = value.path.findLast((part) => part !== "default");
  return { specifier: value.specifier, name: name ?? value.specifier.split("/").at(-1)! };
}

const isOfMaker = ({ packages }: ThemeLibrary, path: string): boolean =>
  packages.some((name) => name.split("/")[0] === packageHolding(path)?.name.split("/")[0]);

/** Folds the themes in a project's scripts, in both modes. */
export class ThemeReader {
  readonly sources: FoldedSources;
  readonly light: Folding;
  readonly dark: Folding;
  /** The calls of a library's maker that have been folded, as part of whatever theme. */
  readonly made = new Set<Node>();
  /** The objects that themes have been made of. */
  readonly options = new WeakSet<object>();
  readonly #madeOfUnknown = new WeakSet<object>();
  readonly #makers = new WeakMap<object, ThemeLibrary>();

  constructor(folders: Folders) {
    this.sources = new FoldedSources(
      folders,
      (specifier) => libraryOf(specifier)?.moduleFor?.(specifier) ?? specifier,
      (path) => STYLESHEET_FILE.test(path) && sheetExports(path, this.sources),
    );
    this.light = new Folding(this.sources, "light", this.#knownCall.bind(this));
    this.dark = new Folding(this.sources, "dark", this.#knownCall.bind(this));
  }

  /** The library whose theme a call makes, if it does. */
  libraryCalled({ callee }: CallExpression, script: Script): ThemeLibrary | undefined {
    const name = calledName(callee) ?? "";
    const imported = script.scope.lookUp(name, callee.start)?.imported?.name ?? "";
    // Tracing every call would open most of the project.
    if (!MAY_MAKE.test(name + imported)) return undefined;
    const origin = originOf(this.sources.tracer.values(callee, script));
    const library = origin && libraryOf(origin.specifier);
    return library?.makers?.test(origin!.name) ? library : undefined;
  }

  /** Whether a library made `theme` of options that could not be read at all. */
  isMadeOfUnknown(theme: unknown): boolean {
    return this.#madeOfUnknown.has(Object(theme));
  }

  makerOf(theme: unknown): ThemeLibrary | undefined {
    return isData(theme) ? this.#makers.get(theme) : undefined;
  }

  /** The installed library whose themes have the shape of `theme`. */
  libraryFitting(theme: unknown, importer: string): ThemeLibrary | undefined {
    return WITH_DEFAULTS.find(({ fits, packages, optionKey }) =>
      !optionKey && isData(theme) && fits?.(theme) &&
      packages.some((name) => this.sources.folders.installed(name, posix.dirname(importer)))
    );
  }

  /** The theme that `library` makes of `options`, as the file `importer` finds it installed. */
  make(library: ThemeLibrary, options: unknown[], importer: string, mode: Mode): Data {
    const { bindings } = this[mode];
    const exported = (specifier: string, name: string): unknown =>
      bindings.imported(specifier, name, importer);
    const theme = library.make(options, exported, mode);
    this.#makers.set(theme, library);
    return theme;
  }

  /** The tokens of the theme that a library ships. */
  defaultTokens(library: ThemeLibrary, importer: string): Token[] {
    const [light, dark] = (["light", "dark"] as const)
      .map((mode) => library.tokens(this.make(library, [], importer, mode), mode));
    return inBothModes(light, dark, library.packages[0]);
  }

  #knownCall(call: CallExpression, args: unknown[], script: Script, folding: Folding): unknown {
    const { callee } = call;
    const name = writtenName(callee);
    const [first, second] = args;
    if (SETS_ALPHA.test(name) && typeof first === "string" && typeof second === "number") {
      return withAlpha(first, second);
    }
    if (name === "useMemo" || name === "computed") {
      return typeof first === "function" ? first() : UNREADABLE;
    }
    // State that starts as an object is taken at its start. Any other may be the mode.
    if (name === "useState" && isData(first)) {
      return [folding.guess(first, folding.bindings.moduleFrame(script)), UNREADABLE];
    }
    const isOwn = !isInstalled(script.path);
    const library = this.libraryCalled(call, script);
    // A library's own calls are how it makes its defaults.
    if (library && (isOwn || !isOfMaker(library, script.path))) {
      this.made.add(call);
      for (const part of args.filter(isData)) this.options.add(part);
      const theme = this.make(library, args, script.path, folding.mode);
      if (args.length > 0 && args.every(isUnreadable)) this.#madeOfUnknown.add(theme);
      return theme;
    }
    // As in `defineTokens.colors({ … })`.
    const owner = callee.type === "MemberExpression" ? calledName(callee.object) ?? "" : "";
    if (MERGES.test(name) || /^define[A-Z]/.test(owner)) return this.#joined(args);
    const origin = isOwn && originOf(this.sources.tracer.values(callee, script));
    if (!origin) return undefined;
    const isOfReact = /^react(?:-dom|-native)?$/.test(origin.specifier);
    if (/^use[A-Z]/.test(origin.name) || isOfReact && !/^(?:select|create)$/.test(name)) {
      return UNREADABLE;
    }
    if (!WRAPS.test(origin.name)) return undefined;
    const theme = this.#joined(args);
    // vanilla-extract gives a class name beside the variables.
    const isPair = origin.specifier.startsWith("@vanilla-extract/") && name === "createTheme";
    if (isPair && args.length === 1) return [UNREADABLE, theme];
    // Where the function itself can be folded, it shows the defaults that it adds.
    const maker = folding.fold(callee, script);
    const made = dataAt(typeof maker === "function" && maker(...args));
    const keys = Object.keys(dataAt(theme));
    return keys.every((key) => key in made) && isData(theme ?? made)
      ? merged([made, theme])
      : theme;
  }

  #joined(parts: unknown[]): unknown {
    return parts.length === 1 ? parts[0] : merged(parts);
  }
}
