import { realpathSync } from "node:fs";
import { join, posix } from "node:path";
import { UserError } from "../../../system/errors.ts";
import { isFile, portablePath, toPosix } from "../../../system/files/paths.ts";
import { readText } from "../../../system/files/read.ts";
import { linkedPackageLocator } from "../local/source_aliases.ts";
import type { EntryPoint, ReadComponents } from "../../../frameworks/typescript/modules.ts";
import { createCompiler } from "../../../frameworks/typescript/program.ts";
import {
  dependenciesOf,
  findInstalled,
  isLinked,
  readPackageJson,
  textOf,
} from "../../../project/packages.ts";
import { packageNameOf } from "../../../system/text/names.ts";
import { augmentationsOf } from "../local/augmentations.ts";
import { isFoundWithoutExports, subpathsOf } from "./entry_points.ts";
import { readLocalSource } from "../local/local_source.ts";
import {
  asExported,
  notesFromSubpackages,
  readPackageTokens,
  readShippedManifests,
} from "./package_extras.ts";
import { addDeepImports, requirementsOf } from "../requirements/requirements.ts";
import { extrasIn, type Package } from "../package_folder.ts";
import { readComponents, runtimesOf } from "../read_components.ts";
import { unreadFrameworkOfPackage, WHAT_ELSE_IS_READ } from "../../unread_frameworks.ts";
import { foldersOnDisk } from "../../../project/folders.ts";
import { ignoresExports } from "../../../project/tsconfig.ts";
import { readShippedDocs } from "../docs/shipped_docs.ts";
import { appOf, type Context, type Reading } from "../../source.ts";

/** The entry's ES module, if there is one, since the compiler can follow little of compiled CommonJS. */
function esModuleOf({ file }: EntryPoint, { folder, manifest }: Package): string {
  const [main, module] = [manifest.main, manifest.module]
    .map((path) => textOf(path) && posix.join(folder, path as string));
  if (!main || !module) return file;
  const twin = file === main
    ? module
    : posix.join(posix.dirname(module), posix.relative(posix.dirname(main), file));
  return isFile(twin) ? twin : file;
}

