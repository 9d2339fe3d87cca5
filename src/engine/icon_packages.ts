import { basename, dirname, join } from "node:path";
import type { Catalog } from "../model/catalog.ts";
import { filesOnDisk } from "../project/files.ts";
import {
  dependenciesOf,
  findInstalled,
  isRecord,
  readPackageJson,
  textOf,
} from "../project/packages.ts";
import type { IconSet } from "../search/match.ts";
import { remember } from "../system/collections/remember.ts";
import { isFile } from "../system/files/paths.ts";
import { readText } from "../system/files/read.ts";
import { packageNameOf } from "../system/text/names.ts";
import { pagesIn } from "../lookups/pages.ts";

// An icon package is read when an icon is asked for. Its thousands of names would slow every
// other lookup if they were in the catalog.

const ICON_PACKAGE = /icon(?!v|ify)|lucide|feather|phosphor/i;
const IMPORT = /\bimport\s+(?!type\b)([^;"']*?)\s*from\s*["']([^"']+)["']/g;
const MOST = { sets: 3, depth: 3, files: 20 };
const FEWEST_ICONS = 24;

/** The first path in an entry of `exports` that is of declarations. */
function typesIn(entry: unknown): string | undefined {
  if (typeof entry === "string") return /\.d\.[cm]?ts$/.test(entry) ? entry : undefined;
  return isRecord(entry) ? Object.values(entry).map(typesIn).find(Boolean) : undefined;
}

function declarationsAt(path: string): string | undefined {
  const bare = path.replace(/(?:\.d)?\.[cm]?[jt]s$/, "");
  return [`${bare}.d.ts`, `${bare}.d.mts`, `${bare}.d.cts`, join(bare, "index.d.ts")].find(isFile);
}

function entryOf(specifier: string, root: string): string | undefined {
  const name = packageNameOf(specifier)!;
  const folder = findInstalled(name, root);
  if (!folder) return undefined;
  const { exports, types, typings, main } = readPackageJson(folder) ?? {};
  const subpath = `.${specifier.slice(name.length)}`;
  const named = [
    typesIn(isRecord(exports) ? exports[subpath] : undefined),
    ...subpath === "." ? [types, typings, main].map(textOf) : [],
    subpath,
  ];
  return named.map((path) => path && declarationsAt(join(folder, path))).find(Boolean);
}

/** The capitalised values that declarations export. They are scanned, as parsing megabytes is slow. */
function exportedNames(file: string, depth = 0): string[] {
  const text = readText(file);
  const listed = [...text.matchAll(/^export \{([^}]*)\}/gm)].flatMap(([, list]) =>
    list.split(",").flatMap((item) =>
      /^\s*type\s/.test(item) ? [] : /[\w$]+(?=\s*$)/.exec(item)?.[0] ?? []
    )
  );
  const declared = [...text.matchAll(/^export (?:declare )?(?:const|function|class) (\w+)/gm)]
    .map(([, name]) => name);
  const stars = [...text.matchAll(/^export \* from ["'](\.[^"']+)["']/gm)].map(([, path]) => path);
  // A barrel of one file for each icon names them by their files.
  const passedOn = stars.length > MOST.files
    ? stars.map((path) => basename(path).replace(/\..*/, "")).filter((name) => /^\w+$/.test(name))
    : stars.flatMap((path) => {
      const next = depth < MOST.depth && declarationsAt(join(dirname(file), path));
      return next ? exportedNames(next, depth + 1) : [];
    });
  return [...listed, ...declared, ...passedOn]
    .filter((name) => /^[A-Z]/.test(name) && !/(?:Props|Provider|Context|Config)$/.test(name));
}

/** The installed icon packages of the app in `root` that the catalog lacks, the most used first. */
export function iconPackages(root: string, { components }: Catalog): IconSet[] {
  const used = new Map<string, Set<string>>();
  for (const text of pagesIn(filesOnDisk(root)).values()) {
    for (const [, clause, specifier] of ICON_PACKAGE.test(text) ? text.matchAll(IMPORT) : []) {
      if (!ICON_PACKAGE.test(packageNameOf(specifier) ?? "")) continue;
      const names = remember(used, specifier, () => new Set());
      for (const name of clause.match(/(?<=[{,]\s*)[A-Z]\w*/g) ?? []) names.add(name);
    }
  }
  for (
    const name of dependenciesOf(readPackageJson(root)).filter((one) => ICON_PACKAGE.test(one))
  ) {
    remember(used, name, () => new Set());
  }
  const indexed = new Set(components.filter(({ icon }) => icon).map((icon) => icon.import));
  return [...used].filter(([specifier]) => !indexed.has(specifier))
    .sort(([, a], [, b]) => b.size - a.size).values()
    .flatMap(([specifier, own]): IconSet[] => {
      const entry = entryOf(specifier, root);
      const names = entry ? exportedNames(entry) : [];
      const known = new Set(names);
      const usedNames = new Set([...own].filter((name) => known.has(name)));
      return known.size < FEWEST_ICONS
        ? []
        : [{ import: specifier, names: [...known], used: usedNames }];
    }).take(MOST.sets).toArray();
}
