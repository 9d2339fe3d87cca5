import ts from "typescript";

/** False where an `export *` leads nowhere, or `export =` hides the names. */
export function exportsAreKnown(
  checker: ts.TypeChecker,
  module: ts.Symbol,
  seen = new Set<ts.Symbol>(),
): boolean {
  if (seen.has(module)) return true;
  seen.add(module);
  if (module.exports?.has(ts.InternalSymbolName.ExportEquals)) return false;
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
