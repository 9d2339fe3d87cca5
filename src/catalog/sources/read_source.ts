import { readdirSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { closest } from "../../system/text/closest.ts";
import { UserError } from "../../system/errors.ts";
import { isFile, isFolder, isInside, portablePath, toPosix } from "../../system/files/paths.ts";
import { fingerprintOf } from "../changes/freshness.ts";
import {
  dependenciesOf,
  findInstalled,
  isLinked,
  readPackageJson,
  textOf,
} from "../../project/packages.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { isLlmsText, readLlmsFile, readLlmsUrl } from "./llms_text.ts";
import { withElementImports } from "./manifests/element_imports.ts";
import { openFile, openUrl } from "./manifests/documents.ts";
import { formatOf, readDocument } from "./manifests/formats.ts";
import { STYLESHEET_FILE } from "../../theme/css/stylesheet_file.ts";
import { isTailwindConfig } from "../../theme/theme_names.ts";
import { readTokensAt } from "./project_theme.ts";
import { packageAround, repositoryAround } from "../../project/locate.ts";
import { isShadcnConfig, shadcnProjectIn } from "../../project/shadcn.ts";
import { appOf, type Context, type Reading } from "../source.ts";
import { unreadFrameworkIn, WHAT_ELSE_IS_READ } from "../unread_frameworks.ts";
import { packageAliases } from "../../project/aliases.ts";
import { foldersOnDisk } from "../../project/folders.ts";
import { nameOfPlaces, placesOf } from "../../system/files/places.ts";
import { workspacePackages } from "../../project/workspaces.ts";

// These two load TypeScript, which a manifest does not need.
const readPackage = async (specifier: string, folder: string, context: Context): Promise<Reading> =>
  await (await import("./packages/npm_package.ts")).readPackage(specifier, folder, context);
const readLocal = async (path: string, context: Context): Promise<Reading> =>
  await (await import("./local/local_source.ts")).readLocalSource(
    portablePath(context.root, path),
    context,
  );

const MANIFESTS = [
  "manifests/components.json",
  "components.json",
  "registry.json",
  "custom-elements.json",
];

export const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);

async function readShadcn(folder: string, context: Context): Promise<Reading> {
  const project = shadcnProjectIn(folder)!;
  if (project.folder) return await readLocal(project.folder, context);
  throw new UserError(
    `Cannot index ${
      join(folder, "components.json")
    }: there is no folder for its alias ${project.alias}`,
    {
      hint: "Add a component first, or name the folder: dsx index FOLDER",
    },
  );
}

async function readFile(path: string, context: Context): Promise<Reading> {
  const id = portablePath(context.root, path);
  if (STYLESHEET_FILE.test(path) || /\.json5$/i.test(path) || isTailwindConfig(path)) {
    return { record: { id, kind: "theme" }, tokens: readTokensAt(path, context) };
  }
  if (isLlmsText(path)) return await readLlmsFile(path, id, context);
  if (/\.([cm]?[jt]sx?|mdx?)$/i.test(path)) return await readLocal(path, context);
  if (basename(path) === "package.json") return await readFolder(dirname(path), context);
  const document = await openFile(path, id, context.touched);
  if (basename(path) === "components.json" && isShadcnConfig(document.data)) {
    return await readShadcn(dirname(path), context);
  }
  return withElementImports(await readDocument(document, context), path, context);
}

/** Whether the project imports the package in `folder` from outside, and its source is there. */
function isOffered(folder: string, context: Context): boolean {
  const { usedIn = ".", specifiers = [] } = context.usageOf(portablePath(context.root, folder));
  const { exports, main, types } = readPackageJson(folder) ?? {};
  const hasSource = !(exports ?? main ?? types) ||
    packageAliases(foldersOnDisk(folder), ".").length > 0;
  return specifiers.length > 0 && !isInside(folder, resolve(context.root, usedIn)) && hasSource;
}

async function readFolder(folder: string, context: Context): Promise<Reading> {
  const manifest = readPackageJson(folder);
  const name = textOf(manifest?.name);
  const shadcn = shadcnProjectIn(folder);
  // A package that others import offers all its components, not only those that shadcn added.
  const isShared = !!name && isLinked(`${folder}/`) && !manifest?.customElements &&
    (!!shadcn?.alias.startsWith(`${name}/`) || isOffered(folder, context));
  if (isShared) return await readLocal(folder, context);
  if (shadcn) return await readShadcn(folder, context);
  const isPackage = name &&
    (manifest?.exports ?? manifest?.main ?? manifest?.types ?? manifest?.customElements);
  if (
    isPackage &&
    (!isLinked(`${folder}/`) || manifest?.customElements ||
      !isFolder(join(folder, "src")) && folder !== context.root)
  ) {
    const reading = await readPackage(name, folder, context);
    const isByName = reading.record.kind !== "package" ||
      findInstalled(name, context.root) === folder;
    return isByName ? reading : withId(reading, portablePath(context.root, folder));
  }
  for (const path of MANIFESTS.map((file) => join(folder, file)).filter(isFile)) {
    const document = await openFile(path, portablePath(context.root, path), context.touched);
    if (formatOf(document.data, context) || path.endsWith(join(MANIFESTS[0]))) {
      return await readFile(path, context);
    }
  }
  if (isFile(join(folder, "iframe.html"))) {
    throw new UserError(
      `Cannot index ${folder}: this Storybook was built without manifests/components.json`,
      {
        hint:
          "Turn on `features: { componentsManifest: true }` in .storybook/main, and build it again.",
      },
    );
  }
  const resolvers = readdirSync(folder).filter((file) => file.endsWith("resolver.json"));
  if (resolvers.length === 1) return await readFile(join(folder, resolvers[0]), context);
  return await readLocal(folder, context);
}

