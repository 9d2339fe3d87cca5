import ts from "typescript";
import { isHookName, subjectOf } from "../../model/callables.ts";
import type { EntryModule } from "./exports.ts";
import { isPlatform } from "./nodes.ts";

const isOwn = ({ fileName }: ts.SourceFile): boolean => !fileName.includes("/node_modules/");

/**
 * Modules outside a folder of source whose functions belong to it: the project's hooks that its
 * components use, and a package's `toast` where the folder wraps that package's `Toaster`.
 */
export function companionsOf(
  { program, checker }: { program: ts.Program; checker: ts.TypeChecker },
  modules: EntryModule[],
  specifierFor: (file: string) => string,
): EntryModule[] {
  const found = new Map<ts.Symbol, EntryModule>();
  const inside = new Set(modules.map(({ module }) => module));
  for (const { entry, exports } of modules) {
    for (const node of program.getSourceFile(entry.file)!.statements) {
      if (!ts.isImportDeclaration(node) || !ts.isStringLiteral(node.moduleSpecifier)) continue;
      const bindings = node.importClause?.namedBindings;
      const module = checker.getSymbolAtLocation(node.moduleSpecifier);
      const file = module?.declarations?.find(ts.isSourceFile);
      if (!module || !file || inside.has(module) || found.has(module) || isPlatform(file)) continue;
      const names = bindings && ts.isNamedImports(bindings)
        ? bindings.elements.map((one) => (one.propertyName ?? one.name).text)
        : [];
      const subjects = isOwn(file)
        ? names.filter((name) =>
          isHookName(name) && !/\/(?:internals?|private)\//.test(file.fileName)
        )
        : names.filter((name) =>
          /er$|Container$/.test(name) && exports.some((one) => one.name === name)
        );
      if (subjects.length === 0) continue;
      const belongs = ({ name }: ts.Symbol): boolean =>
        /^[a-z]/.test(name) && subjects.some((one) => subjectOf(one) === subjectOf(name));
      found.set(module, {
        entry: {
          specifier: isOwn(file) ? specifierFor(file.fileName) : node.moduleSpecifier.text,
          file: file.fileName,
          subpath: "",
        },
        module,
        exports: checker.getExportsOfModule(module).filter(belongs),
      });
    }
  }
  return [...found.values()];
}
