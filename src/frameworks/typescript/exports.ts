import ts from "typescript";
import { statusOfPath } from "../../model/status.ts";
import { commonJsModuleOf, isTypeOnlyExport } from "./checker_internals.ts";
import { resolveAlias } from "./nodes.ts";

export interface EntryPoint {
  specifier: string;
  file: string;
  /** The part of the specifier that may tell a status: `experimental`, `deprecated/button`. */
  subpath: string;
}

export interface EntryModule {
  entry: EntryPoint;
  module: ts.Symbol;
  exports: ts.Symbol[];
}

/** What is assigned to `module.exports` whole is mostly a config, unless the file has markup. */
function componentsInCommonJs(file: ts.SourceFile): ts.Symbol | undefined {
  const module = commonJsModuleOf(file);
  const isWhole = module?.exports?.has(ts.InternalSymbolName.ExportEquals);
  return !isWhole || /\/>|<\//.test(file.text) ? module : undefined;
}

/** The module of each entry point that is one, the current ones first. */
export function entryModules(
  { program, checker }: { program: ts.Program; checker: ts.TypeChecker },
  entries: EntryPoint[],
): EntryModule[] {
  const isCurrent = (entry: EntryPoint): boolean => statusOfPath(entry.subpath) === "current";
  return [...entries.filter(isCurrent), ...entries.filter((one) => !isCurrent(one))].flatMap(
    (entry) => {
      const file = program.getSourceFile(entry.file);
      // A package may ship one file of `declare module` blocks.
      const module = file &&
        (checker.getSymbolAtLocation(file) ?? componentsInCommonJs(file) ??
          checker.getAmbientModules().find(({ name }) => name === `"${entry.specifier}"`));
      return module ? { entry, module, exports: checker.getExportsOfModule(module) } : [];
    },
  );
}

/** False where an `export *` leads nowhere, or `export =` or CommonJS hides the names. */
export function exportsAreKnown(
  checker: ts.TypeChecker,
  module: ts.Symbol,
  seen = new Set<ts.Symbol>(),
): boolean {
  if (seen.has(module)) return true;
  seen.add(module);
  if (module.exports?.has(ts.InternalSymbolName.ExportEquals)) return false;
  if (module.declarations?.filter(ts.isSourceFile).some(commonJsModuleOf)) return false;
  const stars = module.exports?.get(ts.InternalSymbolName.ExportStar)?.declarations ?? [];
  return stars.filter(ts.isExportDeclaration).every(({ moduleSpecifier }) => {
    const target = moduleSpecifier && checker.getSymbolAtLocation(moduleSpecifier);
    return !!target && exportsAreKnown(checker, target, seen);
  });
}

/** The exports that exist at run time: not types, nor what `export type *` passes on. */
export function valueExports(checker: ts.TypeChecker, module: ts.Symbol): ts.Symbol[] {
  const namespace = checker.getTypeOfSymbol(module);
  return checker.getExportsOfModule(module).filter(({ name }) =>
    checker.getPropertyOfType(namespace, name)
  );
}

/** What an export stands for, if that exists at run time and is no enum. */
export function valueBehind(checker: ts.TypeChecker, exported: ts.Symbol): ts.Symbol | undefined {
  const symbol = resolveAlias(checker, exported);
  const { Value, Enum, EnumMember } = ts.SymbolFlags;
  const isValue = symbol.flags & Value && !(symbol.flags & (Enum | EnumMember));
  return isValue && !isTypeOnlyExport(checker, exported) ? symbol : undefined;
}
