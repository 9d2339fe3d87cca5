import { dirname, isAbsolute, join } from "node:path";
import ts from "typescript";
import { remembered } from "../../system/collections/remember.ts";
import { assetPath } from "../../system/runtime/assets.ts";
import { toPosix } from "../../system/files/paths.ts";
import { fileBehind, isSingleFileComponent, scriptOf, type Translate } from "./component_files.ts";
import { createHost, readFile, withFiles } from "./host.ts";
import { excerptsFor } from "./augmenting_files.ts";
import { type Lookups, type ProjectSources, surroundingsOf } from "./surroundings.ts";
import { ThemeValues } from "./theme_values.ts";
import { recipeTypesFor, VIRTUAL_FILES } from "./recipe_types.ts";
import { JAVASCRIPT_FILE } from "../../syntax/script.ts";

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  jsx: ts.JsxEmit.ReactJSX,
  lib: ["lib.es2023.d.ts", "lib.dom.d.ts"],
  types: [],
  strict: true,
  allowJs: true,
  allowUmdGlobalAccess: true,
  allowImportingTsExtensions: true,
  allowArbitraryExtensions: true,
  resolveJsonModule: true,
  skipLibCheck: true,
  noEmit: true,
  libReplacement: false,
};

const WITHOUT_EXPORTS: ts.CompilerOptions = { ...OPTIONS, resolvePackageJsonExports: false };

/** Ends the name of a file that exists in memory only, beside the one whose imports it shares. */
const IN_MEMORY = ".dsx.d.ts";

export interface Compiled {
  program: ts.Program;
  checker: ts.TypeChecker;
  /** Imports that lead to no types, by specifier. */
  unresolved: Set<string>;
  /** Every file that it read, apart from those that dsx ships. */
  files: string[];
  /** The source files among them that have syntax errors. */
  unparsed: string[];
  /** The framework's own `declarations`, parsed. */
  declarations?: ts.SourceFile;
  /** Packages that the project's compiler would take props from, were they installed. */
  missing: string[];
  themeValues: ThemeValues;
}

/** What a framework adds to each program. */
export interface FrameworkTypes<Prepared> {
  /** Modules that are read whether or not a file imports them. */
  globalModules: string[];
  /** For a module that is not installed, its declarations among the packages that dsx ships. */
  shipped: ReadonlyMap<string, string>;
  /** The names of the framework's interfaces through which others add props to components. */
  addsProps: RegExp;
  /** The text of one more file, given those of `globalModules` and the project's JSX runtimes. */
  declarations(globalTexts: string[], jsxRuntimes: string[]): string;
  /** Runs before the files are bound, so it may still change their trees. */
  prepare(program: ts.Program): Prepared;
  translate?: Translate;
  /** The file that the app's tools write for a `#name` that a package imports. */
  generated?(specifier: string): string | undefined;
}

export interface Compiler {
  /** The folder of the app. */
  root: string;
  /** The file that `specifier` leads to when the project, or a file in `folder`, imports it. */
  resolve(specifier: string, folder?: string): string | undefined;
  /** With `readsScripts`, JavaScript that the files import is read though it has no types. */
  compile<Prepared>(
    files: string[],
    framework: FrameworkTypes<Prepared>,
    options: { readsScripts?: boolean; project?: ProjectSources },
  ): Compiled & { prepared: Prepared };
}

/** The project's own file that an import in the file `from` names. Both paths are absolute. */
export type Locate = (specifier: string, from: string) => string | undefined;

