import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { ConsumerApp, DocumentedSetup } from "../../frameworks/consumer_app.ts";
import type { Requirement } from "../../model/catalog.ts";
import { foldersOnDisk } from "../../project/folders.ts";
import { filesUnder } from "../../project/walk.ts";
import { isFolder } from "../../system/files/paths.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import { codeBlocks } from "../../system/text/code_fences.ts";
import { packageNameOf } from "../../system/text/names.ts";

const FIRST_STEPS = /(?:getting.?started|quick.?start|install\w*|setup|usage)[\w.-]*\.mdx?$/i;
const PREVIEWS = ["tsx", "jsx", "js"].map((ending) => `.storybook/preview.${ending}`);

/** The code in `folder` that may show how an app is set up, the likeliest first. */
function examplesIn(folder: string): string[] {
  const pages = [
    ...readdirSync(folder).filter((name) => /^readme\.mdx?$/i.test(name)),
    ...isFolder(join(folder, "docs"))
      ? filesUnder(foldersOnDisk(folder), "docs", (path) => FIRST_STEPS.test(path))
      : [],
  ];
  const read = (path: string): string => readTextIfPresent(join(folder, path)) ?? "";
  return [
    ...pages.flatMap((path) => codeBlocks(read(path)).map(({ code }) => code)),
    ...PREVIEWS.map(read),
  ].filter((code) => /<\/[\w.]*(?:Provider|Theme)>/.test(code));
}

/**
 * The set-up that the docs in `folders` show, where the catalog knows of no provider or of no value
 * for it. `installed` are the packages that the app has.
 */
export function setupFromDocs(
  app: ConsumerApp,
  providers: Requirement[],
  { folders, installed }: { folders: string[]; installed: string[] },
): DocumentedSetup | undefined {
  if (providers.length > 0 && !providers.some(({ tag }) => tag?.includes("{…}"))) return undefined;
  const canImport = (specifier: string): boolean =>
    installed.includes(packageNameOf(specifier) ?? "");
  for (const code of [...new Set(folders)].flatMap(examplesIn)) {
    const setup = app.documentedSetup?.(code, canImport);
    if (setup) return setup;
  }
}
