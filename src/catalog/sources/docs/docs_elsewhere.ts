import { basename, dirname, resolve } from "node:path";
import type { Component } from "../../../model/catalog.ts";
import type { Entry } from "../../../model/entry.ts";
import { filesOnDisk } from "../../../project/files.ts";
import { Folders } from "../../../project/folders.ts";
import { filesUnder } from "../../../project/walk.ts";
import { UserError } from "../../../system/errors.ts";
import { isInside, toPosix } from "../../../system/files/paths.ts";
import { foldName } from "../../../system/text/names.ts";
import { isDocFile, isStoryFile } from "../../local_files.ts";
import type { Context, DocPage, Reading } from "../../source.ts";
import { pagesAt, readPages, type Subject } from "./shipped_docs.ts";

const DOCS_FOLDER = /(?:^|\/)(?:docs?|documentation|stories)\//;

function textOf({ read }: DocPage): string {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return "";
    throw error;
  }
}

/** What the project's stories and docs folders say of a source's components, where they lie outside it. */
export function notesElsewhere(
  { places, components, source }: { places: string[]; components: Component[]; source: string },
  context: Context,
): Entry[] {
  if (components.length === 0) return [];
  const { root } = context;
  const isOwn = (path: string): boolean => places.some((place) => isInside(place, path));
  const specifiers = new Set(components.flatMap((one) => [one.import, ...one.alsoFrom ?? []]));
  const names = new Map(components.map(({ name }) => [foldName(name), name]));
  const stemOf = (path: string): string =>
    basename(/\/(?:index|readme)\.\w+$/i.test(path) ? dirname(path) : path).split(".")[0];
  const files = filesUnder(
    new Folders(filesOnDisk(root)),
    ".",
    (name) => /\.(?:mdx?|[jt]sx?)$/.test(name),
  )
    .filter((path) =>
      isStoryFile(`/${path}`) ||
      isDocFile(path) && DOCS_FOLDER.test(path) && names.has(foldName(stemOf(path)))
    )
    .map((path) => toPosix(resolve(root, path))).filter((file) => !isOwn(file));

  /** An app may have a Card of its own, so the name alone does not do. */
  function isAboutSource(page: DocPage): boolean {
    context.watched.add(page.place);
    const text = textOf(page);
    if (!isStoryFile(page.place)) {
      return text.includes(`<${names.get(foldName(stemOf(page.path)))}`);
    }
    const subject = /\bcomponent:\s*([A-Z][\w$]*)/.exec(text)?.[1] ??
      names.get(foldName(stemOf(page.path)));
    return [...text.matchAll(/\bimport\s([^;"']*?)from\s*["']([^"']+)["']/g)].some(
      ([, clause, from]) => {
        if (!clause.match(/[\w$]+/g)?.includes(subject!)) return false;
        if (!from.startsWith(".")) return specifiers.has(from);
        const target = resolve(dirname(page.place), from);
        return isOwn(target) || places.some((place) => place.replace(/\.\w+$/, "") === target);
      },
    );
  }

  const pages = pagesAt(root, files).filter(isAboutSource);
  for (const { place } of pages) context.touched.add(place);
  return readPages({ pages, components, source }, context).entries;
}

/** Reads the pages of sources that have no components, as notes on those of the other sources. */
export function withPagesRead(readings: Reading[], context: Context): Reading[] {
  if (!readings.some(({ pages }) => pages?.length)) return readings;
  const components = readings.flatMap(({ components = [], entries = [] }): Subject[] => [
    ...components,
    ...entries.flatMap(({ name, import: from, aliases, status = "current", noteOnly }) =>
      from && !noteOnly ? [{ name, import: from, aliases, status, parts: [] }] : []
    ),
  ]);
  return readings.map((reading) => {
    const { pages, record: { id }, guides, tokens } = reading;
    if (!pages?.length) return reading;
    // The pages were read once already, as guides, and their faults reported.
    const { entries } = readPages({ pages, components, source: id }, { ...context, warn() {} });
    if (![entries, guides, tokens].some((list) => list?.length)) {
      throw new UserError(
        `Cannot index ${id}: its stories are of no component of the other sources`,
        {
          hint: `Name the components too: dsx index FOLDER ${id}`,
        },
      );
    }
    return { ...reading, entries };
  });
}
