import { posix } from "node:path";
import type { ImportStyle } from "../../model/catalog.ts";
import { packageAliases, wildcardIn } from "../../project/aliases.ts";
import { moduleOf } from "../../project/resolver.ts";
import { placesOf } from "../../system/files/places.ts";
import { mostCommon, packageNameOf } from "../../system/text/names.ts";
import { namesComponent } from "../merge/app_imports.ts";
import type { Usage } from "../source.ts";
import { isSideProject } from "./names.ts";
import { liesIn, namesIn, type Survey, type Use } from "./survey.ts";
import { systemsOf } from "./systems.ts";
import { groupsOf } from "../../system/collections/groups.ts";

const isMost = (uses: Use[], test: (use: Use) => boolean): true | undefined =>
  uses.filter(test).length * 2 > uses.length || undefined;

/** The uses of a source, which is a package's name or a path from the root, by code outside it. */
export function usesOfSource(id: string, survey: Survey): Use[] {
  const places = placesOf(id);
  const holds = (path?: string): boolean => places.some((place) => liesIn(place, path));
  const isNamed = (specifier: string): boolean => id !== "." && liesIn(id, specifier);
  return survey.uses.filter(({ library, specifier, origin, target, owner, file }) =>
    library
      ? isNamed(specifier)
      : !holds(file) && (holds(origin) || holds(target) || holds(owner) || isNamed(specifier))
  );
}

/** How one import spells its file: the folder that it starts from, and what it writes for that. */
function spellingOf({ specifier, target }: Use): ImportStyle {
  const ending = specifier.match(/\.[cm]?[jt]sx?$/)?.[0];
  const [written, path] = [specifier, target!].map((one) => moduleOf(one).split("/"));
  while (written.length > 0 && written.at(-1) === path.at(-1)) {
    [written, path].map((one) => one.pop());
  }
  return {
    folder: path.join("/") || ".",
    prefix: written.join("/"),
    extension: ending && (/^\.[cm]?js$/.test(ending) ? "js" : "own"),
  } as ImportStyle;
}

/** Whether an import reaches a file of another package that its manifest gives no name. */
function reachesPast({ owner, user, specifier, target }: Use, survey: Survey): boolean {
  if (!target || owner === undefined || owner === user) return false;
  // A published library's docs may reach into it, while a private one's website is its product.
  if (isSideProject(user) && !survey.folders.manifest(owner).private) return false;
  return !packageAliases(survey.folders, owner).some(({ pattern, targets }) =>
    wildcardIn(pattern, specifier) !== undefined || targets.includes(target)
  );
}

/** The barrels that code imports from at least as often as from the modules under them. */
function barrelsInUse(uses: Use[]): string[] | undefined {
  const gathered = uses.filter(({ specifier, name, isDefault }) =>
    !isDefault && !specifier.startsWith(".") && !namesComponent(specifier, name)
  );
  const barrels = [...Map.groupBy(gathered, ({ specifier }) => specifier)].filter(([barrel, own]) =>
    own.some(({ library, origin, target }) => library || origin !== target) &&
    own.length >= uses.filter(({ specifier }) => specifier.startsWith(`${barrel}/`)).length
  ).map(([barrel]) => barrel);
  return barrels.length > 0 ? barrels.sort() : undefined;
}

/** Where the project's code uses a source, and how it writes its imports. */
export function usageOf(id: string, survey: Survey): Usage {
  const all = usesOfSource(id, survey);
  const ofProduct = all.filter(({ user }) => !isSideProject(user));
  // A package with a catalog of its own may have another version of the same library.
  const others = systemsOf(survey).slice(1).map(({ home }) => home);
  const ofOwn = ofProduct.filter(({ user, library }) => !library || !others.includes(user));
  const deciding = [ofOwn, ofProduct].find(({ length }) => length > 0) ?? all;
  const behind = survey.uses.filter(({ passedOn }) => passedOn === id);
  const passed = behind.map(({ passedFrom }) => passedFrom!);
  const usedIn = mostCommon(deciding.map(({ user }) => user)) ??
    homeOfUnused(id, survey);
  const uses = all.filter(({ user, isGlobal }) => user === usedIn && !isGlobal);
  const aliased = uses.filter(({ specifier, target }) => target && !specifier.startsWith("."));
  const spelling = mostCommon(aliased.map((use) => JSON.stringify(spellingOf(use))));
  const places = systemsOf(survey).flatMap(({ parts }) => parts).flatMap((part) => part.places);
  const deep = isMost(
    uses,
    ({ specifier, name, isDefault, library }) =>
      specifier !== library && (isDefault || namesComponent(specifier, name)),
  );
  const style: ImportStyle = {
    ...JSON.parse(spelling ?? "{}"),
    deep,
    defaults: deep && isMost(uses, ({ isDefault }) => isDefault),
    barrels: deep && barrelsInUse(uses),
    anyFile: groupsOf(all, ({ target }) => target)
      .some(([use]) => reachesPast(use, survey)) || undefined,
  };
  return {
    usedIn: usedIn === "." ? undefined : usedIn,
    imports: Object.values(style).some((one) => one !== undefined) ? style : undefined,
    importedFiles: survey.uses.flatMap(({ file, target }) =>
      target && !liesIn(posix.dirname(target), file) ? target : []
    ),
    names: namesIn(all.filter(({ file }) => !places.some((place) => liesIn(place, file)))),
    specifiers: [...new Set([...all.map(({ specifier }) => specifier), ...passed])].sort(),
  };
}

/** For a source that no code renders yet: the package that depends on it, or the root. */
function homeOfUnused(id: string, survey: Survey): string {
  const name = packageNameOf(id);
  const isPath = survey.componentFiles.some((file) => liesIn(placesOf(id)[0], file));
  if (isPath) {
    const home = survey.packageOf(`${placesOf(id)[0]}/*`);
    const { exports, main, name } = survey.folders.manifest(home);
    const isApp = !exports && !main &&
      !survey.packages.some((one) => survey.declares(String(name), one));
    return isApp ? home : ".";
  }
  if (!name || survey.installed(name, ".")) return ".";
  return survey.packages
    .find((home) => survey.declares(name, home) && survey.installed(name, home)) ?? ".";
}
