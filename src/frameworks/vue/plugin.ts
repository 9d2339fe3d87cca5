import type ts from "typescript";
import type { Requirement } from "../../model/catalog.ts";
import { foldName, packageNameOf, pascalCase } from "../../system/text/names.ts";
import type { EntryModule } from "../typescript/exports.ts";
import { resolveAlias } from "../typescript/nodes.ts";

/** The subpaths from which a library offers the plugin that sets it up. */
const SETUP_MODULE = /^(?:config|(?:vue-)?plugin)$/;

const isPlugin = (type: ts.Type): boolean =>
  (type.isUnion() ? type.types : [type]).some((one) => !!one.getProperty("install"));

/**
 * What an app passes to `app.use` for a package. One that is named after the package, or has a
 * module of its own, sets the library up. A mere default export only registers the tags.
 */
export function pluginIn(
  checker: ts.TypeChecker,
  modules: EntryModule[],
  source: string,
): Requirement | undefined {
  const brand = pascalCase((packageNameOf(source) ?? source).replace(/^@/, "").replace("/", "-"));
  const names = [brand, source.split("/").at(-1)!].map(foldName);
  const found = modules.filter(({ entry }) => !entry.subpath || SETUP_MODULE.test(entry.subpath))
    .flatMap(({ entry, exports }) =>
      exports.flatMap((symbol): Requirement[] => {
        const isDefault = symbol.name === "default";
        if (!isDefault && !names.includes(foldName(symbol.name.replace(/^create/, "")))) return [];
        const type = checker.getTypeOfSymbol(resolveAlias(checker, symbol));
        const isFactory = type.getCallSignatures().some((call) => isPlugin(call.getReturnType()));
        if (!isFactory && !isPlugin(type)) return [];
        const name = isDefault ? brand : symbol.name;
        return [{
          kind: "plugin",
          import: entry.specifier,
          name,
          defaultExport: isDefault || undefined,
          factory: isFactory || undefined,
          optional: isDefault && !entry.subpath || undefined,
          source,
        }];
      })
    );
  return found.find(({ optional }) => !optional) ?? found[0];
}
