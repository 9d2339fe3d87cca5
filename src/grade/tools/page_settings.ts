import { z } from "zod";
import { filesOnDisk } from "../../project/files.ts";
import { SETTINGS_FILE, settingsIn } from "../../project/settings.ts";
import { validate } from "../../system/data/validate.ts";
import { builderIn } from "./builder.ts";

const command = z.string().trim().min(1);

export const pageSettingsSchema = z.strictObject({
  serve: command.optional()
    .describe(
      "The command that serves the app on $PORT for grading. Left out: Vite, Nuxt, SvelteKit or Angular's CLI builds it.",
    ),
  build: command.optional().describe("With serve: the command that builds the app first."),
  path: z.string().regex(/^\/(?![/\\])/, "expected a path such as /settings").optional()
    .describe("The page that is graded. Left out: /."),
  dark: z.string().regex(
    /^(\.[\w-]+|\[[\w-]+(=[^\]]+)?\])+$/,
    "expected a class or an attribute, such as .night or [data-theme=night]",
  )
    .optional().describe(
      "The class or attribute that turns on dark mode. Left out: found in the stylesheets.",
    ),
}).refine(({ serve, build }) => serve || !build, "build needs serve, which shows what it built");

export type PageSettings = z.output<typeof pageSettingsSchema>;

/** The `page` section of the dsx.json at a template's root. */
export function pageSettingsIn(folder: string): PageSettings {
  const { page = {} } = settingsIn(filesOnDisk(folder)).sections;
  return validate(z.object({ page: pageSettingsSchema }), { page }, SETTINGS_FILE).page;
}

/** How the page gets to a browser: whether it is built first, and the server that it needs, if any. */
export function servingIn(folder: string): { isBuilt: boolean; serve?: string; path?: string } {
  const { serve, build, path } = pageSettingsIn(folder);
  return { isBuilt: !serve || !!build, serve: serve ?? builderIn(folder).serve, path };
}
