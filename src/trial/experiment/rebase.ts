import type { Catalog } from "../../model/catalog.ts";
import type { Settings } from "../../project/settings.ts";

/**
 * The catalog with paths relative to `subfolder`. Its own are relative to its project, while a
 * workspace holds only the template, which may be a folder inside that project.
 */
export function rebased(catalog: Catalog, subfolder: string | undefined): Catalog {
  if (!subfolder) return catalog;
  const prefix = `${subfolder}/`;
  const move = (path: string): string => path.startsWith(prefix) ? path.slice(prefix.length) : path;
  const moveImport = (specifier: string): string =>
    specifier.startsWith("./") ? `./${move(specifier.slice(2))}` : specifier;
  return {
    ...catalog,
    sources: catalog.sources.map((source) => ({
      ...source,
      id: move(source.id),
      inputs: source.inputs?.map(move),
    })),
    modules: Object.fromEntries(
      Object.entries(catalog.modules).map(([specifier, module]) => [moveImport(specifier), module]),
    ),
    tokens: catalog.tokens.map((token) => ({ ...token, source: move(token.source) })),
    guides: catalog.guides.map((guide) => ({ ...guide, source: move(guide.source) })),
    components: catalog.components.map((component) => ({
      ...component,
      import: moveImport(component.import),
      alsoFrom: component.alsoFrom?.map(moveImport),
      file: component.file && move(component.file),
      sources: component.sources.map(move),
    })),
  };
}

/**
 * The project's dsx.json for a template in `subfolder`, so that trials meet the team's own rules.
 */
export function rebasedSettings(
  { sections: { check, search, page } }: Settings,
  subfolder: string,
): string {
  const move = (key: string, value: unknown): unknown => {
    // A baseline names files by their old paths, and only new findings count in a trial anyway.
    if (key === "baseline") return undefined;
    const path = typeof value === "string" && value.replace(/^\.\//, "");
    return path && path.startsWith(`${subfolder}/`) ? path.slice(subfolder.length + 1) : value;
  };
  return `${JSON.stringify({ check, search, page }, move, 2)}\n`;
}
