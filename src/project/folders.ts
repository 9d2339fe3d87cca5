import { posix } from "node:path";
import { parseJson } from "../system/data/json.ts";
import { foldersUpward, portablePath } from "../system/files/paths.ts";
import type { ProjectFiles } from "./files.ts";
import { remember } from "../system/collections/remember.ts";

export type Json = Record<string, unknown>;

export const asObject = (value: unknown): Json =>
  typeof value === "object" && value !== null ? value as Json : {};

export const asStrings = (value: unknown): string[] =>
  [value].flat().filter((item) => typeof item === "string");

/** A project's files with look-ups remembered. What cannot be read counts as absent. */
export class Folders {
  readonly #present = new Map<string, boolean>();
  readonly #listings = new Map<string, string[]>();
  readonly #json = new Map<string, Json | undefined>();
  readonly #nearest = new Map<string, string | undefined>();
  readonly #upward = new Map<string, string[]>();

  constructor(readonly files: ProjectFiles) {}

  has(path: string): boolean {
    return remember(this.#present, path, () => this.files.has(path));
  }

  read(path: string): string | undefined {
    try {
      return this.files.read(path);
    } catch {
      return undefined;
    }
  }

  list(folder: string): string[] {
    return remember(this.#listings, folder, () => {
      try {
        return this.files.list(folder).toSorted();
      } catch {
        return [];
      }
    });
  }

  json(path: string): Json | undefined {
    return remember(this.#json, path, () => {
      try {
        return this.has(path) ? asObject(parseJson(this.read(path) ?? "", path)) : undefined;
      } catch {
        return undefined;
      }
    });
  }

  /** `folder` and those above it, past the root too: a workspace's packages are hoisted there. */
  upward(folder: string): string[] {
    const { root } = this.files;
    return remember(this.#upward, folder, () => {
      if (folder !== "." && !folder.startsWith("..")) {
        return [folder, ...this.upward(posix.dirname(folder))];
      }
      return [...foldersUpward(`${root}/${folder}`)].map((above) => portablePath(root, above));
    });
  }

  /** The nearest folder that holds one of `names`. For a file in the project, not above its root. */
  nearest(folder: string, names: string[]): string | undefined {
    const holds = (above: string): boolean =>
      names.some((name) => this.has(above === "." ? name : `${above}/${name}`));
    if (folder.startsWith("..")) return this.upward(folder).find(holds);
    return remember(
      this.#nearest,
      `${names} ${folder}`,
      () =>
        holds(folder)
          ? folder
          : folder === "."
          ? undefined
          : this.nearest(posix.dirname(folder), names),
    );
  }

  /** The folder of an installed package, as seen from `folder`. */
  installed(name: string, folder: string): string | undefined {
    return this.upward(folder).map((above) =>
      `${above === "." ? "" : `${above}/`}node_modules/${name}`
    )
      .find((home) => this.has(`${home}/package.json`));
  }
}
