import { existsSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type TypeScript from "typescript";
import { findInstalled } from "../../project/packages.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { messageOf, UserError } from "../../system/errors.ts";
import { LIMITS } from "../../system/limits.ts";
import { isFile } from "../../system/files/paths.ts";
import { readText } from "../../system/files/read.ts";

const FALLBACK_MODULES = "dsx.hooks.fallback-modules";

/** Exports by package name, for packages that hooks may import without installing them. */
export type FallbackModules = Record<string, Record<string, unknown>>;

/**
 * Compiles a module and its own TypeScript imports to plain JavaScript in `folder`, so that they
 * load the same way in the binary and on a Node that cannot read TypeScript.
 */
class Compilation {
  readonly #urls = new Map<string, string>();

  constructor(
    readonly ts: typeof TypeScript,
    readonly folder: string,
    readonly fallbackModules: FallbackModules,
  ) {}

  urlOf(path: string): string {
    if (this.#urls.has(path)) return this.#urls.get(path)!;
    const target = join(this.folder, `${this.#urls.size}.mjs`);
    this.#urls.set(path, pathToFileURL(target).href);
    let code = this.#transpile(path);
    for (const { fileName, pos } of this.ts.preProcessFile(code).importedFiles.toReversed()) {
      const start = code.indexOf(fileName, pos);
      code = code.slice(0, start) + this.#locate(fileName, path) +
        code.slice(start + fileName.length);
    }
    const meta: Record<string, string> = {
      url: pathToFileURL(path).href,
      dirname: dirname(path),
      filename: path,
    };
    writeFileSync(
      target,
      code.replace(
        /\bimport\.meta\.(url|dirname|filename)\b/g,
        (_, key) => JSON.stringify(meta[key]),
      ),
    );
    return this.#urls.get(path)!;
  }

  #transpile(path: string): string {
    const { ts } = this;
    const { outputText, diagnostics = [] } = ts.transpileModule(
      readText(path, LIMITS.sourceBytes),
      {
        compilerOptions: { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 },
        reportDiagnostics: true,
      },
    );
    if (diagnostics.length === 0) return outputText;
    const [{ file, start = 0, messageText }] = diagnostics;
    const line = (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1;
    throw new UserError(
      `Cannot load ${path}: line ${line}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
      {
        hint: "Correct the file there.",
      },
    );
  }

  #locate(specifier: string, importer: string): string {
    if (isBuiltin(specifier)) return specifier;
    if (!/^[./]/.test(specifier)) return this.#package(specifier, importer);
    const base = resolve(dirname(importer), specifier);
    const path = [
      base,
      base.replace(/js$/, "ts"),
      `${base}.ts`,
      `${base}.js`,
      join(base, "index.ts"),
    ].find(isFile);
    if (path) return /\.m?ts$/.test(path) ? this.urlOf(path) : pathToFileURL(path).href;
    throw new UserError(`Cannot load ${importer}: it imports ${specifier}, which is not there`, {
      hint: specifier.includes("lib/quality")
        ? "Delete that import and `calculateQuality`: dsx has graders of its own and never calls it."
        : "Put that file back, or take out the import.",
    });
  }

  #package(specifier: string, importer: string): string {
    const name = packageNameOf(specifier) ?? specifier;
    const installed = findInstalled(name, dirname(importer));
    if (installed) {
      const link = join(this.folder, "node_modules", name);
      mkdirSync(dirname(link), { recursive: true });
      if (!existsSync(link)) symlinkSync(installed, link, "junction");
      return specifier;
    }
    if (!Object.hasOwn(this.fallbackModules, specifier)) {
      throw new UserError(`Cannot load ${importer}: it imports ${name}, which is not installed`, {
        hint: `Install it beside the task or above it: npm install --save-dev ${name}`,
      });
    }
    const target = join(this.folder, `${specifier.replace(/\W/g, "_")}.mjs`);
    const names = Object.keys(this.fallbackModules[specifier]);
    writeFileSync(
      target,
      `export const { ${names} } = globalThis[Symbol.for("${FALLBACK_MODULES}")]["${specifier}"];\n`,
    );
    return pathToFileURL(target).href;
  }
}

/** The default export of a task's hooks file. */
export async function importHooks(
  path: string,
  scratch: string,
  fallbackModules: FallbackModules,
): Promise<unknown> {
  const { default: ts } = await import("typescript");
  Reflect.set(globalThis, Symbol.for(FALLBACK_MODULES), fallbackModules);
  const url = new Compilation(ts, mkdtempSync(join(scratch, "hooks-")), fallbackModules).urlOf(
    path,
  );
  try {
    return (await import(url)).default;
  } catch (cause) {
    throw new UserError(`Cannot load ${path}: ${messageOf(cause)}`, {
      hint: "Correct the file, or install what it imports.",
      cause,
    });
  }
}
