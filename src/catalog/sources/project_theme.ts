import { join } from "node:path";
import type { SourceRecord, Token } from "../../model/catalog.ts";
import { filesOnDisk } from "../../project/files.ts";
import { asObject, asStrings, Folders } from "../../project/folders.ts";
import { Resolver } from "../../project/resolver.ts";
import { loadSettings } from "../../project/settings.ts";
import { readJson } from "../../system/data/json.ts";
import { UserError } from "../../system/errors.ts";
import { portablePath } from "../../system/files/paths.ts";
import { readProjectTokens } from "../../theme/project_tokens.ts";
import { fingerprintOf } from "../changes/freshness.ts";
import type { Context, Reading } from "../source.ts";
import { tokensFromDtcg } from "./manifests/dtcg.ts";

/** The kind of the source that holds the project's theme, where no folder of components brings it. */
export const PROJECT_THEME = "project-theme";

/** `check.stylesheets` of dsx.json. `check` says what is wrong with its section, if anything is. */
function stylesheetSettings(
  { root, touched }: Context,
): { stylesheets?: string[]; folder?: string } {
  const { sections, path, folder } = loadSettings(root);
  const { stylesheets } = asObject(sections.check);
  if (!path || !stylesheets) return {};
  touched.add(path);
  return { stylesheets: asStrings(stylesheets), folder };
}

/** The tokens in stylesheets, Tailwind configs and DTCG files, and in the themes of `packageFolders`. */
export function readThemeFiles(
  files: string[],
  context: Context,
  packageFolders: string[] = [],
): Token[] {
  const { root, touched, watched } = context;
  const fromRoot = (path: string): string => portablePath(root, path);
  const disk = filesOnDisk(root);
  const folders = new Folders({
    ...disk,
    read(path) {
      // Any stylesheet that was looked at could come to hold tokens.
      watched.add(join(root, path));
      return disk.read(path);
    },
  });
  const documents = files.filter((path) => path.endsWith(".json"));
  const theme = readProjectTokens(
    packageFolders.map(fromRoot),
    files.filter((path) => !documents.includes(path)).map(fromRoot),
    {
      folders,
      resolver: new Resolver(folders),
      settings: packageFolders.length > 0 ? stylesheetSettings(context) : {},
      catalogTokens: [],
    },
  );
  for (const path of [...theme.files.map((path) => join(root, path)), ...documents]) {
    touched.add(path);
  }
  for (const problem of theme.problems) context.warn(`${problem}, so its tokens are left out`);
  if (documents.length === 0) return theme.tokens;
  const data = documents.map((path) => readJson(path));
  return [...theme.tokens, ...tokensFromDtcg(data, fromRoot(documents[0]), context)];
}

/** The theme of the project itself, named after its first file. Undefined if it has no files. */
export function readProjectTheme(context: Context): Reading | undefined {
  const { root } = context;
  const touched = new Set<string>();
  const tokens = readThemeFiles([], { ...context, touched }, [root]);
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
  const known = new Set(readings.flatMap(({ tokens = [] }) => tokens.map(({ name }) => name)));
  try {
    const theme = readProjectTheme(context);
    return theme?.tokens?.some(({ name, written }) => written || !known.has(name)) ? [theme] : [];
  } catch (error) {
    // Nobody asked for this source, so it does not stop the others.
    if (!(error instanceof UserError)) throw error;
    context.warn(`${error.message}, so the project's own tokens are left out`);
    return [];
  }
}
