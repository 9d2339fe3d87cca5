import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileError } from "../system/errors.ts";
import { isFile } from "../system/files/paths.ts";

const SKIPPED_FOLDER = /^(?:\..*|node_modules|dist|build|out|coverage|storybook-static|__\w+__)$/;
const READ = /\.(?:[cm]?[jt]sx?|mdx?|css)$|tokens?\.json$/;
const TEST = /\.(?:test|spec|cy|figma)\.\w+$/;

export const isIndexedFile = (path: string): boolean => READ.test(path) && !TEST.test(path);

/** The files that indexing reads in a folder, in one order on every machine. */
export function filesIn(folder: string): string[] {
  if (isFile(folder)) return [folder];
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => a.name < b.name ? -1 : 1)
      .flatMap((entry) => {
        const path = join(folder, entry.name);
        if (entry.isDirectory()) return SKIPPED_FOLDER.test(entry.name) ? [] : filesIn(path);
        return isIndexedFile(entry.name) && (entry.isFile() || isFile(path)) ? [path] : [];
      });
  } catch (error) {
    throw fileError("read", folder, error);
  }
}

export const isStoryFile = (path: string): boolean =>
  /\.stor(?:y|ies)\.[cm]?[jt]sx?$|\/stories\/[^/]+\.[jt]sx$/.test(path);
