import type { ProjectFiles } from "../project/files.ts";
import { CatalogIndex } from "../model/catalog_index.ts";
import { isDenied, messageOf } from "../system/errors.ts";
import { oneLine } from "../system/text/plain_text.ts";
import type { CheckRequest, CheckResult, Remark } from "./check.ts";
import { Policy } from "./policy.ts";

/** The files and folders that a check needed and was not allowed to read, such as the theme. */
export class Unread {
  readonly #reasons = new Map<string, string>();

  /** `files`, with each read that is denied noted here. */
  watch(files: ProjectFiles): ProjectFiles {
    return { ...files, read: (path) => this.#noting(path, () => files.read(path)) };
  }

  isClosedFolder(path: string, files: ProjectFiles): boolean {
    try {
      this.#noting(path, () => files.list(path));
      return false;
    } catch (error) {
      if (isDenied(error)) return true;
      throw error;
    }
  }

  /** Those that `result` does not name already, and that the settings do not ignore. */
  remarks(
    { unparsed }: CheckResult,
    { settings = {}, catalog, root }: Pick<CheckRequest, "settings" | "catalog"> & { root: string },
  ): Remark[] {
    if (this.#reasons.size === 0) return [];
    const policy = new Policy(settings, CatalogIndex.of(catalog), root);
    const named = new Set(unparsed.map(({ file }) => file));
    return [...this.#reasons].filter(([file]) => !named.has(file) && !policy.ignores(file))
      .map(([file, reason]) => ({ file, line: 1, column: 1, reason }));
  }

  #noting<Result>(path: string, action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      if (isDenied(error)) this.#reasons.set(path, oneLine(messageOf(error), 300));
      throw error;
    }
  }
}
