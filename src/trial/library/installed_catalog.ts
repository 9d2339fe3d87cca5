import type { Catalog, SourceRecord, Token } from "../../model/catalog.ts";
import { packageNameOf } from "../../system/text/names.ts";

/**
 * A library's catalog as an app that installs the library sees it: what was the project's own source
 * is now a package. `isOutside` tells the catalog's paths that the app does not hold. What it cannot
 * import is in `leftOut`.
 */
export function asInstalled(
  catalog: Catalog,
  packages: ReadonlyMap<string, { version?: string }>,
  isOutside: (path: string) => boolean,
): { catalog: Catalog; leftOut: string[] } {
  const isPacked = (specifier: string): boolean => packages.has(packageNameOf(specifier) ?? "");
  const isUsable = (one: { import: string; file?: string }): boolean =>
    isPacked(one.import) || !one.file || !isOutside(one.file);
  const withoutFile = <T extends { import: string; file?: string }>(one: T): T =>
    isPacked(one.import) ? { ...one, file: undefined } : one;
  const sources = catalog.sources.map((source): SourceRecord => {
    const own = catalog.components.find((one) =>
      one.sources[0] === source.id && isPacked(one.import)
    );
    if (!own && (!source.fingerprint || !isOutside(source.id))) return source;
    // Without a fingerprint, nothing looks for its files in the workspace.
    return own
      ? {
        id: source.id,
        kind: "package",
        version: packages.get(packageNameOf(own.import)!)!.version,
      }
      : { id: source.id, kind: source.kind, detached: true };
  });
  // A constant is imported from the package that exports it, as its file is not published.
  const asPublished = ({ within: _, ...token }: Token): Token[] => {
    const { constant, ...forms } = token.written ?? {};
    if (
      !constant || isPacked(token.source) || !/\.\w+$/.test(token.source) ||
      !isOutside(token.source)
    ) return [token];
    const root = /^[\w$]*/.exec(constant)![0];
    const source = Object.keys(catalog.modules).find((specifier) =>
      isPacked(specifier) && catalog.modules[specifier].names.includes(root)
    );
    if (source) return [{ ...token, source }];
    return Object.values(forms).some(Boolean) ? [{ ...token, written: forms }] : [];
  };
  const components = catalog.components.filter(isUsable).map(withoutFile);
  const lost = catalog.components.filter((one) => !isUsable(one));
  return {
    catalog: {
      ...catalog,
      sources,
      components,
      functions: catalog.functions?.filter(isUsable).map(withoutFile),
      modules: Object.fromEntries(
        Object.entries(catalog.modules).filter(([specifier]) =>
          !lost.some((one) => one.import === specifier)
        ),
      ),
      tokens: catalog.tokens.flatMap(asPublished),
      others: undefined,
    },
    leftOut: lost.map(({ name }) => name),
  };
}
