import ts from "typescript";
import { remember } from "../../system/collections/remember.ts";
import { messageOf } from "../../system/errors.ts";
import { releaseMemory } from "../../system/runtime/memory.ts";
import { pascalCase } from "../../system/text/names.ts";
import { isComponentName, statusOfPath, withoutPrefix, worse } from "../../model/status.ts";
import type {
  Api,
  Callable,
  Component,
  ModuleExports,
  NamedType,
  Requirement,
  Status,
  Token,
} from "../../model/catalog.ts";
import type { Reporter } from "../../model/entry.ts";
import { readCallables } from "./callables.ts";
import { routeDeprecation } from "./component_doc.ts";
import { missingFileBehind } from "./missing_files.ts";
import { companionsOf } from "./companions.ts";
import { entryModules, type EntryPoint, exportsAreKnown, valueExports } from "./exports.ts";
import { NamedTypes } from "./named_types.ts";
import type { Compiled } from "./program.ts";
import type { ProjectSources } from "./surroundings.ts";
import { nameText, resolveAlias } from "./nodes.ts";
import { tokensOfThemeHook } from "./theme_hook.ts";

export type { EntryPoint };

export interface ReadRequest {
  /** Earlier entries are the preferred imports. */
  entries: EntryPoint[];
  /** The project's files, which may add to the entries' types or lead to packages that do. */
  augmentations?: ProjectSources;
  /** JavaScript that the entries import is read, though it has no types. */
  readsScripts?: boolean;
  /** For a folder of source: how the project imports one of its own files. */
  specifierFor?(file: string): string;
  /** The folder of the package that the entries belong to, if it is an installed one. */
  packageFolder?: string;
  /** The id of the source that the entries belong to. */
  source: string;
  reporter: Reporter;
}

export interface ReadComponents {
  components: Component[];
  modules: Record<string, ModuleExports>;
  /** The absolute path of the file that declares each component. */
  declaredIn: Map<Component, string>;
  /** Its hooks and functions, each with the absolute path of its file. */
  functions?: Map<Callable, string>;
  types?: NamedType[];
  /** What Vue's `app.use` takes for it. */
  plugin?: Requirement;
  /** For a package: the tokens that the type of its theme hook names. */
  typedTokens?: Token[];
  /** The file of each type that it exports, where no entry point does. */
  unexportedIn?: Map<NamedType, string>;
  /** Every file that was read, apart from those that dsx ships. */
  files: string[];
  /** The source files among them that have syntax errors. */
  unparsed: string[];
}

/** What a value's type and doc comment say of a component, whichever module exports it. */
export type Described =
  & Api
  & Pick<Component, "parts" | "partsComplete" | "examples" | "docs" | "roles" | "aliases">;

/** A member and the members under it, without what only a whole component has. */
export function asParts(member: Described): Api[] {
  const {
    parts,
    partsComplete: _complete,
    examples: _examples,
    docs: _docs,
    roles: _roles,
    ...part
  } = member;
  return [part, ...parts];
}

/** A framework's way to tell a component by its type. */
export interface ExportReader {
  /** Undefined for a value that is no component. */
  read(name: string, exported: ts.Symbol): Described | undefined;
  /** Absent for React, to which the files of other frameworks are no components. */
  readonly framework?: string;
  /** For each value that was met as a part, its name as one. */
  readonly partNames: ReadonlyMap<ts.Symbol, string>;
  /** The types that its props refer to. */
  readonly types?: NamedTypes;
}

interface Export {
  entry: EntryPoint;
  symbol: ts.Symbol;
  isDefault: boolean;
}

/** Left alone, garbage adds a third to the peak for a library of a thousand components. */
const COLLECT_EVERY = 200;
const MIN_EXPORTS_OF_A_BUILD = 40;

