import { realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isFile, isInside, portablePath, toPosix } from "../../../system/files/paths.ts";
import type { EntryPoint, ReadComponents } from "../../../frameworks/typescript/modules.ts";
import { createCompiler } from "../../../frameworks/typescript/program.ts";
import { findInstalled, isLinked, readPackageJson, textOf } from "../../../project/packages.ts";
import { filesIn, isDocFile } from "../../local_files.ts";
import { augmentationsOf } from "./augmentations.ts";
import { readThemeOf, readTokensAt } from "../project_theme.ts";
import { sourceAliases } from "./source_aliases.ts";
import { entryFiles, withoutPieces } from "./entry_files.ts";
import { packageNameOf } from "../../../system/text/names.ts";
import { extrasIn } from "../package_folder.ts";
import { requirementsOf } from "../requirements/requirements.ts";
import { providersOf } from "../requirements/providers.ts";
import { readComponents } from "../read_components.ts";
import { notesElsewhere } from "../docs/docs_elsewhere.ts";
import { pagesAt, readShippedDocs } from "../docs/shipped_docs.ts";
import { folderAround, placesOf } from "../../../system/files/places.ts";
import { appOf, type Context, type Reading } from "../../source.ts";
import type { Requirement } from "../../../model/catalog.ts";

/** The required stylesheets that lie in other packages of the project, where a system keeps its tokens. */
function sheetsOfSiblings(requirements: Requirement[], owner: string, root: string): string[] {
  return requirements.filter(({ kind }) => kind === "stylesheet").flatMap(
    ({ import: specifier }) => {
      const name = packageNameOf(specifier);
      const place = name && findInstalled(name, owner);
      const file = place && join(realpathSync(place), specifier.slice(name.length));
      const isSibling = file && isLinked(file) && isInside(root, file) && !isInside(owner, file);
      return isSibling && isFile(file) ? [toPosix(file)] : [];
    },
  );
}

/** Drops what only the entry of the package `name` gives, and no file of the source. */
function keepPicked(read: ReadComponents, files: string[], name: string): void {
  read.components = read.components.filter((one) =>
    one.import !== name || one.alsoFrom?.length || files.includes(read.declaredIn.get(one)!)
  );
  read.functions = new Map(
    [...read.functions ?? []].filter(([one, file]) => one.import !== name || files.includes(file)),
  );
}

/** A folder of source, or one file of it, with the stories, pages and theme that go with it. */
export async function readLocalSource(id: string, context: Context): Promise<Reading> {
  const { root, touched } = context;
  const places = placesOf(id).map((place) => resolve(root, place));
  const folder = places.length > 1 || isFile(places[0])
    ? resolve(folderAround(places.map(toPosix)))
    : places[0];
  const files = places.flatMap((place) => filesIn(place, root, context.watched)).map(toPosix);
  const usage = context.usageOf(id);
  const aliases = sourceAliases(folder, places, usage, context);
  const { owner, name, entry, missingConfigs } = aliases;
  const compile = async (entries: EntryPoint[]): Promise<ReadComponents> =>
    await readComponents(
      createCompiler(appOf(id, context), aliases.locate),
      {
        entries,
        augmentations: augmentationsOf(context),
        specifierFor: aliases.specifierFor,
        source: id,
        reporter: context,
      },
      context.indexers,
      { manifest: readPackageJson(owner), files },
    );

  context.progress(`Compiling ${id}`);
  // Files that are picked from a package are still imported through its entry.
  const isBehindEntry = name && entry && !files.includes(entry) && usage.specifiers?.includes(name);
  const entries = [
    ...isBehindEntry ? [{ file: entry, specifier: name, subpath: "" }] : [],
    ...entryFiles(files, folder, aliases, context),
  ];
  // A library's users can import only what its manifest names.
  const named = aliases.isClosed ? entries.filter(({ file }) => aliases.publicName(file)) : [];
  const offered = named.length > 0 ? await compile(named) : undefined;
  const compiled = offered?.components.length
    ? offered
    : await compile(withoutPieces(entries, usage, context));
  if (isBehindEntry) keepPicked(compiled, files, name);
  for (const file of [...files, ...compiled.files]) touched.add(file);
  for (const file of compiled.unparsed) {
    context.warn(
      `${portablePath(root, file)} has a syntax error, so its components may be incomplete`,
    );
  }
  for (const [component, file] of compiled.declaredIn) {
    if (compiled.unparsed.includes(file)) component.propsComplete = component.partsComplete = false;
    const isOwn = !file.includes("/node_modules/");
    component.file = portablePath(
      root,
      isOwn ? file : entries.find(({ specifier }) => specifier === component.import)!.file,
    );
  }
  for (const [callable, file] of compiled.functions ?? []) {
    if (isLinked(file)) callable.file = portablePath(root, file);
  }
  for (const [type, file] of aliases.isClosed ? [] : compiled.unexportedIn ?? []) {
    if (isLinked(file) && isInside(root, file)) type.import = aliases.specifierFor(file);
  }
  const { components, modules, types } = compiled;
  const hasPathImports = components.some((one) => one.import.startsWith("."));
  if (hasPathImports && missingConfigs.length > 0) {
    context.warn(
      `The tsconfig extends ${
        missingConfigs[0]
      }, which is not there, so imports are given as paths. ` +
        "If it defines aliases, install the dependencies and index again.",
    );
  }
  // A folder that the package's own code builds with need not be what it publishes.
  if (hasPathImports && entry && !isInside(folder, entry) && !usage.specifiers?.length) {
    context.warn(
      `${id} does not hold the entry of ${name}, so imports are given as paths. ` +
        `For them as its users write them: dsx index ${portablePath(root, dirname(entry))}`,
    );
  }
  // A library that is imported by its name has the needs of any package.
  const library = name && components.some((one) => packageNameOf(one.import) === name) &&
    { name, folder: owner, manifest: readPackageJson(owner) ?? {}, extras: extrasIn(owner) };
  // A task's prompt is no manual, and would reach the agents that are tried on it.
  const manuals = files.filter((file) => !/(?:^|\/)prompt\.md$/i.test(file));
  const docs = readShippedDocs({ folder, files: manuals, components, source: id }, context);
  const requirements = library
    ? requirementsOf(library, compiled, { source: id, app: appOf(id, context) })
    : providersOf({ source: id, name: name ?? "", components, modules });
  const sheets = [
    ...files.filter((file) => /(?<!\.module)\.css$/.test(file)),
    ...sheetsOfSiblings(requirements, owner, root),
  ];
  return {
    record: { id, kind: "local" },
    name: name ?? (id === "." ? textOf(readPackageJson(root)?.name) : undefined),
    components,
    functions: [...compiled.functions?.keys() ?? []],
    types,
    requirements,
    modules,
    tokens: components.length > 0
      ? readThemeOf([owner, root], sheets, context)
      : places.flatMap((place) => readTokensAt(place, context)),
    ...docs,
    entries: [...docs.entries, ...notesElsewhere({ places, components, source: id }, context)],
    pages: components.length === 0 ? pagesAt(folder, files.filter(isDocFile)) : undefined,
  };
}
