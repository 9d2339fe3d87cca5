import { basename, dirname, join, posix } from "node:path";
import { headingsOf, withoutCode } from "../../syntax/markdown.ts";
import { UserError } from "../../system/errors.ts";
import { isFile, resolveInside } from "../../system/files/paths.ts";
import { readText } from "../../system/files/read.ts";
import { LIMITS } from "../../system/limits.ts";
import { codeBlocks } from "../../system/text/code_fences.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import type { Context, DocPage, Reading } from "../source.ts";
import { publicUrl, textSiteOf } from "./manifests/documents.ts";
import { SourceError } from "./manifests/read_each.ts";
import { guideFrom, headingOf } from "./docs/pages.ts";
import { readPages } from "./docs/shipped_docs.ts";

const MAX_PAGES = 400;
const AT_ONCE = 6;
const LINK =
  /^[ \t]*[-*+][ \t]+\[([^\]\n]+)\]\(<?([^)\s>]+)>?[^)\n]*\)[ \t]*(?:[:–—-][ \t]*(.*))?/gm;
const TEXT_PAGE = /\.(?:mdx?|txt)$/i;

interface Link {
  title: string;
  target: string;
  note: string;
}

/** Gives nothing for a page that cannot be read. */
type PageReader = (link: Link) => Promise<string | undefined>;

export const isLlmsText = (path: string): boolean =>
  /(?:^|[\\/])llms(?:[-.][\w.-]+)?\.txt$/i.test(path);

/** Where a page's Markdown may be, by the convention of llms.txt. */
function markdownPaths(path: string): string[] {
  if (TEXT_PAGE.test(path)) return [path];
  return path.endsWith("/") ? [`${path}index.md`, `${path.slice(0, -1)}.md`] : [`${path}.md`, path];
}

function pageOf(title: string, path: string, text: string): DocPage {
  const name = `${posix.normalize(path).replace(TEXT_PAGE, "").replace(/^[./]+|\/$/g, "")}.md`;
  return {
    title: oneLine(title.replace(/[`*]/g, ""), 80),
    path: name,
    place: name,
    read: () => text,
  };
}

/** An llms-full.txt holds its pages itself, each under a heading of the highest level that repeats. */
function pagesWithin(text: string): DocPage[] {
  const headings = headingsOf(text);
  const level = [1, 2].find((one) => headings.filter(({ level }) => level === one).length > 1);
  const starts = headings.filter((heading) => heading.level === level);
  const lines = text.split("\n");
  return starts.slice(0, MAX_PAGES).map(({ title, line }, i) =>
    pageOf(
      title,
      `${i}/${title.replace(/\W+/g, "-")}`,
      lines.slice(line, starts[i + 1]?.line).join("\n"),
    )
  );
}

async function readLlmsText(
  id: string,
  text: string,
  readPage: PageReader,
  context: Context,
): Promise<Reading> {
  const listed = [...withoutCode(text).matchAll(LINK)]
    .map(([, title, target, note = ""]): Link => ({ title, target: target.split("#")[0], note }));
  // A list of pages has no code, and a file that holds its pages may list a few links as well.
  const isWhole = listed.length === 0 || /-full\.txt$/i.test(id) ||
    codeBlocks(text).length > listed.length;
  const links = isWhole ? [] : [...new Map(listed.map((link) => [link.target, link])).values()]
    .filter(({ target }) => target && !isLlmsText(target));
  const texts: (string | undefined)[] = [];
  const wanted = links.slice(0, MAX_PAGES);
  for (let start = 0; start < wanted.length; start += AT_ONCE) {
    context.progress(`Reading page ${start + 1} of ${wanted.length}`);
    texts.push(...await Promise.all(wanted.slice(start, start + AT_ONCE).map(readPage)));
  }
  const unread = links.filter((_, i) => texts[i] === undefined);
  if (unread.length > 0) {
    context.warn(
      `${id}: ${count(unread.length, "page")} of ${links.length} could not be read, such as ` +
        `${
          oneLine(unread[0].title, 60)
        }. Only Markdown from the same folder or site is read, up to ${MAX_PAGES} pages.`,
    );
  }
  const linked = links.map(({ title, target, note }, i) =>
    pageOf(title, target.replace(/^\w+:\/\/[^/]*|\?.*/g, ""), texts[i] ?? note)
  );
  const pages = isWhole ? pagesWithin(text) : linked;
  const whole = pages.filter((_, i) => isWhole || texts[i] !== undefined);
  const own = isWhole && pages.length > 0
    ? []
    : guideFrom(oneLine(headingOf(text) ?? basename(id), 80), id, text);
  return {
    record: { id, kind: "llms.txt" },
    guides: [...own, ...readPages({ pages: whole, components: [], source: id }, context).guides],
    pages,
  };
}

/** An llms.txt on disk, with those of its pages that lie beside it. It asks no server. */
export function readLlmsFile(path: string, id: string, context: Context): Promise<Reading> {
  const folder = dirname(path);
  function readPage({ target }: Link): string | undefined {
    // A site's own folder holds the pages that it lists by their full address.
    const relative = target.replace(/^(?:https?:)?\/\/[^/]*|\?.*/g, "");
    const file = markdownPaths(relative).map((one) => join(folder, one))
      .find((one) => TEXT_PAGE.test(one) && isFile(one));
    if (!file) return undefined;
    const text = readText(resolveInside(folder, file), LIMITS.sourceBytes);
    context.touched.add(file);
    return text;
  }
  context.touched.add(path);
  return readLlmsText(id, readText(path), (link) => orNothing(() => readPage(link)), context);
}

/** An llms.txt at an address, with its pages on the same site. */
export async function readLlmsUrl(url: URL, context: Context): Promise<Reading> {
  const download = textSiteOf(url);
  async function readPage({ target }: Link): Promise<string | undefined> {
    const page = URL.canParse(target, url) ? new URL(target, url) : undefined;
    if (page?.origin !== url.origin) return undefined;
    for (const pathname of markdownPaths(page.pathname)) {
      const text = await orNothing(() => download(Object.assign(new URL(page), { pathname })));
      if (text !== undefined) return text;
    }
  }
  return await readLlmsText(publicUrl(url), await download(url), readPage, context);
}

async function orNothing<T>(read: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    // A failing server is an error, not fewer pages. A bucket answers 403 for a file that it lacks.
    const isFailure = error instanceof SourceError && !error.message.endsWith("answered 403");
    if (error instanceof UserError && !isFailure) return undefined;
    throw error;
  }
}
