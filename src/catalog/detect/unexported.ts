import { posix } from "node:path";
import type { Catalog } from "../../model/catalog.ts";
import { placesOf } from "../../system/files/places.ts";
import { foldName, pascalCase } from "../../system/text/names.ts";
import { isOtherFolder } from "./names.ts";
import { liesIn, type Survey } from "./survey.ts";

/** What a file's path calls its component, and the folder in which that lies beside the others. */
function placeOf(file: string): { name: string; folder: string } {
  const { dir, name } = posix.parse(file);
  const hasOwnFolder = name === "index" || foldName(name) === foldName(posix.basename(dir));
  return hasOwnFolder
    ? { name: pascalCase(posix.basename(dir)), folder: posix.dirname(dir) }
    : { name: pascalCase(name), folder: dir };
}

/**
 * The components that lie beside those of the source `id`, and that its barrel forgot. One that
 * another file renders or imports is a private piece, or is reported as dropped.
 */
export function unexportedIn(
  id: string,
  { components, modules }: Catalog,
  survey: Survey,
): { name: string; file: string }[] {
  const files = new Set(components.flatMap(({ file }) => file ?? []));
  const folders = new Set([...files].map((file) => placeOf(file).folder));
  const known = new Set([
    ...components.flatMap((one) => [one, ...one.parts])
      .flatMap(({ name }) => [name, ...name.split(".")]),
    // A file that was read as a module of its own, and gave no component, holds none.
    ...[...files, ...Object.keys(modules)].map((file) => placeOf(file).name),
    ...survey.uses.flatMap(({ name, origin }) => origin ? [name, placeOf(origin).name] : []),
  ].map(foldName));
  const places = placesOf(id).map((place) => place.replace(/\/index\.\w+$/, ""));
  return survey.componentFiles.flatMap((file) => {
    const { name, folder } = placeOf(file);
    const isBeside = folders.has(folder) && places.some((place) => liesIn(place, folder));
    if (
      !isBeside || folder.split("/").some(isOtherFolder) ||
      /^(?:Use|With)[A-Z]|(?:Props|Web|Ios|Android|Native)$/.test(name) ||
      known.has(foldName(name))
    ) return [];
    const exports = survey.barrels.exportsOf(file);
    const isImported = (): boolean =>
      survey.files.some((other) =>
        other !== file && liesIn(posix.dirname(file), other) &&
        new RegExp(`/${RegExp.escape(name)}["']`).test(survey.folders.read(other) ?? "")
      );
    return (exports.has(name) || exports.has("default")) && !isImported() ? { name, file } : [];
  });
}
