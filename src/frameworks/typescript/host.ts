import { readFileSync, realpathSync } from "node:fs";
import ts from "typescript";
import { remember, remembered } from "../../system/collections/remember.ts";
import { UserError } from "../../system/errors.ts";
import { isFile, isFolder, toPosix } from "../../system/files/paths.ts";
import { assetPath } from "../../system/runtime/assets.ts";
import { decodeText } from "../../system/text/encoding.ts";
import { fileBehind, standsForComponent, type Translate } from "./component_files.ts";
import { slimDomLibrary } from "./dom_library.ts";
import { VIRTUAL_FILES } from "./recipe_types.ts";

export function readFile(path: string): string | undefined {
  try {
    return VIRTUAL_FILES.get(path) ?? decodeText(readFileSync(path));
  } catch {
    return undefined;
  }
}

function parse(
  path: string,
  text: string,
  options: ts.ScriptTarget | ts.CreateSourceFileOptions,
  kind?: ts.ScriptKind,
): ts.SourceFile {
  try {
    const slim = path.endsWith("/lib.dom.d.ts") ? slimDomLibrary(text) : text;
    return ts.createSourceFile(path, slim, options, false, kind);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UserError(`Cannot read ${path}: it is nested too deeply`, {
      hint: "If it is generated, move it out of the design system's folder.",
    });
  }
}

/** TypeScript's own lib files, which are the same for every source and so are parsed once. */
const parsedLibraries = new Map<string, ts.SourceFile>();

export function createHost(root: string): ts.CompilerHost {
  const libraries = toPosix(assetPath("node_modules/typescript/lib"));
  return {
    readFile,
    fileExists: remembered((path) =>
      VIRTUAL_FILES.has(path) || isFile(path) || standsForComponent(path)
    ),
    directoryExists: remembered(isFolder),
    realpath: remembered((path) => {
      try {
        const file = fileBehind(path);
        return toPosix(realpathSync.native(file)) + path.slice(file.length);
      } catch {
        return path;
      }
    }),
    getSourceFile(path, options) {
      const text = parsedLibraries.has(path) ? undefined : readFile(path);
      const file = text === undefined ? parsedLibraries.get(path) : parse(path, text, options);
      if (file && path.startsWith(libraries)) parsedLibraries.set(path, file);
      return file;
    },
    // Doc comments are read later, and only where they are needed.
    jsDocParsingMode: ts.JSDocParsingMode.ParseForTypeInfo,
    getDefaultLibLocation: () => libraries,
    getDefaultLibFileName: () => `${libraries}/lib.d.ts`,
    getCurrentDirectory: () => toPosix(root),
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
    writeFile() {},
  };
}

/** `host` for the programs of one compilation, which share parsed files and may add some in memory. */
export function withFiles(
  host: ts.CompilerHost,
  inMemory: ReadonlyMap<string, string>,
  translate?: Translate,
): ts.CompilerHost {
  const parsed = new Map<string, ts.SourceFile | undefined>();
  return {
    ...host,
    getSourceFile: (path, version) =>
      remember(parsed, path, () => {
        const file = fileBehind(path);
        if (file !== path) {
          const { code = "export default null as any;", isJsx } =
            translate?.(file, readFile(file) ?? "") ?? {};
          return parse(path, code, version, isJsx ? ts.ScriptKind.TSX : ts.ScriptKind.TS);
        }
        const text = inMemory.get(path);
        return text === undefined ? host.getSourceFile(path, version) : parse(path, text, version);
      }),
  };
}