/** A default export goes by the name that it was declared with, or else by its module's. */
function nameOfDefault(target: ts.Symbol, specifier: string): string {
  const declared = nameText(ts.getNameOfDeclaration(target.valueDeclaration as ts.Declaration));
  const fromPath = pascalCase(
    specifier.replace(/(?:\/index)?(?:\.[cm]?[jt]sx?|(?:\.client|\.server)?\.vue|\.svelte)$/, "")
      .split("/").at(-1)!,
  );
  if (declared && /^[a-z]/.test(declared)) {
    // Some teams declare `const button` in Button.js, and import it as `Button`.
    const { fileName, isDeclarationFile } = target.valueDeclaration!.getSourceFile();
    const isMarkup = /\.[jt]sx$/.test(fileName) && pascalCase(declared) === fromPath &&
      !/^(?:with|render|show|open|get|create|make)[A-Z]/.test(declared) &&
      /\/>|<\//.test(target.valueDeclaration!.getText());
    const isNamedByFile = !isDeclarationFile && !/^use[A-Z]/.test(declared) &&
      (isMarkup || /\/[A-Z]\w*(?:\/index)?\.[jt]sx?$/.test(fileName));
    return isNamedByFile ? fromPath : declared;
  }
  const isGeneric = !declared || /^_|\$|^(Component|Root|ForwardRef|Memo\w*)$/.test(declared);
  return isGeneric || declared.includes(fromPath) ? fromPath : declared;
}

/** Whether a file of the project's own has `target` as its default export. */
function isDefaultOf(
  file: ts.SourceFile | undefined,
  target: ts.Symbol,
  checker: ts.TypeChecker,
): boolean {
  if (!file || file.fileName.includes("/node_modules/")) return false;
  const exported = checker.getSymbolAtLocation(file)?.exports?.get(ts.InternalSymbolName.Default);
  return !!exported && resolveAlias(checker, exported) === target;
}