/** A compiler that sees modules as the project in `root` does. `locate` knows its aliases. */
export function createCompiler(root: string, locate?: Locate): Compiler {
  const options = { ...OPTIONS };
  const host = createHost(root);
  const cache = ts.createModuleResolutionCache(root, (path) => path, options);
  function find(specifier: string, from: string): ts.ResolvedModuleFull | undefined {
    const byTypeScript = (name: string): ts.ResolvedModuleFull | undefined => {
      const found = ts.resolveModuleName(name, from, options, host, cache).resolvedModule;
      if (!found?.isExternalLibraryImport || !JAVASCRIPT_FILE.test(found.extension)) return found;
      // An older package may name its types in `types` alone, and not in `exports`.
      const older = ts.resolveModuleName(name, from, WITHOUT_EXPORTS, host).resolvedModule;
      return older?.extension === ts.Extension.Dts ? older : found;
    };
    // TypeScript knows which conditions of a package's `imports` apply.
    const plain = /^[.#]/.test(specifier) ? byTypeScript(specifier) : undefined;
    const own = plain || from.includes("/node_modules/") ? undefined : locate?.(specifier, from);
    const found = plain ?? (own ? byTypeScript(own) : undefined) ?? byTypeScript(specifier);
    // To what a package's `exports` give, TypeScript adds no extension by itself.
    return found || !isSingleFileComponent(specifier)
      ? found
      : byTypeScript(`${specifier}.d.ts`) ?? byTypeScript(scriptOf(specifier));
  }
  const fromProject = toPosix(join(root, "index.ts"));

  function findTypes(
    specifier: string,
    from: string,
    shipped: ReadonlyMap<string, string>,
  ): ts.ResolvedModuleFull | undefined {
    const isTyped = (found?: ts.ResolvedModuleFull): boolean =>
      !!found && !(found.isExternalLibraryImport && JAVASCRIPT_FILE.test(found.extension));
    if (isAbsolute(specifier) && /\.d\.[cm]?ts$/.test(specifier)) {
      return { resolvedFileName: specifier, extension: ts.Extension.Dts };
    }
    const found = find(specifier, from);
    if (isTyped(found)) return found;
    if (specifier.startsWith(".")) return undefined;
    // A linked package finds its peers in the project that uses it.
    const peer = dirname(from) === root ? undefined : find(specifier, fromProject);
    if (isTyped(peer)) return peer;
    const fallback = shipped.has(specifier)
      ? toPosix(assetPath(`node_modules/${shipped.get(specifier)}`))
      : recipeTypesFor(specifier);
    return fallback ? { resolvedFileName: fallback, extension: ts.Extension.Dts } : undefined;
  }

  return {
    root,
    resolve: (specifier, folder = root) =>
      find(specifier, toPosix(join(folder, "index.ts")))?.resolvedFileName,
    compile(files, framework, { readsScripts, project = { scripts: [], configs: [] } }) {
      const unresolved = new Set<string>();
      const resolveModuleNameLiterals: ts.CompilerHost["resolveModuleNameLiterals"] = (
        literals,
        from,
      ) =>
        literals.map(({ text, parent }) => {
          const isPassedOn = !!parent && ts.isExportDeclaration(parent) && !parent.exportClause;
          const script = readsScripts && (text.startsWith(".") || isPassedOn) && find(text, from);
          const resolvedModule = script ? { ...script, isExternalLibraryImport: false } : findTypes(
            text[0] === "#" && framework.generated?.(text) || text,
            from,
            framework.shipped,
          );
          if (!resolvedModule) unresolved.add(text);
          return { resolvedModule };
        });
      const lookups: Lookups = {
        host,
        resolve: (specifier, from) =>
          findTypes(specifier, from, framework.shipped)?.resolvedFileName,
      };
      const surroundings = surroundingsOf(project, lookups, framework.globalModules);
      // In a monorepo the framework's types may be installed for the source, and not at the root.
      const home = toPosix(files[0] ?? fromProject);
      const globals = framework.globalModules.flatMap((name) => lookups.resolve(name, home) ?? []);
      const ownFile = `${home}${IN_MEMORY}`;
      const texts = globals.map((file) => readFile(file) ?? "");
      const inMemory = new Map([[
        ownFile,
        framework.declarations(texts, surroundings.jsxRuntimes),
      ]]);
      // A copy, since the shared host outlives the program and would keep it in memory.
      const ownHost = {
        ...withFiles(host, inMemory, framework.translate),
        getModuleResolutionCache: () => cache,
        resolveModuleNameLiterals,
      };
      const create = (): ts.Program =>
        ts.createProgram([...globals, ...files.map(toPosix), ...inMemory.keys()], options, ownHost);
      const bare = create();
      const excerpts = excerptsFor(bare, surroundings, framework, lookups);
      for (const { file, text } of excerpts) {
        inMemory.set(`${file}${file.endsWith(".d.ts") ? IN_MEMORY : ".dsx.tsx"}`, text);
      }
      const program = excerpts.length > 0 ? create() : bare;
      const prepared = framework.prepare(program);
      const shipped = toPosix(assetPath("node_modules"));
      const read = program.getSourceFiles().filter(({ fileName }) =>
        !fileName.startsWith(shipped) && !VIRTUAL_FILES.has(fileName) && !inMemory.has(fileName)
      );
      const unparsed = read.filter((file) =>
        !file.isDeclarationFile && program.getSyntacticDiagnostics(file).length > 0
      );
      const names = (list: ts.SourceFile[]): string[] =>
        list.map(({ fileName }) => fileBehind(fileName));
      const inputs = [...names(read), ...excerpts.map(({ file }) => file)];
      return {
        program,
        checker: program.getTypeChecker(),
        prepared,
        unresolved,
        files: inputs,
        themeValues: new ThemeValues(project.scripts, remembered(readFile), inputs),
        declarations: program.getSourceFile(ownFile),
        missing: surroundings.missing,
        unparsed: names(unparsed),
      };
    },
  };
}
