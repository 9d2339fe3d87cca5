import { basename, dirname } from "node:path";
import { messageOf } from "../../../system/errors.ts";
import { LIMITS } from "../../../system/limits.ts";
import { portablePath } from "../../../system/files/paths.ts";
import { oneLine } from "../../../system/text/plain_text.ts";
import { readText } from "../../../system/files/read.ts";
import { isStoryFile } from "../../local_files.ts";
import { guideFrom, headingOf, notesFromPage } from "./pages.ts";
import { compareText, foldName } from "../../../system/text/names.ts";
import { statusOfPath } from "../../../model/status.ts";
import type { Component, Guide, Status } from "../../../model/catalog.ts";
import type { Entry } from "../../../model/entry.ts";
import type { Context, DocPage } from "../../source.ts";
import { readStoryFile } from "./story_file.ts";

export type Subject = Pick<Component, "name" | "import" | "aliases" | "status" | "parts">;

const NOT_A_GUIDE =
  /^(change|history|licen[cs]e|contribut|code.of.conduct|security|notice|authors|third.party|release|patents|claude)/i;
const TRANSLATION = /[.-](?!en)[a-z]{2}[-_][A-Z]{2}\.\w+$/;
const MAX_GUIDE_CHARACTERS = 400_000;

/** The files of a folder, to be read as docs. */
export function pagesAt(folder: string, files: string[]): DocPage[] {
  return files.map((file) => ({
    path: portablePath(folder, file),
    place: file,
    read: () => readText(file, LIMITS.sourceBytes),
  }));
}

/** Reads the stories and Markdown among `files` as notes on `components`; other pages are guides. */
export function readShippedDocs(
  { folder, files, ...rest }: {
    folder: string;
    files: string[];
    components: Subject[];
    source: string;
  },
  context: Context,
): { entries: Entry[]; guides: Guide[] } {
  return readPages({ pages: pagesAt(folder, files), ...rest }, context);
}

export function readPages(
  { pages, components, source }: { pages: DocPage[]; components: Subject[]; source: string },
  context: Context,
): { entries: Entry[]; guides: Guide[] } {
  const names = components.flatMap((component) =>
    [component.name, ...component.aliases ?? [], ...component.parts.map((part) => part.name)].map((
      name,
    ) => ({ name, component }))
  );
  const byName = Map.groupBy(names, ({ name }) => foldName(name));
  /** Of namesakes, the one whose import has the same status as the file's folder. */
  function subjectOf(
    candidates: (string | undefined)[],
    path: string,
    stated?: Status,
  ): Pick<Entry, "name" | "import" | "noteOnly"> | undefined {
    const matches = candidates.map((name) => byName.get(foldName(name ?? ""))).find(Boolean);
    const folderStatus = statusOfPath(dirname(path));
    const match =
      matches?.find(({ component }) => stated === "deprecated" && component.status === stated) ??
        matches?.find(({ component }) => statusOfPath(component.import) === folderStatus) ??
        (folderStatus === "deprecated"
          ? matches?.find(({ component }) => component.status === folderStatus)
          : matches?.[0]);
    return match && { name: match.name, import: match.component.import, noteOnly: true };
  }

  const entries: Entry[] = [];
  const guides: Guide[] = [];
  let charactersLeft = MAX_GUIDE_CHARACTERS;
  // A component's main page and stories lie higher and have shorter names than its others. Demos come last.
  const depth = (file: string): number =>
    10 * Number(/[\\/](demos?|patterns|recipes)[\\/]/.test(file)) + file.split(/[\\/.]/).length -
    Number(/(README|index)\.[^/]*$/i.test(file));
  const inOrder = pages.toSorted(({ place: a }, { place: b }) =>
    depth(a) - depth(b) || compareText(a, b)
  );
  for (const { path, place: file, title, read } of inOrder) {
    const stem = basename(path).split(".")[0];
    const parent = basename(dirname(file).replace(/[\\/](stories|docs)$/, ""));
    try {
      if (isStoryFile(`/${path}`)) {
        const { names, note } = readStoryFile(file, read(), context.indexers);
        const subject = subjectOf([...names, parent], path, note.status);
        if (subject) entries.push({ ...note, ...subject });
      } else if (/\.(mdx?|txt)$/.test(path) && !NOT_A_GUIDE.test(stem) && !TRANSLATION.test(path)) {
        const text = read();
        const isIndex = /^(readme|index|docs?|usage)([-_]en([-_]\w\w)?)?$/i.test(stem);
        const heading = title ?? headingOf(text);
        const subject = subjectOf(
          [isIndex ? parent : stem, heading, heading?.replace(/s$/, "")],
          path,
        );
        if (subject) entries.push({ ...notesFromPage(text), ...subject });
        else if (
          charactersLeft > 0 &&
          (!isIndex || !!title || !path.includes("/") || /(^|\/)(docs?|guides?)\//.test(path))
        ) {
          const found = guideFrom(
            oneLine(
              isIndex && !title && !path.includes("/")
                ? source
                : heading ?? (isIndex ? parent : stem),
              80,
            ),
            source,
            text,
          );
          charactersLeft -= found[0]?.text.length ?? 0;
          guides.push(...found);
        }
      }
    } catch (error) {
      context.warn(`${source}: left out ${path} (${messageOf(error).replaceAll(file, path)})`);
    }
  }
  return { entries, guides };
}
