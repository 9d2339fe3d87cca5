// Exports that a package's code has although its types omit them.
import { posix } from "node:path";
import type { Folders } from "../../project/folders.ts";
import { textOf } from "../../project/packages.ts";
import { Folding } from "../../syntax/folding/folding.ts";
import { FoldedSources } from "../../syntax/folding/sources.ts";
import { JAVASCRIPT_FILE } from "../../syntax/script.ts";
import { remember } from "../../system/collections/remember.ts";

const foldings = new WeakMap<Folders, Folding>();

/** A bundle is too large to parse, and lists its exports in one statement. */
function isInBundle(specifier: string, name: string, file: string, folders: Folders): boolean {
  const home = folders.installed(specifier, posix.dirname(file));
  const { module, main } = home ? folders.manifest(home) : {};
  const entry = textOf(module ?? main);
  const lists = entry && folders.read(posix.join(home!, entry))?.match(/\bexport\s*\{[^}]*/g);
  const listing = new RegExp(`[\\s{,]${RegExp.escape(name)}\\s*(?:,|$)`);
  return !!lists && lists.some((list) => listing.test(list));
}

/** Whether a JavaScript `file` can import `name` from a package whose types have forgotten it. */
export function isOnlyUntyped(
  specifier: string,
  name: string,
  file: string,
  folders: Folders,
): boolean {
  if (name === "default" || !JAVASCRIPT_FILE.test(file)) return false;
  const { sources, bindings } = remember(
    foldings,
    folders,
    () => new Folding(new FoldedSources(folders), "light", () => undefined),
  );
  const entry = sources.imported(specifier, file);
  return entry
    ? bindings.exportedNames(entry).includes(name)
    : isInBundle(specifier, name, file, folders);
}
