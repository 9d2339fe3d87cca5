// The reader is our own: Terrazzo 2.7 misses Tokens Studio's older form and its modifiers, and
// Style Dictionary 5 would add 2.3 MB for two of the four formats.
import { posix } from "node:path";
import type { Folders } from "../../project/folders.ts";
import { plainData } from "../../syntax/plain_data.ts";
import { readScript } from "../../syntax/script.ts";
import { Tracer } from "../../syntax/tracer.ts";
import { parseJson } from "../../system/data/json.ts";
import { messageOf, UserError } from "../../system/errors.ts";
import { folderAround } from "../../system/files/places.ts";
import type { ReadTokens } from "../theme_sources.ts";
import { listTokens, warningsAbout } from "./list_tokens.ts";
import { isResolver, resolverSets } from "./resolver_sets.ts";
import { setsByMode, type TokenFile } from "./token_sets.ts";
import { tokensIn } from "./token_tree.ts";

export const TOKEN_DOCUMENT = /\.(?:json[5c]?|tokens)$/i;

const NOT_TOKENS = /(?:^|\/)(?:package(?:-lock)?|[jt]sconfig[^/]*|components|registry)\.json$/;
const NAMED_FOR_TOKENS =
  /token|resolver\.json$|figma|style-dictionary|variables|(?:^|\/)(?:properties|themes?)[/.]/i;

/** Whether a project's file may hold tokens, by its path from its package. */
export const mayBeTokenFile = (path: string): boolean =>
  TOKEN_DOCUMENT.test(path) && NAMED_FOR_TOKENS.test(path) && !NOT_TOKENS.test(path);

/** Whether JSON is tokens in any of the tools' formats. */
export function isTokenData(data: unknown): boolean {
  return isResolver(data) ||
    setsByMode([{ path: "tokens.json", data }]).dark.some(({ tree }) => tokensIn(tree).size > 0);
}

function readFile(path: string, folders: Folders): TokenFile {
  const refuse = (cause: string): UserError =>
    new UserError(`Cannot read ${path}: ${cause}`, { hint: "Correct the file, or its name." });
  const text = folders.files.read(path);
  if (text === undefined) throw refuse("there is no such file");
  if (!/\.json5$/i.test(path)) return { path, data: parseJson(text, path) };
  // JSON5 is a JavaScript expression.
  const script = readScript(`${path}.js`, `export default ${text}`);
  const binding = script.exports.get("default");
  if (script.error || !binding) throw refuse("it is not valid JSON5");
  const tracer = new Tracer();
  return { path, data: plainData(tracer.binding(binding, script), tracer) };
}

/** The files among `paths` that hold tokens or Tokens Studio's settings, and why some cannot be read. */
export function tokenFilesAmong(
  paths: string[],
  folders: Folders,
): { files: TokenFile[]; warnings: string[] } {
  const warnings: string[] = [];
  const files = paths.filter((path) => !NOT_TOKENS.test(path)).flatMap((path) => {
    const isSettings = /(?:^|\/)\$\w+\.json$/.test(path);
    if (!isSettings && !/value|resolutionOrder/i.test(folders.read(path) ?? "")) return [];
    try {
      const file = readFile(path, folders);
      return isSettings || isTokenData(file.data) ? [file] : [];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const cause = error.message.includes(path) ? error.message : `${path}: ${error.message}`;
      warnings.push(`${cause}, so its tokens are left out`);
      return [];
    }
  });
  return { files, warnings };
}

function readResolver(resolver: TokenFile, folders: Folders): ReadTokens {
  const loaded = new Map<string, unknown>();
  try {
    const listed = listTokens(resolverSets(resolver, (reference) => {
      const path = posix.join(posix.dirname(resolver.path), reference);
      if (reference.startsWith("../../")) throw new Error(`${reference} leads outside the folder`);
      if (!loaded.has(path)) loaded.set(path, readFile(path, folders).data);
      return loaded.get(path);
    }));
    const files = [resolver.path, ...loaded.keys()];
    return { tokens: listed.tokens, files, warnings: warningsAbout(listed, resolver.path) };
  } catch (error) {
    const warning = `${resolver.path}: left out its tokens (${messageOf(error)})`;
    return { tokens: [], files: [resolver.path], warnings: [warning] };
  }
}

/** The tokens in those of `paths` that hold any, read as one system. Resolvers say how, if there are any. */
export function readTokenFiles(paths: string[], folders: Folders): ReadTokens {
  const { files, warnings } = tokenFilesAmong(paths, folders);
  const resolved = files.filter(({ data }) => isResolver(data)).map((one) =>
    readResolver(one, folders)
  );
  if (resolved.length > 0 || files.length === 0) {
    return {
      tokens: resolved.flatMap(({ tokens }) => tokens),
      files: resolved.flatMap(({ files }) => files),
      warnings: [...warnings, ...resolved.flatMap(({ warnings }) => warnings)],
    };
  }
  const listed = listTokens(setsByMode(files));
  // Other JSON has `value` keys too, such as a list of options or an API's answer.
  const isDesign = listed.tokens.some(({ kind }) => kind !== "other") ||
    files.some(({ path }) => folders.read(path)!.includes("$value"));
  if (!isDesign) return { tokens: [], files: [], warnings };
  const source = files.length === 1 ? files[0].path : folderAround(files.map(({ path }) => path));
  return {
    tokens: listed.tokens,
    files: files.map(({ path }) => path),
    warnings: [...warnings, ...warningsAbout(listed, source)],
  };
}
