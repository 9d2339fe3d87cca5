import { basename, dirname, join, resolve } from "node:path";
import {
  findUpward,
  isFile,
  isInside,
  portablePath,
  toPosix,
} from "../../../system/files/paths.ts";
import { type Aliases, aliasesFor, packageAliases, specifierFor } from "../../aliases.ts";
import { type EntryPoint, readModules } from "../../../frameworks/typescript/modules.ts";
import { createCompiler } from "../../../frameworks/typescript/program.ts";
import { readPackageJson, textOf } from "../../../project/packages.ts";
import { filesIn, isStoryFile } from "../../local_files.ts";
import { augmentationsOf } from "./augmentations.ts";
import { readThemeFiles, themeFilesOf } from "../project_theme.ts";
import { shadcnProjectIn } from "../../../project/shadcn.ts";
import { readShippedDocs } from "../docs/shipped_docs.ts";
import type { Context, Reading } from "../../source.ts";

/** What is in these is no part of the system, unless a barrel exports it. */
const PRIVATE_PATH =
  /(?:^|\/)(?:_[^/]*|internals?|private|examples?|demos?|tests?|fixtures|mocks?)\/|[.-](?:demos?|examples?)\.\w+$|\.(?:config|fixture|mock)\.\w+$/;

/** Aliases of the project, and the names by which others import the package that holds `folder`. */
function aliasesAround(
  folder: string,
  { root, touched }: Context,
): { own: Aliases; offered: Aliases; name?: string; owner: string } {
  const owner = dirname(findUpward("package.json", folder) ?? join(root, "package.json"));
  const manifest = readPackageJson(owner) ?? {};
  const isLibrary = owner !== root && !isInside(owner, root) ||
    !!(manifest.exports ?? manifest.types ?? manifest.module);
  if (isLibrary) touched.add(join(owner, "package.json"));
  const shadcn = shadcnProjectIn(root);
  if (shadcn) touched.add(join(root, "components.json"));
  const configured = shadcn?.folder
    ? { [`${shadcn.alias}/*`]: [toPosix(join(shadcn.folder, "*"))] }
    : {};
  const project = { ...configured, ...aliasesFor(root, touched) };
  const published = isLibrary ? packageAliases(owner, manifest) : {};
  return {
    own: { ...project, ...aliasesFor(folder, touched), ...published },
    owner,
    offered: { ...project, ...published },
    name: isLibrary ? textOf(manifest.name) : undefined,
  };
}

/** A folder of source, or one file of it, with the stories, pages and theme that go with it. */
export function readLocalSource(id: string, context: Context): Reading {
  const { root, touched } = context;
  const place = resolve(root, id);
  const folder = isFile(place) ? dirname(place) : place;
  const files = filesIn(place).map(toPosix);
  const { own, offered, name, owner } = aliasesAround(folder, context);
  const rank = (file: string): number =>
    /^index\./.test(basename(file)) ? file.split("/").length : Infinity;
  const entries = files.filter((file) => {
    const path = `/${portablePath(folder, file)}`;
    return /\.[cm]?[jt]sx?$/.test(file) && !isStoryFile(path) && !PRIVATE_PATH.test(path);
  }).sort((a, b) => rank(a) === rank(b) ? 0 : rank(a) - rank(b)).map((file): EntryPoint => ({
    file,
    specifier: specifierFor(file, offered, root),
    subpath: portablePath(folder, dirname(file)),
  }));

  context.progress(`Compiling ${id}`);
  const compiled = createCompiler(root, own).compile([
    ...entries.map(({ file }) => file),
    ...augmentationsOf(undefined, context),
  ]);
  for (const file of [...files, ...compiled.files]) touched.add(file);
  for (const file of compiled.unparsed) {
    context.warn(
      `${portablePath(root, file)} has a syntax error, so its components may be incomplete`,
    );
  }
  const exported = readModules(compiled, entries, id, context);
  for (const [component, file] of exported.files) {
    if (compiled.unparsed.includes(file)) component.propsComplete = component.partsComplete = false;
    const isOwn = !file.includes("/node_modules/");
    component.file = portablePath(
      root,
      isOwn ? file : entries.find(({ specifier }) => specifier === component.import)!.file,
    );
  }
  const { components, modules } = exported;
  const barrel = name && offered[name]?.[0];
  if (barrel && !isInside(folder, barrel) && components.some((one) => one.import.startsWith("."))) {
    context.warn(
      `${id} does not hold the entry of ${name}, so imports are given as paths. ` +
        `For them as its users write them: dsx index ${portablePath(root, dirname(barrel))}`,
    );
  }
  const themeFiles = files.filter((file) => /(?<!\.module)\.css$|\.json$/.test(file));
  return {
    record: { id, kind: "local" },
    name: name ?? (id === "." ? textOf(readPackageJson(root)?.name) : undefined),
    components,
    modules,
    tokens: readThemeFiles(
      [...components.length > 0 ? [owner, root].flatMap(themeFilesOf) : [], ...themeFiles],
      context,
    ),
    ...readShippedDocs({ folder, files, components, source: id }, context),
  };
}
