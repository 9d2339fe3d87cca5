import { basename, dirname, resolve } from "node:path";
import { isFile, isInside, portablePath, toPosix } from "../../../system/files/paths.ts";
import type { EntryPoint } from "../../../frameworks/typescript/modules.ts";
import { createCompiler } from "../../../frameworks/typescript/program.ts";
import { readPackageJson, textOf } from "../../../project/packages.ts";
import { filesIn, isStoryFile } from "../../local_files.ts";
import { augmentationsOf } from "./augmentations.ts";
import { readThemeFiles } from "../project_theme.ts";
import { sourceAliases } from "./source_aliases.ts";
import { mayExportComponents, readComponents } from "../read_components.ts";
import { readShippedDocs } from "../docs/shipped_docs.ts";
import type { Context, Reading } from "../../source.ts";

/** Files at these paths are no entry points; a barrel may still export their components. */
const PRIVATE_PATH =
  /(?:^|\/)(?:_[^/]*|internals?|private|examples?|demos?|tests?|fixtures|mocks?)\/|[.-](?:demos?|examples?)\.\w+$|\.(?:config|fixture|mock)\.\w+$/;

/** A folder of source, or one file of it, with the stories, pages and theme that go with it. */
export async function readLocalSource(id: string, context: Context): Promise<Reading> {
  const { root, touched } = context;
  const place = resolve(root, id);
  const folder = isFile(place) ? dirname(place) : place;
  const files = filesIn(place, root, context.watched).map(toPosix);
  const { owner, name, entry, locate, missingConfigs, specifierFor } = sourceAliases(
    folder,
    context,
  );
  const rank = (file: string): number =>
    /^index\./.test(basename(file)) ? file.split("/").length : Infinity;
  const entries = files.filter((file) => {
    const path = `/${portablePath(folder, file)}`;
    return mayExportComponents(file, context.indexers) && !isStoryFile(path) &&
      !PRIVATE_PATH.test(path);
  }).sort((a, b) => rank(a) === rank(b) ? 0 : rank(a) - rank(b)).map((file): EntryPoint => ({
    file,
    specifier: specifierFor(file),
    subpath: portablePath(folder, dirname(file)),
  }));

  context.progress(`Compiling ${id}`);
  const compiled = await readComponents(createCompiler(root, locate), {
    entries,
    augmentations: augmentationsOf(undefined, context),
    source: id,
    reporter: context,
  }, context.indexers);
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
  const { components, modules } = compiled;
  const hasPathImports = components.some((one) => one.import.startsWith("."));
  if (hasPathImports && missingConfigs.length > 0) {
    context.warn(
      `The tsconfig extends ${
        missingConfigs[0]
      }, which is not there, so imports are given as paths. ` +
        "If it defines aliases, install the dependencies and index again.",
    );
  }
  if (hasPathImports && entry && !isInside(folder, entry)) {
    context.warn(
      `${id} does not hold the entry of ${name}, so imports are given as paths. ` +
        `For them as its users write them: dsx index ${portablePath(root, dirname(entry))}`,
    );
  }
  const themeFiles = files.filter((file) => /(?<!\.module)\.css$|\.json$/.test(file));
  return {
    record: { id, kind: "local" },
    name: name ?? (id === "." ? textOf(readPackageJson(root)?.name) : undefined),
    components,
    modules,
    tokens: readThemeFiles(
      themeFiles,
      context,
      components.length > 0 ? [owner, root] : [],
    ),
    ...readShippedDocs({ folder, files, components, source: id }, context),
  };
}
