import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { isFile } from "../../system/files/paths.ts";
import type { TypeCheckerCommands } from "../app_layout.ts";
import { appConfigsFrom, errorsIn, isAboutConfig } from "../tsc.ts";

const DIAGNOSTIC = /^(?:(.+):(\d+):(\d+) - )?error ((?:TS|NG)\d+): (.*)$/gm;

export const argumentsFor: TypeCheckerCommands["argumentsFor"] = (folder, scratch) => {
  const usual = "tsconfig.app.json";
  const configs = isFile(join(folder, usual)) ? [usual] : appConfigsFrom(folder);
  return configs.map((config) => ["--project", config, "--outDir", join(scratch, "ngc")]);
};

export const read: TypeCheckerCommands["read"] = ({ code, output }) => {
  const log = stripVTControlCharacters(output);
  const errors = errorsIn(log, DIAGNOSTIC);
  return { failed: errors.some(isAboutConfig) || (code !== 0 && errors.length === 0), errors, log };
};
