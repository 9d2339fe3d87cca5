import { z } from "zod";
import type { ProjectFiles } from "../project/files.ts";
import { type Settings, SETTINGS_FILE, settingsIn } from "../project/settings.ts";
import { validate } from "../system/data/validate.ts";
import { CATEGORIES } from "../model/facts.ts";
import { RULE_IDS, type RuleId } from "./finding.ts";

/** What a file is for. Only `app` code is held to the styling rules. */
export const FILE_KINDS = [
  "app",
  "story",
  "test",
  "generated",
  "vendored",
  "mail",
  "image",
  "docs",
  "other-project",
] as const;

export type FileKind = (typeof FILE_KINDS)[number];

// Lazy, as most projects have no such section and building a schema takes longer than checking a file.
export const checkSettingsSchema = z.lazy(() => {
  const patterns = z.array(z.string().min(1));

  const level = z.enum(["error", "warning", "warn", "off"]).optional();
  const rules = z.strictObject(
    Object.fromEntries(RULE_IDS.map((id) => [id, level])) as Record<RuleId, typeof level>,
  )
    .describe("How each rule is reported.");

  const allow = patterns.describe(
    `Styling that a component may be given: categories (${CATEGORIES.join(", ")}), ` +
      "or classes and CSS properties with * as a wildcard.",
  );

  return z.strictObject({
    strict: z.boolean().describe(
      "Also report minor findings: those with nothing better to offer, or in the system's own idiom.",
    ).optional(),
    rules: rules.optional(),
    allow: allow.optional().meta({ default: ["layout"] }),
    overrides: z.array(z.strictObject({
      files: patterns.describe("Globs or folders. Left out: every file.").optional(),
      components: patterns.describe("Component names, with * as a wildcard. Left out: all code.")
        .optional(),
      rules: rules.optional(),
      allow: allow.optional(),
    })).describe("Exceptions by path and component. Later ones win, and `allow` adds up.")
      .optional(),
    ignore: patterns.describe("Globs or folders that are not checked.").optional(),
    kinds: z.partialRecord(z.enum(FILE_KINDS), patterns).describe(
      'Globs or folders for each kind of file, where dsx guesses wrong. Only "app" gets the styling rules.',
    ).optional(),
    system: patterns.describe(
      "The design system's own files, which may define looks. Left out: the folders of the catalog's local components.",
    ).optional(),
    stylesheets: patterns.describe("The theme's entry stylesheets. Left out: they are found.")
      .optional(),
    knownClasses: patterns.describe(
      "Classes and custom properties that are defined where dsx cannot see, with * as a wildcard.",
    ).optional(),
    classHelpers: patterns.describe("Names of further functions that join classes, as clsx does.")
      .optional(),
    baseline: z.string().min(1).describe("A baseline file to use when --baseline is not given.")
      .optional(),
  });
});

export type CheckSettings = z.output<typeof checkSettingsSchema> & {
  /** What its paths are relative to. Left out: the project's root. */
  folder?: string;
};

function parseSection(check: unknown, path: string): CheckSettings {
  if (check === undefined) return {};
  return validate(z.object({ check: checkSettingsSchema }), { check }, path).check;
}

export function checkSettings({ sections, path, folder }: Settings): CheckSettings {
  return { ...parseSection(sections.check, path ?? SETTINGS_FILE), folder };
}

/** The settings of a project that may not be on disk. Their paths start at its root. */
export function checkSettingsIn(files: ProjectFiles): CheckSettings {
  return parseSection(settingsIn(files).sections.check, SETTINGS_FILE);
}
