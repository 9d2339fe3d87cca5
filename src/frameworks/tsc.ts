import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { readJson } from "../system/data/json.ts";
import { isFolder } from "../system/files/paths.ts";
import type { TypeCheckerCommands, TypeCheckOutput } from "./app_layout.ts";

const DIAGNOSTIC = /^(?:(.+)\((\d+),(\d+)\): )?error (TS\d+): (.*)$/gm;
const LISTED_FILE = /^(?:\/|[A-Za-z]:\/).*$/gm;

/** One file, such as `vite.config.ts`, and no pattern for many. */
const ONE_SCRIPT = /^[^*]*(?:\.[cm]?[jt]s|\.config\.\*)$/;

const configSchema = z.object({
  files: z.array(z.string()).optional(),
  include: z.array(z.string()).optional(),
  references: z.array(z.object({ path: z.string() })).default([]),
});

/** Vite's own starter has a root config that only lists others; checking it would check nothing. */
export function configsFrom(path: string, seen = new Set<string>()): string[] {
  const file = isFolder(path) ? join(path, "tsconfig.json") : path;
  if (seen.has(file)) return [];
  seen.add(file);
  const { files, include, references } = configSchema.parse(readJson(file));
  if (files?.length !== 0 || include?.length || references.length === 0) return [file];
  return references.flatMap((item) => configsFrom(resolve(dirname(file), item.path), seen));
}

/** The configs that cover an app's code: not those of its tests, nor one that only lists scripts. */
export function appConfigsFrom(folder: string): string[] {
  const all = configsFrom(folder);
  const coversApp = (config: string): boolean => {
    const { include } = configSchema.parse(readJson(config));
    return !/\.(?:spec|test)\.json$/.test(config) &&
      !include?.every((path) => ONE_SCRIPT.test(path));
  };
  const own = all.filter(coversApp);
  return own.length > 0 ? own : all;
}

export const argumentsFor: TypeCheckerCommands["argumentsFor"] = (folder, scratch) =>
  configsFrom(folder).map((config, index) => [
    ...["--project", config, "--noEmit", "--pretty", "false", "--listFiles"],
    ...["--incremental", "--tsBuildInfoFile", join(scratch, `${index}.tsbuildinfo`)],
  ]);

/** The errors in a compiler's output. `pattern` captures file, line, column, code and text. */
export function errorsIn(output: string, pattern: RegExp): TypeCheckOutput["errors"] {
  return [...output.matchAll(pattern)].map(([, file, line, column, kind, text]) => (
    { file, line: Number(line), column: Number(column), kind, text }
  ));
}

/** Whether an error is about the settings, so that the code was not checked as it should be. */
export const isAboutConfig = ({ file }: TypeCheckOutput["errors"][number]): boolean =>
  !file || /[tj]sconfig.*\.json$/.test(file);

export const read: TypeCheckerCommands["read"] = ({ code, stdout, output }) => {
  const files = stdout.match(LISTED_FILE)?.map((path) => path.trim()) ?? [];
  const errors = errorsIn(output, DIAGNOSTIC);
  return {
    failed: errors.some(isAboutConfig) || files.length === 0 || (code !== 0 && errors.length === 0),
    files,
    errors,
    log: output.replace(/^(?:\.?\/|[A-Za-z]:\/)\S*\n?/gm, ""),
  };
};