/** The same reading under another id. */
function withId(reading: Reading, id: string): Reading {
  const old = reading.record.id;
  for (const component of reading.components ?? []) component.sources = [id];
  for (const callable of reading.functions ?? []) callable.sources = [id];
  const { tokens = [], guides = [], types = [], requirements = [] } = reading;
  for (const one of [...tokens, ...guides, ...types, ...requirements]) {
    if (one.source === old) one.source = id;
  }
  return { ...reading, record: { ...reading.record, id } };
}

function notFound(source: string, root: string): UserError {
  const name = /^[@\w]/.test(source) && !/\.(json|css|[jt]sx?)$/.test(source) &&
    packageNameOf(source);
  const known = dependenciesOf(readPackageJson(root));
  if (!name || name !== source && !name.startsWith("@") && !known.includes(name)) {
    return new UserError(`Cannot index ${source}: there is no such file or folder`, {
      hint: "Check the path.",
    });
  }
  const meant = known.includes(name) ? undefined : closest(name, known);
  const advice = isFile(join(root, ".pnp.cjs"))
    ? "Yarn Plug'n'Play keeps packages in archives: set nodeLinker to node-modules."
    : `If it is a package, install it first: npm install ${known.includes(name) ? "" : name}`
      .trim();
  return new UserError(
    `Cannot index ${source}: it is not an installed package, a file or a folder`,
    {
      hint: meant ? `Did you mean ${meant}?` : advice,
    },
  );
}

/** Reads a source outside the repository as a project of its own, so that no machine's path is stored. */
async function readDetached(path: string, context: Context): Promise<Reading> {
  const holder = dirname(path);
  const root = packageAround(isFolder(path) ? path : holder) ?? holder;
  const reading = await (isFile(path) ? readFile : readFolder)(path, {
    ...context,
    root,
    usageOf: () => ({}),
  });
  return { ...reading, record: { ...reading.record, detached: true } };
}

async function readAny(source: string, from: string, context: Context): Promise<Reading> {
  if (isUrl(source)) {
    if (!URL.canParse(source)) {
      throw new UserError("Cannot index a URL that is not valid", { hint: "Check the address." });
    }
    const url = new URL(source);
    if (isLlmsText(url.pathname)) return await readLlmsUrl(url, context);
    return await readDocument(await openUrl(url), context);
  }
  if (!source.trim()) {
    throw new UserError("Cannot index an empty name", {
      hint: "Check the variable that should hold it.",
    });
  }
  const path = resolve(from, source);
  const specifier = source.replace(/(?<=.)@[^/]*$/, "");
  const name = packageNameOf(specifier);
  const installed = name && !isAbsolute(source)
    ? [appOf(specifier, context), from, context.root].values()
      .map((folder) => findInstalled(name, folder)).find(Boolean)
    : undefined;
  const places = placesOf(source).map((place) => resolve(from, place));
  if (places.length > 1 && places.some((place) => isFile(place) || isFolder(place))) {
    const id = nameOfPlaces(places.map((place) => portablePath(context.root, place)));
    return await readLocal(resolve(context.root, id), context);
  }
  if (isFile(path) || isFolder(path)) {
    const repository = repositoryAround(context.root) ?? context.root;
    if (isAbsolute(source) && !isInside(repository, path) && !isInside(context.root, path)) {
      return await readDetached(path, context);
    }
    return await (isFile(path) ? readFile : readFolder)(path, context);
  }
  if (!installed) {
    const sibling = workspacePackages(context.root).get(specifier);
    if (sibling) return await readFolder(sibling, context);
    throw notFound(source, context.root);
  }
  const inner = join(installed, specifier.slice(name!.length));
  return await (isFile(inner) && /\.(json5?|s?css|less|txt)$/.test(inner)
    ? readFile(inner, context)
    : readPackage(specifier, installed, context));
}

/** Reads a package's name, a path from the folder `from`, or a URL, whatever kind it turns out to be. */
export async function readSource(source: string, from: string, context: Context): Promise<Reading> {
  const touched = new Set<string>();
  const reading = await readAny(source, from, { ...context, touched });
  for (const path of touched) context.touched.add(path);
  const { record, components, entries, tokens, guides, ontology } = reading;
  const hooks = record.kind === "package" ? reading.functions : [];
  if (
    !ontology &&
    ![hooks, components, entries, tokens, guides, reading.pages].some((list) => list?.length)
  ) {
    const unread = record.kind === "local" && unreadFrameworkIn(resolve(context.root, record.id));
    if (unread) {
      throw new UserError(`Cannot index ${record.id}: dsx does not read ${unread}`, {
        hint: WHAT_ELSE_IS_READ,
      });
    }
    throw new UserError(`Cannot index ${record.id}: it holds no components, tokens or guides`, {
      hint:
        "Name the package, the folder of components, or the manifest: dsx index --help lists the kinds.",
    });
  }
  if (!record.detached && (record.kind === "package" || record.kind === "local")) {
    const { usedIn, imports } = context.usageOf(record.id);
    Object.assign(record, { usedIn, imports });
  }
  const isOwn = (path: string): boolean =>
    isLinked(path) || record.kind !== "package" && record.kind !== "local";
  const inputs = [...touched].map((path) => portablePath(context.root, path)).filter((path) =>
    isOwn(`/${toPosix(path)}`)
  );
  if (inputs.length > 0 && !record.detached) {
    record.inputs = [...new Set(inputs)].sort();
    record.fingerprint = fingerprintOf(record, context.root);
  }
  return reading;
}
