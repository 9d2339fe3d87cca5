import type { Catalog } from "../../model/catalog.ts";
import type { Rename } from "../../model/renames.ts";
import type { Layer } from "../files/layer.ts";

/** A quoted path that is relative, or starts with an alias. */
const QUOTED_PATH = /(["'])((?:\.\.?|@|~|#\w*|src)\/[^"'\s]*)\1/g;

/**
 * Gives the files and folders that have a component's old name the new one, since agents read
 * those too. They stay where apps import through them, or where the new name is taken.
 */
export function withRenamedPaths(
  { files, catalog }: { files: Layer; catalog: Catalog },
  { component, to }: Rename,
): { files: Layer; catalog: Catalog } {
  const segment = new RegExp(`(?<=^|/)${RegExp.escape(component)}(?=[./]|$)`, "g");
  const move = (path: string): string => path.replace(segment, to);
  const isPublic = (text: string): boolean => move(text) !== text;
  const mentions = new RegExp(
    `["'](?:@[\\w-]+/)?[a-z][\\w.-]*/[^"'\\s]*\\b${RegExp.escape(component)}[./"']`,
  );
  const isStuck = Object.keys(catalog.modules).some(isPublic) ||
    [...files].some(([path, content]) =>
      (isPublic(path) && files.has(move(path))) ||
      (/\.[cm]?[jt]sx?$/.test(path) && typeof content === "string" &&
        content.split("\n").some((line) =>
          /\b(from|import|require)\b/.test(line) && mentions.test(line.replace(QUOTED_PATH, ""))
        ))
    );
  if (isStuck) return { files, catalog };
  const inText = (text: string): string =>
    text.includes(component)
      ? text.replace(QUOTED_PATH, (_, quote, path) => quote + move(path) + quote)
      : text;
  return {
    files: new Map([...files].map(([path, content]) => [
      move(path),
      typeof content === "string" ? inText(content) : content,
    ])),
    catalog: {
      ...catalog,
      sources: catalog.sources.map((source) => ({ ...source, inputs: source.inputs?.map(move) })),
      components: catalog.components.map((one) => ({ ...one, file: one.file && move(one.file) })),
    },
  };
}
