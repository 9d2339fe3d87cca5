import { statSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { foldersOnDisk } from "../../../project/folders.ts";
import { messageOf } from "../../../system/errors.ts";
import { isFile, portablePath, resolveInside } from "../../../system/files/paths.ts";
import { readText, readTextIfPresent } from "../../../system/files/read.ts";
import {
  exportTargets,
  findInstalled,
  isRecord,
  packageHolding,
  type PackageJson,
  readPackageJson,
  textOf,
} from "../../../project/packages.ts";
import { notesFromPage } from "../docs/pages.ts";
import { foldName } from "../../../system/text/names.ts";
import { describeFrom, joinDocs } from "../../../model/prose.ts";
import type { Component, ModuleExports, Token } from "../../../model/catalog.ts";
import { tokensFromCss } from "../../../theme/css_tokens.ts";
import { libraryOf } from "../../../theme/scripts/libraries/libraries.ts";
import { isTokenPackage } from "../../../theme/theme_names.ts";
import { shippedTokens } from "../../../theme/scripts/shipped_tokens.ts";
import { extrasIn, type Package } from "../package_folder.ts";
import { readTokensAt } from "../project_theme.ts";
import { openFile } from "../manifests/documents.ts";
import { formatOf } from "../manifests/formats.ts";
import type { Entry } from "../../../model/entry.ts";
import type { Context } from "../../source.ts";

const MAX_STYLESHEET_BYTES = 1_000_000;
const MAX_STYLESHEETS = 24;

/** What the manifests in a package say. */
export async function readShippedManifests(
  { name, folder, manifest, extras }: Package,
  resolves: (specifier: string) => boolean,
  context: Context,
): Promise<Entry[]> {
  const shipped = (file: string): string | undefined =>
    extras.filter((path) => basename(path) === file).sort((a, b) => a.length - b.length)[0];
  const entriesAt = async (path: string | undefined): Promise<Entry[]> => {
    if (!path) return [];
    const document = await openFile(join(folder, path), name, context.touched);
    return (await formatOf(document.data, context)?.read(document, context))?.entries ?? [];
  };
  const isOffered = (specifier: string): boolean =>
    specifier.startsWith(`${name}/`) && !specifier.includes("/src/") && resolves(specifier);

  const entries: Entry[] = [];
  for (const reader of context.indexers.flatMap((indexer) => indexer.manifest ?? [])) {
    const declared = textOf((manifest as Record<string, unknown>)[reader.packageKey]);
    const path = declared && isFile(resolveInside(folder, declared))
      ? posix.normalize(declared)
      : shipped(reader.fileName);
    for (const entry of await entriesAt(path)) {
      const specifiers = reader.importPaths(entry.import ?? "", posix.dirname(path!))
        .map((one) => posix.join(name, one));
      entries.push({ ...entry, import: specifiers.find(isOffered) ?? name });
    }
  }
  const listed = await entriesAt(shipped("components.json"));
  return [...entries, ...listed.map((entry) => ({ ...entry, import: entry.import ?? name }))];
}

/** A barrel over many packages: each of them describes its component in its own package.json. */
export function notesFromSubpackages(files: Map<Component, string>, own: string): Entry[] {
  return [...files].flatMap(([component, file]): Entry[] => {
    const folder = packageHolding(file)?.folder;
    if (
      !folder || folder === own ||
      foldName(basename(folder).replace(/^react-|-react$/, "")) !== foldName(component.name)
    ) return [];
    const summary = describeFrom(textOf(readPackageJson(folder)?.description) ?? "").description;
    const page = notesFromPage(readTextIfPresent(join(folder, "README.md")) ?? "");
    const [description, other] = summary.split(" ").length > 5
      ? [summary, page.description]
      : [page.description, summary];
    return [{
      ...page,
      name: component.name,
      import: component.import,
      description,
      docs: joinDocs(other, page.docs),
      noteOnly: true,
    }];
  });
}

/** The stylesheets that set a package's default theme, and its plain dark one: the likeliest set first. */
function themeSheets(extras: string[], manifest: PackageJson, isTokenPackage: boolean): string[][] {
  const offered = [...exportTargets(manifest.exports), textOf(manifest.style) ?? ""].map((path) =>
    posix.normalize(path)
  );
  const stem = (path: string): string => basename(path).split(".")[0];
  const sheets = extras.filter((path) =>
    /(?<!\.(?:module|min|rtl|layer))\.css$/.test(path) &&
    !/internal|(^|\/)(src|test|cdn)\//i.test(path)
  );
  const isVariant = (path: string): boolean =>
    /contrast|dimmed|colorblind|tritanopia|rtl|compact|coarse|mobile/i.test(path);
  const named = sheets.filter((path) =>
    !isVariant(path) && (isTokenPackage || /token|variables|vars\b|themes?\b/i.test(path))
  );
  const general = sheets.filter((path) =>
    /^(styles?|index|main|base|global)$/.test(stem(path)) &&
    (offered.includes(path) || path.split("/").length <= 3)
  );
  const rank = (path: string): number =>
    /^(light|default|tokens|variables|theme|base)$/.test(stem(path))
      ? path.split("/").length
      : 50 + path.split("/").length;
  // A library whose components import their own CSS has a base beside them, or a bundle in its name.
  const ownWords = textOf(manifest.name)?.split(/[@/-]/) ?? [];
  const deeper = sheets.filter((path) =>
    /^(base|global|root)$/.test(stem(path)) || ownWords.includes(stem(path))
  );
  const byRank = (paths: string[]): string[] => paths.sort((a, b) => rank(a) - rank(b));
  const bundles = [...general, ...byRank(deeper)].filter((path) => !named.includes(path));
  return [byRank(named).slice(0, MAX_STYLESHEETS), bundles.slice(0, 1)];
}

/** A package that may hold tokens, and its folder. */
type Holder = [name: string, folder: string];

function inStylesheets([name, folder]: Holder, pkg: Package): Token[] {
  const extras = name === pkg.name ? pkg.extras : extrasIn(folder);
  for (const sheets of themeSheets(extras, readPackageJson(folder) ?? {}, isTokenPackage(name))) {
    const paths = sheets.map((path) => join(folder, path)).filter((path) =>
      statSync(path).size < MAX_STYLESHEET_BYTES
    );
    const tokens = tokensFromCss(paths.map((path) => ({
      source: pkg.name,
      text: readText(path),
      dark: /\bdark\b/.test(basename(path)),
    })));
    if (tokens.length > 0) return tokens;
  }
  return [];
}

/**
 * The tokens of a package, or else of the token package that its makers ship it with. Constants and
 * token files count only where there are no custom properties, which they would repeat.
 */
export function readPackageTokens(pkg: Package, context: Context): Token[] {
  const { root } = context;
  const scope = pkg.name.match(/^@[^/]+\//)?.[0] ?? `${pkg.name}-`;
  const siblings = Object.keys(isRecord(pkg.manifest.dependencies) ? pkg.manifest.dependencies : {})
    .filter((name) => name.startsWith(scope) && isTokenPackage(name) && !libraryOf(name))
    .flatMap((name): Holder[] => {
      const folder = findInstalled(name, pkg.folder);
      return folder ? [[name, folder]] : [];
    });
  const own: Holder = [pkg.name, pkg.folder];
  const inScripts = ([name, folder]: Holder): Token[] =>
    shippedTokens(name, portablePath(root, folder), isTokenPackage(name), foldersOnDisk(root));
  const inFiles = ([name, folder]: Holder): Token[] =>
    isTokenPackage(name) ? readTokensAt(folder, context) : [];
  function first(
    read: (holder: Holder) => Token[],
    holders = [own, ...siblings],
  ): Token[] | undefined {
    for (const holder of holders) {
      try {
        const tokens = read(holder);
        if (tokens.length > 0) return tokens.map((token) => ({ ...token, source: pkg.name }));
      } catch (error) {
        context.warn(`${holder[0]}: left out its tokens (${messageOf(error)})`);
      }
    }
  }
  const properties = first((holder) => inStylesheets(holder, pkg));
  if (libraryOf(pkg.name)) return [...first(inScripts, [own]) ?? [], ...properties ?? []];
  return properties ?? first(inScripts) ?? first(inFiles) ?? [];
}

/**
 * A constant of a package, as its users can write it: not at all if only its token package exports
 * that, and through the hook if it is a default theme, which the app may have replaced.
 */
export function asExported(token: Token, main: ModuleExports | undefined): Token {
  const { constant, ...others } = token.written ?? {};
  if (!constant || !main?.complete || main.names.length === 0) return token;
  const [root] = constant.split(/[.[]/);
  const theme = /^default_?theme$/i.test(root) && main.names.includes("useTheme") &&
    constant.replace(root, "theme");
  if (theme) return { ...token, written: { ...others, theme } };
  return main.names.includes(root) ? token : { ...token, written: others };
}
