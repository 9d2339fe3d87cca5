import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { wildcardIn } from "../../../project/aliases.ts";
import {
  dependenciesOf,
  exportTargets,
  findInstalled,
  isRecord,
  readPackageJson,
  runtimeDependenciesOf,
  textOf,
} from "../../../project/packages.ts";
import { isFile } from "../../../system/files/paths.ts";
import { readTextIfPresent } from "../../../system/files/read.ts";
import { mostCommon, packageNameOf, wordsOf } from "../../../system/text/names.ts";
import { extrasIn, type Package } from "../package_folder.ts";

const MAX_SHEETS = 3;
const IMPORTED_SHEET = /\b(?:import|require)\s*\(?\s*["']~?([\w@][\w@.-]*\/[\w@./-]+)["']/g;
const STYLES_AT_RUN_TIME = /cssinjs|emotion|styled-components|styletron|griffel|stitches|^jss$/;
/** A package that holds a system's theme or its global styles. */
const THEME_PACKAGE =
  /\/(?:themes?|css|styles?|global-styles|design-tokens|[\w-]+-(?:css|styles))$/;
const VARIABLES = /^(?:tokens|theme|variables)(?:\.css)?$/;
const MAX_SAMPLED = 40;

/** The subpaths by which a package's stylesheets can be imported. */
function offeredSheets({ manifest: { exports }, extras, folder }: Package): string[] {
  const sheets = extras.filter((path) => path.endsWith(".css"));
  if (!isRecord(exports)) return exports ? [] : sheets;
  return Object.entries(exports).filter(([key]) => key.startsWith("./")).flatMap(([key, value]) =>
    exportTargets(value).flatMap((target) => {
      const path = posix.normalize(target);
      if (!path.includes("*")) {
        return path.endsWith(".css") && isFile(join(folder, path)) ? key.slice(2) : [];
      }
      return sheets.flatMap((sheet) => {
        const match = wildcardIn(path, sheet);
        return match === undefined ? [] : key.slice(2).replace("*", match);
      });
    })
  );
}

/** The one that holds all of a package's styles, going by its manifest or by the file's name. */
function mainSheet(pkg: Package): string | undefined {
  const offered = offeredSheets(pkg);
  const declared = posix.normalize(textOf(pkg.manifest.style) ?? ".");
  const stems = [
    "styles",
    "style",
    "index",
    "bundle",
    "main",
    "light",
    ...wordsOf(pkg.name),
    pkg.name,
  ];
  const depth = (path: string): number => path.split("/").length;
  const [best] = offered.includes(declared)
    ? [declared]
    : offered.filter((path) =>
      stems.includes(posix.basename(path, ".css")) &&
      path.split("/").slice(0, -1).every((part) => /^(?:dist|lib|build|css|styles?)$/.test(part))
    ).sort((a, b) => depth(a) - depth(b));
  return best && `${pkg.name}/${best}`;
}

/** Whether the scripts of its components bring their own styles. */
function loadsOwnStyles({ manifest }: Package, declarations: string[]): boolean {
  const runsOn = runtimeDependenciesOf(manifest);
  if (runsOn.some((name) => STYLES_AT_RUN_TIME.test(name))) return true;
  return declarations.slice(0, MAX_SAMPLED).some((file) =>
    /(?:import|from|require\()\s*["'][^"']+\.s?css(?:\.js)?["']/.test(
      readTextIfPresent(file.replace(/\.d\.([cm]?)ts$/, ".$1js")) ?? "",
    )
  );
}

/** The stylesheet of one of a package's named themes: the plain one, or the one that its docs use. */
export function themeSheet(pkg: Package): { name: string; specifier: string } | undefined {
  const themes = offeredSheets(pkg).flatMap((path) => {
    const name = path.match(/(?:^|\/)themes?\/([\w-]+)(?:\/(?:theme|index))?\.css$/)?.[1];
    return name ? { name, specifier: `${pkg.name}/${path}` } : [];
  });
  if (themes.length === 0) return undefined;
  const used = pkg.extras.filter((path) => !path.endsWith(".css")).slice(0, 5 * MAX_SAMPLED)
    .flatMap((path) =>
      readTextIfPresent(join(pkg.folder, path))?.match(/(?<=\btheme=")[\w-]+/g) ?? []
    );
  const named = (name?: string) => themes.find((theme) => theme.name === name);
  return named("default") ?? named("light") ?? named(mostCommon(used.filter(named))) ?? themes[0];
}

function installed(name: string, app: string): Package | undefined {
  const place = findInstalled(name, app);
  const folder = place && realpathSync(place);
  return folder
    ? { name, folder, manifest: readPackageJson(folder) ?? {}, extras: extrasIn(folder) }
    : undefined;
}

/**
 * The stylesheets that an app must import for a package: those that its README imports, else its
 * main one and that of its makers' theme package. Each is there to be imported from `app`.
 */
export function stylesheetsOf(
  pkg: Package,
  { app, readme, declarations }: { app: string; readme: string; declarations: string[] },
): string[] {
  const isOffered = (specifier: string): boolean => {
    const name = packageNameOf(specifier) ?? specifier;
    const holder = name === pkg.name ? pkg : installed(name, app);
    return !!holder && offeredSheets(holder).includes(specifier.slice(name.length + 1));
  };
  const named = new Set([...readme.matchAll(IMPORTED_SHEET)].map(([, specifier]) => specifier));
  const told = [...named].slice(0, 4 * MAX_SHEETS).filter(isOffered)
    // A README offers a source for Tailwind beside the built stylesheet, for those who use it.
    .filter((one, _, all) => all.length === 1 || !one.includes("tailwind"));
  if (told.length > 0) return told.slice(0, MAX_SHEETS);
  const scope = pkg.name.match(/^@[^/]+\//)?.[0];
  const peers = dependenciesOf({ peerDependencies: pkg.manifest.peerDependencies });
  const themes = [...new Set([...dependenciesOf(readPackageJson(app)), ...peers])]
    .filter((name) => scope && name.startsWith(scope) && THEME_PACKAGE.test(name))
    .flatMap((name) => name === pkg.name ? [] : installed(name, app) ?? []);
  // A package that exports its styles under this name means apps to import them.
  const exportsStyles = isRecord(pkg.manifest.exports) && "./styles.css" in pkg.manifest.exports;
  // Components that bring their own rules still need the variables that these use.
  const variables = isRecord(pkg.manifest.exports) &&
    offeredSheets(pkg).find((path) => VARIABLES.test(path));
  const own = !exportsStyles && loadsOwnStyles(pkg, declarations)
    ? variables && `${pkg.name}/${variables}`
    : mainSheet(pkg);
  return [own || [], ...themes.map((one) => mainSheet(one) ?? [])].flat().slice(0, MAX_SHEETS);
}
