import { dirname } from "node:path";
import { closest } from "../system/text/closest.ts";
import { UserError } from "../system/errors.ts";
import { parseJson, readJson } from "../system/data/json.ts";
import { LIMITS } from "../system/limits.ts";
import { findUpward } from "../system/files/paths.ts";
import { requireKnownVersion } from "../system/data/validate.ts";
import type { ProjectFiles } from "./files.ts";

export const SETTINGS_FILE = "dsx.json";
export const SETTINGS_VERSION = 1;

/** The module that reads a section also holds its schema. */
export const SECTIONS = [
  "$schema",
  "version",
  "catalog",
  "index",
  "search",
  "check",
  "page",
] as const;

export interface Settings {
  /** The file, or undefined where the project has none. */
  path?: string;
  /** What paths in the file are relative to. */
  folder: string;
  sections: Partial<Record<(typeof SECTIONS)[number], unknown>>;
}

/** The nearest dsx.json at or above `start`. */
export function loadSettings(start: string = process.cwd()): Settings {
  const path = findUpward(SETTINGS_FILE, start);
  if (!path) return { folder: start, sections: {} };
  const sections = readJson(path, LIMITS.documentBytes);
  if (typeof sections !== "object" || sections === null || Array.isArray(sections)) {
    throw new UserError(`Cannot use ${path}: it is not a JSON object`, { hint: "Start from: {}" });
  }
  requireKnownVersion(sections, SETTINGS_VERSION, path);
  const unknown = Object.keys(sections).find((key) =>
    !(SECTIONS as readonly string[]).includes(key)
  );
  if (unknown) {
    const meant = closest(unknown, SECTIONS);
    throw new UserError(`Cannot use ${path}: unknown key "${unknown}"`, {
      hint: meant ? `Did you mean "${meant}"?` : `Choose from: ${SECTIONS.slice(2).join(", ")}`,
    });
  }
  return { path, folder: dirname(path), sections };
}

/**
 * The dsx.json at the root of a project that may be on no disk. Keys that dsx does not know are
 * passed over, since nobody can correct the file of a recorded run.
 */
export function settingsIn(files: ProjectFiles): Settings {
  const text = files.read(SETTINGS_FILE);
  if (text === undefined) return { folder: files.root, sections: {} };
  return {
    path: SETTINGS_FILE,
    folder: files.root,
    sections: parseJson(text, SETTINGS_FILE) ?? {},
  };
}