/** What a barrel passes on from a single-file component has no type, and would pass for a component. */
const isOfOtherFramework = ({ declarations = [] }: ts.Symbol): boolean =>
  declarations.some((node) =>
    ts.isExportSpecifier(node) &&
    /\.(?:vue|svelte|astro)["']$/.test(node.parent.parent.moduleSpecifier?.getText() ?? "")
  );

/** A nameless default export of a file that cannot hold markup, such as a plugin or a config. */
const isPlainData = ({ valueDeclaration: node }: ts.Symbol): boolean =>
  !!node && ts.isExportAssignment(node) &&
  /\/[a-z][^/]*(?<!\.d|index)\.[cm]?ts$/.test(node.getSourceFile().fileName) &&
  !/^(?:styled|memo|forwardRef|React\.|\{\s*[A-Z])/.test(node.expression.getText());

const propNames = ({ props = [] }: Api): string => props.map(({ name }) => name).sort().join();

/** A package that bundles each subpath by itself declares `Button` again in `kit/Button`. */
const isBundledAgain = (copy: Described, entry: EntryPoint, first: Component): boolean =>
  entry.specifier.startsWith(`${first.import}/`) &&
  copy.name.startsWith(pascalCase(entry.specifier.slice(first.import.length + 1))) &&
  propNames(copy) === propNames(first);

/** A package may deprecate one way to import a component, and keep another. */
function currentRouteFirst(routes: Export[], checker: ts.TypeChecker): Export[] {
  const current = routes.length > 1 &&
    routes.find(({ entry, symbol }) =>
      statusOfPath(entry.subpath) === "current" && routeDeprecation(checker, symbol) === undefined
    );
  // The note must name the other route, which may otherwise be only the file behind the export.
  const isAdvised = (specifier: string): boolean =>
    !!routeDeprecation(checker, routes[0].symbol)?.includes(specifier);
  return current && current !== routes[0] && isAdvised(current.entry.specifier)
    ? [current, ...routes.filter((one) => one !== current)]
    : routes;
}

function statusOfExport(name: string, exports: Export[]): Status {
  const byPath = statusOfPath(exports[0].entry.subpath);
  return withoutPrefix(name) === name ? byPath : worse(byPath, "experimental");
}

/** Everything that the entry points export. */
export function readModules(
  compiled: Compiled,
  reader: ExportReader,
  { entries, source, reporter, specifierFor, packageFolder }: ReadRequest,
): ReadComponents {
  const { program, checker, files, unparsed } = compiled;
  const result: ReadComponents = {
    components: [],
    modules: {},
    declaredIn: new Map(),
    files,
    unparsed,
  };
  const byTarget = new Map<ts.Symbol, Map<string, Export[]>>();
  const defaults: Export[] = [];
  const builds = new Map<string, ts.Symbol[]>();
  const add = (name: string, one: Export): void => {
    if (!reader.framework && isOfOtherFramework(one.symbol)) return;
    const missing = missingFileBehind(one.symbol, checker);
    if (missing) return reporter.warn(`${source}: left out ${name}, as ${missing} does not exist`);
    const target = resolveAlias(checker, one.symbol);
    // Everything that cannot be resolved is one symbol to the checker.
    const key = target.declarations ? target : one.symbol;
    remember(remember(byTarget, key, () => new Map()), name, () => []).push(one);
  };

  const modules = entryModules(compiled, entries);
  for (const { entry, module, exports } of modules) {
    const assigned = module.exports?.get(ts.InternalSymbolName.ExportEquals);
    result.modules[entry.specifier] = {
      names: exports.map(({ name }) => name).sort(),
      complete: exportsAreKnown(checker, module) && unparsed.length === 0,
    };
    // A second build of the same library has the same components, not namesakes of them.
    const key = exports.length < MIN_EXPORTS_OF_A_BUILD
      ? entry.specifier
      : result.modules[entry.specifier].names.join();
    if (!builds.has(key)) {
      builds.set(key, assigned ? [...exports, assigned] : valueExports(checker, module));
    }
    for (const symbol of builds.get(key)!) {
      if (symbol.name === "default" || symbol.name === ts.InternalSymbolName.ExportEquals) {
        defaults.push({ entry, symbol, isDefault: true });
      } else if (isComponentName(symbol.name)) {
        add(symbol.name, { entry, symbol, isDefault: false });
      }
    }
  }
  for (const one of defaults) {
    const target = resolveAlias(checker, one.symbol);
    const name = byTarget.get(target)?.keys().next().value ??
      nameOfDefault(target, one.entry.specifier);
    if (isComponentName(name) && (byTarget.has(target) || !isPlainData(target))) add(name, one);
  }

  const firstByName = new Map<string, Component>();
  const bundledAgain = new Set<string>();
  for (const [target, names] of byTarget) {
    for (const [name, routes] of names) {
      const exports = currentRouteFirst(routes, checker);
      reporter.progress(`Reading ${source}: ${name}`);
      const [{ entry, symbol, isDefault }, ...others] = exports;
      const specifiers = (asDefault: boolean): string[] | undefined => {
        const found = others.filter((one) => one.isDefault === asDefault).map((one) =>
          one.entry.specifier
        );
        return found.length > 0 ? found : undefined;
      };
      try {
        const described = reader.read(name, symbol);
        if (!described) continue;
        const first = firstByName.get(name);
        if (first && !isDefault && isBundledAgain(described, entry, first)) {
          (first.alsoFrom ??= []).push(entry.specifier, ...specifiers(false) ?? []);
          bundledAgain.add(`${entry.specifier} ${name}`);
          continue;
        }
        const [holder, part] = reader.partNames.get(target)?.split(".") ?? [];
        const declaration = target.valueDeclaration ?? target.declarations?.[0];
        const home = declaration?.getSourceFile();
        const component: Component = {
          ...described,
          status: worse(described.status, statusOfExport(name, exports)),
          import: entry.specifier,
          alsoFrom: specifiers(false),
          defaultExport: isDefault || undefined,
          defaultFrom: specifiers(true),
          defaultOfFile: !isDefault && isDefaultOf(home, target, checker) || undefined,
          aliases: withoutPrefix(name) === name ? described.aliases : [withoutPrefix(name)],
          // As `Root` from the module behind `Dialog.Root`.
          parent: part === name && entry !== entries[0] &&
                program.getSourceFile(entry.file)?.isDeclarationFile ||
              bundledAgain.has(`${entry.specifier} ${holder}`)
            ? holder
            : undefined,
          sources: [source],
        };
        if (!first) firstByName.set(name, component);
        if (result.components.push(component) % COLLECT_EVERY === 0) releaseMemory();
        result.declaredIn.set(component, home?.fileName ?? entry.file);
      } catch (error) {
        reporter.warn(
          `${source}: left out ${name}, whose types could not be read (${messageOf(error)})`,
        );
      }
    }
  }

  reporter.progress(`Reading ${source}: functions and types`);
  try {
    const named = reader.types ?? new NamedTypes(checker, modules);
    const all = [...modules, ...specifierFor ? companionsOf(compiled, modules, specifierFor) : []];
    const { components } = result;
    if (packageFolder && modules[0]) {
      result.typedTokens = tokensOfThemeHook(checker, modules[0], source);
    }
    result.functions = readCallables(checker, all, named, { components, source });
    return { ...result, ...named.all(components, source) };
  } catch (error) {
    reporter.warn(`${source}: left out its functions and types (${messageOf(error)})`);
    return { ...result, functions: undefined };
  }
}
