import { join, posix } from "node:path";
import type { SourceRecord, Token } from "../../model/catalog.ts";
import { filesOnDisk } from "../../project/files.ts";
import { asObject, asStrings, Folders, foldersOnDisk } from "../../project/folders.ts";
import { Resolver } from "../../project/resolver.ts";
import { loadSettings } from "../../project/settings.ts";
import { filesUnder, WHOLE_PACKAGE } from "../../project/walk.ts";
import { remember } from "../../system/collections/remember.ts";
import { UserError } from "../../system/errors.ts";
import { isFile, portablePath } from "../../system/files/paths.ts";
import { ProjectTokens } from "../../theme/project_tokens.ts";
import type { ReadTokens, ThemeSources } from "../../theme/theme_sources.ts";
import { mayHoldTokens } from "../../theme/themed_packages.ts";
import { fingerprintOf } from "../changes/freshness.ts";
import type { Context, Reading } from "../source.ts";

/** The kind of the source that holds the project's theme, where no folder of components brings it. */
export const PROJECT_THEME = "project-theme";

/** `check.stylesheets` of dsx.json. `check` says what is wrong with its section, if anything is. */
export function stylesheetSettings(
  { root, touched }: Context,
): { stylesheets?: string[]; folder?: string } {
  const { sections, path, folder } = loadSettings(root);
  const { stylesheets } = asObject(sections.check);
  if (!path || !stylesheets) return {};
  touched.add(path);
  return { stylesheets: asStrings(stylesheets), folder };
}

/** A build's sources share one reader, since each may bring the same theme. */
const readers = new WeakMap<Set<string>, Map<string, ProjectTokens>>();

/** The project's files. Any that is looked at could come to hold tokens, so it is watched. */
export function watchedFolders({ root, watched }: Context): Folders {
  const disk = filesOnDisk(root);
  return new Folders({
    ...disk,
    read(path) {
      watched.add(join(root, path));
      return disk.read(path);
    },
  });
}

function readerOf(context: Context, settings: ThemeSources["settings"]): ProjectTokens {
  const key = JSON.stringify([context.root, settings]);
  return remember(remember(readers, context.watched, () => new Map()), key, () => {
    const folders = watchedFolders(context);
    return new ProjectTokens({
      folders,
      resolver: new Resolver(folders),
      settings,
      catalogTokens: [],
    });
  });
}

function reported({ tokens, files, warnings }: ReadTokens, context: Context): Token[] {
  for (const path of files) context.touched.add(join(context.root, path));
  for (const warning of warnings) context.warn(warning);
  return tokens;
}

/** The tokens in a file, or in the files of a folder, of whatever kind they are. */
export function readTokensAt(place: string, context: Context): Token[] {
  const path = portablePath(context.root, place);
  const folders = foldersOnDisk(context.root);
  // A generated folder that git ignores file by file was still asked for by name.
  const kept = isFile(place) ? [path] : filesUnder(folders, path, mayHoldTokens);
  const files = kept.length > 0 ? kept : filesUnder(folders, path, mayHoldTokens, WHOLE_PACKAGE);
  const top = isFile(place) ? posix.dirname(path) : path;
  return reported(readerOf(context, {}).ofFiles(files, top), context);
}

/** The themes of the packages in `folders` and around them, with the stylesheets in `sheets`. */
export function readThemeOf(folders: string[], sheets: string[], context: Context): Token[] {
  const fromRoot = (path: string): string => portablePath(context.root, path);
  const reader = readerOf(context, stylesheetSettings(context));
  return reported(reader.ofPackages(folders.map(fromRoot), sheets.map(fromRoot)), context);
}

/** The theme of the project itself, named after its first file. Undefined if it has no files. */
export function readProjectTheme(context: Context): Reading | undefined {
  const { root } = context;
  const touched = new Set<string>();
  const tokens = readThemeOf([root], [], { ...context, touched });
  // A theme that comes whole from an installed stylesheet has no file of the project's but this.
  if (tokens.length > 0 && touched.size === 0) touched.add(join(root, "package.json"));
  for (const path of touched) context.touched.add(path);
  const inputs = [...touched].map((path) => portablePath(root, path));
  const id = inputs.find((path) => !path.endsWith(".json")) ?? (tokens.length > 0 && inputs[0]);
  if (!id) return undefined;
  const record: SourceRecord = { id, kind: PROJECT_THEME, inputs: inputs.sort(), implied: true };
  return { record: { ...record, fingerprint: fingerprintOf(record, root) }, tokens };
}

/** The project's theme, if `check` would recommend tokens from it that `readings` lack. */
export function missingProjectTheme(readings: Reading[], context: Context): Reading[] {
  const systems = readings.filter(({ components, entries }) =>
    components?.length || entries?.length
  );
  const bringsTheme = ({ record, components }: Reading): boolean =>
    record.kind === "local" && !record.detached && !!components?.length;
  if (systems.length === 0 || systems.some(bringsTheme)) return [];
  const known = new Map(
    readings.flatMap(({ tokens = [] }) => tokens.map(({ name, value }) => [name, value])),
  );
  try {
    const theme = readProjectTheme(context);
    return theme?.tokens?.some(({ name, value, written }) => written || known.get(name) !== value)
      ? [theme]
      : [];
  } catch (error) {
    // Nobody asked for this source, so it does not stop the others.
    if (!(error instanceof UserError)) throw error;
    context.warn(`${error.message}, so the project's own tokens are left out`);
    return [];
  }
}
