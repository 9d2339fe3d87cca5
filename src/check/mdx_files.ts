import { CatalogIndex } from "../model/catalog_index.ts";
import { Folders } from "../project/folders.ts";
import type { CheckRequest } from "./check.ts";
import type { Coverage } from "./coverage.ts";
import { Policy } from "./policy.ts";
import type { Project } from "./project/project.ts";

export const MDX_FILE = /\.mdx$/i;

const QUOTED_CODE = /^ *(`{3,}|~{3,})[^]*?^ *\1|`[^`\n]+`/gm;

/** MDX is not read. These are the pages among `paths` that use a component of the catalog. */
export function unreadMdxPages(
  paths: string[],
  { index, policy, folders }: Pick<Project, "index" | "policy" | "folders">,
): string[] {
  const modules = new Set(index.catalog.components.map((component) => component.import));
  return paths.filter((path) => MDX_FILE.test(path) && !policy.ignores(path)).filter((path) => {
    const text = folders.read(path)?.replace(QUOTED_CODE, "") ?? "";
    return [...text.matchAll(/<([A-Z]\w*)|\bfrom ["']([^"']+)/g)]
      .some(([, tag, module]) => tag ? index.named(tag).length > 0 : modules.has(module));
  });
}

/** Counts those pages, so that they cannot pass for clean. */
export function countMdx(coverage: Coverage, paths: string[], request: CheckRequest): void {
  if (!paths.some((path) => MDX_FILE.test(path))) return;
  const { files, catalog, settings = {} } = request;
  const index = CatalogIndex.of(catalog);
  const policy = new Policy(settings, index, files.root);
  const unread = unreadMdxPages(paths, { index, policy, folders: new Folders(files) });
  if (unread.length > 0) coverage.componentsUnread[".mdx"] = unread.length;
}