/** `specifier` is the package's name, or one subpath of it. `place` is its folder. */
export async function readPackage(
  specifier: string,
  place: string,
  context: Context,
): Promise<Reading> {
  const { root, touched } = context;
  const name = packageNameOf(specifier) ?? specifier;
  const folder = toPosix(realpathSync(place));
  const manifest = readPackageJson(folder) ?? {};
  const linked = isLinked(folder);
  touched.add(join(place, "package.json"));

  const app = appOf(specifier, context);
  const compiler = createCompiler(app, linked ? linkedPackageLocator(folder, context) : undefined);
  const isInstalled = findInstalled(name, app) === place;
  const resolve = (one: string): string | undefined =>
    isInstalled ? compiler.resolve(one) : compiler.resolve(
      manifest.exports ? one : `.${one.slice(name.length)}/`.replace(/(?<=\w)\/$/, ""),
      folder,
    );
  // The project may import from a subpath that the package does not advertise.
  const written = (context.usageOf(specifier).specifiers ?? [])
    .filter((one) => one.startsWith(`${specifier}/`)).map((one) => one.slice(name.length + 1));
  const byFiles = !linked && !!manifest.exports && ignoresExports(foldersOnDisk(app), ".");
  const offered = specifier === name
    ? subpathsOf(folder, manifest, !!resolve(name))
      .filter((subpath) => !byFiles || isFoundWithoutExports(subpath, folder, manifest))
    : [specifier.slice(name.length + 1)];
  const subpaths = [...new Set([...offered, ...written])];
  const reachable = subpaths.flatMap((subpath): EntryPoint[] => {
    const one = subpath ? `${name}/${subpath}` : name;
    const file = resolve(one);
    return file ? [{ specifier: one, file, subpath }] : [];
  });
  const typed = reachable.filter(({ file }) => /\.[cm]?tsx?$/.test(file));
  // A workspace package that has not been built is read from its source.
  if (linked && typed.length === 0) {
    return await readLocalSource(portablePath(root, folder), context);
  }

  const pkg: Package = { name, folder, manifest, extras: extrasIn(folder) };
  const claimed = await readShippedManifests(pkg, (one) => !!resolve(one), context);
  const untyped = typed.length === 0 && claimed.length === 0
    ? reachable.filter(({ subpath }, index) => index === 0 || written.includes(subpath))
      .map((entry) => ({ ...entry, file: esModuleOf(entry, pkg) }))
    : [];
  const unread = unreadFrameworkOfPackage(manifest, runtimesOf(context.indexers));
  // A library of custom elements may wrap them for React, which is of no use to another framework's app.
  const ofApp = dependenciesOf(readPackageJson(app));
  const [react, ...others] = runtimesOf(context.indexers).map((one) => ofApp.includes(one));
  const lacksReact = !react && others.includes(true) && claimed.some((one) => one.customElement);
  const entries = unread
    ? []
    : [...typed, ...untyped].filter(({ subpath }) => !lacksReact || !/\breact\b/.test(subpath));
  context.progress(`Compiling ${name}`);
  const compile = (readsScripts: boolean): Promise<ReadComponents> =>
    readComponents(
      compiler,
      {
        entries,
        augmentations: augmentationsOf(context),
        readsScripts,
        source: specifier,
        packageFolder: folder,
        reporter: context,
      },
      context.indexers,
      { manifest: { ...manifest, devDependencies: undefined } },
    );
  let read = await compile(untyped.length > 0);
  // Its types may pass on all of a package that has none, whose scripts then give the names.
  const main = typed.find(({ specifier }) => specifier === name);
  const passesOnUntyped = main && read.modules[name]?.complete === false &&
    /^export \* from ["'][^.]/m.test(readText(main.file));
  if (passesOnUntyped) {
    read = await compile(true);
    read.modules[name].complete = false;
  }
  const { components, modules, declaredIn, files } = read;
  addDeepImports(pkg, read, resolve);
  const extras = pkg.extras.map((path) => join(folder, path));
  for (const file of [...files, ...extras]) touched.add(file);
  for (const [component, file] of [...declaredIn, ...read.functions ?? []]) {
    if (isLinked(file)) component.file = portablePath(root, file);
  }
  if (untyped.length > 0 && components.length > 0) {
    context.warn(
      `${name} ships no types, so its props are mostly unknown. If @types/${
        name.replace(/^@(.*)\//, "$1__")
      } exists, install it.`,
    );
  }

  const subjects = [
    ...components,
    ...claimed.filter((entry) => entry.customElement).map((entry) => ({
      ...entry,
      import: entry.import!,
      status: "current" as const,
      parts: [],
    })),
  ];
  const docs = readShippedDocs(
    { folder, files: extras, components: subjects, source: specifier },
    context,
  );
  const shipped = readPackageTokens(pkg, context).map((one) => asExported(one, modules[name]));
  const tokens = shipped.length > 0 ? shipped : read.typedTokens ?? [];
  if (unread && claimed.length === 0) {
    const cause = `it is a library for ${unread}, whose components dsx does not read`;
    if (tokens.length === 0) {
      throw new UserError(`Cannot index ${specifier}: ${cause}`, { hint: WHAT_ELSE_IS_READ });
    }
    context.warn(`${specifier}: only its tokens are taken, since ${cause}.`);
  }
  const functions = [...read.functions?.keys() ?? []];
  const hasHooks = functions.some(({ kind }) => kind === "hook");
  if (components.length + claimed.length + tokens.length === 0 && !hasHooks) {
    throw new UserError(
      `Cannot index ${specifier}: ${
        entries.length > 0
          ? "it exports no components"
          : "it has no entry point that can be imported"
      }`,
      {
        hint: "Check that it is the package that holds the components, and that it is built.",
      },
    );
  }
  return {
    record: { id: specifier, kind: "package", version: textOf(manifest.version) },
    name,
    components,
    functions,
    types: read.types,
    requirements: requirementsOf(pkg, read, { source: specifier, app }),
    modules,
    entries: [...claimed, ...docs.entries, ...notesFromSubpackages(declaredIn, folder)],
    tokens,
    guides: docs.guides,
  };
}
