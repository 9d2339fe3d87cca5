import { realpathSync } from "node:fs";
import { posix, resolve } from "node:path";
import { parseJson } from "../system/data/json.ts";
import { isDenied } from "../system/errors.ts";
import { foldersUpward, portablePath } from "../system/files/paths.ts";
import { childOf, filesOnDisk, type LookupTables, type ProjectFiles } from "./files.ts";
import { remember } from "../system/collections/remember.ts";

export type Json = Record<string, unknown>;

export const asObject = (value: unknown): Json =>
  typeof value === "object" && value !== null ? value as Json : {};

export const asStrings = (value: unknown): string[] =>
  [value].flat().filter((item) => typeof item === "string");

/** A project's files, with every look-up remembered. Paths are portable, and start at its root. */
export class Folders {
  readonly #tables: LookupTables;
  readonly #present: Map<string, boolean>;
  readonly #listings: Map<string, string[]>;
  readonly #foldedNames: Map<string, Map<string, string>>;
  readonly #json: Map<string, Json | undefined>;
  readonly #nearest: Map<string, string | undefined>;
  readonly #upward: Map<string, string[]>;

  /** What cannot be read counts as absent; with `strict`, it is an error that names the file. */
  constructor(readonly files: ProjectFiles, private readonly options: { strict?: boolean } = {}) {
    this.#tables = files.lookups ?? new Map();
    this.#present = this.table("present");
    this.#listings = this.table("listings");
    this.#foldedNames = this.table("folded names");
    this.#json = this.table("json");
    this.#nearest = this.table("nearest");
    this.#upward = this.table("upward");
  }

  /** A place to remember results that do not depend on the text of any source file. */
  table<Value>(name: string): Map<string, Value> {
    return remember(this.#tables, name, () => new Map()) as Map<string, Value>;
  }

  has(path: string): boolean {
    return remember(this.#present, path, () => this.#isListed(path) ?? this.files.has(path));
  }

  /** Resolving an import tries many endings, and a folder that has been listed answers for most. */
  #isListed(path: string): boolean | undefined {
    const slash = path.lastIndexOf("/");
    const folder = slash < 0 ? "." : path.slice(0, slash);
    const listing = this.#listings.get(folder);
    if (!listing?.length) return undefined;
    // Some file systems ignore case and the form of accents, so only they can tell of another spelling.
    const fold = (name: string): string => name.normalize().toLowerCase();
    const names = remember(
      this.#foldedNames,
      folder,
      () => new Map(listing.map((name) => [fold(name), name])),
    );
    const name = path.slice(slash + 1);
    const listed = names.get(fold(name));
    return listed === undefined ? false : listed === name || undefined;
  }

  read(path: string): string | undefined {
    return this.#attempt(() => this.files.read(path));
  }

  list(folder: string): string[] {
    return remember(
      this.#listings,
      folder,
      () => this.#attempt(() => this.files.list(folder).toSorted()) ?? [],
    );
  }

  /** Whether a folder that lists nothing does so because this user may not read it. */
  isClosed(folder: string): boolean {
    try {
      this.files.list(folder);
      return false;
    } catch (error) {
      return isDenied(error);
    }
  }

  json(path: string): Json | undefined {
    return remember(this.#json, path, () => {
      if (!this.has(path)) return undefined;
      return this.#attempt(() => asObject(parseJson(this.read(path) ?? "", this.absolute(path))));
    });
  }

  /** The package.json in `folder`, which is empty where there is none. */
  manifest(folder: string): Json {
    return this.json(posix.join(folder, "package.json")) ?? {};
  }

  /** The folder of the nearest package.json at or above `folder`, or else the root. */
  packageAt(folder: string): string {
    return this.nearest(folder, ["package.json"]) ?? ".";
  }

  packageOf(file: string): string {
    return this.packageAt(posix.dirname(file));
  }

  absolute(path: string): string {
    return resolve(this.files.root, path);
  }

  /** The shortest path from the root to `path`, which is absolute or starts at `folder`. */
  pathTo(path: string, folder = "."): string {
    return portablePath(this.files.root, resolve(this.files.root, folder, path));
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
    const holds = (above: string): boolean => names.some((name) => this.has(childOf(above, name)));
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
    return this.upward(folder).map((above) => childOf(above, `node_modules/${name}`))
      .find((home) => this.has(`${home}/package.json`));
  }

  /** The real folder of a package that is installed as a link to source, as a workspace's are. */
  linked(name: string, folder: string): string | undefined {
    const link = this.installed(name, folder);
    return link && remember(this.table<string | undefined>("links"), link, () => {
      try {
        const home = portablePath(realpathSync(this.files.root), realpathSync(this.absolute(link)));
        return home.includes("node_modules") ? undefined : home;
      } catch {
        // A recorded project has no links.
        return undefined;
      }
    });
  }

  #attempt<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if (this.options.strict) throw error;
      return undefined;
    }
  }
}

/** The project in the folder `root`, for a job that must not pass over a file it cannot read. */
export function foldersOnDisk(root: string): Folders {
  return new Folders(filesOnDisk(root), { strict: true });
}
